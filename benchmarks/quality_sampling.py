"""Print the sampling quality measures, for both methods and the peers, as Markdown tables.

Usage: python benchmarks/quality_sampling.py DATA_FOLDER
"""

import sys
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import numpy as np
from cover import WIDTHS, cover, covered
from datasets import CRS, LABELLED, load
from scoring import accuracy, table
from sklearn.cluster import KMeans

from trajsift.core import Axis, Method, Rules, Trajectories, build, generate, sample
from trajsift.core.base import distances
from trajsift.core.base.ragged import offsets_of, owners
from trajsift.core.sampling import curves, goal, medoids, selection, size, swaps
from trajsift.core.sampling.traffic import Traffic
from trajsift.core.voting import stations
from trajsift.core.voting.votes import CAP, vote

SKEWED = "skewed cross"
TARGET_SIZES = {"athens_trucks": 40, "casia": 30, SKEWED: 38, "ais_ny_harbor_week": 40}
COVER_SIZES = dict(zip(WIDTHS, (15, 40, 40, 40)))
OTHER_SIZE = 40
PEER_CANDIDATES = 3000  # facility location holds candidates × tracks
DRAWS = 20
METHODS = {"automatic": Method.AUTOMATIC, "as published": Method.PUBLISHED}


def main(data_folder):
    sets = {name: load(data_folder, name) for name in [*LABELLED, *CRS, *WIDTHS]}
    sets[SKEWED] = skew(*sets["cross"])
    labelled = {name: sets[name] for name in [*LABELLED, SKEWED]}
    covers(sets)
    ablation(sets)
    busy_lanes(data_folder)
    fit(sets)
    routes_kept(labelled)
    automatic_size(sets)
    tenfold()
    transformed(sets, labelled)
    gain_curve(sets["athens_trucks"][0])
    clustering_on_a_sample()
    capped_votes(sets)


def skew(tracks, labels):
    """Keep the first max(3, 100 × 0.75^c) tracks of route c."""
    kept = np.concatenate(
        [
            np.flatnonzero(labels == label)[: max(3, int(100 * 0.75**c))]
            for c, label in enumerate(np.unique(labels))
        ]
    )
    return tracks.take(kept), labels[kept]


@cache
def facility_location(tracks, count):
    """Greedily add the track that most lowers the mean gap."""
    shapes = tracks.shapes()
    candidates = np.random.default_rng(0).permutation(len(shapes))[:PEER_CANDIDATES]
    matrix = distances.all_gaps(shapes, shapes[candidates])
    return candidates[medoids.greedy(matrix, np.ones(len(matrix)), count)[0]]


@cache
def picks_of(tracks, count=None, method=Method.AUTOMATIC):
    return sample(tracks, size=count, method=method).picks


def random_samples(total, count, draws=DRAWS):
    return [np.random.default_rng(seed).permutation(total)[:count] for seed in range(draws)]


def against_peer(tracks, *samples):
    """Return the samples' mean and 95th-percentile gap, over those of facility location."""
    shapes = tracks.shapes()
    peer = facility_location(tracks, len(samples[0]))
    gaps = np.array([distances.nearest(shapes, shapes[picks])[1] for picks in (peer, *samples)])
    scores = np.column_stack([gaps.mean(axis=1), np.percentile(gaps, 95, axis=1)])
    return scores[1:].mean(axis=0) / scores[0]


def pair(values):
    return "{:.2f} / {:.2f}".format(*values)


def covers(sets):
    rows = []
    for name, count in COVER_SIZES.items():
        tracks = sets[name][0]
        samples = [picks_of(tracks, count, method) for method in METHODS.values()]
        samples += [facility_location(tracks, count), *random_samples(len(tracks), count, 1)]
        shares = [cover(tracks, tracks.take(picks), WIDTHS[name]) for picks in samples]
        rows.append([name, count, f"{WIDTHS[name]:g} m", *shares])
    rows.append(["mean", "", "", *np.mean([row[3:] for row in rows], axis=0)])
    table("Cover", ["set", "size", "width", *METHODS, "facility location", "random"], rows)
    print("\nTarget: a mean of 0.88.")


def with_traffic(change):
    """Alter the traffic before selection sees them."""
    voted = Traffic.of
    return patch.object(Traffic, "of", lambda *given: change(voted(*given)))


def ablation(sets):
    def all_covered(traffic):
        return replace(traffic, passing=np.ones_like(traffic.passing))

    def random_start(target, picks, progress):
        start = random_samples(len(target.coreset.members), len(picks), 1)[0]
        return swaps.swap(target, start, progress)

    def unswapped(_, picks, __):
        return picks

    def no_routes(coreset, _):
        return np.full(len(coreset.members), np.inf)

    changes = {
        "the whole method": nullcontext(),
        "no votes": with_traffic(all_covered),
        "swaps from a random start": patch.object(selection, "swap", random_start),
        "no swaps": patch.object(selection, "swap", unswapped),
        "one price for cover": patch.object(swaps, "_PRICES", (1,)),
        "no bounds on the fit": patch.object(swaps, "_PENALTY", 0),
        "no stress on the tail": patch.object(goal, "_STRESS", 0),
        "no weight for rare routes": patch.object(goal, "rare_route_sizes", no_routes),
    }
    crowd, routes = generate([*[8000] * 2, *[3] * 12], fixes=5, seed=1)
    rows = []
    for title, change in changes.items():
        with change:
            sizes = {**COVER_SIZES, **TARGET_SIZES}
            picks = {name: sample(sets[name][0], size=sizes[name]).picks for name in sizes}
            rare = routes_in(routes, sample(crowd, size=28).picks) - 2
        shares = [cover(sets[n][0], sets[n][0].take(picks[n]), WIDTHS[n]) for n in WIDTHS]
        means, tails = np.transpose([against_peer(sets[n][0], picks[n]) for n in TARGET_SIZES])
        rows.append([title, np.mean(shares), means.max(), tails.mean(), rare])
    header = ["mean cover", "worst mean gap", "mean 95th", "routes of 3 in 16,000 kept, of 12"]
    table("Ablation of the automatic method", ["", *header], rows)


def busy_lanes(data_folder):
    rows = []
    for name, title, rules in [
        ("ny_ships", "whole", Rules(max_gap=0)),
        ("ny_ships", "trips", Rules()),
        ("austin_buses", "trips", Rules()),
    ]:
        raw = load(data_folder, name)[0]
        ids = owners(raw.offsets)
        tracks = build(*raw.xy.T, ids=ids, times=raw.t, geographic=True, rules=rules).tracks
        traffic, row = stations(tracks, 100), [f"{name}, {title}", len(tracks)]
        for change in (nullcontext(), patch.object(size, "_BUSY", 1)):
            with change:
                picks = sample(tracks).picks
            shown = covered(traffic, tracks.take(picks), 200)
            row += [len(picks), np.average(shown, weights=traffic.length)]
        rows.append(row)
    header = ["fleet", "tracks", "size", "cover", "size by fit alone", "its cover"]
    table("Raw fleets with SIZE left out: cover at 200 m", header, rows)


def fit(sets):
    others = {name: COVER_SIZES.get(name, OTHER_SIZE) for name in sets if name not in TARGET_SIZES}
    for title, sizes, methods in [
        ("Target sets", TARGET_SIZES, METHODS),
        ("Other sets", others, {"automatic": Method.AUTOMATIC}),
    ]:
        rows, ratios = [], []
        for name, count in sizes.items():
            tracks = sets[name][0]
            samples = [[picks_of(tracks, count, method)] for method in methods.values()]
            samples.append(random_samples(len(tracks), count))
            ratios.append([against_peer(tracks, *each) for each in samples])
            rows.append([name, len(tracks), count, *map(pair, ratios[-1])])
        rows.append(["mean", "", "", *map(pair, np.mean(ratios, axis=0))])
        table(
            f"{title}: mean / 95th-percentile gap, greedy facility location = 1",
            ["set", "tracks", "size", *methods, "random"],
            rows,
        )
    print(
        "\nTargets: a mean of at most 1.10 on each target set, and a 95th percentile of at most "
        f"0.92 on average. Facility location picks among at most {PEER_CANDIDATES:,} tracks."
    )


def routes_in(labels, picks):
    return len(np.unique(labels[picks]))


def routes_kept(labelled):
    rows = []
    for name, (tracks, labels) in labelled.items():
        routes = len(np.unique(labels))
        samples = [picks_of(tracks, 2 * routes, method) for method in METHODS.values()]
        samples.append(facility_location(tracks, 2 * routes))
        chance = np.mean([routes_in(labels, p) for p in random_samples(len(tracks), 2 * routes)])
        rows.append([name, routes, *(routes_in(labels, p) for p in samples), f"{chance:.1f}"])
    table(
        "Labelled routes in a sample of twice their number",
        ["set", "routes", *METHODS, "facility location", "random"],
        rows,
    )


def automatic_size(sets):
    rows = []
    for name, (tracks, labels) in sets.items():
        picks = picks_of(tracks)
        kept = "" if labels is None else f"{routes_in(labels, picks)} of {len(set(labels))}"
        rows.append([name, len(tracks), f"{len(picks)} ({len(picks) / len(tracks):.1%})", kept])
    table("With SIZE left out", ["set", "tracks", "size", "routes"], rows)


def tenfold():
    rows = []
    for name, sizes in {
        "30 even routes": np.full(30, 30),
        "29 routes and one of 0.05%": np.array([*[345] * 29, 5]),
        "5 routes": np.full(5, 40),
        "one corridor": np.array([500]),
    }.items():
        row = [name]
        for factor in (1, 10):
            tracks, labels = generate(factor * sizes, fixes=30, seed=1)
            picks = sample(tracks).picks
            row += [f"{len(picks)} of {len(tracks):,}", routes_in(labels, picks)]
        rows.append(row)
    header = ["generated tracks", "size", "routes", "size, ten times the tracks", "routes"]
    table("Automatic size with ten times the tracks on the same routes", header, rows)


def variants(tracks, rng):
    """Yield changed copies of the tracks, in their plane, each with the tracks that it holds."""
    flat, everyone = tracks.flattened(), np.arange(len(tracks))
    cosine, sine = np.cos(0.65), np.sin(0.65)
    yield "rotated", replace(flat, xy=flat.xy @ [[cosine, sine], [-sine, cosine]]), everyone
    yield "rescaled", replace(flat, xy=flat.xy * 1e-3 + 500), everyone
    order = rng.permutation(len(tracks))
    yield "shuffled", tracks.take(order), order
    keep = np.arange(len(flat.xy)) % 2 == 0
    keep[flat.offsets[:-1]] = keep[flat.offsets[1:] - 1] = True
    counts = np.bincount(owners(flat.offsets)[keep])
    thinned = flat.select(np.flatnonzero(keep), offsets_of(counts))
    moving = np.flatnonzero(thinned.lengths > 0)
    yield "half the fixes", thinned.take(moving), moving
    noise = rng.normal(0, 0.2 * np.median(flat.steps), flat.xy.shape)
    yield "noise of 0.2 steps", replace(flat, xy=flat.xy + noise), everyone


@cache
def changed(tracks):
    return list(variants(tracks, np.random.default_rng(0)))


def transformed(sets, labelled):
    cells, tails, lost = {}, {}, {}
    for name, count in TARGET_SIZES.items():
        for change, tracks, _ in changed(sets[name][0]):
            ratio = against_peer(tracks, picks_of(tracks, count))
            cells.setdefault(change, []).append(pair(ratio))
            tails.setdefault(change, []).append(ratio[1])
    for original, labels in labelled.values():
        routes = len(np.unique(labels))
        for change, tracks, kept in changed(original):
            found = [routes_in(labels[kept], picks_of(tracks, s)) for s in (2 * routes, None)]
            lost[change] = lost.get(change, 0) + routes - np.array(found)
    table(
        "Changed sets, automatic method: gaps as above, and routes lost in the labelled sets",
        ["change", *TARGET_SIZES, "mean 95th", "lost at twice the routes", "lost, SIZE left out"],
        [[c, *cells[c], f"{np.mean(tails[c]):.2f}", *lost[c]] for c in cells],
    )


def gain_curve(trucks):
    sizes, rows = [1, 10, 20, 30, 35, 40, 50, 60], []
    for periods in (10, 30):
        settings = {"method": Method.PUBLISHED, "axis": Axis.DURATION, "periods": periods}
        curve = curves(trucks, sample(trucks, size=max(sizes), **settings))
        shares = np.interp(sizes, curve.sizes, curve.gain) / curve.gain[0]
        stop = len(sample(trucks, **settings).picks)
        rows.append([periods, *(f"{share:.1%}" for share in shares), stop])
    table(
        "The paper's section 5.1: gain on the trucks as published, as a share of the first",
        ["p", *(f"pick {rank}" for rank in sizes), "last positive gain"],
        rows,
    )
    print('\nThe paper finds the gain "very low" at 35 to 40.')


def focal_clusters(rng, sizes=(50, 40, 30, 20), fixes=51):
    """Return tracks that visit five of seven shared focal points, in an order for each cluster."""
    focal, spreads = rng.uniform(0, 1000, (7, 2)), rng.uniform(30, 120, (7, 1))
    lines = []
    for count in sizes:
        visited = rng.permutation(7)[:5]
        for _ in range(count):
            stops = rng.normal(focal[visited], spreads[visited])
            arrivals = np.cumsum(rng.uniform(0.7, 1.3, 5))
            moments = np.linspace(arrivals[0], arrivals[-1], fixes)
            line = np.stack([np.interp(moments, arrivals, column) for column in stops.T], axis=1)
            lines.append(line + rng.normal(0, 5, line.shape))
    t = np.tile(np.arange(fixes, dtype=float), len(lines))
    return replace(Trajectories.from_lines(lines), t=t), np.repeat(np.arange(len(sizes)), sizes)


def k_means_accuracy(features, labels, picks):
    """Fit k-means on `picks`; return the percentage of all tracks that it labels rightly."""
    model = KMeans(labels.max() + 1, n_init=10, random_state=0).fit(features[picks])
    return 100 * accuracy(model.predict(features), labels)


def clustering_on_a_sample():
    scores = []
    for seed in range(DRAWS):
        rng = np.random.default_rng(seed)
        tracks, labels = focal_clusters(rng)
        features, count = tracks.shapes().reshape(len(tracks), -1), len(tracks) // 10
        samples = [
            np.arange(len(tracks)),
            sample(tracks, size=count).picks,
            sample(tracks, size=count, method=Method.PUBLISHED, axis=Axis.DURATION).picks,
            facility_location(tracks, count),
            rng.permutation(len(tracks))[:count],
        ]
        scores.append([k_means_accuracy(features, labels, p) for p in samples])
    means = np.mean(scores, axis=0)
    table(
        f"The paper's section 5.2: k-means fitted on a 10% sample, mean of {DRAWS} seeds",
        ["", "all tracks", *METHODS, "facility location", "random"],
        [
            ["accuracy, %", *(f"{mean:.1f}" for mean in means)],
            ["points lost", "", *(f"{means[0] - mean:.1f}" for mean in means[1:])],
        ],
    )
    print("\nTarget: at most 2.5 points. The paper loses about 5.")


def capped_votes(sets):
    inputs = {name: tracks for name, (tracks, _) in sets.items() if len(tracks) > CAP}
    inputs["generated, 30 routes"] = generate([334] * 30, geographic=True)[0]
    inputs["generated, one corridor"] = generate([10_000], geographic=True)[0]
    rows = []
    for name, tracks in inputs.items():
        found = sample(tracks, size=OTHER_SIZE)
        regions, kernel = found.election.regions, found.election.options.kernel
        some = np.arange(0, len(regions), 23)
        picked = regions.of_tracks(np.argsort(found.election.order)[found.picks])
        errors = (
            vote(regions, kernel, cap=CAP)[some] / vote(regions, kernel, some) - 1,
            vote(regions, kernel, picked, CAP) / vote(regions, kernel, picked) - 1,
        )
        cells = ("{:.1%} / {:.1%}".format(*np.percentile(np.abs(e), [50, 95])) for e in errors)
        rows.append([name, len(tracks), *cells])
    table(
        "Error of a region's capped votes: median / 95th percentile",
        ["set", "tracks", "of any track", "of a pick"],
        rows,
    )
    print("\nTarget: a median of at most 5%.")


if __name__ == "__main__":
    main(sys.argv[1])
