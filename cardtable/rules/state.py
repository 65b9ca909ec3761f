"""A game's zones and fields: building, copying and hiding them."""

from __future__ import annotations

from typing import Any, ClassVar, Self

from cardtable.rules.declare import FieldPlan, ZonePlan
from cardtable.rules.events import Event
from cardtable.rules.moves import Seat
from cardtable.rules.zones import ALL, OWNER, SPECTATOR, Eyes, Zone

_OWN_NAMES = ("seats", "seed", "step", "events", "zones", "options", "people")


class State:
    """Holds what a class body declares. Nothing else may be stored on a game."""

    zone_plans: ClassVar[dict[str, ZonePlan]] = {}
    field_plans: ClassVar[dict[str, FieldPlan]] = {}
    _body: ClassVar[dict[str, Any]]
    """What this class's own body held, plans included."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._body = dict(vars(cls))
        for name, value in cls._body.items():
            if isinstance(value, ZonePlan) and name in (*_OWN_NAMES, *cls._core_fields()):
                why = "every game already keeps something under that name"
                raise TypeError(f"a zone cannot be called {name}, because {why}; choose another")
        for name, value in cls._body.items():
            # Python reads an attribute faster if the class has none of the same name.
            if isinstance(value, ZonePlan | FieldPlan) and not hasattr(super(cls, cls), name):
                delattr(cls, name)
        bodies = [vars(base).get("_body", vars(base)) for base in reversed(cls.__mro__)]
        declared = {name: value for body in bodies for name, value in body.items()}
        cls.zone_plans = {k: v for k, v in declared.items() if isinstance(v, ZonePlan)}
        cls.field_plans = {k: v for k, v in declared.items() if isinstance(v, FieldPlan)}

    @classmethod
    def _core_fields(cls) -> set[str]:
        """The fields that this package's own classes declare."""
        core = [base for base in cls.__mro__[1:] if base.__module__.startswith(f"{__package__}.")]
        return {name for base in core for name in vars(base).get("field_plans", ())}

    def __init__(self, seats: int, seed: int) -> None:
        self.seats = seats
        self.seed = seed
        self.step = 0
        self.events: list[Event] | None = None
        """Where events are gathered. None in search, where nobody is watching."""
        self.zones: dict[str, Zone] = {}
        for name, plan in self.field_plans.items():
            setattr(self, name, (plan.default,) * seats if plan.each_seat else plan.default)
        for name, zone_plan in self.zone_plans.items():
            setattr(self, name, _copied(zone_plan.build(name, self), self.zones))

    def fields(self) -> dict[str, Any]:
        """Every field's value by name."""
        values = self.__dict__
        return {name: values[name] for name in self.field_plans}

    def copy(self) -> Self:
        """An independent game that records no events."""
        twin = object.__new__(type(self))
        values = twin.__dict__ = self.__dict__.copy()
        zones = values["zones"] = {}
        values["events"] = None
        for name in self.zone_plans:
            values[name] = _copied(values[name], zones)
        return twin

    def view(self, seat: Seat | None) -> Self:
        """A copy that holds only what this seat may know; None is a spectator."""
        return self.seen_by(SPECTATOR if seat is None else 1 << seat)

    def seen_by(self, eyes: Eyes) -> Self:
        """A copy with backs for unseen cards, defaults for unseen fields, and no seed."""
        view = self.copy()
        view.seed = 0
        for zone in view.zones.values():
            zone.conceal(eyes)
        for name, plan in self.field_plans.items():
            if plan.audience is ALL:
                continue
            value = plan.default
            if plan.each_seat:
                value = tuple(
                    own if plan.audience is OWNER and eyes >> seat & 1 else plan.default
                    for seat, own in enumerate(getattr(self, name))
                )
            setattr(view, name, value)
        return view

    def position(self) -> dict[str, Any]:
        """Zones and fields as plain values, to compare two games."""
        zones = {name: (tuple(zone), tuple(zone.marks)) for name, zone in self.zones.items()}
        return zones | self.fields()


def _copied(held: Any, registry: dict[str, Zone]) -> Any:
    if type(held) is tuple:
        return tuple([_copied(each, registry) for each in held])
    zone = registry[held.name] = Zone(held)
    zone.name, zone.place, zone.marks = held.name, held.place, held.marks
    return zone
