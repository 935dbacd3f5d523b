"""Drafts of files: written in a hidden folder beside their destination, checked, and moved in."""

from __future__ import annotations

import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path

from qgis.core import Qgis, QgsProcessingContext, QgsVectorFileWriter
from qgis.PyQt import sip

from ...core.base.progress import Progress
from ...core.base.text import tr
from ..writing import Layer
from .capabilities import GEOPACKAGE, SHAPEFILE, companions, fitted, options_for
from .destinations import Destination
from .drafts import NEW_KEYS, Content, OutputDraft, fill
from .ogr_files import open_file, strict


class FileDraft(OutputDraft):
    """A file with its companions, such as a Shapefile's .dbf."""

    def __init__(self, destination: Destination, context: QgsProcessingContext) -> None:
        super().__init__(destination, context)
        self._target = Path(os.path.realpath(destination.uri))
        # Not `mkdtemp`: on Windows its files would stay private to their owner once moved out.
        self._folder = self._target.with_name(f".trajsift-{uuid.uuid4().hex[:12]}")
        self.path = self._folder / "new" / self._target.name
        self.path.parent.mkdir(parents=True)
        self.results[destination.output] = destination.text
        self._replaced: list[Path] = []

    def write(self, content: Content, progress: Progress) -> None:
        writing, checking = progress.split(3, 1)
        destination = content.destination
        layer = fitted(content.layer, destination.driver, content.say)
        with strict():
            count = fill(self._create(content, layer), layer, writing)
        if destination.driver == SHAPEFILE and layer.shape == Qgis.WkbType.NoGeometry:
            self.path = self.path.with_suffix(".dbf")
            self.results[destination.output] = destination.text[:-3] + "dbf"
        self._check_room()
        if count and destination.driver != "PGDUMP":  # which OGR cannot read
            with strict():
                self._read_back(content, layer, count, checking)

    def prepare(self, progress: Progress) -> None:
        """What replaces a file must be on the disk first, in case the power fails."""
        for draft in self.path.parent.iterdir():
            if draft.is_file() and self._target.with_name(draft.name).is_file():
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())

    def commit(self) -> None:
        drafts = {self._target.with_name(path.name): path for path in self.path.parent.iterdir()}
        stale = companions(self._target)
        if self.destination.driver == GEOPACKAGE:
            stale = [Path(f"{self._target}-{end}") for end in ("wal", "shm", "journal")]
        for path in dict.fromkeys([*drafts, *stale]):
            if path.exists():
                _set_aside(path, self._folder / f"old-{path.name}", drafts.get(path))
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

    def _create(self, content: Content, layer: Layer, *more: str) -> QgsVectorFileWriter:
        """Begin the file, or another layer in it, with `more` of OGR's layer options."""
        options = options_for(content.destination.driver, layer)
        options.layerName = content.destination.location.table
        options.layerOptions = [*more, *options.layerOptions]
        if self.path.exists():
            actions = QgsVectorFileWriter.ActionOnExistingFile
            options.actionOnExistingFile = actions.CreateOrOverwriteLayer
        chosen = content.destination.definition.createOptions.get("fileEncoding")
        encoding = chosen or self.context.defaultEncoding() or "system"
        # The system's own encoding would turn ids in other scripts into question marks.
        options.fileEncoding = "UTF-8" if encoding.lower() == "system" else encoding
        transforms = self.context.transformContext()
        writer = QgsVectorFileWriter.create(
            str(self.path), layer.fields, layer.shape, content.crs, transforms, options, NEW_KEYS
        )
        if writer.hasError():
            message = writer.errorMessage()
            sip.delete(writer)
            raise OSError(message)
        return writer

    def _check_room(self) -> None:
        """Some formats ignore a failed write. A file that cannot grow now was cut short."""
        for path in filter(Path.is_file, self.path.parent.rglob("*")):
            with path.open("ab") as file:
                size = file.tell()
                file.write(bytes(8192))
                file.truncate(size)

    def _read_back(self, content: Content, layer: Layer, count: int, progress: Progress) -> None:
        """Fail unless every row is there, and say which fields are not."""
        found, names, dataset = 0, set(), open_file(self.path)
        try:
            for stored in map(dataset.GetLayer, range(dataset.GetLayerCount())):
                names |= {field.GetName().lower().removeprefix("ogr_") for field in stored.schema}
                while found < count and stored.GetNextFeature():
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


def _set_aside(path: Path, backup: Path, successor: Path | None) -> None:
    """Keep a file for undoing. With a hard link, its path is never empty, even for a moment."""
    if successor is not None:
        with suppress(OSError):  # some file systems have no permissions
            shutil.copymode(path, successor)
        with suppress(OSError):
            os.link(path, backup)
            return
    os.rename(path, backup)
