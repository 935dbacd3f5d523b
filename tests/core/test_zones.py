"""Zones, against Python's own conversion of one time after another."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import numpy as np
import pytest

from trajsift.core import InputError
from trajsift.core.base.time_zones import UTC, Zone

EPOCH = datetime(1970, 1, 1)
with_database = pytest.mark.skipif(not available_timezones(), reason="no time zone database")


@with_database
@pytest.mark.parametrize(
    "name", ["Europe/Berlin", "America/Sao_Paulo", "Australia/Lord_Howe", "Pacific/Apia"]
)
def test_both_conversions_agree_with_python_through_every_change_of_the_clocks(name):
    rules, zone = ZoneInfo(name), Zone.named(name.lower())
    t = np.r_[1.29e9:1.33e9:2000, np.random.default_rng(0).integers(0, 2e9, 300)]
    local = [datetime.fromtimestamp(s, rules).replace(tzinfo=None) - EPOCH for s in t]
    assert zone.to_local(t).tolist() == [since.total_seconds() for since in local]
    stamps = [(EPOCH + timedelta(seconds=s)).replace(tzinfo=rules) for s in t]
    first, second = ([s.replace(fold=fold).timestamp() for s in stamps] for fold in (0, 1))
    np.testing.assert_array_equal(zone.to_utc(t), first)
    np.testing.assert_array_equal(zone.to_utc(t, later=True), np.maximum(first, second))


@with_database
def test_missing_times_stay_missing():
    zone = Zone.named("Asia/Kolkata")
    np.testing.assert_equal(zone.to_local(np.array([np.nan, 0.5])), [np.nan, 19800.5])
    assert np.isnan(zone.to_utc(np.array([np.nan]))).all()


def test_utc_is_the_default():
    assert Zone.named(None) == Zone.named(" utc ") == UTC
    assert UTC.to_utc(UTC.to_local(np.array([5.0]))) == 5


@with_database
@pytest.mark.parametrize("name", ["Berlin", "Europe", "../x", "+02:00"])
def test_an_unknown_zone_is_refused_with_an_example(name):
    with pytest.raises(InputError, match="Europe/Berlin"):
        Zone.named(name)
