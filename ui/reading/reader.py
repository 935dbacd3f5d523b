"""The one interface over every source of features, and its plain form: QGIS's iterator.

A subclass reads one kind of source more quickly or more exactly, and gives the same `Table`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from qgis.core import Qgis, QgsFeature, QgsFeatureRequest, QgsProcessingFeatureSource, QgsWkbTypes

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.ingest.ids import factorize
from ..fields import DATE_TIME
from .iterator import BLOCK, Block, blocks_of, features, objects, request_for
from .table import Table, collect

_FEW = 4  # picking features by id is quicker than a scan for under one in this many


class Wanted(NamedTuple):
    """The fields to read, as `Table` names them. `zones`: keep which stamps state a zone."""

    labels: Sequence[int]
    values: Sequence[int]
    zones: bool = False

    @property
    def fields(self) -> list[int]:
        return sorted({*self.labels, *self.values})


class Scope(NamedTuple):
    """How the input differs from what its layer's provider stores.

    Attributes:
        selected: the sorted ids of the selected features, if the input is a selection.
        narrowed: the source has a filter expression or a limit.
        opaque: only QGIS knows which features there are, given unsaved edits or a limit.
        subset: the layer's own filter.
        stored: how many of the fields are the provider's. The rest are joined or virtual.
        edits: for each feature with unsaved values, the fields that have them.
    """

    selected: np.ndarray | None = None
    narrowed: bool = False
    opaque: bool = False
    subset: str = ""
    stored: int = 0
    edits: Mapping[int, Collection[int]] = {}

    @property
    def whole(self) -> bool:
        """Whether the input's features are just the stored ones."""
        return self.selected is None and not (self.narrowed or self.opaque or self.subset)


@dataclass(eq=False)
class Reader:
    """Reads the input.

    Attributes:
        source: the input, as Processing gives it, but for its selection.
        path: the file that holds it, if it is one.
        encoding: the one in which its text is decoded, if the user can choose that.
        notes: what the log should say about how it was read.
        implied: the fields that stand for parameters that are left out. That of `ID_FIELD` holds
            the name of each row's file.
        recorded: some rows are from GPX or KML tracks.
    """

    source: QgsProcessingFeatureSource
    scope: Scope
    path: str = ""
    encoding: str = ""
    notes: list[str] = field(default_factory=list)
    implied: dict[str, str] = field(default_factory=dict)
    recorded: bool = False

    @cached_property
    def wkb_type(self) -> Qgis.WkbType:
        """The layer's type of geometry or, where it states none, that of its first."""
        if QgsWkbTypes.geometryType(self.source.wkbType()) != Qgis.GeometryType.Unknown:
            return self.source.wkbType()
        stream = features(self.source, request_for([], True))
        return next((f.geometry().wkbType() for f in stream if f.hasGeometry()), Qgis.WkbType.Point)

    @property
    def spatial(self) -> bool:
        return self.wkb_type != Qgis.WkbType.NoGeometry

    @cached_property
    def size(self) -> int:
        """How many features the source has at most, or -1."""
        return self.source.featureCount()

    @property
    def expected(self) -> int:
        """How many features there should be at most, or -1."""
        selected = self.scope.selected
        return self.size if selected is None else len(selected)

    def read(self, wanted: Wanted, progress: Progress) -> Table:
        """Return all the input's features, in the layer's order."""
        return self.counted(self.collect(self.blocks(wanted), wanted, progress))

    def fetch(
        self, fids: Collection[int], request: QgsFeatureRequest, progress: Progress
    ) -> Iterator[QgsFeature]:
        """Yield the features that `read` gave these ids."""
        if self.picks(len(fids)):
            request.setFilterFids(list(fids))
        return among(features(self.source, request), fids, progress)

    def sample(self, fields: Sequence[int], count: int = 100) -> dict[int, np.ndarray]:
        """Return these fields' values in the first features."""
        request = request_for(fields, False)
        if not self.scope.narrowed:  # a limit would apply before the source's own filter
            request.setLimit(count)
        blocks = blocks_of(features(self.source, request), self.source.fields(), fields, False)
        first = next(blocks, None)
        return {i: first.columns[i][:count] if first else np.empty(0) for i in fields}

    def stamps(self, wanted: Wanted) -> list[int]:
        """Return the date-time fields among the values to be read."""
        return [i for i in wanted.values if self.source.fields().at(i).type() == DATE_TIME]

    def own_fids(self) -> np.ndarray:
        """Return the sorted ids of the input's features, as QGIS works out any filter."""
        fids = np.sort(np.array(self.source.allFeatureIds(), dtype=np.int64))
        selected = self.scope.selected
        return fids if selected is None else np.intersect1d(fids, selected, assume_unique=True)

    def picks(self, count: int) -> bool:
        """Tell whether to ask for this many features by their ids."""
        return not self.scope.narrowed and _FEW * count < self.size

    def blocks(self, wanted: Wanted) -> Iterator[Block]:
        """Iterate over the input, in the order of the layer also where features are picked."""
        selected, schema = self.scope.selected, self.source.fields()
        spelt = self.stamps(wanted) if wanted.zones else []
        request = request_for(wanted.fields, self.spatial)

        def run() -> Iterator[Block]:
            stream = features(self.source, request)
            return blocks_of(stream, schema, wanted.fields, self.spatial, spelt)

        if selected is None or not self.picks(len(selected)):
            yield from only(run(), selected)
            return
        for first in range(0, len(selected), BLOCK):
            request.setFilterFids(selected[first : first + BLOCK].tolist())
            yield from (block.take(np.argsort(block.fids)) for block in run())

    def counted(self, table: Table) -> Table:
        """Say if features are missing: an iterator just ends if its file or connection fails."""
        selected = self.scope.selected
        expected = self.source.featureCount() if selected is None else len(selected)
        if len(table.fids) < expected and not self.scope.narrowed:
            message = tr(
                "The layer counts {expected:,} features but gave {read:,}. Unless that count is "
                "an estimate, check that its file or connection is whole."
            )
            self.notes.append(message.format(expected=expected, read=len(table.fids)))
        return table

    def collect(self, blocks: Iterable[Block], wanted: Wanted, progress: Progress) -> Table:
        labels, values, _ = wanted
        return collect(blocks, labels, values, progress, self.wkb_type, self.expected)


def only(blocks: Iterable[Block], fids: np.ndarray | None) -> Iterator[Block]:
    """Keep the features that have these sorted ids. None: all."""
    for block in blocks:
        if fids is None:
            yield block
        elif len(fids):
            kept = fids.take(np.searchsorted(fids, block.fids), mode="clip") == block.fids
            yield block if kept.all() else block.take(np.flatnonzero(kept))


def among(
    stream: Iterable[QgsFeature], fids: Collection[int], progress: Progress
) -> Iterator[QgsFeature]:
    """Yield the features with these ids, and stop at the last."""
    found = 0
    for count, feature in enumerate(stream if fids else ()):
        if count % 2048 == 0:
            progress(found / len(fids))
        if feature.id() in fids:
            yield feature
            found += 1
            if found == len(fids):
                return


def respell(
    blocks: Iterable[Block],
    twins: Iterable[Block],
    exact: Mapping[int, int],
    progress: Progress,
    keys: Sequence[int] = (),
) -> Iterator[Block]:
    """Put exact text in place of values that QGIS's own field types spoil.

    Args:
        blocks: the input.
        twins: the source, opened again with some fields as text.
        exact: for each field to replace, its index in `twins`.
        keys: the fields by which rows match, if not by feature id. A row with no match, as after
            an edit, keeps its values, as text.
    """

    def identities(block: Block) -> list[Any]:
        return list(zip(*(block.columns[i].tolist() for i in keys))) or block.fids.tolist()

    texts: dict[int, dict[Any, bytes]] = {index: {} for index in exact}
    for twin in twins:
        progress(0)
        rows = identities(twin)
        for index, known in texts.items():
            known.update(zip(rows, _as_text(twin.columns[exact[index]])))
    for block in blocks:
        rows = identities(block)
        for index, known in texts.items():
            found: list[Any] = list(map(known.get, rows))
            if None in found:
                found = list(map(known.get, rows, _as_text(block.columns[index])))
            block.columns[index] = objects(found)
        yield block


def _as_text(column: np.ndarray) -> list[bytes]:
    if column.dtype == object:
        return column.tolist()
    codes, names = factorize(column)
    return [names[code].encode() if code >= 0 else b"" for code in codes.tolist()]
