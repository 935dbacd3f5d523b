"""Joins the rows of several files in one, so that they are read just as one file's are.

`filled` gives a part the columns that it lacks: each name with its text.
"""

from __future__ import annotations

import csv
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from io import StringIO
from itertools import chain, islice
from operator import itemgetter
from typing import Any, TextIO

from osgeo import gdal, ogr, osr

from ...core.base.errors import InputError
from ...core.base.progress import Progress
from ...core.base.text import tr
from ..outputs.copying import DRAFTING, Filling, filling
from ..outputs.ogr_files import strict
from .database import quoted, select
from .iterator import BLOCK
from .parts import Part, blaming, open_text

Filled = Callable[[Part], dict[str, str]]

_CHUNK = 1 << 22
_NOT_QUOTES = bytes(set(range(256)) - set(b'"\n'))
_NUMBERS = [ogr.OFTInteger, ogr.OFTInteger64, ogr.OFTReal]  # each holds those before it
_TEXT = (ogr.OFTString, ogr.OFSTNone)


def join_tables(parts: Sequence[Part], filled: Filled, path: str, progress: Progress) -> None:
    """Write text files and sheets as one CSV file."""
    columns, delimiter = _columns(parts, filled), parts[0].delimiter or ","
    with open_text(path, "w") as joined:
        writer = csv.writer(joined, delimiter=delimiter, lineterminator="\n")
        writer.writerow(columns.values())
        for part, step in zip(parts, progress.split(*[1] * len(parts))):
            more, width = filled(part), len(part.names)
            keys, tail = [*part.keys, *map(_key, more)], [*more.values(), ""]
            pick = itemgetter(*(keys.index(key) if key in keys else -1 for key in columns))
            alike = part.keys == list(columns) and part.delimiter == delimiter
            with blaming(part.label):
                rows = iter(
                    part.rows() if part.rows else _rows(part, joined if alike else None, step)
                )
                while some := list(islice(rows, BLOCK)):
                    step(0)
                    if set(map(len, some)) != {width}:
                        some = [(row + [""] * width)[:width] for row in some if row]
                    writer.writerows(pick(row + tail) for row in some)


def _rows(part: Part, verbatim: TextIO | None, progress: Progress) -> Iterator[list[str]]:
    """Yield a text file's rows, but for those that can be copied to `verbatim` as they are."""
    with open_text(part.uri) as file:
        lines: Iterable[str] = islice(file, part.skip, None)
        if verbatim is not None:
            list(islice(file, part.skip))
            while (chunk := file.read(_CHUNK) + file.readline()) and _quotes_close(chunk):
                progress(0)
                verbatim.write(chunk.removesuffix("\n") + "\n")
            lines = chain(StringIO(chunk), file)
        try:
            yield from csv.reader(lines, delimiter=part.delimiter, strict=True)
        except csv.Error as error:
            raise InputError(tr('it has a quote (") that is not closed, or is not text')) from error


def _quotes_close(lines: str) -> bool:
    quotes = lines.encode(errors="replace").translate(None, _NOT_QUOTES) if '"' in lines else b""
    return b'"' not in quotes.replace(b'""', b"")


def join_layers(
    parts: Sequence[Part], filled: Filled, time: str, path: str, progress: Progress
) -> None:
    """Write layers as one in a GeoPackage: in their CRS or, if they have several, in EPSG:4326.

    The times of a part that is `recorded` go in the field `time`.
    """
    parts = [_timed_in(part, time) for part in parts]
    columns, crs = _columns(parts, filled), _common_crs(parts)
    types: dict[str, set[tuple[int, int]]] = {key: set() for key in columns}
    for part in parts:
        for key, kind in (*zip(part.keys, part.types), *((_key(n), _TEXT) for n in filled(part))):
            types[key].add(kind)
    shape, shape_name = _common_shape(parts), unused("geom", columns)
    options = [f"FID={unused('fid', columns)}", f"GEOMETRY_NAME={shape_name}", "SPATIAL_INDEX=NO"]
    # SQLite can copy points that need no converting.
    alike = all(part.shape == shape and (not crs or crs.IsSame(part.crs)) for part in parts)
    alike = alike and all(len(kinds) == 1 for kinds in types.values())
    as_stored = alike and ogr.GT_Flatten(shape) == ogr.wkbPoint and all(p.stored for p in parts)
    steps = zip(parts, progress.split(*[1] * len(parts)))
    with strict(OGR_SQLITE_PRAGMA=DRAFTING):
        joined = gdal.GetDriverByName("GPKG").Create(path, 0, 0, 0, gdal.GDT_Unknown)
        layer = joined.CreateLayer("rows", crs, shape, options)
        for key, name in columns.items():
            layer.CreateField(_field(name, types[key]))
        joined.StartTransaction()
        for part, step in () if as_stored else steps:
            step(0)
            _convert(part, filled(part), joined, list(columns), crs)
        joined.CommitTransaction()
        del layer, joined
    if not as_stored:
        return
    with suppress(sqlite3.Error), filling(path, "rows") as target:
        for part, step in steps:
            step(0)
            _copy(part, filled(part), target, columns, shape_name)
        if target.is_uniform(shape_name):
            return
    os.remove(path)  # a file may be damaged, and OGR will tell which
    join_layers([replace(part, stored=None) for part in parts], filled, time, path, progress)


def _convert(part: Part, more: dict[str, str], joined: Any, keys: list[str], crs: Any) -> None:
    order = [keys.index(key) for key in (*part.keys, *map(_key, more))]
    options = ["-append", "-nln", "rows", "-unsetFid", "-gt", "0"]
    options += ["-fieldmap", ",".join(map(str, order))] if order else []
    options += ["-t_srs", "EPSG:4326"] if crs and not crs.IsSame(part.crs) else []
    texts = ["'" + text.replace("'", "''") + "'" for text in more.values()]
    query = ["-dialect", "OGRSQL", "-sql", select(["*", *texts], quoted(part.layer))]
    with blaming(part.label):
        options += query if more else [part.layer]
        gdal.VectorTranslate(joined, part.uri, options=options)


def _copy(
    part: Part, more: dict[str, str], target: Filling, columns: dict[str, str], shape_name: str
) -> None:
    source: Any = part.stored
    names = [columns[key] for key in (*part.keys, *map(_key, more))]
    values = [*map(quoted, part.names), *"?" * len(more)]
    with target.reading(source) as (table, shape):
        query = f"{select([*values, shape], table)} ORDER BY {quoted(source.key)}"
        target.add([*names, shape_name], query, list(more.values()))


def _timed_in(part: Part, time: str) -> Part:
    if not (part.recorded and time) or _key(time) in part.keys:
        return part
    return replace(part, names=[time if name == "time" else name for name in part.names])


def unused(name: str, keys: Iterable[str]) -> str:
    """Return a name like this one that is none of the `keys`."""
    return unused(f"{name}_", keys) if name in keys else name


def _key(name: str) -> str:
    return name.strip().lower()


def _columns(parts: Sequence[Part], filled: Filled) -> dict[str, str]:
    """Return each column's key, with its name in the first part that has it."""
    columns: dict[str, str] = {}
    for part in parts:
        for key, name in (*zip(part.keys, part.names), *((_key(n), n) for n in filled(part))):
            columns.setdefault(key, name)
    return columns


def _field(name: str, types: set[tuple[int, int]]) -> ogr.FieldDefn:
    """Define a field that holds values of all these types."""
    kinds = {kind for kind, _ in types}
    widest = (max(kinds, key=_NUMBERS.index), ogr.OFSTNone) if kinds <= {*_NUMBERS} else _TEXT
    kind, subtype = next(iter(types)) if len(types) == 1 else widest
    field = ogr.FieldDefn(name, kind)
    field.SetSubType(subtype)
    return field


def _common_crs(parts: Sequence[Part]) -> osr.SpatialReference | None:
    known = [part for part in parts if part.crs]
    if known and len(known) < len(parts):
        message = tr("'{file}' has no CRS, though '{other}' has: give it one, or set CRS.")
        lacking = next(part for part in parts if not part.crs)
        raise InputError(message.format(file=lacking.label, other=known[0].label))
    if all(part.crs.IsSame(parts[0].crs) for part in known):
        return parts[0].crs
    return spatial_reference("EPSG:4326")


def spatial_reference(definition: str) -> osr.SpatialReference:
    crs = osr.SpatialReference()
    crs.SetFromUserInput(definition)
    crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return crs


def _common_shape(parts: Sequence[Part]) -> int:
    """Return the type that holds every part's geometry, with Z and M if all have them."""
    flat = {ogr.GT_Flatten(ogr.GT_GetLinear(part.shape)): part for part in parts}
    multi = {ogr.GT_GetCollection(shape) or shape: part for shape, part in flat.items()}
    if len(multi) > 1:
        message = tr(
            "'{file}' and '{other}' have different kinds of geometry: choose files of one kind "
            "with PATTERN."
        )
        one, other, *_ = multi.values()
        raise InputError(message.format(file=one.label, other=other.label))
    z, m = (all(has(part.shape) for part in parts) for has in (ogr.GT_HasZ, ogr.GT_HasM))
    shape = next(iter(flat if len(flat) == 1 else multi))
    return ogr.GT_SetModifier(shape, z, m) if z or m else shape
