"""Regular traffic as text: a sample of ordinary tracks, thinned, that templates can carry.

The text is `tracks:` and then a JSON object, which some drivers would otherwise parse themselves.
`counts` has each track's number of fixes, and `jumps` the fixes that follow a pause. `x`, `y` and
`t` are whole multiples of their `units`, each as the difference from the fix before. Every track's
time runs from 0, and stays there if it has none; `clock` says that it is in seconds. `line` is the
length of the template that the tracks stand in for, or else 0.
"""

from __future__ import annotations

import json
from dataclasses import replace

import numpy as np

from ..base import distances
from ..base.neighbours import Index
from ..base.ragged import Ruler, changes, offsets_of, owners
from ..base.trajectories import Trajectories
from .legs import across, durations_of

_PREFIX = "tracks:"
_POOL, _TRACKS, _FIXES = 20_000, 5000, 150_000  # the most that are weighed, and that are kept
_CROWD = 6  # the distance to the nearest so many says how rare a track's way is
_BY_LENGTH, _BY_TIME = 24, 12  # fixes for each extent of a track's length, and for its duration
_LONGEST = 40  # extents: a longer track gets no more fixes


def regular_sample(
    tracks: Trajectories, shapes: np.ndarray, regular: np.ndarray
) -> tuple[np.ndarray, Trajectories]:
    """Return a bounded sample of the `regular` rows, and those tracks with fewer fixes.

    Rare ways come first, so that a busy route does not crowd out its own variants.
    """
    rows = tracks.shuffled(regular)[:_POOL]
    sketches, extents = distances.sketches(shapes[rows]), np.maximum(across(shapes[rows]), 1e-9)
    rarity = Index(sketches).nearest(sketches, _CROWD, rough=1).apart[:, -1] / extents
    order = np.argsort(np.arange(1, len(rows) + 1) / (rarity + 0.01) ** 2, kind="stable")
    rows, extents = rows[order[:_TRACKS]], extents[order[:_TRACKS]]

    sample = tracks.take(rows)
    track, pieces = owners(sample.offsets), np.minimum(sample.lengths / extents, _LONGEST)
    along = Ruler(sample.steps, sample.offsets).fractions()
    elapsed = Ruler(np.nan_to_num(sample.intervals()), sample.offsets).fractions()
    keep = changes(np.floor(along * np.ceil(_BY_LENGTH * pieces)[track]))
    keep |= changes(np.floor(elapsed * _BY_TIME))
    breaks = changes(track) if sample.jumps is None else changes(track) | sample.jumps
    keep |= breaks | np.roll(breaks, -1)
    timed = np.isfinite(durations_of(sample))[track]
    times = np.zeros(len(track)) if sample.t is None else sample.t
    sample = replace(sample, t=np.where(timed, times - times[sample.offsets[track]], 0))
    sample = sample.edited(keep, np.empty(0))
    fitting = np.flatnonzero(sample.offsets[1:] <= _FIXES)
    return rows[fitting], sample.take(fitting)


def encode(tracks: Trajectories, line: float) -> str:
    """Write tracks from `regular_sample` as text."""
    times = np.asarray(tracks.t)
    place = 1e-6 if tracks.geographic else 1e-4 * tracks.lengths.min()
    units = [place, place, 1e-6 * times.max() or 1]
    multiples = np.rint(np.column_stack([tracks.xy, times]) / units)
    x, y, t = np.diff(multiples, axis=0, prepend=0).astype(np.int64).T.tolist()
    jumps = [] if tracks.jumps is None else np.flatnonzero(tracks.jumps).tolist()
    about = {"line": line, "clock": tracks.clock, "units": units, "counts": tracks.counts.tolist()}
    fixes = {"jumps": jumps, "x": x, "y": y, "t": t}
    return _PREFIX + json.dumps(about | fixes, separators=(",", ":"))


def is_cut_short(text: str) -> bool:
    """Tell whether a text is only the start of what `encode` wrote."""
    return text.startswith(_PREFIX) and not text.endswith("}")


def decode(text: str, geographic: bool) -> tuple[Trajectories, float] | None:
    """Read what `encode` wrote; None for anything else, such as a text that was cut short."""
    try:
        stored = json.loads(str(text).removeprefix(_PREFIX))
        counts = np.array(stored["counts"], dtype=np.int64)
        table = np.cumsum(np.array([stored[name] for name in "xyt"], dtype=float).T, axis=0)
        table *= np.array(stored["units"], dtype=float)
        jumps = np.zeros(len(table), dtype=bool)
        jumps[stored["jumps"]] = True
        if counts.min() < 2 or counts.sum() != len(table) or not np.isfinite(table).all():
            return None
        xy, offsets, clock = table[:, :2], offsets_of(counts), bool(stored["clock"])
        line = float(stored["line"])
    except (ValueError, TypeError, LookupError):
        return None
    return Trajectories(xy, offsets, table[:, 2], geographic, clock, jumps), line
