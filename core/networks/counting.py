"""Reads the passages, counts and speeds off the tracks' paths."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.drawing import value_at
from ..base.groups import medians
from ..base.method import Settings
from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, owners, stable_order
from ..base.trajectories import Trajectories
from ..voting.index import distinct_pairs
from .junctions import Graph
from .links import Links
from .outlines import outline
from .result import Network, Passages
from .routing import Paths
from .shaping import Lanes
from .traffic import Traffic


class Draft(NamedTuple):
    """A network with the traffic matched onto it. `on_link` marks the stations that are on it."""

    lanes: Lanes
    graph: Graph
    paths: Paths
    links: Links
    on_link: np.ndarray


def count(
    tracks: Trajectories,
    objects: np.ndarray,
    traffic: Traffic,
    draft: Draft,
    settings: Settings,
    progress: Progress,
) -> Network:
    """Return the finished network."""
    lanes, graph, _, links, on_link = draft
    passages, travelled = _passages(tracks, traffic, draft)
    progress(0.4)
    speeds = np.full(len(passages), np.nan)
    if tracks.t is not None:
        taken = value_at(tracks.t, passages.end) - value_at(tracks.t, passages.start)
        np.divide(travelled, taken, out=speeds, where=taken > 0)
    speed = medians(speeds, passages.link, len(links))
    progress(0.7)
    points, offsets = outline(
        links, graph, lanes, draft.paths.counts(len(graph.tail)), traffic.width
    )
    xy = np.column_stack(ground.to_degrees(points)) if tracks.geographic else points
    first, last = links.edges[links.offsets[:-1]], links.edges[links.offsets[1:] - 1]
    ends = np.concatenate([graph.tail[first], graph.head[last]])
    from_node, to_node = np.unique(ends, return_inverse=True)[1].reshape(2, -1)

    runs = offsets_at(traffic.first | changes(on_link))
    lengths = np.add.reduceat(traffic.length, runs[:-1], dtype=float)
    stretches = traffic.position[np.column_stack([runs[:-1], runs[1:] - 1])]
    off = ~on_link[runs[:-1]]
    return Network(
        Trajectories(xy, offsets, geographic=tracks.geographic),
        from_node,
        to_node,
        np.bincount(passages.link),
        np.bincount(distinct_pairs(passages.link, objects[passages.track])[0]),
        speed,
        passages,
        float(lengths[~off].sum() / lengths.sum()),
        stretches[off & (np.diff(runs) > 1)],
        traffic.width,
        settings,
    )


def nothing(tracks: Trajectories, width: float, settings: Settings) -> Network:
    """Return the network of tracks that share no lane."""
    whole, real = np.empty(0, dtype=np.int64), np.empty(0)
    links = Trajectories(np.empty((0, 2)), np.zeros(1, np.int64), geographic=tracks.geographic)
    missed = np.column_stack([tracks.offsets[:-1], tracks.offsets[1:] - 1]).astype(float)
    passages = Passages(whole, whole, whole, real, real)
    return Network(links, whole, whole, whole, whole, real, passages, 0.0, missed, width, settings)


def _passages(tracks: Trajectories, traffic: Traffic, draft: Draft) -> tuple[Passages, np.ndarray]:
    """Return the passages, and how much of its link each travels."""
    paths, links, edges = draft.paths, draft.links, len(draft.graph.tail)
    link, rank = links.of_edges(edges)[paths.edge], np.zeros(edges, dtype=np.int64)
    rank[links.edges] = np.arange(len(links.edges))
    runs = offsets_at(changes(link) | ~paths.linked | (np.diff(rank[paths.edge], prepend=0) != 1))
    gates = np.flatnonzero(paths.counted & (link >= 0) & (links.gate[link] == paths.edge))
    station = paths.start[gates].astype(np.int64)
    track = np.searchsorted(tracks.offsets, traffic.position[station], "right") - 1
    order = stable_order(track)
    track, run = track[order], owners(runs)[gates[order]]
    passages = Passages(
        track,
        link[gates[order]],
        np.arange(len(track)) - np.searchsorted(track, track) + 1,
        value_at(traffic.position, paths.start[runs[run]]),
        value_at(traffic.position, paths.end[runs[run + 1] - 1]),
    )
    return passages, np.add.reduceat(paths.length, runs[:-1])[run]
