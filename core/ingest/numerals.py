"""Numbers written as text, as spreadsheets and loggers save them."""

from __future__ import annotations

import re

import numpy as np

from ..base.errors import InputError
from ..base.progress import SILENT, Progress
from ..base.text import tr

_BLOCK = 1 << 16
_PLAIN = {ord("−"): ord("-"), **{0xFEE0 + code: code for code in range(33, 127)}}  # full-width
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_GROUPED_BY_DOTS = re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+,\d*")
_SPACED = re.compile(r"(?<=\d)[\s'’](?=\d{3}(?!\d))")
_NEGATIVE = re.compile(r"^(?:\((.+)\)|(.+)-)$")  # as accounts write it
_ANGLE = re.compile(
    r"(?P<before>[NSEW+-]?)\s*(?P<degrees>[\d.]+)\s*[°º]?"
    r"(?:(?<=[°º\s])\s*(?P<minutes>[\d.]+)\s*['′’]?"
    r"(?:(?<=['′’\s])\s*(?P<seconds>[\d.]+)\s*(?:[\"″”]|'')?)?)?\s*(?P<after>[NSEW]?)",
    re.IGNORECASE,
)


def read_numbers(
    texts: np.ndarray, degrees: bool = False, progress: Progress = SILENT
) -> np.ndarray:
    """Read an array of bytes as numbers, NaN where they are none.

    A comma is a decimal mark or separates thousands, whichever the column shows. `degrees` may
    have minutes, seconds and a hemisphere, and never have thousands.
    """
    values = np.full(len(texts), np.nan)
    marks: set[str] = set()
    doubtful = []
    for block in progress.blocks(len(texts), _BLOCK):
        rows = np.flatnonzero(texts[block] != b"") + block.start
        given = texts[rows]
        if degrees:
            chars = given.view(np.uint8)
            chars[chars == ord(",")] = ord(".")
        try:
            values[rows] = given.astype(float)
        except ValueError:
            for row, text in zip(rows.tolist(), given.tolist()):
                text = text.decode(errors="replace").translate(_PLAIN).strip().lstrip("'")
                text = _NEGATIVE.sub(r"-\1\2", text)
                values[row], mark = (_angle(text), ".") if degrees else _number(text)
                marks.add(mark)
                if mark == "?":
                    doubtful.append(row)
    if doubtful and "," not in marks:
        if "thousands" not in marks:
            message = tr(
                "Values such as '{value}' may have a decimal comma or a thousands "
                "separator: save them as plain numbers with a decimal point."
            )
            raise InputError(message.format(value=texts[doubtful[0]].decode(errors="replace")))
        values[doubtful] = np.rint(values[doubtful] * 1000)
    return values


def _number(text: str) -> tuple[float, str]:
    """Return a value and what its comma is. One that could be either is read as a decimal mark."""
    text = _SPACED.sub("", text)
    if _GROUPED.fullmatch(text):
        if "." in text or text.count(",") > 1:
            return _float(text.replace(",", "")), "thousands"
        return _float(text.replace(",", ".")), "?"
    if _GROUPED_BY_DOTS.fullmatch(text):
        text = text.replace(".", "")
    value = _float(text.replace(",", "."))
    return value, "," if "," in text and value == value else "."


def _angle(text: str) -> float:
    value = _float(text)
    match = None if value == value else _ANGLE.fullmatch(text)
    if not match:
        return value
    whole, minutes, seconds = (_float(match[n] or "0") for n in ("degrees", "minutes", "seconds"))
    value = whole + minutes / 60 + seconds / 3600 if minutes < 60 and seconds < 60 else np.nan
    return -value if set((match["before"] + match["after"]).upper()) & set("-SW") else value


def _float(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return np.nan
