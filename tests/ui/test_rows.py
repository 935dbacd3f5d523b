"""Order, ids, and rows that cannot be used."""

import random

import pytest
from layers import FIELDS, NOON, build, column, layer, parts, points, refusal, rows, run, save, walk
from qgis.PyQt.QtCore import QDate

TWO = walk("a") + walk("b", y=51)


def shuffled(items, seed=0):
    return random.Random(seed).sample(items, len(items))


def test_a_trajectory_has_its_seven_fields_and_time_as_m():
    (row,) = build(points(walk("a", 3)), **FIELDS)
    assert row == {
        "traj_id": "a",
        "source_id": "a",
        "start_time": NOON,
        "end_time": NOON + 120,
        "duration": 120,
        "length": pytest.approx(143.39, abs=0.01),
        "n_points": 3,
        "wkt": row["wkt"],
    }
    assert [(p.x(), p.m()) for p in parts(row)[0]] == [(x, t) for x, _, _, t in walk("a", 3)]


@pytest.mark.parametrize("algorithm", ["build", "sample", "cluster"])
def test_shuffled_rows_give_the_same_as_sorted_ones(algorithm, fixes):
    ordered = [(r["wkt"], r["id"], r["time"]) for r in rows(fixes)]
    results = [
        rows(run(algorithm, layer("Point", "id:integer time:double", given), **FIELDS)["OUTPUT"])
        for given in (ordered, shuffled(ordered))
    ]
    assert results[0] == results[1]
    assert results[0]


def test_unusable_rows_are_counted_by_reason_and_spare_the_rest():
    good = [(f"Point({x} {y})", name, str(t)) for x, y, name, t in TWO]
    bad = {
        "missing or unreadable time": [("Point(10 50)", "a", None), ("Point(10 50)", "a", "soon")],
        "no id": [("Point(10 50)", None, str(NOON)), ("Point(10 50)", " ", str(NOON))],
        "no geometry": [(None, "a", str(NOON + 1)), ("Point EMPTY", "a", str(NOON + 2))],
        "coordinates out of range": [
            ("Point(181 50)", "a", str(NOON + 3)),
            ("Point(10 91)", "a", str(NOON + 4)),
        ],
        "only one fix": [("Point(1 1)", "c", str(NOON)), ("Point(1 1)", "d", str(NOON))],
        "motionless": [("Point(1 1)", "e", str(NOON)), ("Point(1 1)", "e", str(NOON + 9))],
        "repeated row": good[:2],
    }
    everything = shuffled(good + [row for group in bad.values() for row in group])
    result = run("build", layer("Point", "id time", everything), SKIPPED="memory:", **FIELDS)
    assert rows(result["OUTPUT"]) == build(points(TWO), **FIELDS)
    assert (result["TRAJECTORY_COUNT"], result["SKIPPED_COUNT"]) == (2, 14)
    assert sorted(column(result["SKIPPED"], "reason")) == sorted([*bad, *bad])
    *_, read, made, splits, skipped, _ = result["log"].strip().splitlines()
    assert (read, made) == ("Features read: 24", "Trajectories made: 2")
    assert splits == "Splits made: 0 at gaps, 0 at stops"
    assert all(f"{reason}: 2" in skipped for reason in bad)


@pytest.mark.parametrize("wild", [(1e30, 1e30), (9e7, 9e7)])
def test_a_fix_that_cannot_be_reprojected_is_skipped(wild):
    good = [(500000 + 100 * i, 5500000, "a", i) for i in range(4)]
    result = run("build", points([*good, (*wild, "a", 1.5)], crs="EPSG:32632"), **FIELDS)
    assert rows(result["OUTPUT"]) == build(points(good, crs="EPSG:32632"), **FIELDS)
    assert "coordinates out of range: 1" in result["log"]


@pytest.mark.parametrize("seed", range(4))
def test_of_two_places_at_one_time_the_one_on_the_way_stays(seed):
    given = [*TWO, (9.5, 50, "a", NOON + 120), (10.2, 50, "a", NOON), (3, 3, "b", NOON + 240)]
    result = run("build", points(shuffled(given, seed)), **FIELDS)
    assert rows(result["OUTPUT"]) == build(points(TWO), **FIELDS)
    assert "second place at the same time: 3" in result["log"]


@pytest.mark.parametrize("stray", ["null island", "1970"])
def test_one_stray_fix_hardly_changes_the_other_tracks(stray, fixes):
    clean = [(r["wkt"], r["id"], r["time"]) for r in rows(fixes)]
    wkt, victim, time = clean[len(clean) // 2]
    spoilt = [
        *clean,
        ("Point(0 0)", victim, time + 1) if stray == "null island" else (wkt, victim, 0),
    ]
    before, after = (layer("Point", "id:integer time:double", given) for given in (clean, spoilt))
    labels = [
        column(run("cluster", given, **FIELDS)["OUTPUT"], "cluster_id") for given in (before, after)
    ]
    assert sum(a != b for a, b in zip(*labels)) <= 2
    for axis in (0, 3):
        gaps = []
        for given in (before, after):
            result = run("sample", given, SIZE=12, AXIS=axis, TRAJECTORIES="memory:", **FIELDS)
            others = [r for r in rows(result["TRAJECTORIES"]) if r["traj_id"] != str(victim)]
            gaps.append(sum(column(others, "distance")))
        assert gaps[1] < 1.25 * gaps[0]
    reason = "position at 0, 0" if stray == "null island" else "time in 1970"
    assert f"placeholder {reason}: 1" in result["log"]


@pytest.mark.parametrize("suffix", ["", ".gpkg"])
@pytest.mark.parametrize(
    ("kind", "ids", "expected"),
    [
        ("string", ["007", "7", "07", "Åsa", "Asa", "asa"], None),
        ("long", [2**53, 2**53 + 1, -(2**63) + 1], None),
        ("double(0,0)", [1.5, 1.0, 0.1 + 0.2, 0.3], ["1.5", "1", "0.30000000000000004", "0.3"]),
    ],
)
def test_ids_are_kept_exactly(kind, ids, expected, suffix, tmp_path):
    given = [row for i, name in enumerate([*ids, None]) for row in walk(name, y=i)]
    source = points(given, f"id:{kind} time:double")
    built = build(save(source, tmp_path / f"ids{suffix}") if suffix else source, **FIELDS)
    assert sorted(column(built, "traj_id")) == sorted(expected or map(str, ids))


def test_ids_in_several_fields_never_merge():
    names = [("a|b", "c"), ("a", "b|c"), ("a", "d")]
    given = [(x, y, *name, t) for i, name in enumerate(names) for x, y, _, t in walk("", y=i)]
    built = build(points(given, "one two time:double"), ID_FIELD=["one", "two"], TIME_FIELD="time")
    assert sorted(column(built, "source_id")) == ["a|b|c", "a|b|c", "a|d"]
    assert len(set(column(built, "traj_id"))) == 3


def test_a_split_id_does_not_take_another_objects_name():
    given = walk("a") + walk("a", start=NOON + 9000) + walk("a_1", y=51)
    built = build(points(given), MAX_GAP=600, **FIELDS)
    assert [(r["traj_id"], r["source_id"]) for r in built] == [
        ("a__1", "a"),
        ("a__2", "a"),
        ("a_1", "a_1"),
    ]


def test_kept_fields_take_the_first_value_in_time_whatever_the_row_order():
    names = [None, None, "first", "later", None]
    given = [(*row, name, None) for row, name in zip(walk("a"), names)]
    given.append((*walk("a")[2], None, 7))  # a repeat, which alone has a size
    for seed in range(4):
        source = points(shuffled(given, seed), "id time:double name size:integer")
        (row,) = build(source, KEEP_FIELDS=["name", "size"], **FIELDS)
        assert (row["name"], row["size"]) == ("first", 7)


def test_many_objects_need_an_id_field(fixes):
    for parameters in ({}, {"TIME_FIELD": "time"}):
        assert "Likely ID_FIELD: id." in refusal("build", fixes, **parameters)


def test_objects_one_after_another_need_an_id_field():
    given = walk("a", 20) + walk("b", 20, y=50.1, start=NOON + 1200)
    assert "ID_FIELD" in refusal("build", points(given), TIME_FIELD="time")


def test_a_field_that_plainly_names_tracks_is_not_passed_over():
    given = [(10 + i / 1000, 50, i // 10) for i in range(40)]
    assert "Likely ID_FIELD: traj_id" in refusal("build", points(given, "traj_id:integer"))


def test_shuffled_fixes_need_a_time_field():
    source = points(shuffled(walk("a", 30) + walk("b", 30, y=51)))
    assert "Likely TIME_FIELD: time" in refusal("build", source, ID_FIELD="id")


def test_one_ordered_object_needs_neither_field():
    (row,) = build(points(walk("a", 30)))
    assert (row["n_points"], row["start_time"], row["duration"]) == (30, None, None)


def test_a_date_can_be_part_of_an_id():
    given = [(*row, QDate(2021, 3, day)) for day in (20, 21) for row in walk("a", y=day)]
    built = build(points(given, "id time:double day:date"), ID_FIELD="id;day", TIME_FIELD="time")
    assert column(built, "traj_id") == ["a|2021-03-20", "a|2021-03-21"]


@pytest.mark.parametrize("east", [0, 500_000])
def test_a_projected_layers_own_zero_is_a_placeholder_unless_the_track_is_there(east):
    given = [(0, 0, "a", i) for i in range(9)] + [(east + 9 * i, 9, "a", 9 + i) for i in range(5)]
    result = run("build", points(given, crs="EPSG:32632"), MAX_GAP=0, **FIELDS)
    assert column(result["OUTPUT"], "n_points") == [5 if east else 14]
