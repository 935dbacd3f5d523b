from datetime import datetime, timedelta, timezone

import numpy as np
import pytest

from trajsift.core import InputError
from trajsift.core.base.time_zones import Zone
from trajsift.core.ingest.time_text import Form
from trajsift.core.ingest.times import placeholders, read_spans, read_stamps

MOMENT = datetime(2021, 3, 20, 14, 5, 9, tzinfo=timezone.utc).timestamp()


@pytest.mark.parametrize(
    ("text", "offset"),
    [
        ("2021-03-20T14:05:09", 0),
        (" 2021-03-20 14:05:09 ", 0),
        ("2021-03-20T14:05:09.25Z", 0.25),
        ("2021-03-20 14:05:09,123456789+00", 0.123457),
        ("2021-03-20T19:35:09+05:30", 0),
        ("2021-03-20 09:05:09 -0500", 0),
        ("2021-03-20 14:05:09 UTC", 0),
        ("2021/03/20 14:05", -9),
        ("2021/3/20", -50709),
        ("2021:03:20 14:05:09", 0),
        ("20210320T140509Z", 0),
        ("20.03.2021 14:05:09", 0),
        ("20-03-2021 14:05:09", 0),
        ("3/20/2021 2:05:09 PM", 0),
        ("3/20/21 12:05:09\u202fam", -14 * 3600),
        ("3/20/2021 12:05:09 p.m.", -2 * 3600),
        ("20-MAR-21 14:05:09", 0),
        ("Sat, 20 Mar 2021 14:05:09 GMT", 0),
        ("March 20, 2021 2:05:09 PM", 0),
        ("2021-03-20 14:05:09.5 +0000 UTC", 0.5),
        ("2021-03-20 15:05:09.123456789 +0100 CET m=+0.000012345", 0.123457),
        ("2021-03-20T15:05:09+01:00[Europe/Berlin]", 0),
        ("Sat Mar 20 2021 15:05:09 GMT+0100 (Central European Standard Time)", 0),
        ("Sat Mar 20 14:05:09 2021", 0),
        ("Sat Mar 20 14:05:09 UTC 2021", 0),
        ("20/Mar/2021:14:05:09 +0000", 0),
        ("2021-Mar-20 14:05:09", 0),
        ("20. 3. 2021 14:05:09", 0),
        ("1616249109250000", 0.25),
        ("1616249109250000000", 0.25),
        ("1616249109,25", 0.25),
        ("1616249109", 0),
        ("1616249109250", 0.25),
        ("1.616249109E+09", 0),
    ],
)
def test_every_usual_spelling_gives_the_instant(text, offset):
    t, form, _ = read_stamps([text, None, "", "n/a"])
    assert form == Form.DATE
    assert t[0] == pytest.approx(MOMENT + offset, abs=1e-6, rel=0)
    assert np.isnan(t[1:]).all()


@pytest.mark.parametrize(
    "pattern",
    [
        "%Y-%m-%dT%H:%M:%S.%f%z",
        "%d/%m/%y %I:%M %p",
        "%Y%m%d%H%M%S",
        "%A %d %B %Y (%H.%M)",
        "%Y-%j %H",
    ],
)
def test_a_pattern_reads_as_strptime_does(pattern):
    rng = np.random.default_rng(0)
    zones = [timezone(timedelta(minutes=int(m))) for m in 15 * rng.integers(-40, 40, 300)]
    texts = [
        datetime.fromtimestamp(s, z).strftime(pattern)
        for s, z in zip(rng.uniform(0, 3e9, 300), zones)
    ]
    stamps = [datetime.strptime(text, pattern) for text in texts]
    expected = [s.replace(tzinfo=s.tzinfo or timezone.utc).timestamp() for s in stamps]
    np.testing.assert_allclose(read_stamps(texts, pattern).t, expected, rtol=0, atol=2e-6)


def test_python_and_numpy_times_are_read():
    aware = datetime.fromtimestamp(MOMENT, timezone(timedelta(hours=2)))
    assert read_stamps([aware, datetime(2021, 3, 20, 14, 5, 9)]).t.tolist() == [MOMENT] * 2
    assert read_stamps(np.array(["2021-03-20T14:05:09"], "datetime64[ns]")).t == MOMENT


def test_impossible_dates_and_times_are_unreadable():
    bad = [
        "2021-02-29",
        "2021-13-01",
        "2021-04-31",
        "2021-01-01 25:00",
        "2021-01-01 13:00 PM",
        "17",
    ]
    t, _, _ = read_stamps([*bad, "2020-02-29", "2021-03-20 24:00"])
    assert np.isnan(t).tolist() == [True] * 6 + [False] * 2


def test_impossible_offsets_and_days_of_the_year_are_unreadable():
    zones = ["+99:99", "+24:00", "-05:60", "+14:00"]
    t, _, _ = read_stamps([f"2021-03-20T14:05:09{zone}" for zone in zones])
    np.testing.assert_equal(t, [np.nan] * 3 + [MOMENT - 14 * 3600])
    t, _, _ = read_stamps(["2021-400", "2021-366", "2021-000", "2020-366", "2021-001"], "%Y-%j")
    np.testing.assert_equal(t, [np.nan] * 3 + [1609372800, 1609459200])


def test_one_value_settles_the_day_order_of_the_whole_column():
    assert np.diff(read_stamps(["01/02/2021", "13/02/2021"]).t) == 12 * 86400
    assert np.diff(read_stamps(["01/02/2021", "01/13/2021"]).t) == 11 * 86400


def test_day_order_may_stay_open_where_it_does_not_matter():
    assert np.diff(read_stamps(["02/02/2021 10:00", "02/02/2021 11:00"]).t) == 3600


@pytest.mark.parametrize(
    "texts",
    [
        ["01/06/2018 00:00:00"],
        ["13/01/2021", "01/13/2021"],
        ["20/03/21 1:02 PM"],
        [20210320, 20210321],
    ],
)
def test_an_ambiguous_column_asks_for_a_format(texts):
    with pytest.raises(InputError, match="TIME_FORMAT") as caught:
        read_stamps(texts)
    assert any(str(text) in str(caught.value) for text in texts)


def test_a_format_overrides_the_guess():
    assert read_stamps([20210320140509], "%Y%m%d%H%M%S").t == MOMENT
    assert read_stamps([5, 6], "seconds").clock
    assert read_stamps([5000], "Milliseconds").t == 5
    assert read_stamps([5e6], "microseconds").t == read_stamps([5e9], "nanoseconds").t == 5
    assert read_stamps([44275.5869097222], "spreadsheet").t == MOMENT
    assert read_stamps([5, 95000, None], "%H%M%S").t[:2].tolist() == [5, 35400]
    assert read_stamps([95000.25], "%H%M%S.%f").t == 35400.25
    assert read_stamps([10321], "%d%m%y").t == read_stamps(["2021-03-01"]).t
    assert not read_stamps([MOMENT], "counter").clock
    assert not read_stamps([5, 6]).clock


def test_a_time_with_no_date_is_a_counter_of_seconds():
    t, form, _ = read_stamps(["9:05:01", "26:00:00.5"])
    assert (t.tolist(), form) == ([32701, 93600.5], Form.TIME_OF_DAY)


def test_1970_is_a_placeholder_only_in_data_from_another_era():
    assert placeholders(read_stamps([0, MOMENT, MOMENT + 1])).tolist() == [True, False, False]
    assert not placeholders(read_stamps([0, 1e5, 2e5, 1e9], "seconds")).any()
    assert not placeholders(read_stamps([0, 1, 2])).any()


def test_a_line_that_ends_before_it_starts_runs_overnight_only_with_a_field_of_dates():
    zone = Zone("Asia/Dhaka", lambda _: 6 * 3600)
    spans = read_spans(["20:05:09"], ["01:05:09"], None, ["2021-03-20"], zone)
    assert spans.t.tolist() == [[MOMENT], [MOMENT + 5 * 3600]]
    assert np.isnan(
        read_spans(["2021-03-20 20:05"], ["2021-03-20 01:05"], None, None, zone).t
    ).all()
