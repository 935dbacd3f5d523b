"""Reads a delimited text layer, with its ids and times as the file spells them.

QGIS guesses each column's type, and its guesses lose data without a word: 007 becomes 7, "1:00 PM"
becomes 1 in the morning, and one unpadded hour, or one stamp in the machine's daylight-saving gap,
turns a whole column of date-times into dates. So the file is opened again, as text: by OGR if it
is a plain CSV file of points, which is several times quicker, and otherwise by QGIS.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from qgis.core import Qgis, QgsDataProvider, QgsProviderRegistry
from qgis.PyQt.QtCore import QUrl, QUrlQuery

from ...core.building.numerals import read_numbers
from ...core.building.times import as_bytes
from ...core.geometry import Geometry
from ...core.progress import Progress
from ...core.text import tr
from ..fields import INTEGERS, REAL
from . import text_lines
from .arrow import UnreadableError
from .iterator import Block, blocks_of, objects, request_for
from .ogr_stream import open_layer, stream
from .reader import Reader, Wanted, only
from .respelling import respell
from .table import Table, collect

_AS_TEXT = {"detectTypes": "no", "trimFields": "yes", "geomType": "none"}
_GEOMETRY = ("xField", "yField", "zField", "mField", "wktField")
_UNUSED = ("field", "subset", "watchFile", "spatialIndex", "subsetIndex")
_HARMLESS = ("crs", "encoding", "maxFields", "decimalPoint", "delimiter", "xField", "yField")
_PLAIN = {"type": "csv", "quote": '"', "escape": '"', "skipLines": "0", "useHeader": "yes"}
_SEPARATORS = {",": "COMMA", ";": "SEMICOLON", "\t": "TAB", "|": "PIPE"}


@dataclass(eq=False)
class TextFile(Reader):
    """A delimited text layer. A feature's id is its line number."""

    uri: str = ""

    def read(self, wanted: Wanted, progress: Progress) -> Table:
        checking, reading = progress.split(1, 9)
        lines = text_lines.count(self._path, checking)
        whole = not (self.scope.subset or self.scope.narrowed)
        complete = whole and lines - 1 == self.scope.layer.featureCount()
        if not complete:
            self._check_rows(whole, checking)
        try:
            return self._streamed(wanted, lines, complete, reading)
        except UnreadableError:
            own = [index for index in wanted.fields if index < self.scope.stored]
            twin = self._twin()
            twins = blocks_of(twin.getFeatures(request_for(own, False)), twin.fields(), own, False)
            blocks = respell(self.blocks(wanted), twins, {i: i for i in own}, None, reading)
            return self.collect(self._pointed(blocks, wanted), wanted, reading)

    @cached_property
    def _url(self) -> QUrl:
        return QUrl.fromEncoded(self.uri.encode())

    @property
    def _path(self) -> str:
        return self._url.toLocalFile()

    @cached_property
    def _options(self) -> dict[str, str]:
        return dict(QUrlQuery(self._url).queryItems(QUrl.ComponentFormattingOption.FullyDecoded))

    @property
    def _delimiters(self) -> str:
        return self._options.get("delimiter", ",").replace("\\t", "\t")

    def _check_rows(self, whole: bool, progress: Progress) -> None:
        """Say if the layer has fewer features than the file has rows."""
        options, records = self._options, len(self._twin().allFeatureIds())
        if options.get("type", "csv") == "csv":
            header = options.get("useHeader", "yes").lower()[:1] != "n"
            skip = int(options.get("skipLines") or 0)
            text_lines.check(self._path, records + header, progress, skip, self._delimiters)
        if whole and (lost := records - self.scope.layer.featureCount()) > 0:
            message = tr(
                "QGIS left out {count:,} rows of the file, as their coordinates are unreadable."
            )
            self.notes.append(message.format(count=lost))

    def _streamed(self, wanted: Wanted, lines: int, complete: bool, progress: Progress) -> Table:
        options, schema, scope = self._options, self.source.fields(), self.scope
        unusual = [
            key
            for key, value in options.items()
            if key not in (*_AS_TEXT, *_UNUSED, *_HARMLESS) and _PLAIN.get(key) != value.lower()
        ]
        axes = [schema.lookupField(options.get(key, "")) for key in ("xField", "yField")]
        axes = axes if self.spatial else []
        fields = sorted({*wanted.fields, *axes})
        if unusual or self._delimiters not in _SEPARATORS or -1 in axes or scope.opaque:
            raise UnreadableError
        flags = [f"SEPARATOR={_SEPARATORS[self._delimiters]}", "HEADERS=YES"]
        with open_layer(f"CSV:{self._path}", 0, flags) as (_, layer):
            stored = [(f.GetName(), f.GetTypeName()) for f in layer.schema]
            if any(i >= len(stored) or stored[i][1] != "String" for i in fields):
                raise UnreadableError
            if [stored[i][0].strip() for i in fields] != [schema.at(i).name() for i in fields]:
                raise UnreadableError
            fids = scope.selected
            if not complete:
                fids = np.sort(np.array(scope.layer.allFeatureIds(), dtype=np.int64))
                fids = fids if scope.selected is None else np.intersect1d(fids, scope.selected)
            names = {index: stored[index][0] for index in fields}
            # With a row on every line, OGR's ids are the line numbers less one.
            blocks = stream(layer, names, False, self.encoding, 32768, rows=lines - 1)
            blocks = only((_trimmed(b, wanted)._replace(fids=b.fids + 1) for b in blocks), fids)
            values = Wanted(wanted.labels, [*wanted.values, *axes])
            table = collect(self.source, self._pointed(blocks, values), *values[:2], progress)
        if not axes:
            return table
        xy = np.column_stack([read_numbers(as_bytes(table.values[index])) for index in axes])
        values_only = {index: table.values[index] for index in wanted.values}
        return replace(table, geometry=Geometry.of_points(xy), values=values_only)

    def _pointed(self, blocks: Iterator[Block], wanted: Wanted) -> Iterator[Block]:
        """Give numbers a decimal point, where the layer states another mark."""
        mark, schema = self._options.get("decimalPoint", ".").encode(), self.source.fields()
        numeric = [i for i in wanted.values if schema.at(i).type() in (*INTEGERS, REAL)]
        for block in blocks:
            for index in numeric if len(mark) == 1 and mark != b"." else ():
                if index < self.scope.stored:
                    column = block.columns[index] = as_bytes(block.columns[index])
                    chars = column.view(np.uint8)
                    chars[chars == mark[0]] = ord(".")
            yield block

    def _twin(self) -> QgsDataProvider:
        """Open the file as a table of text."""
        url = QUrl(self._url)
        query = QUrlQuery(url)
        for key in (*_AS_TEXT, *_GEOMETRY, *_UNUSED):
            query.removeAllQueryItems(key)
        for key, value in _AS_TEXT.items():
            query.addQueryItem(key, value)
        url.setQuery(query)
        return QgsProviderRegistry.instance().createProvider(
            "delimitedtext",
            url.toEncoded().data().decode(),
            QgsDataProvider.ProviderOptions(),
            Qgis.DataProviderReadFlag.SkipFullScan,
        )


def _trimmed(block: Block, wanted: Wanted) -> Block:
    for index in wanted.labels:
        block.columns[index] = trim(block.columns[index])
    return block


def trim(column: np.ndarray) -> np.ndarray:
    """Take the padding off text."""
    if column.dtype.kind == "S" and not np.isin(column.view(np.uint8), (9, 32)).any():
        return column
    return objects([text.strip() for text in column.tolist()])
