"""Reads the ids and times of a delimited text layer as the file spells them.

QGIS guesses each column's type, and its guesses lose data without a word: 007 becomes 7, "1:00 PM"
becomes 1 in the morning, and one unpadded hour, or one stamp in the machine's daylight-saving gap,
turns a whole column of date-times into dates. So QGIS opens the file again with those columns as
text.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import quote

import numpy as np
from qgis.core import (
    Qgis,
    QgsDataProvider,
    QgsFeatureRequest,
    QgsProcessingFeatureSource,
    QgsProviderRegistry,
)
from qgis.PyQt.QtCore import QUrl, QUrlQuery

from ..fields import INTEGERS, REAL
from .table import Block, blocks_of, iterate

# The indexes would cover only the rows that the short scan sees.
_OPTIONS = {"detectTypes": "no", "spatialIndex": "no", "subsetIndex": "no", "trimFields": "yes"}
_DROPPED = (*_OPTIONS, "field", "subset", "watchFile")
_GEOMETRY = ("geomType", "xField", "yField", "zField", "mField", "wktField")


class TextFile(NamedTuple):
    """A delimited text layer. `whole` says that the input is all its rows and nothing else."""

    uri: str
    columns: int
    whole: bool

    def blocks(
        self, source: QgsProcessingFeatureSource, labels: Sequence[int], times: Sequence[int]
    ) -> Iterator[Block]:
        wanted, fields = sorted({*labels, *times}), source.fields()
        # Times that are numbers stay so, since QGIS knows the file's decimal separator.
        numbers = {i for i in times if i not in labels and fields.at(i).type() in (*INTEGERS, REAL)}
        own = [index for index in wanted if index < self.columns]
        types = {
            fields.at(i).name(): fields.at(i).typeName() if i in numbers else "text" for i in own
        }
        provider = self._open(
            [("field", f"{quote(n, safe='')}:{kind}") for n, kind in types.items()]
        )
        request = QgsFeatureRequest().setSubsetOfAttributes(own)
        if self.whole:
            yield from blocks_of(provider.getFeatures(request), provider.fields(), own)
            return
        # A feature's id is its line number, so both readings come in the same order.
        request.setFlags(request.flags() | Qgis.FeatureRequestFlag.NoGeometry)
        spelt = list(blocks_of(provider.getFeatures(request), provider.fields(), own))
        if spelt:
            fids = np.concatenate([block.fids for block in spelt])
            columns = {i: np.ma.concatenate([block.columns[i] for block in spelt]) for i in own}
            for block in iterate(source, wanted):
                rows = np.searchsorted(fids, block.fids)
                picked = {i: c[rows] if i in numbers else c.data[rows] for i, c in columns.items()}
                yield block._replace(columns={**block.columns, **picked})

    def rows_left_out(self, features: int) -> int:
        """Count the rows that QGIS made no feature of, because their coordinates are unreadable."""
        if not self.whole:
            return 0
        with open(QUrl.fromEncoded(self.uri.encode()).toLocalFile(), "rb") as file:
            if sum(1 for _ in file) <= features + 1:  # spares a clean file another scan
                return 0
        provider = self._open([("geomType", "none")], _GEOMETRY)
        return (
            sum(1 for _ in provider.getFeatures(QgsFeatureRequest().setNoAttributes())) - features
        )

    def _open(self, added: list[tuple[str, str]], dropped: Sequence[str] = ()) -> QgsDataProvider:
        url = QUrl.fromEncoded(self.uri.encode())
        query = QUrlQuery(url)
        for key in (*_DROPPED, *dropped):
            query.removeAllQueryItems(key)
        for key, value in (*_OPTIONS.items(), *added):
            query.addQueryItem(key, value)
        url.setQuery(query)
        return QgsProviderRegistry.instance().createProvider(
            "delimitedtext",
            url.toEncoded().data().decode(),
            QgsDataProvider.ProviderOptions(),
            Qgis.DataProviderReadFlag.SkipFullScan,
        )
