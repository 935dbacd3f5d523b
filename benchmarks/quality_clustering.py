"""Print the quality of clustering and assigning, beside the peers', as Markdown tables.

Usage: python benchmarks/quality_clustering.py DATA_FOLDER
"""

import itertools
import sys
import time
import warnings
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

import ablations
import datasets
import families
import numpy as np
import real_routes
from dipy.segment.clustering import QuickBundles
from dipy.segment.featurespeed import IdentityFeature
from dipy.segment.metricspeed import AveragePointwiseEuclideanMetric
from pyproj import Transformer
from scoring import accuracy, hdbscan, peer_points, table
from sklearn.cluster import SpectralClustering
from sklearn.metrics import adjusted_rand_score

from trajsift.core import Detail, Method, Templates, assign, cluster, generate
from trajsift.core.base import distances
from trajsift.core.base.ragged import offsets_of, ranges
from trajsift.core.clustering import pipeline

GPS = ["athens_trucks", "ais_ny_harbor_week", "adsb_paris", "adsb_switzerland"]
SEEDS = range(3)
TARGETS = [0.90, 0.99, 0.97, 0.86, 0.95, 0.94, 0.87, 0.75, 0.98, 0.92, 0.92]


@contextmanager
def without_oddness():
    """Nothing here is judged by oddness, which takes as long as the clusters do."""
    blank = SimpleNamespace(score=None, reason=None, deviations=None)
    stand_in = SimpleNamespace(among_traffic=lambda *_: blank, learn=lambda *_: {})
    with patch.object(pipeline, "oddness", stand_in):
        yield


def ours(tracks, _=None):
    return cluster(tracks).labels


def scores(sets):
    return [accuracy(ours(tracks), truth) for tracks, truth in sets]


def explained(tracks, labels, centres):
    """The share in a cluster of 3 or more, and within a tenth of its template's length of it."""
    inside = np.flatnonzero(labels >= 0)
    shapes, own = tracks.shapes(), labels[inside]
    near = distances.gap(shapes[inside], shapes[centres[own]]) <= 0.1 * tracks.lengths[centres[own]]
    return np.sum(near & (np.bincount(own)[own] >= 3)) / len(tracks)


def rotated(rng, tracks, labels):
    angle = rng.uniform(0, 2 * np.pi)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    return replace(tracks, xy=tracks.xy @ turn), labels


def rescaled(rng, tracks, labels):
    return replace(tracks, xy=tracks.xy * rng.uniform(100, 1000) + 5e6), labels


def fewer_tracks(rng, tracks, labels):
    kept = rng.permutation(len(tracks))[: len(tracks) // 2]
    return tracks.take(kept), labels[kept]


def fewer_fixes(_, tracks, labels):
    kept = ranges(np.zeros(len(tracks), dtype=int), tracks.counts) % 2 == 0
    kept[tracks.offsets[1:] - 1] = True
    counts = np.add.reduceat(kept.astype(int), tracks.offsets[:-1])
    return tracks.select(np.flatnonzero(kept), offsets_of(counts)), labels


def noisy(rng, tracks, labels):
    noise = rng.normal(0, 0.005 * np.median(tracks.lengths), tracks.xy.shape)
    return replace(tracks, xy=tracks.xy + noise), labels


def repeated(_, tracks, labels):
    copies = np.tile(np.arange(len(tracks)), 10)
    return tracks.take(copies), labels[copies]


def tenfold(rng, tracks, labels):
    return noisy(rng, *repeated(rng, tracks, labels))


CHANGES = {
    "rotated": rotated,
    "rescaled and moved": rescaled,
    "half the tracks": fewer_tracks,
    "half the fixes": fewer_fixes,
    "noise of 0.5% of the length on each fix": noisy,
    "ten exact copies of each track": repeated,
    "ten noisy copies of each track": tenfold,
}


def quickbundles(tracks, truth):
    """The best of 25 thresholds, judged on the labels. Direction counts, as it does for us."""
    points = peer_points(tracks)
    lines = list(np.pad(points - points.mean(axis=(0, 1)), ((0, 0), (0, 0), (0, 1))))
    tried = []
    for threshold in np.geomspace(0.01, 0.4, 25) * np.median(tracks.lengths):
        metric = AveragePointwiseEuclideanMetric(IdentityFeature())
        labels = np.empty(len(tracks), dtype=int)
        for label, bundle in enumerate(QuickBundles(threshold, metric=metric).cluster(lines)):
            labels[bundle.indices] = label
        tried.append(labels)
    return max(tried, key=lambda labels: accuracy(labels, truth))


def spectral(tracks, truth):
    model = SpectralClustering(len(set(truth)), affinity="nearest_neighbors", random_state=0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # well-separated routes make a graph that is not connected
        return model.fit_predict(peer_points(tracks).reshape(len(tracks), -1))


def medoids(tracks, labels):
    """A peer's templates: the member of each cluster with the least sum of gaps to the rest."""
    shapes = tracks.shapes()
    clusters = [np.flatnonzero(labels == label) for label in range(labels.max() + 1)]
    sums = [[distances.gap(shapes[row], shapes[rows]).sum() for row in rows] for rows in clusters]
    return np.array([rows[np.argmin(each)] for rows, each in zip(clusters, sums)])


def agreement(tracks, result):
    """The share of clustered tracks that get their cluster back from the stored templates."""
    stored = result.templates
    routes = Templates.from_tracks(
        tracks.take(result.template_tracks), stored.limits, stored.extras
    )
    return np.mean((assign(tracks, routes).labels == result.labels)[result.labels >= 0])


def scored(labels, truth):
    return f"{accuracy(labels, truth):.3f} ({labels.max() + 1})"


def accuracy_rows(labelled):
    methods = {
        "HDBSCAN, defaults": hdbscan,
        "QuickBundles, threshold tuned on the labels": quickbundles,
        "spectral, told the count": spectral,
        "TrajSift, as published": lambda t, _: cluster(t, method=Method.PUBLISHED).labels,
        "TrajSift, told the count": lambda t, truth: cluster(t, clusters=len(set(truth))).labels,
        "TrajSift, broad": lambda t, _: cluster(t, detail=Detail.BROAD).labels,
        "TrajSift, fine": lambda t, _: cluster(t, detail=Detail.FINE).labels,
        "**TrajSift, automatic**": ours,
    }
    for name, method in methods.items():
        found = [(method(tracks, truth), truth) for tracks, truth in labelled]
        yield name, *(scored(*pair) for pair in found), np.mean([accuracy(*pair) for pair in found])
    held_out = leave_one_out(labelled)
    yield "TrajSift, leaving the set out", *held_out, np.mean(held_out)
    yield "target", *(f"{target:.2f}" for target in TARGETS), ""


def held_out_rows(sets):
    for name, method in {"HDBSCAN, defaults": hdbscan, "**TrajSift, automatic**": ours}.items():
        found = [(method(tracks), truth) for tracks, truth in sets]
        yield name, *(scored(*pair) for pair in found), np.mean([accuracy(*pair) for pair in found])


def leave_one_out(labelled):
    """Score each set with the constants that do best on the others."""
    grid = []
    for scales in itertools.product((0.9, 1, 1.1), (0.7, 1, 1.4), (0.7, 1, 1.4)):
        with ablations.changed(ablations.constants(*scales)):
            grid.append(scores(labelled))
    grid = np.array(grid)
    best = (grid.sum(axis=1, keepdims=True) - grid).argmax(axis=0)
    return grid[best, range(len(labelled))].tolist()


def ablation_rows(labelled):
    generated = [families.family(name) for name in families.FAMILIES]
    generated.append(repeated(None, *families.family("three wide roads")))
    large = generate([1000] * 30, fixes=20)[0]
    base = None
    for name, changes in {"nothing": [], **ablations.STAGES}.items():
        with ablations.changed(changes):
            real, made_up, start = scores(labelled), scores(generated), time.process_time()
            ours(large)
            seconds = time.process_time() - start
        base = base or real
        worst = np.min(np.subtract(real, base))
        yield name, np.mean(real), worst, np.mean(made_up), f"{seconds:.1f}"


def changed_rows(labelled):
    planar = [(t.flattened() if t.geographic else t, truth) for t, truth in labelled]
    for name, change in CHANGES.items():
        runs = [scores(change(np.random.default_rng(s), *each) for each in planar) for s in SEEDS]
        yield name, *np.mean(runs, axis=0), np.mean(runs)


def explained_rows(real):
    shares = []
    for name, tracks in real.items():
        result = cluster(tracks)
        labels, peer = result.labels, hdbscan(tracks) if name in GPS else None
        ratios = tracks.lengths / np.append(result.templates.tracks.lengths, 1)[labels]
        unlike = np.bincount(labels + 1, np.abs(np.log(ratios)) > np.log(3))[1:] / result.sizes
        shares.append(
            [
                "" if peer is None else explained(tracks, peer, medoids(tracks, peer)),
                explained(tracks, labels, result.template_tracks),
            ]
        )
        rest = (
            result.sizes.max(initial=0) / len(tracks),
            np.mean(labels < 0),
            np.mean(result.partial),
        )
        yield name, *shares[-1], len(result.sizes), *rest, unlike[result.sizes >= 20].max(initial=0)
    yield "mean of the first four", *np.mean(shares[: len(GPS)], axis=0), *[""] * 5


def stability_rows(real):
    mercator = Transformer.from_crs(4326, 3857, always_xy=True)
    for name in ("sf_taxi_trips", "ibtracs_cyclones", "adsb_switzerland"):
        tracks = real[name]
        metres = np.round(mercator.transform(*tracks.xy.T), 3)
        moved = {
            "each fix moved by 1 cm": tracks.xy
            + np.random.default_rng(0).normal(0, 0.01 / 111e3, tracks.xy.shape),
            "reprojected": np.column_stack(mercator.transform(*metres, direction="INVERSE")),
        }
        before = ours(tracks)
        for change, xy in moved.items():
            after = ours(replace(tracks, xy=xy))
            both = (before >= 0) & (after >= 0)
            flipped = np.mean((before < 0) != (after < 0))
            yield name, change, flipped, adjusted_rand_score(before[both], after[both])


def family_rows():
    for name in families.FAMILIES:
        sets = [families.family(name, seed) for seed in SEEDS]
        peer = np.mean([accuracy(hdbscan(tracks), truth) for tracks, truth in sets])
        yield name, peer, np.mean(scores(sets)), *scores([families.family(name, times=10)])


def large_rows():
    for name, sizes in {
        "10,000 routes of 20": [20] * 10_000,
        "a route of 50 among 100,000 on 29 others": [*[3447] * 29, 50],
    }.items():
        tracks, truth = generate(sizes, fixes=20, geographic=True)
        labels = ours(tracks)
        smallest = labels[truth == len(sizes) - 1]
        together = np.bincount(smallest + 1)[1:].max(initial=0) / len(smallest)
        yield name, labels.max() + 1, accuracy(labels, truth), together


def agreement_rows(sets):
    for name, tracks in sets.items():
        natural = cluster(tracks)
        if not len(natural.sizes):
            continue
        count, spread = len(natural.sizes), np.median(natural.spreads)
        options = [{"clusters": count // 2}, {"clusters": count + 5}, {"max_distance": spread}]
        results = [natural, *(cluster(tracks, **option) for option in options)]
        yield name, *(agreement(tracks, result) for result in results)


def main(data_folder):
    names = list(datasets.SETS["labelled"])
    labelled = [datasets.load(data_folder, name) for name in names]
    real = {name: datasets.load(data_folder, name)[0] for name in datasets.CRS}
    every = {**{name: tracks for name, (tracks, _) in zip(names, labelled)}, **real}
    columns, seeds = ["", *names, "mean"], f"mean of {len(SEEDS)} seeds"

    table("Clustering accuracy (clusters found)", columns, accuracy_rows(labelled))
    table(
        "Clustering accuracy on the held-out sets (target: a mean of 0.92)",
        ["", *datasets.HELD_OUT, "mean"],
        held_out_rows([datasets.load(data_folder, name) for name in datasets.HELD_OUT]),
    )
    table(
        "Routes that are real",
        ["measure", "TrajSift", "target"],
        itertools.chain(
            real_routes.noise_rows(data_folder, SEEDS),
            real_routes.purity_rows(data_folder),
            real_routes.height_rows(data_folder),
        ),
    )
    table(
        "One region's routes when other tracks join the layer (target: a change of at most 0.10)",
        ["region", "joined by", "routes alone", "routes then", "tracks that change route"],
        real_routes.region_rows(data_folder),
    )
    table(
        "Clustering with one stage switched off",
        ["without", "labelled sets", "largest loss", "generated", "CPU s, 30,000 tracks"],
        ablation_rows(labelled),
    )
    table(f"Clustering accuracy on changed sets, {seeds}", columns, changed_rows(labelled))
    table(
        f"Clustering accuracy on generated families, {seeds}",
        ["", "HDBSCAN", "TrajSift", "TrajSift, ten times the tracks (one seed)"],
        family_rows(),
    )
    table(
        "Clustering of many generated tracks",
        ["", "clusters", "accuracy", "the last route's tracks in one cluster"],
        large_rows(),
    )
    table(
        "Clusters of real tracks",
        [
            "set",
            "explained by HDBSCAN",
            "explained",
            "clusters",
            "largest",
            "outliers",
            "partial",
            "threefold",
        ],
        explained_rows(real),
    )
    table(
        "Stability of clusters",
        ["set", "change", "changed between member and outlier", "adjusted Rand index"],
        stability_rows(real),
    )
    table(
        "Clustered tracks that assign gives back to their cluster",
        ["", "automatic", "half the CLUSTERS", "5 more", "MAX_DISTANCE"],
        agreement_rows(every),
    )


if __name__ == "__main__":
    with without_oddness():
        main(sys.argv[1])
