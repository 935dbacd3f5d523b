"""Voting (Eq. 7) through the grid-bucket index.

Identical regions are merged. The rest are halved, again and again, into buckets of regions with
about the same cells, and each bucket hears only the tracks that come within reach of it. Where
those are more than the cap, an even spread of them votes for all.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..base.progress import SILENT, Progress
from ..base.ragged import changes, offsets_at, ranges
from .kernel import Kernel, cast, describe
from .regions import Regions

CAP = 1000
"""The most tracks that vote in a bucket, in the automatic method."""

_REGIONS_A_VOTER = 3
_AFFORDABLE = 1 << 29  # region pairs: about half a second
_FEWEST_VOTERS = 16
_BUCKET = 320  # a bucket this small is not halved: its fixed costs would outweigh the saving
_LOCAL = 16  # but there are this many buckets, or one panel would be spread too thinly


def vote(
    regions: Regions,
    kernel: Kernel,
    asking: np.ndarray | None = None,
    cap: int | None = None,
    progress: Progress = SILENT,
) -> np.ndarray:
    """Return the votes from all the tracks for the regions `asking`, or for all the regions.

    The 1 from a region's own track is counted.
    """
    everything = np.arange(len(regions))
    asking = everything if asking is None else asking
    if not len(asking):
        return np.empty(0)
    merging, ordering, casting = progress.split(1, 1, 10)
    rows, track = describe(regions), regions.track
    firsts, kind = _merge(rows.take(asking, axis=1), merging)
    asking = asking[firsts]
    ordering(0)
    voters = regions.of_tracks(_alike_together(regions)) if cap else everything
    votes = np.empty(len(asking))
    buckets = _buckets(regions, asking, voters, kernel.reach, cap, casting)
    for bucket, near, sampled, in_reach, stage in buckets:
        these = asking[bucket]
        heard = cast(kernel, rows.take(near, axis=1), track[near], rows.take(these, axis=1), stage)
        on_panel = np.isin(track[these], track[near])  # the panel stands for the other tracks
        scale = (in_reach - 1) / np.maximum(sampled - on_panel, 1)
        votes[bucket] = 1 + np.maximum(heard - on_panel, 0) * scale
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
        voters = np.arange(regions.offsets[last])
        asking, part = voters[regions.offsets[first] :], progress.part(first / count, last / count)
        buckets = _buckets(regions, asking, voters, kernel.reach, cap, part)
        for bucket, near, sampled, in_reach, stage in buckets:
            these = asking[bucket]
            asked = rows.take(these, axis=1)
            heard = cast(kernel, rows.take(near, axis=1), track[near], asked, stage, track[these])
            votes[these] = heard * (in_reach / sampled)
        first = last
    return votes


def _merge(rows: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """Return one region of each kind, and each region's kind."""
    keys = np.zeros(rows.shape[1], dtype=np.uint64)
    for block in progress.blocks(len(keys), 1 << 15):
        for row in rows[:, block].view(np.uint32):
            mixed = (keys[block] ^ row) * np.uint64(0x9E3779B97F4A7C15)
            keys[block] = mixed ^ (mixed >> np.uint64(29))
    return np.unique(keys, return_index=True, return_inverse=True)[1:]


def _alike_together(regions: Regions) -> np.ndarray:
    """Order the tracks along a Z curve through their ends and middles.

    Every so-many-th track in this order is a stratified sample, which has a fraction of the error
    of a random one. Ties keep the order given.
    """
    first, last = regions.offsets[:-1], regions.offsets[1:] - 1
    places = np.vstack(
        [regions.tail[:, first], regions.head[:, last], regions.head[:, (first + last) // 2]]
    )
    low, high = np.percentile(places[:, :: len(first) // 10_000 + 1], [1, 99], axis=1)
    levels = np.clip((places - low[:, None]) * (256 / ((high - low).max() + 1)), 0, 255)
    spread = sum(((np.arange(256, dtype=np.int64) >> bit) & 1) << (6 * bit) for bit in range(8))
    code = sum(np.take(spread, row.astype(np.intp)) << shift for shift, row in enumerate(levels))
    return np.argsort(code, kind="stable")


def _buckets(
    regions: Regions,
    asking: np.ndarray,
    voters: np.ndarray,
    reach: int,
    cap: int | None,
    progress: Progress,
) -> Iterator[tuple[np.ndarray, np.ndarray, int, int, Progress]]:
    """Share out the regions `asking` and `voters` among buckets.

    Yields:
        A bucket, as places in `asking`; the regions of the panel that votes there; how many
        tracks are on it, and how many it stands for; and the bucket's share of the progress.
    """
    # With the far corner negated, one minimum gives a bounding box and one comparison tests it.
    boxes = np.vstack([regions.low[:2], -regions.high[:2]])
    own, done = boxes.take(asking, axis=1), 0
    progress(0)
    facts = np.vstack(
        [boxes, regions.track.astype(np.int32), np.arange(len(regions), dtype=np.int32)]
    )
    stack = [(np.arange(len(asking)), facts.take(voters, axis=1))]
    while stack:
        progress(done / len(asking))
        bucket, near = stack.pop()
        corners = own.take(bucket, axis=1)
        if reach:
            limits = reach - corners.min(axis=1)[[2, 3, 0, 1], None]
            kept = np.flatnonzero((near[:4] <= limits).all(axis=0))
            crowded = len(bucket) * _LOCAL > len(asking) and len(kept) > (cap or np.inf)
            if len(bucket) > _BUCKET or crowded:
                widest = corners[corners[:, :: len(bucket) // 64 + 1].std(axis=1).argmax()]
                lower = widest <= widest.mean()
                if not lower.all():
                    near = near.take(kept, axis=1)
                    stack += [(bucket[lower], near), (bucket[~lower], near)]
                    continue
        else:
            kept = np.arange(near.shape[1])
            bucket = bucket[np.argsort(corners[0], kind="stable")]
        panel, sampled, in_reach = _thin(near[4].take(kept), cap, len(asking))
        stage = progress.part(done / len(asking), (done + len(bucket)) / len(asking))
        yield bucket, near[5].take(kept[panel]), sampled, in_reach, stage
        done += len(bucket)


def _thin(track: np.ndarray, cap: int | None, asking: int) -> tuple[np.ndarray, int, int]:
    """Return the places of evenly spaced runs in `track`, how many, and of how many."""
    offsets = offsets_at(changes(track))
    in_reach = len(offsets) - 1
    if cap:  # where each track has many regions, fewer tracks vote, if many regions are asking
        room = max(_REGIONS_A_VOTER * cap, _AFFORDABLE // asking)
        cap = min(cap, max(_FEWEST_VOTERS, room * in_reach // len(track)))
    if cap is None or in_reach <= cap:
        return np.arange(len(track)), in_reach, in_reach
    chosen = (2 * np.arange(cap, dtype=np.int64) + 1) * in_reach // (2 * cap)
    return ranges(offsets[chosen], np.diff(offsets)[chosen]), cap, in_reach
