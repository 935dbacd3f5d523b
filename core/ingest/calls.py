"""Arguments as Python users give them: a `Built`, names for choices, durations and frames."""

from __future__ import annotations

from enum import Enum
from functools import wraps
from inspect import Parameter, signature
from typing import Any, Callable, TypeVar

from ..base.errors import InputError
from ..base.text import tr
from ..base.trajectories import Trajectories
from .built import Built
from .columns import plain_setting
from .frames import is_spatial
from .results import Result
from .sources import Source, lines_of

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
            features, given["names"] = _named(features, given.get("names"))
        result = function(built if "Built" in first.annotation else built.tracks, **given)
        if isinstance(result, Result):
            vars(result).update(_built=built, features=features)
        return result

    return call


def _plain(value: Any, parameter: Parameter, built: Built) -> Any:
    if is_spatial(value) and "Trajectories" in parameter.annotation:
        return lines_of(value, built.tracks.geographic)
    choices = type(parameter.default) if isinstance(parameter.default, Enum) else None
    return plain_setting(parameter.name, value, choices)


def _named(features: Any, names: Any) -> tuple[Any, Any]:
    """Take the shapes' names from a column, by default `name`, which the result's then replaces."""
    columns = list(getattr(features, "columns", ()))
    if names is None:
        names = next((column for column in columns if str(column).lower() == "name"), None)
    if not isinstance(names, str):
        return features, names
    values = Source().column(features, names).tolist()
    return features.drop(columns=names) if names.lower() == "name" else features, values
