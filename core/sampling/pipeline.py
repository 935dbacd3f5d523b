"""T-Sampling (Fig. 4), from tracks to a sample."""

from __future__ import annotations

import numpy as np

from ..errors import InputError, check_range
from ..method import Method
from ..progress import Callback, Progress
from ..text import tr
from ..trajectories import Trajectories
from .axes import Axis
from .election import Election
from .options import Options, check_published
from .regions import approximate
from .result import Sample, Segments
from .selection import gain, select


def sample(
    tracks: Trajectories,
    *,
    size: int | None = None,
    axis: Axis = Axis.DISTANCE,
    method: Method = Method.AUTOMATIC,
    periods: int | None = None,
    cell_size: float | None = None,
    sigma: float | None = None,
    delta_v: float | None = None,
    delta_d: float | None = None,
    reach: int | None = None,
    progress: Callback | None = None,
) -> Sample:
    """Choose a few tracks that stand for all of them."""
    if not len(tracks):
        raise InputError(tr("There are no trajectories to sample: give at least one."))
    check_range("SIZE", size, 1)
    size = None if size is None else min(int(size), len(tracks))
    report = Progress(progress)
    report(0)
    options = Options.resolve(
        tracks,
        axis=axis,
        method=method,
        periods=periods,
        cell_size=cell_size,
        sigma=sigma,
        delta_v=delta_v,
        delta_d=delta_d,
        reach=reach,
    )
    regions = approximate(tracks, options.periods, options.cell_size, report.part(0.02, 0.15))
    if options.method == Method.PUBLISHED:
        check_published(len(regions))
    order = np.argsort(tracks.fingerprints, kind="stable")
    regions = regions.take(order)
    election = Election.hold(regions, order, options, report.part(0.18, 0.6))
    del regions
    picks, heard = select(
        election.regions, election.votes, options.kernel, size, report.part(0.6, 0.9)
    )
    gains = gain(election.votes[picks], heard)
    from ..gaps import nearest

    shapes = tracks.shapes()[order]
    owner, distance = nearest(shapes, shapes[picks], report.part(0.9, 1))
    owner[picks] = np.arange(len(picks))
    report(1)
    place = np.argsort(order)
    return Sample(
        picks=order[picks],
        gains=gains,
        weights=np.bincount(owner, minlength=len(picks)),
        votes=election.votes[place],
        representative=order[picks][owner[place]],
        distance=distance[place],
        segments=_segments(tracks, election, place),
        settings=options.settings(len(picks)),
        election=election,
    )


def _segments(tracks: Trajectories, election: Election, place: np.ndarray) -> Segments:
    regions = election.regions
    rows = regions.of_tracks(place)
    within = regions.track[rows]
    track = election.order[within]
    return Segments(
        track=track,
        number=rows - regions.offsets[within] + 1,
        start=tracks.offsets[track] + regions.start[rows],
        end=tracks.offsets[track] + regions.end[rows],
        votes=election.region_votes[rows],
    )
