"""The sampling report."""

from __future__ import annotations

from typing import Callable

import numpy as np

from ...core.progress import Progress
from ...core.sampling import Sample, curves
from ...core.text import tr
from ..formats import SAMPLE_COLOUR, opacity, show_number
from .charts import curve
from .maps import MOST_TRACKS, Map, some
from .page import Html, Story, figures, page, table, tag

_MOST_PICKS, _ROWS = 1000, 15


def sampling_report(story: Story, result: Sample, progress: Progress) -> str:
    tracks, size = story.built.tracks, len(result.picks)
    growth = curves(tracks, result, progress.part(0, 0.8))
    drawn, picks = some(tracks, np.arange(len(tracks)), MOST_TRACKS), result.picks[:_MOST_PICKS]
    view = Map(story, drawn, 640, 720)
    widths = 0.6 + 2.6 * np.sqrt(result.weights / result.weights.max())
    everything = view.picture(view.lines(drawn, SAMPLE_COLOUR, 0.7, opacity(len(drawn))))
    progress(0.9)
    kept = view.picture(view.arrows(picks, [SAMPLE_COLOUR] * len(picks), widths))
    heaviest = np.argsort(-result.weights, kind="stable")[:_ROWS]

    def against_size(values: np.ndarray, show: Callable[[float], str]) -> Html:
        return curve(growth.sizes, values, size, tr("Sample size"), show, SAMPLE_COLOUR)

    return page(
        tr("Trajectory Sampling"),
        story,
        {
            tr("trajectories"): f"{len(tracks):,}",
            tr("in the sample"): f"{size:,}",
            tr("mean gap to a representative"): story.distance(result.distance.mean()),
            tr("95% are within"): story.distance(np.percentile(result.distance, 95)),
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
                against_size(growth.coverage, "{:.0%}".format),
                tr(
                    "Coverage: how much of the mean gap to a single track the sample removes. "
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
                    story.built.ids[result.picks[rank]],
                    f"{result.weights[rank]:,}",
                    f"{result.weights[rank] / len(tracks):.1%}",
                    story.distance(tracks.lengths[result.picks[rank]]),
                )
                for rank in heaviest
            ),
        ),
    )
