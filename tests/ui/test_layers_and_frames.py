"""Each output of each algorithm in QGIS is the frame that Python gives; templates go both ways."""

from datetime import timedelta
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
from fleet import FLEET, GATES, NAMES, ZONES, fixes
from layers import FIELDS, column, rows, run
from qgis.core import QgsApplication, QgsVectorLayer

from trajsift import core

pytestmark = pytest.mark.filterwarnings("ignore:'crs' was not provided")

TO_NEW_YORK = (-74, 40.7) - FLEET.places[0]
ZONE = "Asia/Tokyo"
SHARED = {**FIELDS, "KEEP_FIELDS": ["kind", "length"], "LOCAL_ZONE": ZONE}


@pytest.fixture(scope="module", params=["EPSG:4326", "EPSG:3035", "EPSG:2263", None])
def case(request, tmp_path_factory):
    """A GeoPackage of fixes in degrees, metres, feet or no CRS, and what Python builds from it."""
    folder, frame = tmp_path_factory.mktemp("frames"), fixes()
    if request.param == "EPSG:2263":
        frame[["lon", "lat"]] += TO_NEW_YORK
    places = gpd.points_from_xy(frame.pop("lon"), frame.pop("lat"), crs=4326)
    points = gpd.GeoDataFrame(frame, geometry=places).to_crs(request.param or 3035)
    points = points if request.param else points.set_crs(None, allow_override=True)
    points.to_file(folder / "fixes.gpkg")
    options = {"group": "kind", "keep": ["kind", "length"], "local_zone": ZONE}
    return folder, core.build(data=points, ids="id", times="time", **options)


def assert_outputs_match(algorithm, folder, result, **parameters):
    definition = QgsApplication.processingRegistry().algorithmById(f"trajsift:{algorithm}")
    sinks = {p.name() for p in definition.destinationParameterDefinitions()} - {"REPORT"}
    assert sinks == set(result.outputs())
    if definition.parameterDefinition("GROUP_FIELD"):
        parameters["GROUP_FIELD"] = "kind"
    paths = {name: str(folder / f"{algorithm}_{name}.gpkg") for name in sinks}
    run(algorithm, str(folder / "fixes.gpkg"), **SHARED, **parameters, **paths)
    for name, path in paths.items():
        layer, frame = rows(path), result.to_frame(name)
        fields = QgsVectorLayer(path).fields().names()
        assert [field for field in fields if field not in ("fid", "fid_in")] == list(frame), name
        assert len(layer) == len(frame) > 0, name
        for field in frame:
            assert column(layer, field) == plain(frame[field]), (name, field)
        if layer[0]["wkt"]:
            drawn = result.to_geopandas(name)
            assert drawn.crs == (QgsVectorLayer(path).crs().authid() or None), name
            theirs = gpd.GeoSeries.from_wkt(column(layer, "wkt")).force_2d()
            apart = shapely.hausdorff_distance(theirs.values, drawn.geometry.values)
            assert apart.max() < 1e-8 * np.abs(drawn.total_bounds).max(), name


def plain(values):
    """Return a column as `rows` does. QGIS and pyproj may differ in a coordinate's last bits."""
    if values.dtype.kind == "M":
        return [None if pd.isna(v) else pytest.approx(v.timestamp(), abs=1.1e-3) for v in values]
    close = (lambda v: pytest.approx(v, rel=1e-6, abs=1e-6)) if values.dtype.kind == "f" else None
    return [None if pd.isna(v) else close(v) if close else v for v in values.tolist()]


@pytest.mark.parametrize("algorithm", ["build", "sample", "places", "network"])
def test_every_output_is_its_frame(algorithm, case):
    folder, built = case
    result = built if algorithm == "build" else getattr(core, algorithm)(built)
    assert_outputs_match(algorithm, folder, result)


def beside(built, shapes, path):
    """Save shapes that lie by the fleet's places, with fields of their own and in another CRS."""
    fields = {"name": list(shapes), "length": np.arange(len(shapes)) + 0.5}
    layer = gpd.GeoDataFrame(fields, geometry=list(shapes.values()), crs=4326)
    if built.projection.crs == 2263:
        layer.geometry = layer.translate(*TO_NEW_YORK)
    layer = layer.to_crs(3857 if built.projection.crs else 3035)
    layer = layer if built.projection.crs else layer.set_crs(None, allow_override=True)
    layer.to_file(path)
    return layer


@pytest.mark.parametrize(("algorithm", "shapes"), [("gates", GATES), ("zones", ZONES)])
def test_counts_at_shapes_are_their_frames(algorithm, shapes, case):
    folder, built = case
    layer = beside(built, shapes, folder / "shapes.gpkg")
    result = getattr(core, algorithm)(built, layer, interval=timedelta(hours=2))
    given = {algorithm.upper(): str(folder / "shapes.gpkg"), "INTERVAL": 7200}
    assert_outputs_match(algorithm, folder, result, **given)


def test_counts_on_roads_are_their_frames(case):
    folder, built = case
    lanes = core.network(built).to_geopandas()[["geometry"]].assign(count="theirs")
    lanes = lanes.to_crs(3857) if lanes.crs else lanes
    lanes.to_file(folder / "roads.gpkg")
    result = core.network(built, roads=lanes)
    assert_outputs_match("network", folder, result, ROADS=str(folder / "roads.gpkg"))


def test_a_comparison_is_its_frame(tmp_path):
    days = np.arange("2024-03-04", "2024-04-01", dtype="M8[D]").repeat([20] * 14 + [40] * 14)
    trips = pd.DataFrame({"cluster_id": np.arange(len(days)) % 2 + 1, "start_time": days})
    trips.to_csv(tmp_path / "trips.csv", index=False)
    layer = rows(run("compare", str(tmp_path / "trips.csv"))["OUTPUT"])
    frame = core.compare(trips).to_frame()
    assert list(layer[0]) == [*frame, "wkt"]
    for field in frame:
        assert column(layer, field) == plain(frame[field]), field


def test_templates_pass_between_qgis_and_python(case):
    folder, built = case
    routes = core.cluster(built)
    assert_outputs_match("cluster", folder, routes)
    routes.templates.save(folder / "saved.gpkg")
    for path in (folder / "cluster_TEMPLATES.gpkg", folder / "saved.gpkg"):
        loaded = core.Templates.load(path)
        assert loaded.limits == pytest.approx(routes.templates.limits)
        assert loaded.tracks.t == pytest.approx(routes.templates.tracks.t, abs=1e-5)
        matched = core.assign(built, loaded)
        assert matched.labels.tolist() == routes.labels.tolist()
        assert_outputs_match("assign", folder, matched, TEMPLATES=str(path))


@pytest.mark.parametrize("number", [1, 2, 3])
def test_every_format_of_templates_loads_and_saves_whole(number, tmp_path):
    path = Path(__file__).with_name(f"templates_format_{number}.geojson")
    loaded, stored = core.Templates.load(path), sorted(rows(path), key=lambda r: r["cluster_id"])
    assert loaded.limits.tolist() == column(stored, "limit")
    assert loaded.ids.tolist() == column(stored, "cluster_id")
    loaded.save(tmp_path / "again.gpkg")
    again = core.Templates.load(tmp_path / "again.gpkg")
    np.testing.assert_equal(*({**vars(t), "tracks": vars(t.tracks)} for t in (again, loaded)))

    lines = [line + np.array([shift, shift]) for line in loaded.tracks for shift in (0, 1e-3, 0.01)]
    tracks = core.Built.of(core.Trajectories.from_lines(lines, geographic=True))
    tracks.to_geopandas()[["geometry"]].to_file(tmp_path / "tracks.gpkg")
    for templates in (path, tmp_path / "again.gpkg"):
        theirs = run("assign", str(tmp_path / "tracks.gpkg"), TEMPLATES=str(templates))["OUTPUT"]
        ours = core.assign(tracks, loaded).to_frame()
        for field in ("cluster_id", "route", "distance", "oddness"):
            assert column(theirs, field) == plain(ours[field])


def test_a_plain_frame_is_read_as_its_file_is(tmp_path):
    """Heights, stated errors, marks on outliers and longitudes to 360 need no setting in either."""
    frame = fixes().rename(columns={"kind": "event-id"})
    frame["lon"] += 200
    frame["altitude"] = 100.0
    frame["accuracy"] = np.where(frame.index % 50, 5.0, 900.0)
    frame["visible"] = frame.index % 70 > 0
    frame.to_csv(tmp_path / "fixes.csv", index=False)
    theirs = run("build", str(tmp_path / "fixes.csv"), FIXES="memory:", **FIELDS)
    built = core.build(data=frame, **NAMES)
    reasons = built.to_frame("fixes")["reason"]
    assert column(theirs["FIXES"], "reason") == plain(reasons)
    assert {"poor accuracy", "marked as an outlier"} < set(reasons.dropna())
    assert column(theirs["OUTPUT"], "length") == plain(built.to_frame()["length"])
    assert built.to_geopandas().has_z.all()
