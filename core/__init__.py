"""Trajectory sampling and clustering on arrays. Nothing here imports QGIS."""
