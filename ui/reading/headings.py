"""Finds a table that QGIS missed: below a title or Excel's `sep=;` line, or on another sheet."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, islice
from pathlib import Path
from typing import NamedTuple

from qgis.core import QgsProcessingContext, QgsProcessingUtils

from ...core.base.errors import InputError
from ...core.base.text import tr
from .coordinates import has_axes
from .ogr import OgrFile, UnreadableError, open_file
from .reader import Reader
from .storage import open_layer
from .workbook import Workbook

DEPTH = 100  # rows that are searched


class Headings(NamedTuple):
    """A row that may be the headings. Its `uri` opens the table, unless it is a sheet's `row`."""

    names: list[str]
    uri: str = ""
    sheet: str = ""
    row: int = 0


def find_table(reader: Reader, named: list[str], context: QgsProcessingContext) -> Reader:
    """Return a reader of the table whose headings have coordinates and the most `named` fields."""

    def fit(headings: Headings) -> tuple[int, bool]:
        names = {name.strip().lower() for name in headings.names}
        return sum(name.lower() in names for name in named), has_axes(headings.names)

    own = Headings(reader.source.fields().names())
    is_text = not isinstance(reader, OgrFile) or reader.driver == "CSV"
    fits = fit(own) == (len(named), True)
    if isinstance(reader, Workbook):
        others = list(_in_workbook(reader, fits))
    elif is_text and Path(reader.path).is_file() and not fits:
        others = list(_in_text(reader.path))
    else:
        return reader
    best = max([own, *others], key=fit)
    alike = dict.fromkeys(other.sheet for other in others if other.names == best.names)
    if len(alike) > 1:
        message = tr(
            "Only the first of the sheets {names} was read. For another, add |layername=NAME to "
            "the path."
        )
        reader.notes.append(message.format(names=", ".join(alike)))
    return reader if best is own else _reopened(reader, best, context)


def _in_text(path: str) -> Iterator[Headings]:
    """Let GDAL open the file from each of its first lines."""
    with open(path, "rb") as file:
        lines = file.read(1 << 16).splitlines(keepends=True)[:DEPTH]
    for line, start in zip(lines[1:], accumulate(map(len, lines))):
        uri = f"/vsisubfile/{start},{path}"
        with suppress(UnreadableError), open_file(uri) as dataset:
            if line.strip():
                yield Headings([column.GetName() for column in dataset.GetLayer(0).schema], uri)


def _in_workbook(reader: Workbook, fits: bool) -> Iterator[Headings]:
    """Search the layer's sheet, or each if it names none; but not a lone one that `fits`."""
    chosen = reader.parts.get("layerName") or reader.parts.get("layerId") is not None
    with open_file(reader.path, reader.parts.get("openOptions") or []) as dataset:
        sheets = [reader.table_name] if chosen else list(range(dataset.GetLayerCount()))
        for number in sheets if len(sheets) > 1 or not fits else ():
            sheet = dataset.GetLayer(number)
            name, names = sheet.GetName(), [column.GetName() for column in sheet.schema]
            yield Headings(names, f"{reader.path}|layername={name}", name)
            for row in islice(sheet, DEPTH):
                cells = list(map(row.GetFieldAsString, range(len(names))))
                yield Headings(cells, "", name, row.GetFID())


def _reopened(reader: Reader, headings: Headings, context: QgsProcessingContext) -> Reader:
    if not reader.scope.whole:
        raise InputError(
            tr(
                "The table's headings are not this layer's first row, so its selection, filter "
                "or edits cannot be used: clear them, or remove what comes before the headings."
            )
        )
    uri = headings.uri
    if isinstance(reader, Workbook) and not uri:
        uri = QgsProcessingUtils.generateTempFilename("sheet.csv", context)
        rows = reader.cells(headings.sheet).items()
        with open(uri, "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(row for fid, row in rows if fid >= headings.row)
    found = open_layer(uri, reader.source.sourceName(), context, reader.encoding)
    found.notes = reader.notes
    return found
