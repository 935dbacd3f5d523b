"""Which silences end a trip. One in a tunnel, or between the bursts of a tag, does not."""

from __future__ import annotations

import numpy as np

from .fixes import HOUR, MINUTE, Fixes, Runs
from .stays import STAY

_MISSED = 2.5  # usual intervals: a longer one is a silence
_NEAR = 2000.0  # metres: an object that is next heard this near was parked
_LOCK = 5 * MINUTE  # how far into a trip a receiver may give its first fix
_CRAWL = 0.25  # of its speed before or after: to cross a silence slower leaves time for a stay
_LOST = (3 * HOUR, 24)  # after this long, and this many usual intervals, the way is unknown


def find_silences(fixes: Fixes) -> tuple[Runs, Runs]:
    """Return the silences in which an object was parked, and those in which it was lost."""
    after = np.flatnonzero(fixes.elapsed >= np.maximum(STAY, _MISSED * fixes.interval)[fixes.owner])
    silences, owner = Runs(after - 1, after), fixes.owner[after]
    arriving, leaving = fixes.speeds[after - 1], fixes.speeds[(after + 1) % len(fixes.t)]
    parked = fixes.steps[after] < np.maximum(_NEAR, _LOCK * leaving)

    as_long = fixes.elapsed[after]
    came, went = fixes.later(after - 1, -as_long), fixes.later(after, as_long)
    way = fixes.apart(came, after - 1) + fixes.steps[after] + fixes.apart(after, went)
    turned = fixes.apart(came, went) < way / 2
    slow = fixes.speeds[after] < _CRAWL * np.maximum(arriving, leaving)
    long = fixes.elapsed[after] > np.maximum(_LOST[0], _LOST[1] * fixes.interval[owner])
    lost = long | ((slow | turned) & ~fixes.sparse[owner])
    return silences.take(parked), silences.take(lost & ~parked)
