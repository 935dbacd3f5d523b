"""Columns in the types that callers have, and numbers as people write them."""

from datetime import timedelta

import numpy as np
import pytest

from trajsift.core import InputError, Rules, build
from trajsift.core.ingest import Reason
from trajsift.core.ingest.ids import commonest, factorize
from trajsift.core.ingest.numerals import read_numbers

X, Y = [1.0, 2, 3, 4, 5], [1.0] * 5
BIG = 2**60


@pytest.fixture
def pd():
    return pytest.importorskip("pandas")


@pytest.mark.parametrize(
    ("values", "dtype"),
    [
        *((["a", "a", None, "b", "b"], dtype) for dtype in (object, "string", "category", None)),
        ([BIG, BIG, None, BIG + 1, BIG + 1], "Int64"),
        ([1, 1, None, 2, 2], "category"),
        ([1.5, 1.5, None, 2.5, 2.5], "Float64"),
        ([False, False, None, True, True], "boolean"),
    ],
)
def test_pandas_ids_of_every_type(values, dtype, pd):
    ids = pd.Series(values, dtype=dtype, index=[9, 7, 5, 3, 1])
    for column in (ids, ids.array, ids.astype(object).to_numpy()):
        built = build(X, Y, ids=column, times=pd.Series(range(5), dtype="Int64"))
        assert built.ids == [str(values[0]), str(values[3])]
        assert built.account.skipped == {Reason.NO_ID: 1}


@pytest.mark.parametrize("kind", ["aware", "naive", "string", "category", "objects"])
def test_pandas_times_of_every_type(kind, pd):
    stamps = pd.to_datetime(pd.Series([1.6e9, 1.6e9 + 1, None, 1.6e9 + 3, 1.6e9 + 4]), unit="s")
    aware = stamps.dt.tz_localize("UTC").dt.tz_convert("+05:30")
    times = {
        "aware": aware,
        "naive": stamps,
        "string": stamps.astype("string"),
        "category": aware.astype("category"),
        "objects": aware.astype(object),
    }[kind]
    tracks = build(pd.Series(X, dtype="Float64"), pd.Series(Y), times=times).tracks
    assert ((tracks.t - 1.6e9).tolist(), tracks.clock) == ([0, 1, 3, 4], True)


def test_a_zone_does_not_move_times_that_have_their_own(pd):
    times = pd.to_datetime(pd.Series(range(5)) + 1.6e9, unit="s", utc=True)
    assert build(X, Y, times=times, time_zone="Asia/Tokyo").tracks.t[0] == 1.6e9


@pytest.mark.parametrize("unit", ["s", "ms", "ns", "object"])
def test_time_spans_are_a_counter_of_seconds(unit):
    spans = [timedelta(days=day) for day in range(5)]
    tracks = build(X, Y, times=spans if unit == "object" else np.array(spans, f"m8[{unit}]")).tracks
    assert (tracks.t[-1], tracks.clock) == (4 * 86400, False)


def test_masked_coordinates_are_not_used():
    x = np.ma.array([1, 2, -999, 4, 5], mask=[0, 0, 1, 0, 0])
    built = build(x, Y, times=range(5), rules=Rules(max_speed=0))
    assert built.tracks.xy[:, 0].tolist() == [1, 2, 4, 5]


def test_the_callers_columns_are_left_as_they_were():
    x, t = np.array(X), 1.6e9 + np.array([4, 3, 2, 1, 1e-7])
    build(x, Y, times=t)
    assert (x.tolist(), t[0]) == (X, 1.6e9 + 4)


def test_the_commonest_value_is_the_first_of_equals_and_never_null():
    values = np.array(["x", None, None, None, "b", "b", "z", "a", None], dtype=object)
    codes, names = factorize(commonest(values, np.arange(9), np.array([0, 6, 8, 9])))
    assert [names[code] if code >= 0 else None for code in codes] == ["b", "z", None]


def numbers(texts, degrees=False):
    return read_numbers(np.array([text.encode() for text in texts]), degrees).tolist()


@pytest.mark.parametrize(
    "text",
    [
        "-10.51",
        " -10,51 ",
        "−10.51",
        "－１０．５１",
        "(10.51)",
        "10.51-",
        "10.51 W",
        "S10.51°",
        "10°30'36\"W",
        "W 10 30.6",
    ],
)
def test_degrees_as_people_write_them(text):
    assert numbers([text, "", "n/a"], True) == pytest.approx([-10.51, np.nan, np.nan], nan_ok=True)


@pytest.mark.parametrize(
    ("texts", "values"),
    [
        (["1,234", "5,5"], [1.234, 5.5]),
        (["1,234", "1,234,567", "999"], [1234, 1234567, 999]),
        (["1,234.5", "12"], [1234.5, 12]),
        (["1.234,5", "1 234,5"], [1234.5, 1234.5]),
    ],
)
def test_the_column_shows_what_its_commas_are(texts, values):
    assert numbers(texts) == values


def test_a_comma_that_could_be_either_is_refused():
    with pytest.raises(InputError, match="'1,234'"):
        numbers(["999", "1,234"])
