"""The lines of a delimited text file: counted, to check that no row was lost, and split.

After a stray quote, or a change in the line ends, QGIS takes many lines for one value, or drops
them, and says nothing.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from ...core.base.errors import InputError
from ...core.base.progress import Progress
from ...core.base.text import tr
from .iterator import Block, UnreadableError, in_utf8

_CHUNK = 1 << 22
_LONGEST = 4096  # characters in a line that `split` takes
_PACKED = (".gz", ".zip")


def count(path: str, progress: Progress) -> int:
    """Count the lines up to the last that has anything on it, whatever their ends."""
    ends, last = 0, b""
    with open(path, "rb") as file:
        while chunk := file.read(_CHUNK):
            progress(1)
            ends += chunk.count(b"\n") - (last.endswith(b"\r") and chunk.startswith(b"\n"))
            if b"\r" in chunk:
                ends += chunk.count(b"\r") - chunk.count(b"\r\n")
            last = last[-64:] + chunk[-4096:]
    return ends - len((b"." + last[len(last.rstrip(b"\r\n")) :] + b".").splitlines()) + 2


def check(path: str, records: int, progress: Progress, skip: int = 0, delimiters: str = "") -> None:
    """Refuse a file with more lines that look like rows than the `records` that were read.

    Args:
        records: with the header.
        skip: lines before the header.
        delimiters: those that the reader was told; otherwise the header's commonest is taken.
    """
    if (
        not Path(path).is_file()
        or path.endswith(_PACKED)
        or count(path, progress) - skip <= records
    ):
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


def split(path: str, delimiter: str, columns: Sequence[int], encoding: str) -> Iterator[Block]:
    """Yield these columns as text, from a file with a header and then one row on each line.

    A row's id is its line number.
    """
    with open(path, encoding="latin-1") as file:  # each byte passes through as it is
        header, number = file.readline(), 2
        if not header.strip() or header.count('"') % 2 or "\0" in header:
            raise UnreadableError
        while lines := file.readlines(_CHUNK // 8):
            sizes = np.fromiter(map(len, lines), np.int64, len(lines))
            filled = np.flatnonzero(sizes > 1)
            dtype = [(str(index), f"S{sizes.max()}") for index in columns]
            if sizes.max() > _LONGEST:
                raise UnreadableError
            if len(filled):
                try:
                    rows = np.loadtxt(
                        lines,
                        dtype,
                        None,
                        delimiter,
                        usecols=columns,
                        ndmin=1,
                        encoding="latin-1",
                        quotechar='"',
                    )
                except (TypeError, ValueError) as error:  # NumPy before 1.23, or a short row
                    raise UnreadableError from error
                if len(rows) != len(filled):
                    raise UnreadableError
                texts = {i: in_utf8(_narrowed(rows[str(i)]), encoding) for i in columns}
                yield Block(filled + number, None, texts)
            number += len(lines)


def _narrowed(texts: np.ndarray) -> np.ndarray:
    return texts.astype(f"S{max(1, np.char.str_len(texts).max())}")
