"""What a dialog does that a script does not: it fills in fields, and speaks in labels."""

from __future__ import annotations

import re
from functools import partial
from typing import Any

from qgis.core import (
    Qgis,
    QgsExpressionContextScope,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProject,
    QgsWkbTypes,
)

from ..core.base.text import tr
from .reading.storage import open_input
from .reading.suggestions import Suggestions

_FIXES = (Qgis.GeometryType.Point, Qgis.GeometryType.Null)
_IN_DIALOG = "trajsift_dialog"  # a variable, by which a model tells its steps
_ID = re.compile(r"(?<!\w)'[^']*'|\b[A-Z][A-Z_]+\b")  # or a user's own text, which is quoted


def dialog_of(algorithm: QgsProcessingAlgorithm, parent: Any) -> Any:
    """Return Processing's own dialog, for a copy of the algorithm that is `in_dialog`."""
    try:
        from processing.gui.AlgorithmDialog import AlgorithmDialog  # type: ignore[import-untyped]
    except ImportError:  # it is no stable interface, and QGIS makes its own dialog for None
        return None
    algorithm = algorithm.create()
    algorithm.in_dialog = True
    dialog = AlgorithmDialog(algorithm, parent=parent)
    widgets = dialog.mainWidget().wrappers
    for prefix in ("", "NEW_"):
        source, ids, time = (widgets.get(prefix + n) for n in ("INPUT", "ID_FIELD", "TIME_FIELD"))
        if source and ids and time:
            # The fields' widgets were connected first, so they list the new layer's by then.
            source.widgetValueHasChanged.connect(partial(_fill, algorithm, ids, time))
            _fill(algorithm, ids, time, source)
    return dialog


def _fill(algorithm: QgsProcessingAlgorithm, ids: Any, time: Any, source: Any) -> None:
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    reader = open_input(algorithm, source.parameterValue(), context)
    if reader is None:
        return
    names = reader.source.fields().names()
    if any(name not in names for name in ids.parameterValue() or []):
        ids.setParameterValue([], context)  # QGIS 3.40 can keep those of the layer before
    if QgsWkbTypes.geometryType(reader.wkb_type) not in _FIXES:
        return
    found = Suggestions(reader)
    if found.plain_id and not ids.parameterValue():
        ids.setParameterValue([found.plain_id], context)
    if found.plain_time and not time.parameterValue():
        time.setParameterValue(found.plain_time, context)


def mark_dialog(context: QgsProcessingContext) -> None:
    """Say that the run was started from a dialog."""
    scope = QgsExpressionContextScope()
    scope.setVariable(_IN_DIALOG, True)
    context.expressionContext().appendScope(scope)


def worded(message: str, algorithm: QgsProcessingAlgorithm, context: QgsProcessingContext) -> str:
    """In a dialog, put each parameter's label, less any part in brackets, in place of its id."""
    if not (algorithm.in_dialog or context.expressionContext().hasVariable(_IN_DIALOG)):
        return message
    known = {each.name(): each for each in algorithm.parameterDefinitions()}

    def label(match: re.Match[str]) -> str:
        if match[0] not in known or match[0] == "CRS":  # which is also a plain word
            return match[0]
        return tr("“{label}”").format(label=known[match[0]].description().partition(" (")[0])

    return _ID.sub(label, message)
