"""Cuts records into spans where they pass a shape's edge, and tells real passings from jitter."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base.progress import Progress
from ..base.ragged import changes, offsets_at, offsets_of, owners, ranges, stable_order
from .records import STAY_WIDTH, Records
from .shapes import Shapes

_BLOCK = 1 << 18  # steps or fixes between reports of progress


class Spans(NamedTuple):
    """For each shape and each record that meets it: marks at the start, each passing and the end.

    A span runs from a mark to the next. Each attribute has a value for each mark, in order.

    Attributes:
        shape: the gate or zone.
        step, share: where the mark is: that share of the way along that step.
        forward: it passes from the edge's left to its right.
        opens, closes: it is the start of a record, or the end.
        inside: the span is in the zone.
        clear: the span gets farther from the edge than the fixes stray. False where it `closes`.
    """

    shape: np.ndarray
    step: np.ndarray
    share: np.ndarray
    forward: np.ndarray
    opens: np.ndarray
    closes: np.ndarray
    inside: np.ndarray
    clear: np.ndarray

    def hovering(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the first and last mark of each run of marks with no clear span between them."""
        offsets = offsets_at(self.opens | np.roll(self.clear, 1))
        return offsets[:-1], offsets[1:] - 1

    def middles(self, records: Records, firsts: np.ndarray, lasts: np.ndarray) -> np.ndarray:
        """Return the (2, n) coordinates that are half way between marks, counting by steps."""
        steps = self.step[firsts] + self.step[lasts]
        shares = ((steps & 1) + self.share[firsts] + self.share[lasts]) / 2
        return records.place_at(steps // 2 + (shares > 1), shares - (shares > 1))


def find_spans(records: Records, shapes: Shapes, progress: Progress) -> Spans:
    """Mark the records that pass an edge, or that begin in a zone."""
    crossing, outer, inner = progress.split(3, 1, 1)
    found = []
    for block in crossing.blocks(len(records.t), _BLOCK):
        step, *rest = shapes.crossed(records.xy[:, block], records.ends[:, block])
        found.append((step + block.start, *rest))
    step, shape, share, forward = map(np.concatenate, zip(*found))
    order = stable_order(shape)

    # A meeting is a shape and a record, as one number.
    count = len(records.offsets) - 1
    passed, held = (shape * count + records.record[step])[order], step[:0]
    if shapes.areas:
        holder, zone = shapes.holding(records.xy[:, records.offsets[:-1]])
        held = zone * count + holder
    keys = np.append(2 * passed + 1, 2 * held)  # odd for a passing
    keys.sort(kind="stable")  # which is quick, as the passings are in order
    firsts, passes = np.flatnonzero(changes(keys >> 1)), keys & 1 == 1
    meetings, began_inside = keys[firsts] >> 1, ~passes[firsts]
    offsets = offsets_of(np.diff(firsts, append=len(keys)) - began_inside + 2)
    starts, ends = offsets[:-1], offsets[1:] - 1
    opens, closes = np.zeros((2, offsets[-1]), dtype=bool)
    opens[starts] = closes[ends] = True
    passings = np.flatnonzero(~(opens | closes))

    def marked(at_start: object, at_passing: np.ndarray, at_end: object) -> np.ndarray:
        values = np.empty(offsets[-1], dtype=at_passing.dtype)
        values[starts], values[passings], values[ends] = at_start, at_passing, at_end
        return values

    (met, record), sizes = np.divmod(meetings, count), np.diff(offsets)
    inside = np.zeros(len(opens), dtype=bool)
    if shapes.areas:  # each passing leads in or out
        inside[1::2] = True
        inside ^= np.repeat((starts & 1 == 1) ^ began_inside, sizes)
    spans = Spans(
        np.repeat(met, sizes),
        marked(records.offsets[record], step[order], records.offsets[record + 1] - 2),
        marked(0, share[order], 1),
        marked(False, forward[order], False),
        opens,
        closes,
        inside & ~closes,
        np.zeros(len(opens), dtype=bool),
    )
    _find_clear(records, shapes, spans, np.flatnonzero(~spans.inside & ~closes), outer)

    # To drive from clear outside a zone to clear outside again is a visit, however shallow.
    rows = np.flatnonzero(spans.inside)
    through = (
        spans.clear[rows - 1] & spans.clear[rows + 1] & (records.travel[spans.step[rows] + 1] > 0)
    )
    spans.clear[rows[through]] = True
    _find_clear(records, shapes, spans, rows[~through], inner)
    return spans


def _find_clear(
    records: Records, shapes: Shapes, spans: Spans, rows: np.ndarray, progress: Progress
) -> None:
    """Set `clear` for these spans. Their middles settle most; the rest need all their fixes."""
    firsts, lasts = spans.step[rows], spans.step[rows + 1]
    halfway = records.xy.take((firsts + lasts + 1) >> 1, axis=1)
    far = ~shapes.near(halfway, spans.shape[rows], STAY_WIDTH)
    far &= lasts > firsts  # or it holds no fix
    spans.clear[rows], rows = far, rows[~far]

    middles = spans.middles(records, rows, rows + 1)
    apart = shapes.apart(middles, spans.shape[rows], np.full(len(rows), STAY_WIDTH))
    spans.clear[rows] = apart > STAY_WIDTH  # no margin is wider
    rows, apart = rows[apart <= STAY_WIDTH], apart[apart <= STAY_WIDTH]
    if not len(rows):
        return
    marks = np.stack([rows, rows + 1])
    passings = ~spans.opens[marks] & ~spans.closes[marks]
    margins = np.zeros(marks.shape)
    doubtful = np.broadcast_to(apart, marks.shape)[passings]
    margins[passings] = records.margins(spans.step[marks[passings]], doubtful)
    margins = margins.max(axis=0)
    near = apart <= margins
    spans.clear[rows[~near]] = True

    rows, margins = rows[near], margins[near]
    firsts = spans.step[rows] + ~spans.opens[rows]
    counts = spans.step[rows + 1] + spans.closes[rows + 1] - firsts + 1
    fixes, owner = ranges(firsts, counts), owners(offsets_of(counts))
    for block in progress.blocks(len(fixes), _BLOCK):
        span, margin = rows[owner[block]], margins[owner[block]]
        apart = shapes.apart(records.xy[:, fixes[block]], spans.shape[span], margin)
        spans.clear[span[apart > margin]] = True
