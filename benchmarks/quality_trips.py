"""Prints how well raw fixes are cut into trips: `quality_trips.py DATA`."""

import sys

import datasets
import diaries
import itineraries
import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import pdist
from scoring import accuracy, hdbscan, table

from trajsift import core
from trajsift.core.base.ragged import changes, lowest, owners

PEER_STOPS = [(50, 120), (100, 300), (200, 600)]  # metres and seconds
FLEETS = {"austin_buses": 0.85, "austin_april": 0.82, "austin_november": 0.82, "buffalo": 0.80}
LOGGERS = [(1, 5), (10, 25), (60, 10), (180, 10)]  # seconds between fixes, and metres of noise


def build(tracks, **rules):
    """Build as a user would, with only the id and the time set."""
    return core.build(
        *tracks.xy.T,
        ids=owners(tracks.offsets),
        times=tracks.t,
        geographic=tracks.geographic,
        rules=core.Rules(**rules),
    )


def of_steps(tracks, built, labels):
    """Return the label of the trip that each step of the input is in, or -1."""
    found = np.full(len(tracks.xy), -1)
    inner = np.ones(len(built.vertices), dtype=bool)
    inner[built.tracks.offsets[:-1]] = False
    found[built.vertices[inner]] = np.repeat(labels, built.tracks.counts)[inner]
    return found


def weights(tracks):
    return tracks.steps * (tracks.intervals() <= 600)


def matched(found, truth, weight):
    """The share of the weight that is right under the best one-to-one match."""
    shared = np.zeros((found.max() + 2, truth.max() + 1))
    np.add.at(shared, (found, truth), weight)
    return shared[linear_sum_assignment(-shared[:-1])].sum() / weight.sum()


def peers(tracks):
    for radius, duration in PEER_STOPS:
        built = build(tracks, stop_radius=radius, stop_duration=duration)
        yield built, hdbscan(built.tracks)


def ours(tracks):
    built = build(tracks)
    return built, core.cluster(built.tracks).labels


def buses(data, name):
    columns, tracks = datasets.fixes(data, name)
    weight = weights(tracks) * (columns["label"] != "")
    routes = np.unique(columns["label"], return_inverse=True)[1]
    trips = np.cumsum(changes(columns["traj_id"]) | changes(columns["trip"]))

    def scores(built, labels):
        own = of_steps(tracks, built, np.arange(len(labels)))
        return matched(of_steps(tracks, built, labels), routes, weight), matched(own, trips, weight)

    peer, found = (
        np.max([scores(*result) for result in peers(tracks)], axis=0),
        scores(*ours(tracks)),
    )
    yield f"{name}: fleet accuracy", peer[0], found[0], f"{FLEETS[name]:.2f}"
    yield f"{name}: length in the operator's own trip", peer[1], found[1], ""


def ships(data):
    _, tracks = datasets.fixes(data, "ny_ships")

    def scores(built, labels):
        on_route = tracks.steps[of_steps(tracks, built, labels) >= 0].sum() / tracks.steps.sum()
        coils = []
        for label in np.argsort(-np.bincount(labels[labels >= 0]), kind="stable")[:20]:
            members = built.tracks.take(np.flatnonzero(labels == label))
            across = [pdist(shape).max() for shape in members.shapes()]
            coils.append(np.median(members.lengths / across))
        return on_route, max(coils)

    peer, found = max(scores(*result) for result in peers(tracks)), scores(*ours(tracks))
    yield "ny_ships: distance on a route", peer[0], found[0], "0.70"
    yield "ny_ships: length over width, the worst of the 20 largest routes", peer[1], found[1], "3"


def single_trips(data):
    """A track that is cut takes the route of its longest trip."""
    for name in datasets.SETS["labelled"]:
        tracks, truth = datasets.load(data, name)
        scores = []
        for built in (build(tracks, max_gap=0), build(tracks)):
            track, found = np.array(built.source_ids, dtype=int), np.full(len(tracks), -1)
            longest = lowest(-built.tracks.lengths, track)
            found[track[longest]] = core.cluster(built.tracks).labels[longest]
            scores.append(accuracy(found, truth))
        yield name, len(tracks), int((np.bincount(track) > 1).sum()), *scores, scores[0] - scores[1]


def generated():
    for kind in (*itineraries.FLEETS, *itineraries.SINGLE_TRIPS):
        sums = (
            np.sum([itineraries.right_trips(kind, *logger, seed) for seed in range(4)], axis=0)
            for logger in LOGGERS
        )
        yield kind.__name__.replace("_", " "), *(right / max(counts) for right, *counts in sums)


def against_diaries(data):
    def score(cut, name, interval=0):
        fixes, truth = diaries.read(data, name, interval)
        return diaries.f1(cut(fixes), fixes, truth, name in diaries.PARTIAL)

    for cut in (diaries.trackintel, diaries.movingpandas, diaries.trajsift):
        yield cut.__name__, *(score(cut, name) for name in diaries.TARGETS)
    yield "target", *(f"{target:.2f}" for target in diaries.TARGETS.values())
    for interval in (60, 300):
        scores = (score(diaries.trajsift, name, interval) for name in diaries.TARGETS)
        yield f"trajsift, a fix every {interval} s at most", *scores


def coastal(data):
    """Ships that share an id would make routes and links that no ship could sail."""
    tracks = build(datasets.fixes(data, "us_coastal")[1]).tracks
    routes = core.cluster(tracks).template_tracks[:50]
    hours = (tracks.t[tracks.offsets[1:] - 1] - tracks.t[tracks.offsets[:-1]]) / 3600
    yield "the 50 largest routes", int((tracks.lengths[routes] / hours[routes] > 108e3).sum()), 0
    yield "the 100 busiest links", int((core.network(tracks).speed[:100] > 30).sum()), 0


def main(data):
    table("Trip F1 against diaries", ["", *diaries.TARGETS], against_diaries(data))
    table("Faster than 108 km/h on us_coastal", ["of", "TrajSift", "target"], coastal(data))
    header = ["measure", "best of three stop settings, then HDBSCAN", "TrajSift", "target"]
    table(
        "From raw fixes",
        header,
        [*(row for name in FLEETS for row in buses(data, name)), *ships(data)],
    )
    header = ["set", "tracks", "cut", "MAX_GAP=0", "defaults", "loss (target 0.02)"]
    table("Accuracy on tracks that are single trips already", header, single_trips(data))
    voyages = np.sum(
        [itineraries.right_trips(itineraries.trawler, 7200, 20, s) for s in range(40)], 0
    )
    rows = [("a fix every two hours", float(2 * voyages[0] / (voyages[1] + voyages[2])), "0.70")]
    table("Voyages of generated trawlers", ["", "F1", "target"], rows)
    header = ["object", *(f"{interval} s, {noise} m" for interval, noise in LOGGERS)]
    table("Generated trips that are found whole, by fix rate and noise", header, generated())


if __name__ == "__main__":
    main(*sys.argv[1:])
