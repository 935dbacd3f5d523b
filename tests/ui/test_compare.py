"""Compare Periods, on layers and files as people have them."""

import numpy as np
import pytest
from layers import FIELDS, column, layer, points, refusal, rows, run, save, walk
from looks import symbols
from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import QDateTime, QTimeZone
from workbench import qgis_process

MONDAY, DAY = 1_709_510_400, 86400  # 4 March 2024
NAMES = ("007", "<i>Pier", "Quay")


def visits():
    """Yield a name, a start and a duration for 28 days. The first has 4 a day and then 12."""
    for day in range(28):
        for name in NAMES:
            count = 12 if day >= 14 and name == "007" else 4
            for n in range(count):
                yield name, MONDAY + day * DAY + n * DAY // count, 60 + 30 * (day >= 14)


def table():
    found = [
        (
            "Polygon((0 0, 1 0, 1 1, 0 0))",
            name,
            QDateTime.fromSecsSinceEpoch(t, QTimeZone.utc()),
            time,
        )
        for name, t, time in visits()
    ]
    return layer("Polygon", "name:string start_time:datetime duration:double", found)


def figures(result):
    names = ("name", "before", "after", "changed", "duration_before", "duration_after")
    return [
        tuple(round(v, 6) if isinstance(v, float) else v for v in map(row.get, names))
        for row in rows(result)
    ]


EXPECTED = [("007", 4, 12, True, 60, 90), *((name, 4, 4, False, 60, 90) for name in NAMES[1:])]


@pytest.mark.parametrize("suffix", ["", ".gpkg", ".shp", ".csv", ".geojson", ".xlsx"])
@pytest.mark.usefixtures("machine_zone")
def test_every_format_gives_the_same_changes(suffix, tmp_path):
    source = save(table(), tmp_path / f"visits{suffix}") if suffix else table()
    result = run("compare", source, SPLIT="2024-03-18")
    assert figures(result["OUTPUT"]) == EXPECTED
    assert (result["CHANGED_COUNT"], result["SKIPPED_COUNT"]) == (1, 0)


@pytest.mark.parametrize("zones", [{"TIME_ZONE": "Asia/Tokyo"}, {"LOCAL_ZONE": "Asia/Tokyo"}])
def test_days_and_the_split_are_on_the_local_clock(zones, tmp_path):
    shift = 0 if "TIME_ZONE" in zones else 9 * 3600
    lines = [
        f"{name};{np.datetime64(t - shift, 's')};{np.datetime64(t - shift + time, 's')}"
        for name, t, time in visits()
    ]
    (tmp_path / "v.csv").write_text("\n".join(["name;start_time;end_time", *lines, "Quay;;"]))
    for split in ("2024-03-18T00:00:00", "2024-03-17T15:00:00Z", None):
        result = run("compare", str(tmp_path / "v.csv"), SPLIT=split, **zones)
        assert figures(result["OUTPUT"]) == EXPECTED
        assert "Rows not counted, no time: 1" in result["log"]


def test_a_table_of_counts_is_added_up():
    counts = [(None, "gate", MONDAY + day * DAY, 50 if day < 14 else 5) for day in range(28)]
    (row,) = rows(
        run("compare", layer("None", "name start_time:double count:integer", counts))["OUTPUT"]
    )
    assert (row["ratio"], row["changed"]) == (pytest.approx(0.1), True)


def test_shapes_are_drawn_styled_and_reported(tmp_path, profile):
    zones = [(f"Point({x} 5)", name) for x, name in enumerate(["007", "<i>Pier", "007", "7"])]
    paths = {
        "INPUT": save(table(), tmp_path / "visits.gpkg").source(),
        "SHAPES": save(
            layer("Point", "name", zones, "EPSG:3857"), tmp_path / "zones.gpkg"
        ).source(),
        "OUTPUT": str(tmp_path / "changes.gpkg"),
        "REPORT": str(tmp_path / "changes.html"),
    }
    qgis_process(profile, "trajsift:compare", {**paths, "SPLIT": "2024-03-18"})
    found = QgsVectorLayer(paths["OUTPUT"])
    assert figures(found) == EXPECTED
    assert column(found, "wkt") == [
        "MultiPoint ((0 5),(2 5))",
        "MultiPoint ((1 5))",
        "MultiPoint EMPTY",
    ]
    assert found.crs().authid() == "EPSG:3857"
    colours = [symbol.color().name() for symbol in symbols(found)]
    assert colours[0] != colours[1] == colours[2]
    page = (tmp_path / "changes.html").read_text(encoding="utf-8")
    assert "4 → 12" in page
    assert "&lt;i&gt;Pier" in page
    assert "<i>Pier" not in page


@pytest.mark.parametrize("suffix", [".gpkg", ".csv", ".shp"])
def test_clustered_trips_are_compared_on_their_routes(suffix, tmp_path):
    fixes = [
        fix
        for n, (name, t, _) in enumerate(visits())
        for fix in walk(str(n), 5, 50 + NAMES.index(name), t)
    ]
    trips = str(tmp_path / f"trips{suffix}")
    routes = run("cluster", points(fixes), OUTPUT=trips, TEMPLATES="memory:", **FIELDS)["TEMPLATES"]
    found = rows(run("compare", trips, SHAPES=routes)["OUTPUT"])
    assert [(row["cluster_id"], row["changed"]) for row in found] == [
        (1, True),
        (2, False),
        (3, False),
    ]
    assert (found[0]["duration_after"], found[0]["wkt"]) == (240, rows(routes)[0]["wkt"])


def test_what_cannot_be_compared_is_refused_with_its_cause():
    assert "Too few days" in refusal("compare", table(), SPLIT="2024-03-05")
    assert "such as 2024" in refusal("compare", table(), SPLIT="18/03/2024")
    assert "set KEY_FIELD" in refusal("compare", points(walk("a")))
    assert "no dates" in refusal("compare", points(walk("a", start=0)), KEY_FIELD="id")
    assert "No row has" in refusal("compare", layer("None", "name time:datetime", []))
    assert "SHAPES has no field name" in refusal("compare", table(), SHAPES=points(walk("a")))


@pytest.mark.parametrize(
    ("algorithm", "output", "wkt"),
    [
        ("gates", "CROSSINGS", "LineString(10.0015 49.9, 10.0015 50.1)"),
        ("gates", "COUNTS", "LineString(10.0015 49.9, 10.0015 50.1)"),
        (
            "zones",
            "VISITS",
            "Polygon((10.0005 49.9, 10.0035 49.9, 10.0035 50.1, 10.0005 50.1, 10.0005 49.9))",
        ),
    ],
)
def test_crossings_counts_and_visits_are_compared_on_their_shapes(algorithm, output, wkt):
    starts = [t for name, t, _ in visits() if name == "007"]
    fixes = points([fix for n, t in enumerate(starts) for fix in walk(str(n), start=t)])
    shapes = {algorithm.upper(): layer(wkt.partition("(")[0], "label", [(wkt, "007")])}
    counted = run(algorithm, fixes, NAME_FIELD="label", **shapes, **{output: "memory:"}, **FIELDS)
    result = run("compare", counted[output], SHAPES=counted["OUTPUT"], SPLIT="2024-03-18")
    assert [row[:4] for row in figures(result["OUTPUT"])] == [("007", 4, 12, True)]
    assert result["OUTPUT"].extent() == counted["OUTPUT"].extent()


def test_changed_points_are_larger_than_the_rest(tmp_path):
    places = points([(n, 0, name) for n, name in enumerate(NAMES)], "name:string")
    path = run("compare", table(), SHAPES=places, OUTPUT=str(tmp_path / "changes.gpkg"))["OUTPUT"]
    changes = QgsVectorLayer(path)
    more, fewer, same = (each.symbol().size() for each in changes.renderer().categories())
    assert more == fewer > 2 * same


def test_with_no_change_the_figures_are_not_folded_away(tmp_path):
    source, report = table(), tmp_path / "report.html"
    assert source.setSubsetString("name = 'Quay'")
    assert run("compare", source, REPORT=str(report))["CHANGED_COUNT"] == 0
    page = report.read_text(encoding="utf-8")
    assert "<b>Quay</b>" in page
    assert "<details" not in page
