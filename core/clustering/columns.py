"""The fields of the templates layer, a stored format: as columns, to and from `Templates`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..base import distances
from ..base.errors import InputError
from ..base.text import tr
from ..base.trajectories import Trajectories
from .heights import HEIGHT_FIELDS
from .templates import DRAWN_LIMIT, EXTRA_FIELDS, EXTRA_TEXTS, Templates

FORMAT = 3
"""Format 1 had no extra field but `along`, and format 2 none of `_SINCE_3`."""

STORED_FIELDS = ("cluster_id", "name", "limit", *EXTRA_FIELDS, *EXTRA_TEXTS, "format")
"""What `from_columns` reads."""

_SINCE_3 = ("name", *HEIGHT_FIELDS, *EXTRA_TEXTS)


def to_columns(templates: Templates, figures: Mapping[str, Any]) -> dict[str, Any]:
    """Return the layer's own fields, with `figures` that only describe the routes among them.

    Text is a list with None for NULL. In an array, NULL is NaN or masked.
    """
    return {
        "cluster_id": templates.ids,
        "name": [name or None for name in templates.names],
        "reverse_id": templates.ids_of(ways_back(templates)),
        **figures,
        "limit": templates.limits,
        **{name: templates.extras[name] for name in EXTRA_FIELDS},
        "format": np.full(len(templates), FORMAT),
        **{name: [text or None for text in templates.extras[name]] for name in EXTRA_TEXTS},
    }


def from_columns(
    tracks: Trajectories, columns: Mapping[str, Sequence[Any]], names: Sequence[str] | None = None
) -> Templates:
    """Rebuild templates, in order of `cluster_id`, from their lines and any of `STORED_FIELDS`.

    A missing field takes its default, and a line with no id is numbered after the rest. `names`
    replace those of the `name` field.
    """
    blank = [None] * len(tracks)
    formats = np.array([_number(value) for value in columns.get("format", blank)])
    if (formats > FORMAT).any():
        raise InputError(tr("TEMPLATES was saved by a later TrajSift: upgrade the plugin."))
    if (formats < 3).any() and not (formats >= 3).any():  # such fields came from the input
        columns = {name: values for name, values in columns.items() if name not in _SINCE_3}
    values = {
        name: np.array([_number(value) for value in columns.get(name, blank)])
        for name in ("cluster_id", "limit", *EXTRA_FIELDS)
    }
    for name in ("name", *EXTRA_TEXTS):
        texts = [value if isinstance(value, str) else "" for value in columns.get(name, blank)]
        values[name] = np.array(texts, dtype=object)
    ids = values["cluster_id"]
    unnumbered = ~((ids == np.round(ids)) & (np.abs(ids) < 2**30))
    ids[unnumbered] = ids[~unnumbered].max(initial=0) + 1 + np.arange(unnumbered.sum())
    templates = replace(
        Templates.from_tracks(tracks, values["limit"], values),
        ids=ids.astype(np.int64),
        names=values["name"] if names is None else np.array(names, dtype=object),
    )
    return templates.take(np.argsort(ids, kind="stable"))  # ties go to the lower id


def ways_back(templates: Templates) -> np.ndarray:
    """Return the route that runs each one's way in reverse, or -1: each is the other's nearest."""
    routes, shapes = np.arange(len(templates)), templates.shapes
    if not len(routes):
        return routes
    back, gaps = distances.nearest(shapes[:, ::-1], shapes)
    near = gaps <= DRAWN_LIMIT * distances.scales(shapes)
    return np.where(near & near[back] & (back[back] == routes) & (back != routes), back, -1)


def _number(value: Any) -> float:
    """Some formats, and some edits, turn a number field into text."""
    try:
        return float(value)
    except (TypeError, ValueError):
        return np.nan
