"""The layers that the speed benchmark runs on. Each is made once, and then kept."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import datasets
import numpy as np
import postgis
import shapely
import workbench
from osgeo import gdal, ogr, osr

from trajsift.core import Trajectories, generate, generate_fleet

_POINT = np.dtype(  # a GeoPackage's header, and then well-known binary
    [("magic", "S4"), ("crs", "<i4"), ("order", "u1"), ("kind", "<u4"), ("xy", "<f8", 2)]
)
_SHAPES = [(10_000, 100, 1), (10_000, 100, 2000), (1, 1_000_000, 1), (1_000_000, 2)]
_TYPED = ["X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y", "AUTODETECT_TYPE=YES"]
FORMATS = {  # of a folder's files, with the layer and the fields that each has
    "csv": None,
    "gpx": ("track_points", "id AS track_fid, 0 AS track_seg_id, time"),
    "gpkg": ("fixes", "id, time"),
}


def tracks_of(count, fixes=100, routes=30):
    sizes = np.bincount(np.arange(count) % routes)
    tracks = generate(sizes, fixes=fixes, geographic=True, seed=6)[0]
    if fixes > 10_000:  # a fix a second
        return replace(tracks, t=tracks.t[0] + np.arange(len(tracks.t)))
    return tracks


def write_points(tracks, path):
    """Save fixes with `id` and `time`, interleaved by time. ogr2ogr takes ten times as long."""
    ogr.UseExceptions()
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(4326)
    file = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    layer = file.CreateLayer("fixes", crs, ogr.wkbPoint, ["SPATIAL_INDEX=NO"])
    layer.CreateField(ogr.FieldDefn("id", ogr.OFTInteger))
    layer.CreateField(ogr.FieldDefn("time", ogr.OFTDateTime))
    del layer, file
    order = np.argsort(tracks.t, kind="stable")
    ids = np.repeat(np.arange(1, len(tracks) + 1), tracks.counts)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA journal_mode = OFF")
        for rows in np.array_split(order, 1 + len(order) // 200_000):
            points = np.empty(len(rows), _POINT)
            points[:] = (b"GP\0\1", 4326, 1, 1, 0)
            points["xy"] = tracks.xy[rows].round(7)
            moments, which = np.unique(tracks.t[rows].astype("datetime64[s]"), return_inverse=True)
            times = np.datetime_as_string(moments, "ms", "UTC").astype(object)[which]
            blobs = map(bytearray, points.view(f"V{_POINT.itemsize}").tolist())
            database.executemany(
                "INSERT INTO fixes (geom, id, time) VALUES (?, ?, ?)",
                zip(blobs, ids[rows].tolist(), times),
            )
        database.execute(
            "UPDATE gpkg_contents SET min_x = ?, min_y = ?, max_x = ?, max_y = ?",
            [*tracks.xy.min(axis=0), *tracks.xy.max(axis=0)],
        )


def _convert(text, suffix):
    """Replace a CSV file of fixes with one in another of the `FORMATS`."""
    gdal.UseExceptions()
    layer, fields = FORMATS[suffix]
    gdal.VectorTranslate(
        str(text.with_suffix(f".{suffix}")),
        gdal.OpenEx(str(text), open_options=_TYPED),
        SQLStatement=f'SELECT {fields} FROM "{text.stem}"',
        layerName=layer,
        dstSRS="EPSG:4326",
        reproject=False,
    )
    text.unlink()


def _corners(x, y):
    return [axis.ravel() for axis in np.meshgrid(x, y)]


class Inputs:
    def __init__(self, folder):
        self.folder = Path(folder).resolve()
        self.folder.mkdir(parents=True, exist_ok=True)

    def kept(self, name, make):
        path = self.folder / name
        if not path.exists():
            draft = path.with_name(f"draft-{name}")
            shutil.rmtree(draft) if draft.is_dir() else draft.unlink(missing_ok=True)
            make(draft)
            draft.rename(path)
        return path

    def text(self, count):
        return self.kept(
            f"{count}x100x30.csv", lambda p: workbench.write_fixes(tracks_of(count), p)
        )

    def points(self, count, fixes=100, routes=30):
        return self.kept(
            f"{count}x{fixes}x{routes}.gpkg",
            lambda path: write_points(tracks_of(count, fixes, routes), path),
        )

    def fleet(self, objects):
        """Objects that each make 50 trips, in about 5,000 fixes."""
        return self.kept(
            f"fleet-{objects}.gpkg",
            lambda path: write_points(generate_fleet(objects, geographic=True, seed=6)[0], path),
        )

    def visits(self):
        """A million rows over 40 days, with 60 values of `id`."""
        rng = np.random.default_rng(6)
        t, offsets = rng.uniform(1.7e9, 1.7e9 + 40 * 86400, 10**6), np.linspace(0, 10**6, 61)
        rows = Trajectories(rng.random((len(t), 2)), offsets.astype(np.int64), t)
        return self.kept("visits.gpkg", lambda path: write_points(rows, path))

    def over(self, source, kind):
        """Return 50 `gates` across the extent of a file's fixes, or 2,500 `zones` that tile it."""

        def make(path):
            ogr.UseExceptions()
            fixes = ogr.Open(str(source))
            west, east, south, north = fixes.GetLayer(0).GetExtent()
            x, y = np.linspace(west, east, 51), np.linspace(south, north, 51)
            cells = [
                shapely.box(*c) for c in zip(*_corners(x[:-1], y[:-1]), *_corners(x[1:], y[1:]))
            ]
            ends = np.random.default_rng(6).integers(0, 41, (50, 2))
            lines = [shapely.LineString([(x[i], y[j]), (x[i + 10], y[j + 3])]) for i, j in ends]
            file = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
            shape, shapes = (
                (ogr.wkbLineString, lines) if kind == "gates" else (ogr.wkbPolygon, cells)
            )
            layer = file.CreateLayer(kind, fixes.GetLayer(0).GetSpatialRef(), shape)
            layer.StartTransaction()
            for each in shapes:
                feature = ogr.Feature(layer.GetLayerDefn())
                feature.SetGeometry(ogr.CreateGeometryFromWkb(each.wkb))
                layer.CreateFeature(feature)
            layer.CommitTransaction()

        return self.kept(f"{Path(source).stem}-{kind}.gpkg", make)

    def folder_of(self, files, suffix):
        """Return a folder that holds the rows of `text(10_000)`, in so many files of one format."""

        def make(folder):
            head, *lines = self.text(10_000).read_text().splitlines(keepends=True)
            if suffix == "gpx":  # which holds one track after another
                lines.sort(key=lambda line: int(line.partition(",")[0]))
            folder.mkdir()
            for number, rows in enumerate(np.array_split(np.arange(len(lines)), files)):
                text = folder / f"{number:04}.csv"
                text.write_text(head + "".join(lines[rows[0] : rows[-1] + 1]))
                if suffix != "csv":
                    _convert(text, suffix)

        return self.kept(f"folder-{files}-{suffix}", make)

    def untidy(self, source):
        query = (
            "SELECT geom, 'ship ' || id AS id, time || '' AS time FROM fixes "
            "ORDER BY fid * 7919 % 1000003"
        )
        options = ["-t_srs", "EPSG:32631", "-lco", "SPATIAL_INDEX=NO", "-sql", query]
        return self.converted("untidy", source, *options, "-mapFieldType", "DateTime=String")

    @contextmanager
    def in_postgis(self, source):
        """Start a server, and yield a copy of the fixes in it."""
        with postgis.running() as server:
            options = ["-lco", "SPATIAL_INDEX=NONE", "-lco", "FID=fid", "-nln", "fixes"]
            subprocess.run(["ogr2ogr", *options, f"PG:{server.address}", source], check=True)
            server.execute("ANALYZE fixes")
            yield f"postgres://{server.uri('fixes', 'fid')}"

    def make_all(self):
        for shape in [(n,) for n in (100, 10_000, 100_000, 500_000)] + _SHAPES:
            self.points(*shape)
        self.fleet(200), self.fleet(2000), self.text(10_000), self.untidy(self.points(10_000))
        self.visits()
        for suffix in FORMATS:
            self.folder_of(1, suffix), self.folder_of(1000, suffix)

    def converted(self, name, source, *options):
        def make(path):
            subprocess.run(["ogr2ogr", "-nln", "fixes", *options, path, source], check=True)

        return self.kept(f"{name}.gpkg", make)

    def real(self, data, name):
        """Return a public set as a GeoPackage with `id` and `time`."""
        crs = datasets.crs_of(name)
        return self.converted(
            name,
            datasets.path_of(data, name),
            *(word for option in _TYPED for word in ("-oo", option)),
            *(["-a_srs", crs] if crs else []),
            *("-sql", f"SELECT traj_id AS id, t AS time FROM {name}"),
        )
