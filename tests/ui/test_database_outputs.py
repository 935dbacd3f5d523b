"""Outputs to PostGIS, on a real server."""

import postgis
import pytest
from layers import FIELDS, build, refusal, rows, run
from qgis.core import QgsProcessingFeedback, QgsProviderRegistry, QgsVectorLayer


@pytest.fixture(scope="module")
def server():
    with postgis.running() as running:
        yield running


@pytest.fixture
def tables(server):
    """Empty the database, and return a function that lists its tables."""
    provider = QgsProviderRegistry.instance().providerMetadata("postgres")
    connection = provider.createConnection(server.address, {})
    query = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename !~ 'spatial'"
    for (name,) in connection.executeSql(query):
        server.execute(f'DROP TABLE "{name}" CASCADE')
    return lambda: sorted(name for (name,) in connection.executeSql(query))


def destination(server, name):
    return f'postgres://{server.address} table="public"."{name}" (geom)'


def opened(result):
    return QgsVectorLayer(result.removeprefix("postgres://"), "", "postgres")


def test_tables_are_made_and_replaced(server, tables, fixes):
    outputs = {"OUTPUT": destination(server, "Our Trips"), "SKIPPED": destination(server, "left")}
    for shortest in (0, 20_000):
        result = run("build", fixes, MIN_LENGTH=shortest, **outputs, **FIELDS)
        expected = build(fixes, MIN_LENGTH=shortest, **FIELDS)
        found = [
            {name: row[name] for name in expected[0]} for row in rows(opened(result["OUTPUT"]))
        ]
        assert found == expected
        assert opened(result["SKIPPED"]).featureCount() == result["SKIPPED_COUNT"]
    assert tables() == ["Our Trips", "left"]
    message = refusal("build", result["OUTPUT"], OUTPUT=outputs["OUTPUT"])
    assert "OUTPUT would replace INPUT" in message


def test_a_run_that_fails_or_is_cancelled_changes_no_table_and_no_file(
    server, tables, fixes, tmp_path
):
    outputs = {name: destination(server, name.lower()) for name in ("OUTPUT", "TRAJECTORIES")}
    outputs["REPORT"] = str(tmp_path / "report.html")
    result = run("sample", fixes, SIZE=3, **outputs, **FIELDS)
    page = (tmp_path / "report.html").read_text()
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda done: done >= 97 and feedback.cancel())
    assert refusal("sample", fixes, feedback=feedback, SIZE=5, **outputs, **FIELDS) == "Cancelled."
    server.execute("CREATE VIEW watcher AS SELECT * FROM trajectories")
    assert "depend" in refusal("sample", fixes, SIZE=5, **outputs, **FIELDS)
    assert len(rows(opened(result["OUTPUT"]))) == 3
    assert (tmp_path / "report.html").read_text() == page
    assert tables() == ["output", "trajectories"]
