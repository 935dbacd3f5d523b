"""Reads a delimited text layer, with its ids and times as the file spells them.

QGIS guesses each column's type, and its guesses lose data without a word: 007 becomes 7, "1:00 PM"
becomes 1 in the morning, and one unpadded hour, or one stamp in the machine's daylight-saving gap,
turns a whole column of date-times into dates. So the file is opened again, as text: by NumPy if it
is a plain CSV file of points, which is ten times quicker, and otherwise by QGIS.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np
from qgis.core import Qgis, QgsDataProvider, QgsProviderRegistry
from qgis.PyQt.QtCore import QUrl, QUrlQuery

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.ingest.times import as_bytes
from ..fields import INTEGERS, REAL
from . import text_lines
from .coordinates import points_of
from .iterator import Block, blocks_of, request_for
from .ogr import UnreadableError, as_column
from .reader import Reader, Wanted, only, respell
from .table import Table

_CHUNK, _LONGEST = 1 << 19, 4096  # characters that NumPy splits at once, and in a line
_AS_TEXT = {"detectTypes": "no", "trimFields": "yes", "geomType": "none"}
_GEOMETRY = ("xField", "yField", "zField", "mField", "wktField")
_UNUSED = ("field", "subset", "watchFile", "spatialIndex", "subsetIndex")
_HARMLESS = ("crs", "encoding", "maxFields", "decimalPoint", "delimiter", "xField", "yField")
_PLAIN = {"type": "csv", "quote": '"', "escape": '"', "skipLines": "0", "useHeader": "yes"}


@dataclass(eq=False)
class TextFile(Reader):
    """A delimited text layer. A feature's id is its line number."""

    url: QUrl = field(default_factory=QUrl)

    def read(self, wanted: Wanted, progress: Progress) -> Table:
        checking, reading = progress.split(1, 9)
        lines = text_lines.count(self.path, checking)
        whole = not (self.scope.subset or self.scope.narrowed)
        complete = whole and lines - 1 == self.source.featureCount()
        if not complete:
            self._check_rows(whole, checking)
        try:
            return self._split(wanted, complete, reading)
        except UnreadableError:
            own = [index for index in wanted.fields if index < self.scope.stored]
            twin = self._twin()
            twins = blocks_of(twin.getFeatures(request_for(own, False)), twin.fields(), own, False)
            blocks = respell(self.blocks(wanted), twins, {i: i for i in own}, reading)
            return self.collect(self._pointed(blocks, wanted), wanted, reading)

    @cached_property
    def _options(self) -> dict[str, str]:
        return dict(QUrlQuery(self.url).queryItems(QUrl.ComponentFormattingOption.FullyDecoded))

    @property
    def _delimiters(self) -> str:
        return self._options.get("delimiter", ",").replace("\\t", "\t")

    def _check_rows(self, whole: bool, progress: Progress) -> None:
        """Say if the layer has fewer features than the file has rows."""
        options, records = self._options, len(self._twin().allFeatureIds())
        if options.get("type", "csv") == "csv":
            header = options.get("useHeader", "yes").lower()[:1] != "n"
            skip = int(options.get("skipLines") or 0)
            text_lines.check(self.path, records + header, progress, skip, self._delimiters)
        if whole and (lost := records - self.source.featureCount()) > 0:
            message = tr(
                "QGIS left out {count:,} rows of the file, as their coordinates are unreadable."
            )
            self.notes.append(message.format(count=lost))

    def _split(self, wanted: Wanted, complete: bool, progress: Progress) -> Table:
        options, schema, scope = self._options, self.source.fields(), self.scope
        unusual = [
            key
            for key, value in options.items()
            if key not in (*_AS_TEXT, *_UNUSED, *_HARMLESS) and _PLAIN.get(key) != value.lower()
        ]
        keys = ("xField", "yField") if self.spatial else ()
        axes = [schema.lookupField(options.get(key, "")) for key in keys]
        wanted = wanted._replace(values=[*wanted.values, *axes])
        stored = all(0 <= index < scope.stored for index in wanted.fields)
        if unusual or not stored or not wanted.fields or scope.opaque or len(self._delimiters) != 1:
            raise UnreadableError
        blocks = only(self._rows(wanted.fields), scope.selected if complete else self.own_fids())
        table = self.collect(self._pointed(blocks, wanted), wanted, progress)
        if not axes:
            return table
        x, y = (table.values[index] for index in axes)
        return replace(table, geometry=points_of(x, y, False, progress.part(1, 1)))

    def _rows(self, fields: list[int]) -> Iterator[Block]:
        """Yield these fields as text, from a file with a header and then one row on each line."""
        split = partial(np.loadtxt, comments=None, delimiter=self._delimiters, quotechar='"')
        with open(self.path, encoding="latin-1") as file:  # each byte passes through as it is
            header, number = file.readline(), 2
            if not header.strip() or header.count('"') % 2 or "\0" in header:
                raise UnreadableError
            while lines := file.readlines(_CHUNK):
                sizes = np.fromiter(map(len, lines), np.int64, len(lines))
                fids = number + np.flatnonzero(sizes > 1)
                number += len(lines)
                if sizes.max() > _LONGEST:
                    raise UnreadableError
                if not len(fids):
                    continue
                try:
                    rows = split(
                        lines, f"S{sizes.max()}", usecols=fields, ndmin=2, encoding="latin-1"
                    )
                except (TypeError, ValueError) as error:  # NumPy before 1.23, or a short row
                    raise UnreadableError from error
                if len(rows) != len(fids):
                    raise UnreadableError
                texts = (c.astype(f"S{max(1, np.char.str_len(c).max())}") for c in rows.T)
                yield Block(
                    fids, None, {i: as_column(c, self.encoding) for i, c in zip(fields, texts)}
                )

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
        url = QUrl(self.url)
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
