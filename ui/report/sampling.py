"""The sampling report."""

from __future__ import annotations

from typing import Callable

import numpy as np

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.sampling import Sample, curves
from ..formats import SAMPLE_COLOUR, opacity, show_number
from .charts import curve
from .inputs import Inputs
from .maps import MOST_TRACKS, Map, some
from .page import Html, figures, page, table, tag

_MOST_PICKS, _ROWS = 1000, 15


def sampling_report(inputs: Inputs, result: Sample, progress: Progress) -> str:
    tracks, size = inputs.built.tracks, len(result.picks)
    measuring, drawing = progress.split(4, 1)
    growth = curves(tracks, result, measuring)
    cover = growth.cover[np.searchsorted(growth.sizes, size)]
    drawn, picks = some(tracks, np.arange(len(tracks)), MOST_TRACKS), result.picks[:_MOST_PICKS]
    view = Map(inputs, drawn, 640, 720)
    widths = 0.6 + 2.6 * np.sqrt(result.weights / result.weights.max())
    everything = view.picture(view.lines(drawn, SAMPLE_COLOUR, 0.7, opacity(len(drawn))))
    drawing(0.5)
    kept = view.picture(view.arrows(picks, [SAMPLE_COLOUR] * len(picks), widths))
    heaviest = np.argsort(-result.weights, kind="stable")[:_ROWS]

    def against_size(values: np.ndarray, show: Callable[[float], str]) -> Html:
        return curve(growth.sizes, values, size, tr("Sample size"), show, SAMPLE_COLOUR)

    return page(
        tr("Trajectory Sampling"),
        inputs,
        {
            tr("trajectories"): f"{len(tracks):,}",
            tr("in the sample"): f"{size:,}",
            tr("traffic within {width} of it").format(
                width=inputs.distance(growth.width)
            ): f"{cover:.0%}",
            tr("mean gap to a representative"): inputs.distance(result.distance.mean()),
            tr("95% are within"): inputs.distance(np.percentile(result.distance, 95)),
        },
        result.settings,
        figures(
            (everything, tr("All tracks ({drawn:,} drawn).").format(drawn=len(drawn))),
            (
                kept,
                tr("The sample ({drawn:,} drawn). Wider lines stand for more tracks.").format(
                    drawn=len(picks)
                ),
            ),
        ),
        tag("h2", tr("How large a sample is enough")),
        figures(
            (
                against_size(growth.cover, "{:.0%}".format),
                tr(
                    "Cover: the share of all track length that has a sampled track within "
                    "{width}, heading the same way."
                ).format(width=inputs.distance(growth.width)),
            ),
            (
                against_size(growth.coverage, "{:.0%}".format),
                tr(
                    "Fit: how much of the mean gap to a single track the sample removes. "
                    "Where the curve is flat, more tracks add little."
                ),
            ),
            (
                against_size(growth.gain, show_number),
                tr(
                    "Gain: the votes that each further track brings. Below zero, the sample "
                    "already has tracks like it."
                ),
            ),
        ),
        tag("h2", tr("The tracks that stand for the most")),
        table(
            [tr("Rank"), tr("Trajectory"), tr("Stands for"), tr("Share"), tr("Length")],
            (
                (
                    rank + 1,
                    name,
                    f"{result.weights[rank]:,}",
                    f"{result.weights[rank] / len(tracks):.1%}",
                    inputs.distance(tracks.lengths[result.picks[rank]]),
                )
                for rank, name in zip(heaviest, inputs.track_names(result.picks[heaviest]))
            ),
        ),
        tag(
            "p",
            tr("The gap between two tracks is the mean distance between their matching points."),
        ),
    )
