"""PostGIS, on a real server, and SpatiaLite."""

from datetime import datetime, timezone
from itertools import count

import postgis
import pytest
from layers import FIELDS, build, column, parts, rows, run
from osgeo import gdal, ogr, osr
from qgis.core import QgsProcessingFeatureSourceDefinition, QgsVectorLayer

# Half past two does not exist in Los Angeles on the first day, nor in Berlin on the second.
STAMPS = [f"2021-03-{day} 0{hour}:30:00" for day in (14, 28) for hour in (1, 2, 3)]
INSTANTS = [datetime.fromisoformat(s).replace(tzinfo=timezone.utc).timestamp() for s in STAMPS]
IDS = ["12345678901234567890", "12345678901234567891"]
WHOLE = {**FIELDS, "MAX_GAP": 0}
NUMBERS = count()


@pytest.fixture(scope="module")
def server():
    with postgis.running() as started:
        yield started


def table(server, project, key, id_type="numeric(20,0)", time_type="timestamp", where=""):
    """Two objects with a fix at each of `STAMPS`, a third with one, and a fourth with none."""
    name, zone = f"Fix's {next(NUMBERS)}", "+00" * (time_type == "timestamptz")
    fixes = [(i, y, s, x) for y, i in enumerate(IDS) for x, s in enumerate(STAMPS)]
    values = ", ".join(
        f"('{i}', '{s}{zone}', 'ship {y}', ST_Point({10 + x / 100}, {50 + y}, 4326))"
        for i, y, s, x in [*fixes, ("7", 2, STAMPS[0], 0)]
    )
    server.execute(
        f'CREATE TABLE "{name}" (gid serial, id {id_type}, time {time_type}, "Name" text, '
        f"geom geometry(Point, 4326), PRIMARY KEY ({key}));"
        f'INSERT INTO "{name}" (id, time, "Name", geom) VALUES {values}, '
        f"('8', '{STAMPS[0]}', 'ship 3', NULL)"
    )
    source = QgsVectorLayer(server.uri(name, key, where=where), "fixes", "postgres")
    assert source.isValid()
    return project.addMapLayer(source)


def instants(row):
    return [point.m() for point in parts(row)[0]]


@pytest.mark.parametrize("key", ["gid", "id,time"])
@pytest.mark.parametrize(
    "types", [("numeric(20,0)", "timestamp"), ("text", "timestamptz"), ("numeric", "timestamptz")]
)
def test_postgis_ids_times_and_fields_are_exact(key, types, server, project, machine_zone):
    source = table(server, project, key, *types)
    result = run("build", source, KEEP_FIELDS=["Name"], SKIPPED="memory:", **WHOLE)
    built = rows(result["OUTPUT"])
    assert [(r["traj_id"], r["Name"]) for r in built] == [(IDS[0], "ship 0"), (IDS[1], "ship 1")]
    assert instants(built[0]) == instants(built[1]) == INSTANTS
    skipped = sorted((r["Name"], r["reason"]) for r in rows(result["SKIPPED"]))
    assert skipped == [("ship 2", "only one fix"), ("ship 3", "no geometry")]


@pytest.mark.parametrize(
    ("key", "types"),
    [("gid", ("numeric(20,0)", "timestamp")), ("id,time", ("text", "timestamptz"))],
)
def test_a_postgis_selection_and_filter_are_honoured(key, types, server, project, machine_zone):
    source = table(server, project, key, *types, where="\"Name\" <> 'ship 0'")
    assert column(build(source, **WHOLE), "traj_id") == IDS[1:]
    source.setSubsetString("")
    source.selectByIds([f.id() for f in source.getFeatures() if f["Name"] == "ship 1"])
    selection = QgsProcessingFeatureSourceDefinition(source.id(), True)
    (row,) = build(selection, KEEP_FIELDS=["Name"], **WHOLE)
    assert (row["traj_id"], row["Name"], instants(row)) == (IDS[1], "ship 1", INSTANTS)


def test_an_unsaved_edit_wins_over_the_database(server, project):
    source = table(server, project, "gid")
    source.startEditing()
    for fid in (1, 2):
        source.changeAttributeValue(fid, source.fields().indexOf("id"), 5.0)
    built = build(source, **WHOLE)
    source.rollBack()
    assert [(r["traj_id"], r["n_points"]) for r in built] == [("5", 2), (IDS[0], 4), (IDS[1], 6)]


@pytest.mark.parametrize(("time_type", "shift"), [("timestamp", 19800), ("timestamptz", 0)])
def test_time_zone_moves_only_the_stamps_without_one(time_type, shift, server, project):
    source = table(server, project, "gid", time_type=time_type)
    built = build(source, TIME_ZONE="Asia/Kolkata", **WHOLE)
    assert instants(built[0]) == [t - shift for t in INSTANTS]


def test_a_postgis_query_with_no_geometry_is_a_table(server, project):
    name = table(server, project, "gid").dataProvider().uri().table()
    query = f'(SELECT gid, id, time, ST_X(geom) AS lon, ST_Y(geom) AS lat FROM \\"{name}\\")'
    source = QgsVectorLayer(f"{server.address} key='gid' table=\"{query}\"", "query", "postgres")
    assert column(build(source, **WHOLE), "traj_id") == IDS


@pytest.mark.parametrize("provider", ["spatialite", "ogr"])
@pytest.mark.parametrize("selected", [False, True])
def test_spatialite_keeps_stamps_in_the_gap(provider, selected, tmp_path, project, machine_zone):
    path, crs = str(tmp_path / "fixes.sqlite"), osr.SpatialReference()
    crs.ImportFromEPSG(4326)
    options = ["SPATIALITE=YES", "INIT_WITH_EPSG=NO"]
    dataset = gdal.GetDriverByName("SQLite").Create(path, 0, 0, 0, gdal.GDT_Unknown, options)
    stored = dataset.CreateLayer("fixes", crs, ogr.wkbPoint, ["GEOMETRY_NAME=geom"])
    stored.CreateFields([ogr.FieldDefn("id"), ogr.FieldDefn("time", ogr.OFTDateTime)])
    for x, stamp in enumerate(STAMPS):
        feature = ogr.Feature(stored.GetLayerDefn())
        feature["id"], feature["time"] = "a", stamp
        feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POINT ({10 + x / 100} 50)"))
        stored.CreateFeature(feature)
    del stored, dataset
    uri = path if provider == "ogr" else f"dbname='{path}' table=\"fixes\" (geom)"
    source = project.addMapLayer(QgsVectorLayer(uri, "fixes", provider))
    source.selectAll()
    given = QgsProcessingFeatureSourceDefinition(source.id(), selected)
    (row,) = build(given, KEEP_FIELDS=["id"], **WHOLE)
    assert (row["id"], instants(row)) == ("a", INSTANTS)
