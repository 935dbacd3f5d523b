"""Who uses each route, and when."""

import processing
import pytest
from layers import FIELDS, NOON, layer, points, rows, run, walk

DAY = 86400  # NOON is on a Saturday


def fleet():
    """Five trips on one route and three on another, by four objects."""
    trips = [
        *[("a", 50, NOON + day * DAY, "ferry") for day in range(3)],
        ("b", 50, NOON + 11.5 * 3600, "<tug>"),
        ("c", 50, NOON, None),
        *[("d", 51, NOON + day * DAY, "ferry") for day in range(3)],
    ]
    fixes = [(*fix, kind) for name, y, start, kind in trips for fix in walk(name, 9, y, start)]
    return points(fixes, "id:string time:double kind:string")


def profile_of(result, cluster_id):
    own = [row for row in rows(result["PROFILES"]) if row["cluster_id"] == cluster_id]
    return [(row["aspect"], row["value"], row["count"]) for row in own]


@pytest.mark.parametrize("suffix", ["", ".gpkg", ".geojson"])
def test_profiles_count_local_hours_weekdays_and_groups(suffix, tmp_path):
    output = str(tmp_path / f"p{suffix}") if suffix else "memory:"
    given = {"MAX_GAP": 600, "GROUP_FIELD": "kind", "TIME_ZONE": "Europe/Berlin", **FIELDS}
    result = run("cluster", fleet(), PROFILES=output, **given)
    assert profile_of(result, 1) == [
        ("hour", "0", 1),
        ("hour", "13", 4),
        ("weekday", "Monday", 1),
        ("weekday", "Saturday", 2),
        ("weekday", "Sunday", 2),
        ("group", None, 1),
        ("group", "<tug>", 1),
        ("group", "ferry", 3),
    ]
    assert profile_of(result, 2)[-1] == ("group", "ferry", 3)


def test_without_clock_times_only_groups_are_counted():
    lines = layer("LineString", "kind", [("LineString(10 50, 10.1 50)", "bus")] * 3)
    result = run("cluster", lines, GROUP_FIELD="kind", PROFILES="memory:")
    assert profile_of(result, 1) == [("group", "bus", 3)]
    result = run("cluster", lines, PROFILES="memory:")
    assert (rows(result["PROFILES"]), "PROFILES is empty" in result["log"]) == ([], True)


def test_templates_have_distinct_objects_and_the_median_duration():
    templates = rows(
        run("cluster", fleet(), MAX_GAP=600, TEMPLATES="memory:", **FIELDS)["TEMPLATES"]
    )
    found = [(row["size"], row["objects"], row["typ_time"]) for row in templates]
    assert found == [(5, 3, 480), (3, 1, 480)]


def test_templates_that_share_an_id_have_one_profile():
    drawn = [(f"LineString(10 {y}, 10.008 {y})", 7) for y in (50, 51)]
    given = {"MAX_GAP": 600, "GROUP_FIELD": "kind", **FIELDS}
    routes = layer("LineString", "cluster_id:integer", drawn)
    result = run("assign", fleet(), TEMPLATES=routes, PROFILES="memory:", **given)
    groups = [row[1:] for row in profile_of(result, 7) if row[0] == "group"]
    assert groups == [(None, 1), ("<tug>", 1), ("ferry", 6)]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        (
            """if(day_of_week("start_time") IN (0, 6), 'weekend', 'weekday')""",
            {"weekday": 1, "weekend": 4},
        ),
        (
            """if("start_time" < to_datetime('2021-03-21T00:00:00Z'), 'before', 'after')""",
            {"after": 2, "before": 3},
        ),
    ],
)
def test_a_calculated_period_is_counted_on_each_route(formula, expected):
    trips = run("build", fleet(), MAX_GAP=600, **FIELDS)["OUTPUT"]
    field = {"FIELD_NAME": "period", "FIELD_TYPE": 2, "FORMULA": formula, "OUTPUT": "memory:"}
    trips = processing.run("native:fieldcalculator", {"INPUT": trips, **field})["OUTPUT"]
    found = profile_of(run("cluster", trips, GROUP_FIELD="period", PROFILES="memory:"), 1)
    assert {value: count for aspect, value, count in found if aspect == "group"} == expected
