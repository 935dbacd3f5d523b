"""Labels on a report's map, each beside its line and joined to it."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.base import ground
from .page import Html, tag

_LETTER = np.array([8.5, 20])  # the room that a letter takes, in pixels
_ANCHORS = np.array([0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8])  # shares of the way along a line
_LEADERS = np.array([6, 22, 45, 75])  # pixels
_SIDES = np.array([(x, y) for y in (0, -1, 1) for x in (1, -1, 0) if x or y])
_MOST_POINTS = 1500


def place_labels(
    lines: Sequence[np.ndarray],
    texts: Sequence[str],
    colours: Sequence[str],
    size: tuple[int, int],
    right: bool,
) -> list[Html]:
    """Label the first of these lines, which are pixels in a picture of that `size`.

    A label covers no earlier one and as little of any line as it can. It points to a place where
    its own line is clear of the others. With `right`, it prefers the line's right side. One that
    finds no room is left out.
    """
    if not len(texts):
        return []
    ink, owner = np.concatenate(lines), np.repeat(np.arange(len(lines)), list(map(len, lines)))
    ink, owner = (values[:: 1 + len(owner) // _MOST_POINTS] for values in (ink, owner))
    leaders, boxes = [], []
    taken = np.empty((0, 2, 2))  # each label's middle and half its size
    for number, (line, text, colour) in enumerate(zip(lines, texts, colours)):
        half = _LETTER * [len(text) + 1, 1] / 2
        along = (_ANCHORS * len(line)).astype(np.int64)
        anchors = line[along]
        middles = anchors[:, None, None] + _SIDES * (half + _LEADERS[:, None, None])
        apart = np.abs(middles[..., None, :] - taken[:, 0]) > taken[:, 1] + half + 3
        free = np.all(apart.any(axis=-1), axis=-1) & (
            (middles > half) & (middles < size - half)
        ).all(axis=-1)
        if not free.any():
            continue
        across, down = (np.abs(middles[..., None, i] - ink[:, i]) < half[i] + 2 for i in (0, 1))
        clear = ground.norm(anchors[:, None] - ink[owner != number]).min(axis=1, initial=10)
        cost = (
            12 * np.count_nonzero(across & down, axis=-1)
            + _LEADERS[:, None]
            - 3 * clear[:, None, None]
        )
        cost -= 15 * right * (rightwards(line)[along] @ (_SIDES.T / ground.norm(_SIDES)))[:, None]
        best = np.unravel_index(np.where(free, cost, np.inf).argmin(), free.shape)
        taken = np.concatenate([taken, [[middles[best], half]]])
        (x, y), (to_x, to_y) = np.rint([middles[best], anchors[best[0]]]).astype(np.int64).tolist()
        leaders.append(tag("path", d=f"M{x} {y}L{to_x} {to_y}", stroke=colour))
        boxes.append(_box(text, x, y, half, colour))
    return [*leaders, *boxes]


def rightwards(xy: np.ndarray) -> np.ndarray:
    """Return the unit vector to the right of the direction of travel, at each pixel of lines."""
    ahead = np.gradient(xy, axis=-2)
    return ahead[..., ::-1] * [-1, 1] / np.maximum(ground.norm(ahead), 1e-9)[..., None]


def _box(text: str, x: int, y: int, half: np.ndarray, colour: str) -> Html:
    right, down = half.astype(np.int64).tolist()
    frame = tag(
        "rect", x=x - right, y=y - down, width=2 * right, height=2 * down, rx=5, fill="#fff"
    )
    words = tag("text", text, x=x, y=y + 5, class_="tag", style=f"fill:{colour}")
    return tag("g", frame, words, stroke=colour)
