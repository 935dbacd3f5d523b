"""Drafts of files: written in a hidden folder beside their destination, checked, and moved in."""

from __future__ import annotations

import os
import shutil
import uuid
from contextlib import suppress
from itertools import islice
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsFeatureSink,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtXml import QDomDocument

from ...core.base.progress import Progress
from ...core.base.text import tr
from ..writing import Layer
from . import geopackage
from .capabilities import SHAPEFILE, companions, fitted, options_for
from .destinations import Destination
from .drafts import Content, Draft
from .merging import Merge, other_tables
from .ogr_files import layers, open_file, strict
from .sinks import fill

_WRITE_ONLY = ("PGDUMP",)


class FileDraft(Draft):
    """A file with its companions, such as a Shapefile's .dbf."""

    def __init__(
        self, algorithm: QgsProcessingAlgorithm, context: QgsProcessingContext, target: Path
    ) -> None:
        super().__init__(algorithm, context)
        self._target = target
        self._folder = _hidden_folder(target.parent)
        self._draft = self._folder / "new" / target.name
        self._draft.parent.mkdir()
        self._stale: list[Path] = []
        self._replaced: list[Path] = []

    def write_text(self, destination: Destination, text: str) -> None:
        self._draft.write_text(text, encoding="utf-8")
        self.results[destination.output] = destination.text

    def write(self, content: Content, progress: Progress) -> None:
        writing, checking = progress.split(3, 1)
        driver = content.destination.driver
        layer = fitted(content.layer, driver, content.say)
        with strict():
            count = fill(self._create(content, layer, options_for(driver, layer)), layer, writing)
        self._check_room()
        result = content.destination.text
        if driver == SHAPEFILE and layer.shape == Qgis.WkbType.NoGeometry:  # it is only a .dbf
            self._draft, result = self._draft.with_suffix(".dbf"), result[:-3] + "dbf"
        if count and driver not in _WRITE_ONLY:
            self._read_back(content, layer, count, checking)
        self._stale = companions(self._target, driver)
        self.results[content.destination.output] = result

    def prepare(self, progress: Progress) -> None:
        """What replaces a file must be on the disk first, in case the power fails."""
        for draft in self._draft.parent.iterdir():
            old = self._target.with_name(draft.name)
            if draft.is_file() and old.is_file():
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())
                with suppress(OSError):  # some file systems have no permissions
                    shutil.copymode(old, draft)

    def commit(self) -> None:
        drafts = {self._target.with_name(path.name): path for path in self._draft.parent.iterdir()}
        for path in {**drafts, **dict.fromkeys(self._stale)}:
            if path.exists():
                _set_aside(path, self._folder / f"old-{path.name}", path in drafts)
            self._replaced.append(path)
            if path in drafts:
                os.replace(drafts[path], path)

    def close(self, delivered: bool) -> None:
        for path in [] if delivered else self._replaced:
            old = self._folder / f"old-{path.name}"
            if path.is_dir():
                shutil.rmtree(path)
            if not old.exists():
                path.unlink(missing_ok=True)
            elif not (path.exists() and path.samefile(old)):
                os.replace(old, path)  # if this fails, the folder stays, with the old file in it
        shutil.rmtree(self._folder, ignore_errors=True)

    def _create(
        self, content: Content, layer: Layer, options: QgsVectorFileWriter.SaveVectorOptions
    ) -> QgsVectorFileWriter:
        chosen = content.destination.definition.createOptions.get("fileEncoding")
        encoding = chosen or self.context.defaultEncoding() or "system"
        # The system's own encoding would turn ids in other scripts into question marks.
        options.fileEncoding = "UTF-8" if encoding.lower() == "system" else encoding
        writer = QgsVectorFileWriter.create(
            str(self._draft),
            layer.fields,
            layer.shape,
            content.crs,
            self.context.transformContext(),
            options,
            QgsFeatureSink.SinkFlag.RegeneratePrimaryKey,
        )
        if writer.hasError():
            message = writer.errorMessage()
            sip.delete(writer)
            raise OSError(message)
        return writer

    def _check_room(self) -> None:
        """Some formats ignore a failed write. A file that cannot grow now was cut short."""
        for path in self._draft.parent.rglob("*"):
            if path.is_file():
                with path.open("ab", buffering=0) as file:
                    size = file.tell()
                    file.write(bytes(4096))
                    file.write(bytes(4096))  # the first may be short, yet not fail
                    file.truncate(size)

    def _read_back(self, content: Content, layer: Layer, count: int, progress: Progress) -> None:
        """Fail unless every row is there, and say which fields are not."""
        found, names = 0, set()
        with strict():
            dataset = open_file(self._draft)
            try:
                for stored in layers(dataset):
                    names |= {
                        field.GetName().lower().removeprefix("ogr_") for field in stored.schema
                    }
                    for _ in islice(stored, count - found):
                        found += 1
                        if found % 1024 == 0:
                            progress(found / count)
            finally:
                del dataset  # Windows cannot delete an open file
        if found < count:
            message = tr("it holds {found:,} of {count:,} rows")
            raise OSError(message.format(found=found, count=count))
        if lost := [name for name in layer.fields.names() if name.lower() not in names]:
            content.say(tr("renames or lacks the fields {names}").format(names=", ".join(lost)))


class GeoPackageDraft(FileDraft):
    """Styled layers for one GeoPackage, which keeps all else that it holds."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        context: QgsProcessingContext,
        target: Path,
        is_open: bool,
    ) -> None:
        super().__init__(algorithm, context, target)
        self._is_open = is_open
        self._tables: dict[str, Content] = {}
        self._merge: Merge | None = None

    def write(self, content: Content, progress: Progress) -> None:
        layer, table = content.layer, content.destination.table
        options = options_for(content.destination.driver, layer)
        options.layerName = table
        if self._tables:
            actions = QgsVectorFileWriter.ActionOnExistingFile
            options.actionOnExistingFile = actions.CreateOrOverwriteLayer
        self._tables[table] = content
        if geopackage.takes_in_bulk(layer):
            with strict():
                sip.delete(self._create(content, layer, options))
            geopackage.insert(self._draft, table, layer, progress)
        else:
            with strict():
                fill(self._create(content, layer, options), layer, progress)
        if layer.shape != Qgis.WkbType.NoGeometry:
            geopackage.add_style(self._draft, table, self._style(content, table))
        self._check_room()

    def prepare(self, progress: Progress) -> None:
        others = other_tables(self._target, list(self._tables))
        for table, content in self._tables.items():
            destination = content.destination
            alone = not (destination.named or others or len(self._tables) > 1)
            result = destination.text if alone else f"{destination.uri}|layername={table}"
            self.results[destination.output] = result
            if others and not destination.named:
                message = tr("keeps what it held, and has the output as the layer '{name}'")
                content.say(message.format(name=table))
        if others is None or not (others or self._in_use()):
            self._stale = [Path(f"{self._target}-{end}") for end in ("wal", "shm", "journal")]
            super().prepare(progress)
        else:
            self.order = 3
            self._merge = Merge(self._target, self._draft.stat().st_size)
            self._merge.copy(self._draft, progress)

    def commit(self) -> None:
        if self._merge is None:
            super().commit()
        else:
            self._merge.commit()

    def close(self, delivered: bool) -> None:
        if self._merge is not None:
            self._merge.close()
        super().close(delivered)

    def _in_use(self) -> bool:
        try:
            os.rename(self._target, self._target)  # Windows refuses this for an open file
        except OSError:
            return True
        return self._is_open or Path(f"{self._target}-wal").exists()

    def _style(self, content: Content, table: str) -> str:
        options = QgsVectorLayer.LayerOptions(self.context.transformContext(), False)
        options.skipCrsValidation = True
        layer = QgsVectorLayer(f"{self._draft}|layername={table}", table, "ogr", options)
        try:
            if not layer.isValid():
                raise OSError(tr("it cannot be read back"))
            content.look.apply(layer)
            document = QDomDocument()
            layer.exportNamedStyle(document)
            return document.toString()
        finally:
            sip.delete(layer)


def _hidden_folder(parent: Path) -> Path:
    """Not `mkdtemp`: on Windows its files would stay private to their owner once moved out."""
    folder = parent / f".trajsift-{uuid.uuid4().hex[:12]}"
    folder.mkdir()
    return folder


def _set_aside(path: Path, backup: Path, will_be_replaced: bool) -> None:
    """Keep a file for undoing. With a hard link, its path is never empty, even for a moment."""
    if will_be_replaced:
        with suppress(OSError):
            os.link(path, backup)
            return
    os.rename(path, backup)
