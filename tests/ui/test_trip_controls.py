"""The controls of trips, heights and zones, and FIXES, from each kind of source."""

import csv

import pytest
from layers import FIELDS, NOON, build, column, parts, points, refusal, rows, run, save, walk
from qgis.core import Qgis, QgsRectangle, QgsVectorLayer
from qgis.PyQt.QtCore import QDate

from trajsift.ui.outputs import geopackage


@pytest.fixture(params=["csv", "gpkg", "memory"])
def source(request, tmp_path):
    """Make a source of fixes with more columns, each a `name:type` with its values."""

    def make(fixes, **more):
        fixes = [(*fix, *rest) for fix, *rest in zip(fixes, *more.values())]
        names = [field.partition(":")[0] for field in more]
        if request.param == "csv":
            with open(tmp_path / "fixes.csv", "w", newline="") as file:
                csv.writer(file).writerows([["lon", "lat", "id", "time", *names], *fixes])
            return QgsVectorLayer(str(tmp_path / "fixes.csv"), "fixes")
        types = (f"f{i}:{field.partition(':')[2] or 'string'}" for i, field in enumerate(more))
        made = points(fixes, " ".join(["id:string time:double", *types]))
        made.dataProvider().renameAttributes(dict(enumerate(names, 2)))
        made.updateFields()
        return made if request.param == "memory" else save(made, tmp_path / "fixes.gpkg")

    return make


def heights(row):
    return [point.z() for point in parts(row)[0]] if "Z" in row["wkt"] else None


JOBS = ["007"] * 4 + ["7"] * 4 + [None] * 2 + ["007"] * 4


@pytest.mark.parametrize("kept", [[], ["job"], ["id", "JOB"]])
def test_each_run_of_a_value_is_a_trip_that_carries_it_once(kept, source):
    result = run(
        "build", source(walk("a", 14), job=JOBS), TRIP_FIELD="job", KEEP_FIELDS=kept, **FIELDS
    )
    assert column(result["OUTPUT"], "job") == ["007", "7", "007"]
    assert column(result["OUTPUT"], "n_points") == [4, 4, 4]
    assert result["SKIPPED_COUNT"] == 2
    assert "job_in" not in result["OUTPUT"].fields().names()


def test_a_trip_field_of_numbers_may_be_zero_and_adds_no_cut(source):
    fixes = walk("a", 4) + [(x + 1, y, n, t + 1e5) for x, y, n, t in walk("a", 8)]
    found = build(source(fixes, **{"on:integer": [0] * 8 + [1] * 4}), TRIP_FIELD="on", **FIELDS)
    assert [(int(row["on"]), row["n_points"]) for row in found] == [(0, 8), (1, 4)]


def test_the_trip_field_may_be_the_group_or_the_id(source):
    fixes = [fix for name in "abcdef" for fix in walk(name, 14)]
    given = {"TRIP_FIELD": "job", "GROUP_FIELD": "job", "PROFILES": "memory:", **FIELDS}
    result = run("cluster", source(fixes, job=JOBS * 6), **given)
    assert column(result["OUTPUT"], "job") == ["007", "7", "007"] * 6
    assert {"007", "7"} <= {value for row in rows(result["PROFILES"]) for value in row.values()}
    assert column(build(source(fixes), TRIP_FIELD="id", **FIELDS), "id") == list("abcdef")


@pytest.mark.parametrize(
    ("name", "guessed"),
    [
        *((name, True) for name in ("altitude", "Z", "Altitude (m)", "height-above-ellipsoid")),
        *((name, False) for name in ("altitude_ft", "Altitude (feet)", "alt_km", "wave_height")),
    ],
)
def test_a_tables_height_is_found_only_in_metres(name, guessed, source):
    fixes = source(walk("a"), **{f"{name}:double": [5, 6, 7, 8, 9]})
    found = guessed and not fixes.isSpatial()
    assert heights(build(fixes, **FIELDS)[0]) == ([5, 6, 7, 8, 9] if found else None)
    assert heights(build(fixes, Z_FIELD=name, **FIELDS)[0]) == [5, 6, 7, 8, 9]


@pytest.mark.parametrize(
    ("name", "guessed"),
    [
        *(
            (name, True)
            for name in ("accuracy", "horizontalAccuracy", "acc", "hacc", "Accuracy (m)")
        ),
        *(
            (name, False)
            for name in ("vertical_accuracy", "speed_accuracy", "acc_x", "accuracy_ft")
        ),
    ],
)
def test_accuracy_is_found_by_its_name_and_used(name, guessed, source):
    fixes = walk("a", 21)
    fixes[10] = (fixes[10][0], 50.0015, *fixes[10][2:])
    fixes = source(fixes, **{f"{name}:double": [5] * 10 + [2000] + [5] * 10})
    assert run("build", fixes, **FIELDS)["SKIPPED_COUNT"] == guessed
    assert run("build", fixes, ACCURACY_FIELD=name, **FIELDS)["SKIPPED_COUNT"] == 1


@pytest.mark.parametrize("values", [["high"] * 5, [None] * 5, ["2021-03-20"] * 5, ["1,234"] * 5])
def test_a_guess_that_holds_no_numbers_is_given_up(values, source):
    fixes = source(walk("a"), accuracy=values, altitude=values)
    result = run("build", fixes, **FIELDS)
    assert heights(rows(result["OUTPUT"])[0]) is None
    assert "ACCURACY_FIELD" not in result["log"]
    assert refusal("build", fixes, Z_FIELD="altitude", **FIELDS)


def test_a_field_of_dates_is_not_guessed_and_is_refused():
    fixes = points([(*f, QDate(2021, 3, 20)) for f in walk("a")], "id time:double acc:date")
    assert len(build(fixes, **FIELDS)) == 1
    assert "ACCURACY_FIELD holds dates" in refusal("build", fixes, ACCURACY_FIELD="acc", **FIELDS)


def test_two_candidates_get_a_note(source):
    log = run("build", source(walk("a"), acc=["1"] * 5, accuracy=["2"] * 5), **FIELDS)["log"]
    assert "Several fields could be ACCURACY_FIELD" in log
    assert "acc, accuracy" in log


def test_the_local_zone_moves_hours_but_not_times(source):
    fixes = source([fix for name in "abcdef" for fix in walk(name)])

    def hours(**zones):
        result = run("cluster", fixes, PROFILES="memory:", **zones, **FIELDS)
        assert set(column(result["OUTPUT"], "start_time")) == {NOON}
        found = [row for row in rows(result["PROFILES"]) if row["aspect"] == "hour"]
        return [int(row["value"]) for row in found]

    assert hours() == [12]
    assert hours(TIME_ZONE="Asia/Tokyo") == [21]
    assert hours(TIME_ZONE="Asia/Tokyo", LOCAL_ZONE="America/New_York") == [8]
    assert refusal("build", fixes, LOCAL_ZONE="Mars", **FIELDS).startswith("LOCAL_ZONE")


def commuter(days=3):
    """Each day: home, 10 km to work, eight hours there, and back. A fix every two minutes."""
    out = [i / 10 for i in range(10)]
    day = [0] * 200 + out + [1] * 240 + [1 - share for share in out] + [0] * 260
    return [(10 + 0.14 * share, 50, "a", NOON + 120 * i) for i, share in enumerate(day * days)]


def test_round_trips_run_from_the_base_back_to_it(source):
    fixes = source(commuter())
    assert len(build(fixes, **FIELDS)) == 6
    found = build(fixes, TRIPS=2, **FIELDS)
    assert [(parts(row)[0][0].x(), parts(row)[0][-1].x()) for row in found] == [(10, 10)] * 3


@pytest.mark.parametrize("output", ["memory:", "out.gpkg", "out.shp"])
def test_fixes_are_a_map_of_every_row(output, source, tmp_path):
    fixes = commuter(1)
    fixes[5] = (*fixes[5][:3], None)
    notes = [None, "007", "é\n'"] * 240
    given = {"FIXES": output if output == "memory:" else str(tmp_path / output), **FIELDS}
    result = run("build", source(fixes, note=notes), SKIPPED="memory:", **given)
    found = rows(result["FIXES"])
    assert column(found, "note") == notes
    assert [row["wkt"] for row in found] == [f"Point ({x:g} 50)" for x, *_ in fixes]
    assert [found[i]["state"] for i in (5, 100, 205)] == ["skipped", "stop", "trip"]
    assert {row["traj_id"] for row in found} == {None, *column(result["OUTPUT"], "traj_id")}
    assert (found[205]["speed"], found[205]["heading"]) == pytest.approx((8.36, 90), abs=0.02)
    assert len(rows(result["SKIPPED"])) == sum(row["state"] != "trip" for row in found)


@pytest.mark.parametrize("output", ["memory:", "out.gpkg"])
def test_a_tables_skipped_rows_stay_a_table_and_may_have_no_place(output, tmp_path):
    lines = [f"{x},{y},{name},{t}" for x, y, name, t in walk("a")]
    (tmp_path / "a.csv").write_text("\n".join(["lon,lat,id,time", *lines, "", "n/a,50,a,1"]))
    given = {"FIXES": output if output == "memory:" else str(tmp_path / output), **FIELDS}
    result = run("build", str(tmp_path / "a.csv"), SKIPPED="memory:", **given)
    assert not result["SKIPPED"].isSpatial()
    assert column(result["SKIPPED"], "lon") == ["n/a"]
    assert [bool(row["wkt"]) for row in rows(result["FIXES"])] == [True] * 5 + [False]


def test_the_models_pass_the_controls_on(source):
    fixes = [(x, y, name, t) for name in "abcdef" for x, y, _, t in commuter(2)]
    fixes = source(fixes, **{"up:double": [7] * len(fixes), "job": ["1"] * len(fixes)})
    given = {**FIELDS, "Z_FIELD": "up", "ACCURACY_FIELD": "up", "LOCAL_ZONE": "Asia/Tokyo"}
    trips = rows(run("fixestoroutes", fixes, trips="memory:", TRIP_FIELD="job", **given)["trips"])
    assert [(row["job"], heights(row)[0]) for row in trips] == [("1", 7)] * 6
    given.update(NEW_INPUT=fixes, NEW_ID_FIELD="id", NEW_TIME_FIELD="time", assigned="memory:")
    assigned = rows(run("clusterandassign", fixes, TRIPS=2, **given)["assigned"])
    assert [heights(row)[0] for row in assigned] == [7] * 12


@pytest.mark.parametrize(("limit", "indexed"), [(6, True), (5, False)])
def test_many_fixes_have_their_extent_but_no_index(limit, indexed, tmp_path, monkeypatch):
    monkeypatch.setattr(geopackage, "_UNINDEXED", limit)
    paths = {name: f"{tmp_path}/{name}.gpkg" for name in ("OUTPUT", "FIXES")}
    run("build", points(walk("a")), **paths, **FIELDS)
    lines, fixes = map(QgsVectorLayer, paths.values())
    present = Qgis.SpatialIndexPresence.Present
    assert (lines.hasSpatialIndex() == present, fixes.hasSpatialIndex() == present) == (
        True,
        indexed,
    )
    assert fixes.extent().xMaximum() == pytest.approx(10.004)
    assert len(list(fixes.getFeatures(QgsRectangle(10.0005, 49, 10.0025, 51)))) == 2
