"""Draws the links, and reads the passages, counts and speeds off the tracks' paths."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base import ground
from ..base.drawing import value_at
from ..base.groups import medians
from ..base.method import Settings
from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, offsets_of, owners, ranges, stable_order
from ..base.trajectories import Trajectories
from ..voting.index import distinct_pairs
from .junctions import Graph
from .links import Links
from .result import Network, Passages
from .routing import Paths
from .traffic import Traffic

_CLEARANCE = 0.15  # between a node and the next vertex of a link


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
    settings: Settings,
    progress: Progress,
) -> Network:
    """Return the finished network, in the units of the tracks."""
    (graph, _, links, on_link), width = draft, float(settings.used["WIDTH"])
    passages, travelled = _passages(tracks, traffic, draft)
    progress(0.4)
    speeds = np.full(len(passages), np.nan)
    if tracks.t is not None:
        taken = value_at(tracks.t, passages.end) - value_at(tracks.t, passages.start)
        np.divide(travelled * width, taken, out=speeds, where=taken > 0)
    objects = np.unique(objects, return_inverse=True)[1]
    progress(0.7)
    points, offsets = _draw(graph, links)
    xy = np.column_stack(ground.to_degrees(points)) if tracks.geographic else points * width
    first, last = links.edges[links.offsets[:-1]], links.edges[links.offsets[1:] - 1]
    nodes = np.unique(np.append(graph.tail[first], graph.head[last]), return_inverse=True)[1]

    runs = offsets_at(traffic.first | changes(on_link))
    lengths, covered = np.add.reduceat(traffic.length, runs[:-1], dtype=float), on_link[runs[:-1]]
    stretches = traffic.position[np.column_stack([runs[:-1], runs[1:] - 1])]
    return Network(
        links=Trajectories(xy, offsets, geographic=tracks.geographic),
        from_node=nodes[: len(first)],
        to_node=nodes[len(first) :],
        count=np.bincount(passages.link),
        objects=np.bincount(distinct_pairs(passages.link, objects[passages.track])[0]),
        speed=medians(speeds, passages.link),
        passages=passages,
        covered=float(lengths[covered].sum() / lengths.sum()),
        missed=stretches[~covered & (np.diff(runs) > 1)],
        width=width,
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
    return passages, np.add.reduceat(paths.length, runs[:-1])[run]


def _draw(graph: Graph, links: Links) -> tuple[np.ndarray, np.ndarray]:
    """Return the points of the links, and their offsets. A link ends exactly at its nodes."""
    edges, lanes = links.edges, graph.lanes
    leads = changes(owners(links.offsets))
    enters = leads | (edges != np.roll(edges, 1) + 1)  # else the lane just runs on
    leaves = np.roll(enters, -1)
    low = np.searchsorted(lanes.chainage, graph.chainage[edges] + enters * _CLEARANCE)
    high = np.searchsorted(lanes.chainage, graph.chainage[edges + 1] - leaves * _CLEARANCE)
    # Each edge brings up to three runs of points: its tail, its lane's vertices, and its head.
    starts = np.column_stack([graph.tail[edges], len(graph.points) + low, graph.head[edges]])
    sizes = np.column_stack([leads, np.maximum(high - low, 0), leaves])
    points = np.concatenate([graph.points, lanes.points])[ranges(starts.ravel(), sizes.ravel())]
    return points, offsets_of(sizes.sum(axis=1))[links.offsets]
