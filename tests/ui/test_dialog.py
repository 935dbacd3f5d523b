"""What a dialog fills in, and how its messages name parameters."""

import pytest
from layers import NOON, layer, points, refusal, walk
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback
from qgis.PyQt import sip

ROWS = walk("a") + walk("b", y=51)


@pytest.fixture
def open_dialog(project):
    opened = []

    def make(name, source):
        project.addMapLayer(source)
        algorithm = QgsApplication.processingRegistry().algorithmById(f"trajsift:{name}")
        opened.append(algorithm.createCustomParametersWidget(None))
        return opened[-1]

    yield make
    for dialog in opened:
        sip.delete(dialog)


def shown(dialog, prefix=""):
    widgets = dialog.mainWidget().wrappers
    return [widgets[prefix + name].parameterValue() or None for name in ("ID_FIELD", "TIME_FIELD")]


def table(**columns):
    fields = " ".join(f"{name}:string" for name in columns)
    return layer("None", fields, [(None, *map(str, row)) for row in zip(*columns.values())])


TWO, UNIQUE = [1] * 5 + [2] * 5, list(range(10))
STAMPS, DAYS = [f"2021-03-20 12:0{i}:00" for i in UNIQUE], [f"2021-03-1{i}" for i in UNIQUE]
HOURS = [stamp[11:] for stamp in STAMPS]


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (
            {"name": TWO, "MMSI": TWO, "ETA": STAMPS, "BaseDateTime": STAMPS},
            ["MMSI", "BaseDateTime"],
        ),
        ({"id": UNIQUE, "trip_id": TWO, "vehicle_id": TWO, "seen": STAMPS}, ["vehicle_id", "seen"]),
        ({"id": TWO, "date": DAYS, "time": HOURS}, ["id", "time"]),
        ({"id": UNIQUE, "built": DAYS}, [None, None]),
        ({"user_id": TWO, "device_id": TWO, "sent": STAMPS, "received": STAMPS}, [None, None]),
        ({"vessel_type": TWO, "mmsi": [""] * 10, "time": ["day", "night"] * 5}, [None, None]),
    ],
)
def test_only_plain_fields_are_filled_in(columns, expected, open_dialog):
    ids, time = shown(open_dialog("build", table(**columns)))
    assert [ids and ids[0], time] == expected


def test_the_fields_follow_the_layer_but_given_values_stay(open_dialog, project):
    dialog = open_dialog("cluster", points(ROWS))
    assert shown(dialog) == [["id"], "time"]
    ships = project.addMapLayer(points(ROWS, "mmsi:string t:double"))
    dialog.setParameters({"INPUT": ships})
    assert shown(dialog) == [["mmsi"], "t"]
    lines = layer("LineString", "id time:double", [("LineString(0 0, 1 1)", "a", NOON)] * 4)
    dialog.setParameters({"INPUT": project.addMapLayer(lines)})
    assert shown(dialog) == [None, None]
    dialog.setParameters({"INPUT": ships, "ID_FIELD": [], "TIME_FIELD": ""})  # as from the history
    assert shown(dialog) == [None, None]


def test_a_model_fills_in_both_inputs(open_dialog):
    dialog = open_dialog("clusterandassign", points(ROWS))
    assert shown(dialog) == shown(dialog, "NEW_") == [["id"], "time"]


@pytest.mark.parametrize("name", ["build", "fixestoroutes"])
def test_a_dialog_speaks_in_labels_and_a_script_in_ids(name, open_dialog):
    source = points(ROWS)
    algorithm = open_dialog(name, source).algorithm().create()  # as its task does
    feedback = QgsProcessingFeedback()
    given = {"INPUT": source, "ID_FIELD": "id", "TIME_FIELD": "X_FIELD", "OUTPUT": "memory:"}
    assert not algorithm.run(given, QgsProcessingContext(), feedback)[1]
    assert "“Time field” is 'X_FIELD', which the layer lacks" in feedback.textLog()
    assert refusal("build", source, ID_FIELD="id", TIME_FIELD="t").startswith("TIME_FIELD is 't'")
    assert "Likely ID_FIELD: id" in refusal("build", source, TIME_FIELD="time")


def test_the_folders_dialog_takes_typed_names(open_dialog):
    dialog = open_dialog("buildfiles", points(ROWS))
    widgets = dialog.mainWidget().wrappers
    widgets["ID_FIELD"].wrappedWidget().setText("fleet;id")
    widgets["TIME_FIELD"].wrappedWidget().setText("time")
    assert shown(dialog) == ["fleet;id", "time"]
