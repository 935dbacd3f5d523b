"""Wavelet smoothing (section 2.2), as one filter bank over all tracks at once.

The result is that of PyWavelets' `wavedec` and `waverec` in `antireflect` mode with the details set
to zero. That mode continues a straight line, so a track's ends are not pulled in.
"""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.errors import InputError, require
from ..base.ragged import offsets_at, offsets_of, ranges
from ..base.text import tr
from ..base.trajectories import Trajectories

DEFAULT_WAVELET = "sym4"
_SYM4 = (
    -0.07576571478927333,
    -0.02963552764599851,
    0.49761866763201545,
    0.8037387518059161,
    0.29785779560527736,
    -0.09921954357684722,
    -0.012603967262037833,
    0.0322231006040427,
)


class Filters(NamedTuple):
    """A wavelet's low-pass taps, of equal and even length."""

    analysis: np.ndarray
    synthesis: np.ndarray


def filters_of(wavelet: str) -> Filters:
    """Look up a wavelet by name. Only the default is known without PyWavelets."""
    if wavelet == DEFAULT_WAVELET:
        return Filters(np.array(_SYM4), np.array(_SYM4[::-1]))
    purpose = tr("A WAVELET other than {default}").format(default=DEFAULT_WAVELET)
    pywt = require("pywt", "PyWavelets", purpose)
    if wavelet not in pywt.wavelist(kind="discrete"):
        message = tr(
            "WAVELET {wavelet!r} is not a discrete wavelet: give one such as haar, db2, sym4, "
            "coif1 or bior2.2, or leave it out."
        )
        raise InputError(message.format(wavelet=wavelet))
    bank = pywt.Wavelet(wavelet)
    return Filters(np.array(bank.dec_lo), np.array(bank.rec_lo))


def smooth(tracks: Trajectories, filters: Filters, levels: int) -> Trajectories:
    """Return the tracks without their finest `levels` of detail.

    Each stretch between pauses is smoothed alone, by as many of the levels as its fixes allow.
    Longitudes and latitudes are smoothed as Earth-centred points, which have no seam.
    """
    starts = np.zeros(len(tracks.xy), dtype=bool) if tracks.jumps is None else tracks.jumps.copy()
    starts[tracks.offsets[:-1]] = True
    offsets = offsets_at(starts)
    counts = np.diff(offsets)
    rows = np.ascontiguousarray(tracks.points().T, dtype=float)
    # Published taps sum to √2 only roughly, which would move a track that is far from the origin.
    origins = np.repeat(rows[:, offsets[:-1]], counts, axis=1)
    points = (_approximate(rows - origins, counts, filters, levels) + origins).T
    xy = np.stack(ground.to_degrees(points), -1) if tracks.geographic else points.copy()
    return replace(tracks, xy=xy)


def _approximate(rows: np.ndarray, counts: np.ndarray, filters: Filters, levels: int) -> np.ndarray:
    """Smooth the runs of `counts` columns in (coordinates, fixes) `rows`."""
    # PyWavelets' `dwt_max_level`: any deeper, and the padding would reach every coefficient.
    depths = np.minimum(np.frexp(counts // (len(filters.analysis) - 1))[1] - 1, levels)
    for depth in range(1, depths.max() + 1):
        runs = depths == depth
        if runs.all():
            return _descend(rows, counts, filters, depth)
        if runs.any():
            columns = np.flatnonzero(np.repeat(runs, counts))
            rows[:, columns] = _descend(rows.take(columns, axis=1), counts[runs], filters, depth)
    return rows


def _descend(rows: np.ndarray, counts: np.ndarray, filters: Filters, depth: int) -> np.ndarray:
    """Halve each run `depth` times, and rebuild it with no details."""
    if depth == 0:
        return rows
    taps = len(filters.analysis)
    halves = (counts + taps - 1) // 2
    widths = 2 * halves + taps - 2  # even, so that every run is decimated in phase
    starts, padded_starts = offsets_of(counts)[:-1], offsets_of(widths)[:-1]

    padded = rows.take(ranges(starts - (taps - 2), widths), axis=1, mode="clip")
    for end, padded_end, outward in (
        (starts, padded_starts + taps - 2, -np.arange(1, taps - 1)),
        # A run of even length needs one value fewer, so its last is written twice.
        (
            starts + counts - 1,
            padded_starts + taps - 3 + counts,
            np.minimum(np.arange(1, taps), (2 * halves - counts)[:, None]),
        ),
    ):
        mirrored = 2 * rows[:, end, None] - rows[:, end[:, None] - outward]
        padded[:, padded_end[:, None] + outward] = mirrored

    kept = 2 * ranges(padded_starts // 2, halves)
    coarser = np.stack([np.convolve(row, filters.analysis, "valid").take(kept) for row in padded])
    spaced = np.zeros((len(rows), 2 * len(kept) + 1))
    spaced[:, 1::2] = _descend(coarser, halves, filters, depth - 1)
    kept = ranges(2 * offsets_of(halves)[:-1], counts)
    return np.stack([np.convolve(row, filters.synthesis, "valid").take(kept) for row in spaced])
