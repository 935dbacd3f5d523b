"""Puts a run's outputs where they were asked for: all of them whole, or none."""
