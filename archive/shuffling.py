"""Brings each object's rows together.

Dask's shuffle sorts every row three times, which takes as long as to build trips from them. So it
is given *parcels*: one row for all that goes from one partition to another, in Arrow's own form.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from ..core.base.ragged import offsets_of
from ..core.ingest.ids import identify
from .workers import package


def hashes_of(names: list[str]) -> np.ndarray:
    """Return a number for each id that is as good as random, and the same on every machine."""
    return package("pandas").util.hash_array(np.array(names, dtype=object), categorize=False)


def shuffled(frame: Any, ids: list[str], count: int) -> Any:
    """Return a Dask frame's rows in `count` partitions, which keep their order within each."""
    parcels = frame.map_partitions(_packed, ids, count, meta=_packed(frame._meta, ids, count))
    delivered = parcels.set_index("target", divisions=[*range(count), count - 1])
    return delivered.map_partitions(_unpacked, frame._meta, meta=frame._meta, clear_divisions=True)


def _packed(rows: Any, ids: list[str], count: int, partition_info: Any = None) -> Any:
    pandas = package("pandas")
    codes, names = identify([rows[name] for name in ids])
    small = np.min_scalar_type(count)  # which is several times as quick to sort
    target = np.append(hashes_of(names) % np.uint64(count), 0).astype(small)[codes]
    table = package("dask.dataframe.dispatch").to_pyarrow_table_dispatch(rows, preserve_index=False)
    table = table.take(np.argsort(target, kind="stable"))
    sizes = np.bincount(target)
    targets, offsets = np.flatnonzero(sizes), offsets_of(sizes)
    contents = _streams([table.slice(offsets[each], sizes[each]) for each in targets])
    source = np.full(len(targets), partition_info["number"] if partition_info else 0)
    column = pandas.arrays.ArrowExtensionArray(contents)
    return pandas.DataFrame({"target": targets, "source": source, "contents": column})


def _streams(tables: list[Any]) -> Any:
    """Return an Arrow array that has the bytes of each table, which Dask will copy many times."""
    arrow = package("pyarrow")
    options = arrow.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
    sink, ends = arrow.BufferOutputStream(), [0]
    for table in tables:
        with arrow.ipc.new_stream(sink, table.schema, options=options) as writer:
            writer.write_table(table)
        ends.append(sink.tell())
    buffers = [None, arrow.py_buffer(np.array(ends, dtype=np.int64)), sink.getvalue()]
    return arrow.Array.from_buffers(arrow.large_binary(), len(tables), buffers)


def _unpacked(parcels: Any, meta: Any) -> Any:
    if not len(parcels):
        return meta
    arrow = package("pyarrow")
    contents, order = arrow.array(parcels["contents"]), np.argsort(parcels["source"].to_numpy())
    tables = [arrow.ipc.open_stream(contents[i].as_buffer()).read_all() for i in order.tolist()]
    table = arrow.concat_tables(tables, promote_options="permissive")
    return package("dask.dataframe.dispatch").from_pyarrow_table_dispatch(meta, table)
