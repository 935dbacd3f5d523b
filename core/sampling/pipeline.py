"""T-Sampling (Fig. 4), from tracks to a sample."""

from __future__ import annotations

import numpy as np

from ..errors import InputError, check_range
from ..method import Method
from ..progress import Callback, Progress
from ..text import tr
from ..trajectories import Trajectories
from .axes import Axis
from .digest import MOST_PICKS, Digest
from .election import Election
from .growth import grow
from .options import Options, check_published
from .polish import polish
from .regions import approximate
from .result import Sample, Segments
from .selection import select
from .size import choose_size, largest
from .space import Space

_SELECTION_PAIRS = 1 << 28  # pairs of regions: about a second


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
        tracks: each with two fixes or more, and some length.
        size: how many to keep; all of them, if there are fewer.
        axis: what the periods divide.
        method: automatic, or as published.
        periods: the paper's p.
        cell_size: the side of a grid cell, on the ground.
        sigma: how fast a vote falls with the distance between regions.
        delta_v: SyTra's limit on the relative change in votes.
        delta_d: SyTra's limit on the change in direction, as a fraction of 180°.
        reach: regions this many cells apart or more give no votes; 0 is unlimited.
        progress: gets the fraction done, and returns True to cancel.

    Raises:
        InputError: a setting is out of range, the time cannot give the axis, or the input is past
            a size limit.

    Example:
        >>> from trajsift.core.generate import generate
        >>> tracks, routes = generate([200, 50, 5])
        >>> sorted(set(routes[sample(tracks, size=6).picks].tolist()))
        [0, 1, 2]
    """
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
    report(0.15)
    order = np.argsort(tracks.fingerprints, kind="stable")
    regions = regions.take(order, report.part(0.16, 0.18))
    election = Election.hold(regions, order, options, report.part(0.18, 0.5))
    del regions
    space = Space(tracks, order, options.periods, report.part(0.5, 0.58))
    stage, guess = report.part(0.58, 0.88), None
    if options.method == Method.PUBLISHED:
        picks = select(election.regions, election.votes, options.kernel, size, stage)
    else:
        picks, guess = _select_and_polish(election, space, size, stage)
    owner = space.represent(picks, guess, report.part(0.88, 0.95))
    distance = space.gaps(np.arange(len(tracks)), picks[owner], report.part(0.95, 0.97))
    gains = election.gains(picks, report.part(0.97, 0.99))
    place = np.argsort(order)
    report(0.99)
    segments = _segments(tracks, election, place)
    report(1)
    return Sample(
        picks=order[picks],
        gains=gains,
        weights=np.bincount(owner, minlength=len(picks)),
        votes=election.votes[place],
        representative=order[picks][owner[place]],
        distance=distance[place],
        segments=segments,
        settings=options.settings(len(picks)),
        election=election,
    )


def _select_and_polish(
    election: Election, space: Space, size: int | None, progress: Progress
) -> tuple[np.ndarray, np.ndarray | None]:
    """Return the picks and, for a large sample, a guess at each track's place among them."""
    digest = Digest.of(space, progress.part(0, 0.25))
    members = digest.members
    if size is None:
        first = choose_size(digest, space.horizon, progress.part(0.25, 0.3))
        room = largest(len(space))
    else:
        first = room = size if len(members) == len(space) else min(size, MOST_PICKS)
    regions, votes = election.regions.take(members), election.votes[members]
    # With hundreds of segments a track, voting for every pick would dwarf the rest of the run,
    # and the polish can place the later ones from any start.
    voted = int(np.clip(_SELECTION_PAIRS * len(members) // len(regions) ** 2, 1, first))
    picks = select(regions, votes, election.options.kernel, voted, progress.part(0.3, 0.4))
    picks = np.append(picks, np.setdiff1d(np.arange(first), picks)[: first - voted])
    picks = polish(space, digest, picks, room, progress.part(0.4, 0.7))
    if size is None or size == len(picks):
        return picks, None
    owner = space.roughly_nearest(np.arange(len(space)), picks, progress.part(0.7, 0.75))[0]
    return grow(space, picks, owner, size, progress.part(0.75, 1))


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
