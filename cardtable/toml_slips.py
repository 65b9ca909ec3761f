"""Mends what word processors, phones and other languages' habits do to TOML."""

from __future__ import annotations

import re

_ENDS_VALUE = r"(?=[^\S\n]*+(?:[,\]}#]|$))"
_PARTS = "|".join(
    (
        r'"""(?s:.*?)(?:"""|\Z)',
        r"'''(?s:.*?)(?:'''|\Z)",
        r"#.*",
        rf'"(?:\\.|[^"\\\n])*+"{_ENDS_VALUE}',
        rf"'[^'\n]*+'{_ENDS_VALUE}",
        rf'[“”„«"](?P<double>.{{0,1000}}?)[“”»"]{_ENDS_VALUE}',
        rf"[‘’‚'](?P<single>.{{0,1000}}?)[‘’']{_ENDS_VALUE}",
        r"(?<![\w.-])(?P<switch>true|false|yes|no|on|off)(?=[^\S\n]*+(?:[,}#]|$))",
        r"(?P<blank>[^\S\n\t ]|[\u200b-\u200f\u2060\ufeff])",
    )
)


def mend_toml(text: str) -> str:
    """The text with straight quotes, `true` for `True`, and plain spaces. Lines keep their places.

    Proper strings and comments are left as they are, whatever they hold.
    """
    return re.sub(_PARTS, _mended, text, flags=re.IGNORECASE | re.MULTILINE)


def _mended(part: re.Match[str]) -> str:
    if part.lastgroup in ("double", "single"):
        return '"{}"'.format(re.sub(r'(?<!\\)"', r'\\"', part[part.lastgroup]))
    if part.lastgroup == "switch":
        word = part[0].lower()
        return word if word in ("true", "false") else f'"{word}"'
    return " " if part.lastgroup == "blank" else part[0]
