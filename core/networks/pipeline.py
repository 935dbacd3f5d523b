"""The steps of Traffic Network, in order."""

from __future__ import annotations

import numpy as np

from ..base.errors import InputError, check_range
from ..base.method import Settings
from ..base.progress import Callback, Progress
from ..base.text import tr
from ..base.trajectories import Trajectories
from .counting import Draft, count, nothing
from .junctions import join
from .lanes import find_lanes
from .links import link_up
from .matching import match
from .result import Network
from .routing import route
from .shaping import Lanes
from .traffic import Traffic, survey
from .width import choose_width

MOST_WIDTHS = 50_000_000
"""All the tracks together may be this many widths long."""

_UNEXPLAINED = 0.002  # the share of doubtful steps, off the network, that calls for a second draft


def network(
    tracks: Trajectories,
    *,
    width: float | None = None,
    min_count: int = 3,
    objects: np.ndarray | None = None,
    progress: Callback | None = None,
) -> Network:
    """Find the lanes that tracks share, as a directed graph with a count on each link.

    This is the voting and selection of Pelekis et al., Unsupervised Trajectory Sampling, applied
    to stretches rather than whole tracks. The cost is linear in the fixes and in the tracks'
    length in widths; all geometry is done on cells, which are bounded by the ground covered.

    Args:
        tracks: in a plane or on the Earth.
        width: how far a track may be from a link and still count on it. None or 0: from the data.
        min_count: the fewest passages that make a link.
        objects: the object that made each track, as a number from 0. By default, each has its own.
        progress: gets the fraction done, and returns True to cancel.

    >>> fork = [[(0, 0), (500, 0), (900, 400)]] * 5 + [[(0, 0), (500, 0), (900, -400)]] * 3
    >>> result = network(Trajectories.from_lines(fork), width=20)
    >>> result.count.tolist(), result.passages.link[:2].tolist()
    ([8, 5, 3], [0, 1])
    """
    check_range("WIDTH", width, 0)
    check_range("MIN_COUNT", min_count, 1)
    measuring, sizing, surveying, selecting, drafting, adding, redrafting, counting = Progress(
        progress
    ).split(1, 1, 10, 4, 6, 1, 2, 1)
    length = float(tracks.measure(measuring).sum())
    if not length:
        raise InputError(tr("No track moves, so there is no traffic to count."))
    order = _shuffled(tracks)
    width = width or max(choose_width(tracks, order, sizing), length / MOST_WIDTHS)
    if width < length / MOST_WIDTHS:
        message = tr(
            "WIDTH is too small for this much track: give at least {least:.2g}, or leave it out."
        )
        raise InputError(message.format(least=1.1 * length / MOST_WIDTHS))
    settings = Settings({"WIDTH": width, "MIN_COUNT": min_count})

    traffic = survey(tracks, order, width, surveying)
    lanes = find_lanes(traffic, traffic.trusted, None, min_count, selecting)
    draft = _draft(traffic, traffic.seen, lanes, min_count, drafting) if lanes else None

    # Steps that seem to cut corners get a vote only where nothing better explains them.
    lost = ~traffic.trusted & ~draft.on_link if draft else ~traffic.trusted
    if lost.mean() > _UNEXPLAINED:
        more = find_lanes(traffic, lost, lanes, min_count, adding)
        if more:
            lanes, draft = lanes.followed_by(more) if lanes else more, None
            draft = _draft(traffic, traffic.seen | lost, lanes, min_count, redrafting)
    if draft is None:
        return nothing(tracks, width, settings)
    objects = np.arange(len(tracks)) if objects is None else objects
    return count(tracks, objects, traffic, draft, settings, counting)


def _shuffled(tracks: Trajectories) -> np.ndarray:
    """Return an order of the tracks that is as good as random, and ignores that of the input."""
    order = np.lexsort((*tracks.xy[tracks.offsets[:-1]].T, tracks.lengths))
    return order[np.argsort(np.arange(len(order)) * 0.6180339887498949 % 1, kind="stable")]


def _draft(
    traffic: Traffic, seen: np.ndarray, lanes: Lanes, min_count: int, progress: Progress
) -> Draft | None:
    """Join the lanes into a network, and match the stations marked as `seen` onto it."""
    matching, joining, routing = progress.split(3, 1, 2)
    visits = match(traffic, seen, lanes, matching)
    if not len(visits.lane):
        return None
    lanes, graph = join(lanes, visits, traffic.width, min_count, joining)
    paths = route(visits, graph, lanes, traffic.width, routing)
    links = link_up(graph, lanes, paths, traffic.width, min_count)
    if not len(links):
        return None
    on_link = paths.stations_on(links.of_edges(len(graph.tail)) >= 0, len(seen))
    return Draft(lanes, graph, paths, links, on_link)
