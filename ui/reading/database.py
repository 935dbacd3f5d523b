"""Reads PostGIS and SpatiaLite layers, with their ids and times exact.

QGIS makes a float of a `numeric`, which merges long ids, and makes the machine's local time of a
stamp with no zone, which loses or shifts those in its daylight-saving gap. So the table is opened
again, through a query that also gives those columns as text.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from qgis.core import (
    QgsDataProvider,
    QgsDataSourceUri,
    QgsFeature,
    QgsFeatureRequest,
    QgsProviderRegistry,
    QgsVectorDataProvider,
)

from ...core.base.errors import InputError
from ...core.base.progress import Progress
from ...core.base.text import tr
from ..fields import DATE_TIME, INTEGERS
from .iterator import blocks_of, request_for
from .reader import Reader, Wanted, among, respell
from .table import Table


@dataclass(eq=False)
class Database(Reader):
    """`keys` are the fields of the primary key."""

    provider: str = ""
    uri: str = ""
    keys: Sequence[int] = ()
    _origin: QgsVectorDataProvider | None = None  # where the features came from, if not the layer

    def read(self, wanted: Wanted, progress: Progress) -> Table:
        scope, schema = self.scope, self.source.fields()
        spoilt = [i for i in sorted({*wanted.fields, *self.keys}) if self._is_spoilt(i)]
        exact = {
            index: scope.stored + n for n, index in enumerate(spoilt) if index in wanted.fields
        }
        if not exact:
            return super().read(wanted, progress)
        twin = self._twin(spoilt)
        zoned = [index for index in self.stamps(wanted) if wanted.zones and index not in exact]
        plain = scope.selected is None and not (scope.narrowed or scope.opaque)
        if not plain or scope.stored < len(schema):
            keys = sorted({*self.keys, *exact})  # so that an edited value matches no stored one
            own = [*keys, *exact.values()]
            stream = twin.getFeatures(request_for(own, False))
            twins = blocks_of(stream, twin.fields(), own, False, zoned)
            blocks = self.blocks(Wanted([*wanted.fields, *keys], zoned, True))
            return self.collect(respell(blocks, twins, exact, progress, keys), wanted, progress)
        self._origin = twin
        own = [exact.get(index, index) for index in wanted.fields]
        stream = twin.getFeatures(request_for(own, self.spatial))
        blocks = (
            block._replace(columns=dict(zip(wanted.fields, block.columns.values())))
            for block in blocks_of(stream, twin.fields(), own, self.spatial, zoned)
        )
        return self.counted(self.collect(blocks, wanted, progress))

    def fetch(
        self, fids: Collection[int], request: QgsFeatureRequest, progress: Progress
    ) -> Iterator[QgsFeature]:
        if self._origin is None:
            yield from super().fetch(fids, request, progress)
            return
        if self.picks(len(fids)):
            request.setFilterFids(list(fids))
        for feature in among(self._origin.getFeatures(request), fids, progress):
            feature.resizeAttributes(self.scope.stored)
            yield feature

    def picks(self, count: int) -> bool:
        """QGIS cannot find features by id if their key holds a date-time."""
        schema = self.source.fields()
        return all(schema.at(i).type() in INTEGERS for i in self.keys) and super().picks(count)

    def _is_spoilt(self, index: int) -> bool:
        field = self.source.fields().at(index)
        kind = field.typeName().lower()
        whole = kind in ("numeric", "decimal") and field.precision() <= 0
        zoneless = field.type() == DATE_TIME and kind != "timestamptz"
        return index < self.scope.stored and (whole or zoneless)

    def _twin(self, spoilt: Sequence[int]) -> QgsVectorDataProvider:
        uri, names = QgsDataSourceUri(self.uri), self.source.fields().names()
        aliases = {index: f"trajsift_text_{index}" for index in spoilt}
        columns = [quoted(name) for name in names[: self.scope.stored]]
        columns += [f"CAST({quoted(names[i])} AS TEXT) AS {a}" for i, a in aliases.items()]
        if uri.geometryColumn():
            columns.append(quoted(uri.geometryColumn()))
        table = f"{uri.table()} AS trajsift_rows"
        if not uri.table().startswith("("):
            table = ".".join(quoted(part) for part in (uri.schema(), uri.table()) if part)
        key = ",".join(quoted(aliases.get(index, names[index])) for index in self.keys)
        if not key or self.provider == "spatialite":
            key = "trajsift_key"
            number = "ROWID" if self.provider == "spatialite" else "row_number() OVER ()"
            columns.append(f"{number} AS {key}")
        query = f"({select(columns, table, self.scope.subset)})"
        uri.setDataSource("", query, uri.geometryColumn(), "", key)
        if self.provider == "postgres":  # spares a scan
            uri.removeParam("checkPrimaryKeyUnicity")
            uri.setParam("checkPrimaryKeyUnicity", "0")
        twin = QgsProviderRegistry.instance().createProvider(
            self.provider, uri.uri(False), QgsDataProvider.ProviderOptions()
        )
        expected = [*names[: self.scope.stored], *aliases.values()]
        if not twin or not twin.isValid() or twin.fields().names()[: len(expected)] != expected:
            message = tr(
                "The database would not give {names} as text, and QGIS's own reading can spoil "
                "them: use a view that casts them to text."
            )
            raise InputError(message.format(names=", ".join(names[index] for index in spoilt)))
        return twin


def quoted(name: str) -> str:
    """Write a name as SQL needs it."""
    return '"' + name.replace('"', '""') + '"'


def select(columns: Sequence[str], table: str, subset: str = "") -> str:
    """Write a query. Names come `quoted`, and `subset` is the layer's own filter, which is SQL."""
    where = ["WHERE", subset, "\n"] if subset else []  # the filter may end in a comment
    return " ".join(["SELECT", ", ".join(columns), "FROM", table, *where])
