"""Puts exact text in place of values that QGIS's own field types spoil."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ...core.base.progress import Progress
from ...core.ingest.ids import factorize
from .iterator import Block, objects


def respell(
    blocks: Iterable[Block],
    twins: Iterable[Block],
    exact: Mapping[int, int],
    keys: Sequence[int] | None,
    progress: Progress,
) -> Iterator[Block]:
    """Replace columns with those of the same rows in a second reading of the source.

    Args:
        blocks: the input.
        twins: the source, opened again with some fields as text.
        exact: for each field to replace, its index in `twins`.
        keys: the fields by which rows match. None: the feature id. A row with no match, as after
            an edit, keeps its values, as text.
    """

    def identities(block: Block) -> list[Any]:
        if keys is None:
            return block.fids.tolist()
        return list(zip(*(block.columns[index].tolist() for index in keys)))

    rows: dict[Any, int] = {}
    texts: dict[int, list[bytes]] = {index: [] for index in exact}
    count = 0
    for twin in twins:
        progress(0)
        rows.update(zip(identities(twin), range(count, count + len(twin.fids))))
        count += len(twin.fids)
        for index, column in texts.items():
            column += _as_text(twin.columns[exact[index]])
    for block in blocks:
        found, columns = list(map(rows.get, identities(block))), dict(block.columns)
        for index, column in texts.items():
            own = _as_text(columns[index]) if None in found else [b""] * len(found)
            columns[index] = objects([o if r is None else column[r] for r, o in zip(found, own)])
        yield block._replace(columns=columns)


def _as_text(column: np.ndarray) -> list[bytes]:
    if column.dtype == object:
        return column.tolist()
    codes, names = factorize(column)
    return [names[code].encode() if code >= 0 else b"" for code in codes.tolist()]
