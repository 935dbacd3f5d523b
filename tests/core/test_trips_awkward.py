"""Records as they really come: tunnels, parked phones, late and poor fixes, shared ids, jamming."""

import itineraries
import numpy as np
import pytest
from itineraries import HOUR, MINUTE, Itinerary, build, circle, right_trips
from test_trips import fixes, trips_of

from trajsift import core
from trajsift.core.ingest import Reason


def commute(speed=12, size=7e3, stay=6 * HOUR, trips=4):
    day = Itinerary().stay(stay)
    for k in range(trips):
        day.go((size * (1 - k % 2), 0), speed).stay(stay)
    return day


@pytest.mark.parametrize(
    ("speed", "interval", "silence"), [(22, 1, 75), (1.4, 1, 300), (30, 10, 840), (70, 5, 1500)]
)
@pytest.mark.parametrize("trips", [core.Trips.AUTOMATIC, core.Trips.WHOLE])
def test_a_tunnel_cuts_nothing(speed, interval, silence, trips):
    t, xy = fixes(Itinerary().go((speed * (1200 + silence), 0), speed), interval, 0)
    heard = (t < 600) | (t > 600 + silence)
    assert build(t[heard], xy[heard], trips=trips).tracks.counts.tolist() == [heard.sum()]


@pytest.mark.parametrize(("lapse", "onward", "trips"), [(30, 1, 1), (30, -1, 2), (200, 1, 2)])
def test_a_long_silence_is_a_gap_unless_the_object_is_plainly_on_its_way(lapse, onward, trips):
    far = 1e4 + 600 * lapse * onward
    t, xy = fixes(Itinerary().go([(1e4, 0), (far, 0), (far + 1e4, 0)], 10), 30)
    heard = (t < 1000) | (t > 1000 + 60 * lapse)
    assert len(build(t[heard], xy[heard]).tracks) == trips


def test_a_silence_with_time_for_a_stay_is_a_gap():
    t, xy = fixes(Itinerary().go((2e4, 0), 20).stay(2 * HOUR).go((4e4, 0), 20), 30)
    heard = (t < 500) | (t > 1500 + 2 * HOUR)
    built = build(t[heard], xy[heard])
    assert (len(built.tracks), len(built.stops), built.account.gap_splits) == (2, 0, 1)


@pytest.mark.parametrize(
    ("interval", "metres", "minutes"),
    [
        (120, 400, 6),
        (10, 400, 3),
        (1, 900, 2),
        (60, 200, 2),
        (300, 1500, 20),
        (600, 1500, 30),
        (180, 4000, 9),
    ],
)
def test_a_parked_phone_that_flips_makes_no_trips(interval, metres, minutes):
    rng = np.random.default_rng(0)
    t, xy, trip = commute(size=1.2e4).fixes(interval, 5, rng)
    spell = (t // (minutes * MINUTE)).astype(int)
    near_trip = np.isin(spell, spell[trip >= 0][:, None] + [-1, 0, 1])
    xy[(rng.random(spell[-1] + 1) < 0.25)[spell] & ~near_trip, 1] += metres
    tracks = build(t, xy).tracks
    ends = tracks.xy[tracks.offsets[1:] - 1] - tracks.xy[tracks.offsets[:-1]]
    assert np.abs(ends[:, 0]) * 111.32e3 == pytest.approx([1.2e4] * 4, rel=0.02)
    assert np.ptp(tracks.xy[:, 1]) * 110.57e3 < 100


@pytest.mark.parametrize(
    ("speed", "size", "lock"), [(11, 7e3, 150), (30, 4e4, 200), (1.4, 3e3, 600)]
)
def test_a_trip_that_starts_late_is_linked_to_the_stay_that_it_left(speed, size, lock):
    t, xy, trip = commute(speed, size, trips=6).fixes(5, 5, np.random.default_rng(0))
    since = t - np.array([t[trip == k][0] for k in range(6)])[trip]
    heard = (trip >= 0) & ((since > lock) | (trip == 0))
    stops = build(t[heard], xy[heard]).stops
    assert (stops.before.tolist(), stops.after.tolist()) == ([0, 1, 2, 3, 4], [1, 2, 3, 4, 5])
    assert (stops.xy[:, 0] - 10) * 111.32e3 == pytest.approx([size, 0, size, 0, size], abs=200)


@pytest.mark.parametrize(
    ("speed", "interval", "poor"), [(1.4, 20, 0.25), (12, 5, 0.5), (4, 60, 0.3)]
)
def test_fixes_that_state_a_large_error_do_not_lengthen_a_trip(speed, interval, poor):
    rng = np.random.default_rng(0)
    t, xy = fixes(Itinerary().go((200 * speed * interval, 0), speed), interval, 2)
    errors = np.where(np.repeat(rng.random(41) < poor, 5)[:201], rng.uniform(300, 1200, 201), 8)
    errors[[0, -1]] = 8
    xy += rng.normal(0, 0.7, xy.shape) * errors[:, None] * (errors > 8)[:, None]
    built = build(t, xy, columns={"accuracy": errors})
    assert built.tracks.lengths == pytest.approx([200 * speed * interval], rel=0.1)
    assert built.account.skipped == {Reason.POOR_ACCURACY: (errors > 8).sum()}


def test_a_ride_that_has_only_poor_fixes_keeps_them():
    t, xy = fixes(Itinerary().go((2e3, 0), 1.4).go((3e4, 0), 25), 20)
    errors = np.where(xy[:, 0] > 2100, 300, 8)
    assert build(t, xy, columns={"accuracy": errors}).tracks.lengths > 2.9e4


@pytest.mark.parametrize(("noise", "stated"), [(60, False), (400, True)])
def test_the_radius_of_a_stay_widens_with_the_error_of_its_fixes(noise, stated):
    t, xy = fixes(commute(size=5e4), 300, noise)
    columns = {"accuracy": np.full(len(t), 1.5 * noise)} if stated else {}
    assert len(build(t, xy, columns=columns).tracks) == 4


@pytest.mark.parametrize(("interval", "apart"), [(60, 17e3), (10, 600), (180, 3e3), (600, 3e6)])
def test_two_moored_ships_under_one_id_make_no_trips(interval, apart):
    rng = np.random.default_rng(0)
    t, xy = fixes(Itinerary().stay(360 * interval), interval)
    xy[rng.random(len(t)) < 0.5, 0] += apart
    assert len(build(t, xy).tracks) == 0


def test_of_two_sailing_ships_under_one_id_the_better_heard_is_kept():
    t, xy = fixes(Itinerary().go((1e5, 0), 6), 60)
    other = np.random.default_rng(0).random(len(t)) < 0.3
    xy[other] = xy[other, ::-1] + 4e5
    assert trips_of(build(t, xy)) == [np.flatnonzero(~other).tolist()]


@pytest.mark.parametrize("kind", ["fixed", "circling", "scattered"])
@pytest.mark.parametrize(("away", "hours"), [(6e4, 3), (2e6, 1), (2e4, 0.5)])
def test_jammed_positions_are_skipped_and_counted(kind, away, hours):
    t, xy = fixes(Itinerary().go((3e5, 0), 6), 60)
    jammed = np.flatnonzero((t > 4 * HOUR) & (t < (4 + hours) * HOUR))
    spread = {
        "fixed": 0,
        "circling": 500 * np.c_[np.cos(jammed), np.sin(jammed)],
        "scattered": np.random.default_rng(0).normal(0, away / 6, (len(jammed), 2)),
    }
    xy[jammed] = np.add((1e5, away), spread[kind])
    built = build(t, xy)
    assert len(built.tracks) == 1
    np.testing.assert_array_equal(np.flatnonzero(built.account.reasons == Reason.SPIKE), jammed)


def test_an_id_that_passes_to_a_far_object_keeps_both_and_draws_no_leap():
    t, xy = fixes(Itinerary().go((8e5, 0), 6), 300)
    xy[len(t) // 2 :, 1] += 3e6
    built = build(t, xy)
    assert (built.tracks.lengths.round(-5).tolist(), built.account.skipped) == ([4e5, 4e5], {})


def test_a_position_that_freezes_and_catches_up_drops_and_cuts_nothing():
    t, xy = fixes(Itinerary().go([(3e4, 0), (3e4, 5e3), (0, 5e3)], 25), 1, 0)
    for start in (300, 2200):
        xy[start : start + 60] = xy[start]
    assert build(t, xy).tracks.counts.tolist() == [len(t)]


def test_an_aircraft_that_turns_sharply_between_sparse_fixes_keeps_them():
    square = [(3.6e5, 3.6e4), (3.24e5, 3.6e4), (3.24e5, 0)]
    t, xy = fixes(Itinerary().go([(3.6e5, 0), *square, (0, 0)], 120), 300)
    assert build(t, xy, max_gap=0).account.skipped == {}


@pytest.mark.parametrize("interval", [10 * MINUTE, HOUR, 2 * HOUR])
def test_a_trawler_that_turns_all_day_makes_one_trip_of_each_voyage(interval):
    found = [right_trips(itineraries.trawler, interval, 20, seed) for seed in range(4)]
    right, made, real = np.sum(found, axis=0)
    assert right >= 0.9 * max(made, real)


def test_with_sparse_fixes_a_shift_of_berth_is_no_trip():
    day = Itinerary().stay(24 * HOUR).go((1500, 0), 0.2).stay(24 * HOUR)
    day.go([(1e5, 0), (1e5, 3e4), (0, 0)], 4).stay(24 * HOUR)
    assert len(build(*fixes(day, 2 * HOUR)).tracks) == 1


def test_a_swing_at_anchor_is_no_trip():
    day = Itinerary().go((9e3, 0), 6).stay(HOUR).go((9.4e3, 0), 0.3).stay(HOUR).go((0, 0), 6)
    assert len(build(*fixes(day, MINUTE)).tracks) == 2


def test_a_bird_that_drifts_for_a_while_at_sea_and_flies_home_makes_one_trip():
    day = Itinerary().stay(9 * HOUR)
    for side in (1, -1, 1):
        day.go([(1e4, 1e3 * side), (2e4, 0)], 10).go((20120, 0), 0.2)
        day.go([(1e4, -1e3 * side), (0, 0)], 10).stay(9 * HOUR)
    assert len(build(*fixes(day, 100)).tracks) == 3


@pytest.mark.parametrize(("wait", "rests", "trips"), [(0, 0, 1), (200, 0, 2), (300, 9 * HOUR, 2)])
def test_going_back_the_same_way_ends_a_trip_only_after_a_wait(wait, rests, trips):
    day = Itinerary().stay(rests).go((8e3, 0), 10).wait(wait).go((0, 0), 10).stay(rests)
    assert len(build(*fixes(day)).tracks) == trips


def test_given_stops_are_the_whole_rule():
    t, xy = fixes(Itinerary().go([(9e3, 0), (0, 9e4), (9e3, 9e4)], 5), 30)
    heard = (t < 1800) | (t > t[-1] - 1800)
    assert len(build(t[heard], xy[heard]).tracks) == 2
    assert len(build(t[heard], xy[heard], stop_radius=50, stop_duration=300).tracks) == 1


def test_each_run_of_one_value_is_a_trip_and_nothing_else_cuts():
    t, xy = fixes(commute(stay=HOUR), 30)
    values = np.array(["a", "b", None, "a"], dtype=object)[np.arange(len(t)) * 4 // len(t)]
    built = build(t, xy, columns={"trip": values})
    runs = np.split(np.arange(len(t)), np.flatnonzero(values[1:] != values[:-1]) + 1)
    assert trips_of(built) == [runs[k].tolist() for k in (0, 1, 3)]
    assert built.account.skipped == {Reason.NO_TRIP: len(runs[2])}


@pytest.mark.parametrize("interval", [10, 300, HOUR])
@pytest.mark.parametrize("at_home", [10 * HOUR, 0])
def test_round_trips_run_from_the_base_through_every_stay(interval, at_home):
    day = Itinerary().stay(10 * HOUR)
    for patch in [(36e3, 0), (0, 72e3), (-36e3, 0), (0, -36e3)]:
        day.go(patch, 10).wait(2 * HOUR).go((0, 0), 10).stay(at_home)
    t, xy = fixes(day.stay(10 * HOUR), interval, 2)
    assert len(build(t, xy).tracks) > 4
    built = build(t, xy, trips=core.Trips.ROUND_TRIPS)
    assert built.tracks.lengths == pytest.approx([72e3, 144e3, 72e3, 72e3], rel=0.02)


def test_a_burrow_is_the_base_though_no_fix_is_made_in_it():
    rng, day = np.random.default_rng(1), Itinerary()
    for _ in range(5):
        loop = circle(4e4) * rng.choice([-1, 1], 2)
        day.go(loop[:12], 5).wait(5 * HOUR).go(loop[12:], 5).stay(rng.uniform(60, 90) * HOUR)
    t, xy, trip = day.fixes(HOUR, 20, rng)
    built = build(t[trip >= 0], xy[trip >= 0], trips=core.Trips.ROUND_TRIPS)
    hours = np.diff(
        built.tracks.t[[built.tracks.offsets[:-1], built.tracks.offsets[1:] - 1]], axis=0
    )
    assert (hours[0] / HOUR + 1).tolist() == np.bincount(trip[trip >= 0]).tolist()


def test_the_base_is_the_home_port_with_all_its_berths_and_not_the_yard():
    day = Itinerary().stay(20 * HOUR)
    for berth, away in [(900, 5), (0, 700), (-800, 5), (100, 5)]:
        day.go((5e4, 1e4 * away**0.3), 6).wait(away * HOUR).go((berth, 0), 6).stay(20 * HOUR)
    assert len(build(*fixes(day, 300), trips=core.Trips.ROUND_TRIPS).tracks) == 4


def test_a_day_out_from_an_unrecorded_home_is_one_round_trip():
    day = Itinerary().go((9e3, 0), 10).wait(8 * HOUR).go((0, 0), 10)
    assert len(build(*fixes(day, 30), trips=core.Trips.ROUND_TRIPS).tracks) == 1


@pytest.mark.parametrize("kind", itineraries.FLEETS)
def test_projected_metres_are_cut_as_degrees_are(kind):
    t, xy = fixes(kind(np.random.default_rng(0)), 60)
    plain = core.build(*(xy + np.array([5e5, 4e6])).T, ids=0 * t, times=1.7e9 + t)
    assert plain.tracks.counts == pytest.approx(build(t, xy).tracks.counts, abs=1)


@pytest.mark.parametrize(("metre", "second"), [(1e-5, None), (1, 1000), (1, 1 / 3600), (0.02, 25)])
def test_degrees_pixels_and_counters_take_their_scales_from_the_data(metre, second):
    t, xy = fixes(commute(stay=2 * HOUR, trips=6), 20, 3)
    times = {"times": t * second, "time_format": "counter"} if second else {"times": 1.7e9 + t}
    assert len(core.build(*(xy * metre).T, ids=0 * t, **times).tracks) == 6


def test_a_car_in_a_video_is_neither_cut_nor_trimmed_at_the_lights():
    t, xy = fixes(Itinerary().wait(900).go((300, 0), 3).wait(2000).go((300, 300), 3), 1, 0.3)
    assert core.build(*xy.T, ids=0 * t, times=t).tracks.counts.tolist() == [len(t)]


def test_heights_lose_their_spikes_and_gaps_and_keep_a_climb():
    t, xy = fixes(Itinerary().go((1e5, 0), 200), 1)
    truth = np.clip(20 * t, 0, 6000)
    z = truth.copy()
    z[[40, 41, 42, 400]], z[200:220] = 11_000, np.nan
    built = build(
        np.r_[t, t], np.r_[xy, xy], np.repeat([0, 1], len(t)), {"z": np.r_[z, np.nan * z]}
    )
    np.testing.assert_allclose(built.tracks.z, np.r_[truth, np.nan * z])


def test_every_row_is_told_what_became_of_it():
    t, xy = fixes(Itinerary().go((0, 3e3), 10).stay(HOUR).go((3e3, 3e3), 5), 30, 0)
    xy[3] += 5e4
    told = build(t, xy).fix_columns()
    assert (
        told["state"] == ["trip"] * 3 + ["skipped"] + ["trip"] * 7 + ["stop"] * 119 + ["trip"] * 21
    )
    assert told["traj_id"] == ["0_1"] * 3 + [None] + ["0_1"] * 7 + [None] * 119 + ["0_2"] * 21
    assert [told["reason"][row] for row in (0, 3, 50)] == [None, "position spike", "inside a stop"]
    np.testing.assert_allclose(told["speed"][[0, 3, 4, 130]], [10, np.nan, 10, 5], rtol=1e-3)
    np.testing.assert_allclose(told["heading"][[0, 50, 130]] % 359.9, [0, np.nan, 90], atol=0.2)


def test_a_sparse_voyage_goes_on_through_a_few_missed_fixes():
    day = Itinerary().go([(2e5, 0), (2e5, 5e4), (0, 0)], 4).stay(24 * HOUR)
    t, xy = fixes(day, 2 * HOUR)
    heard = (t < 11 * HOUR) | (t > 19 * HOUR)
    assert len(build(t[heard], xy[heard]).tracks) == 1


def test_the_loop_before_a_terminal_is_part_of_the_trip():
    day = Itinerary()
    for _ in range(4):
        day.go([(1.2e4, 0), (8.5e3, 0)], 8).stay(20 * MINUTE).go((0, 0), 8).stay(20 * MINUTE)
    assert len(build(*fixes(day, 30)).tracks) == 8


def test_an_aircraft_that_flies_to_and_fro_ends_no_trip_in_the_air():
    t, xy = fixes(Itinerary().go([(6e4, 0), (0, 0)] * 4, 90), 10)
    assert len(build(t, xy).tracks) == 1


def test_a_few_turns_at_the_same_places_do_not_make_a_line():
    day = Itinerary().stay(9 * HOUR).go([(900, 0), (0, 0)] * 2, 8).stay(20 * MINUTE)
    day.go([(2e4, 4e3), (4e4, 0)], 10).wait(7.5 * MINUTE).go([(2e4, -4e3), (0, 0)], 10)
    assert len(build(*fixes(day.stay(9 * HOUR), 30)).tracks) == 2


def test_a_bird_that_searches_one_wide_patch_works_no_line():
    day = Itinerary().stay(9 * HOUR).go((3e4, 9e3), 10)
    for k in range(4):
        day.go((6e4 + 800 * k, 0), 10).wait(5 * MINUTE).go([(4e4, -2e4), (3e4, 2e4)], 10)
    assert len(build(*fixes(day.go((0, 0), 10).stay(9 * HOUR), 30)).tracks) == 1


def test_fixes_with_a_modest_error_stay_beside_very_good_ones():
    t, xy = fixes(Itinerary().go((5e3, 0), 10))
    errors = np.where(np.arange(len(t)) % 2, 60, 3)
    assert build(t, xy, columns={"accuracy": errors}).account.skipped == {}


def test_a_moored_ship_in_projected_metres_is_not_scaled_up_like_a_picture():
    t, xy = fixes(Itinerary().stay(9 * HOUR).go((150, 0), 0.5).stay(9 * HOUR), MINUTE, 1)
    assert not len(core.build(*(xy + np.array([5e5, 4e6])).T, ids=0 * t, times=1.7e9 + t).tracks)


def test_a_ferry_that_hardly_waits_on_the_far_bank_makes_a_trip_each_way():
    day = Itinerary((0, 9e3)).go((0, 0), 8).stay(5 * MINUTE)
    for _ in range(10):
        day.go([(600, 200), (1200, 0)], 6).stay(140).go([(600, -200), (0, 0)], 6).stay(5 * MINUTE)
    assert len(build(*fixes(day, 20)).tracks) == 21


def test_a_migration_keeps_its_days_at_either_end():
    day = Itinerary()
    for k in range(1, 6):
        day.go((1e3 * (k % 2), 0), 0.2).stay(10 * HOUR)
    t, xy = fixes(day.go((2e6, 0), 10), 2 * HOUR)
    assert build(t, xy).tracks.counts.tolist() == [len(t)]


def test_a_video_trackers_jitter_is_no_spike():
    t, xy = fixes(Itinerary().go((300, 0), 1), 1, 0.1)
    xy[5::20, 1] += 20
    assert core.build(*xy.T, ids=0 * t, times=t).account.skipped == {}


def test_a_slow_traveller_keeps_its_last_step_after_a_rest():
    x = np.cumsum([0, *[180] * 30, 60, 270])
    assert build(2 * HOUR * np.arange(len(x)), np.c_[x, 0 * x]).tracks.counts.tolist() == [len(x)]
