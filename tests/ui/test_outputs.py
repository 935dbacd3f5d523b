"""The layers that the algorithms write, and chains of them."""

import pytest
from layers import FIELDS, build, column, layer, parts, points, rows, run, walk
from qgis.core import QgsGeometry

SEVEN = ["traj_id", "source_id", "start_time", "end_time", "duration", "length", "n_points"]


def test_sampling_writes_a_ranked_sample_that_accounts_for_every_track(fixes):
    result = run("sample", fixes, SIZE=8, TRAJECTORIES="memory:", **FIELDS)
    picks, everything = rows(result["OUTPUT"]), rows(result["TRAJECTORIES"])
    assert result["OUTPUT"].fields().names() == [*SEVEN, "rank", "weight", "votes", "gain"]
    assert result["TRAJECTORIES"].fields().names() == [
        *SEVEN,
        "votes",
        "sampled",
        "rep_id",
        "distance",
    ]
    assert (result["SAMPLE_SIZE"], column(picks, "rank")) == (8, list(range(1, 9)))
    for pick in picks:
        assert pick["weight"] == column(everything, "rep_id").count(pick["traj_id"])
    sampled = [row for row in everything if row["sampled"]]
    assert sorted(column(sampled, "traj_id")) == sorted(column(picks, "traj_id"))
    assert column(sampled, "distance") == [0] * 8
    assert "CELL_SIZE=" in result["log"]


@pytest.mark.parametrize("axis", range(4))
def test_segments_tile_the_real_lines(axis, fixes):
    result = run("sample", fixes, SIZE=5, AXIS=axis, SEGMENTS="memory:", **FIELDS)
    names = ["traj_id", "segment", "start_time", "end_time", "votes", "bearing", "sampled"]
    assert result["SEGMENTS"].fields().names() == names
    segments = rows(result["SEGMENTS"])
    for track in rows(result["OUTPUT"]):
        own = [row for row in segments if row["traj_id"] == track["traj_id"]]
        assert column(own, "segment") == list(range(1, len(own) + 1))
        assert all(column(own, "sampled"))
        assert [track["start_time"], *column(own, "end_time")] == [
            *column(own, "start_time"),
            track["end_time"],
        ]
        total = sum(QgsGeometry.fromWkt(row["wkt"]).length() for row in own)
        assert total == pytest.approx(QgsGeometry.fromWkt(track["wkt"]).length())


def test_a_bearing_is_clockwise_from_north():
    result = run("sample", points(walk("a")), SEGMENTS="memory:", **FIELDS)
    assert column(result["SEGMENTS"], "bearing") == [pytest.approx(90, abs=0.01)]


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857"])
def test_clustering_writes_members_templates_and_corridors(crs, fixes):
    import processing

    moved = {"INPUT": fixes, "TARGET_CRS": crs, "OUTPUT": "memory:"}
    source = processing.run("native:reprojectlayer", moved)["OUTPUT"]
    result = run("cluster", source, TEMPLATES="memory:", CORRIDORS="memory:", **FIELDS)
    members, templates = rows(result["OUTPUT"]), rows(result["TEMPLATES"])
    assert result["OUTPUT"].fields().names() == [
        *SEVEN,
        "cluster_id",
        "coarse_id",
        "distance",
        "oddness",
        "reason",
        "nearest_id",
        "partial",
    ]
    assert (result["CLUSTER_COUNT"], column(templates, "cluster_id")) == (3, [1, 2, 3])
    assert result["OUTLIER_COUNT"] == column(members, "cluster_id").count(None) >= 2
    assert all((row["oddness"] > 1) == (row["reason"] is not None) for row in members)
    assert all(row["cluster_id"] in (None, row["nearest_id"]) for row in members)
    assert set(column(members, "nearest_id")) == {1, 2, 3}
    for template, corridor in zip(templates, rows(result["CORRIDORS"])):
        own = [row for row in members if row["cluster_id"] == template["cluster_id"]]
        assert template["size"] == corridor["size"] == len(own) == round(template["share"] * 102)
        assert template["wkt"] in column(own, "wkt")
        assert 50 < template["spread"] <= template["limit"]
        assert template["format"] == 3
        area = QgsGeometry.fromWkt(corridor["wkt"])
        assert area.isGeosValid()
        assert sum(area.contains(QgsGeometry.fromWkt(row["wkt"])) for row in own) >= 0.8 * len(own)
        assert area.area() < 0.2 * result["OUTPUT"].extent().area()
    assert max(map(len, result["TEMPLATES"].fields().names())) <= 10


def test_a_script_gets_only_the_outputs_that_it_names(fixes):
    result = run("cluster", fixes, OUTPUT=None, **FIELDS)
    assert set(result) == {
        "TRAJECTORY_COUNT",
        "SKIPPED_COUNT",
        "CLUSTER_COUNT",
        "OUTLIER_COUNT",
        "ODD_COUNT",
        "log",
    }


def test_the_log_names_settings_that_the_method_ignores(fixes):
    assert "ignores CLUSTERS" in run("cluster", fixes, METHOD=1, CLUSTERS=2, **FIELDS)["log"]


@pytest.mark.parametrize("suffix", ["", ".gpkg", ".shp", ".geojson"])
def test_ids_and_times_survive_a_chain_with_no_field_set(suffix, tmp_path):
    given = [
        row
        for name in ("007", "b")
        for start in (0, 9000)
        for row in walk(name, 9, start=1.6e9 + start)
    ]
    given += [(x + 1, y, "c", t + 1e6) for x, y, _, t in walk("c")] + walk("c")  # a plain break
    source, expected = points(given), None
    steps = {"build": {"MAX_GAP": 2e6, **FIELDS}, "sample": {"SIZE": 99}, "cluster": {}}
    for algorithm, parameters in steps.items():
        output = str(tmp_path / f"{algorithm}{suffix}") if suffix else "memory:"
        source = run(algorithm, source, OUTPUT=output, **parameters)["OUTPUT"]
        found = sorted([row[name] for name in SEVEN[:5]] for row in rows(source))
        assert found == (expected or found)
        expected = found
    assert [row[0] for row in expected] == ["007", "b", "c"]
    assert not any(name.endswith("_in") for name in rows(source)[0])


def test_split_trajectories_keep_their_object_through_a_chain():
    lines = run("build", points(walk("a") + walk("a", start=2e9)), MAX_GAP=600, **FIELDS)["OUTPUT"]
    assert [(r["traj_id"], r["source_id"]) for r in build(lines)] == [("a_1", "a"), ("a_2", "a")]


@pytest.mark.parametrize("suffix", ["", ".gpkg", ".shp"])
def test_awkward_field_names_lose_no_row_and_no_value(suffix, tmp_path):
    names = ["fid", "geometry", "geom", "rank", "length", "Length", "rank_in", "start_time"]
    given = [(f"LineString(0 {y}, 1 {y})", *range(11, 19)) for y in range(3)]
    source = layer("LineString", " ".join(f"{name}:integer" for name in names), given)
    output = str(tmp_path / f"awkward{suffix}") if suffix else "memory:"
    written = rows(run("sample", source, SIZE=3, OUTPUT=output)["OUTPUT"])
    assert sorted(column(written, "rank")) == [1, 2, 3]
    for row in written:
        assert list(row.values())[-9:-1] == list(range(11, 19))
    kept = ["fid_in", "geometry", "geom_in", "rank_in2", "length_in", "Length_in2", "rank_in"]
    assert list(written[0])[-9:-2] == kept


@pytest.mark.parametrize("count", [1, 2, 1000])
@pytest.mark.parametrize("method", [0, 1])
def test_identical_tracks_give_a_sensible_result(count, method, tmp_path):
    source = layer("LineString", "name", [("LineString(10 50, 10.1 50, 10.1 50.1)", "")] * count)
    report = str(tmp_path / "report.html")
    sampled = run("sample", source, METHOD=method, SEGMENTS="memory:", REPORT=report)
    assert column(sampled["OUTPUT"], "weight") == [count]
    assert run("sample", source, METHOD=method, SIZE=2)["SAMPLE_SIZE"] == min(2, count)
    outputs = {"TEMPLATES": str(tmp_path / "t.gpkg"), "REPORT": report}
    outputs.update(dict.fromkeys(["CORRIDORS", "DEVIATIONS", "PROFILES"], "memory:"))
    clustered = run("cluster", source, METHOD=method, **outputs)
    assert set(column(clustered["OUTPUT"], "cluster_id")) == {1 if count > 2 else None}
    assert None not in column(clustered["OUTPUT"], "oddness")
    assert len(parts(rows(clustered["OUTPUT"])[0])[0]) == 3


def test_a_large_counter_stays_a_counter_through_a_chain():
    lines = run("build", points(walk("a")), TIME_FORMAT="counter", **FIELDS)["OUTPUT"]
    assert run("build", lines)["OUTPUT"].fields() == lines.fields()
