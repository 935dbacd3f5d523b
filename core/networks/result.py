"""What `network` returns."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..base.method import Settings
from ..base.tables import Table, text_column, time_columns, times_at
from ..base.text import tr
from ..base.trajectories import Trajectories
from ..flows.profiles import Profiles
from ..flows.usage import usage_of
from ..ingest.results import Outputs, Result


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
class Network(Result):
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
        width: how far from a link a track may be; the median, if that differs from place to place.
        road, backward: (links,) with `roads`, which one each is, and whether it runs against it.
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
    road: np.ndarray | None = None
    backward: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.count)

    def summary(self) -> str:
        message = tr("Links: {count:,}, which carry {share:.1%} of all track length.")
        return message.format(count=len(self), share=self.covered)

    def outputs(self) -> Outputs:
        return {
            "OUTPUT": self._link_table,
            "PASSAGES": self._passage_table,
            "PROFILES": lambda: self.usage.table("link_id", np.arange(1, len(self) + 1)),
        }

    @cached_property
    def usage(self) -> Profiles:
        """Who uses each link, and when."""
        passages, tracks = self.passages, self.built.tracks
        start, end = times_at(tracks, passages.start), times_at(tracks, passages.end)
        return usage_of(self.built, passages.link, len(self), (passages.track, start, end))

    def _link_table(self) -> Table:
        columns: dict[str, Any] = {
            "link_id": np.arange(1, len(self) + 1),
            "from_node": self.from_node + 1,
            "to_node": self.to_node + 1,
            "count": self.count,
            "objects": self.objects,
            "speed": self.speed,
            "length": self.links.lengths,
        }
        if self.backward is not None:
            columns["direction"] = text_column(["forward", "backward"], self.backward.astype(int))
        return Table(columns, lines=self.links, features=self.road)

    def _passage_table(self) -> Table:
        passages = self.passages
        columns = {
            "traj_id": text_column(self.built.ids, passages.track),
            "link_id": passages.link + 1,
            "sequence": passages.sequence,
            **time_columns(self.built.tracks, passages.start, passages.end),
        }
        return Table(columns)
