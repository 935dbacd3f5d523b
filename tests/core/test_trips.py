"""The automatic cut into trips."""

import itineraries
import numpy as np
import pytest
from itineraries import HOUR, MINUTE, Itinerary, build, circle, right_trips

from trajsift import core
from trajsift.core.base.geometry import Geometry
from trajsift.core.base.ragged import owners
from trajsift.core.ingest import Reason
from trajsift.core.ingest.lines import build_lines
from trajsift.core.synthetic import generate_fleet

LOGGERS = [(1, 5), (10, 20), (60, 10)]
EXACT = ["commuter", "shuttle", "circular_line", "ship", "ferry_to_the_yard", "forager"]


def fixes(day, interval=10, noise=5):
    return day.fixes(interval, noise, np.random.default_rng(0))[:2]


def trips_of(built):
    return [part.tolist() for part in np.split(built.vertices, built.tracks.offsets[1:-1])]


def erratic(seed):
    """Return t, xy and ids of objects that dash, jitter, stand, turn back and fall silent."""
    rng = np.random.default_rng(seed)
    ids = np.repeat(np.arange(30), rng.integers(1, rng.choice([8, 60, 400]), 30))
    spell = np.cumsum(rng.random(len(ids)) < rng.choice([0.05, 0.3]))
    heading = rng.choice([0, np.pi, 2], spell[-1] + 1)[spell]
    pace = rng.choice([0, 0, 3, 300], spell[-1] + 1)[spell]
    xy = np.cumsum(pace[:, None] * np.stack([np.cos(heading), np.sin(heading)], axis=1), axis=0)
    xy += rng.normal(0, rng.choice([0, 8]), xy.shape)
    elapsed = rng.choice([1, 30, 90, 9000], len(ids), p=[0.1, 0.5, 0.38, 0.02])
    return np.cumsum(elapsed).astype(float), xy, ids


@pytest.mark.parametrize("logger", LOGGERS)
@pytest.mark.parametrize(
    "kind", [*(getattr(itineraries, name) for name in EXACT), *itineraries.SINGLE_TRIPS]
)
def test_each_trip_is_found_whole_and_alone(kind, logger):
    for seed in range(2):
        right, found, real = right_trips(kind, *logger, seed)
        assert right == found == real


@pytest.mark.parametrize("kind", [itineraries.taxi, itineraries.bus_from_depot])
def test_most_trips_are_found_among_brief_waits(kind):
    right, found, real = np.sum([right_trips(kind, 20, 8, seed) for seed in range(4)], axis=0)
    assert right >= 0.75 * max(found, real)


@pytest.mark.parametrize(("length", "speed"), [(1000, 1.4), (1000, 10), (50e3, 25)])
@pytest.mark.parametrize("interval", [1, 5, 30])
def test_parked_jitter_is_trimmed_from_both_ends(length, speed, interval):
    built = build(*fixes(Itinerary().stay(600).go((length, 0), speed).stay(600), interval))
    assert np.ptp(built.tracks.t) == pytest.approx(length / speed, abs=2 * interval + 20)
    assert built.stops.before.tolist() == [-1, 0]
    assert built.stops.after.tolist() == [0, -1]
    assert list(built.account.skipped) == [Reason.STOPPED]


def test_a_silence_while_parked_is_a_stop_and_a_loop_between_two_stays_whole():
    day = Itinerary()
    for _ in range(4):
        day.go(circle(3e4) * [1, 0.5], 4).stay(72 * HOUR)
    t, xy, trip = day.fixes(HOUR, 50, np.random.default_rng(0))
    heard = np.convolve(trip >= 0, [1, 1, 1], "same") > 0
    built = build(t[heard], xy[heard])
    assert len(built.tracks) == 4
    assert (built.stops.end - built.stops.start > 68 * HOUR).tolist() == [True] * 3


def test_a_trip_that_was_not_heard_is_not_drawn():
    day = Itinerary().go((9e3, 0), 10).stay().go((0, 0), 10).stay().go((9e3, 0), 10)
    t, xy = fixes(day, 30)
    heard = (t <= 900) | (t >= 1800)
    assert build(t[heard], xy[heard]).tracks.lengths == pytest.approx([9e3, 9e3], rel=0.02)


def test_a_migration_goes_on_through_its_roosts_and_stopovers():
    rng, day = np.random.default_rng(0), Itinerary()
    for days in (1, 1, 1, 20, 1, 1, 1):
        day.go(day.xy[-1] + [rng.normal(0, 5e4), 3e5], 10).stay(days * 16 * HOUR, swing=4000)
    t, xy = fixes(day, HOUR)
    heard = (t < 360 * HOUR) | (t > 412 * HOUR)
    built = build(t[heard], xy[heard])
    assert (len(built.tracks), built.account.skipped) == (1, {})


@pytest.mark.parametrize("rules", [{}, {"trips": core.Trips.WHOLE}])
def test_bursts_are_one_track_until_they_cease(rules):
    t = (600.0 * np.arange(8)[:, None] + np.arange(10)).ravel()
    xy = np.stack([2.5 * t, 0 * t], axis=1)
    assert len(build(t, xy, **rules).tracks) == 1
    assert len(build(np.r_[t, t + 9e5], np.r_[xy, xy + 9e4], **rules).tracks) == 2


def test_people_in_pixels_are_cut_where_they_turn_and_at_their_desks():
    day = Itinerary()
    for k in range(6):
        day.go((300 * (1 - k % 2), 0), 2).stay(900 * (k == 3))
    t, xy = fixes(day, 1, 1)
    built = core.build(*xy.T, ids=0 * t, times=t)
    assert built.tracks.counts == pytest.approx([150] * 6, abs=12)


def test_an_object_that_never_travels_is_a_stop_whatever_else_is_there():
    (t0, moored), (t1, sailing) = map(
        fixes, [Itinerary().stay(9 * HOUR, 60), Itinerary().go((9e3, 0), 5)]
    )
    built = build(np.r_[t0, t1], np.r_[moored, sailing], np.repeat([0, 1], [len(t0), len(t1)]))
    assert (built.ids, built.stops.source_ids) == (["1"], ["0"])
    alone = build(t0, moored)
    assert (alone.ids, alone.stops.fixes.counts.tolist()) == ([], [len(t0)])
    with pytest.raises(core.InputError, match="Nothing travels"):
        alone.check()


def test_a_ship_at_anchor_that_seldom_reports_makes_no_trips():
    t = 1200.0 * np.arange(200)
    angle = np.cumsum(np.random.default_rng(0).normal(0, 0.5, 200))
    moored, sailing = 150 * np.c_[np.cos(angle), np.sin(angle)], np.c_[t, 0 * t]
    built = build(np.r_[t, t], np.r_[moored, sailing], np.repeat([0, 1], 200))
    assert (built.ids, built.stops.source_ids) == (["1"], ["0"])


@pytest.mark.parametrize(
    ("leg", "minutes", "onward", "trips"),
    [
        (5e3, 6, (1, 0), 1),
        (5e3, 10, (1, 0), 2),
        (5e3, 20, (1, 0), 2),
        (2e4, 20, (1, 0), 1),
        (2e4, 20, (1, 0.5), 1),
        (2e4, 20, (-0.5, 1), 2),
        (2e4, 30, (1, 0), 2),
    ],
)
def test_a_stay_ends_a_trip_unless_it_is_brief_and_on_the_way_of_a_long_one(
    leg, minutes, onward, trips
):
    day = Itinerary().go((leg, 0), 10).wait(minutes * MINUTE)
    day.go(leg * np.add(onward, (1, 0)), 10)
    assert len(build(*fixes(day)).tracks) == trips


def test_timed_lines_are_cut_as_their_fixes_are():
    tracks = generate_fleet(3, 6).tracks
    shapes = Geometry(tracks.xy, tracks.offsets, np.empty(0, dtype=np.int64), m=tracks.t)
    lines = build_lines(shapes, False, [np.arange(3)], None, None, None, core.Rules())
    points = core.build(*tracks.xy.T, ids=owners(tracks.offsets), times=tracks.t)
    assert len(lines.tracks) == 18
    assert trips_of(lines) == trips_of(points)


@pytest.mark.parametrize(("speed", "interval"), [(0.1, 300), (0.03, 600), (0.01, 4 * HOUR)])
def test_a_slow_mover_that_gets_far_is_no_stop(speed, interval):
    t, xy = fixes(Itinerary().go(circle(900), speed), interval, 2)
    assert build(t, xy).tracks.lengths.sum() == pytest.approx(5640, rel=0.1)


@pytest.mark.parametrize("interval", [60, 300, 900])
def test_a_slow_animal_makes_one_trip_of_each_foray_from_its_den(interval):
    day = Itinerary().stay(6 * HOUR)
    for patch in [(2500, 0), (2400, 200), (-900, 2000), (0, -2800), (2500, 100)]:
        day.go([patch, (0, 0)], 0.35).stay(14 * HOUR)
    built = build(*fixes(day, interval, 15))
    assert built.stops.after.tolist() == [0, 1, 2, 3, 4, -1]


def test_a_run_out_and_back_between_layovers_is_two_trips():
    day = Itinerary().go((6e3, 0), 8).stay(15 * MINUTE).go([(0, 0), (6e3, 0)], 8).stay(15 * MINUTE)
    assert build(*fixes(day, 30)).tracks.lengths == pytest.approx([6e3] * 3, rel=0.05)


@pytest.mark.parametrize(("rest", "trips"), [(15 * MINUTE, 9), (20 * HOUR, 3)])
def test_laps_end_where_the_layovers_are_but_a_days_training_stays_whole(rest, trips):
    day = Itinerary().stay(rest)
    for _ in range(3):
        day.go(circle(1000, 3), 7).stay(rest)
    assert len(build(*fixes(day, 20)).tracks) == trips


def test_a_van_ends_a_trip_at_each_drop_and_a_bus_only_pauses():
    van, bus = Itinerary(), Itinerary()
    for drop in circle(4000)[3::3]:
        van.go(drop, 9).stay(9 * MINUTE)
    for k in range(6):
        bus.go((5e3, 0), 9).wait(4.5 * MINUTE).go((1e4 * (1 - k % 2), 0), 9).stay(4.5 * MINUTE)
    van, bus = build(*fixes(van)), build(*fixes(bus))
    assert (len(van.tracks), len(van.pauses), len(bus.tracks), len(bus.pauses)) == (8, 0, 6, 6)


@pytest.mark.parametrize("interval", [10, 60, 300])
def test_an_aircraft_that_flies_on_is_cut_where_it_was_silent_on_the_ground(interval):
    day = Itinerary()
    for airport in [(7e5, 1e5), (15e5, 0), (21e5, 2e5)]:
        day.go(airport, 220).stay(50 * MINUTE)
    t, xy, trip = day.fixes(interval, 30, np.random.default_rng(0))
    assert len(build(t[trip >= 0], xy[trip >= 0]).tracks) == 3


def test_a_flight_goes_on_through_a_hole_in_the_coverage():
    t, xy = fixes(Itinerary().go((3e6, 0), 220), MINUTE)
    heard = (t < 4000) | (t > 6400)
    assert len(build(t[heard], xy[heard]).tracks) == 1


@pytest.mark.parametrize(("interval", "noise"), [(1, 5), (10, 10), (60, 10)])
def test_the_walks_of_someone_who_drives_keep_their_ends(interval, noise):
    right, _, real = np.sum(
        [right_trips(itineraries.walker_who_drives, interval, noise, seed) for seed in range(3)], 0
    )
    assert right >= 0.95 * real


@pytest.mark.parametrize("seed", range(8))
def test_heavy_jitter_is_trimmed_from_a_short_walk(seed):
    rng, t = np.random.default_rng(seed), np.arange(0.0, 1630, 5)
    xy = np.stack([np.clip(1.4 * (t - 600), 0, 600), 0 * t], axis=1) + rng.normal(0, 10, (326, 2))
    assert np.ptp(build(t, xy).tracks.t) == pytest.approx(430, abs=90)


@pytest.mark.parametrize("interval", [5, 30])
def test_parking_whose_error_drifts_leaves_no_false_route(interval):
    rng, t = np.random.default_rng(0), np.arange(0.0, 1300, interval)
    kept, errors = np.exp(-interval / 60), rng.normal(0, 8, (len(t), 40, 2))
    for k in range(1, len(t)):
        errors[k] = kept * errors[k - 1] + np.sqrt(1 - kept**2) * errors[k]
    errors[:, :, 0] += np.maximum(1.4 * (t[:, None] - 600), 0)
    built = build(t.repeat(40), errors.reshape(-1, 2), np.tile(np.arange(40), len(t)))
    assert built.tracks.t[built.tracks.offsets[:-1]] - 1.7e9 == pytest.approx([600] * 40, abs=90)


@pytest.mark.parametrize("trips", [1, 12])
def test_tracks_that_hold_many_trips_and_no_times_are_pointed_out(trips):
    tracks = generate_fleet(3, trips).tracks
    advice = core.build(*tracks.xy.T, ids=owners(tracks.offsets)).account.advice
    assert any("not cut into trips" in line for line in advice) == (trips > 1)


def test_a_slow_crawl_is_not_a_stop():
    day = Itinerary().go((2e4, 0), 6).go((2e4, 8e3), 0.4).go((0, 0), 6)
    assert build(*fixes(day, MINUTE)).account.skipped == {}


def test_a_turn_with_no_wait_ends_one_trip_and_begins_the_next():
    t, xy = fixes(Itinerary().go([(6e3, 0), (0, 0)] * 3, 10), 30, 0)
    built = build(t, xy)
    assert trips_of(built) == [list(range(20 * k, 20 * k + 21)) for k in range(6)]
    assert "5 at terminals" in "".join(built.account.lines())


@pytest.mark.parametrize(
    "rules", [{"trips": core.Trips.WHOLE}, {"max_gap": 0}, {"stop_radius": 1, "stop_duration": 9e9}]
)
def test_the_automatic_cut_can_be_turned_off(rules):
    t, xy = fixes(itineraries.commuter(np.random.default_rng(0)), MINUTE)
    assert build(t, xy, **rules).tracks.counts.tolist() == [len(t)]


@pytest.mark.parametrize("geographic", [False, True])
def test_the_trips_of_a_generated_fleet_are_exact(geographic):
    tracks = generate_fleet(20, 40, geographic=geographic).tracks
    built = core.build(
        *tracks.xy.T, ids=owners(tracks.offsets), times=tracks.t, geographic=geographic
    )
    assert built.tracks.counts == pytest.approx([82] * 800, abs=1)


@pytest.mark.parametrize("seed", range(40))
def test_trips_and_stops_share_out_the_fixes(seed):
    t, xy, ids = erratic(seed)
    max_gap = [None, None, 80][seed % 3]
    built = build(t, xy, ids, max_gap=max_gap)
    tracks, stops = built.tracks, built.stops
    assert (np.diff(built.vertices) >= 0).all()
    assert (tracks.lengths > 0).all()
    assert tracks.intervals().max() <= (max_gap or np.inf)
    np.testing.assert_array_equal(
        np.flatnonzero(built.account.reasons == 0), np.unique(built.vertices)
    )
    assert (
        np.repeat(built.source_ids, tracks.counts).tolist()
        == ids[built.vertices].astype(str).tolist()
    )
    assert (np.diff(np.stack([stops.start, stops.end], axis=1).ravel()) >= 0).all()
    for trips, fix, when in (
        (stops.before, tracks.offsets[1:] - 1, stops.start),
        (stops.after, tracks.offsets[:-1], stops.end),
    ):
        np.testing.assert_array_equal(tracks.t[fix[trips[trips >= 0]]], when[trips >= 0])
    stopped = 1.7e9 + t[built.account.reasons == Reason.STOPPED]
    assert (stopped <= stops.end[np.searchsorted(stops.start, stopped, "right") - 1]).all()


@pytest.mark.parametrize("seed", range(12))
def test_an_object_is_cut_alone_as_it_is_among_others(seed):
    t, xy, ids = erratic(seed)
    together = build(t, xy, ids, max_speed=0)
    for name in list(dict.fromkeys(together.source_ids))[:10]:
        rows = np.flatnonzero(ids == int(name))
        alone = [rows[trip].tolist() for trip in trips_of(build(t[rows], xy[rows], max_speed=0))]
        assert alone == [trip for trip in trips_of(together) if ids[trip[0]] == int(name)]


def test_the_cut_is_the_same_across_the_antimeridian():
    t, xy = fixes(itineraries.bus_from_depot(np.random.default_rng(0)), 30)
    x, y = xy.T / 111e3
    found = [
        trips_of(
            core.build((x + east + 180) % 360 - 180, y, times=1.7e9 + t, ids=0 * t, geographic=True)
        )
        for east in (0, 179.99)
    ]
    assert found[0] == found[1]
