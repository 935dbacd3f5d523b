"""Print the quality of clustering and assigning, beside the peers', as Markdown tables.

Usage: python benchmarks/quality_clustering.py DATA_FOLDER
"""

import sys
import warnings
from dataclasses import replace
from functools import cache

import datasets
import families
import numpy as np
from dipy.segment.clustering import QuickBundles
from dipy.segment.featurespeed import IdentityFeature
from dipy.segment.metricspeed import AveragePointwiseEuclideanMetric
from scoring import accuracy, hdbscan, peer_points, table
from sklearn.cluster import HDBSCAN, SpectralClustering
from sklearn.metrics import roc_auc_score

from trajsift.core import distances
from trajsift.core.clustering import Templates, assign, cluster
from trajsift.core.generate import generate
from trajsift.core.method import Method
from trajsift.core.ragged import offsets_of, ranges
from trajsift.core.trajectories import Trajectories

GPS = ["athens_trucks", "ais_ny_harbor_week", "adsb_paris", "adsb_switzerland"]
SEEDS = range(5)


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


def shuffled(rng, tracks, labels):
    order = rng.permutation(len(tracks))
    return tracks.take(order), labels[order]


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
    "shuffled": shuffled,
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


def accuracy_rows(labelled, published):
    methods = {
        "HDBSCAN, defaults": hdbscan,
        "QuickBundles, threshold tuned on the labels": quickbundles,
        "spectral, told the count": spectral,
        "TrajSift, as published": lambda tracks, _: published(tracks).labels,
        "TrajSift, told the count": lambda t, truth: cluster(t, clusters=len(set(truth))).labels,
        "**TrajSift, automatic**": lambda tracks, _: cluster(tracks).labels,
    }
    for name, method in methods.items():
        found = [(method(tracks, truth), truth) for tracks, truth in labelled]
        yield name, *(scored(*pair) for pair in found), np.mean([accuracy(*pair) for pair in found])


def changed_rows(labelled):
    for name, change in CHANGES.items():
        means = []
        for original in labelled:
            runs = [change(np.random.default_rng(seed), *original) for seed in SEEDS]
            means.append(np.mean([accuracy(cluster(t).labels, truth) for t, truth in runs]))
        yield name, *means, np.mean(means)


def explained_rows(real, published):
    def peer(tracks):
        labels = hdbscan(tracks)
        return labels, medoids(tracks, labels)

    def ours(result):
        return result.labels, result.template_tracks

    for method_name, method in {
        "HDBSCAN": peer,
        "as published": lambda tracks: ours(published(tracks)),
        "**automatic**": lambda tracks: ours(cluster(tracks)),
    }.items():
        shares = {}
        for name, tracks in real.items():
            if name in GPS or "automatic" in method_name:
                labels, centres = method(tracks)
                shares[name] = explained(tracks, labels, centres)
                each = f"{len(tracks) / len(centres):.1f}"
                largest = np.bincount(labels + 1)[1:].max() / len(tracks)
                outliers = np.mean(labels < 0)
                yield method_name, name, shares[name], len(centres), each, largest, outliers
        yield method_name, "mean of the first four", np.mean([shares[n] for n in GPS]), *[""] * 4


def outlier_rows(cross):
    def area(scores):
        return roc_auc_score(np.arange(len(scores)) >= len(cross), scores)

    lines = np.split(cross.xy, cross.offsets[1:-1])
    strays = [
        families.random_tracks(np.random.default_rng(s), cross, len(cross) // 20) for s in SEEDS
    ]
    sets = [Trajectories.from_lines(lines + extra) for extra in strays]
    for name, score in {
        "HDBSCAN, 1 - membership": lambda t: (
            1 - HDBSCAN(copy=True).fit(t.shapes().reshape(len(t), -1)).probabilities_
        ),
        "as published": lambda t: cluster(t, method=Method.PUBLISHED).oddness,
        "**automatic**": lambda t: cluster(t).oddness,
    }.items():
        areas = [area(score(tracks)) for tracks in sets]
        yield name, np.mean(areas), np.min(areas)


def rare_rows():
    for seed in SEEDS:
        sizes = [*np.diff(np.linspace(0, 99_950, 30).astype(int)), 50]
        tracks, truth = generate(sizes, fixes=30, geographic=True, seed=seed)
        labels = cluster(tracks).labels
        own = np.bincount(labels[truth == 29] + 1).argmax() - 1
        together = np.sum(labels[truth == 29] == own) if own >= 0 else 0
        yield seed, labels.max() + 1, together, np.sum(labels == own) - together


def family_rows():
    def ours(tracks):
        return cluster(tracks).labels

    for name in families.FAMILIES:
        sets = [families.family(name, seed) for seed in SEEDS]
        methods = (hdbscan, ours)
        scores = [np.mean([accuracy(method(t), truth) for t, truth in sets]) for method in methods]
        larger, truth = families.family(name, times=10)
        yield name, *scores, accuracy(ours(larger), truth)


def agreement_rows(sets, published):
    for name, tracks in sets.items():
        natural = cluster(tracks)
        count, spread = len(natural.sizes), np.median(natural.spreads)
        options = [{"clusters": count // 2}, {"clusters": count + 5}, {"max_distance": spread}]
        results = [natural, *(cluster(tracks, **option) for option in options)]
        paper = agreement(tracks, published(tracks)) if len(tracks) <= 2000 else "not run"
        yield name, *(agreement(tracks, result) for result in results), paper


def main(data_folder):
    labelled = [datasets.load(data_folder, name) for name in datasets.LABELLED]
    real = {name: datasets.load(data_folder, name)[0] for name in datasets.CRS}
    every = {**{name: t for name, (t, _) in zip(datasets.LABELLED, labelled)}, **real}
    published = cache(lambda tracks: cluster(tracks, method=Method.PUBLISHED))
    columns, seeds = ["", *datasets.LABELLED, "mean"], f"mean of {len(SEEDS)} seeds"

    table("Accuracy (clusters found)", columns, accuracy_rows(labelled, published))
    table(f"Automatic accuracy on changed sets, {seeds}", columns, changed_rows(labelled))
    table(
        "Explained share of real tracks",
        ["", "set", "explained", "clusters", "tracks a cluster", "largest", "outliers"],
        explained_rows(real, published),
    )
    table(
        "AUC of oddness, with 5% random tracks added to cross",
        ["", seeds, "worst"],
        outlier_rows(every["cross"]),
    )
    table(
        "A route of 50 among 100,000 tracks on 30 routes",
        ["seed", "clusters", "its tracks in one cluster", "others in that cluster"],
        rare_rows(),
    )
    table(
        f"Accuracy on generated families, {seeds}",
        ["", "HDBSCAN", "automatic", "automatic, ten times the tracks (one seed)"],
        family_rows(),
    )
    table(
        "Clustered tracks that assign gives back to their cluster",
        ["", "automatic", "half the CLUSTERS", "5 more", "MAX_DISTANCE", "as published"],
        agreement_rows(every, published),
    )


if __name__ == "__main__":
    main(sys.argv[1])
