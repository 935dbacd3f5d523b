"""Tracks as small SVG maps. Their size is bounded, however many tracks there are."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Union

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsRectangle
from qgis.PyQt.QtCore import QSize

from ...core.base import ground
from ...core.base.trajectories import Trajectories
from .basemap import View
from .charts import round_step
from .inputs import Inputs
from .labels import place_labels, rightwards
from .page import Html, tag

MOST_TRACKS = 2500
"""A map draws at most this many tracks."""

Lines = Union[np.ndarray, Trajectories]
"""Indices of the input's tracks, or any other lines in the same coordinates."""

_STEP = 4  # pixels between the points of a line
_DEGREE = 111e3  # metres
_AZIMUTHAL = "+proj=aeqd +lon_0={:.9f} +lat_0={:.9f} +datum=WGS84"  # as `ground.Plane` is


def some(tracks: Trajectories, among: np.ndarray, most: int) -> np.ndarray:
    """Return at most `most` of these tracks, as good as at random but always the same."""
    return tracks.shuffled(among)[:most]


class Map:
    """A view that fits some tracks, north up, in a picture `width` wide and at most `height` high.

    A view leaves out the farthest 0.2% of points, so that a stray fix cannot shrink the rest.
    The tracks take up `fill` of the picture, which is cut to their shape unless it is to `pad`
    them. The part that they fill is at `least` that far across on the ground.
    """

    def __init__(
        self,
        inputs: Inputs,
        fit: Lines,
        width: int,
        height: int,
        pad: bool = False,
        fill: float = 0.88,
        least: float = 0,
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
        span = np.maximum(span, least if self._meridian is None else 0)
        self._scale = fill * min(width / span[0], height / span[1])
        self._middle = (low + high) / 2
        self.width = width
        self.height = (
            height if pad else int(np.clip(span[1] * self._scale / fill, 0.3 * width, height))
        )

    @property
    def across(self) -> float:
        """About how wide the view is on the ground."""
        return self.width / self._scale * (1 if self._meridian is None else _DEGREE)

    def lines(
        self, tracks: Lines, colour: str, width: float, opacity: float = 1, most: float = np.inf
    ) -> Html:
        """Draw tracks as separate paths, so that overlaps darken, in at `most` so many bytes."""
        found = [path for path, _ in self._paths(tracks, max(self._crowd, len(tracks))) if path]
        sizes = accumulate(map(len, found))
        paths = (Html(f'<path d="{path}"/>') for path, size in zip(found, sizes) if size <= most)
        return tag("g", *paths, stroke=colour, stroke_width=width, stroke_opacity=f"{opacity:.2f}")

    def arrows(
        self,
        tracks: Lines,
        colours: Sequence[str],
        widths: np.ndarray,
        labels: Sequence[str] = (),
        beside: bool = False,
    ) -> Html:
        """Draw tracks with a head at their end, the first on top; label those that have room.

        With `beside`, each line and its label keep to the right, so that both directions of a way
        show. The head is then in the middle, on lines that are long enough for one.
        """
        found, shapes = self._paths(tracks, len(tracks), beside * (widths / 2 + 0.4)), []
        for (path, xy), colour, width in zip(found, colours, np.round(widths, 1).tolist()):
            line = tag("path", d=path, stroke=colour, stroke_width=width)
            size, shaft = 2.5 + width, xy[: len(xy) // 2 + 1] if beside else xy
            short = beside and ground.norm(np.diff(xy, axis=0)).sum() < 8 * size
            shapes.append(tag("g", line, "" if short else self._head(shaft, colour, size)))
        texts = place_labels(
            [xy for _, xy in found], labels, colours, (self.width, self.height), beside
        )
        return tag("g", *shapes[::-1], *texts)

    def stretch(self, line: Lines, colour: str) -> Html:
        """Draw one line so that it stands out from all else."""
        return tag("g", self.lines(line, "#fff", 6), self.arrows(line, [colour], np.array([3.5])))

    def ring(self, line: Lines, colour: str) -> Html:
        """Circle the middle of one line."""
        x, y = self._pixels(self._take(line).resample(3))[0, 1]
        return tag("circle", cx=f"{x:.0f}", cy=f"{y:.0f}", r=9, stroke=colour, stroke_width=3.5)

    def shows(self, shapes: np.ndarray) -> np.ndarray:
        """Tell which resampled tracks have a point in view."""
        return np.count_nonzero(self._inside(self._pixels(shapes)), axis=1) > 0

    def picture(self, *layers: Html, scale_bar: bool = True) -> Html:
        """Draw layers over the project's base layers. A thumbnail has neither those nor a scale."""
        base = self._inputs.base
        if scale_bar and base and self._base and base.has_room(len(self._base)):
            credit = tag("text", base.credits, x=self.width - 4, y=self.height - 4, class_="credit")
            layers = (self._base, *layers, credit)
        if scale_bar and self._meridian is None:
            length = round_step(0.15 * self.width / self._scale)
            y = self.height - 12
            bar = tag("path", d=f"M12 {y - 5}v5h{length * self._scale:.0f}v-5", stroke="#4d5866")
            layers = (*layers, bar, tag("text", self._inputs.distance(length), x=17, y=y - 6))
        return tag("svg", *layers, viewBox=f"0 0 {self.width} {self.height}", class_="map")

    @cached_property
    def _base(self) -> Html:
        """The base layers, paled so that the tracks stand out."""
        images = []
        for left, view in self._views():
            if address := self._inputs.base and self._inputs.base.draw(view):
                size = {"width": view.size.width(), "height": self.height}
                images.append(tag("image", href=address, x=left, opacity=0.55, **size))
        return Html("".join(images))

    def _views(self) -> Iterator[tuple[int, View]]:
        """Yield what the map shows, and from which pixel: in two parts if it spans 180°."""
        half = np.array([self.width, self.height]) / (2 * self._scale)
        corners = self._middle + np.array([-half, half])
        if self._meridian is None:
            crs = self._inputs.reading.frame.crs
            if self._tracks.geographic:
                centre = ground.to_degrees(self._plane.centre)
                crs = QgsCoordinateReferenceSystem.fromProj(_AZIMUTHAL.format(*centre))
            else:
                corners = self._inputs.reading.frame.to_layer(corners + self._plane.centre)
            yield 0, View(crs, QgsRectangle(*corners.ravel()), QSize(self.width, self.height))
            return
        (west, south), (_, north) = corners + np.array([self._meridian - 180, 0])
        for turned in (west - 360, west, west + 360):
            ends = np.rint((np.array([-180, 180]) - turned) * self._scale)
            left, right = np.clip(ends, 0, self.width).astype(np.int64).tolist()
            if right > left:
                extent = QgsRectangle(
                    turned + left / self._scale, south, turned + right / self._scale, north
                )
                degrees = QgsCoordinateReferenceSystem("EPSG:4326")
                yield left, View(degrees, extent, QSize(right - left, self.height))

    def _head(self, xy: np.ndarray, colour: str, size: float) -> Html:
        """Draw an arrowhead where a line ends, or where it last is in view."""
        seen = np.flatnonzero(self._inside(xy, 2 * size))
        if not len(seen):
            return Html()
        xy = xy[: seen[-1] + 1]
        far = np.flatnonzero(ground.norm(xy - xy[-1]) > 1.5 * size)
        east, south = xy[-1] - xy[far[-1] if len(far) else 0]
        turn = np.degrees(np.arctan2(south, east))
        place = f"translate({xy[-1, 0]:.0f} {xy[-1, 1]:.0f})rotate({turn:.0f})scale({size:.1f})"
        return tag("path", d="M-1.4-.9 .8 0-1.4 .9z", fill=colour, transform=place)

    def _take(self, lines: Lines) -> Trajectories:
        return lines if isinstance(lines, Trajectories) else self._tracks.take(lines)

    def _flat(self, points: np.ndarray) -> np.ndarray:
        if self._meridian is None:
            return self._plane.project(points)
        longitude, latitude = ground.to_degrees(points)
        return np.column_stack([(longitude - self._meridian + 180) % 360, latitude])

    def _pixels(self, points: np.ndarray) -> np.ndarray:
        flat = self._flat(points.reshape(-1, points.shape[-1])).reshape(*points.shape[:-1], 2)
        xy = (flat - self._middle) * [self._scale, -self._scale] + [self.width / 2, self.height / 2]
        return np.clip(xy, -1e5, 1e5)

    def _inside(self, xy: np.ndarray, margin: np.ndarray | float = 0) -> np.ndarray:
        within = (xy >= margin) & (xy <= np.array([self.width, self.height]) - margin)
        return within[..., 0] & within[..., 1]

    def _paths(
        self, tracks: Lines, crowd: int, shifts: np.ndarray | None = None
    ) -> list[tuple[str, np.ndarray]]:
        """Return each track's path data and pixels, the coarser the larger the `crowd` drawn.

        No line crosses a pause or the map's edge, and steps out of view are left out. Each is
        moved to its right by its one of `shifts`, in pixels.
        """
        if not len(tracks):
            return []
        chosen = self._take(tracks)
        longest = chosen.lengths.max() * self.width / self.across
        count = int(np.clip(longest / _STEP, 8, np.clip(self.width * 100 // crowd, 24, 4000)))
        points = chosen.resample(count)
        xy = self._pixels(points)
        if shifts is not None:
            xy = xy + shifts[: len(xy), None, None] * rightwards(xy)
        size = np.array([self.width, self.height])
        before, after = xy[:, :-1], xy[:, 1:]
        hidden = ((np.maximum(before, after) < 0) | (np.minimum(before, after) > size)).any(axis=2)
        strides = ground.distance(points[:, 1:], points[:, :-1])
        hidden |= strides > 1.05 * chosen.lengths[:, None] / (count - 1)
        if self._meridian is not None:
            hidden |= np.abs(after - before)[..., 0] > 180 * self._scale
        return list(zip(map(_path, np.rint(xy).astype(np.int64).tolist(), hidden.tolist()), xy))


def _path(pixels: list[list[int]], hidden: list[bool]) -> str:
    """Write the steps that are not hidden, joining those that are too short to see."""
    (x, y), parts, drawing = (0, 0), [], False
    for step, (start, end) in enumerate(zip(pixels, pixels[1:])):
        if hidden[step]:
            drawing = False
            continue
        if not drawing:
            parts.append(f"m{start[0] - x} {start[1] - y}")
            (x, y), drawing = start, True
        if abs(end[0] - x) + abs(end[1] - y) >= _STEP or step + 1 == len(hidden):
            parts.append(f" {end[0] - x} {end[1] - y}")
            x, y = end
    return "".join(parts).replace(" -", "-")
