"""The steps of Traffic Network, in order. From `survey` to `count`, distances are in widths."""

from __future__ import annotations

import numpy as np

from ..base.errors import InputError, check_range
from ..base.method import Settings
from ..base.progress import Callback, Progress
from ..base.text import tr
from ..base.trajectories import Trajectories
from .counting import Draft, count, nothing
from .junctions import join
from .lanes import NO_LANES, Lanes
from .limits import widened
from .links import link_up
from .matching import match
from .result import Network
from .routing import route
from .selection import find_lanes
from .traffic import Traffic, survey
from .width import choose_width

_UNEXPLAINED = 0.002  # the share of doubtful stations off the network that calls for a second draft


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
        objects: the object that made each track, as any number. By default, each has its own.
        progress: gets the fraction done, and returns True to cancel.

    >>> fork = [[(0, 0), (500, 0), (900, 400)]] * 5 + [[(0, 0), (500, 0), (900, -400)]] * 3
    >>> result = network(Trajectories.from_lines(fork), width=20)
    >>> result.count.tolist(), result.passages.link[:2].tolist()
    ([8, 5, 3], [0, 1])
    """
    check_range("WIDTH", width, 0)
    check_range("MIN_COUNT", min_count, 1)
    measuring, sizing, limiting, surveying, drafting, counting = Progress(progress).split(
        1, 1, 1, 10, 13, 1
    )
    if not tracks.measure(measuring).any():
        raise InputError(tr("No track moves, so there is no traffic to count."))
    least = widened(tracks, width or choose_width(tracks, sizing), limiting)
    if width and width < least:
        message = tr("WIDTH is too small for this much track: give {least:g}, or leave it out.")
        raise InputError(message.format(least=least))
    width = least
    settings = Settings({"WIDTH": width, "MIN_COUNT": min_count})
    traffic = survey(tracks, width, surveying)
    draft = _infer(traffic, min_count, drafting)
    if draft is None:
        return nothing(tracks, width, settings)
    objects = np.arange(len(tracks)) if objects is None else objects
    return count(tracks, objects, traffic, draft, settings, counting)


def _infer(traffic: Traffic, min_count: int, progress: Progress) -> Draft | None:
    """Draft a network from the trusted stations, and again if it leaves the others unexplained."""
    selecting, drafting, adding, redrafting = progress.split(4, 6, 1, 2)
    lanes = find_lanes(traffic, traffic.trusted, NO_LANES, min_count, selecting)
    placed = traffic.trusted | traffic.lone
    draft = _draft(traffic, placed, lanes, min_count, drafting)
    unexplained = ~(traffic.trusted | draft.on_link) if draft else ~traffic.trusted
    if unexplained.mean() <= _UNEXPLAINED:
        return draft
    more = find_lanes(traffic, unexplained, lanes, min_count, adding)
    if not len(more):
        return draft
    del draft  # to free its memory
    return _draft(traffic, placed | unexplained, lanes + more, min_count, redrafting)


def _draft(
    traffic: Traffic, placed: np.ndarray, lanes: Lanes, min_count: int, progress: Progress
) -> Draft | None:
    """Match the stations marked as `placed` onto the lanes, and join those into a network."""
    matching, joining, routing = progress.split(3, 1, 2)
    visits = match(traffic, placed, lanes, matching) if len(lanes) else None
    if not visits or not len(visits.start):
        return None
    graph, terminal = join(lanes, visits, min_count, joining)
    paths = route(visits, graph, routing)
    links = link_up(graph, terminal, paths, min_count)
    on_link = paths.stations_on(links.link >= 0, len(placed))
    return Draft(graph, paths, links, on_link) if len(links.edges) else None
