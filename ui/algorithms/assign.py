"""Assign to Templates."""

from __future__ import annotations

import numpy as np

from ...core.clustering import Assignment, assign
from ...core.progress import Progress
from ...core.text import tr
from .. import parameters, writing
from ..delivery import Look
from ..reading.layer import Reading
from ..run import Run
from ..styles import clustering as styles
from ..templates import Routes, read_routes
from .base import TrajectoryAlgorithm


class AssignToTemplates(TrajectoryAlgorithm):
    def name(self) -> str:
        return "assign"

    def displayName(self) -> str:
        return tr("Assign to Templates")

    def shortDescription(self) -> str:
        return tr("Matches new tracks to known routes.")

    def shortHelpString(self) -> str:
        return tr(
            "Gives each track the known route that it follows, or none if it is off route or goes "
            "the wrong way.\n"
            "The routes are the templates saved by Coarse-to-Fine Clustering, or any lines that "
            "you drew, in the direction of travel and from end to end.\n"
            "A track's result depends only on itself and the routes, so an archive can be "
            "processed file by file. Oddness above 1 means that a track is past the route's limit."
        )

    def own_tags(self) -> str:
        return tr("assign,classify,match,routes,new data,off route,wrong way,anomaly,monitor")

    def own_numbers(self) -> dict[str, str]:
        return {"UNASSIGNED_COUNT": tr("Unassigned trajectories")}

    def own_parameters(self) -> list[parameters.Parameter]:
        return [
            parameters.source(
                "TEMPLATES",
                tr("Templates or drawn routes"),
                tr("A saved templates layer, or any line layer of routes, in any CRS."),
                [parameters.LINES],
            ),
            parameters.number(
                "MAX_DISTANCE",
                tr("Largest gap to a route (metres)"),
                tr(
                    "Tracks farther than this stay unassigned. Left out, each template's own "
                    "limit applies, or 10% of the length of a drawn route."
                ),
                advanced=False,
            ),
            parameters.field(
                "TEMPLATE_ID_FIELD",
                tr("Route name field"),
                tr(
                    "Names the routes. Left out, cluster_id does, or else they are numbered from 1."
                ),
                of="TEMPLATES",
            ),
            parameters.sink(
                "OUTPUT", tr("Assigned tracks"), tr("Every track, with its route and its oddness.")
            ),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        source, frame = run.source("TEMPLATES")
        routes = read_routes(source, frame, run.text("TEMPLATE_ID_FIELD"), progress.part(0, 0.05))
        if routes.warning:
            run.warn(routes.warning)
        result = assign(
            reading.built.tracks,
            routes.templates,
            max_distance=run.number("MAX_DISTANCE") or None,
            progress=progress.part(0.05, 0.5),
        )
        count, unassigned = len(result.labels), int((result.labels < 0).sum())
        run.results["UNASSIGNED_COUNT"] = unassigned
        legend = dict(zip(routes.ids.tolist(), routes.names))
        others = tr("Unassigned ({count:,})").format(count=unassigned)
        run.write(
            "OUTPUT",
            reading,
            lambda: _assigned(reading, routes, result),
            Look(tr("Assigned"), lambda layer: styles.clusters(layer, legend, count, others)),
            progress.part(0.5, 1),
        )
        message = tr("Trajectories assigned: {assigned:,}, with {unassigned:,} unassigned")
        run.log(message.format(assigned=count - unassigned, unassigned=unassigned))


def _assigned(reading: Reading, routes: Routes, result: Assignment) -> writing.Layer:
    columns = {
        "cluster_id": np.ma.array(routes.ids[result.labels], mask=result.labels < 0),
        "route": [routes.names[label] if label >= 0 else None for label in result.labels.tolist()],
        "distance": result.distance,
        "oddness": result.oddness,
    }
    return writing.trajectories(reading, np.arange(len(result.labels)), columns)
