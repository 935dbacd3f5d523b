"""What building decides from the whole input, decided once so that every partition agrees.

That is how times are read, whether stamps in 1970 are placeholders, whether longitudes run from 0
to 360, and how trips are numbered. All else hangs on one object's own fixes.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ..core.base.errors import InputError
from ..core.base.text import tr
from ..core.base.time_zones import DAY
from ..core.ingest import Built
from ..core.ingest.columns import ACCURACY_WORDS, HEIGHT_WORDS, floats, named
from ..core.ingest.ids import identify, stems, trajectory_ids
from ..core.ingest.movebank import flag_fields, marked_rows
from ..core.ingest.sources import Source, listed
from ..core.ingest.time_text import Form, Stamps
from ..core.ingest.times import placeholders
from .shuffling import hashes_of, shuffled
from .workers import package, run

_SAMPLE = 20_000  # rows, from all over the archive, that stand for it
_PARTITION = 1_000_000  # fixes, on average, after a shuffle


class Archive:
    """A Dask frame of fixes that has been surveyed."""

    def __init__(self, frame: Any, source: Source, all_columns: bool = False) -> None:
        dask = package("dask")
        if not hasattr(frame, "map_partitions"):
            raise InputError(tr("Give a Dask frame, such as dask.dataframe.read_parquet(folder)."))
        if not all(map(listed, (source.x, source.y, source.ids, source.times))):
            raise InputError(tr("An archive needs x, y, ids and times, as the names of columns."))
        self.ids = listed(source.ids)
        frame = frame.reset_index() if frame.index.name not in (None, *frame.columns) else frame
        needed = _needed(frame, source)
        self.frame = frame if all_columns else frame[needed]

        most = int(np.clip(20 * _SAMPLE // frame.npartitions, 100, _SAMPLE))
        look = partial(_look, source=source, most=most)
        looks = [dask.delayed(run)(rows, look) for rows in self.frame.to_delayed()]
        sizes = self.frame.groupby(self.ids, observed=True).size(split_out=1)
        looks, (sizes,) = dask.compute(looks, sizes.to_delayed())
        self._lengths, objects, samples, extremes = zip(*looks)
        self._apart = sum(objects) == len(sizes)  # no object is in two partitions
        codes, self._names = identify([sizes.index.get_level_values(name) for name in self.ids])
        self._sizes = np.bincount(codes[codes >= 0], sizes[codes >= 0], len(self._names))
        share = _SAMPLE / max(sum(self._lengths), 1)
        shares = [_spread(rows, share * length) for rows, length in zip(samples, self._lengths)]
        self.survey = Survey(source, _joined([*shares, *extremes]), self._names)

    def by_object(self) -> Any:
        """Return the frame with each object whole in one partition, of a size that fits."""
        if self._apart and max(self._lengths) <= 1.5 * _PARTITION:
            return self.frame
        count = max(1 + sum(self._lengths) // _PARTITION, min(self.frame.npartitions, 8))
        return shuffled(self.frame, self.ids, count)

    def sample(self, fixes: int) -> Built:
        """Build objects that are as good as random, until they have this many fixes."""
        order = np.argsort(hashes_of(self._names), kind="stable")
        count = 1 + np.searchsorted(np.cumsum(self._sizes[order]), fixes)
        chosen = frozenset(self._names[code] for code in order[:count].tolist())
        rows = self.frame.map_partitions(_of_objects, self.ids, chosen, meta=self.frame._meta)
        return self.survey.build(rows.compute())


class Survey:
    """The decisions, taken from `rows` that stand for the archive and from all its ids."""

    def __init__(self, source: Source, rows: Any, names: list[str]) -> None:
        self.source, self.rows, self._stems = source, rows, stems(names)
        source.build(rows)  # for the errors that one run would raise
        self._stamps = stamps = _stamps_of(source, rows)
        if stamps.form == Form.TIME_OF_DAY:
            raise InputError(tr("The times have no date: name the column that has it as dates."))
        self._unset = placeholders(Stamps(np.append(stamps.t, 0), stamps.form))[-1]
        self._wraps = source.projection(rows).in_degrees
        self._wraps = self._wraps and source.geometry(rows)[0].wrap_longitudes()

    def build(self, rows: Any) -> Built:
        """Build some whole objects as one run would."""
        geometry, stamps = self.source.geometry(rows)[0], self._read_times(rows)
        if self._wraps:
            x = geometry.xy[:, 0]
            x[(x > 180) & (x <= 360)] -= 360
        built = self.source.of_points(rows, geometry, stamps, self._unset & (abs(stamps.t) < DAY))
        return replace(built, ids=trajectory_ids(built.source_ids, self._stems))

    def _read_times(self, rows: Any) -> Stamps:
        """Read them beside the sample's. Where they would outvote it, read fewer at a time."""
        names = listed(self.source.times) + listed(self.source.dates)
        if len(names) == 1 and rows[names[0]].dtype.kind == "M":
            return _stamps_of(self.source, rows)
        known, rows = self._stamps, rows[names]
        with suppress(*[InputError] * (len(rows) > 1)):
            t, form, local = _stamps_of(self.source, _joined([self.rows[names], rows]))
            own = slice(len(known.t), None)
            agree = form == known.form and np.array_equal(t[: own.start], known.t, equal_nan=True)
            if agree or len(rows) <= 1:
                return Stamps(t[own], known.form, np.broadcast_to(local, t.shape)[own])
        middle = len(rows) // 2
        one, other = self._read_times(rows.iloc[:middle]), self._read_times(rows.iloc[middle:])
        return Stamps(np.append(one.t, other.t), known.form, np.append(one.local, other.local))


def _needed(frame: Any, source: Source) -> list[str]:
    """Return the columns that building reads, so that no other is loaded or shuffled."""
    names = list(frame.columns)
    columns = [source.x, source.y, source.ids, source.times, source.dates, source.z]
    columns += [source.accuracy, source.trip, source.group, source.keep]
    needed = [name for given in columns for name in listed(given)]
    for name in needed:
        source.column(frame._meta, name)
    hidden = dict.fromkeys(flag_fields(names), [False])  # noqa: RUF024 (only read)
    if "visible" in map(str.lower, names) and marked_rows(names, hidden, [], None) is None:
        raise InputError(tr("The column 'visible' may mark outliers: filter on it, and drop it."))
    needed += named(names, f"{ACCURACY_WORDS}|{HEIGHT_WORDS}")
    return names if hidden else [name for name in names if name in needed]


def _look(rows: Any, source: Source, most: int) -> tuple[int, int, Any, Any]:
    """Return a partition's size, its number of objects, a sample, and the rows that can veto.

    Those are the one that is farthest west, and the one that is nearest to 1970 but not on its
    first day.
    """
    keys = [floats(rows[source.x])]
    with suppress(InputError):  # a partition alone may not show how its times are written
        t = np.abs(_stamps_of(source, rows).t)
        keys.append(np.where(t < DAY, np.nan, t))
    extremes = [np.nanargmin(key) for key in keys if not np.isnan(key).all()]
    objects = rows.groupby(listed(source.ids), observed=True).ngroups
    return len(rows), objects, _spread(rows, most), rows.iloc[extremes]


def _spread(rows: Any, count: float) -> Any:
    """Return this many rows, or all, evenly spaced."""
    count = min(int(np.ceil(count)), len(rows))
    return rows.iloc[np.linspace(0, len(rows) - 1, count).astype(np.int64)]


def _stamps_of(source: Source, rows: Any) -> Stamps:
    return source.stamps(rows)  # type: ignore[return-value]  # an archive has times


def _of_objects(rows: Any, ids: list[str], chosen: frozenset[str]) -> Any:
    codes, names = identify([rows[name] for name in ids])
    return rows[np.array([*(name in chosen for name in names), False])[codes]]


def _joined(frames: list[Any]) -> Any:
    return package("pandas").concat(frames, ignore_index=True)
