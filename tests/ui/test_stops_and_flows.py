"""Stops and Flows, as layers."""

from collections import Counter

import numpy as np
import pytest
from layers import FIELDS, column, layer, points, rows, run, walk
from qgis.core import QgsMapRendererSequentialJob, QgsMapSettings, QgsVectorLayer
from qgis.PyQt.QtCore import QSize

from trajsift.core.base.ragged import owners
from trajsift.core.synthetic import generate_fleet

OUTPUTS = {"STOPS": "memory:", "FLOWS": "memory:"}


@pytest.fixture(scope="module")
def fleet():
    return generate_fleet(4, 12, places=5, fixes=30, stay=6, interval=40, geographic=True)


@pytest.fixture
def vans(fleet):
    tracks = fleet.tracks
    return points(zip(*tracks.xy.T.tolist(), map(str, owners(tracks.offsets)), tracks.t.tolist()))


def test_the_three_layers_agree_with_the_tours(fleet, vans):
    result = run("places", vans, **FIELDS, **OUTPUTS)
    places, stops, flows = (rows(result[name]) for name in ("OUTPUT", "STOPS", "FLOWS"))
    assert list(places[0])[:-1] == ["place_id", "visits", "objects", "dwell", "radius"]
    assert list(stops[0])[:-1] == ["source_id", "place_id", "start_time", "end_time", "duration"]
    assert list(flows[0])[:-1] == [
        "from_place",
        "to_place",
        "trips",
        "objects",
        "duration",
        "duration_90",
    ]
    assert result["PLACE_COUNT"] == 5
    assert column(places, "place_id") == [1, 2, 3, 4, 5]
    assert column(places, "visits") == sorted(np.bincount(fleet.visits.ravel()), reverse=True)
    assert all(1800 <= s["duration"] == s["end_time"] - s["start_time"] <= 5410 for s in stops)
    tours = np.reshape(column(stops, "place_id"), fleet.visits.shape)
    assert {(f["from_place"], f["to_place"]): f["trips"] for f in flows} == Counter(
        zip(tours[:, :-1].ravel(), tours[:, 1:].ravel())
    )
    assert "PLACE_RADIUS=" in result["log"]


def test_built_trips_give_the_same_flows_and_the_stops_between_them(fleet, vans):
    direct = run("places", vans, **FIELDS, **OUTPUTS)
    chained = run("places", run("build", vans, **FIELDS)["OUTPUT"], **OUTPUTS)
    for output, name in (("OUTPUT", "visits"), ("FLOWS", "trips"), ("FLOWS", "duration")):
        assert sorted(column(chained[output], name)) == sorted(column(direct[output], name))
    assert len(rows(chained["STOPS"])) == fleet.visits[:, 1:-1].size


def test_lines_with_no_time_give_places_at_their_ends():
    lines = [("LineString(0 0, 500 90, 1000 0)",)] * 3 + [("LineString(1000 2, 0 1)",)]
    result = run("places", layer("LineString", "", lines, "EPSG:3857"), **OUTPUTS)
    assert [(row["visits"], row["dwell"]) for row in rows(result["OUTPUT"])] == [(4, None)] * 2
    assert [(row["trips"], row["duration"]) for row in rows(result["FLOWS"])] == [
        (3, None),
        (1, None),
    ]
    assert rows(result["STOPS"]) == []


def test_a_given_stop_overrides_the_automatic_one():
    first = walk("a", 9)
    waiting = [(*first[-1][:3], first[-1][3] + 100)]
    onward = [(x + 0.009, y, name, t + 640) for x, y, name, t in first]
    source = points(first + waiting + onward)
    assert rows(run("places", source, **FIELDS, **OUTPUTS)["STOPS"]) == []
    result = run("places", source, STOP_RADIUS=10, STOP_DURATION=90, **FIELDS, **OUTPUTS)
    assert column(result["STOPS"], "duration") == [100]
    assert column(result["FLOWS"], "trips") == [1, 1]


def test_the_two_directions_are_drawn_apart(tmp_path):
    lines = [("LineString(0 0, 1000 0)",)] * 3 + [("LineString(1000 0, 0 0)",)] * 3
    path = str(tmp_path / "flows.gpkg")
    run("places", layer("LineString", "", lines, "EPSG:3857"), FLOWS=path)
    flows, settings = QgsVectorLayer(path), QgsMapSettings()
    settings.setLayers([flows])
    settings.setOutputSize(QSize(400, 100))
    settings.setExtent(flows.extent().buffered(100))
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    inked = [y for y in range(100) if job.renderedImage().pixelColor(200, y).lightness() < 200]
    assert min(inked) < 40 < 60 < max(inked)
    assert 50 not in inked


def test_timed_lines_are_cut_like_points_but_our_own_are_not(fleet, vans):
    whole = run("build", vans, TRIPS=1, **FIELDS)["OUTPUT"]
    assert run("build", whole)["TRAJECTORY_COUNT"] == 4
    foreign = layer("MultiLineStringM", "", [(row["wkt"],) for row in rows(whole)])
    cut = [run("build", foreign)["OUTPUT"], run("build", vans, **FIELDS)["OUTPUT"]]
    assert column(cut[0], "wkt") == column(cut[1], "wkt")
    assert len(rows(cut[0])) == fleet.odd.size
