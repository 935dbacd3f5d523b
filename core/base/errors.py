"""The exception tree. Each message is one line that gives the cause and the cure."""

from __future__ import annotations

import importlib
import os
from typing import Any

from .text import tr


class TrajSiftError(Exception):
    """Base of everything that TrajSift raises on purpose."""


class InputError(TrajSiftError, ValueError):
    """The data or the parameters cannot give a result."""


class MissingPackageError(TrajSiftError, ImportError):
    """A Python package that this step needs is not installed."""


class CancelledError(TrajSiftError):
    """The progress callback asked to stop."""


def require(module: str, package: str, purpose: str) -> Any:
    """Import `module` on use, or say how to install `package`, which `purpose` needs."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        message = tr(
            "{purpose} needs the Python package {package}. Install it into the Python that runs "
            "TrajSift (OSGeo4W Setup, your package manager, or: python -m pip install {package}), "
            "then restart."
        )
        if "FLATPAK_ID" in os.environ:
            message = tr(
                "{purpose} needs the Python package {package}. Install it with: flatpak run "
                "--devel --command=pip3 org.qgis.qgis install {package} --user (then restart)."
            )
        raise MissingPackageError(message.format(purpose=purpose, package=package)) from error


def check_range(name: str, value: float | None, low: float, high: float = 1e15) -> None:
    """Refuse a parameter that is given but outside `low` to `high`, or not a number."""
    if value is not None and not low <= value <= high:
        message = tr("{name} is {value}: give a value from {low:g} to {high:g}, or leave it out.")
        raise InputError(message.format(name=name, value=value, low=low, high=high))
