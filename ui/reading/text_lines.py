"""The lines of a delimited text file: counted, to check that no row was lost.

After a stray quote, or a change in the line ends, QGIS takes many lines for one value, or drops
them, and says nothing.
"""

from __future__ import annotations

import re
from pathlib import Path

from ...core.base.errors import InputError
from ...core.base.progress import Progress
from ...core.base.text import tr

_CHUNK = 1 << 22
_BELOW_TITLE = re.compile(r"/vsisubfile/(?P<start>\d+),(?P<file>.+)")
_PACKED = (".gz", ".zip")


def is_plain(path: str) -> bool:
    """Tell whether it is a file whose lines can be counted."""
    return Path(path).is_file() and not path.endswith(_PACKED)


def count(path: str, progress: Progress) -> int:
    """Count the lines up to the last that has anything on it, whatever their ends."""
    ends, last = 0, ""
    with open(path, encoding="latin-1") as file:  # which makes every line end a \n
        while chunk := file.read(_CHUNK):
            progress(1)
            ends, last = ends + chunk.count("\n"), chunk
    return ends + 1 - (len(last) - len(last.rstrip("\n")))


def check(path: str, records: int, progress: Progress, skip: int = 0, delimiters: str = "") -> None:
    """Refuse a file with more lines that look like rows than the `records` that were read.

    Args:
        records: with the header.
        skip: lines before the header.
        delimiters: those that the reader was told; otherwise the header's commonest is taken.
    """
    if below := _BELOW_TITLE.fullmatch(path):
        path = below["file"]
        with open(path, "rb") as title:
            skip = len(title.read(int(below["start"])).splitlines())
    if not is_plain(path) or count(path, progress) - skip <= records:
        return
    rows = columns = unclosed = 0
    with open(path, encoding="latin-1") as file:  # only the punctuation matters
        for number, line in enumerate(file, 1):
            if number % 65536 == 0:
                progress(1)
            if number <= skip or not line.strip(f' \t\n\0",;|{delimiters}'):
                continue
            delimiters = delimiters or max(",;\t|", key=line.count)
            width = 1 + sum(map(line.count, delimiters))
            columns = columns or width
            rows += width >= columns > 1
            unclosed = unclosed or number * (line.count('"') % 2)
    if rows > records:
        message = tr("QGIS reads only {read:,} of the file's {rows:,} rows. {cause}")
        quote = tr('Line {number:,} has a quote (") that is not closed: mend it.')
        ends = tr("Its line ends may be mixed: drag the file into QGIS instead, or save it again.")
        cause = quote.format(number=unclosed) if unclosed else ends
        raise InputError(message.format(read=max(records - 1, 0), rows=rows - 1, cause=cause))
