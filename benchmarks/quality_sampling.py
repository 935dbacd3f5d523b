"""Print the sampling quality measures, for both methods and the peers, as Markdown tables.

Usage: python benchmarks/quality_sampling.py DATA_FOLDER
"""

import sys
from dataclasses import replace

import numpy as np
from datasets import CRS, LABELLED, load
from scipy.optimize import linear_sum_assignment
from sklearn.cluster import KMeans

from trajsift.core import distances
from trajsift.core.generate import generate
from trajsift.core.method import Method
from trajsift.core.ragged import offsets_of, owners
from trajsift.core.sampling import Axis, curves, sample
from trajsift.core.sampling.regions import approximate
from trajsift.core.sampling.votes import CAP, vote
from trajsift.core.trajectories import Trajectories

SKEWED = "skewed cross"
TARGET_SIZES = {"athens_trucks": 40, "casia": 30, SKEWED: 38, "ais_ny_harbor_week": 40}
OTHER_SIZE = 40
PEER_CANDIDATES = 3000  # facility location holds candidates × tracks
DRAWS = 20
METHODS = {"automatic": Method.AUTOMATIC, "as published": Method.PUBLISHED}


def main(data_folder):
    sets = {name: load(data_folder, name) for name in [*LABELLED, *CRS]}
    sets[SKEWED] = skew(*sets["cross"])
    labelled = {name: sets[name] for name in [*LABELLED, SKEWED]}
    fit(sets)
    routes_kept(labelled)
    automatic_size(sets)
    tenfold()
    transformed(sets, labelled)
    gain_curve(sets["athens_trucks"][0])
    clustering_on_a_sample()
    capped_votes(sets)


def table(title, header, rows):
    print(f"\n### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def skew(tracks, labels):
    """Keep the first max(3, 100 × 0.75^c) tracks of route c."""
    kept = np.concatenate(
        [
            np.flatnonzero(labels == label)[: max(3, int(100 * 0.75**c))]
            for c, label in enumerate(np.unique(labels))
        ]
    )
    return tracks.take(kept), labels[kept]


def facility_location(shapes, size):
    """Greedily add the track that most lowers the mean gap."""
    candidates = np.random.default_rng(0).permutation(len(shapes))[:PEER_CANDIDATES]
    matrix = np.zeros((len(candidates), len(shapes)), dtype=np.float32)
    points = (shapes - shapes.mean(axis=(0, 1))).transpose(1, 0, 2)
    for rows in np.array_split(np.arange(len(candidates)), len(candidates) // 16 + 1):
        for place in points:  # chords, which order pairs as arcs do
            squares = np.einsum("ij,ij->i", place, place)
            chosen = candidates[rows]
            apart = squares[chosen, None] + squares - 2 * place[chosen] @ place.T
            matrix[rows[0] : rows[-1] + 1] += np.sqrt(np.abs(apart, dtype=np.float32))
    current, picks = np.full(len(shapes), np.inf, dtype=np.float32), []
    for _ in range(size):
        picks.append(np.minimum(matrix, current).sum(axis=1).argmin())
        current = np.minimum(current, matrix[picks[-1]])
    return candidates[picks]


def random_samples(count, size):
    return [np.random.default_rng(seed).permutation(count)[:size] for seed in range(DRAWS)]


def score(shapes, picks):
    """Return the mean and 95th percentile of the gap to the nearest pick."""
    gap = distances.nearest(shapes, shapes[picks])[1]
    return np.array([gap.mean(), np.percentile(gap, 95)])


def pair(values):
    return "{:.2f} / {:.2f}".format(*values)


def fit(sets):
    others = {name: OTHER_SIZE for name in sets if name not in TARGET_SIZES}
    for title, sizes in [("Target sets", TARGET_SIZES), ("Other sets", others)]:
        rows, ratios = [], []
        for name, size in sizes.items():
            tracks = sets[name][0]
            shapes = tracks.shapes()
            peer = score(shapes, facility_location(shapes, size))
            ours = [sample(tracks, size=size, method=m).picks for m in METHODS.values()]
            chance = np.mean([score(shapes, p) for p in random_samples(len(tracks), size)], axis=0)
            ratios.append(np.array([*(score(shapes, picks) for picks in ours), chance]) / peer)
            rows.append([name, len(tracks), size, *map(pair, ratios[-1])])
        rows.append(["mean", "", "", *map(pair, np.mean(ratios, axis=0))])
        table(
            f"{title}: mean / 95th-percentile gap, greedy facility location = 1",
            ["set", "tracks", "size", *METHODS, "random"],
            rows,
        )
    print(
        "\nTargets: a mean of at most 1.05 on each target set, and a 95th percentile of at most "
        f"0.90 on average. Facility location picks among at most {PEER_CANDIDATES:,} tracks."
    )


def routes_in(labels, picks):
    return len(np.unique(labels[picks]))


def routes_kept(labelled):
    rows = []
    for name, (tracks, labels) in labelled.items():
        routes = len(np.unique(labels))
        size = 2 * routes
        samples = [sample(tracks, size=size, method=m).picks for m in METHODS.values()]
        samples.append(facility_location(tracks.shapes(), size))
        chance = np.mean([routes_in(labels, p) for p in random_samples(len(tracks), size)])
        rows.append([name, routes, *(routes_in(labels, p) for p in samples), f"{chance:.1f}"])
    table(
        "Labelled routes in a sample of twice their number",
        ["set", "routes", *METHODS, "facility location", "random"],
        rows,
    )


def automatic_size(sets):
    rows = []
    for name, (tracks, labels) in sets.items():
        row = [name, len(tracks)]
        for method in METHODS.values():
            picks = sample(tracks, method=method).picks
            row.append(f"{len(picks)} ({len(picks) / len(tracks):.1%})")
            everything = slice(None)
            row.append(
                ""
                if labels is None
                else f"{routes_in(labels, picks)} of {routes_in(labels, everything)}"
            )
        rows.append(row)
    header = ["set", "tracks", "automatic", "routes", "as published", "routes"]
    table("With SIZE left out", header, rows)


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


def transformed(sets, labelled):
    cells, tails, lost = {}, {}, {}
    for name, size in TARGET_SIZES.items():
        for change, tracks, _ in variants(sets[name][0], np.random.default_rng(0)):
            shapes = tracks.shapes()
            ours = score(shapes, sample(tracks, size=size).picks)
            ratio = ours / score(shapes, facility_location(shapes, size))
            cells.setdefault(change, []).append(pair(ratio))
            tails.setdefault(change, []).append(ratio[1])
    for original, labels in labelled.values():
        routes = len(np.unique(labels))
        for change, tracks, kept in variants(original, np.random.default_rng(0)):
            found = [
                routes_in(labels[kept], sample(tracks, size=s).picks) for s in (2 * routes, None)
            ]
            lost[change] = lost.get(change, 0) + routes - np.array(found)
    table(
        "Changed sets, automatic method: gaps as above, and routes lost in the labelled sets",
        ["change", *TARGET_SIZES, "mean 95th", "lost at twice the routes", "lost, SIZE left out"],
        [[c, *cells[c], f"{np.mean(tails[c]):.2f}", *lost[c]] for c in cells],
    )


def gain_curve(trucks):
    sizes, rows = [1, 10, 20, 30, 35, 40, 50, 60], []
    for periods in (10, 30, 50):
        settings = {"method": Method.PUBLISHED, "axis": Axis.DURATION, "periods": periods}
        curve = curves(trucks, sample(trucks, size=max(sizes), **settings))
        shares = np.interp(sizes, curve.sizes, curve.gain) / curve.gain[0]
        stop = len(sample(trucks, **settings).picks)
        rows.append([periods, *(f"{share:.1%}" for share in shares), stop])
    table(
        "The paper's section 5.1: gain on the trucks as published, as a share of the first",
        ["p", *(f"pick {size}" for size in sizes), "last positive gain"],
        rows,
    )
    print('\nThe paper finds the gain "very low" at 35 to 40.')


def focal_clusters(rng, sizes=(50, 40, 30, 20), fixes=51):
    """Return tracks that visit five of seven shared focal points, in an order for each cluster."""
    focal, spreads = rng.uniform(0, 1000, (7, 2)), rng.uniform(30, 120, (7, 1))
    lines = []
    for size in sizes:
        visited = rng.permutation(7)[:5]
        for _ in range(size):
            stops = rng.normal(focal[visited], spreads[visited])
            arrivals = np.cumsum(rng.uniform(0.7, 1.3, 5))
            moments = np.linspace(arrivals[0], arrivals[-1], fixes)
            line = np.stack([np.interp(moments, arrivals, column) for column in stops.T], axis=1)
            lines.append(line + rng.normal(0, 5, line.shape))
    t = np.tile(np.arange(fixes, dtype=float), len(lines))
    return replace(Trajectories.from_lines(lines), t=t), np.repeat(np.arange(len(sizes)), sizes)


def accuracy(features, labels, picks):
    """Fit k-means on `picks`; return the percentage of all tracks that it labels rightly."""
    count = labels.max() + 1
    found = KMeans(count, n_init=10, random_state=0).fit(features[picks]).predict(features)
    counts = np.bincount(found * count + labels, minlength=count**2).reshape(count, count)
    return 100 * counts[linear_sum_assignment(-counts)].sum() / len(labels)


def clustering_on_a_sample():
    scores = []
    for seed in range(DRAWS):
        rng = np.random.default_rng(seed)
        tracks, labels = focal_clusters(rng)
        shapes, size = tracks.shapes(), len(tracks) // 10
        samples = [
            np.arange(len(tracks)),
            sample(tracks, size=size).picks,
            sample(tracks, size=size, method=Method.PUBLISHED, axis=Axis.DURATION).picks,
            facility_location(shapes, size),
            rng.permutation(len(tracks))[:size],
        ]
        scores.append([accuracy(shapes.reshape(len(shapes), -1), labels, p) for p in samples])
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
        election = sample(tracks, size=1).election
        options = election.options
        first = approximate(tracks, options.periods, options.cell_size).take(election.order)
        row = [name, len(tracks)]
        for regions in (first, election.regions):
            error = np.abs(vote(regions, options.kernel, CAP) / vote(regions, options.kernel) - 1)
            row.append("{:.1%} / {:.1%}".format(*np.percentile(error, [50, 95])))
        rows.append(row)
    table(
        "Error of a region's capped votes: median / 95th percentile",
        ["set", "tracks", "first vote", "second vote"],
        rows,
    )
    print("\nTarget: a median of at most 5%.")


if __name__ == "__main__":
    main(sys.argv[1])
