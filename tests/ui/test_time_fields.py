"""Times in every kind of field and file, on machines in any time zone."""

import sys
import zoneinfo
from datetime import datetime, timezone

import numpy as np
import pytest
from layers import FIELDS, NOON, build, column, delimited, layer, parts, points, refusal, save, walk
from osgeo import gdal
from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import QDate, QDateTime, Qt

from trajsift.ui.reading import iterator, ogr
from trajsift.ui.reading.request import zone_named


def instants(built):
    return [point.m() for point in parts(built[0])[0]]


def text_of(stamps):
    return "id,time,x,y\n" + "".join(f"a,{s},{10 + i / 1000},50\n" for i, s in enumerate(stamps))


def opened(kind, stamps, folder):
    """Open stamps, spelt just as they are, as delimited text or a GeoPackage's date-times."""
    source = delimited(folder / "stamps.csv", text_of(stamps))
    if kind == "csv":
        return source
    path = folder / "stamps.gpkg"
    save(
        points([(10 + i / 1000, 50, "a", None) for i in range(len(stamps))], "id time:datetime"),
        path,
    )
    dataset = gdal.OpenEx(str(path), gdal.OF_UPDATE)
    for fid, stamp in enumerate(stamps, 1):
        dataset.ExecuteSQL(f"UPDATE stamps SET time = '{stamp}' WHERE fid = {fid}")
    del dataset
    source = QgsVectorLayer(str(path))
    if kind == "filtered gpkg":
        source.setSubsetString("fid > 0")
    return source


@pytest.mark.parametrize("suffix", ["", ".gpkg", ".shp"])
@pytest.mark.parametrize(
    ("kind", "spell"),
    [
        ("datetime", lambda t: QDateTime.fromSecsSinceEpoch(int(t), Qt.TimeSpec.UTC)),
        ("string", lambda t: f"{datetime.fromtimestamp(t, timezone.utc):%d.%m.%Y %I:%M:%S %p}"),
        ("long", int),
        ("long", lambda t: int(t * 1000)),
        ("string", lambda t: str(int(t))),
    ],
)
def test_every_kind_of_field_gives_the_same_instants(kind, spell, suffix, tmp_path):
    source = points(
        [(x, y, name, spell(t)) for x, y, name, t in walk("a")[::-1]], f"id time:{kind}"
    )
    source = save(source, tmp_path / f"times{suffix}") if suffix else source
    assert build(source, **FIELDS) == build(points(walk("a")), **FIELDS)


@pytest.mark.parametrize("suffix", ["", ".gpkg"])
def test_a_date_is_its_midnight_utc(suffix, tmp_path, machine_zone):
    given = [(10 + day / 10, 50, "a", QDate(2021, 3, day)) for day in (22, 20, 21)]
    source = points([*given, (3, 3, "a", None)], "id time:date")
    source = save(source, tmp_path / f"dates{suffix}") if suffix else source
    assert instants(build(source, **FIELDS)) == [NOON + 43200 * half for half in (-1, 1, 3)]


@pytest.mark.parametrize("kind", ["integer", "string"])
def test_frame_numbers_are_a_counter_in_numeric_order(kind):
    source = points(
        [(frame, 0, "a", frame) for frame in (10, 9, 100, 2)], f"id time:{kind}", crs=""
    )
    built = build(source, MAX_GAP=0, **FIELDS)
    assert instants(built) == [2, 9, 10, 100]
    assert (built[0]["start_time"], built[0]["end_time"], built[0]["duration"]) == (2, 100, 98)


@pytest.mark.parametrize("kind", ["csv", "gpkg", "filtered gpkg"])
def test_stamps_without_a_zone_are_utc_even_in_a_daylight_saving_gap(kind, tmp_path, machine_zone):
    stamps = [f"2021-03-{day}T0{hour}:30:00" for day in (14, 28) for hour in (1, 2, 3)]
    expected = [datetime.fromisoformat(f"{stamp}+00:00").timestamp() for stamp in stamps]
    built = build(opened(kind, stamps, tmp_path), MAX_GAP=0, **FIELDS)
    assert instants(built) == expected
    assert built[0]["start_time"] == expected[0]


@pytest.mark.parametrize("suffix", [".geojson", ".gpkg"])
def test_on_qt_6_stamps_come_from_the_file_unless_edited(suffix, tmp_path, monkeypatch):
    """Qt 5 shifts none, so here every stamp that passes through Qt is made an hour later."""
    stamps = [f"2021-03-28T0{hour}:30:00" for hour in (1, 2, 3)]
    source = opened("gpkg", stamps, tmp_path)
    source = source if suffix == ".gpkg" else save(source, tmp_path / f"stamps{suffix}")
    source.startEditing()
    edited = QDateTime.fromString("2021-03-28T02:00:00", Qt.DateFormat.ISODate)
    source.changeAttributeValue(max(source.allFeatureIds()), len(source.fields()) - 1, edited)
    exact = iterator._milliseconds
    monkeypatch.setattr(iterator, "_milliseconds", lambda stamp: exact(stamp) + 3_600_000)
    monkeypatch.setattr(ogr, "SHIFTS_STAMPS", True)
    built = build(source, MAX_GAP=0, **FIELDS)
    source.rollBack()
    assert instants(built) == [1616895000, 1616898600, 1616900400]


@pytest.mark.parametrize("kind", ["csv", "gpkg", "filtered gpkg"])
def test_mixed_offsets_are_ordered_by_instant(kind, tmp_path, machine_zone):
    stamps = [
        "2021-10-31T02:50:00+02:00",
        "2021-10-31T02:10:00+01:00",
        "2021-10-31T07:00:00.250+05:30",
        "2021-10-31T01:40:00Z",
        "2021-10-30T22:20:00-03:30",
    ]
    start = datetime(2021, 10, 31, 0, 50, tzinfo=timezone.utc).timestamp()
    built = build(opened(kind, stamps, tmp_path), **FIELDS)
    assert instants(built) == [start + seconds for seconds in (0, 1200, 2400.25, 3000, 3600)]


@pytest.mark.parametrize("suffix", [".gpkg", ".shp"])
def test_written_times_are_utc_on_any_machine(suffix, tmp_path, machine_zone):
    path = str(tmp_path / f"lines{suffix}")
    build(points(walk("a")), OUTPUT=path, **FIELDS)
    dataset = gdal.OpenEx(path)
    assert "12:00:00" in dataset.GetLayer(0).GetNextFeature().GetFieldAsString("start_time")
    assert column(build(path), "start_time") == [NOON]


def test_an_ambiguous_day_order_is_refused_with_a_format_that_works(tmp_path):
    source = delimited(tmp_path / "days.csv", text_of(["01/02/2021 10:00", "01/03/2021 10:00"]))
    message = refusal("build", source, **FIELDS)
    assert "'01/02/2021 10:00'" in message
    assert "TIME_FORMAT to '%d/%m/%Y %H:%M' or '%m/%d/%Y %H:%M'" in message
    assert column(build(source, TIME_FORMAT="%m/%d/%Y %H:%M", **FIELDS), "duration") == [86400]


@pytest.mark.parametrize("kind", ["csv", "gpkg", "filtered gpkg"])
def test_time_zone_is_that_of_the_stamps_that_state_none(kind, tmp_path, machine_zone):
    stamps = ["2021-03-20T13:00:00", "2021-03-20T12:01:00Z", "2021-03-20T14:02:00+02:00"]
    built = build(opened(kind, stamps, tmp_path), TIME_ZONE="Europe/Berlin", **FIELDS)
    assert instants(built) == [NOON, NOON + 60, NOON + 120]


def test_lines_take_a_zone_and_a_date_too():
    given = [("LineString(10 50, 11 50)", "2021-03-20", "23:00", "01:00")]
    source = layer("LineString", "date leaves arrives", given)
    fields = {"TIME_FIELD": "leaves", "END_TIME_FIELD": "arrives"}
    (row,) = build(source, TIME_ZONE="Europe/Berlin", **fields)
    assert (row["start_time"], row["duration"]) == (NOON + 10 * 3600, 7200)


def test_without_pythons_database_a_zone_comes_from_qt(monkeypatch):
    t = np.arange(1.61e9, 1.64e9, 3600)
    expected = zone_named("America/Denver").to_local(t)
    monkeypatch.setitem(sys.modules, "tzdata", None)
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    try:
        assert not zoneinfo.available_timezones()
        np.testing.assert_array_equal(zone_named("America/Denver").to_local(t), expected)
    finally:
        zoneinfo.reset_tzpath()
