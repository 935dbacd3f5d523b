"""Gates and zones, against Shapely and against generated traffic."""

import doctest
from collections import Counter
from dataclasses import replace
from datetime import datetime
from itertools import product

import numpy as np
import pytest
import traffic
from shapely.geometry import LineString, MultiLineString, MultiPoint, Point, Polygon, box
from traffic import GATES, NOON, YARD, degrees

from trajsift import core
from trajsift.core.base.ragged import offsets_of
from trajsift.core.base.time_zones import Zone
from trajsift.core.flows import counting, gates, records, zones
from trajsift.core.flows.borders import travel_order
from trajsift.core.flows.boxes import Boxes
from trajsift.core.flows.periods import Periods

KM = 1e6  # so large that no track turns within a margin of an edge
LINES = [
    LineString([(-3 * KM, -KM), (0, 0), (KM, 4 * KM)]),
    MultiLineString([[(2 * KM, -4 * KM), (2 * KM, 0)], [(4 * KM, KM), (-4 * KM, 2 * KM)]]),
    LineString([(-4 * KM, -3 * KM), (4 * KM, -2 * KM)]),
]
AREAS = [
    box(-3 * KM, -3 * KM, 2 * KM, 2 * KM).difference(box(-KM, -KM, KM, KM)),
    Point(KM, KM).buffer(2 * KM, 40),
    box(-5 * KM, 3 * KM, -2 * KM, 5 * KM).union(box(3 * KM, -5 * KM, 5 * KM, -KM)),
    Polygon([(0, 0), (-4 * KM, 0), (-KM, KM), (0, 4 * KM)]),
]


def walks(seed, count=25):
    rng = np.random.default_rng(seed)
    offsets = offsets_of(rng.integers(2, 20, count))
    t = np.concatenate([np.cumsum(rng.uniform(1, 90, size)) for size in np.diff(offsets)])
    return core.Trajectories(rng.uniform(-5 * KM, 5 * KM, (len(t), 2)), offsets, t)


def each_step(tracks):
    for track in range(len(tracks)):
        for at in range(tracks.offsets[track], tracks.offsets[track + 1] - 1):
            yield track, LineString(tracks.xy[at : at + 2]), tracks.t[at], tracks.t[at + 1]


def plain_crossings(tracks, lines):
    found = []
    for (track, step, start, end), (gate, line) in product(each_step(tracks), enumerate(lines)):
        for part in getattr(line, "geoms", [line]):
            for a, b in zip(part.coords, part.coords[1:]):
                hit = step.intersection(LineString([a, b]))
                if not hit.is_empty:
                    t = start + (end - start) * step.project(hit, normalized=True)
                    from_left = Polygon([a, b, step.coords[0]]).exterior.is_ccw
                    found.append((track, t, gate, not from_left))
    return sorted(found)


def plain_visits(tracks, areas):
    found = []
    for zone, area in enumerate(areas):
        for track, step, start, end in each_step(tracks):
            cut = step.intersection(area)
            parts = [part for part in getattr(cut, "geoms", [cut]) if part.length]
            shares = [[step.project(Point(p), normalized=True) for p in c.coords] for c in parts]
            for low, high in sorted(map(sorted, shares)):
                first, last = start + low * (end - start), start + high * (end - start)
                length = (high - low) * step.length
                if found and found[-1][:2] == [track, zone] and first - found[-1][3] < 1e-9:
                    found[-1][3:] = last, found[-1][4] + length
                else:
                    found.append([track, zone, first, last, length])
    return sorted(found)


def table(result, output="OUTPUT"):
    return result.table(output).columns


def flows_of(result):
    return dict(zip(zip(result.flows.origins, result.flows.destinations), result.flows.trips))


@pytest.mark.parametrize("seed", range(4))
def test_boxes_meet_as_when_all_pairs_are_tried(seed):
    rng = np.random.default_rng(seed)
    a, b = (rng.uniform(0, 9, (2, n)) for n in rng.integers(1, 400, 2))
    wide, narrow = a + rng.uniform(0, 2, a.shape), b + rng.uniform(0, 0.3, b.shape)
    meets = ((a[:, :, None] <= narrow[:, None]) & (b[:, None] <= wide[:, :, None])).all(axis=0)
    found = np.concatenate(list(Boxes(wide, a).meeting(Boxes(b, narrow))), axis=1)
    assert sorted(found.T.tolist()) == np.argwhere(meets).tolist()


@pytest.mark.parametrize("seed", range(4))
def test_travel_order_is_that_of_lexsort_however_close_the_shares(seed):
    rng = np.random.default_rng(seed)
    step, tie = 10**7 + rng.integers(0, 50, 3000), rng.integers(0, 3, 3000)
    share = rng.choice([0, 1e-15, 0.5, 0.5 + 1e-15, 1, *rng.random(20)], 3000)
    assert travel_order(step, share, tie).tolist() == np.lexsort((tie, share, step)).tolist()


@pytest.mark.parametrize("seed", range(4))
def test_crossings_counts_and_flows_are_those_of_shapely(seed, monkeypatch):
    monkeypatch.setattr(records, "_BATCH", 60)
    tracks = walks(seed)
    found = core.gates(tracks, LINES, interval=200, groups=np.arange(25) % 2)
    plain, crossings = plain_crossings(tracks, LINES), table(found, "CROSSINGS")
    ours = zip(map(int, crossings["source_id"]), crossings["time"], found.visits.sites)
    np.testing.assert_allclose(sorted(ours), [row[:3] for row in plain], atol=1e-6)
    counts = table(found, "COUNTS")
    cells = zip(counts["name"], counts["direction"], counts["start_time"], counts["group"])
    assert +Counter(dict(zip(cells, counts["count"]))) == Counter(
        (str(gate + 1), ["forward", "backward"][back], t // 200 * 200, str(track % 2))
        for track, t, gate, back in plain
    )
    assert len(counts["count"]) == 3 * 2 * (1 + tracks.t.max() // 200) * 2
    pairs = [(a[2], b[2], b[1] - a[1]) for a, b in zip(plain, plain[1:]) if a[0] == b[0]]
    assert flows_of(found) == Counter(pair[:2] for pair in pairs)
    busiest = [pair[2] for pair in pairs if pair[:2] == next(iter(flows_of(found)))]
    assert found.flows.duration_90[0] == pytest.approx(np.percentile(busiest, 90))
    assert table(found)["objects"][0] == len({row[0] for row in plain if row[2] == 0})


@pytest.mark.parametrize("seed", range(4))
def test_visits_peaks_and_flows_are_those_of_shapely(seed, monkeypatch):
    monkeypatch.setattr(records, "_BATCH", 60)
    tracks = walks(seed)
    found = core.zones(tracks, AREAS, interval=200, groups=np.arange(25) % 2)
    plain, visits = plain_visits(tracks, AREAS), found.visits
    track = np.array(table(found, "VISITS")["source_id"]).astype(int)
    ours = sorted(zip(track, visits.sites, visits.start, visits.end, visits.length))
    np.testing.assert_allclose(ours, plain, atol=1e-4)
    ends = tracks.t[tracks.offsets[track]], tracks.t[tracks.offsets[track + 1] - 1]
    assert visits.complete.tolist() == ((visits.start > ends[0]) & (visits.end < ends[1])).tolist()
    totals = [sum(v[3] - v[2] for v in plain if v[1] == zone) for zone in range(4)]
    assert table(found)["duration"] == pytest.approx(totals)

    for name, start, group, count, peak in zip(*table(found, "COUNTS").values()):
        own = [v[2:4] for v in plain if (str(v[1] + 1), str(v[0] % 2)) == (name, group)]
        entries = [first for first, _ in own if start <= first < start + 200]
        assert count == len(entries)
        assert peak == max(sum(a <= t < b for a, b in own) for t in [start, *entries])

    def follows(a, b):  # less a hundredth of a step, as neighbours may overlap
        ends = np.interp([a[2], a[3], b[2]], times[a[0]], np.arange(len(times[a[0]])))
        return a[0] == b[0] and ends[1] - min(0.01, (ends[1] - ends[0]) / 4) <= ends[2]

    times, expected = np.split(tracks.t, tracks.offsets[1:-1]), Counter()
    for a in plain:
        later = [b for b in plain if a[0] == b[0] and follows(a, b)]
        expected.update((a[1], b[1]) for b in later if not any(follows(c, b) for c in later))
    assert flows_of(found) == expected


@pytest.mark.parametrize("longitude", [10, 180, None])
@pytest.mark.parametrize(
    ("interval", "noise", "memory"), [(1, 3, 0), (1, 9, 0), (1, 4, 40), (5, 5, 0), (45, 4, 0)]
)
def test_a_queue_counts_once_and_a_parked_car_never(interval, noise, memory, longitude):
    rows = traffic.fixes(traffic.cars(30), interval, noise, memory=memory)
    lines = [degrees(g, longitude) for g in GATES.values()]
    found = core.gates(traffic.built(rows, longitude), lines)
    assert table(found)["forward"].tolist() == table(found)["objects"].tolist() == [30, 30]
    assert table(found)["backward"].tolist() == [0, 0]
    assert found.flows.trips.tolist() == [30]
    assert found.flows.duration[0] == pytest.approx(150, rel=0.02)


@pytest.mark.parametrize(("interval", "scale"), [(1, 1), (5, 0.01), (45, 1)])
def test_jitter_is_told_from_travel_in_unknown_units(interval, scale):
    x, y, ids, t = traffic.fixes(traffic.cars(30), interval, 4).T
    built = core.build(scale * x, scale * y, ids=ids, times=t - NOON)
    assert len(core.gates(built, [np.multiply(GATES["stop line"], scale)]).visits) == 30


@pytest.mark.parametrize("with_stops", [True, False])
@pytest.mark.parametrize(("goal", "count"), [(3000, 1), (-3000, 0)])
def test_a_stay_on_the_line_is_a_crossing_if_the_car_drives_on(goal, count, with_stops):
    plan = {1: [(0, -3000, 0), (300, 0, 0), (9000, 0, 0), (9300, goal, 0)]}
    built = traffic.built(traffic.fixes(plan, 5, 4, memory=100))
    assert len(built.tracks) == 2
    if not with_stops:  # as when the trips are read from lines
        built = replace(built, stops=core.Built.of(built.tracks).stops)
    lines = [degrees([(x, -40), (x, 40)]) for x in (-1000, 0, 1000)]
    found = core.gates(built, lines)
    assert table(found)["forward"].tolist() == [1, count, count]
    if with_stops:
        assert flows_of(found) == ({(0, 1): 1, (1, 2): 1} if count else {})


@pytest.mark.parametrize("longitude", [10, 180, None])
@pytest.mark.parametrize(("interval", "memory"), [(2, 0), (5, 300), (45, 0)])
def test_visits_include_stays_and_a_moored_boat_makes_at_most_one(interval, memory, longitude):
    plans, durations = traffic.callers(12)
    built = traffic.built(traffic.fixes(plans, interval, 4, memory=memory), longitude)
    visits = core.zones(built, [degrees(YARD, longitude)]).visits
    calls = visits.take(visits.objects < 12)
    assert calls.end - calls.start == pytest.approx(durations, abs=max(interval, 3))
    assert calls.complete.all()
    assert len(visits) - len(calls) <= 1


def test_a_shift_of_berth_is_seen_in_a_layer_where_nothing_travels():
    plan = {1: [(0, 0, 0), (9000, 0, 0), (9200, 120, 0), (30_000, 120, 0)]}
    built = traffic.built(traffic.fixes(plan, 30, 3))
    found = core.zones(built, degrees([(0, 0), (120, 0)]), radius=30)
    assert len(built.tracks) == 0
    assert table(found)["duration"] == pytest.approx([9050, 20_850], abs=60)
    assert table(found)["length"].tolist() == [0, 0]
    assert (found.visits.complete.tolist(), flows_of(found)) == ([False, False], {(0, 1): 1})


def test_a_stray_fix_from_a_stay_beside_a_zone_is_no_visit():
    rows = traffic.fixes({1: [(0, 3000, 0), (300, 310, 0), (9000, 310, 0), (9300, 3000, 0)]}, 9, 2)
    rows[500, 0] = 298
    assert len(core.zones(traffic.built(rows), [degrees(YARD)]).visits) == 0


def test_a_car_that_is_silent_in_a_depot_leaves_when_it_is_next_heard():
    rows = traffic.fixes({1: [(0, -3000, 0), (300, 0, 0), (9000, 0, 0), (9400, 4000, 0)]}, 5, 0)
    rows = rows[(rows[:, 3] < NOON + 330) | (rows[:, 3] > NOON + 9090)]
    found = core.zones(traffic.built(rows), [degrees(YARD)])
    assert found.visits.end - NOON == pytest.approx([9030], abs=5)


def test_nothing_is_counted_while_an_object_is_lost():
    rows = traffic.fixes({1: [(0, -9e4, 0), (900, -8e4, 0), (9e4, 8e4, 0), (90_900, 9e4, 0)]}, 9, 0)
    built = traffic.built(rows[np.abs(rows[:, 0]) > 8e4])
    assert len(core.gates(built, [degrees([(0, -9e3), (0, 9e3)])]).visits) == 0


def test_a_grid_shares_out_a_track_along_its_edges_and_through_its_corners():
    cells = [box(x, y, x + 1000, y + 1000) for x in (0, 1000, 2000) for y in (0, 1000, 2000)]
    diagonal = np.linspace((500, 500), (2500, 2500), 5)
    for line in (diagonal, diagonal * [1, 0] + [0, 1000]):
        tracks = core.Trajectories(line, np.array([0, 5]), np.arange(5.0))
        found = core.zones(tracks, cells)
        assert (table(found)["duration"].sum(), len(found.visits)) == (pytest.approx(4), 3)
        assert found.flows.trips.tolist() == [1, 1]


def test_circles_that_overlap_are_one_zone():
    track = core.Trajectories.from_lines([degrees([(-900, 0), (900, 0)])], geographic=True)
    found = core.zones(track, [MultiPoint(degrees([(0, 0), (100, 0)]))], radius=200)
    assert found.visits.length == pytest.approx([500], rel=0.002)
    assert np.isnan(table(found)["duration"]).all()
    assert table(found, "COUNTS")["count"].tolist() == [1]


@pytest.mark.parametrize(
    "zone",
    [
        box(179, 0, 181, 2),
        box(179, 0, 180, 2).union(box(-180, 0, -179, 2)),
        [(179, 0), (-179, 0), (-179, 2), (179, 2)],
    ],
)
@pytest.mark.parametrize("start", [178, -179.5])
def test_a_zone_may_span_the_antimeridian(zone, start):
    line = np.array([(start, 1), (-178, 1)], dtype=float)
    found = core.zones(core.Trajectories(line, np.array([0, 2]), np.array([0.0, 12]), True), [zone])
    assert table(found, "VISITS")["duration"] == pytest.approx([6 if start > 0 else 4])


@pytest.mark.parametrize("side", [1, -1])
def test_a_zone_may_hold_a_pole(side):
    cap = [(x, 80 * side) for x in range(-170, 180, 20)]
    lines = [
        [(5, side * first), (5, side * last)] for first, last in ((85, 86), (70, 71), (70, 85))
    ]
    found = core.zones(core.Trajectories.from_lines(lines, geographic=True), [cap])
    assert table(found, "VISITS")["source_id"] == ["0", "2"]


def test_an_objects_rows_depend_on_its_own_fixes_alone():
    rows = traffic.fixes(traffic.cars(12), 2, 6)
    for count, shape in ((core.gates, GATES["stop line"]), (core.zones, YARD)):
        whole = count(traffic.built(rows), [degrees(shape)]).visits
        for car in (0, 4, 9, 12):
            alone = count(traffic.built(rows[rows[:, 2] == car]), [degrees(shape)]).visits
            for name in vars(alone).keys() - {"objects", "pieces", "trips"}:
                assert (
                    vars(alone)[name].tobytes() == vars(whole)[name][whole.objects == car].tobytes()
                )


@pytest.mark.parametrize(("day", "hours"), [("2021-03-28", 23), ("2021-10-31", 25)])
def test_periods_follow_the_local_clock(day, hours):
    zone = Zone("Berlin", lambda t: 7200 if 1616893200 <= t < 1635642000 else 3600)
    midnight = zone.to_utc(np.array([datetime.fromisoformat(f"{day}T00:00+00:00").timestamp()]))[0]
    span = midnight + 5, midnight + 30 * 3600
    assert (Periods(*span, 86400, zone).starts - midnight).tolist() == [0, 3600 * hours]
    assert set(np.diff(Periods(*span, 900, zone).starts)) == {900}
    assert set(zone.to_local(Periods(*span, 6 * 3600, zone).starts) % (6 * 3600)) == {0}
    assert Periods(*span, 7 * 86400, zone).starts[0] == midnight - 6 * 86400


def test_no_fixes_give_no_counts():
    empty = core.build([], [], ids=[], times=[])
    assert table(core.gates(empty, GATES))["forward"].tolist() == [0, 0]
    assert table(core.zones(empty, [YARD]), "COUNTS")["count"].sum() == 0
    assert len(core.places(empty)) == 0


def test_names_are_made_distinct():
    assert core.gates(walks(0), LINES, names=["a", None, "a"]).names == ["a", "2", "a (3)"]


@pytest.mark.parametrize(
    ("count", "shape", "words"),
    [
        (core.gates, None, "has no geometry"),
        (core.gates, [(1, 1), (1, 1)], "is invalid"),
        (core.gates, [(1, 1)], "is not a list of enough"),
        (core.gates, box(0, 0, 1, 1), "is a Polygon"),
        (core.zones, Polygon(), "has no geometry"),
        (core.zones, [(0, 0), (1, 1), (1, 0), (0, 1)], r"is invalid \(Self-intersection"),
        (core.zones, (0, 0), "is a point: give a RADIUS"),
        (core.zones, box(0, 0, 1, 1e20), "lies off the map"),
    ],
)
def test_a_bad_shape_is_refused_by_name(count, shape, words):
    with pytest.raises(core.InputError, match=f"'Pier 9' {words}"):
        count(walks(0), {"Pier 9": shape})


def test_sizes_are_bounded(monkeypatch):
    found = core.gates(walks(0), LINES, interval=1e-4)
    with pytest.raises(core.InputError, match="give a longer INTERVAL"):
        found.table("COUNTS")
    monkeypatch.setattr(counting, "MOST_VISITS", 9)
    with pytest.raises(core.InputError, match="over 9 crossings"):
        core.gates(walks(0), LINES)


def test_it_can_be_cancelled():
    with pytest.raises(core.CancelledError):
        core.zones(walks(0), AREAS, progress=lambda done: done > 0.3)


@pytest.mark.parametrize("module", [gates, zones])
def test_the_docstring_example_runs(module):
    failed, tried = doctest.testmod(module)
    assert (failed, tried > 0) == (0, True)
