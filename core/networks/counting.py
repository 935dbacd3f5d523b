"""Reads the passages, counts and speeds off the tracks' paths."""

from __future__ import annotations

from typing import Callable, NamedTuple

import numpy as np

from ..base.drawing import value_at
from ..base.groups import medians
from ..base.method import Settings
from ..base.ragged import changes, distinct_pairs, offsets_at, owners, stable_order
from ..base.trajectories import Trajectories
from .junctions import Graph
from .links import Links
from .result import Network, Passages
from .routing import Paths
from .traffic import Traffic


class Draft(NamedTuple):
    """A network with the traffic matched onto it. `on_link` marks the stations that are on it."""

    graph: Graph
    paths: Paths
    links: Links
    on_link: np.ndarray


def count(
    tracks: Trajectories,
    objects: np.ndarray,
    traffic: Traffic,
    draft: Draft,
    draw: Callable[[Passages], Trajectories],
    settings: Settings,
) -> Network:
    """Return the finished network, with the links as `draw` makes them."""
    graph, _, links, on_link = draft
    passages, travelled = _passages(tracks, traffic, draft)
    speeds = np.full(len(passages), np.nan)
    if tracks.t is not None:
        taken = value_at(tracks.t, passages.end) - value_at(tracks.t, passages.start)
        np.divide(travelled, taken, out=speeds, where=taken > 0)
    objects = np.unique(objects, return_inverse=True)[1]
    from_node, to_node = np.unique(links.ends(graph), return_inverse=True)[1].reshape(2, -1)

    runs = offsets_at(traffic.first | changes(on_link))
    lengths, covered = np.add.reduceat(traffic.length, runs[:-1], dtype=float), on_link[runs[:-1]]
    stretches = traffic.position[np.column_stack([runs[:-1], runs[1:] - 1])]
    return Network(
        links=draw(passages),
        from_node=from_node,
        to_node=to_node,
        count=np.bincount(passages.link),
        objects=np.bincount(distinct_pairs(passages.link, objects[passages.track])[0]),
        speed=medians(speeds, passages.link),
        passages=passages,
        covered=float(lengths[covered].sum() / lengths.sum()),
        missed=stretches[~covered & (np.diff(runs) > 1)],
        width=traffic.width(),
        settings=settings,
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
    paths, links = draft.paths, draft.links
    link, rank = links.link[paths.edge], np.zeros_like(links.link)
    rank[links.edges] = np.arange(len(links.edges))
    out_of_turn = np.diff(rank[paths.edge], prepend=0) != 1
    runs = offsets_at(changes(link) | ~paths.linked | out_of_turn)  # of rows, along one link
    rows = np.flatnonzero(paths.counted & (link >= 0) & (links.middle[link] == paths.edge))
    position = traffic.position[paths.start[rows].astype(np.int64)]
    track = np.searchsorted(tracks.offsets, position, "right") - 1
    order = stable_order(track)
    track, rows = track[order], rows[order]
    run = owners(runs)[rows]
    passages = Passages(
        track=track,
        link=link[rows],
        sequence=np.arange(len(track)) - np.searchsorted(track, track) + 1,
        start=value_at(traffic.position, paths.start[runs[run]]),
        end=value_at(traffic.position, paths.end[runs[run + 1] - 1]),
    )
    lanes = draft.graph.lanes
    widths = lanes.vertices.widths[lanes.vertex_at(draft.graph.chainage)][paths.edge]
    return passages, np.add.reduceat(paths.length * widths, runs[:-1])[run]
