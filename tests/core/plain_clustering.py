"""Slow transcriptions of the clustering paper and of the assigning rule, to test against."""

import itertools
import math

import numpy as np


def trps(line, points):
    along = np.append(0, np.cumsum(np.hypot(*np.diff(line, axis=0).T)))
    at = np.linspace(0, along[-1], points)
    return np.column_stack([np.interp(at, along, line[:, 0]), np.interp(at, along, line[:, 1])])


def tdh(points, bins):
    counts = np.zeros(bins)
    for dx, dy in np.diff(points, axis=0):
        counts[int((math.atan2(dy, dx) + math.pi) / (2 * math.pi / bins)) % bins] += 1
    return counts / counts.sum()


def distances(features):
    return np.array([[math.dist(a, b) for b in features] for a in features])


def adjacency(features, sigma):
    return np.exp(-(distances(features) ** 2) / (2 * sigma**2)) - np.eye(len(features))


def replicator(weights):
    """Table 1, from the centre of the simplex."""
    x = np.full(len(weights), 1 / len(weights))
    for _ in range(20_000):
        previous, x = x, x * (weights @ x) / (x @ weights @ x)
        x[x < 1e-100] = 0
        if np.abs(x - previous).max() < 1e-11:
            break
    return x


def split(features, rows, threshold, sigma):
    """Figure 2, as a list of sets. A dominant set that is too wide is cut with half the σ."""
    if distances(features[rows]).max() <= threshold:
        return [frozenset(rows.tolist())]
    weights = adjacency(features[rows], sigma)
    if not weights.any():
        return [frozenset([row]) for row in rows.tolist()]
    core = replicator(weights / weights.max()) > 1e-6
    parts = split(features, rows[core], threshold, sigma / 2)
    return parts if core.all() else parts + split(features, rows[~core], threshold, sigma)


def gap(a, b):
    return np.mean([math.dist(p, q) for p, q in zip(a, b)])


def lane_square(a, b, weight):
    total = 0
    for i in range(len(a)):
        steps = [path[min(i + 1, len(a) - 1)] - path[max(i - 1, 0)] for path in (a, b)]
        heading, offset = sum(step / np.linalg.norm(step) for step in steps) / 2, a[i] - b[i]
        offset = offset - (1 - weight) * (offset @ heading) / max(heading @ heading, 0.5) * heading
        total += offset @ offset
    return total / len(a)


def assign(shape, templates):
    costs = {
        index: lane_square(shape, route, templates.extras["along"][index])
        for index, route in enumerate(templates.shapes)
        if gap(shape, route) <= templates.limits[index]
    }
    return min(costs, key=costs.get, default=-1)


def ward(points):
    """Ward's agglomeration of single points, as the set of the groups that it forms."""

    def cost(pair):
        apart = math.dist(*(points[rows].mean(axis=0) for rows in pair))
        return apart**2 / sum(1 / len(rows) for rows in pair)

    groups, formed = [[row] for row in range(len(points))], set()
    while len(groups) > 1:
        a, b = min(itertools.combinations(groups, 2), key=cost)
        groups = [rows for rows in groups if rows not in (a, b)] + [a + b]
        formed.add(frozenset(a + b))
    return formed
