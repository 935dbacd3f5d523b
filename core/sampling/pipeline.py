"""From tracks to a sample: T-Sampling (Fig. 4), and the automatic method."""

from __future__ import annotations

import numpy as np

from ..base.errors import check_range
from ..base.method import Method
from ..base.progress import Callback, Progress
from ..base.trajectories import Trajectories
from ..ingest import takes_built
from ..voting.axes import Axis
from .coreset import MEMBERS, Coreset
from .election import Election
from .growth import grow
from .options import Options
from .result import Sample
from .selection import select
from .size import select_enough
from .space import Space
from .traffic import Traffic


@takes_built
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
    """Choose a few real tracks that stand for all of them.

    The method is that of Pelekis, Kopanakis, Panagiotakis and Theodoridis, "Unsupervised
    Trajectory Sampling". The automatic method is linear in the tracks; as published is quadratic.
    The result does not depend on the order of the tracks. Settings left out come from the data.

    Args:
        tracks: the result of `build`, or plain tracks that each have some length.
        size: how many to keep; all of them, if there are fewer.
        axis: what the periods divide, and so whether pace or time counts.
        method: automatic, or as published.
        periods: the paper's p.
        cell_size: the side of a grid cell, on the ground. It sets the width of cover too.
        sigma: how fast a vote falls with the distance between regions.
        delta_v: SyTra's limit on the relative change in votes.
        delta_d: SyTra's limit on the change in direction, as a fraction of 180°.
        reach: regions this many cells apart or more give no votes; 0 is unlimited.
        progress: gets the fraction done, and returns True to cancel.

    Raises:
        InputError: a setting is out of range, the time cannot give the axis, or the input is past
            a size limit.

    >>> from trajsift.core import generate
    >>> tracks, routes = generate([200, 50, 5])
    >>> sorted(set(routes[sample(tracks, size=6).picks].tolist()))
    [0, 1, 2]
    """
    check_range("SIZE", size, 1)
    if not len(tracks):
        return Sample.of_nothing()
    size = None if size is None else min(int(size), len(tracks))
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
    published = options.method == Method.PUBLISHED
    report = Progress(progress)
    dividing, resampling, selecting, matching, counting = report.split(
        60 if published else 3, 2, 6, 1, 2
    )

    # From here on tracks are numbered in order of their hashes, so row order settles no tie.
    order = tracks.shuffled()
    election = Election.hold(tracks, order, options, dividing)
    space = Space(tracks, order, options, resampling)
    if published:
        picks = election.select(size, selecting)
    else:
        picks = _select(tracks, order, space, options, size, selecting)
    nearest, distance = space.represent(picks, matching)
    votes, gains = election.votes_and_gains(picks, counting)
    report(1)

    place = np.argsort(order)
    return Sample(
        picks=order[picks],
        pick_votes=votes,
        gains=gains,
        weights=np.bincount(nearest, minlength=len(picks)),
        representative=order[picks][nearest[place]],
        distance=distance[place],
        settings=options.settings(len(picks)),
        election=election,
    )


def _select(
    tracks: Trajectories,
    order: np.ndarray,
    space: Space,
    options: Options,
    size: int | None,
    progress: Progress,
) -> np.ndarray:
    """Return the automatic method's picks, in rank order."""
    summarising, voting, selecting, growing = progress.split(3, 2, 5, 1)
    luck = tracks.fingerprints[order] / 2.0**64
    coreset = Coreset.of(space.shapes, luck, options.extent, summarising)
    traffic = Traffic.of(tracks, order[coreset.members], coreset.weights, options.width, voting)
    if size is None:
        return coreset.members[select_enough(coreset, traffic, selecting)]
    picks = select(coreset, traffic, min(size, MEMBERS // 2), selecting)
    return grow(space.shapes, coreset.members[picks], size, growing)
