"""The steps of Traffic Network, in order."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np

from ..base.errors import InputError, check_range
from ..base.method import Settings
from ..base.progress import Callback, Progress
from ..base.ragged import changes, offsets_at
from ..base.text import tr
from ..base.trajectories import Trajectories
from ..ingest import takes_built
from .counting import Draft, count, nothing
from .junctions import join
from .lanes import NO_LANES, Lanes
from .limits import excess
from .links import link_up, links_of
from .matching import match
from .regions import local_widths
from .result import Network
from .roads import road_graph, road_lines, road_widths
from .routing import route
from .selection import find_lanes
from .shapes import draw
from .spread import settle
from .traffic import Traffic, survey
from .width import preferred

_UNEXPLAINED = 0.002  # the share of doubtful stations off the network that calls for a second draft


@takes_built
def network(
    tracks: Trajectories,
    *,
    width: float | None = None,
    min_count: int = 3,
    objects: np.ndarray | None = None,
    roads: Trajectories | None = None,
    progress: Callback | None = None,
) -> Network:
    """Find the lanes that tracks share, as a directed graph with a count on each link.

    This is the voting and selection of Pelekis et al., Unsupervised Trajectory Sampling, applied
    to stretches rather than whole tracks. The cost is linear in the fixes and in the tracks'
    length in widths; all geometry is done on cells, which are bounded by the ground covered.

    Args:
        tracks: in a plane or on the Earth.
        width: how far a track may be from a link and still count on it. None or 0: from the
            traffic at each place, and then a lane must also be denser than chance.
        min_count: the fewest passages that make a link, unless `roads` are given.
        objects: the object that made each track, as any number. By default, each has its own.
        roads: lines to count on, in the coordinates of the tracks, in place of lanes from the data.
            Each has a link for each direction that is used.
        progress: gets the fraction done, and returns True to cancel.

    >>> fork = [[(0, 0), (500, 0), (900, 400)]] * 5 + [[(0, 0), (500, 0), (900, -400)]] * 3
    >>> result = network(Trajectories.from_lines(fork), width=20)
    >>> result.count.tolist(), result.passages.link[:2].tolist()
    ([8, 5, 3], [0, 1])
    """
    check_range("WIDTH", width, 0)
    check_range("MIN_COUNT", min_count, 1)
    if not len(tracks):
        return nothing(tracks, width or 0.0, Settings({}))
    sizing, surveying, settling, drafting, drawing = Progress(progress).split(3, 8, 2, 12, 2)
    widths = _widths(tracks, width, roads, sizing)
    traffic = survey(tracks, widths, surveying)
    del widths  # to free its memory
    surprise = np.full(len(traffic.cells.points), np.inf)
    if not width and roads is None:
        traffic, surprise = settle(traffic, settling)
    low, high = traffic.width(0.01), traffic.width(0.99)
    used: dict[str, float | str] = {"WIDTH": low if low == high else f"{low:g}..{high:g}"}
    objects = np.arange(len(tracks)) if objects is None else objects
    if roads is not None:
        return _count_on(roads, tracks, objects, traffic, Settings(used), drafting)
    settings = Settings({**used, "MIN_COUNT": min_count})
    draft = _infer(traffic, surprise, min_count, drafting)
    if draft is None:
        return nothing(tracks, traffic.width(), settings)
    lines = partial(draw, draft.graph, draft.links, tracks, progress=drawing)
    return count(tracks, objects, traffic, draft, lines, settings)


def _widths(
    tracks: Trajectories, width: float | None, roads: Trajectories | None, progress: Progress
) -> np.ndarray:
    """Return the width for the step to each fix, or refuse what cannot be done."""
    measuring, choosing, limiting = progress.split(1, 2, 1)
    if not tracks.measure(measuring).any():
        raise InputError(tr("No track moves, so there is no traffic to count."))
    if roads is not None and (roads.geographic != tracks.geographic or not roads.steps.any()):
        raise InputError(tr("ROADS must be lines with some length, in the tracks' coordinates."))
    widths = np.full(len(tracks.xy), float(width)) if width else local_widths(tracks, choosing)
    if roads is not None and not width:
        widths = road_widths(tracks, widths, roads)
    factor = excess(tracks, widths, limiting)
    if width and factor > 1:
        message = tr("WIDTH is too small for this much track: give {least:g}, or leave it out.")
        raise InputError(message.format(least=preferred(1.1 * factor * width)))
    return np.multiply(widths, factor, out=widths)


def _count_on(
    roads: Trajectories,
    tracks: Trajectories,
    objects: np.ndarray,
    traffic: Traffic,
    settings: Settings,
    progress: Progress,
) -> Network:
    """Match the traffic onto the user's roads, as onto lanes, and make a link of each way."""
    matching, routing = progress.part(0.2, 0.7), progress.part(0.7, 1)
    result, ways = nothing(tracks, traffic.width(), settings), np.empty(0, dtype=np.int64)
    if found := road_graph(roads, traffic.cells):
        graph, edges, way = found
        visits = match(traffic, traffic.trusted | traffic.lone, graph.lanes, matching)
        if len(visits.start):
            paths = route(visits, graph, routing)
            links = links_of(graph, edges, offsets_at(changes(way)), paths.counts(graph))
            ways = way[np.argsort(edges)][np.searchsorted(graph.edges, links.middle)]
    if len(ways):
        draft = Draft(graph, paths, links, paths.stations_on(links.link >= 0, len(traffic.cell)))
        result = count(tracks, objects, traffic, draft, lambda _: road_lines(roads, ways), settings)
    return replace(result, road=ways // 2, backward=ways % 2 == 1)


def _infer(
    traffic: Traffic, surprise: np.ndarray, min_count: int, progress: Progress
) -> Draft | None:
    """Draft a network from the trusted stations, and again if it leaves the others unexplained."""
    selecting, drafting, adding, redrafting = progress.split(4, 6, 1, 2)
    lanes = find_lanes(traffic, traffic.trusted, surprise, NO_LANES, min_count, selecting)
    placed = traffic.trusted | traffic.lone
    draft = _draft(traffic, placed, lanes, min_count, drafting)
    unexplained = ~(traffic.trusted | draft.on_link) if draft else ~traffic.trusted
    if unexplained.mean() <= _UNEXPLAINED:
        return draft
    more = find_lanes(traffic, unexplained, surprise, lanes, min_count, adding)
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
