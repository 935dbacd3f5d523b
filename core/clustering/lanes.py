"""Offsets along and across a track, and the lane distance that is made of them.

Tracks on one route start and end at different places. That slides their matching points along the
route, often by more than the space between two lanes. The lane distance is the root mean square
offset with the part along the track scaled down. Arrays are (..., points, 2 or 3).
"""

from __future__ import annotations

import numpy as np

from .. import ground

ALONG = 0.2
"""How much an offset along a track counts, where nothing is known about its route."""


def tangents(paths: np.ndarray) -> np.ndarray:
    """Return the unit direction of travel at each point; zero where there is none."""
    steps = np.gradient(paths, axis=-2)
    return steps / np.maximum(ground.norm(steps), 1e-300)[..., None]


def spans(paths: np.ndarray) -> np.ndarray:
    """Return each path's length from point to point, which jitter does not inflate."""
    return ground.distance(paths[..., :-1, :], paths[..., 1:, :]).sum(axis=-1)


def squared_offsets(offsets: np.ndarray, directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the mean squares of (n, points, d) offsets across and along `directions`."""
    slides = _slides(offsets, directions)
    along = np.einsum("np,np->n", slides, slides)
    across = np.maximum(np.einsum("npd,npd->n", offsets, offsets) - along, 0)
    return across / offsets.shape[1], along / offsets.shape[1]


def shrink(offsets: np.ndarray, directions: np.ndarray, along: float = ALONG) -> np.ndarray:
    """Return offsets as flat vectors whose Euclidean distances are lane distances."""
    shrunk = offsets - ((1 - along) * _slides(offsets, directions))[..., None] * directions
    return shrunk.reshape(*shrunk.shape[:-2], -1) / np.sqrt(offsets.shape[-2])


def factors(paths: np.ndarray, along: float = ALONG) -> tuple[np.ndarray, np.ndarray]:
    """Return `a` and `b` such that `a[i] @ b[j]` is the squared lane distance from i to j.

    It is measured along and across j. As a quadratic form in i's points, it is linear in their
    products.
    """
    count, points, dimensions = paths.shape
    paths = paths - np.median(paths[:, 0], axis=0)
    unit = tangents(paths)
    i, j = np.triu_indices(dimensions)
    form = ((i == j) - (1 - along**2) * unit[..., i] * unit[..., j]) * (2 - (i == j))
    pull = paths - ((1 - along**2) * _slides(paths, unit))[..., None] * unit
    a = [paths[..., i] * paths[..., j], paths, np.ones(count)]
    b = [form, -2 * pull, np.einsum("npd,npd->n", paths, pull)]
    left, right = (np.hstack([part.reshape(count, -1) for part in parts]) for parts in (a, b))
    return left, right / points


def _slides(offsets: np.ndarray, directions: np.ndarray) -> np.ndarray:
    products = offsets * directions
    slides = products[..., 0] + products[..., 1]
    if products.shape[-1] == 3:
        slides += products[..., 2]
    return slides
