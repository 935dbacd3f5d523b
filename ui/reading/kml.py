"""Reads KML's `gx:Track`, of which GDAL gives the line but not the times."""

from __future__ import annotations

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QXmlStreamReader

from ...core.base.errors import InputError
from ...core.base.text import tr


def track_points(path: Path, folder: str = "") -> str:
    """Return the fixes of a KML or KMZ file as GeoJSON with GPX's fields; "" if it has none.

    A file that has tracks in the `folder` gives only those.
    """
    tracks = list(_tracks(_document(path)))
    tracks = [track for track in tracks if track["folder"] == folder] or tracks
    features = []
    for number, track in enumerate(tracks):
        times = track["when"] or [None] * len(track["coord"])
        if len(times) != len(track["coord"]):
            raise InputError(tr("A track has unequal numbers of times and of positions."))
        for time, text in zip(times, track["coord"]):
            numbers = list(map(float, text.replace(",", " ").split()))
            point = {"type": "Point", "coordinates": numbers[:2]} if numbers else None
            height = numbers[2] if len(numbers) > 2 else None
            values = {"track_fid": number, "name": track["name"], "time": time, "ele": height}
            features.append({"type": "Feature", "geometry": point, "properties": values})
    return json.dumps({"type": "FeatureCollection", "features": features}) if features else ""


def _document(path: Path) -> bytes:
    if not zipfile.is_zipfile(path):
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return next((archive.read(n) for n in archive.namelist() if n.endswith(".kml")), b"")


def _tracks(document: bytes) -> Iterator[dict[str, Any]]:
    """Yield each track's `when` and `coord` texts, and the names of its placemark and folder."""
    if b"Track" not in document:
        return
    xml = QXmlStreamReader(document)
    xml.setNamespaceProcessing(False)  # many programs leave gx undeclared
    within: list[dict[str, Any]] = []
    while not xml.atEnd():
        xml.readNext()
        tag = str(xml.qualifiedName()).rpartition(":")[2]
        if xml.isStartElement() and within and tag in ("when", "coord"):
            within[-1][tag].append(xml.readElementText().strip())
        elif xml.isStartElement() and within and tag == "name":
            within[-1][tag] = xml.readElementText().strip()
        elif xml.isStartElement():
            within.append({"tag": tag, "name": "", "when": [], "coord": []})
        elif xml.isEndElement() and (element := within.pop())["tag"] == "Track":
            names = {each["tag"]: each["name"] for each in within}
            folder = names.get("Folder", names.get("Document"))
            yield {**element, "name": names.get("Placemark"), "folder": folder}
    if xml.hasError():
        raise InputError(f"{xml.errorString()} ({xml.lineNumber()}:{xml.columnNumber()})")
