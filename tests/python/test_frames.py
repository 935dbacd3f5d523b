"""Python without QGIS: frames in and out, and arguments as users give them."""

import pickle
from datetime import timedelta

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
from fleet import GATES, NAMES, ZONES, assert_same_rows, fixes

from trajsift import core
from trajsift.core.ingest.ids import stems, trajectory_ids

FRAME = fixes()
BUILT = core.build(data=FRAME, **NAMES)
TEMPLATES = core.cluster(BUILT).templates
ANALYSES = {
    "build": lambda built: built,
    "sample": core.sample,
    "cluster": core.cluster,
    "assign": lambda built: core.assign(built, TEMPLATES),
    "places": core.places,
    "network": core.network,
    "gates": lambda built: core.gates(built, GATES),
    "zones": lambda built: core.zones(built, ZONES),
}
NOTHING = {
    "no rows": FRAME.iloc[:0],
    "one fix each": FRAME.drop_duplicates("id"),
    "nothing moves": FRAME.assign(lon=10.0, lat=50.0),
}


@pytest.mark.parametrize("name", ANALYSES)
def test_no_travel_gives_empty_outputs_with_the_same_columns(name):
    full = ANALYSES[name](BUILT)
    for frame in NOTHING.values():
        empty = ANALYSES[name](core.build(data=frame, **NAMES))
        for output in full.outputs():
            found = empty.to_frame(output)
            assert found.dtypes.to_dict() == full.to_frame(output).dtypes.to_dict(), output
            assert "traj_id" not in found or found["traj_id"].isna().all()
        assert empty.to_geopandas().crs == "EPSG:4326"
        assert empty.summary() in repr(empty)


@pytest.mark.parametrize("name", ANALYSES)
@pytest.mark.parametrize("kind", ["counter", "no times", "grouped nothing", "plain tracks"])
def test_every_output_can_be_drawn_and_saved(name, kind, tmp_path):
    frame = FRAME.sort_values("time")
    built = {
        "counter": lambda: core.build(data=frame.assign(time=frame["time"].rank()), **NAMES),
        "no times": lambda: core.build(data=frame, **{**NAMES, "times": None}),
        "grouped nothing": lambda: core.build(data=frame[:0], group="kind", keep="kind", **NAMES),
        "plain tracks": lambda: BUILT if name == "build" else BUILT.tracks,
    }[kind]()
    result = ANALYSES[name](built)
    for output in result.outputs():
        if output in ("PROFILES", "PASSAGES", "COUNTS"):
            with pytest.raises(core.InputError, match="no geometry"):
                result.to_geopandas(output)
            continue
        drawn = result.to_geopandas(output)
        assert list(drawn) == [*result.to_frame(output), "geometry"]
        drawn.to_file(tmp_path / "all.gpkg", layer=output)
        assert len(gpd.read_file(tmp_path / "all.gpkg", layer=output)) == len(drawn)


def test_rows_that_cannot_be_read_are_an_error_rather_than_an_empty_result():
    with pytest.raises(core.InputError, match="X and Y are not swapped"):
        core.build(data=FRAME.assign(lat=500.0), **NAMES)


@pytest.mark.parametrize("name", ANALYSES)
def test_the_order_of_rows_and_the_index_change_nothing(name):
    turned = FRAME.iloc[::-1].set_axis([7] * len(FRAME))
    one, other = (ANALYSES[name](core.build(data=frame, **NAMES)) for frame in (FRAME, turned))
    for output in one.outputs().keys() - {"SKIPPED", "FIXES"}:
        pd.testing.assert_frame_equal(one.to_frame(output), other.to_frame(output))


@pytest.mark.parametrize("name", ANALYSES)
def test_a_result_prints_a_summary_and_pickles(name):
    result = ANALYSES[name](BUILT)
    assert result.summary() in repr(result)
    assert len(repr(result)) < 500
    assert_same_rows(pickle.loads(pickle.dumps(result)).to_frame(), result.to_frame())  # noqa: S301


def test_choices_go_by_name_and_durations_may_be_timedeltas():
    fine = core.cluster(BUILT, detail="fine", method="Automatic")
    assert fine.settings.used["DETAIL"] == core.Detail.FINE
    by_pace = core.sample(BUILT.tracks, axis=core.Axis.DURATION).picks
    assert core.sample(BUILT, axis="duration").picks.tolist() == by_pace.tolist()
    for gap in (timedelta(minutes=2), pd.Timedelta("2min"), np.timedelta64(2, "m")):
        assert core.Rules(max_gap=gap, trips="whole") == core.Rules(120, trips=core.Trips.WHOLE)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: core.cluster(BUILT, detail="finest"), "choose from broad, normal, fine"),
        (lambda: core.cluster(FRAME), "result of build"),
        (lambda: BUILT.to_frame("stops"), "choose from output, skipped, fixes"),
        (lambda: core.build(data=FRAME, x="long", y="lat"), "no column 'long': choose from id,"),
        (lambda: core.build(x="lon", y="lat"), "give its frame as data"),
        (lambda: core.build(FRAME), "data=frame"),
        (lambda: core.build(data=FRAME, x="lon", y="lat", crs="nowhere"), "CRS"),
        (lambda: core.network(BUILT, roads=gpd.GeoSeries([shapely.Point(0, 0)])), "Row 0 is"),
        (lambda: core.Templates.load("absent.gpkg"), "absent.gpkg"),
        (lambda: TEMPLATES.save("routes.shp"), "GeoPackage"),
    ],
)
def test_a_mistake_is_named(call, message):
    with pytest.raises(core.InputError, match=message):
        call()


def test_trips_get_distinct_ids_whatever_the_objects_are_called():
    rng = np.random.default_rng(0)
    for _ in range(300):
        names = sorted(
            {"a" + "".join(rng.choice(list("__12"), rng.integers(5))) for _ in range(12)}
        )
        source_ids = np.repeat(names, rng.integers(0, 3, len(names))).tolist()
        found = trajectory_ids(source_ids, stems(names))
        assert len(set(found)) == len(found)
        assert all(id_ == own or id_ not in names for id_, own in zip(found, source_ids))


def test_tracks_are_indexed_like_a_list():
    lines = [[[0, 0], [1, 0]], [[0, 1], [1, 1], [2, 1]], [[5, 5], [6, 6]]]
    tracks = core.Trajectories.from_lines(lines)
    assert [track.tolist() for track in tracks] == lines
    assert tracks[-1].tolist() == lines[-1]
    for chosen in (slice(1, None), [1, 2], tracks.lengths > 1):
        assert [track.tolist() for track in tracks[chosen]] == lines[1:]


def test_an_ordinary_track_has_no_reason():
    routes = core.cluster(BUILT)
    frame = routes.to_frame()
    assert core.REASONS[routes.reason[routes.oddness.argmin()]] is None
    assert frame["reason"].isna().tolist() == (frame["oddness"] <= 1).tolist()


def test_a_crs_is_the_same_as_a_geodataframe_in_it():
    places = gpd.points_from_xy(FRAME["lon"], FRAME["lat"], crs=4326).to_crs(3035)
    points = gpd.GeoDataFrame(FRAME, geometry=places)
    points.loc[3, "geometry"] = None
    plain = FRAME.assign(lon=points.geometry.x, lat=points.geometry.y)
    one = core.build(data=points, ids="id", times="time")
    other = core.build(data=plain, **{**NAMES, "geographic": False, "crs": 3035})
    assert_same_rows(one.to_frame(), other.to_frame())
    assert one.to_frame("fixes")["reason"][3] == "no geometry"
    lines = one.to_geopandas()
    assert lines.crs == 3035
    assert lines.length.to_numpy() == pytest.approx(lines["length"], rel=0.01)


def test_lines_that_we_made_come_back_with_their_ids_times_and_fields():
    built = core.build(data=FRAME, keep=["kind"], time_zone="Europe/Berlin", **NAMES)
    again = core.build(data=built.to_geopandas(), time_zone="Europe/Berlin")
    assert_same_rows(again.to_frame(), built.to_frame())


def test_a_line_across_the_antimeridian_is_cut_and_its_template_is_mended(tmp_path):
    built = core.build([179, -179], [0, 1], ids=[1, 1], times=[0, 9e4], geographic=True)
    assert built.to_geopandas().geometry[0].length < 3
    core.Templates.from_tracks(built.tracks).save(tmp_path / "routes.gpkg")
    loaded = core.Templates.load(tmp_path / "routes.gpkg").tracks
    assert (loaded.xy.tolist(), loaded.t.tolist()) == ([[179, 0], [-179, 1]], [0, 9e4])


def test_saving_templates_keeps_the_other_layers_and_drawn_routes_load(tmp_path):
    path, road = tmp_path / "all.gpkg", shapely.LineString([(0, 0), (1000, 0)])
    drawn = gpd.GeoDataFrame({"Title": ["High St", "none"], "limit": 30}, geometry=[road, None])
    drawn.set_crs(3857).to_file(path, layer="drawn")
    TEMPLATES.save(path, "routes")
    assert len(core.Templates.load(path, "routes")) == len(TEMPLATES)
    with pytest.raises(core.InputError, match="one of drawn, routes"):
        core.Templates.load(path)
    with pytest.warns(UserWarning, match="no geometry: 1"):
        loaded = core.Templates.load(path, "drawn", name_field="title")
    assert loaded.route_names() == ["High St"]
    assert loaded.limits == pytest.approx([100], rel=0.01)  # a speed limit is not ours
