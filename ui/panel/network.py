"""The page that thins a network to its main lanes."""

from __future__ import annotations

import re
from bisect import bisect_left

from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QSignalBlocker, Qt
from qgis.PyQt.QtWidgets import QSlider

from ...core.base.text import tr
from ..roles import Role
from .page import Page
from .results import read

_FILTER = re.compile(r'(?:\((.*)\) AND )?"count" >= (\d+)', re.DOTALL)
_STEPS = 100


class NetworkPage(Page):
    """The slider sets the layer's filter, and keeps any that the user had set."""

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(iface)
        self._counts = [0]  # the least count at each position
        self.add_text().setText(tr("Slide to the right to keep only the main lanes."))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.valueChanged.connect(self._thin)
        self.column.addWidget(self.slider)
        self.caption = self.add_text()
        self.column.addStretch()

    def fill(self) -> bool:
        links = self.result.layer(Role.LINKS)
        if links is None:
            return False
        counts = [count for (count,) in read(links, "count").values() if count]
        least = _parts(links.subsetString())[1]
        # Most links are quiet, so the steps grow. Thinning never takes the busiest away.
        busiest = max(counts, default=least)
        self._counts = sorted(
            {0, least, *(round(busiest ** (step / _STEPS)) for step in range(_STEPS + 1))} - {1}
        )
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(self._counts) - 1)
            if not self.slider.isSliderDown():
                self.slider.setValue(bisect_left(self._counts, least))
        self.slider.setEnabled(not links.isEditable())  # QGIS cannot filter it then
        text = tr("All links: {links:,}")
        if least:
            text = tr("Links with {least:,} passages or more: {links:,}. Tools see only these.")
        self.caption.setText(text.format(least=least, links=len(counts)))
        return True

    def _thin(self, position: int) -> None:
        if (links := self.result.layer(Role.LINKS)) is not None:
            theirs, ours = _parts(links.subsetString())[0], f'"count" >= {self._counts[position]}'
            both = f"({theirs}) AND {ours}" if theirs else ours
            links.setSubsetString(both if position else theirs)


def _parts(subset: str) -> tuple[str, int]:
    """Split a layer's filter into the user's own, and the slider's least count."""
    match = _FILTER.fullmatch(subset)
    return (match[1] or "", int(match[2])) if match else (subset, 0)
