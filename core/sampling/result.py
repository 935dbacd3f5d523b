"""What a run of sampling returns."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from ..method import Settings
from .election import Election


@dataclass(frozen=True, eq=False)
class Segments:
    """The SyTra segments of all the tracks, by track and then along it.

    A track's segments tile its line. None spans a pause: one ends at the fix before it, and the
    next starts at the fix after.

    Attributes:
        track: the index of the track.
        number: from 1 within the track.
        start, end: fractional indices into `Trajectories.xy`; 12.25 is a quarter of the way along
            the ground from fix 12 to fix 13.
        votes: from the second vote.
    """

    track: np.ndarray
    number: np.ndarray
    start: np.ndarray
    end: np.ndarray
    votes: np.ndarray


@dataclass(frozen=True, eq=False)
class Sample:
    """A sample of k tracks out of n.

    Attributes:
        picks: (k,) track indices in rank order. Every prefix is a good sample of its size.
        gains: (k,) Eq. 8 for each pick, given those before it. It is negative once they give the
            pick more than one vote.
        weights: (k,) how many tracks each pick represents, itself included.
        votes: (n,) each track's votes (Eq. 1).
        representative: (n,) the index of each track's pick: the one with the least gap or, on the
            time of day and lifespan axes, the nearest in space and time.
        distance: (n,) the gap to it.
        segments: the SyTra segments.
        settings: the value of each setting.
        election: what `curves` needs to go on past the chosen size.
    """

    picks: np.ndarray
    gains: np.ndarray
    weights: np.ndarray
    votes: np.ndarray
    representative: np.ndarray
    distance: np.ndarray
    segments: Segments
    settings: Settings
    election: Election = field(repr=False)
