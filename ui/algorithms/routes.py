"""The outputs that clustering and assigning share."""

from __future__ import annotations

import numpy as np

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.clustering import Assignment
from .. import oddness, parameters, profiles, sections
from ..delivery import Look
from ..reading.layer import Reading
from ..report.clustering import RoutesReport
from ..report.inputs import Inputs
from ..run import Run
from ..styles import clustering as styles
from ..templates import Routes


def last_sinks() -> list[parameters.Parameter]:
    about = tr("The busiest routes with their profiles and travel times, and the oddest tracks.")
    tables = [oddness.deviations_sink(), profiles.profiles_sink(), sections.sections_sink()]
    return [*tables, parameters.report(about)]


class RouteOutputs:
    """Writes a result. `legend` has the label of each `cluster_id`."""

    def __init__(self, run: Run, reading: Reading, result: Assignment, routes: Routes) -> None:
        self.run, self.reading, self.result, self.routes = run, reading, result, routes
        self.labels = routes.templates.merged(result.labels)
        self.legend = routes.legend(np.bincount(self.labels + 1, minlength=len(routes.ids) + 1)[1:])

    def write(self, name: str, others: str, progress: Progress) -> None:
        """Write `OUTPUT` as a layer of this `name`, and the `last_sinks`.

        `others` is the legend's label for the tracks on no route.
        """
        run, reading, result = self.run, self.reading, self.result
        members, stretches, counts, timing, reporting = progress.split(16, 2, 1, 3, 2)
        count = len(self.labels)
        look = Look(name, lambda layer: styles.clusters(layer, self.legend, count, others), 1)
        run.write_table("OUTPUT", reading, result, look, members)
        oddness.write_deviations(run, reading, result, stretches)
        profiles.write_profiles(run, reading, result, counts)
        if run.wants("SECTIONS") or run.wants("REPORT"):
            timed = sections.write_sections(run, reading, result, timing)
        if run.wants("REPORT"):
            report = RoutesReport(Inputs(run, reading), result, self.routes)
            run.write_report(lambda: report.page(run.algorithm.displayName(), timed, reporting))
