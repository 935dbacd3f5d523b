"""Places and flows."""

import doctest
from collections import Counter

import numpy as np
import pytest
import traffic
from itineraries import Itinerary

from trajsift import core
from trajsift.core.base.ragged import owners
from trajsift.core.flows import places as pipeline
from trajsift.core.flows.places import places
from trajsift.core.synthetic import generate_fleet


def built_from(tracks, rows=slice(None)):
    ids = owners(tracks.offsets)[rows]
    return core.build(
        *tracks.xy[rows].T, ids=ids, times=tracks.t[rows], geographic=tracks.geographic
    )


def hops(starts, ends, **options):
    """Return the places of trips of two fixes each."""
    xy = np.stack([starts, ends], axis=1).reshape(-1, 2)
    count = np.arange(len(xy))
    return places(core.build(*xy.T, ids=count // 2, times=count % 2), **options)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"geographic": True, "places": 20},
        {"geographic": True, "interval": 180, "fixes": 10, "stay": 2},
        {"geographic": True, "interval": 2, "fixes": 600, "stay": 900, "noise": 20},
        {"noise": 0},
    ],
)
def test_generated_tours_come_out_exactly(options):
    fleet = generate_fleet(6, 25, **options)
    built = built_from(fleet.tracks)
    found = places(built)
    site = np.linalg.norm(found.xy[:, None] - fleet.places, axis=2).argmin(axis=1)
    assert sorted(site) == np.unique(fleet.visits).tolist()
    np.testing.assert_allclose(
        found.xy, fleet.places[site], atol=3e-4 if built.tracks.geographic else 9
    )
    np.testing.assert_array_equal(site[found.labels], fleet.visits.ravel())
    np.testing.assert_array_equal(found.visits, np.bincount(fleet.visits.ravel())[site])
    np.testing.assert_array_equal(
        found.objects, [(fleet.visits == s).any(axis=1).sum() for s in site]
    )
    dwells = found.stops.end - found.stops.start
    assert found.dwell.tolist() == [np.median(dwells[found.labels == k]) for k in range(len(found))]

    flows, pairs = found.flows, list(zip(fleet.visits[:, :-1].ravel(), fleet.visits[:, 1:].ravel()))
    named = list(zip(site[flows.origins], site[flows.destinations]))
    assert dict(zip(named, flows.trips)) == Counter(pairs)
    assert [named[flow] for flow in flows.labels] == pairs
    assert flows.objects.tolist() == [
        len({k // 25 for k, p in enumerate(pairs) if p == n}) for n in named
    ]
    assert (np.diff(found.visits) <= 0).all()
    assert (np.diff(flows.trips) <= 0).all()


@pytest.mark.parametrize("clock", [0, 1.7e9])
@pytest.mark.parametrize(("interval", "stay"), [(10, 600), (60, 600), (120, 600), (120, 3600)])
@pytest.mark.parametrize(
    "tour", [[0, 1, 1 + 1j], [0, 1, 2, 3], [0, 1j, 1 + 1j, 1], [0, 1, 0.5 + 1j, 0], [0, 1, 2, 1, 0]]
)
@pytest.mark.parametrize("parked", [False, True])
def test_textbook_tours_come_out_exactly(tour, interval, stay, clock, parked):
    waits = np.full(len(tour), stay)
    waits[[0, -1]] *= parked
    corners = np.cumsum(np.stack([np.full(len(tour), 1200), waits], axis=1)) - 1200
    t = np.arange(0, corners[-1] + 1, interval)
    z = 9000 * np.interp(t, corners, np.repeat(tour, 2))
    built = core.build(z.real, z.imag, ids=0 * t, times=clock + t)
    found = places(built)
    assert built.tracks.counts.tolist() == [1200 // interval + 1] * (len(tour) - 1)
    assert (found.stops.end - found.stops.start).tolist() == waits[waits > 0].tolist()
    assert sorted(found.visits) == sorted(Counter(tour).values())
    assert found.flows.trips.tolist() == [1] * (len(tour) - 1)


def test_a_pier_on_the_way_is_a_place_and_one_hold_up_is_not():
    day = Itinerary()
    for k in range(8):
        day.go((3e3, 0), 6).wait(270).go((6e3 - 5e3 * (k % 2), 0), 6).wait(270 * (k == 3))
        day.go((9e3 * (1 - k % 2), 0), 6).stay(900)
    t, xy, _ = day.fixes(20, 5, np.random.default_rng(0))
    found = places(core.build(*xy.T, ids=0 * t, times=1.7e9 + t))
    assert found.xy[:, 0] == pytest.approx([3e3, 0, 9e3], abs=20)
    assert (found.visits.tolist(), found.flows.trips.tolist()) == ([8, 5, 4], [4, 4])
    assert (np.diff(found.stops.start) > 0).all()


def test_the_order_of_the_rows_changes_nothing():
    tracks = generate_fleet(5, 9, noise=60).tracks
    first = places(built_from(tracks))
    second = places(built_from(tracks, np.random.default_rng(0).permutation(len(tracks.xy))))
    np.testing.assert_array_equal(first.xy, second.xy)
    np.testing.assert_array_equal(first.labels, second.labels)


@pytest.mark.parametrize(("radius", "count"), [(80, 3), (120, 2), (1e5, 1), (1e-9, 3)])
def test_stops_within_the_radius_share_a_place(radius, count):
    assert len(hops([(0, 0)] * 3 + [(100, 0)] * 2, [(5000, 0)] * 5, place_radius=radius)) == count


def test_a_thin_chain_of_stops_does_not_join_two_busy_places():
    quay = [(x, 0) for x in [0] * 30 + [1000] * 20 + list(range(40, 1000, 40))]
    found = hops(quay, [(0, 9000)] * len(quay), place_radius=100)
    assert sorted(found.xy[1:3, 0]) == pytest.approx([0, 1000], abs=50)


def test_trips_give_the_places_where_they_begin_and_end():
    found = places(built_from(core.generate([40, 25, 10], geographic=True)[0]))
    assert found.visits.tolist() == [40, 40, 25, 25, 10, 10]
    assert found.flows.trips.tolist() == [40, 25, 10]
    assert np.isnan(found.dwell).all()
    assert len(found.stops) == 0


def test_a_round_trip_is_a_ring_at_its_place():
    found = places(core.build([0, 900, 900, 0], [0, 0, 900, 0], ids=[1] * 4, times=[1, 2, 3, 4]))
    assert (found.flows.origins.tolist(), found.flows.destinations.tolist()) == ([0], [0])
    assert found.flows.lines.lengths[0] > 0
    np.testing.assert_allclose(found.flows.lines.xy[[0, -1]], 0, atol=1e-9)


def test_a_place_may_straddle_the_antimeridian():
    x = [179.9999, 179, -179.9999, 179]
    found = places(core.build(x, [9] * 4, ids=[1, 1, 2, 2], times=[1, 2, 1, 2], geographic=True))
    assert sorted(np.abs(found.xy[:, 0]).round(3)) == [179, 180]
    assert found.radius.max() < 20


def shuttle(far, trips=12):
    """Return the corners of a vehicle that drives to and fro at 10 m/s, and stays for an hour."""
    ends = [(k * (3600 + far / 10), far * (k % 2), 0) for k in range(trips + 1)]
    return [(t + wait, x, y) for t, x, y in ends for wait in (0, 3600)]


@pytest.mark.parametrize("parked_fixes", [1, 3, 40])
def test_a_trip_that_starts_late_belongs_to_the_place_that_it_left(parked_fixes):
    rows = traffic.fixes({1: shuttle(9000)}, 5, 3)
    leg, since = np.divmod(rows[:, 3] - traffic.NOON, 4500)
    heard = (since < 5 * parked_fixes) | (since > 3600 + 150 * (leg * 0.37 % 1))
    found = places(traffic.built(rows[heard & (rows[:, 3] > traffic.NOON + 3720)]))
    assert found.flows.trips.tolist() == [6, 6]
    np.testing.assert_allclose(
        found.xy[np.argsort(found.xy[:, 0])], traffic.degrees([(0, 0), (9000, 0)]), atol=3e-4
    )


def test_a_berth_to_berth_run_counts_in_its_flow_whatever_else_is_in_the_layer():
    ocean = [(0, 40, 0), (3600, 40, 0), (4e5, 4e6, 0)]
    plans = {0: shuttle(500), **dict.fromkeys(range(1, 11), ocean)}
    found = places(traffic.built(traffic.fixes(plans, 30, 3)))
    assert (len(found), found.flows.trips.tolist()) == (3, [10, 6, 6])


def test_the_ends_of_far_longer_trips_leave_a_regions_places_alone():
    rng = np.random.default_rng(0)
    starts, ends = (rng.choice(3, (90, 2)) * 1000.0 + rng.normal(0, 8, (90, 2)) for _ in "ab")
    ends += 5000
    found = hops([*starts, *[(0, 0)] * 10], [*ends, *[(4e6, 0)] * 10])
    assert (len(hops(starts, ends)), len(found)) == (18, 19)


def test_it_can_be_cancelled():
    with pytest.raises(core.CancelledError):
        places(built_from(generate_fleet(2, 4).tracks), progress=lambda done: done > 0.5)


def test_the_docstring_example_runs():
    assert doctest.testmod(pipeline) == (0, 4)
