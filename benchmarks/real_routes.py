"""The rows of `quality_clustering.py` that ask whether routes are really there."""

from dataclasses import replace
from functools import cache

import datasets
import families
import numpy as np
from scoring import accuracy

from trajsift import core
from trajsift.core.base.ragged import offsets_of, owners
from trajsift.core.clustering.heights import heights_of

AUSTIN = ["austin_buses", "austin_april", "austin_november"]
PARIS = {"CDG": (2.56, 49.01), "Le Bourget": (2.44, 48.965), "Orly": (2.365, 48.727)}


@cache
def trips(data, name):
    """Return a set's columns, and the trips that are built from its fixes at defaults."""
    columns, fixes = datasets.fixes(data, name)
    z = np.where(columns["z"] == "", "nan", columns["z"]).astype(float) if "z" in columns else None
    ids = owners(fixes.offsets)
    return columns, core.build(*fixes.xy.T, ids=ids, times=fixes.t, z=z, geographic=True)


def joined(*sets):
    xy, t, counts = (np.concatenate(each) for each in zip(*((s.xy, s.t, s.counts) for s in sets)))
    z = np.concatenate([np.full(len(s.xy), np.nan) if s.z is None else s.z for s in sets])
    return core.Trajectories(xy, offsets_of(counts), t, geographic=True, clock=True, z=z)


def routes(tracks):
    return core.cluster(tracks, tolerances=False).labels


def purities(labels, truth):
    """Return the share of each route's tracks that have its commonest label, and its size."""
    counts = [np.bincount(truth[labels == route]) for route in range(labels.max() + 1)]
    return np.array([each.max() / each.sum() for each in counts]), np.bincount(labels + 1)[1:]


def noise_rows(data, seeds):
    for name in families.WANDERING:
        shares = [np.mean(routes(families.wandering(name, seed=s)[0]) >= 0) for s in seeds]
        yield f"5,000 {name}: on a route, at worst", max(shares), "at most 0.10"
        sets = (families.wandering(name, planted=10, seed=seed) for seed in seeds)
        shares = [np.mean(routes(tracks)[truth >= 0] >= 0) for tracks, truth in sets]
        yield "ten routes of 20 among them: on a route, at worst", min(shares), "0.90"
    labels = routes(trips(data, "wildebeest")[1].tracks)
    yield f"wildebeest: on a route ({labels.max() + 1} routes)", np.mean(labels >= 0), ""


def purity_rows(data):
    """A trip has the label that most of its length has."""
    for name in AUSTIN:
        columns, built = trips(data, name)
        codes = np.unique(columns["label"], return_inverse=True)[1][built.vertices]
        lengths = np.zeros((len(built.tracks), codes.max() + 1))
        np.add.at(lengths, (owners(built.tracks.offsets), codes), built.tracks.steps)
        shares, sizes = purities(routes(built.tracks), lengths.argmax(axis=1))
        yield f"{name}: the least pure route of ten or more", shares[sizes >= 10].min(), "0.40"


def height_rows(data):
    paris, high = (trips(data, name)[1].tracks for name in datasets.MORE_SETS["heights"])
    ends = paris.xy[np.stack([paris.offsets[:-1], paris.offsets[1:] - 1])]
    apart = np.linalg.norm(ends[:, :, None] - np.array(list(PARIS.values())), axis=3).min(axis=0)
    shares, sizes = purities(routes(paris), apart.argmin(axis=1))
    yield "Paris flights at their route's commonest airport", np.average(shares, weights=sizes), ""
    overflights = replace(paris, z=paris.z * 0 + 11_000)
    for name, tracks in (("Paris, with overflights", joined(paris, overflights)), ("Swiss", high)):
        labels, levels = routes(tracks), heights_of(tracks)[:, 0]
        ranges = [np.ptp(levels[labels == route]) for route in range(labels.max() + 1)]
        yield f"{name}: routes that mix levels 5 km apart", np.sum(np.array(ranges) >= 5000), "0"


def region_rows(data):
    """The routes of one region alone, and with other tracks in the layer."""
    ends = np.random.default_rng(0).normal([(-74.04, 40.6), (-9.5, 38.6)], 0.02, (10, 2, 2))
    crossings = core.Trajectories.from_lines(np.linspace(*ends.swapaxes(0, 1), 200, axis=1))
    others = {
        "ten ocean crossings": replace(crossings, t=np.tile(np.arange(200) * 3600.0, 10)),
        **{name: trips(data, name)[1].tracks for name in ("buffalo", "wildebeest")},
    }
    for region in ("ny_ships", "austin_buses", "adsb_paris_z"):
        tracks = trips(data, region)[1].tracks
        alone = routes(tracks)
        for name, other in others.items():
            labels = routes(joined(tracks, other))[: len(tracks)]
            either = (alone >= 0) | (labels >= 0)
            moved = 1 - accuracy(labels[either], alone[either])
            yield region, name, alone.max() + 1, len(np.unique(labels[labels >= 0])), moved
