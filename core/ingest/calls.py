"""Arguments as Python users give them: a `Built`, names for choices, durations and frames."""

from __future__ import annotations

from enum import Enum
from functools import wraps
from inspect import Parameter, signature
from typing import Any, Callable, TypeVar

import numpy as np

from ..base.errors import InputError
from ..base.text import tr
from ..base.trajectories import Trajectories
from .built import Built
from .columns import plain_setting
from .frames import is_spatial
from .results import Result
from .sources import lines_of, shapes_of

Found = TypeVar("Found")

_KNOWN = {"objects": "objects", "groups": "groups", "local_zone": "zone"}


def takes_built(function: Callable[..., Found]) -> Callable[..., Found]:
    """Let a function of tracks take a `Built` or plain tracks, and give its `Result` the former.

    The function gets the `Built` itself only if its first annotation names that. Its `objects`,
    `groups` and `local_zone`, if left out, are those of the `Built`.
    """
    form = signature(function)
    first = next(iter(form.parameters.values()))

    @wraps(function)
    def call(*arguments: Any, **options: Any) -> Found:
        given = form.bind(*arguments, **options).arguments
        source = given.pop(first.name)
        if not isinstance(source, (Built, Trajectories)):
            raise InputError(tr("Give the result of build, such as build(data=frame, ...)."))
        built = source if isinstance(source, Built) else Built.of(source)
        features = next(filter(is_spatial, given.values()), None)
        given = {name: _plain(value, form.parameters[name], built) for name, value in given.items()}
        for name, attribute in _KNOWN.items():
            if name in form.parameters and given.get(name) is None:
                given[name] = getattr(built, attribute)
        if features is not None and "names" in form.parameters:
            given["names"] = _names(features, given.get("names"))
        result = function(built if "Built" in first.annotation else built.tracks, **given)
        if isinstance(result, Result):
            vars(result).update(_built=built, features=features)
        return result

    return call


def _plain(value: Any, parameter: Parameter, built: Built) -> Any:
    if is_spatial(value):
        convert = lines_of if "Trajectories" in parameter.annotation else shapes_of
        return convert(value, built.tracks.geographic)
    choices = type(parameter.default) if isinstance(parameter.default, Enum) else None
    return plain_setting(parameter.name, value, choices)


def _names(features: Any, names: Any) -> Any:
    """A frame's shapes may be named by one of its columns."""
    return np.asarray(features[names], dtype=object) if isinstance(names, str) else names
