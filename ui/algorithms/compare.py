"""Compare Periods."""

from __future__ import annotations

from typing import Any
from unicodedata import normalize

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingParameterDateTime,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import Qt

from ...core.base.errors import InputError
from ...core.base.method import Settings
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.base.time_zones import UTC, Zone
from ...core.flows.comparing import Comparison, compare
from ...core.flows.events import Fields, keys_of
from ...core.ingest.ids import Coded, tidied
from .. import parameters, writing
from ..delivery import Look
from ..fields import saved
from ..frame import Frame
from ..reading.iterator import features, request_for
from ..reading.reader import Reader, Wanted
from ..reading.request import zones_of
from ..report.comparing import report
from ..report.inputs import given
from ..run import Run, is_blank
from ..styles import times as styles
from .base import Algorithm


class ComparePeriods(Algorithm):
    def name(self) -> str:
        return "compare"

    def displayName(self) -> str:
        return tr("Compare Periods")

    def shortDescription(self) -> str:
        return tr("Finds the routes, links, gates or zones whose traffic really changed.")

    def shortHelpString(self) -> str:
        return tr(
            "Counts the rows of each route, link, place, gate or zone a day, before and after a "
            "date, and says which changed by more than their days scatter.\n"
            "Give it clustered or assigned tracks, passages, crossings or visits, made in one run "
            "over both periods, or any table with a key and a time.\n"
            "Weekdays are matched with weekdays. Days with no data, and part days, are left out. "
            "It needs two whole days on each side, and two weeks or more show far more."
        )

    def own_tags(self) -> str:
        return tr("compare,change,before,after,periods,trend,increase,decrease,impact,difference")

    def own_numbers(self) -> dict[str, str]:
        return {"CHANGED_COUNT": tr("Keys that changed"), "SKIPPED_COUNT": tr("Rows not counted")}

    def own_parameters(self) -> list[parameters.Parameter]:
        split = QgsProcessingParameterDateTime(
            "SPLIT", tr("Start of the later period"), optional=True
        )
        split.setHelp(tr("On the local clock. Left out, the midnight that halves the days."))
        return [
            parameters.source(
                "INPUT",
                tr("Trips, passages, crossings or visits"),
                tr("Any layer or table that has a key and a time in each row."),
                [parameters.TABLE],
            ),
            parameters.field(
                "KEY_FIELD",
                tr("What to count by"),
                tr("Left out, the first of cluster_id, link_id, place_id and name."),
                advanced=False,
            ),
            split,
            parameters.source(
                "SHAPES",
                tr("Shapes to draw the result on"),
                tr("The routes, links, places, gates or zones, with the same key field."),
                [Qgis.ProcessingSourceType.VectorAnyGeometry],
                optional=True,
            ),
            parameters.field("TIME_FIELD", tr("Time field"), tr("Left out, start_time or time.")),
            parameters.field(
                "COUNT_FIELD",
                tr("Count field"),
                tr(
                    "How many each row stands for. Left out, count in a table of counts, or else 1."
                ),
            ),
            *parameters.time_reading(),
            parameters.sink(
                "OUTPUT",
                tr("Changes"),
                tr("A row for each key, with its counts a day, their ratio, and if it changed."),
                shape=parameters.TABLE,
            ),
            parameters.report(tr("The days, and each change with its interval and its days.")),
        ]

    def checkParameterValues(
        self, values: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        split = values.get("SPLIT")
        if not is_blank(split) and not self.parameterDefinition("SPLIT").checkValueIsAcceptable(
            split
        ):
            message = tr("SPLIT is '{value}': give a date and time, such as 2024-03-18T00:00.")
            return False, message.format(value=split)
        return super().checkParameterValues(values, context)

    def process(self, run: Run) -> None:
        if (reader := self._input) is None:
            raise InputError(self.invalidSourceError(run.parameters, "INPUT"))
        reading, comparing, drawing, saving, delivering = run.progress.split(14, 3, 1, 1, 1)
        zone, local = zones_of(run)
        named = {
            name: run.text(name.upper()) for name in ("key_field", "time_field", "count_field")
        }
        fields = Fields.among(reader.source.fields().names(), *named.values())
        split = self.parameterAsDateTime(run.parameters, "SPLIT", run.context)
        found = compare(
            _columns(reader, fields, zone, reading),
            None if split.isNull() else split.toString(Qt.DateFormat.ISODate),
            key_field=fields.key,
            time_field=fields.time,
            count_field=fields.counts,
            time_format=run.text("TIME_FORMAT"),
            time_zone=zone,
            local_zone=local,
            progress=comparing,
        )
        used = {name.upper(): field for name, field in zip(named, fields) if field}
        settings = Settings(
            {**given(run), **used, "SPLIT": str(found.split), "LOCAL_ZONE": local.name}
        )
        name, labels = reader.source.sourceName().rpartition(" – ")[2], found.keys
        frame = Frame(QgsCoordinateReferenceSystem(), run.context.transformContext())
        layer = writing.table(found.columns())
        if not is_blank(run.parameters.get("SHAPES")):
            source, frame = run.source("SHAPES")
            layer, labels = _drawn(run, source, found, drawing)
        run.results["CHANGED_COUNT"] = changed = int(found.rates.changed.sum())
        look = Look(tr("Changes"), lambda layer: styles.changes(layer, changed), 2)
        run.write("OUTPUT", frame, lambda: layer, look, saving)
        run.write_report(
            lambda: report(self.displayName(), name, found, labels, reader.notes, settings)
        )
        run.deliver(name, delivering)
        run.results["SKIPPED_COUNT"] = sum(found.skipped.values())
        run.log_settings(settings)
        for note in reader.notes:
            run.warn(note)
        for line in found.summary().splitlines():
            run.log(line)


def _columns(reader: Reader, fields: Fields, zone: Zone, progress: Progress) -> dict[str, Any]:
    """Read these fields, and no geometry."""
    names = reader.source.fields().names()
    labels = [names.index(name) for name in (fields.key, fields.partial, fields.complete) if name]
    values = [names.index(name) for name in dict.fromkeys(fields[1:5]) if name]
    reader.wkb_type = Qgis.WkbType.NoGeometry
    table = reader.read(Wanted(labels, values, zone != UTC), progress)
    found = {**table.labels, **table.values}
    return {names[i]: tidied(c) if isinstance(c, Coded) else c for i, c in found.items()}


def _drawn(
    run: Run, source: QgsProcessingFeatureSource, found: Comparison, progress: Progress
) -> tuple[writing.Layer, list[str]]:
    """Put each key on the shapes that have it. Second come the keys, or their shapes' names."""
    schema, key_field = source.fields(), found.fields.key
    fields = [schema.lookupField(key_field), schema.lookupField("name")]
    if fields[0] < 0:
        message = tr("SHAPES has no field {key}: give the layer that the same run made, or add it.")
        raise InputError(message.format(key=key_field))
    fields = [index for index in fields if index >= 0]
    rows = []
    for feature in features(source, request_for(fields, True)):
        progress(0)
        rows.append((feature.geometry(), feature[fields[0]], feature[fields[-1]]))
    keys = saved(schema.at(fields[0]), [row[1] for row in rows])
    codes, texts = keys_of(
        [normalize("NFC", key.strip()) if isinstance(key, str) else key for key in keys]
    )
    parts: dict[str, list[QgsGeometry]] = {key: [] for key in found.keys}
    names = dict.fromkeys(found.keys, "")
    for code, (geometry, _, name) in zip(codes.tolist(), rows):
        if code >= 0 and texts[code] in parts:
            parts[texts[code]] += geometry.asGeometryCollection()
            names[texts[code]] = names[texts[code]] or (name if isinstance(name, str) else "")
    if bare := [key for key, own in parts.items() if not own]:
        message = tr("Keys with no shape in SHAPES, and so no geometry: {count:,}, such as {key}")
        run.warn(message.format(count=len(bare), key=bare[0]))
    shapes = [QgsGeometry.collectGeometry(own) for own in parts.values()]
    for shape in shapes:
        shape.convertToMultiType()
    layer = writing.polygons(lambda _: shapes, found.columns())
    labels = [name or key for key, name in names.items()]
    return layer._replace(shape=QgsWkbTypes.multiType(source.wkbType())), labels
