"""TrajSift: trajectory sampling and clustering for QGIS. `trajsift.core` works without QGIS."""

from __future__ import annotations

from typing import Any


def classFactory(iface: Any) -> Any:  # noqa: N802 (QGIS calls it by this name)
    """Return the plugin. QGIS is imported only here, so that plain Python can use `core`."""
    from .plugin import TrajSiftPlugin

    return TrajSiftPlugin()
