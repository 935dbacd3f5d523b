"""Input that cannot work gets one line with the cause and the cure."""

import pytest
from layers import FIELDS, layer, points, refusal, run, walk
from qgis.core import QgsProcessingFeedback

ALGORITHMS = ["build", "sample", "cluster"]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_layers_without_tracks(algorithm, tmp_path):
    output = tmp_path / "never.gpkg"
    cases = {
        "table with no geometry": layer("None", "id time", [(None, "a", "1")]),
        "has polygons": layer("Polygon", "id time", [("Polygon((0 0, 1 0, 1 1, 0 0))", "a", "1")]),
        "has no features": points([]),
        "(only one fix: 2)": points([(1, 1, "a", 1), (2, 2, "b", 1)]),
        "Check the layer's CRS": points([(5e5, 5e6, "a", 1), (5e5, 6e6, "a", 2)]),
        "'noon' cannot be read": points([(1, 1, "a", "noon"), (2, 2, "a", "later")], "id time"),
    }
    for words, source in cases.items():
        assert words in refusal(algorithm, source, OUTPUT=str(output), **FIELDS)
    assert not output.exists()


@pytest.mark.parametrize(
    ("algorithm", "name", "value"),
    [
        ("build", "ID_FIELD", "absent"),
        ("build", "MAX_GAP", -1),
        ("build", "MAX_GAP", "ten"),
        ("build", "MAX_SPEED", float("nan")),
        ("build", "MAX_SPEED", 1e-9),
        ("build", "MIN_LENGTH", 1e12),
        ("build", "STOP_RADIUS", 50),
        ("build", "TIME_FORMAT", "dd/mm/yyyy"),
        ("build", "TIME_FORMAT", "%Q"),
        ("sample", "SIZE", -3),
        ("sample", "PERIODS", 10**9),
        ("sample", "SIGMA", 0),
        ("sample", "CELL_SIZE", 1e-9),
        ("sample", "AXIS", 9),
        ("cluster", "CLUSTERS", 500),
        ("cluster", "POINTS", 10**9),
        ("cluster", "BINS", 0),
        ("cluster", "WAVELET", "ripple"),
    ],
)
def test_absurd_parameters_are_named(algorithm, name, value, fixes):
    assert name in refusal(algorithm, fixes, **{**FIELDS, name: value})


def test_an_axis_needs_the_time_that_it_divides():
    assert "AXIS" in refusal("sample", points(walk("a")), AXIS=1)
    assert "AXIS" in refusal("sample", points(walk("a", start=0)), AXIS=2, **FIELDS)


def test_a_size_above_the_count_keeps_all(fixes):
    assert run("sample", fixes, SIZE=10**6, **FIELDS)["SAMPLE_SIZE"] == 102


def test_input_past_the_size_limit_is_refused(fixes, monkeypatch):
    monkeypatch.setattr("trajsift.core.ingest.draft.MAX_FIXES", 1000)
    assert "more than 1,000 fixes" in refusal("build", fixes, **FIELDS)


def test_an_output_that_cannot_be_written_is_a_failure(fixes, tmp_path):
    (tmp_path / "folder.html").mkdir()
    assert "REPORT" in refusal("sample", fixes, REPORT=str(tmp_path / "folder.html"), **FIELDS)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("percent", [1, 30, 60, 90])
def test_a_cancelled_run_is_no_success(algorithm, percent, fixes):
    feedback, seen = QgsProcessingFeedback(), []
    feedback.progressChanged.connect(seen.append)
    feedback.progressChanged.connect(lambda done: done >= percent and feedback.cancel())
    assert refusal(algorithm, fixes, feedback=feedback, **FIELDS) == "Cancelled."
    assert seen == sorted(seen)
