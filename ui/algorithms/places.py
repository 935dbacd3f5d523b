"""Stops and Flows."""

from __future__ import annotations

import numpy as np

from ...core.base.progress import Progress
from ...core.base.text import tr
from ...core.flows.places import Places, places
from .. import parameters, writing
from ..delivery import Look
from ..reading.layer import Reading
from ..run import Run
from ..styles import places as styles
from .base import TrajectoryAlgorithm


class StopsAndFlows(TrajectoryAlgorithm):
    def name(self) -> str:
        return "places"

    def displayName(self) -> str:
        return tr("Stops and Flows")

    def shortDescription(self) -> str:
        return tr("Finds where objects stay, and the trips between those places.")

    def shortHelpString(self) -> str:
        return tr(
            "Finds where each object stays or turns round, groups those stops into places such as "
            "berths, depots and terminals, and counts the trips from each place to each other.\n"
            "Set the field that names each object and the field that holds the time. What counts "
            "as a stop comes from each object's own track, unless you give a stop radius and a "
            "stop duration.\n"
            "Tracks that are trips already give their places from where they begin and end. A "
            "flow bends to the right of its way, so the two directions lie apart; round trips are "
            "a small ring."
        )

    def own_tags(self) -> str:
        return tr("stops,stay points,places,dwell,origin,destination,od,flows,ports,terminals")

    def own_numbers(self) -> dict[str, str]:
        return {"PLACE_COUNT": tr("Places found")}

    def own_parameters(self) -> list[parameters.Parameter]:
        return [
            parameters.number(
                "PLACE_RADIUS",
                tr("Place radius (metres)"),
                tr(
                    "How near stops must be to share a place. Left out, it follows from the length "
                    "of the trips and the scatter of the stops."
                ),
                advanced=False,
            ),
            parameters.sink(
                "OUTPUT",
                tr("Places"),
                tr("A point for each place, with its visits and the usual length of a stay."),
                shape=parameters.POINTS,
            ),
            parameters.sink(
                "STOPS",
                tr("Stops"),
                tr("A point for each stop, with its object, its place and its times."),
                shape=parameters.POINTS,
            ),
            parameters.sink(
                "FLOWS",
                tr("Flows"),
                tr("A line for each ordered pair of places, with its trips and their usual time."),
            ),
        ]

    def analyse(self, run: Run, reading: Reading, progress: Progress) -> None:
        finding, on_places, on_stops, on_flows = progress.split(4, 1, 3, 2)
        found = places(reading.built, place_radius=run.number("PLACE_RADIUS"), progress=finding)
        run.results["PLACE_COUNT"] = len(found)
        run.write(
            "OUTPUT",
            reading,
            lambda: _places(reading, found),
            Look(tr("Places"), lambda layer: styles.places(layer, found), height=2),
            on_places,
        )
        run.write(
            "STOPS",
            reading,
            lambda: _stops(reading, found),
            Look(tr("Stops"), styles.stops),
            on_stops,
        )
        run.write(
            "FLOWS",
            reading,
            lambda: _flows(reading, found),
            Look(tr("Flows"), lambda layer: styles.flows(layer, found.flows), height=1),
            on_flows,
        )
        run.log_settings(found.settings)
        message = tr("Places found: {places:,}, with {stops:,} stops and {flows:,} flows")
        run.log(
            message.format(places=len(found), stops=len(found.stops), flows=len(found.flows.trips))
        )


def _places(reading: Reading, found: Places) -> writing.Layer:
    columns = {
        "place_id": np.arange(1, len(found) + 1),
        "visits": found.visits,
        "objects": found.objects,
        "dwell": found.dwell.round(6),
        "radius": found.radius,
    }
    return writing.points(reading, found.xy, columns)


def _stops(reading: Reading, found: Places) -> writing.Layer:
    stops = found.stops
    columns = {
        "source_id": stops.source_ids,
        "place_id": found.labels + 1,
        "start_time": writing.times(reading, stops.start),
        "end_time": writing.times(reading, stops.end),
        "duration": (stops.end - stops.start).round(6),
    }
    return writing.points(reading, stops.xy, columns)


def _flows(reading: Reading, found: Places) -> writing.Layer:
    flows = found.flows
    columns = {
        "from_place": flows.origins + 1,
        "to_place": flows.destinations + 1,
        "trips": flows.trips,
        "objects": flows.objects,
        "duration": flows.duration.round(6),
    }
    return writing.lines(reading, flows.lines, columns)
