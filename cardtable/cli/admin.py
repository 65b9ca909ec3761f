"""`cardtable admin`."""

from __future__ import annotations

import json
from argparse import SUPPRESS, ArgumentParser, Namespace

from cardtable.home import Home

EXAMPLES = """\
cardtable admin who                      who is connected, and where they sit
cardtable admin say "Pizza is here."     tell everyone
cardtable admin ban Mallory              by name, id or fingerprint
cardtable admin close BCDFG              its game goes to its players' saves
"""
ORDERS = {
    "who": "list the people who are connected",
    "say": "show everyone a message",
    "kick": "disconnect someone, who may come back",
    "mute": "stop someone from chatting",
    "unmute": "let them chat again",
    "ban": "disconnect someone and keep them out",
    "unban": "let them come back",
    "close": "put a table away; its game goes to its players' saves",
}
_WHOM = "a name, an id, a key's fingerprint, or a table's code for everyone at it"


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="answer in JSON")
    orders = parser.add_subparsers(title="orders", metavar="ORDER", dest="verb", required=True)
    for verb, about in ORDERS.items():
        order = orders.add_parser(verb, help=about, description=about)
        order.set_defaults(target="", words=[])
        add = order.add_argument
        add("--json", action="store_true", default=SUPPRESS, help="answer in JSON")
        if verb == "say":
            add("words", metavar="TEXT", nargs="+", help="the message")
            add("--to", metavar="WHO", dest="target", help=f"only to {_WHOM}")
        elif verb == "close":
            add("target", metavar="CODE", help="a table's code, or someone who is at it")
        elif verb != "who":
            add("target", metavar="WHO", nargs="?" if verb.startswith("un") else None, help=_WHOM)


def run(args: Namespace) -> int:
    from cardtable.host.admin.local_socket import Order, send_order

    answer = send_order(Home.default(), Order(args.verb, args.target.strip(), " ".join(args.words)))
    if args.json:
        print(json.dumps(answer, indent=2))
    elif args.verb != "who":
        print(answer["done"])
    else:
        print(_in_columns(answer) if answer else "Nobody is connected.")
    return 0


def _in_columns(people: list[dict[str, str | None]]) -> str:
    from rich.cells import cell_len, set_cell_size

    heads = ("name", "table", "address", "id")
    rows = [[head.capitalize() for head in heads]]
    rows += [[person[head] or "-" for head in heads] for person in people]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows)
