"""Automatic clustering with one stage switched off, or with other constants."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import numpy as np

from trajsift.core.base import distances
from trajsift.core.clustering import assignment, automatic, cut, fitting, stretches, tree, valleys


def _all(sketches, *_):
    return np.zeros(len(sketches), dtype=np.int64)


def _none(routes, _):
    return np.zeros(len(routes.sizes), dtype=bool)


STAGES = {
    "spacing the points again": [
        (automatic, "respaced", lambda paths, *_: paths.copy()),
    ],
    "turning laps to one start": [(automatic, "is_lap", lambda paths: np.zeros(len(paths), bool))],
    "counting copies once": [(automatic, "_DISTINCT", np.inf)],
    "the coarse stage": [(automatic, "coarse_groups", lambda p, *_: np.zeros(len(p), np.int64))],
    "the fine stage": [(automatic, "leaves", lambda _, __, coarse, *___: np.arange(len(coarse)))],
    "the weight of the ends": [(distances, "_ENDS", 0)],
    "valleys": [(tree, "DEEP", 1e9), (cut, "DEEP", 1e9)],
    "the view of the middle": [(valleys, "_VIEWS", valleys._VIEWS[:1])],
    "asking more of many tracks": [(valleys, "_CROWDING", 0)],
    "asking more of loose groups": [(tree, "_LOOSE", np.inf)],
    "standing clear": [(cut, "WIDEST", 0)],
    "the width of traffic with no edges": [(cut, "_NARROW", 1)],
    "the allowance for small groups": [(cut, "_DOUBT", 0)],
    "dropping chance groups": [(automatic, "dense_parts", _all)],
    "limits that strays narrow": [(fitting, "_STRAYS", 0)],
    "dropping groups of partial trips": [(automatic, "partial_trips", _none)],
    "learning `along`": [(fitting, "_ALONG", (distances.ALONG,) * 2)],
    "runs beyond a route": [(stretches, "_beyond", lambda *_: [])],
    "stretches": [
        (assignment, "stretches", lambda *_: stretches.Fits(*np.zeros((4, 0), np.int64)))
    ],
}


def constants(depth, width, resolution):
    """Return the changes that scale the three constants that matter most."""
    return [
        *((module, "DEEP", tree.DEEP * depth) for module in (tree, cut)),
        (cut, "_NARROW", cut._NARROW * width),
        (valleys, "RESOLUTION", valleys.RESOLUTION * resolution),
    ]


@contextmanager
def changed(changes):
    with ExitStack() as stack:
        for module, name, value in changes:
            stack.enter_context(patch.object(module, name, value))
        yield
