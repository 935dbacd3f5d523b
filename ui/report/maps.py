"""Tracks as small SVG maps. Their size is bounded, however many tracks there are."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Union

import numpy as np

from ...core import ground
from ...core.trajectories import Trajectories
from .charts import round_step
from .inputs import Inputs
from .page import Html, Story, tag

MOST_TRACKS = 2500
"""A map draws at most this many tracks."""

Lines = Union[np.ndarray, Trajectories]
"""Indices of the input's tracks, or any other lines in the same coordinates."""

_LETTER = np.array([8.5, 18])  # the room that a letter of a label takes, in pixels


def some(tracks: Trajectories, among: np.ndarray, most: int) -> np.ndarray:
    """Return at most `most` of these tracks, as good as at random but always the same."""
    return among[np.argsort(tracks.fingerprints[among], kind="stable")[:most]]


class Map:
    """A view that fits some tracks, north up, in a picture `width` wide and at most `height` high.

    A view leaves out the farthest 0.2% of points, so that a stray fix cannot shrink the rest.
    """

    def __init__(
        self, inputs: Inputs | Story, fit: Lines, width: int, height: int, pad: bool = False
    ) -> None:
        self._inputs, self._tracks, self._crowd = inputs, inputs.built.tracks, len(fit)
        points = self._take(fit).resample(max(16, 400 // len(fit)))
        points = points.reshape(-1, points.shape[-1])
        self._plane = ground.Plane(points)
        self._meridian = None
        if self._tracks.geographic and ground.distance(points, self._plane.centre).max() > 5e6:
            # An azimuthal view of half the world is hard to recognise; plain degrees are not.
            busy = np.histogram(ground.to_degrees(points)[0], 36, (-180, 180))[0]
            self._meridian = (
                10.0 * np.convolve(np.tile(busy, 3), np.ones(3), "same")[36:72].argmin() + 5
            )
        low, high = np.percentile(self._flat(points), [0.2, 99.8], axis=0)
        span = np.maximum(high - low, 1e-3 * (high - low).max() + 1e-12)
        self._scale = 0.88 * min(width / span[0], height / span[1])
        self._middle = (low + high) / 2
        self.width = width
        self.height = (
            height if pad else int(np.clip(span[1] * self._scale / 0.88, 0.3 * width, height))
        )

    def lines(self, tracks: Lines, colour: str, width: float, opacity: float = 1) -> Html:
        """Draw tracks as separate paths, so that overlaps darken."""
        paths = (Html(f'<path d="{path}"/>') for path, _ in self._paths(tracks, self._crowd))
        return tag("g", *paths, stroke=colour, stroke_width=width, stroke_opacity=f"{opacity:.2f}")

    def arrows(
        self,
        tracks: Lines,
        colours: Sequence[str],
        widths: np.ndarray,
        labels: Sequence[str] = (),
    ) -> Html:
        """Draw tracks with a head at their end, the first on top; label those that have room."""
        shapes, texts = [], []
        taken = np.empty((0, 2, 2))  # each label's middle and half its size
        for number, (path, xy) in enumerate(self._paths(tracks, len(tracks))):
            colour, width = colours[number], round(float(widths[number]), 1)
            far = np.flatnonzero(ground.norm(xy - xy[-1]) > 4)
            east, south = xy[-1] - xy[far[-1] if len(far) else 0]
            head = tag(
                "path",
                d="M-1.4-.9 .8 0-1.4 .9z",
                fill=colour,
                transform=f"translate({xy[-1, 0]:.0f} {xy[-1, 1]:.0f})"
                f"rotate({np.degrees(np.arctan2(south, east)):.0f})scale({2.5 + width:.1f})",
            )
            shapes.append(tag("g", tag("path", d=path, stroke=colour, stroke_width=width), head))
            if number < len(labels):
                half = _LETTER * [len(labels[number]) + 1, 1] / 2
                apart = np.abs(xy[:, None] - taken[:, 0]) > taken[:, 1] + half
                inside = (xy >= half) & (xy <= [self.width, self.height] - half)
                free = np.flatnonzero(np.all(apart.any(axis=2), axis=1) & inside.all(axis=1))
                if len(free):  # as near the middle of the line as the earlier labels allow
                    x, y = xy[free[np.abs(free - len(xy) / 2).argmin()]]
                    taken = np.concatenate([taken, [[[x, y], half]]])
                    place = {"x": f"{x:.0f}", "y": f"{y + 5:.0f}", "style": f"fill:{colour}"}
                    texts.append(tag("text", labels[number], class_="tag", **place))
        return tag("g", *shapes[::-1], *texts[::-1])

    def picture(self, *layers: Html, scale_bar: bool = True) -> Html:
        if scale_bar and self._meridian is None:
            length = round_step(0.15 * self.width / self._scale)
            y = self.height - 12
            bar = tag("path", d=f"M12 {y - 5}v5h{length * self._scale:.0f}v-5", stroke="#4d5866")
            layers = (*layers, bar, tag("text", self._inputs.distance(length), x=17, y=y - 6))
        return tag("svg", *layers, viewBox=f"0 0 {self.width} {self.height}", class_="map")

    def _take(self, lines: Lines) -> Trajectories:
        return lines if isinstance(lines, Trajectories) else self._tracks.take(lines)

    def _flat(self, points: np.ndarray) -> np.ndarray:
        if self._meridian is None:
            return self._plane.project(points)
        longitude, latitude = ground.to_degrees(points)
        return np.column_stack([(longitude - self._meridian + 180) % 360, latitude])

    def _paths(self, tracks: Lines, crowd: int) -> list[tuple[str, np.ndarray]]:
        """Return each track's path data and pixels, the coarser the larger the `crowd` drawn.

        No line crosses a pause or the map's edge.
        """
        if not len(tracks):
            return []
        chosen = self._take(tracks)
        count = int(np.clip(self.width * 100 // crowd, 24, self.width // 2))
        points = chosen.resample(count)
        flat = self._flat(points.reshape(-1, points.shape[-1])).reshape(len(tracks), count, 2)
        xy = (flat - self._middle) * [self._scale, -self._scale] + [self.width / 2, self.height / 2]
        xy = np.clip(xy, -1e5, 1e5)
        moves = np.diff(np.rint(xy).astype(np.int64), axis=1, prepend=0)
        lifted = np.ones((len(tracks), count), dtype=bool)
        strides = ground.distance(points[:, 1:], points[:, :-1])
        lifted[:, 1:] = strides > 1.05 * chosen.lengths[:, None] / (count - 1)
        if self._meridian is not None:
            lifted[:, 1:] |= np.abs(np.diff(flat[..., 0], axis=1)) > 180
        paths = (
            "".join(
                f"m{dx} {dy}" if lift else f" {dx} {dy}"
                for (dx, dy), lift in zip(steps, lifts)
                if lift or dx or dy
            ).replace(" -", "-")
            for steps, lifts in zip(moves.tolist(), lifted.tolist())
        )
        return list(zip(paths, xy))
