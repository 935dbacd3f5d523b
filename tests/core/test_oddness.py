"""Oddness among traffic and against templates. Each rule has a scene that goes wrong without it."""

from dataclasses import replace
from types import SimpleNamespace

import anomalies
import families
import numpy as np
import pytest

from trajsift.core import CancelledError, Trajectories, assign, cluster, generate
from trajsift.core.base.drawing import point_at, value_at
from trajsift.core.base.progress import Progress
from trajsift.core.base.ragged import offsets_of
from trajsift.core.oddness import (
    REASONS,
    ROUTE_FIELDS,
    against_templates,
    among_traffic,
    learn,
    regular_traffic,
    shortlist,
)
from trajsift.core.oddness.comparing import TURN, Comparison
from trajsift.core.oddness.legs import legs_of
from trajsift.core.oddness.screening import stand_ins
from trajsift.core.oddness.storing import decode, encode, regular_sample

ROAD = (0, 0), (10_000, 0)
BULGE = (0, 0), (4000, 0), (5000, 1200), (6000, 0), (10_000, 0)


def trip(*corners, speed=10.0, fixes=101):
    """Return the coordinates and times of a steady trip through these corners."""
    corners = np.array(corners, dtype=float)
    along = np.append(0, np.cumsum(np.hypot(*np.diff(corners, axis=0).T)))
    gone = np.linspace(0, along[-1], fixes)
    return np.column_stack([np.interp(gone, along, axis) for axis in corners.T]), gone / speed


def fleet(count, *corners, width=20.0, seed=0, **options):
    xy, t = trip(*corners, **options)
    return [(xy + side, t) for side in np.random.default_rng(seed).normal(0, width, (count, 2))]


def waiting(track, fix, seconds, jitter=0.0, fixes=40):
    xy, t = track
    still = xy[fix] + np.random.default_rng(fix).normal(0, jitter, (fixes, 2))
    times = t[fix] + np.linspace(0, seconds, fixes, endpoint=False)
    return np.insert(xy, fix, still, 0), np.concatenate([t[:fix], times, t[fix:] + seconds])


def together(trips):
    lines, times = zip(*trips)
    offsets = offsets_of(np.array([len(line) for line in lines]))
    return Trajectories(np.vstack(lines), offsets, 1.7e9 + np.concatenate(times), clock=True)


def judged(tracks):
    tracks = tracks if isinstance(tracks, Trajectories) else together(tracks)
    return among_traffic(tracks, tracks.shapes())


def names(result):
    return np.array([*REASONS, ""])[result.reason].tolist()


def first(*groups):
    """Return the reason that the first track gets among all these."""
    return names(judged([track for group in groups for track in group]))[0]


def against(tracks, routes, **stored):
    tracks, routes = (t if isinstance(t, Trajectories) else together(t) for t in (tracks, routes))
    stored = {"limit": 0.02 * routes.lengths, **stored}
    shapes = tracks.shapes()
    nearest = np.linalg.norm(shapes[:, None] - routes.shapes(), axis=3).sum(axis=2).argmin(axis=1)
    return against_templates(tracks, shapes, routes, stored, nearest)


def learnt(tracks, labels=None):
    labels = np.zeros(len(tracks), dtype=np.int64) if labels is None else labels
    return learn(
        tracks, tracks.shapes(), labels, np.unique(labels, return_index=True)[1], judged(tracks)
    )


@pytest.fixture(scope="module")
def scene():
    """Generated routes, their templates with what was learnt, and the same with deviations."""
    clean, labels = generate([30] * 20, fixes=60, seed=3)
    centres = np.unique(labels, return_index=True)[1]
    stored = learnt(clean, labels)
    return *anomalies.with_deviations(clean, REASONS, 0.035, seed=1), clean.take(centres), stored


@pytest.fixture(scope="module", params=["traffic", "templates"])
def verdict(request, scene):
    tracks, truth, routes, stored = scene
    if request.param == "traffic":
        return tracks, truth, tracks, judged(tracks)
    traffic = regular_traffic(routes, stored, tracks.clock)[0]
    return tracks, truth, traffic, against(tracks, routes, **stored)


def test_generated_deviations_get_their_reasons_and_ordinary_tracks_none(verdict):
    _, truth, _, result = verdict
    right = np.array(names(result)) == truth
    assert right[truth != ""].mean() >= 0.9
    assert right[truth == ""].mean() >= 0.98


def test_a_tracks_worst_deviation_has_its_score_and_reason(verdict):
    tracks, _, others, result = verdict
    found = result.deviations
    assert np.array_equal(np.unique(found.track), np.flatnonzero(result.score > 1))
    assert np.array_equal(result.reason >= 0, result.score > 1)
    for track in np.unique(found.track):
        own = found.take(found.track == track)
        assert own.oddness.max() == result.score[track]
        assert own.reason[own.oddness.argmax()] == result.reason[track]
    for among, which, start, end in (
        (tracks, found.track, found.start, found.end),
        (others, found.usual, found.usual_start, found.usual_end),
    ):
        assert (among.offsets[which] <= start).all()
        assert (start < end).all()
        assert (end <= among.offsets[which + 1] - 1).all()


def test_matching_agrees_with_a_plain_search():
    tracks = generate([3, 3], geographic=True)[0]
    legs, rows = legs_of(tracks, tracks.shapes()), np.arange(6)
    peers = (rows[:, None] + [1, 2]) % 6
    found, every = (
        Comparison(legs, legs, legs.waits, 1, 1).match(rows, peers),
        np.arange(legs.stations),
    )
    for row, column in np.ndindex(peers.shape):
        peer = peers[row, column]
        weight = TURN / 2 * max(legs.extent[row], legs.extent[peer] / 3)
        own, theirs = (
            np.hstack([legs.places(np.full_like(every, i), every), weight * legs.headings[i].T])
            for i in (row, peer)
        )
        apart = np.linalg.norm(own[:, None] - theirs, axis=2)
        assert apart[every, found.station[column, row]] == pytest.approx(apart.min(axis=1), abs=2)


def test_a_detour_is_measured_and_shown_beside_the_usual_way():
    tracks = together([trip(*BULGE), trip(*BULGE, speed=11), *fleet(20, *ROAD)])
    found = judged(tracks).deviations.take(0)
    assert (found.track, REASONS[found.reason]) == (0, "detour")
    assert found.usual > 1  # not its odd companion
    assert found.offset == pytest.approx(1200, rel=0.2)
    assert found.length == pytest.approx(3100, rel=0.3)
    for ends in ([found.start, found.end], [found.usual_start, found.usual_end]):
        assert point_at(tracks, np.array(ends))[:, 0] == pytest.approx([4000, 6000], abs=600)


def test_a_shortcut_across_a_lap_is_a_detour_that_is_reported_once():
    lap = (0, 0), (5000, 0), (5000, 5000), (0, 5000), (0, 0)
    cut = trip(*lap[:2], (5000, 2000), (2000, 5000), *lap[3:])
    result = judged([cut, *fleet(8, *lap)])
    assert names(result) == ["detour"] + [""] * 8
    assert len(result.deviations) == 1


def test_what_three_tracks_do_is_regular_and_a_pair_is_less_odd_than_one():
    scores = [judged(fleet(n, *BULGE) + fleet(200, *ROAD)).score[0] for n in (1, 2, 3)]
    assert scores[0] > scores[1] + 0.4 > 1.4
    assert scores[2] < 0.5


@pytest.mark.parametrize("length", [300, 3000])
def test_a_partial_trip_on_a_used_way_is_ordinary(length):
    bend = (0, 0), (5000, 0), (5000, 5000)
    part = trip((4900 - length / 2, 25), (4975, 25), (4975, length / 2), fixes=20)
    hops = fleet(30, (3000, 3000), (3000, 3000 + length))  # these are the most like it as a whole
    assert first([part], hops, fleet(6, *bend)) == ""


@pytest.mark.parametrize("back", [0, 1000, 7000])
def test_a_trip_that_turns_back_at_the_terminal_is_ordinary(back):
    assert first([trip(*ROAD, (back, 0))], fleet(8, *ROAD), fleet(8, *ROAD[::-1])) == ""


def test_a_long_trip_along_many_short_used_ways_is_ordinary():
    zigzag = [(10_000 * i / 9, 700 * (i % 2)) for i in range(10)]
    ways = [fleet(3, *zigzag[i : i + 3]) for i in range(8)]
    assert first([trip(*zigzag)], *ways, fleet(20, *ROAD)) == ""


def test_an_excursion_out_and_back_is_a_detour_not_a_loop():
    spur = trip((0, 0), (5000, 0), (5000, 1500), (5000, 0), (10_000, 0))
    assert first([spur], fleet(20, *ROAD)) == "detour"


def test_a_long_way_round_between_the_usual_ends_is_a_detour_not_alone():
    wide = trip((0, 0), (900, 0), (2000, 4000), (8000, 4000), (9100, 0), (10_000, 0))
    assert first([wide], fleet(20, *ROAD)) == "detour"


def test_the_wrong_way_needs_enough_traffic_to_make_a_rule():
    back, elsewhere = [trip(*ROAD[::-1])], fleet(30, (0, 9000), (10_000, 9000))
    found = judged(back + fleet(8, *ROAD) + elsewhere).deviations
    assert (REASONS[found.reason[0]], found.offset[0] < 100) == ("wrong_way", True)
    assert first(back, fleet(2, *ROAD), elsewhere) == "alone"


def test_a_patchwork_of_crossing_routes_does_not_excuse_a_track():
    crossing = [fleet(4, (x + 3000, -700), (x - 3000, 700), seed=x) for x in range(0, 10_001, 1500)]
    assert first([trip(*ROAD[::-1])], fleet(30, *ROAD), *crossing) == "wrong_way"


def wanderers(count, sway, seed=0):
    rng, x = np.random.default_rng(seed), np.linspace(0, 10_000, 6)
    return [trip(*np.column_stack([x, rng.normal(0, sway, 6)])) for _ in range(count)]


def test_diffuse_traffic_is_mostly_ordinary():
    assert np.mean(judged(wanderers(150, 1800)).score > 1) < 0.05


def test_a_loop_stands_out_even_in_diffuse_traffic():
    traffic, rng = wanderers(60, 1000), np.random.default_rng(0)
    found = [first([anomalies.deviate(rng, "loop", *traffic[i])], traffic[8:]) for i in range(8)]
    assert found.count("loop") >= 7


def test_a_few_strays_do_not_vouch_for_each_other():
    strays = [(xy + np.array([0, 20_000]), t) for xy, t in wanderers(20, 2000)]
    assert np.mean(judged(strays + fleet(400, *ROAD)).score[:20] > 1) >= 0.9


def test_a_stray_across_dense_routes_is_alone():
    routes = generate([20] * 20, fixes=40)[0]
    strays = families.random_tracks(np.random.default_rng(1), routes, 20)
    found = names(judged(Trajectories.from_lines(strays + np.split(routes.xy, len(routes)))))
    assert found[:20].count("alone") >= 16


def test_tracks_far_from_all_others_are_alone_however_many():
    far = [trip((0, y), (10_000, y)) for y in range(50_000, 500_000, 50_000)]
    assert names(judged(far + fleet(4, *ROAD))) == ["alone"] * 9 + [""] * 4


def test_a_fragment_ranks_below_a_whole_track_that_does_the_same():
    result = judged([trip((5300, 0), (5000, 0), fixes=9), *fleet(20, *ROAD)])
    assert 1 < result.score[0] < judged([trip(*ROAD[::-1]), *fleet(20, *ROAD)]).score[0] - 0.5


@pytest.mark.parametrize("jitter", [0, 15])
def test_a_stop_is_found_whole(jitter):
    tracks = together([waiting(trip(*ROAD), 40, 400, jitter), *fleet(20, *ROAD)])
    found = judged(tracks).deviations
    assert [REASONS[reason] for reason in found.reason] == ["stop"]
    taken = np.diff(value_at(tracks.t, np.append(found.start, found.end)))[0]
    assert taken - found.usual_duration[0] == pytest.approx(400, rel=0.3)


def test_a_stop_is_ordinary_where_others_stop_as_long_whichever_way_they_go():
    stop, traffic = [waiting(trip(*ROAD), 40, 400)], fleet(100, *ROAD)
    crossing = fleet(3, (4000, -5000), (4000, 5000))
    assert first(stop, traffic, [waiting(track, 50, 300) for track in crossing]) == ""
    assert first(stop, traffic, [waiting(track, 50, 60) for track in crossing]) == "stop"
    assert first(stop, traffic, [waiting(track, 56, 300) for track in crossing]) == "stop"


def test_a_wait_at_a_terminal_is_ordinary():
    traffic = fleet(30, *ROAD)
    assert first([waiting(trip(*ROAD), 2, 900)], traffic) == ""
    assert first([waiting(trip(*ROAD), 40, 900)], traffic, fleet(9, (4000, 0), (4000, 9000))) == ""


def test_stops_are_ordinary_among_tracks_that_all_stop_somewhere():
    trips = [waiting(track, 17 + 6 * i, 300) for i, track in enumerate(fleet(12, *ROAD))]
    assert (judged(trips).score < 1).all()


def test_a_fragments_wait_is_judged_by_the_duration_of_the_traffic():
    assert first([waiting(trip((4000, 0), (5000, 0)), 50, 50)], fleet(20, *ROAD)) == ""


def test_a_slow_stretch_is_not_a_stop():
    xy, t = trip(*ROAD)
    t = t + 4 * np.clip(t - 300, 0, 300)
    found = judged([(xy, t), *fleet(20, *ROAD)]).deviations
    assert [REASONS[reason] for reason in found.reason] == ["slow"]
    assert found.usual_duration[0] == pytest.approx(found.length[0] / 10, rel=0.01)


def test_a_pace_within_the_range_of_the_traffic_is_ordinary():
    mixed = fleet(10, *ROAD, speed=3), fleet(10, *ROAD, speed=30, seed=1)
    assert first([trip(*ROAD)], *mixed) == ""
    assert against([trip(*ROAD)], [trip(*ROAD, speed=3)]).score[0] > 1


def test_two_others_do_not_make_a_speed_limit():
    elsewhere = fleet(30, (0, 9000), (10_000, 9000))
    assert first([trip(*ROAD, speed=5.5)], fleet(2, *ROAD), elsewhere) == ""
    assert first([trip(*ROAD, speed=5.5)], fleet(9, *ROAD), elsewhere) == "slow"


def test_frames_are_time_but_numbered_vertices_are_not():
    tracks = together([trip(*ROAD, fixes=400), *fleet(20, *ROAD)])
    numbers = np.concatenate([np.arange(count, dtype=float) for count in tracks.counts])
    assert names(judged(replace(tracks, t=numbers + 500, clock=False)))[0] == "slow"
    assert names(judged(replace(tracks, t=numbers, clock=False)))[0] == ""


def test_a_silence_or_a_pause_is_not_a_shortcut():
    xy, t = trip(*BULGE)
    seen, traffic = np.r_[:38, 63:101], fleet(20, *BULGE)
    assert first([(xy[seen], t[seen])], traffic) == ""
    assert first([(xy[seen], t[: len(seen)])], traffic) == "detour"
    tracks = together([(xy[seen], t[: len(seen)]), *traffic])
    assert judged(replace(tracks, jumps=np.arange(len(tracks.xy)) == 38)).score[0] < 1


def test_a_missed_fix_among_a_handful_is_not_a_shortcut():
    bend = (0, 0), (4000, 1200), (8000, 0), (10_000, 0)
    xy, t = trip(*bend, fixes=6)
    assert first([(xy[[0, 1, 4, 5]], t[[0, 1, 4, 5]])], fleet(20, *bend, fixes=6)) == ""


def test_corners_that_sparse_fixes_cut_are_ordinary():
    blocks = [(1000 * ((i + 1) // 2), 1000 * (i // 2)) for i in range(17)]
    assert first([trip(*blocks, fixes=20)], fleet(20, *blocks, fixes=55)) == ""


@pytest.mark.parametrize("runs", [19, 30])
def test_an_uncut_shuttle_vouches_for_itself_but_for_its_one_detour(runs):
    there_and_back, others = [*ROAD] * runs + [ROAD[0]], fleet(9, (0, 9000), (500, 9000))
    assert first([trip(*there_and_back, fixes=100 * runs + 1)], others) == ""
    there_and_back.insert(21, (5000, 4000))
    found = judged([trip(*there_and_back, fixes=100 * runs + 1), *others]).deviations
    assert [REASONS[reason] for reason in found.reason] == ["detour"]
    assert found.offset[0] == pytest.approx(4000, rel=0.2)


def test_a_tangled_track_does_not_set_its_own_tolerance():
    rng = np.random.default_rng(0)
    scribbles = [
        trip(*rng.uniform(0, 3000, (25, 2)) + np.array([0, 20_000 * i]), fixes=2000) for i in (1, 2)
    ]
    assert (judged(scribbles + fleet(20, *ROAD)).score[:2] > 1).all()


def shuttles(count, sway, seed=0):
    """Return uncut tracks, each of 20 runs whose middles stray to the side."""
    rng, x = np.random.default_rng(seed), np.tile([0, 5000, 10_000, 5000], 10)
    sides = rng.laplace(0, sway, (count, 40)) * (x == 5000)
    return [trip(*np.column_stack([x, y]), fixes=801) for y in sides]


def test_uncut_tracks_are_not_odd_for_having_many_chances():
    assert np.mean(judged(shuttles(12, 500)).score > 1) < 0.2


def test_a_long_stay_is_ordinary_among_uncut_tracks_that_each_have_one():
    trips = [waiting(track, 211 + 3 * i, 9000) for i, track in enumerate(shuttles(8, 20))]
    assert (judged(trips).score < 1).all()


def test_sparse_fixes_leave_the_place_of_a_stop_uncertain():
    stop, ending = [waiting(trip(*ROAD, fixes=11), 4, 600, fixes=1)], (4400, 0)
    assert first(stop, fleet(20, *ROAD)) == "stop"
    assert first(stop, fleet(20, *ROAD), fleet(9, ending, (4400, 9000))) == ""


def test_where_a_track_went_outranks_its_pace():
    assert first([trip(*BULGE, speed=1)], fleet(20, *ROAD)) == "detour"


def test_the_order_of_the_tracks_does_not_matter_even_if_they_share_their_lines():
    rng = np.random.default_rng(0)
    docks = rng.uniform(0, 5000, (4, 2))
    ends = [rng.permutation(4)[:2] for _ in range(600)]
    trips = [trip(*docks[pair], speed=rng.lognormal(1, 0.4), fixes=2) for pair in ends]
    tracks, order = together(trips), rng.permutation(600)
    assert np.array_equal(judged(tracks).score[order], judged(tracks.take(order)).score)


def test_scores_are_the_same_at_any_scale_and_across_the_antimeridian(scene):
    tracks = scene[0]
    score = judged(tracks).score
    turned = replace(tracks, xy=tracks.xy[:, ::-1] * [1e-6, -1e-6] + 5)
    degrees = (tracks.xy / [111_319, 110_574] + [360, 180]) % 360 - 180
    for changed in (turned, replace(tracks, xy=degrees, geographic=True)):
        assert np.mean(np.abs(judged(changed).score - score) < 0.02) > 0.99


@pytest.mark.parametrize("count", [1, 2, 3, 4, 40])
@pytest.mark.parametrize("time", ["none", "some", "frozen", "steady"])
def test_scores_are_finite_on_awkward_input(count, time):
    rng = np.random.default_rng(count)
    lines = [
        rng.normal(0, 10.0 ** rng.integers(-3, 7), (rng.choice([2, 3, 300]), 2)).cumsum(axis=0)
        for _ in range(count)
    ]
    tracks = Trajectories.from_lines(lines)
    t = np.arange(len(tracks.xy)) * float(time != "frozen")
    t[: tracks.offsets[1] * (time == "some")] = np.nan
    tracks = replace(tracks, t=None if time == "none" else t)
    for result in (judged(tracks), against(tracks, tracks.take(np.arange(count)[-2:]))):
        assert np.isfinite(result.score).all()
        assert np.isfinite(result.deviations.offset).all()


def test_cancel_stops_it(scene):
    with pytest.raises(CancelledError):
        among_traffic(scene[0], scene[0].shapes(), Progress(lambda done: done > 0.5))


def test_against_templates_no_result_depends_on_the_batch(scene, monkeypatch):
    tracks, truth, routes, stored = scene
    whole = against(tracks, routes, **stored)
    for i in [0, 1, *np.flatnonzero(truth != "")]:
        alone = against(tracks.take(np.array([i])), routes, **stored)
        own = whole.deviations.take(whole.deviations.track == i)
        assert (alone.score[0], alone.reason[0]) == (whole.score[i], whole.reason[i])
        assert alone.deviations.start + tracks.offsets[i] == pytest.approx(own.start, abs=1e-9)
        assert np.array_equal(alone.deviations.offset, own.offset)
    monkeypatch.setattr("trajsift.core.oddness.routes._BATCH", 250)
    batched = against(tracks, routes, **stored)
    assert np.array_equal(batched.score, whole.score)
    assert np.array_equal(batched.deviations.track, whole.deviations.track)
    assert batched.deviations.end == pytest.approx(whole.deviations.end, abs=1e-9)


def test_a_route_stores_how_far_its_members_go_from_it():
    tracks = together([trip(*ROAD), *wanderers(60, 600)])
    stored = learnt(tracks)
    later = wanderers(100, 600, seed=1)
    assert np.mean(against(later, [trip(*ROAD)], **stored).score > 1) <= 0.05
    assert np.mean(against(later, [trip(*ROAD)]).score > 1) > 0.3


@pytest.mark.parametrize("value", [np.nan, -1, 0, np.inf])
def test_a_stored_number_that_is_missing_or_senseless_takes_its_default(value):
    trips, route = [trip(*BULGE), trip(*ROAD, speed=3), trip(*ROAD)], [trip(*ROAD)]
    result = against(trips, route, **{name: np.array([value]) for name in ROUTE_FIELDS})
    assert names(result) == ["detour", "slow", ""]
    assert np.array_equal(result.score, against(trips, route).score)


def test_a_wide_limit_widens_a_route_that_stores_nothing_else_but_far_is_alone():
    trips = [trip((0, 950), (10_000, 950)), trip((0, 9000), (10_000, 9000))]
    assert names(against(trips, [trip(*ROAD)], limit=np.array([2500]))) == ["", "alone"]


@pytest.mark.parametrize("change", [{"t": None}, {"clock": False}])
def test_a_template_without_comparable_time_judges_only_the_path(change):
    trips = [trip(*BULGE), trip(*ROAD, speed=3), waiting(trip(*ROAD), 40, 900)]
    routes = together([trip(*ROAD)])
    assert names(against(trips, routes)) == ["detour", "slow", "stop"]
    assert names(against(trips, replace(routes, **change))) == ["detour", "", ""]


def test_a_wide_route_does_not_excuse_a_detour_from_a_narrow_one_nearby():
    routes = [trip(*ROAD), trip((0, 3000), (10_000, 3000))]
    assert names(against([trip(*BULGE)], routes, tol_path=np.array([0.05, 0.3]))) == ["detour"]


@pytest.mark.parametrize("limit", [300, 1000, 2500])
def test_a_steady_offset_within_the_limit_of_a_drawn_route_is_ordinary(limit):
    trips = [trip((0, y), (10_000, y)) for y in (0.9 * limit, 1.5 * limit + 1000)]
    assert names(against(trips, [trip(*ROAD)], limit=np.array([limit]))) == ["", "alone"]


def test_another_lane_is_ordinary_but_a_swerve_as_wide_is_not():
    lane, traffic = trip((0, 700), (10_000, 700)), fleet(20, *ROAD)
    assert first([lane], traffic) == ""
    assert first([trip((0, 0), (4000, 0), (5000, 700), (6000, 0), ROAD[1])], traffic) == "detour"


def test_a_route_that_fans_out_at_one_end_stays_narrow_elsewhere():
    ends = np.linspace(-2000, 2000, 21)
    tracks = together([trip((0, 0), (8000, 0), (10_000, y)) for y in ends])
    stored = learnt(tracks)
    part = trip((7000, 0), (8000, 0), (10_000, 1500))
    trips = [trip(*BULGE), trip((0, 0), (8000, 0), (10_000, 1500)), part]
    assert names(against(trips, [trip(*ROAD)], **stored)) == ["detour", "", ""]


def test_noise_that_lengthens_a_slow_track_does_not_hide_its_pace():
    rng = np.random.default_rng(0)
    trips = [trip(*ROAD, speed=4, fixes=2500), *fleet(12, *ROAD, fixes=1000)]
    assert first([(xy + rng.normal(0, 5, xy.shape), t) for xy, t in trips]) == "slow"


def legs_from(*trips):
    tracks = together(trips)
    return legs_of(tracks, tracks.shapes())


def test_a_jittering_stop_is_one_place_with_one_weight():
    legs = legs_from(waiting(trip(*ROAD), 14, 400, jitter=40, fixes=60))
    stop = np.flatnonzero(legs.waits[0])
    assert len(stop) > 5
    assert np.ptp(legs.places(np.zeros_like(stop), stop), axis=0).max() == 0
    assert np.ptp(legs.weights[0, stop]) == 0


def test_the_time_of_a_pause_is_not_pace():
    xy, t = trip(*ROAD)
    tracks = together([(xy, t + 9000 * (t > 505))])
    tracks = replace(tracks, jumps=np.arange(101) == 51)
    assert np.ptp(legs_of(tracks, tracks.shapes()).pace) < 1


def test_a_stop_is_found_on_a_noisy_track_and_nothing_else_is_one():
    xy, t = waiting(trip(*ROAD, fixes=2000), 1000, 400)
    legs = legs_from((xy + np.random.default_rng(0).normal(0, 4, xy.shape), t))
    assert legs.waits.max() == pytest.approx(400, rel=0.03)


def test_slowing_down_is_part_of_a_stop():
    xy, t = trip(*ROAD, fixes=33)
    delays = np.bincount([15, 16, 17], [25, 400, 25], minlength=33)
    assert legs_from((xy, t + np.cumsum(delays))).waits.max() == pytest.approx(450, abs=1)


def test_two_fixes_at_one_time_do_not_make_a_track_fast():
    xy, t = trip(*ROAD, fixes=33)
    t[16] = t[15]
    assert first([(xy, t)], fleet(20, *ROAD)) == ""


def test_passing_its_own_start_again_does_not_make_the_middle_of_a_leg_an_end():
    legs = legs_from(trip((0, 0), (-3000, 0), (0, 50), (10_000, 0)))
    assert (legs.weights[0, 6:26] >= 1).all()


def test_a_track_that_flips_between_two_places_has_no_more_legs_than_it_can_fill():
    assert len(legs_from(trip(*ROAD * 40, fixes=80))) == 10


def test_a_long_stop_is_excused_by_its_like_among_many_short_ones():
    long = [waiting(trip((0, y), (10_000, y)), 40, 900) for y in (-80, 0, 80)]
    short = [waiting(track, 40, 150) for track in fleet(200, *ROAD, width=40)]
    assert names(judged(long + short))[:3] == [""] * 3


def test_a_tight_bundle_in_diffuse_traffic_is_not_held_to_its_luck():
    traffic = [(xy + np.array([0, 50_000]), t) for xy, t in wanderers(100, 2500)]
    swerve = trip((0, 0), (4000, 0), (5000, 700), (6000, 0), ROAD[1])
    assert first([swerve], fleet(20, *ROAD), traffic) == ""


def test_a_track_that_keeps_to_a_way_but_begins_off_it_is_not_alone():
    assert first([trip((0, 3000), (2000, 0), (10_000, 0))], fleet(20, *ROAD)) == "detour"


def moved(trips, x=0, y=0):
    return [(xy + np.array([x, y]), t) for xy, t in trips]


def noisy(trips, sigma, seed=0):
    rng = np.random.default_rng(seed)
    return [(xy + rng.normal(0, sigma, xy.shape), t) for xy, t in trips]


@pytest.mark.parametrize("kind", anomalies.NOISE)
def test_nothing_is_odd_in_pure_noise(kind):
    assert judged(anomalies.noise(kind, 300)).score.max() <= 1


def test_a_detour_from_a_regular_route_is_odd_amid_wanderers():
    wide = trip((0, 0), (4000, 0), (5000, 3500), (6000, 0), ROAD[1])
    assert first([wide], fleet(30, *ROAD), moved(wanderers(200, 9000), y=15_000)) == "detour"


def test_a_departure_within_the_scatter_of_the_fixes_is_not_odd():
    traffic = fleet(20, *ROAD, fixes=15)
    swerve = trip((0, 0), (4000, 0), (5000, 800), (6000, 0), ROAD[1], fixes=15)
    assert first([swerve], traffic) == "detour"
    xy, t = trip(*ROAD, fixes=15)
    scattered = xy + np.outer(np.arange(15) % 3 - 1, [0, 800]), t
    assert judged([scattered, *traffic]).score[0] < 0.5


def test_a_few_metres_are_a_detour_in_a_lab_but_not_for_a_receiver():
    tracks = together([trip(*BULGE), *fleet(20, *ROAD)])
    small = replace(tracks, xy=tracks.xy / 200)
    assert names(judged(small))[0] == "detour"
    assert names(judged(replace(small, xy=small.xy / 111_000, geographic=True)))[0] == ""


def test_a_turn_on_the_spot_does_not_leave_the_way():
    back = trip((0, 0), (5000, 0), (4200, 3), (10_000, 0), fixes=400)
    result = judged([back, *fleet(20, *ROAD, width=1)])
    assert "detour" not in names(result)
    assert (result.score[0] > 1) == (len(result.deviations) > 0)


def test_a_tag_that_records_in_bursts_is_not_odd():
    xy, t = trip(*ROAD, speed=0.25, fixes=12)
    bursts = np.repeat(xy, 20, axis=0), np.repeat(t, 20) + np.tile(np.arange(20), 12)
    traffic = noisy(fleet(30, *ROAD, speed=0.25, fixes=12), 20)
    for sigma in (5, 20, 50):
        assert first(noisy([bursts], sigma), traffic) == ""


def test_a_pace_that_the_clock_does_not_bear_out_is_not_odd():
    xy, t = trip(*ROAD, fixes=33)
    dashes = np.append(0, np.cumsum(np.tile([0.1, 1.9], 16))) * t[1]
    assert first([(xy, dashes)], fleet(20, *ROAD)) == ""


def test_a_wait_where_nobody_else_passes_is_not_called_a_stop():
    away = waiting(trip(*BULGE), 50, 3000)
    found = judged([away, *fleet(20, *ROAD)]).deviations
    assert {REASONS[reason] for reason in found.reason} == {"detour"}


def flown(trips, heights):
    """Return flights whose heights are given at shares of their length."""
    tracks = together(trips)
    z = [np.interp(np.linspace(0, 1, len(xy)), *h) for (xy, _), h in zip(trips, heights)]
    return replace(tracks, z=np.concatenate(z))


def test_a_go_around_is_odd_and_level_flight_is_not():
    approach = (0, 0), (100_000, 0)
    circuit = trip(*approach, (100_000, 4000), (88_000, 4000), (88_000, 0), approach[1], fixes=999)
    trips = [circuit, *fleet(30, *approach, width=300)]
    descent, level = ([0, 1], [5000, 0]), ([0, 1], [10_000, 10_000])
    again = [0, 0.75, 0.8, 0.9, 1], [5000, 100, 1000, 1000, 0]
    result = judged(flown(trips, [again, level, *[descent] * 29]))
    assert np.flatnonzero(result.score > 1).tolist() == [0]
    trips[0] = trip(*approach, (112_000, 4000), fixes=999)  # it diverts, and makes no loop
    again = [0, 0.89, 0.92, 1], [5000, 100, 1000, 1000]
    assert judged(flown(trips, [again, *[descent] * 30])).score[0] > judged(trips).score[0] + 0.5


@pytest.mark.parametrize("scale", [0.1, 1, 20])
def test_another_city_does_not_change_this_ones_oddness(scene, scale):
    tracks = scene[0]
    here = list(
        zip(np.split(tracks.xy, tracks.offsets[1:-1]), np.split(tracks.t, tracks.offsets[1:-1]))
    )
    there = moved([(scale * xy, t) for xy, t in wanderers(900, 3000)], x=5e6)
    alone, beside = judged(here), judged(there + here)
    assert np.array_equal(beside.score[900:], alone.score)
    assert np.array_equal(beside.deviations.usual[-1], alone.deviations.usual[-1] + 900)


def test_tracks_strewn_far_and_wide_are_not_judged_by_a_distant_city():
    places = np.random.default_rng(0).uniform(2e5, 2e7, (40, 2))
    strewn = [moved([trip(*ROAD)], *place)[0] for place in places]
    assert (judged(strewn + fleet(200, *ROAD)).score < 1).all()
    assert names(judged(strewn[:3] + fleet(200, *ROAD)))[:3] == ["alone"] * 3


def test_few_fixes_prove_less_than_many():
    scores = [judged([trip(*ROAD[::-1], fixes=n), *fleet(20, *ROAD)]).score[0] for n in (12, 200)]
    assert 1 < scores[0] < scores[1] - 0.3


def test_the_shortlist_does_not_tell_one_story_again_and_again():
    far = [trip((0, y), (10_000, y)) for y in range(20_000, 50_000, 5000)]
    rest = [trip(*BULGE), trip(*ROAD, speed=2), waiting(trip(*ROAD), 20, 900)]
    tracks = together(far + rest + fleet(200, *ROAD))
    result = judged(tracks)
    assert set(np.argsort(-result.score)[:6]) == set(range(6))

    def shown(movers):
        built = SimpleNamespace(tracks=tracks, source_ids=movers)
        return result.deviations.take(shortlist(built, result.deviations, 20))

    assert sorted(shown("abcdefghi").track) == list(range(9))
    assert len(set(shown("abcdefghi").reason[:5])) >= 3
    assert np.sum(shown("aaaaaabcd").track[:5] < 6) < np.sum(shown("abcdefghi").track[:5] < 6)


def test_a_great_many_brief_tracks_are_screened_and_the_odd_ones_kept(monkeypatch):
    odd = [trip(*ROAD[::-1], fixes=2), trip(*ROAD, speed=1, fixes=2)]
    tracks = together(odd + fleet(2000, *ROAD, fixes=2) + fleet(4, (0, 0), (0, 9000), fixes=2))
    whole = judged(tracks)
    monkeypatch.setattr("trajsift.core.oddness.screening._SAMPLE", 100)
    assert len(np.unique(stand_ins(tracks, tracks.shapes(), Progress()))) <= 200
    assert names(judged(tracks)) == names(whole) == ["wrong_way", "slow"] + [""] * 2004


def test_assign_agrees_with_cluster_on_its_own_tracks(scene):
    tracks = scene[0]
    found = cluster(tracks)
    assert np.mean(assign(tracks, found.templates).reason == found.reason) > 0.99


@pytest.mark.parametrize("most", [40, 5000])
def test_a_variant_with_no_route_is_regular_even_if_little_is_stored(monkeypatch, most):
    monkeypatch.setattr("trajsift.core.oddness.storing._TRACKS", most)
    stored = learnt(together(fleet(400, *ROAD) + fleet(4, *BULGE)))
    assert len(decode(stored["traffic"][0], False)[0]) == min(most, 404)
    other_side = trip(*((x, -y) for x, y in BULGE))
    assert names(against([trip(*BULGE), other_side], [trip(*ROAD)], **stored)) == ["", "detour"]


def test_an_odd_track_is_not_stored_and_stays_odd_as_a_template():
    tracks = together([waiting(trip(*ROAD), 40, 900), *fleet(20, *ROAD)])
    assert names(against(tracks, tracks.take(np.array([0])), **learnt(tracks)))[0] == "stop"


def test_a_redrawn_route_is_regular_and_a_copied_row_counts_once():
    stored = learnt(together(fleet(20, *ROAD)))
    assert names(against([trip(*BULGE), trip(*ROAD)], [trip(*BULGE)], **stored)) == ["", ""]
    twice = {"traffic": np.repeat(stored["traffic"], 2)}
    assert regular_traffic(together([trip(*ROAD)] * 2), twice, True)[2].sum() == 20


def test_a_raised_tolerance_is_honoured():
    stored = learnt(together(fleet(20, *ROAD)))
    trips, route = [trip(*BULGE), trip(*ROAD, speed=3)], [trip(*ROAD)]
    assert names(against(trips, route, **stored)) == ["detour", "slow"]
    assert names(against(trips, route, **stored | {"tol_pace": np.array([2.0])})) == ["detour", ""]


def test_stored_traffic_keeps_its_way_its_stops_and_its_pauses_in_few_fixes():
    tracks = together([waiting(trip(*BULGE, fixes=3000), 700, 500), trip(*ROAD)])
    tracks = replace(tracks, jumps=np.arange(len(tracks.xy)) == 2500)
    rows, sample = regular_sample(tracks, tracks.shapes(), np.arange(2))
    back = decode(encode(sample, 0), False)[0].take(np.argsort(rows))
    assert back.counts.max() < 60
    assert back.jumps.sum() == 1
    assert np.abs(back.shapes() - tracks.shapes()).max() < 100  # 1% of the extent
    assert legs_of(back, back.shapes()).waits.max() == pytest.approx(500, rel=0.1)


@pytest.mark.parametrize("text", ["", "1200", "null", "[1]", '{"counts":[2],"x":[0,1', "{}"])
def test_traffic_that_is_cut_short_or_not_ours_leaves_the_line_to_judge_by(text):
    trips, traffic = [trip(*BULGE), trip(*ROAD)], np.array([text], dtype=object)
    assert names(against(trips, [trip(*ROAD)], traffic=traffic)) == ["detour", ""]


def test_a_track_is_no_more_alone_for_being_farther_off():
    scores = [judged(moved([trip(*ROAD)], y=y) + fleet(20, *ROAD)).score[0] for y in (5e4, 5e6)]
    assert scores[0] == pytest.approx(scores[1])


def test_few_short_lines_are_odd_among_many_random_ones():
    assert np.sum(judged(anomalies.noise("straight lines", 5000)).score > 1) <= 7


def test_tracks_of_two_fixes_do_not_make_wandering_regular():
    rng = np.random.default_rng(0)
    steps = rng.normal(0, 300, (300, 40, 2))
    walks = rng.uniform(0, 10_000, (300, 1, 2)) + steps.cumsum(axis=1)
    hops = [xy for xy, _ in fleet(300, *ROAD, fixes=2)]
    assert np.mean(judged(Trajectories.from_lines([*walks, *hops])).score > 1) == 0


def test_a_faint_detour_that_got_a_close_look_outranks_what_got_only_a_glance():
    swerve = trip((0, 0), (4000, 0), (5000, 280), (6000, 0), ROAD[1])
    score = judged([swerve, *wanderers(200, 120)]).score
    assert 1 > score[0] > 2 * np.quantile(score, 0.99)


def test_the_corner_of_a_line_of_three_fixes_is_not_noise():
    corner = trip((0, 0), (5000, 2000), ROAD[1], fixes=3)
    assert first([corner], fleet(20, *ROAD, fixes=3)) == "detour"


def test_a_day_of_sparser_fixes_raises_no_alarm_for_the_corners_that_it_cuts():
    streets = [(1000 * ((i + 1) // 2), 1000 * (i // 2)) for i in range(9)]
    stored = learnt(together(fleet(20, *streets, fixes=25)))
    sparse = [trip(*streets, fixes=count) for count in range(9, 16)]
    assert (against(sparse, [trip(*streets, fixes=25)], **stored).score < 0.5).all()


def test_no_reason_has_no_name():
    assert [REASONS[code] for code in np.array([-1, 0, 6])] == [None, "detour", "alone"]


def test_a_stray_is_not_a_detour_from_another_stray():
    pair = [trip((0, 9000), (5000, y), (10_000, 9000)) for y in (12_000, 15_000)]
    assert names(judged(pair + fleet(40, *ROAD)))[:2] == ["alone", "alone"]


def test_traffic_as_templates_of_format_3_store_it_is_read():
    text = (
        'tracks:{"line":7.5,"clock":true,"units":[0.5,0.5,2],"counts":[2,3],"jumps":[3],'
        '"x":[2,4,-6,1,1],"y":[0,2,0,0,0],"t":[0,5,-5,1,1]}'
    )
    tracks, line = decode(text, False)
    assert (line, tracks.clock, tracks.offsets.tolist()) == (7.5, True, [0, 2, 5])
    assert tracks.xy.tolist() == [[1, 0], [3, 1], [0, 1], [0.5, 1], [1, 1]]
    assert (tracks.t.tolist(), np.flatnonzero(tracks.jumps).tolist()) == ([0, 10, 0, 2, 4], [3])


def test_a_tracks_noise_does_not_depend_on_the_fixes_before_it():
    trips = noisy([trip(*ROAD, fixes=count) for count in range(12, 60)], 30)
    shifted = legs_from(trip(*ROAD, fixes=3), *trips)
    assert np.array_equal(shifted.noise[1:], legs_from(*trips).noise)
