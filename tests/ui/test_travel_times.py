"""How long routes take and where they lose time, in Cluster and Assign."""

import numpy as np
import processing
import pytest
from layers import FIELDS, NOON, column, layer, parts, points, refusal, rows, run
from looks import symbols
from qgis.core import QgsVectorLayer

MIDNIGHT, KM = NOON - 12 * 3600, 1 / 111.31949  # degrees on the equator


def buses(west=10.0):
    """A bus every 20 minutes for 10 km, of which two in three turn back after 6 km at noon.

    From 7:00 to 7:59 UTC they lose 300 s in the fourth kilometre.
    """
    fixes = []
    for bus, start in enumerate(range(5 * 3600, 13 * 3600, 1200)):
        for km in np.arange(0, 6.1 if start > 12 * 3600 else 10.1, 0.5).tolist():
            lost = 300 * (start // 3600 == 7) * min(max(km - 3, 0), 1)
            fixes.append(
                (
                    (west + km * KM + 180) % 360 - 180,
                    0,
                    str(bus),
                    MIDNIGHT + start + 100 * km + lost,
                )
            )
    return points(fixes)


@pytest.mark.parametrize(
    ("west", "crs"), [(10, "EPSG:4326"), (179.97, "EPSG:4326"), (10, "EPSG:3857")]
)
def test_one_run_shows_where_a_route_loses_time_at_eight(west, crs):
    moved = {"INPUT": buses(west), "TARGET_CRS": crs, "OUTPUT": "memory:"}
    source = processing.run("native:reprojectlayer", moved)["OUTPUT"]
    given = {"HOURS": "8", "LOCAL_ZONE": "Europe/Berlin", "SECTION_LENGTH": 1000, **FIELDS}
    result = run("cluster", source, SECTIONS="memory:", PROFILES="memory:", **given)
    found = rows(result["SECTIONS"])
    assert column(found, "position") == list(range(0, 10_000, 1000))
    assert column(found, "trips") == [3] * 10
    assert column(found, "delay") == pytest.approx([0, 0, 0, 300, *[0] * 6], abs=0.1)
    assert result["SECTIONS"].crs().authid() == crs
    spans = [abs(part[-1].x() - part[0].x()) for row in found for part in parts(row)]
    assert sum(spans) == pytest.approx(10 * KM if crs == "EPSG:4326" else 10_000, rel=1e-3)
    hours = {row["value"]: row for row in rows(result["PROFILES"]) if row["aspect"] == "hour"}
    assert [hours["8"][name] for name in ("duration", "duration_90", "headway")] == [
        1300,
        1300,
        1200,
    ]
    assert (hours["13"]["count"], hours["13"]["duration"]) == (3, 1000)


def test_partial_trips_do_not_shorten_the_typical_time():
    fixes = [
        (10 + km * KM, 0, str(bus), NOON + 600 * bus + 100 * km * (1 + bus / 100))
        for bus in range(11)
        for km in range(11 if bus < 9 else 7)
    ]
    result = run("cluster", points(fixes), TEMPLATES="memory:", **FIELDS)
    assert [(row["size"], row["typ_time"]) for row in rows(result["TEMPLATES"])] == [(11, 1040)]


def test_sections_arrive_with_the_slow_one_in_the_darkest_class(tmp_path):
    road = layer("LineString", "label", [(f"LineString(10 0, {10 + 10 * KM} 0)", "<b>Main")])
    paths = {"SECTIONS": str(tmp_path / "s.gpkg"), "REPORT": str(tmp_path / "r.html")}
    run(
        "assign",
        buses(),
        TEMPLATES=road,
        TEMPLATE_ID_FIELD="label",
        HOURS="23-7",
        **paths,
        **FIELDS,
    )
    found = QgsVectorLayer(paths["SECTIONS"])
    widths = dict(zip(column(found, "position"), (s.width() for s in symbols(found))))
    assert [position for position, width in widths.items() if width > widths[0]] == [3000, 3500]
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "Most time lost (23-7 h)" in page
    assert "<b>Main" not in page


def test_lines_with_no_time_have_sections_with_trips_only(tmp_path):
    lines = layer("LineString", "kind", [("LineString(10 50, 10.1 50)", "bus")] * 3)
    result = run("cluster", lines, SECTIONS="memory:", REPORT=str(tmp_path / "r.html"))
    assert [(row["trips"], row["delay"]) for row in rows(result["SECTIONS"])] == [(3, None)]
    assert "the tracks have no times" in result["log"]
    assert "HOURS needs dates" in refusal("cluster", lines, SECTIONS="memory:", HOURS="8")


def test_a_counter_times_sections_in_its_own_units(tmp_path):
    fixes = [(100 * n, 0, str(bus), 50 * bus + 2 * n) for bus in range(3) for n in range(11)]
    report = tmp_path / "r.html"
    result = run("cluster", points(fixes, crs=""), SECTIONS="memory:", REPORT=str(report), **FIELDS)
    assert column(result["SECTIONS"], "duration") == [2] * 10
    assert "20 ticks" in report.read_text(encoding="utf-8")


@pytest.mark.parametrize("hours", ["eight", "25", "8:30", "7-"])
def test_hours_that_are_none_are_refused(hours):
    assert "HOURS is" in refusal("cluster", buses(), SECTIONS="memory:", HOURS=hours, **FIELDS)
