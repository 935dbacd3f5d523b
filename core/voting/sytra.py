"""SyTra (Fig. 6): merge a track's successive regions while direction and votes stay alike."""

from __future__ import annotations

import numpy as np

from ..base.progress import SILENT, Progress
from ..base.ragged import offsets_at
from .regions import Regions, heading_of, turn

LOOKAHEAD = 50
"""One merge takes in at most this many regions: the paper's largest p. Merges then repeat."""

_LINES = 2048  # at a time


def merge(
    regions: Regions, votes: np.ndarray, delta_v: float, delta_d: float, progress: Progress = SILENT
) -> tuple[Regions, np.ndarray]:
    """Return the symbolic regions, and the mean of each one's parts' votes. None spans a pause."""
    resumes = np.ones(len(regions), dtype=bool)
    resumes[1:] = regions.start[1:] != regions.end[:-1]
    lines = offsets_at(resumes)
    opens = resumes.copy()
    firsts, finals = lines[:-1], lines[1:] - 1
    for batch in SILENT.blocks(len(firsts), _LINES):
        stage = progress.part(batch.start / len(firsts), batch.stop / len(firsts))
        _mark_openings(regions, votes, firsts[batch], finals[batch], delta_v, delta_d, opens, stage)
    bounds = offsets_at(opens)
    first, last = bounds[:-1], bounds[1:] - 1
    tail, head = regions.tail.take(first, axis=1), regions.head.take(last, axis=1)
    heading = heading_of(tail, head)
    progress(1)
    merged = Regions(
        offsets=np.searchsorted(bounds, regions.offsets),
        low=np.minimum.reduceat(regions.low, first, axis=1),
        high=np.maximum.reduceat(regions.high, first, axis=1),
        tail=tail,
        head=head,
        heading=heading,
        duration=np.add.reduceat(regions.duration, first),
        start=regions.start[first],
        end=regions.end[last],
        cycle=regions.cycle,
    )
    return merged, np.add.reduceat(votes * regions.duration, first) / merged.duration


def _mark_openings(
    regions: Regions,
    votes: np.ndarray,
    first: np.ndarray,
    final: np.ndarray,
    delta_v: float,
    delta_d: float,
    opens: np.ndarray,
    progress: Progress,
) -> None:
    """Run Fig. 6 on the lines of regions `first` to `final` in step, and mark segments in `opens`.

    Each line has a segment from `first` to `last`. A round tries every longer one, as the rows of
    an array with a column for each line, and either grows the segment or opens the next.
    """
    total = int((final - first).max()) + 1
    last = first
    state = _seed(regions, votes, first)
    while True:
        going = np.flatnonzero(last < final)
        if not len(going):
            return
        first, last, final, state = first[going], last[going], final[going], state[:, going]
        heading, vote, duration, base, left, right, still = state
        ahead = int((final - last).max())
        progress(1 - ahead / total)
        ends = last + np.arange(1, min(ahead, LOOKAHEAD) + 1)[:, None]
        real = ends <= final
        ends = np.minimum(ends, final)

        added = regions.duration[ends]
        shifts = np.add.accumulate(added * (votes[ends] - vote))
        durations = duration + np.add.accumulate(added)
        shifts /= durations
        change = np.abs(shifts) / np.maximum(vote, 1e-300)

        # Definition 3 wants every part within Δd of the whole. Only the leftmost and the rightmost
        # part can fail, measured from the segment's first heading.
        headings = heading_of(regions.tail[:, None, first], regions.head.take(ends, axis=1))
        parts = regions.heading[ends]
        sides = _signed(parts - base)
        lefts = np.fmax(np.fmax.accumulate(sides), left)
        rights = np.fmin(np.fmin.accumulate(sides), right)
        stills = np.maximum(0.5 * np.logical_or.accumulate(np.isnan(parts)), still)
        whole = _signed(headings - base)
        stray = np.fmax(np.fmax(lefts - whole, whole - rights), stills)
        moved = np.logical_or.accumulate(~np.isnan(parts)) | ~np.isnan(base)
        stray = np.where(np.isnan(headings), 0.5 * moved, np.minimum(stray, 1))
        fits = real & (change < delta_v) & (np.maximum(stray, turn(headings, heading)) < delta_d)

        best = np.where(fits, change, np.inf).argmin(axis=0), np.arange(len(first))
        grown = [
            headings[best],
            vote + shifts[best],
            durations[best],
            base,
            lefts[best],
            rights[best],
            stills[best],
        ]
        grows = fits[best]
        last = np.where(grows, ends[best], last + 1)
        first = np.where(grows, first, last)
        opens[first] = True
        state = np.where(grows, grown, _seed(regions, votes, last))


def _seed(regions: Regions, votes: np.ndarray, index: np.ndarray) -> np.ndarray:
    """Return the state of segments that are one region each."""
    heading, zero = regions.heading[index], np.zeros(len(index))
    still = np.isnan(heading) * 0.5
    return np.stack([heading, votes[index], regions.duration[index], heading, zero, zero, still])


def _signed(angle: np.ndarray) -> np.ndarray:
    """Wrap half turns into -1 to 1."""
    return angle - 2 * np.rint(angle / 2)
