"""The text that a spreadsheet shows for a cell: 1/3 or 10%, where the file holds 0.333 or 0.1."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import Any

from voice.storage.quiz.table_rows import Unreadable

_CHANGED = "a cell has turned into a date, a time or an error. Format it as text, and retype it."
_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*]|\[[^]]*]|[_*].'
    r"|(?P<whole>[#0]+\\? )?[#?0]+/(?P<below>[#?]+|\d+)|(?P<digits>[#?0][#?0,]*(\.(?P<decimals>[#?0]*))?)"
    r"|(?P<general>General|@)"
)


def as_shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    # Typed as 8:4, a division becomes a time too. A clock's are round.
    if isinstance(value, datetime.time) and not value.minute % 5 and not value.second:
        return f"{value.hour}:{value.minute:02}"
    if cell.data_type in ("d", "e"):
        return Unreadable.of(str(value).partition(" ")[0], _CHANGED)
    return _number(value, cell.number_format) if isinstance(value, int | float) else value or ""


def _number(value: float, number_format: str) -> str:
    pattern = number_format.partition(";")[0]
    size = Decimal(f"{abs(value):.15g}") * (100 if "%" in _PART.sub("", pattern) else 1)

    def written(part: re.Match[str]) -> str:
        if part["below"]:
            return _fraction(Fraction(size), part["below"], mixed=bool(part["whole"]))
        if part["digits"]:
            places = len(part["decimals"] or "")
            return f"{size.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places):.{places}f}"
        return (
            f"{float(size):.10g}"
            if part["general"]
            else part["quoted"] or part["escaped"] or part["currency"] or ""
        )

    return "-" * (value < 0) + _PART.sub(written, pattern)


def _fraction(size: Fraction, below: str, mixed: bool) -> str:
    """Writes a fraction. `below` is the denominator, or a mark for each digit that it may have."""
    parts = int(below) if below.isdecimal() else size.limit_denominator(10 ** len(below) - 1).denominator
    whole, rest = divmod(round(size * parts), parts) if mixed else (0, round(size * parts))
    return f"{whole or ''} {rest}/{parts}" if rest else str(whole)
