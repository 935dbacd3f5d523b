"""Print the oddness tables of docs/quality.md: python quality_oddness.py DATA_FOLDER"""

import sys
from dataclasses import replace
from functools import cache, partial
from itertools import permutations

import anomalies
import datasets
import families
import numpy as np
from scoring import peer_points, table
from sklearn.metrics import roc_auc_score
from sklearn.neighbors import LocalOutlierFactor

from trajsift.core import Trajectories, assign, build, cluster, generate
from trajsift.core.base.ragged import offsets_of, owners
from trajsift.core.oddness import REASONS, among_traffic

SEEDS = (101, 102, 103)  # not 0, with which the sets were shuffled
CASIA_ANOMALIES = (
    *(22, 45, 52, 54, 137, 192, 348, 535, 540, 587, 719, 720),
    *(721, 722, 725, 730, 731, 732, 941, 1172, 1179, 1420, 1484, 1485),
)
"""The ids that Wang, Ting and others label as anomalies."""

INJECTED = ("casia", "austin_bus", "ny_ferries", "cross", "t11", "flights_od")
UNSEEN = ("i5", "chicago_shuttles")  # no constant was chosen on these
AUSTIN = ("austin_buses", "austin_april", "austin_november")


def oddness(tracks):
    return among_traffic(tracks, tracks.shapes())


def outlier_factor(tracks):
    points = peer_points(tracks).reshape(len(tracks), -1)
    return -LocalOutlierFactor().fit(points).negative_outlier_factor_


def areas(cases):
    """Return the peer's mean AUC over (tracks, odd) cases, ours, our worst, and the share found."""
    peer = [roc_auc_score(odd, outlier_factor(tracks)) for tracks, odd in cases]
    scores = [(odd, oddness(tracks).score) for tracks, odd in cases]
    ours = [roc_auc_score(odd, score) for odd, score in scores]
    return np.mean(peer), np.mean(ours), min(ours), np.mean([s[odd] > 1 for odd, s in scores])


def injected(tracks, kind, share=0.02):
    cases = [anomalies.with_deviations(tracks, [kind], share, seed) for seed in SEEDS]
    return [(changed, truth != "") for changed, truth in cases]


def area_rows(load):
    casia, cross = load("casia"), load("cross")
    labelled = np.isin(np.arange(len(casia)) + 1, CASIA_ANOMALIES)
    yield "casia", "24 labelled anomalies", *areas([(casia, labelled)])
    for name in (*INJECTED, *UNSEEN):
        for kind in ("detour", "loop"):
            yield name, f"a {kind} in 2%", *areas(injected(load(name), kind))
    yield (
        "adsb_paris",
        "a holding pattern in 5%",
        *areas(injected(load("adsb_paris"), "holding", 0.05)),
    )
    lines, cases = np.split(cross.xy, cross.offsets[1:-1]), []
    for seed in SEEDS:
        strays = families.random_tracks(np.random.default_rng(seed), cross, len(cross) // 20)
        cases.append(
            (Trajectories.from_lines(lines + strays), np.arange(len(lines + strays)) >= len(lines))
        )
    yield "cross", "5% random tracks added", *areas(cases)


def reason_rows():
    truths, found = [], {"cluster": [], "assign": []}
    for seed in SEEDS:
        clean = generate([100] * 20, seed=seed)[0]
        earlier, later = (clean.take(np.arange(half, len(clean), 2)) for half in (0, 1))
        later, truth = anomalies.with_deviations(later, REASONS, 0.042, seed)
        truths.append(truth)
        found["cluster"].append(cluster(later).reason)
        found["assign"].append(assign(later, cluster(earlier).templates).reason)
    truth = np.concatenate(truths)
    for name, reasons in found.items():
        given = np.array([*REASONS, ""])[np.concatenate(reasons)]
        right = [np.mean(given[truth == reason] == reason) for reason in REASONS]
        yield name, *right, np.mean(right), np.mean(given[truth == ""] != "")


def share_rows(load):
    for name in (*datasets.SETS["tracks"], *datasets.SETS["fleets"]):
        whole = load(name)
        ids = owners(whole.offsets)
        trips = build(*whole.xy.T, ids=ids, times=whole.t, geographic=whole.geographic).tracks
        yield name, *(np.mean(oddness(tracks).score > 1) for tracks in (trips, whole))


def stability_rows(load):
    for name in ("sf_taxi_trips", "ibtracs_cyclones"):
        tracks = load(name)
        jitter = np.random.default_rng(SEEDS[0]).normal(0, 1e-7, tracks.xy.shape)
        changed = [replace(tracks, xy=tracks.xy + 1e-7), replace(tracks, xy=tracks.xy + jitter)]
        if name == "sf_taxi_trips":  # no plane holds the cyclones
            changed.append(tracks.flattened())
        for method, score in (("LOF", outlier_factor), ("**oddness**", lambda t: oddness(t).score)):
            top, *others = (set(np.argsort(-score(t))[:50]) for t in (tracks, *changed))
            yield name, method, *(len(top & other) for other in others), *[""] * (3 - len(others))


def trips_of(folder, name):
    """Return a set's trips, built at the defaults."""
    columns, whole = datasets.fixes(folder, name)
    heights = {"z": [float(z or "nan") for z in columns["z"]]} if "z" in columns else {}
    given = {"ids": owners(whole.offsets), "times": whole.t, "geographic": whole.geographic}
    return build(*whole.xy.T, **given, **heights).tracks


def go_around_rows(flights):
    cases = [anomalies.with_go_arounds(flights, 5, seed) for seed in range(101, 109)]
    for name, change in (("with heights", {}), ("without", {"z": None})):
        results = [(oddness(replace(tracks, **change)), chosen) for tracks, chosen in cases]
        reasons = np.concatenate([result.reason[chosen] for result, chosen in results])
        others = np.mean([np.delete(result.score, chosen) > 1 for result, chosen in results])
        yield name, int(np.sum(reasons >= 0)), int(np.sum(reasons == REASONS.index("loop"))), others


def noise_rows():
    for kind in anomalies.NOISE:
        scores = [oddness(anomalies.noise(kind, count, SEEDS[0])).score for count in (200, 5000)]
        yield kind, *(int(np.sum(score > 1)) for score in scores)


def f_measure(a, b):
    return 2 * np.sum(a & b) / max(a.sum() + b.sum(), 1)


def agreement_rows(trips):
    for name in (*AUSTIN, "buffalo", "ny_ships", "us_coastal"):
        found = cluster(trips(name))
        odd, again = found.oddness > 1, assign(trips(name), found.templates).oddness > 1
        yield name, int(odd.sum()), int(again.sum()), f_measure(odd, again)


def other_day_rows(trips):
    found = {name: cluster(trips(name)) for name in AUSTIN}
    for learnt, judged in permutations(AUSTIN, 2):
        result = assign(trips(judged), found[learnt].templates)
        odd, on_route = result.oddness > 1, result.labels >= 0
        yield learnt, judged, np.mean(found[judged].oddness > 1), odd.mean(), odd[on_route].mean()


def city_rows(trips):
    for here, there in (
        ("austin_buses", "buffalo"),
        ("ny_ships", "austin_buses"),
        ("buffalo", "wildebeest"),
    ):
        own, both = trips(here), (trips(here), trips(there))
        xy, t = np.vstack([part.xy for part in both]), np.hstack([part.t for part in both])
        offsets = offsets_of(np.hstack([part.counts for part in both]))
        alone = oddness(replace(own, jumps=None)).score > 1
        beside = oddness(Trajectories(xy, offsets, t, True, True)).score[: len(own)] > 1
        yield here, there, int(alone.sum()), int(np.sum(alone != beside))


def main(data_folder):
    def load(name):
        return datasets.load(data_folder, name)[0]

    table(
        f"AUC of oddness; what is put in is the mean of {len(SEEDS)} seeds",
        ["set", "anomalies", "local outlier factor", "**oddness**", "worst seed", "above 1"],
        area_rows(load),
    )
    table(
        "The right reason, on generated routes",
        ["", *REASONS, "mean", "ordinary tracks above 1"],
        reason_rows(),
    )
    table("Share of real tracks above 1", ["set", "as trips", "whole"], share_rows(load))
    table(
        "How many of the 50 oddest stay",
        ["set", "", "moved by 1 cm", "each fix moved by 1 cm", "projected"],
        stability_rows(load),
    )
    trips = cache(partial(trips_of, data_folder))
    table(
        "40 go-arounds put into the Paris arrivals, five at a time",
        ["flights", "above 1", "as `loop`", "other flights above 1"],
        go_around_rows(trips("adsb_paris_z")),
    )
    table("Tracks above 1 in pure noise", ["noise", "of 200", "of 5,000"], noise_rows())
    table(
        "Odd trips of Cluster, and of Assign on its templates",
        ["set", "cluster", "assign", "F (target 0.70)"],
        agreement_rows(trips),
    )
    table(
        "Share of trips above 1, with the templates of another day",
        ["templates", "trips", "cluster", "assign", "assign, of those on a route"],
        other_day_rows(trips),
    )
    table(
        "Odd trips when a far region joins the input",
        ["set", "beside", "odd alone", "changed"],
        city_rows(trips),
    )


if __name__ == "__main__":
    main(sys.argv[1])
