"""Prints how well travel times and changes are found, on generated data: `quality_times.py`."""

import numpy as np

from trajsift import core
from trajsift.core.flows.profiles import Profiles
from trajsift.core.flows.sections import sections

MONDAY, HOUR, DAY = 1_709_510_400, 3600, 86400  # 4 March 2024
DRAWS = 200
MIXED = np.geomspace(0.05, 0.8, 60)[:, None]


def slow_line(interval, noise, seed=0):
    """Return a trip every 10 minutes along 10 km at 10 m/s, of which every fifth is partial.

    Those that start from 8:00 to 8:59 lose 300 s between 6 and 7 km.
    """
    random, columns = np.random.default_rng(seed), []
    for trip, start in enumerate(range(6 * HOUR, 20 * HOUR, 600)):
        lost = 300 * (start // HOUR == 8)
        moments = np.array([0, 600, 700 + lost, 1000 + lost]) * random.normal(1, 0.01)
        end = moments[-1] * (0.5 if trip % 5 == 4 else 1)
        t = np.linspace(0, end, round(end / interval) + 1)
        x = np.interp(t, moments, [0, 6000, 7000, 10_000])
        x, y = random.normal([x, 0 * x], noise)
        columns.append([x, y, np.full(len(t), trip), MONDAY + start + t])
    x, y, ids, t = np.hstack(columns)
    return core.build(x, y, ids=ids, times=t, geographic=False).tracks


def lost_time(interval, noise):
    """Return the error of the slow hour's duration, and where the largest delay is."""
    tracks = slow_line(interval, noise)
    found = core.cluster(tracks)
    starts, ends = tracks.t[tracks.offsets[:-1]], tracks.t[tracks.offsets[1:] - 1]
    ways, count = found.labels, len(found.sizes)
    use = Profiles(ways, count, np.arange(len(ways)), ends - starts, starts, whole=~found.partial)
    (duration,) = use.timing(use.hours).duration[(use.hours.ways == 0) & (use.hours.values == 8)]
    all_day = sections(tracks, ways, found.templates.tracks)
    worst = np.nanargmax(all_day.delay)
    place = all_day.position[worst] + np.array([0, all_day.length[worst]])
    return duration / 1300 - 1, place


def daily_counts(
    seed, routes=60, days=38, changes=6, level=30, spread=0.25, spells=0.0, shared=0.0
):
    """Return (routes, days) counts with quiet weekends, and each route's true ratio.

    `spells` is the correlation of one day's scatter with the next, and `shared` a further scatter
    that all routes have together.
    """
    random = np.random.default_rng(seed)
    ratios = np.ones(routes)
    ratios[:changes] = np.resize([2, 0.5], changes)
    scatter = random.normal(size=(routes, days))
    for day in range(1, days):
        scatter[:, day] = spells * scatter[:, day - 1] + np.sqrt(1 - spells**2) * scatter[:, day]
    means = (
        level * random.uniform(0.5, 1.5, (routes, 1)) * np.where(np.arange(days) % 7 < 5, 1, 0.4)
    )
    means = means * np.exp(spread * scatter + random.normal(0, shared, days))
    means[:, days // 2 :] *= ratios[:, None]
    return random.poisson(means), ratios


def compared(counts):
    routes, days = np.indices(counts.shape).reshape(2, -1)
    split = np.datetime64(MONDAY + counts.shape[1] // 2 * DAY, "s")
    return core.compare(
        {"name": routes, "time": MONDAY + days * DAY, "count": counts.ravel()}, split
    ).rates


def changes_found(**design):
    """Return the shares of draws that find every change, one false or none, and none; and cover."""
    scores = []
    for seed in range(DRAWS):
        counts, ratios = daily_counts(seed, **design)
        found = compared(counts)
        false = found.changed[ratios == 1].sum()
        covered = ~((found.ratio_low > ratios) | (found.ratio_high < ratios))
        scores.append([found.changed[ratios != 1].all(), false <= 1, false == 0, covered.mean()])
    return np.mean(scores, axis=0)


def main():
    from scoring import table  # here, as the tests use the rest without its scikit-learn

    rows = []
    for interval, noise in ((1, 5), (10, 5), (45, 10)):
        error, (low, high) = lost_time(interval, noise)
        rows.append([f"{interval} s, {noise} m", f"{error:+.1%}", f"{low:,.0f} to {high:,.0f} m"])
    head = ["fixes, noise", "duration at 8 (within 3%)", "largest delay (6 to 7 km)"]
    table("A line that loses 300 s in one kilometre in one hour", head, rows)
    designs = {
        "six of 60 double or halve, 38 days, 30 a day": {},
        "the same, 10 a day": {"level": 10},
        "the same, 14 days": {"days": 14},
        "no change": {"changes": 0},
        "no change, 4 days": {"changes": 0, "days": 4},
        "no change, 14 days": {"changes": 0, "days": 14},
        "no change, one route, 4 days": {"changes": 0, "days": 4, "routes": 1},
        "no change, 0.3 a day": {"changes": 0, "level": 0.3},
        "no change, spread 80%": {"changes": 0, "spread": 0.8},
        "no change, spreads from 5% to 80%, 14 days": {"changes": 0, "days": 14, "spread": MIXED},
        "no change, spreads from 5% to 80%, 6 days": {"changes": 0, "days": 6, "spread": MIXED},
        "no change, all routes share 25% more": {"changes": 0, "shared": 0.25},
        "no change, in spells (correlation 0.5)": {"changes": 0, "spells": 0.5},
    }
    rows = [
        [name, *(f"{s:.0%}" for s in changes_found(**design))] for name, design in designs.items()
    ]
    head = ["routes", "all found", "at most one false", "none false", "intervals that cover"]
    table(f"Compare Periods: shares of {DRAWS} draws", head, rows)


if __name__ == "__main__":
    main()
