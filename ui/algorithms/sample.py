"""Trajectory Sampling."""

from __future__ import annotations

from ...core.base.method import Method
from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.sampling import Axis, Sample, sample
from .. import parameters, writing
from ..delivery import Look
from ..reading.layer import Reading
from ..report.inputs import Inputs
from ..report.sampling import sampling_report
from ..run import Run
from ..styles import sampling as styles
from .base import TrajectoryAlgorithm

_SETTINGS = ("PERIODS", "CELL_SIZE", "SIGMA", "DELTA_V", "DELTA_D", "REACH")


class TrajectorySampling(TrajectoryAlgorithm):
    def name(self) -> str:
        return "sample"

    def displayName(self) -> str:
        return tr("Trajectory Sampling")

    def shortDescription(self) -> str:
        return tr("Keeps the few tracks that show the whole picture.")

    def shortHelpString(self) -> str:
        return tr(
            "Turns a tangle of tracks into fewer lines that show the same picture: busy routes "
            "once or twice each, and rare ones too.\n"
            "Give a sample size, or leave it out and let the method choose. Each kept track has a "
            "rank, so filtering on rank gives a smaller sample, and a weight: how many tracks it "
            "stands for.\n"
            "The segments show how typical each stretch of each track is.\n"
            "The method is that of Pelekis, Kopanakis, Panagiotakis and Theodoridis, "
            "Unsupervised Trajectory Sampling."
        )

    def own_tags(self) -> str:
        return tr("sample,fewer lines,representative,thin,reduce,summarise,spaghetti,typical")

    def own_numbers(self) -> dict[str, str]:
        return {"SAMPLE_SIZE": tr("Sample size")}

    def own_parameters(self) -> list[parameters.Parameter]:
        return [
            parameters.number(
                "SIZE",
                tr("Sample size (trajectories)"),
                tr("How many to keep. Left out, enough to show every route and busy lane."),
                whole=True,
                advanced=False,
            ),
            parameters.choice(
                "AXIS",
                tr("Compare tracks by"),
                tr(
                    "Distance compares paths alone. Duration also compares their pace: how "
                    "fast they go, and where they are slow. With the "
                    "last two, tracks are alike only if they also happen at a similar time."
                ),
                [
                    tr("Distance along the track"),
                    tr("Each track's own duration"),
                    tr("Time of day (UTC)"),
                    tr("The whole data set's lifespan"),
                ],
                advanced=False,
            ),
            parameters.method(
                tr("Automatic gives the best sample. As published follows the paper, and is slow.")
            ),
            parameters.number(
                "PERIODS",
                tr("Periods"),
                tr("Into how many stretches the axis is cut (the paper's p)."),
                whole=True,
            ),
            parameters.number(
                "CELL_SIZE",
                tr("Cell size (metres)"),
                tr(
                    "The grid on which tracks are compared (G). The smaller it is, the closer the "
                    "lanes that the sample tells apart. Left out, it suits the extent."
                ),
            ),
            parameters.number(
                "SIGMA",
                tr("Vote tolerance (σ)"),
                tr("The higher it is, the more unlike stretches still vote for each other."),
            ),
            parameters.number(
                "DELTA_V",
                tr("Vote change within a segment (Δv, a fraction)"),
                tr("Stretches merge into a segment while their votes differ by less than this."),
            ),
            parameters.number(
                "DELTA_D",
                tr("Turn within a segment (Δd, a fraction of 180°)"),
                tr("Stretches merge into a segment while their headings differ by less than this."),
            ),
            parameters.number(
                "REACH",
                tr("Reach of a vote (cells)"),
                tr("How far away a stretch can be and still vote. 0 is unlimited, and slow."),
                whole=True,
            ),
            parameters.sink(
                "OUTPUT", tr("Sample"), tr("The kept tracks, with their rank and their weight.")
            ),
            parameters.sink(
                "SEGMENTS",
                tr("Segments"),
                tr("Every track cut into even stretches; the more votes, the more typical."),
            ),
            parameters.sink(
                "TRAJECTORIES",
                tr("All tracks with their representative"),
                tr("Every track, with the kept track that stands for it and the gap to that one."),
                default=False,
            ),
            parameters.report(
                tr("All tracks beside the sample, and how cover and fit grow with size.")
            ),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        tracks, size = reading.built.tracks, run.number("SIZE") or None
        extras = (3 * run.wants(output) for output in ("SEGMENTS", "TRAJECTORIES", "REPORT"))
        sampling, picks, segments, everything, reporting = progress.split(5, 0.2, *extras)
        result = sample(
            reading.built,
            size=size,
            axis=Axis(run.choice("AXIS")),
            method=Method(run.choice("METHOD")),
            progress=sampling,
            **{name.lower(): run.number(name) for name in _SETTINGS},
        )
        run.log_settings(result.settings)
        if size and size > len(tracks):
            run.log(tr("SIZE is above the number of trajectories, so all are kept."))
        run.results["SAMPLE_SIZE"] = len(result.picks)

        heaviest = int(result.weights.max())
        look = Look(tr("Sample"), lambda layer: styles.sample(layer, heaviest), height=2)
        run.write_table("OUTPUT", reading, result, look, picks)
        if run.wants("SEGMENTS"):
            _write_segments(run, reading, result, segments)
        if run.wants("TRAJECTORIES"):
            _write_all_tracks(run, reading, result, everything)
        run.write_report(lambda: sampling_report(Inputs(run, reading), result, reporting))
        run.log(result.summary())


def _write_segments(run: Run, reading: Reading, result: Sample, progress: Progress) -> None:
    cutting, saving = progress.split(1, 1)
    table = result.segment_table(result.cut_segments(cutting))
    votes = table.columns["votes"]  # the style outlives the run, and need not hold the rest
    look = Look(tr("Segments"), lambda layer: styles.segments(layer, votes), height=1)
    run.write("SEGMENTS", reading, lambda: writing.layer(reading, table), look, saving)


def _write_all_tracks(run: Run, reading: Reading, result: Sample, progress: Progress) -> None:
    counting, saving = progress.split(1, 1)
    table, count = result.track_table(result.count_votes(counting)), len(result.distance)
    look = Look(tr("Represented tracks"), lambda layer: styles.represented(layer, count))
    run.write("TRAJECTORIES", reading, lambda: writing.layer(reading, table), look, saving)
