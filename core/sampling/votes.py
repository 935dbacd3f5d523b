"""Voting (Eq. 7) through the grid-bucket index.

Identical regions are merged. The rest are halved, again and again, into buckets of regions with
about the same cells, and each bucket hears only the tracks that come within reach of it. Where
those are more than the cap, an even spread of them votes for all.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..progress import SILENT, Progress
from ..ragged import changes, ranges
from .kernel import Kernel, Panel, describe
from .regions import Regions

CAP = 256
"""The most tracks that vote in a bucket, in the automatic method."""

_BUCKET = 192  # a bucket this small is not halved: its fixed costs would outweigh the saving
_SIFT = 60  # nor is one with this many nearby regions for each of its own


def vote(
    regions: Regions, kernel: Kernel, cap: int | None = None, progress: Progress = SILENT
) -> np.ndarray:
    """Return each region's votes from all the tracks, counting the 1 from its own."""
    rows = describe(regions)
    firsts, kind, twins = _merge(rows, regions.track, progress.part(0, 0.1))
    voters = regions.of_tracks(_alike_together(regions)) if cap else np.arange(len(regions))
    votes = twins.astype(float)
    stage, done = progress.part(0.1, 1), 0
    for bucket, near in _buckets(regions, firsts, twins, voters, kernel.reach, stage):
        near, crowd = _thin(near, regions.track, cap)
        panel = Panel(kernel, rows.take(near, axis=1), regions.track[near])
        heard = np.empty(len(bucket))
        part = stage.part(done / len(firsts), (done + len(bucket)) / len(firsts))
        for block in part.blocks(len(bucket), panel.width):
            heard[block] = panel.votes(rows.take(firsts[bucket[block]], axis=1)).sum(0, float)
        # The tracks with this very region are counted exactly; the panel stands for the others.
        pairs = np.unique(kind[near] * len(regions) + regions.track[near]) // len(regions)
        seated = np.searchsorted(pairs, bucket, "right") - np.searchsorted(pairs, bucket)
        scale = (crowd - twins[bucket]) / np.maximum(len(panel.tracks) - seated, 1)
        votes[bucket] += np.maximum(heard - seated, 0) * scale
        done += len(bucket)
    return votes[kind]


def votes_from_earlier(
    regions: Regions, kernel: Kernel, cap: int | None = None, progress: Progress = SILENT
) -> np.ndarray:
    """Return each region's votes from the tracks before its own."""
    rows, track = describe(regions), regions.track
    votes = np.zeros(len(regions))
    count, first = len(regions.counts), 0
    while first < count:
        # Stages double, so that most of a capped panel comes before the tracks that it votes on.
        last = min(count, max(2 * first, cap or count))
        asking = np.arange(regions.offsets[first], regions.offsets[last])
        voters = np.arange(regions.offsets[last])
        stage, done = progress.part(first / count, last / count), 0
        for bucket, near in _buckets(
            regions, asking, np.ones(len(asking)), voters, kernel.reach, stage
        ):
            near, crowd = _thin(near, track, cap)
            panel = Panel(kernel, rows.take(near, axis=1), track[near])
            part = stage.part(done / len(asking), (done + len(bucket)) / len(asking))
            for block in part.blocks(len(bucket), panel.width):
                these = asking[bucket[block]]
                cast = panel.votes(rows.take(these, axis=1))
                cast *= panel.tracks[:, None] < track[these]
                votes[these] = cast.sum(0, float) * (crowd / len(panel.tracks))
            done += len(bucket)
        first = last
    return votes


def _merge(
    rows: np.ndarray, track: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return one region of each kind, each region's kind, and how many tracks have each kind."""
    keys = np.zeros(len(track), dtype=np.uint64)
    for block in progress.blocks(len(track), 1 << 15):
        for row in rows[:, block].view(np.uint32):
            mixed = (keys[block] ^ row) * np.uint64(0x9E3779B97F4A7C15)
            keys[block] = mixed ^ (mixed >> np.uint64(29))
    order = np.argsort(keys, kind="stable")
    progress(1)
    fresh = changes(keys[order])
    sorted_kind = np.cumsum(fresh) - 1
    kind = np.empty_like(sorted_kind)
    kind[order] = sorted_kind
    return order[fresh], kind, np.bincount(sorted_kind[fresh | changes(track[order])])


def _alike_together(regions: Regions) -> np.ndarray:
    """Order the tracks along a Z curve through their ends and middles.

    Every so-many-th track in this order is a stratified sample, which has a fraction of the error
    of a random one. Ties keep the order given.
    """
    first, last = regions.offsets[:-1], regions.offsets[1:] - 1
    places = np.vstack(
        [regions.tail[:, first], regions.head[:, last], regions.head[:, (first + last) // 2]]
    )
    low, high = np.percentile(places, [1, 99], axis=1)
    levels = np.clip((places - low[:, None]) * (256 / ((high - low).max() + 1)), 0, 255)
    spread = sum(((np.arange(256) >> bit) & 1) << (6 * bit) for bit in range(8))
    code = sum(np.take(spread, row.astype(np.intp)) << shift for shift, row in enumerate(levels))
    return np.argsort(code, kind="stable")


def _buckets(
    regions: Regions,
    asking: np.ndarray,
    weights: np.ndarray,
    voters: np.ndarray,
    reach: int,
    progress: Progress,
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield buckets, as positions in `asking`, each with the `voters` that may be in its reach."""
    if not reach:
        yield np.arange(len(asking)), voters
        return
    # With the far corner negated, one minimum gives a bounding box and one comparison tests it.
    boxes = np.vstack([regions.low[:2], -regions.high[:2]])
    own = boxes.take(asking, axis=1)
    stack, done = [(np.arange(len(asking)), voters, boxes.take(voters, axis=1))], 0
    while stack:
        progress(done / len(asking))
        bucket, near, near_boxes = stack.pop()
        corners = own.take(bucket, axis=1)
        limits = reach - corners.min(axis=1)[[2, 3, 0, 1], None]
        keep = np.flatnonzero((near_boxes <= limits).all(axis=0))
        near = near[keep]
        if len(bucket) > _BUCKET and len(near) < _SIFT * weights[bucket].sum():
            widest = corners[corners[:, :: len(bucket) // 64].std(axis=1).argmax()]
            lower = widest <= widest.mean()
            if not lower.all():
                near_boxes = near_boxes.take(keep, axis=1)
                stack += [(bucket[half], near, near_boxes) for half in (lower, ~lower)]
                continue
        yield bucket, near
        done += len(bucket)


def _thin(near: np.ndarray, track: np.ndarray, cap: int | None) -> tuple[np.ndarray, int]:
    """Keep the regions of at most `cap` evenly spaced tracks; return how many tracks there were."""
    starts = np.flatnonzero(changes(track[near]))
    crowd = len(starts)
    if cap is None or crowd <= cap:
        return near, crowd
    seats = (2 * np.arange(cap) + 1) * crowd // (2 * cap)
    ends = np.append(starts, len(near))[seats + 1]
    return near[ranges(starts[seats], ends - starts[seats])], crowd
