"""The part of a report that shows each odd track beside its usual way."""

from __future__ import annotations

import numpy as np

from ...core.base import ground
from ...core.base.drawing import Canvas, point_at, value_at
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.base.trajectories import Trajectories
from ...core.clustering import Assignment, Clustering
from ...core.oddness import REASONS, Deviations, regular_traffic, shortlist
from ..formats import GREY, REASON_COLOURS, count_reasons, show_place, show_reasons
from ..templates import Routes
from .inputs import Inputs
from .maps import Map
from .page import Html, folded, tag

_OPEN, _MOST = 12, 36
_PICTURE = (340, 230)
_TRAFFIC = 25  # other tracks behind each
_USUAL, _TRACK = "#9cc3ec", "#1c2430"


def odd_tracks(
    inputs: Inputs,
    result: Assignment,
    routes: Routes,
    traffic: np.ndarray,
    progress: Progress,
) -> list[Html]:
    """Return the section. `traffic` is some tracks to draw behind the odd ones."""
    found, title = result.deviations, tag("h2", tr("The oddest tracks"))
    if not len(found):
        none = tr("No track has an oddness above 1: all keep to usual ways, or there are none.")
        return [title, tag("p", none)]
    ways, route_of = inputs.built.tracks, result.labels
    shown = shortlist(inputs.built, found, _MOST)
    if not isinstance(result, Clustering):
        ways, route_of, _ = regular_traffic(routes.templates.tracks, routes.templates.extras, False)
    shapes = inputs.built.tracks.take(traffic).resample(40)
    cards: list[Html] = []
    for row, name in zip(shown.tolist(), inputs.track_names(found.track[shown])):
        progress(len(cards) / len(shown))
        # The usual way is named only if it is on a route, and the track is not on another.
        route, own = route_of[found.usual[row]], result.labels[found.track[row]]
        way = routes.title(route) if route >= 0 and own in (-1, route) else tr("the usual way")
        caption = _caption(inputs, found, row, name, way)
        cards.append(tag("figure", _picture(inputs, found, row, ways, traffic, shapes), caption))
    summary = tr(
        "Odd tracks: {count:,} ({reasons}). The oddest of each kind and place come first. Each is "
        "drawn in black beside its usual way in blue, with its oddest stretch in colour."
    ).format(count=np.sum(result.reason >= 0), reasons=show_reasons(count_reasons(result.reason)))
    section = [title, tag("p", summary), tag("div", *cards[:_OPEN], class_="cards")]
    if len(cards) > _OPEN:
        more = tr("The next {count:,}").format(count=len(cards) - _OPEN)
        section.append(folded(more, tag("div", *cards[_OPEN:], class_="cards")))
    return section


def _caption(inputs: Inputs, found: Deviations, row: int, name: str, way: str) -> Html:
    """Say in a sentence what happened in one deviation, with its date and place in small print."""
    tracks, ends = inputs.built.tracks, np.array([found.start[row], found.end[row]], dtype=float)
    start, end = (np.nan, np.nan) if tracks.t is None else value_at(tracks.t, ends)
    dated = tracks.clock and start == start
    patterns = {
        "detour": tr("left {way} for {length}{when}, up to {offset} off."),
        "loop": tr("looped for {length}{when}, up to {offset} off {way}."),
        "wrong_way": tr("went the wrong way along {way} for {length}{when}."),
        "stop": tr("stopped on {way} for {duration}{when}."),
        "slow": tr("was slow on {way}{when}: {length} took {duration}, not the usual {usual}."),
        "fast": tr("was fast on {way}{when}: {length} took {duration}, not the usual {usual}."),
        "alone": tr("went a way of its own for {length}{when}."),
    }
    if ends[0] == tracks.offsets[found.track[row]]:  # it cannot leave what it was never on
        patterns["detour"] = tr("was off {way} for its first {length}{when}, by up to {offset}.")
    sentence = patterns[REASONS[found.reason[row]]].format(
        way=way,
        when=tr(" at {time}").format(time=inputs.moment(start, "%H:%M")) if dated else "",
        length=inputs.distance(found.length[row], 2),
        offset=inputs.distance(found.offset[row], 2),
        duration=inputs.duration(end - start),
        usual=inputs.duration(found.usual_duration[row]),
    )
    notes = [tr("Oddness {value:.1f}").format(value=found.oddness[row])]
    if dated:
        notes.append(inputs.moment(start, "%Y-%m-%d"))
    if tracks.geographic:
        notes.append(show_place(*np.ravel(ground.to_degrees(point_at(tracks, ends[:1])))))
    subject = tr("Track {id}").format(id=name) if name[0].isdigit() else name
    return tag("figcaption", tag("b", subject), f" {sentence}", tag("small", " · ".join(notes)))


def _picture(
    inputs: Inputs,
    found: Deviations,
    row: int,
    ways: Trajectories,
    traffic: np.ndarray,
    shapes: np.ndarray,
) -> Html:
    """Draw the surroundings of one deviation. `shapes` has points along the `traffic`."""
    tracks, one = inputs.built.tracks, slice(row, row + 1)
    track, reason = found.track[one], REASONS[found.reason[row]]
    stretch = _piece(tracks, track, found.start[row], found.end[row], 0)
    outline = tracks.take(track).resample(20)
    extent = ground.norm(np.ptp(outline[0], axis=0))
    least = max(2 * np.nan_to_num(found.offset[row]), extent / (1.5 if reason == "stop" else 3))
    view = Map(inputs, stretch, *_PICTURE, pad=True, fill=0.65, least=least)
    near = traffic[view.shows(shapes) & (traffic != track[0])][:_TRAFFIC]
    usual = _piece(
        ways, found.usual[one], found.usual_start[row], found.usual_end[row], view.across
    )
    layers = [view.lines(near, GREY, 0.7, 0.45, most=6000)]
    layers.append(view.arrows(usual, [_USUAL], np.array([5])))
    own = _piece(tracks, track, found.start[row], found.end[row], view.across)
    layers.append(view.arrows(own, [_TRACK], np.array([1.3])))
    mark = view.ring if reason == "stop" else view.stretch
    return view.picture(*layers, mark(stretch, REASON_COLOURS[reason]))


def _piece(
    tracks: Trajectories, track: np.ndarray, start: float, end: float, margin: float
) -> Trajectories:
    """Return one track between fractional fix indices, and for a `margin` on the ground beyond."""
    line = tracks.take(track)
    ends = np.array([start, end], dtype=float) - tracks.offsets[track]
    if margin:
        along = np.cumsum(line.steps)
        wider = value_at(along, ends) + np.array([-margin, margin])
        ends = np.interp(wider, along, np.arange(len(along)))
    piece = Canvas(line, line.xy).pieces(ends[:1], ends[1:])
    return Trajectories(piece.xy, piece.offsets, geographic=line.geographic, jumps=piece.jumps)
