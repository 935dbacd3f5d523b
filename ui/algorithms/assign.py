"""Assign to Templates."""

from __future__ import annotations

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.clustering import assign
from .. import oddness, parameters, profiles, sections
from ..reading.layer import Reading
from ..run import Run
from ..templates import read_routes
from .base import TrajectoryAlgorithm
from .routes import RouteOutputs, last_sinks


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
            "processed file by file. Oddness says how far it departs from them; above 1 it is "
            "worth a look, and the deviations show where and why.\n"
            "To find the tracks that are like a chosen one, select that track and give its layer "
            "as the routes, with selected features only."
        )

    def own_tags(self) -> str:
        return tr(
            "assign,classify,match,routes,new data,off route,wrong way,anomaly,monitor,similar"
        )

    def own_numbers(self) -> dict[str, str]:
        return {
            "UNASSIGNED_COUNT": tr("Unassigned trajectories"),
            "ODD_COUNT": tr("Odd trajectories"),
        }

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
                tr("Names the routes. Left out, the templates' name does, or else their number."),
                of="TEMPLATES",
            ),
            profiles.group_field(),
            *sections.section_settings(),
            parameters.sink(
                "OUTPUT",
                tr("Assigned tracks"),
                tr("Every track, with its route, its oddness and the reason for that."),
            ),
            *last_sinks(),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        loading, assigning, saving = progress.split(1, 12, 11)
        source, frame = run.source("TEMPLATES")
        routes = read_routes(source, frame, run.text("TEMPLATE_ID_FIELD"), loading)
        if routes.warning:
            run.warn(routes.warning)
        if routes.templates.tracks.t is None and reading.built.tracks.t is not None:
            run.log(tr("TEMPLATES has no times as M values, so stops and pace are not judged."))
        result = assign(
            reading.built,
            routes.templates,
            max_distance=run.number("MAX_DISTANCE") or None,
            progress=assigning,
        )
        unassigned = int((result.labels < 0).sum())
        others = tr("Unassigned ({count:,})").format(count=unassigned)
        outputs = RouteOutputs(run, reading, result, routes)
        outputs.write(tr("Assigned"), others, saving)
        run.results["UNASSIGNED_COUNT"] = unassigned
        run.log(result.summary())
        oddness.log_oddness(run, result)
