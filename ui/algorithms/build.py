"""Build Trajectories."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsProcessingContext

from ...core.base.progress import Progress
from ...core.base.text import tr
from .. import parameters, writing
from ..delivery import Look
from ..outputs.destinations import destination_of
from ..reading.folder import open_folder
from ..reading.layer import Reading
from ..reading.request import read_input
from ..run import Run
from ..styles import building as styles
from .base import TrajectoryAlgorithm


class BuildTrajectories(TrajectoryAlgorithm):
    def name(self) -> str:
        return "build"

    def displayName(self) -> str:
        return tr("Build Trajectories")

    def shortDescription(self) -> str:
        return tr("Joins position fixes into clean, timed lines.")

    def shortHelpString(self) -> str:
        return tr(
            "Joins position fixes into one line for each trip, in time order, whatever the order "
            "of the rows.\n"
            "Set the field that names each object and the field that holds the time. Each track "
            "is cut into trips where it stays, falls silent or turns round at a terminal, and "
            "fixes that it cannot have made are dropped. The other parameters give round trips, "
            "keep tracks whole, or set the limits by hand.\n"
            "Unusable rows are skipped and counted in the log. The other TrajSift algorithms read "
            "their input in the same way, so this step is optional; they take its output with no "
            "field set."
        )

    def own_tags(self) -> str:
        return tr("points to path,points to lines,trips,split,stops,clean,spikes")

    def own_parameters(self) -> list[parameters.Parameter]:
        return [
            parameters.sink(
                "OUTPUT", tr("Trajectories"), tr("A line for each trajectory, with time as M.")
            ),
            parameters.sink(
                "SKIPPED",
                tr("Skipped features"),
                tr("Each input feature that is in no trajectory, with the reason."),
                shape=Qgis.ProcessingSourceType.VectorAnyGeometry,
                default=False,
            ),
            parameters.sink(
                "FIXES",
                tr("Fixes"),
                tr("Every input row, with its trip, or its stop, or the reason for skipping it."),
                shape=Qgis.ProcessingSourceType.VectorAnyGeometry,
                default=False,
            ),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        built = reading.built
        count, account = len(built.tracks), built.account
        lines, left_out, every = progress.split(4, 1, 8 * run.wants("FIXES"))
        look = Look(tr("Trajectories"), lambda layer: styles.plain(layer, count))
        run.write_table("OUTPUT", reading, built, look, lines)
        look = Look(tr("Skipped"), lambda layer: styles.skipped(layer, account), height=1)
        run.write_table("SKIPPED", reading, built, look, left_out)

        def fixes() -> writing.Layer:
            rows, columns = np.arange(len(reading.fids)), built.fix_columns(reading.fix_rows)
            return writing.input_rows(reading, rows, columns, reading.points)

        run.write("FIXES", reading, fixes, Look(tr("Fixes"), styles.fixes, height=1), every)


class BuildFromFiles(BuildTrajectories):
    def name(self) -> str:
        return "buildfiles"

    def displayName(self) -> str:
        return tr("Build Trajectories from Files")

    def shortDescription(self) -> str:
        return tr("Joins the fixes in a folder of files into clean, timed lines.")

    def shortHelpString(self) -> str:
        return tr(
            "Does what Build Trajectories does, for a folder with a file for each day, ride or "
            "device. An object's fixes are joined across files, so no trip ends at midnight.\n"
            "Type the names of the id and time fields, with a semicolon between several. Columns "
            "are matched by name, in any order. "
            "With no id field, each file's name is its id. GPX, KML tracks and Flightradar24's "
            "CSV files need no field set.\n"
            "A file that cannot be read stops the run, and the message names it."
        )

    def own_tags(self) -> str:
        return tr("folder,directory,merge,csv,gpx,kml,flightradar24,trips")

    def shared_parameters(self) -> list[parameters.Parameter]:
        return parameters.shared_for_files()

    def open_inputs(self, values: dict[str, Any], context: QgsProcessingContext) -> None:
        outputs = self.destinationParameterDefinitions()
        found = (destination_of(each, values.get(each.name()), context, []) for each in outputs)
        self._replaced = [Path(each.uri) for each in found if each and os.path.exists(each.uri)]

    def read(self, run: Run, progress: Progress) -> Reading:
        opening, reading = progress.split(1, 2)
        return read_input(run, open_folder(run, self._replaced, opening), reading)
