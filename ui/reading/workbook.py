"""Reads a sheet of a workbook, with the times that its cells really hold.

GDAL gives only the part of a time that a cell's format shows, takes `h:mm` to show none, and counts
days from 1900 in every workbook. It has no option for that, so it reads a copy with other formats.
"""

from __future__ import annotations

import re
import zipfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from io import BytesIO
from uuid import uuid4

import numpy as np
from osgeo import gdal
from qgis.core import QgsFeature, QgsFeatureRequest
from qgis.PyQt.QtCore import QDate, QDateTime

from ...core.base.progress import Progress
from .iterator import objects
from .ogr import OgrFile, open_file
from .reader import Wanted

_OWN_FORMAT = re.compile(
    rb'formatCode="(?:[^"[]|\[[^h"]*\])*(?:yy|dd|h\\?[:.]mm|mm:ss)[^"]*"', re.I
)
_BUILT_IN_FORMAT = re.compile(rb'numFmtId="(?:1[4-9]|2[01]|45|47)"')
_FROM_1904 = re.compile(rb"""date1904=["'](?:1|true)""")
_STAMP = re.compile(r"(\d{4}/\d\d/\d\d) (\d\d:\d\d:[\d.]+)")  # as GDAL spells one


@dataclass(eq=False)
class Workbook(OgrFile):
    """Only an XLSX file needs mending."""

    @cached_property
    def days_early(self) -> int:
        """By how many days GDAL's dates fall short."""
        if not self._is_xlsx:
            return 0
        with zipfile.ZipFile(self.path) as book:
            return 1462 if _FROM_1904.search(book.read("xl/workbook.xml")) else 0

    def cells(self, sheet: str | int) -> dict[int, list[str]]:
        """Return the text of a sheet's cells, by feature id."""
        options = self.parts.get("openOptions") or []
        with self._with_full_times() as path, open_file(path, options) as dataset:
            layer = dataset.GetLayer(sheet)
            columns = range(len(layer.schema))
            return {
                f.GetFID(): [self._mended(f.GetFieldAsString(i)) for i in columns] for f in layer
            }

    def spoilt(self, wanted: Wanted) -> list[int]:
        stored = (index for index in wanted.values if index < self.scope.stored)
        return [
            i for i in stored if any(re.search(r"\d:\d", row[i]) for row in self._rows.values())
        ]

    def texts(self, fields: Sequence[int]) -> Iterator[tuple[int, list[str]]]:
        return ((fid, [row[index] for index in fields]) for fid, row in self._rows.items())

    def sample(self, fields: Sequence[int], count: int = 100) -> dict[int, np.ndarray]:
        columns, first = super().sample(fields, count), list(self._rows.values())[:count]
        for index in self.spoilt(Wanted([], fields)):
            columns[index] = objects([row[index].encode() for row in first])
        return columns

    def fetch(
        self, fids: Collection[int], request: QgsFeatureRequest, progress: Progress
    ) -> Iterator[QgsFeature]:
        for feature in super().fetch(fids, request, progress):
            for index, value in enumerate(feature.attributes()[: self.scope.stored]):
                if isinstance(value, (QDate, QDateTime)):
                    feature[index] = value.addDays(self.days_early)
            yield feature

    @property
    def _is_xlsx(self) -> bool:
        return self.driver == "XLSX" and zipfile.is_zipfile(self.path)

    @cached_property
    def _rows(self) -> dict[int, list[str]]:
        return self.cells(self.table_name)

    @contextmanager
    def _with_full_times(self) -> Iterator[str]:
        """Yield a copy of the workbook, with each date or time shown as both."""
        if not self._is_xlsx:
            yield self.path
            return
        path, data = f"/vsimem/{uuid4()}.xlsx", BytesIO()
        with zipfile.ZipFile(self.path) as book, zipfile.ZipFile(data, "w") as copy:
            for name in book.namelist():
                part = book.read(name)
                if name == "xl/styles.xml":
                    part = _OWN_FORMAT.sub(b'formatCode="yyyy-mm-dd hh:mm:ss"', part)
                    part = _BUILT_IN_FORMAT.sub(b'numFmtId="22"', part)
                copy.writestr(name, part)
        gdal.FileFromMemBuffer(path, data.getvalue())
        try:
            yield path
        finally:
            gdal.Unlink(path)

    def _mended(self, text: str) -> str:
        stamp = _STAMP.fullmatch(text)
        if stamp and stamp[1] == "1899/12/30":  # day zero, where times with no date are
            return stamp[2]
        if stamp and self.days_early:
            day = datetime.strptime(stamp[1], "%Y/%m/%d") + timedelta(self.days_early)
            return f"{day:%Y/%m/%d} {stamp[2]}"
        return text
