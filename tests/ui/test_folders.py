"""Build Trajectories from Files, and the files that need no field set."""

import gzip
import sqlite3
import struct
import zipfile
from contextlib import closing
from datetime import datetime, timezone

import pytest
from layers import FIELDS, NOON, build, column, layer, parts, points, refusal, rows, run, save, walk
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransform, QgsProject
from qgis.PyQt.QtCore import QDateTime, Qt
from workbench import qgis_process

EVERY = {"SKIPPED": "memory:", "FIXES": "memory:"}
NAMES = ["lon", "lat", "id", "time"]


def iso(t):
    return datetime.fromtimestamp(t, timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


def text(fixes, names=NAMES, order=None, delimiter=","):
    table = [names, *([x, y, name, iso(t), *rest] for x, y, name, t, *rest in fixes)]
    order = order or range(len(names))
    return "".join(delimiter.join(str(row[i]) for i in order) + "\n" for row in table)


def gpx(*tracks, timed=True):
    def point(x, y, _, t):
        time = f"<time>{iso(t)}</time>" * timed
        return f'<trkpt lon="{x}" lat="{y}"><ele>12.5</ele>{time}</trkpt>'

    body = "".join(f"<trk><trkseg>{''.join(point(*p) for p in t)}</trkseg></trk>" for t in tracks)
    return f'<?xml version="1.0"?><gpx version="1.1"><wpt lon="1" lat="2"/>{body}</gpx>'


def kml(*tracks):
    def placemark(track):
        times = "".join(f"<when>{iso(t)}</when>" for *_, t in track)
        places = "".join(f"<gx:coord>{x} {y} 30</gx:coord>" for x, y, *_ in track)
        name = f"<name>{track[0][2]}</name>"
        return f"<Placemark>{name}<gx:Track>{times}{places}</gx:Track></Placemark>"

    return (
        '<kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2">'
        "<Document><name>d</name><Placemark><Point><coordinates>1,2</coordinates></Point>"
        f"</Placemark>{''.join(map(placemark, tracks))}</Document></kml>"
    )


def flight(fixes):
    lines = (f'{t:.0f},{iso(t)},{name},"{y},{x}",1000,250,90\n' for x, y, name, t in fixes)
    return "Timestamp,UTC,Callsign,Position,Altitude,Speed,Direction\n" + "".join(lines)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "days").mkdir()
    return tmp_path / "days"


def from_files(folder, **given):
    return run("buildfiles", None, FOLDER=str(folder), **given)


def sizes(result):
    return {row["traj_id"]: row["n_points"] for row in rows(result["OUTPUT"])}


def refused(folder, **given):
    return refusal("buildfiles", None, FOLDER=str(folder), **given)


def test_files_as_people_save_them_give_what_one_file_gives(folder, tmp_path):
    pairs = zip(walk("007", 40), walk("7", 40, y=51))
    fixes = [(*fix, f"Zoë {fix[2]}") for pair in pairs for fix in pair]
    fixes[33] = ("", *fixes[33][1:])
    names, days = [*NAMES, "driver"], [fixes[i : i + 10] for i in range(0, 80, 10)]
    files = {
        "1.csv": text(days[0], names).rstrip(),
        "2.CSV": "\ufeff" + text(days[1], names).replace("\n", "\r\n"),
        "3.csv": text(days[2], names, [4, 3, 1, 0, 2]) + "\n\n",
        "4.csv": text(days[3], [f" {name.upper()}" for name in names]),
        "5.csv": "Fleet export\nsep=;\n" + text(days[4], names, delimiter=";"),
        "6.tsv": text(days[5], names, delimiter="\t"),
        "7.txt": text(days[6], names).replace("Zoë 7", '"Zoë 7"'),
        "8.csv": text([], names),
        "9.csv": text(days[7], names).replace("\n", "\r"),
    }
    for name, content in files.items():
        (folder / name).write_bytes(content.encode())
    (tmp_path / "all.csv").write_text(text(fixes, names), encoding="utf-8")
    given = {**FIELDS, **EVERY, "KEEP_FIELDS": "driver"}
    joined, whole = from_files(folder, **given), run("build", str(tmp_path / "all.csv"), **given)
    assert sizes(joined) == {"007": 40, "7": 39}
    for output in ("OUTPUT", "SKIPPED", "FIXES"):
        assert rows(joined[output]) == rows(whole[output]) != []


def test_a_value_on_two_lines_and_a_column_that_some_files_lack(folder):
    fixes = walk("a", 10)
    (folder / "1.csv").write_text(text([(*f, '"x\ny"') for f in fixes[:5]], [*NAMES, "note"]))
    (folder / "2.csv").write_text(text(fixes[5:]))
    notes = column(from_files(folder, **FIELDS, **EVERY)["FIXES"], "note")
    assert [note or "" for note in notes] == ["x\ny"] * 5 + [""] * 5


def test_an_object_is_joined_across_formats_types_and_crss(folder):
    fixes, crs = walk(7, 35), QgsCoordinateReferenceSystem
    to_utm = QgsCoordinateTransform(crs("EPSG:4326"), crs("EPSG:32632"), QgsProject.instance())

    def stamp(t):
        return QDateTime.fromSecsSinceEpoch(int(t), Qt.TimeSpec.UTC)

    in_utm = [(*to_utm.transform(x, y), name, stamp(t)) for x, y, name, t in fixes[:5]]
    save(points(in_utm, "id:integer time:datetime", "EPSG:32632"), folder / "a.gpkg")
    spelt = [(x, y, iso(t), str(name)) for x, y, name, t in fixes]
    save(points(spelt[5:10], "TIME:string ID:string"), folder / "b.shp")
    save(points(spelt[10:15], "time:string id:string"), folder / "c.geojson")
    (folder / "d.csv").write_text(text(fixes[15:20], delimiter=";").replace(".", ","))
    (folder / "e.csv.gz").write_bytes(gzip.compress(text(fixes[20:25]).encode()))
    with zipfile.ZipFile(folder / "f.zip", "w") as archive:
        archive.writestr("f.csv", text(fixes[25:30]))
    cells = [(None, x, y, name, iso(t)) for x, y, name, t in fixes[30:]]
    save(layer("None", "lon:double lat:double id:integer time:string", cells), folder / "g.xlsx")
    (row,) = rows(from_files(folder, **FIELDS)["OUTPUT"])
    found = [value for point in parts(row)[0] for value in (point.x(), point.y(), point.m())]
    assert row["traj_id"] == "7"
    assert found == pytest.approx([v for x, y, _, t in fixes for v in (x, y, t)], abs=1e-7, rel=0)


def test_layers_keep_their_crs_and_their_types(folder, tmp_path):
    fixes = [(500_000 + 90 * i, 5_500_000, 2**53 + 1, NOON + 60 * i, 1.5) for i in range(10)]
    fixes[7] = (*fixes[7][:2], None, *fixes[7][3:])
    fields, given = "id:long time:double load:double", {**FIELDS, **EVERY, "KEEP_FIELDS": "load"}
    for path, some in (
        (folder / "a", fixes[:5]),
        (folder / "b", fixes[5:]),
        (tmp_path / "c", fixes),
    ):
        save(points(some, fields, "EPSG:32632"), path.with_suffix(".gpkg"))
    joined, whole = from_files(folder, **given), run("build", str(tmp_path / "c.gpkg"), **given)
    assert joined["OUTPUT"].crs().authid() == "EPSG:32632"
    for output in ("OUTPUT", "SKIPPED", "FIXES"):
        assert rows(joined[output]) == rows(whole[output]) != []


def change(path, statements):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statements)


@pytest.mark.parametrize(
    "odd", ["", "PRAGMA journal_mode = WAL", "CREATE TABLE notes (fid INTEGER PRIMARY KEY)"]
)
def test_geopackages_that_are_alike_give_what_one_gives(odd, folder, tmp_path):
    fixes, days = walk("a", 20), ["1 #é%20", "2's", "3", "4"]
    for number, day in enumerate(days):
        save(points(fixes[5 * number : 5 * number + 5]), folder / f"{day}.gpkg")
    save(points([]), folder / "5.gpkg")
    change(folder / "3.gpkg", odd)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    given = {**FIELDS, **EVERY}
    joined = from_files(folder, **given)
    whole = run("build", save(points(fixes), tmp_path / "all.gpkg"), **given)
    assert rows(joined["FIXES"]) == rows(whole["FIXES"])
    assert "earlier results: 5.gpkg" in joined["log"]
    assert sizes(from_files(folder, ID_FIELD="file", TIME_FIELD="time")) == dict.fromkeys(days, 5)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_geopackages_that_differ_only_in_their_crs_are_not_taken_as_alike(folder):
    for name, crs in (("a", "EPSG:32632"), ("b", "EPSG:32633")):
        fixes = [(500_000 + 90 * i, 5_500_000, name, NOON + 60 * i) for i in range(5)]
        save(points(fixes, crs=crs), folder / f"{name}.gpkg")
    found = [parts(row)[0][0].x() for row in rows(from_files(folder, **FIELDS)["OUTPUT"])]
    assert found == pytest.approx([9, 15])


@pytest.mark.parametrize("damage", ["cut", "page", "geometry"])
def test_a_damaged_geopackage_among_its_like_is_named(damage, folder):
    for name in "ab":
        save(points(walk(name, 2000)), folder / f"{name}.gpkg")
    path, triggers = folder / "b.gpkg", [f"rtree_b_geom_update{n}" for n in range(1, 8)]
    if damage == "geometry":
        change(path, "".join(f"DROP TRIGGER IF EXISTS {name};" for name in triggers))
        change(path, "UPDATE b SET geom = substr(geom, 1, 20) WHERE fid = 1000")
    else:
        whole = path.read_bytes()
        page = whole.index(struct.pack("<dd", *walk("b", 2000)[1000][:2])) // 4096 * 4096
        rest = bytes(4096) + whole[page + 4096 :] if damage == "page" else b""
        path.write_bytes(whole[:page] + rest)
    assert refused(folder, **FIELDS).startswith("'b.gpkg' cannot be read")


def test_packed_files_are_read(folder):
    fixes = walk("007", 10)
    (folder / "a.csv.gz").write_bytes(gzip.compress(text(fixes[:5]).encode()))
    (folder / "b.csv").write_text(text(fixes[5:], order=[3, 2, 1, 0]))
    (folder / "ride.gpx.gz").write_bytes(gzip.compress(gpx(fixes).encode()))
    assert sizes(from_files(folder, PATTERN="*.csv*", **FIELDS)) == {"007": 10}
    assert sizes(from_files(folder, PATTERN="*.gpx.gz")) == {"ride": 10}


def test_a_file_with_no_crs_among_others_or_one_cut_short_is_named(folder):
    save(points(walk("a")), folder / "a.shp")
    for name in ("b.shp", "c.shp"):
        save(points(walk(name, 50)), folder / name)
    (folder / "b.prj").unlink()
    assert refused(folder, **FIELDS).startswith("'b.shp' has no CRS")
    (folder / "c.dbf").write_bytes((folder / "c.dbf").read_bytes()[:-900])
    assert refused(folder, PATTERN="[ac].*", **FIELDS).startswith("'c.shp' cannot be read")


def test_files_of_lines_are_read(folder):
    save(layer("LineString", "id", [("LineString(0 0, 1 1)", "a")]), folder / "a.gpkg")
    save(layer("MultiLineString", "id", [("MultiLineString((0 1, 1 2))", "b")]), folder / "b.shp")
    assert sizes(from_files(folder, ID_FIELD="id")) == {"a": 2, "b": 2}
    save(points(walk("c")), folder / "c.gpkg")
    assert "'c.gpkg'" in refused(folder, ID_FIELD="id")


def test_with_no_id_the_files_name_is_it(folder):
    for y, name in enumerate(["Anna, 1", "bo.2"]):
        (folder / f"{name}.csv").write_text(text(walk("", y=y + 1), order=[0, 1, 3]))
    assert sizes(from_files(folder, TIME_FIELD="time")) == {"Anna, 1": 5, "bo.2": 5}


def test_a_forgotten_id_is_not_replaced_by_the_files_name(folder):
    (folder / "monday.csv").write_text(text(walk("a", 20) + walk("b", 20, y=51)))
    assert "Likely ID_FIELD: id" in refused(folder, TIME_FIELD="time")
    for ids in (["file", "id"], "file;id"):
        result = from_files(folder, ID_FIELD=ids, TIME_FIELD="time")
        assert sizes(result) == {"monday|a": 20, "monday|b": 20}


def test_gpx_and_kml_need_no_field(folder):
    (folder / "it's.GPX").write_text(gpx(walk("")[::-1]))
    (folder / "b.kml").write_text(kml(walk("", 6)))
    with zipfile.ZipFile(folder / "c.kmz", "w") as archive:
        archive.writestr("doc.kml", kml(walk("", 7)))
    result = from_files(folder)
    assert sizes(result) == {"it's": 5, "b": 6, "c": 7}
    assert column(result["OUTPUT"], "start_time") == [NOON] * 3
    (folder / "d.csv").write_text(text(walk("van"), ["lon", "lat", "who", "when"]))
    assert "'d.csv'" in refused(folder)
    result = from_files(folder, ID_FIELD="who", TIME_FIELD="when")
    assert sizes(result) == {"it's": 5, "b": 6, "c": 7, "van": 5}


@pytest.mark.parametrize(
    ("name", "write", "height"),
    [
        ("ride.gpx", gpx, 12.5),
        ("ride.gpx|layername=track_points", gpx, 12.5),
        ("ride.kml", kml, 30),
        ("ride.csv", flight, 304.8),
    ],
)
def test_one_recording_just_works(name, write, height, folder):
    (folder / name.partition("|")[0]).write_text(write(walk("BAW1")[::-1]))
    (row,) = build(f"{folder}/{name}")
    first = parts(row)[0][0]
    assert (row["traj_id"], row["start_time"], row["duration"]) == ("ride", NOON, 240)
    assert (first.x(), first.y(), first.z()) == pytest.approx((10, 50, height))
    assert rows(from_files(folder)["OUTPUT"]) == [row]


def test_a_flights_fields_may_be_set(tmp_path):
    (tmp_path / "f.csv").write_text(flight(walk("BAW1") + walk("DLH2", y=51)))
    found = build(
        f"{tmp_path}/f.csv", ID_FIELD="Callsign", TIME_FIELD="Timestamp", Z_FIELD="Altitude"
    )
    assert column(found, "traj_id") == ["BAW1", "DLH2"]
    assert parts(found[1])[0][0].z() == pytest.approx(304.8)


def test_a_files_tracks_are_one_object_unless_they_run_side_by_side(folder):
    fixes = walk("", 10)
    (folder / "paused.gpx").write_text(gpx(fixes[:5], fixes[5:]))
    (folder / "race.kml").write_text(kml(walk("a"), walk("b", 6, y=51)))
    assert sizes(from_files(folder)) == {"paused": 10, "race|1": 5, "race|2": 6}
    assert sizes(run("build", f"{folder}/race.kml", ID_FIELD="name")) == {"a": 5, "b": 6}
    (folder / "plan.gpx").write_text(gpx(walk(""), walk("", y=51), timed=False))
    assert sizes(run("build", f"{folder}/plan.gpx")) == {"plan|1": 5, "plan|2": 5}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("b.fit", "\x0e\x10\x00\x00.FIT\x00\x01", "does not read its format"),
        ("b.gpkg", "not a database", ""),
        ("b.csv", "", ""),
        ("b.csv", "Sorry, not found\n", "lacks"),
        ("b.csv", "a,b\n1,2\n", "lacks"),
        ("b.csv", text(walk("b"), order=[0, 1, 2]), "lacks the field 'time'"),
        ("b.csv", text(walk("b"), order=[0, 1, 3]), "lacks the field 'id'"),
        ("b.csv", text(walk("b"), ["x", "y", "id", "time"]), "lacks the field 'lon'"),
        ("b.csv", text(walk("b")).replace(",b,", ',"b,', 1), "quote"),
        ("b.csv", text(walk("b")).replace(",b,", ',"b,', 2), "quote"),
        ("b.gpx", gpx(walk("b", 500))[:-900], ""),
        ("b.kml", kml(walk("b"))[:-90], ""),
        ("b.kml", kml(walk("b")).replace("<gx:Track>", "<gx:Track><when/>"), "unequal"),
    ],
    ids=lambda value: value[:16],
)
def test_a_file_that_cannot_be_read_stops_the_run_by_name(name, content, cause, folder):
    (folder / "a.csv").write_text(text(walk("a")))
    (folder / name).write_text(content)
    message = refused(folder, **FIELDS)
    assert message.startswith(f"'{name}' cannot be read: ")
    assert cause in message


def test_an_input_that_is_there_is_not_called_missing(folder):
    (folder / "ride.fit").write_bytes(b"\x0e\x10\x00\x00.FIT\x00\x01")
    assert "does not read its format" in refusal("cluster", f"{folder}/ride.fit")
    assert "from Files" in refusal("build", str(folder))
    assert "not found" in refusal("build", f"{folder}/other.fit")


def test_the_pattern_chooses_files_in_any_case_and_in_subfolders(folder):
    (folder / "old").mkdir()
    for name in ("a.csv", "B.CSV", "c.tsv", "old/d.csv"):
        delimiter = "\t" if name == "c.tsv" else ","
        (folder / name).write_text(text(walk(name), delimiter=delimiter))

    def chosen(pattern):
        return set(sizes(from_files(folder, PATTERN=pattern, **FIELDS)))

    assert chosen("") == {"a.csv", "B.CSV", "c.tsv"}
    assert chosen("*.csv") == {"a.csv", "B.CSV"}
    assert chosen("b*; *.tsv;") == {"B.CSV", "c.tsv"}
    assert chosen("**/*.csv") == {"a.csv", "B.CSV", "old/d.csv"}
    assert "'*.gpx'" in refused(folder, PATTERN="*.gpx")
    assert "not a folder" in refused(folder / "a.csv")


@pytest.mark.parametrize("suffix", ["gpkg", "csv", "shp"])
def test_sidecars_documents_and_results_are_not_input(suffix, folder):
    (folder / "a.csv").write_text(text([*walk("a"), ("", "", "a", NOON)]))
    for name in ("README.txt", "a.qml", "a.csv.aux.xml", "._a.csv", "map.png"):
        (folder / name).write_text("About these files")
    outputs = {name: f"{folder}/{name}.{suffix}" for name in ("OUTPUT", "SKIPPED", "FIXES")}
    for given in (outputs, outputs, {}):
        result = from_files(folder, **FIELDS, **given)
        assert (result["TRAJECTORY_COUNT"], result["SKIPPED_COUNT"]) == (1, 1)
    assert "README.txt" in result["log"]
    assert "a.qml" not in result["log"]


def test_an_output_never_replaces_an_input(folder):
    for name in "ab":
        (folder / f"{name}.csv").write_text(text(walk(name)))
    assert "would replace 'b.csv'" in refused(folder, OUTPUT=f"{folder}/b.csv", **FIELDS)
    assert (folder / "b.csv").read_text() == text(walk("b"))


def test_a_script_reads_a_folder(profile, folder, tmp_path):
    fixes = walk("a", 10)
    (folder / "1.csv").write_text(text(fixes[:5]))
    (folder / "2.csv").write_text(text(fixes[5:]))
    given = {"FOLDER": folder, **FIELDS, "OUTPUT": tmp_path / "trips.gpkg"}
    qgis_process(profile, "trajsift:buildfiles", given)
    assert column(given["OUTPUT"], "n_points") == [10]
