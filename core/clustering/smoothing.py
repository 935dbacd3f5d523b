"""Wavelet smoothing (section 2.2), of all tracks that have equally many fixes at once.

The result is that of PyWavelets' `wavedec` and `waverec` in `antireflect` mode with the details set
to zero. That mode continues a straight line, so a track's ends are not pulled in.
"""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..base import ground, groups
from ..base.errors import InputError, require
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
    offsets, _ = tracks.runs()
    counts, points = np.diff(offsets), tracks.points().astype(float)
    for alike in groups.members(groups.dense(counts)):
        fixes = offsets[alike, None] + np.arange(counts[alike[0]])
        # Published taps sum to √2 only roughly, which would move a track far from the origin.
        origins = points[fixes[:, :1]]
        points[fixes] = origins + _approximate(points[fixes] - origins, filters, levels)
    xy = np.stack(ground.to_degrees(points), -1) if tracks.geographic else points
    return replace(tracks, xy=xy)


def _approximate(paths: np.ndarray, filters: Filters, levels: int) -> np.ndarray:
    """Halve (n, fixes, d) paths up to `levels` times, and rebuild them with no details."""
    taps, count = len(filters.analysis), paths.shape[1]
    # PyWavelets' `dwt_max_level`: any deeper, and the padding would reach every coefficient.
    levels = min(levels, (count // (taps - 1)).bit_length() - 1)
    if levels <= 0:
        return paths
    upfirdn = require("scipy.signal", "scipy", "TrajSift").upfirdn
    coarser = upfirdn(filters.analysis, paths, axis=1, mode="antireflect")[:, 1::2]
    rebuilt = upfirdn(filters.synthesis, _approximate(coarser, filters, levels - 1), up=2, axis=1)
    return rebuilt[:, taps - 2 : taps - 2 + count]
