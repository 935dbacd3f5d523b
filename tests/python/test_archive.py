"""An archive on Dask gives the rows of one run, bit for bit."""

import os
import signal
import time

import dask
import dask.dataframe as dd
import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster, futures_of
from fleet import GATES, NAMES, ZONES, assert_same_rows, fixes

from trajsift import archive, core
from trajsift.archive import survey
from trajsift.archive.shuffling import shuffled

FRAME = fixes()
TEMPLATES = core.cluster(core.build(data=FRAME, **NAMES)).templates


@pytest.fixture(autouse=True)
def one_thread():
    with dask.config.set(scheduler="synchronous"):
        yield


def in_parts(*frames):
    return dd.from_map(lambda index: frames[index], range(len(frames)), meta=frames[0].iloc[:0])


def by_object(frame):
    """One partition for each object, and an empty one."""
    return in_parts(*(rows for _, rows in frame.groupby("id", dropna=False)), frame.iloc[:0])


def by_time(frame):
    return dd.from_pandas(frame.sort_values("time", ignore_index=True), npartitions=5)


def assert_built_alike(frame, output="output", divide=by_object, **changes):
    names = {**NAMES, **changes}
    expected = core.build(data=frame, **names).to_frame(output)
    found = archive.build(divide(frame), output, **names).compute()
    assert_same_rows(found.astype(expected.dtypes), expected)
    return expected


@pytest.mark.parametrize("divide", [by_object, by_time])
@pytest.mark.parametrize("output", ["output", "skipped", "fixes"])
def test_building_gives_the_rows_of_one_run(output, divide):
    assert len(assert_built_alike(FRAME, output, divide, keep=["kind", "length"])) > 100


@pytest.mark.parametrize("output", ["output", "deviations"])
def test_assigning_gives_the_rows_of_one_run_even_for_copies(output):
    copies = FRAME[FRAME["id"] < "van 3"].assign(id=lambda rows: "copy of " + rows["id"])
    frame = pd.concat([FRAME, copies], ignore_index=True)
    expected = core.assign(core.build(data=frame, **NAMES), TEMPLATES, max_distance=300)
    expected = expected.to_frame(output).drop(columns="rank", errors="ignore")
    assert len(expected) > 3
    for divide in (by_object, by_time):
        found = archive.assign(divide(frame), TEMPLATES, output, max_distance=300, **NAMES)
        assert_same_rows(found.compute(), expected)


def test_a_rough_tracks_oddness_does_not_hang_on_where_it_lies_among_the_fixes():
    rng = np.random.default_rng(0)
    steps = np.concatenate([np.arange(count) for count in rng.integers(12, 30, 60)])
    ids = np.cumsum(steps == 0)
    along = steps / np.bincount(ids)[ids]
    aside = rng.normal(0, np.where(ids % 4, 1, 60))
    frame = pd.DataFrame({"id": ids, "time": steps, "x": 1000 * along, "y": aside})
    names = {"x": "x", "y": "y", "ids": "id", "times": "time", "rules": core.Rules(0, max_speed=0)}
    built = core.build(data=frame, **names)
    templates = core.cluster(built).templates
    found = archive.assign(in_parts(frame[ids % 8 == 0], frame[ids % 8 > 0]), templates, **names)
    assert_same_rows(found.compute(), core.assign(built, templates).to_frame())


@pytest.mark.parametrize("options", [{}, {"interval": pd.Timedelta("2h")}], ids=["found", "given"])
@pytest.mark.parametrize(("name", "shapes"), [("gates", GATES), ("zones", ZONES)])
def test_counting_gives_the_rows_of_one_run(name, shapes, options):
    """One van is a week late, so that some periods are empty, and one has a single fix."""
    frame = with_one_van_from(FRAME["time"].min().tz_localize(None) + pd.Timedelta("7D"))
    frame.loc[frame.index[frame["id"] == "van 4"][1:], "id"] = None
    names = {**NAMES, "local_zone": "Asia/Kolkata"}
    if options:
        names["group"] = "kind"
        shapes = gpd.GeoDataFrame({"own": list(shapes)}, geometry=[*shapes.values()], crs=4326)
    expected = getattr(core, name)(core.build(data=frame, **names), shapes, **options)
    for output in expected.outputs():
        divided = by_time(frame) if options else by_object(frame)
        found = getattr(archive, name)(divided, shapes, output, **options, **names).compute()
        assert len(found) > 4
        assert_same_rows(found, expected.to_frame(output))


def test_it_shuffles_only_if_an_object_is_in_two_partitions():
    for divide, shuffles in ((by_object, False), (by_time, True)):
        steps = archive.build(divide(FRAME), **NAMES).optimize(fuse=False).expr.walk()
        assert any("Shuffle" in type(step).__name__ for step in steps) == shuffles


@pytest.mark.parametrize("count", [1, 3, 300])
def test_a_shuffle_keeps_every_row_in_order_and_each_object_whole(count):
    frame = by_time(FRAME.assign(row=range(len(FRAME))))
    parts = dask.compute(*shuffled(frame, ["id"], count).to_delayed())
    assert len(parts) == count
    assert sum(part["id"].nunique() for part in parts) == FRAME["id"].nunique()
    whole = frame.compute()
    for part in filter(len, parts):
        own = whole[whole["row"].isin(part["row"])].reset_index(drop=True)
        pd.testing.assert_frame_equal(part, own)
    assert sum(map(len, parts)) == len(FRAME)


def test_ids_may_be_the_index_a_category_or_several_columns():
    frame = FRAME.dropna(subset="id")
    assert_built_alike(frame, divide=lambda rows: by_time(rows).set_index("id"))
    assert_built_alike(frame.astype({"id": "category"}), divide=by_time)
    assert_built_alike(frame, divide=by_time, ids=["kind", "id"])


def test_trips_are_numbered_apart_from_objects_in_other_partitions():
    first = FRAME[FRAME["id"] == "van 1"].nsmallest(40, "time")
    named = [first.assign(id=name) for name in ("van 0_1", "van 0__1", "van 2_")]
    ids = assert_built_alike(pd.concat([FRAME, *named], ignore_index=True))["traj_id"]
    assert ids.is_unique
    assert {"van 0_1", "van 0__1", "van 0___1", "van 2_1"} < set(ids)


def with_one_van_from(start):
    """Return the fixes, with the times of one van moved to begin then."""
    own = FRAME["id"] == "van 1"
    shift = pd.Timestamp(start, tz="UTC") - FRAME["time"][own].min()
    return FRAME.assign(time=FRAME["time"].mask(own, FRAME["time"] + shift))


@pytest.fixture
def small_sample(monkeypatch):
    monkeypatch.setattr(survey, "_SAMPLE", 150)


@pytest.mark.usefixtures("small_sample")
def test_times_are_read_as_the_whole_archive_shows():
    frame = with_one_van_from("2024-02-03")  # alone, it could be either day or month first
    assert_built_alike(frame.assign(time=frame["time"].dt.strftime("%d/%m/%Y %H:%M:%S")))
    frame = with_one_van_from("1971-06-01")  # alone, its milliseconds would be a counter
    assert_built_alike(frame.assign(time=frame["time"].dt.as_unit("ms").astype(np.int64)))
    text = FRAME["time"].astype(str).mask(FRAME["id"] == "van 1", "unknown")
    assert_built_alike(FRAME.assign(time=text), "fixes", time_zone="Asia/Tokyo")


@pytest.mark.usefixtures("small_sample")
def test_a_clock_that_was_not_set_is_judged_by_the_whole_archive():
    frame = with_one_van_from("1970-01-01")
    assert "van 1" not in set(assert_built_alike(frame)["source_id"])
    frame.loc[frame.index[frame["id"] == "van 2"][7], "time"] = pd.Timestamp("1970-03-01T00:00Z")
    assert "van 1" in set(assert_built_alike(frame)["source_id"])


@pytest.mark.usefixtures("small_sample")
def test_longitudes_to_360_are_judged_by_the_whole_archive():
    frame = FRAME.assign(lon=FRAME["lon"] + np.where(FRAME["id"] == "van 1", 200, 0))
    assert "van 1" in set(assert_built_alike(frame)["source_id"])
    frame.loc[frame.index[frame["id"] == "van 2"][7], "lon"] = -1
    assert "van 1" not in set(assert_built_alike(frame)["source_id"])


def test_an_empty_archive_gives_no_rows():
    found = archive.assign(in_parts(FRAME.iloc[:0]), TEMPLATES, **NAMES).compute()
    assert_same_rows(found, core.assign(core.build(data=FRAME, **NAMES), TEMPLATES).to_frame()[:0])
    counted = archive.gates(in_parts(FRAME.iloc[:0]), GATES, **NAMES).compute()
    assert counted["forward"].tolist() == [0] * len(GATES)


def test_routes_are_learnt_from_whole_objects_however_they_are_stored():
    one, other = (archive.cluster(f(FRAME), 3000, **NAMES) for f in (by_object, by_time))
    assert_same_rows(one.to_frame(), other.to_frame())
    chosen = FRAME[FRAME["id"].isin(one.built.source_ids)]
    assert 3000 <= len(chosen) < 3700
    assert_same_rows(one.to_frame(), core.cluster(core.build(data=chosen, **NAMES)).to_frame())


@pytest.mark.parametrize(
    ("frame", "changes", "message"),
    [
        (FRAME, {}, "Give a Dask frame"),
        (by_time(FRAME), {"ids": None}, "needs x, y, ids and times"),
        (by_time(FRAME), {"ids": "mmsi"}, "no column 'mmsi'"),
        (by_time(FRAME), {"output": "profiles"}, "choose from output, deviations"),
        (by_time(FRAME), {"max_distance": -1}, "MAX_DISTANCE"),
        (by_time(FRAME.assign(lat=500.0)), {}, "coordinates out of range"),
        (by_time(FRAME.assign(visible=True)), {}, "may mark outliers"),
        (by_time(FRAME.assign(time=FRAME["time"].dt.strftime("%H:%M:%S"))), {}, "date"),
    ],
)
def test_a_mistake_is_named_before_anything_is_computed(frame, changes, message):
    with pytest.raises(core.InputError, match=message):
        archive.assign(frame, TEMPLATES, **{**NAMES, **changes})


def test_no_row_is_lost_or_doubled_when_a_worker_is_killed(tmp_path):
    folder, gate = tmp_path / "fixes", tmp_path / "open"
    by_time(FRAME).to_parquet(folder)
    expected = core.assign(core.build(data=FRAME, **NAMES), TEMPLATES).to_frame()

    def hold(rows):
        """A worker finishes its first partition, and waits for the gate in its second."""
        mark = tmp_path / str(os.getpid())
        while mark.exists() and not gate.exists():
            time.sleep(0.02)
        mark.touch()
        return rows

    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=tmp_path,
    )
    with dask.config.set(scheduler=None), cluster, Client(cluster) as client:
        lazy = archive.assign(dd.read_parquet(folder), TEMPLATES, **NAMES)
        rows = lazy.map_partitions(hold, meta=lazy._meta).persist()
        deadline = time.monotonic() + 120
        while not (done := [future for future in futures_of(rows) if future.done()]):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        assert len(done) < rows.npartitions
        (holder,) = client.who_has(done[:1])[done[0].key]
        victim = client.run(os.getpid, workers=[holder])[holder]
        assert victim in {nanny.pid for nanny in cluster.workers.values()}
        os.kill(victim, signal.SIGKILL)
        gate.touch()
        assert_same_rows(rows.compute(), expected)
        assert victim not in client.run(os.getpid).values()
