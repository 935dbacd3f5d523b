"""What `network` returns."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.method import Settings
from ..base.trajectories import Trajectories


@dataclass(frozen=True, eq=False)
class Passages:
    """A row for each time that a track passes the middle of a link, by track and in order.

    Attributes:
        track, link: indices.
        sequence: counts a track's passages from 1.
        start, end: where it joins and leaves the link, as fractional indices into the fixes.
    """

    track: np.ndarray
    link: np.ndarray
    sequence: np.ndarray
    start: np.ndarray
    end: np.ndarray

    def __len__(self) -> int:
        return len(self.track)


@dataclass(frozen=True, eq=False)
class Network:
    """A directed graph, with its links in falling order of `count`.

    Attributes:
        links: each link as a line in its direction of travel, in the coordinates of the tracks.
        from_node, to_node: (links,) numbers from 0. Links that share one meet exactly there.
        count: (links,) passages.
        objects: (links,) the different objects that made them.
        speed: (links,) their median, in distance for each unit of time; NaN without times.
        passages: the matching of tracks to links.
        covered: the share of all track length that is on a link.
        missed: (stretches, 2) where tracks leave the network and rejoin it, as fractional
            indices into the fixes.
        width: how far from a link a track may be.
    """

    links: Trajectories
    from_node: np.ndarray
    to_node: np.ndarray
    count: np.ndarray
    objects: np.ndarray
    speed: np.ndarray
    passages: Passages
    covered: float
    missed: np.ndarray
    width: float
    settings: Settings

    def __len__(self) -> int:
        return len(self.count)
