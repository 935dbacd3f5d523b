"""Regular expressions for times as text. Group names follow `strptime`'s letters."""

from __future__ import annotations

import re
from functools import lru_cache

from ..base.errors import InputError
from ..base.text import tr

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_SPACE = r"(?:\s|\xc2\xa0|\xe2\x80\xaf)"  # with UTF-8's no-break spaces, which spreadsheets write
_CODES = {
    "Y": r"(?P<Y>\d{4})",
    "y": r"(?P<Y>\d\d)",
    "m": r"(?P<m>\d\d?)",
    "d": r"(?P<d>\d\d?)",
    "j": r"(?P<j>\d{1,3})",
    "H": r"(?P<H>\d\d?)",
    "I": r"(?P<H>\d\d?)",
    "M": r"(?P<M>\d\d?)",
    "S": r"(?P<S>\d\d?)",
    "f": r"(?P<f>\d{1,9})\d*",
    "p": r"(?P<p>[ap]\.?m\.?)",
    "z": r"(?P<z>Z|UTC|GMT|(?:UTC|GMT)?(?P<sign>[+-])(?P<zh>\d\d?)(?::?(?P<zm>\d\d))?)",
    "Z": r"(?:Z|UTC|GMT)",
    "b": rf"(?P<b>{'|'.join(MONTHS)})[a-z]*\.?",
    "a": r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*",
    "%": "%",
}
_CODES.update(B=_CODES["b"], A=_CODES["a"])


@lru_cache
def _compile(expression: str) -> re.Pattern:
    """Expand the % codes. Padding is ignored, and a space stands for any run of spaces."""
    expanded = re.sub("%(.)", lambda code: _CODES[code[1]], expression.replace(" ", f"{_SPACE}+"))
    return re.compile(f"{_SPACE}*{expanded}{_SPACE}*".encode(), re.IGNORECASE)


def compile_pattern(pattern: str) -> re.Pattern:
    """Translate a `strptime` pattern. Month and day names are English in every locale."""
    try:
        return _compile(" ".join(re.escape(word) for word in pattern.split()))
    except (KeyError, re.error) as error:
        message = tr("TIME_FORMAT '{value}' has an unknown or repeated code: use any of {codes}.")
        codes = " ".join(f"%{code}" for code in _CODES)
        raise InputError(message.format(value=pattern, codes=codes)) from error


def split_pattern(pattern: str) -> tuple[str, str]:
    """Return the part of a pattern that reads the date, and the part that reads the time."""
    parts = (
        re.search(f"%[{codes}](?:.*%[{codes}])?", pattern) for codes in ("YymdjbBaA", "HIMSfpzZ")
    )
    date, time = (part[0] if part else "" for part in parts)
    return date, time


def packed_width(pattern: str) -> int:
    """Return how many digits a pattern reads, if it has no separators and may start with 0."""
    match = re.fullmatch(r"(%[ymdHMS](?:%[YymdHMS])+)(?:\.%f)?", pattern)
    return len(match[1]) + 2 * match[1].count("Y") if match else 0


# After an offset, Go, Java and JavaScript also write the zone's name, and Go its monotonic clock.
_ZONE_NAME = r"(?(z)(?: [A-Z]{3,5}| [+-]\d+|\[[^\]]*\]?| \([^)]*\)?)?(?: m=[+-]?[\d.]*)?)"
_CLOCK = rf"%H[:.]%M(?:[:.]%S(?:[.,:]%f)?)?(?:(?: )?%p)?(?:(?: )?%z)?{_ZONE_NAME}"
_TIME = rf"(?:(?:T|,? | [-@] | at |[_:-]){_CLOCK})?"
_WEEKDAY = "(?:%a,? )?"
_YEAR_LAST = (
    r"(?P<first>\d\d?)(?P<separator>[-/.]|\. )(?P<second>\d\d?)(?:[-/.]|\. )(?P<Y>\d{4}|\d\d)"
)

NUMBER = re.compile(
    rb"\s*[+-]?(?:\d+\.?\d*|\.\d+|\d[\d.]*,[\d,.]+)(?:e[+-]?\d\d?)?\s*", re.IGNORECASE
)

_USUAL = (
    rf"%Y[-/.:]%m[-/.:]%d{_TIME}",
    rf"{_YEAR_LAST}{_TIME}",
    r"%Y(?P<m>\d\d)(?P<d>\d\d)(?:T|_| )%H:?%M(?::?%S(?:[.,]%f)?)?%z?",
    rf"{_WEEKDAY}%d\.?(?:[-/]| )?%b(?:[-/]|,? )?(?P<Y>\d{{4}}|\d\d){_TIME}",
    rf"{_WEEKDAY}%b %d,? %Y{_TIME}",
    rf"{_WEEKDAY}%b %d {_CLOCK} %Y",
    rf"%Y(?:[-/]| )%b(?:[-/]| )%d{_TIME}",
    r"(?P<H>\d{1,3}):%M(?::%S(?:[.,]%f)?)?(?:(?: )?%p)?(?:(?: )?%z)?",
)


def match_usual(text: bytes) -> re.Match | None:
    """Match a number or a usual form. A date whose order is open has a group called `first`."""
    matches = (_compile(expression).fullmatch(text) for expression in _USUAL)
    return NUMBER.fullmatch(text) or next(filter(None, matches), None)
