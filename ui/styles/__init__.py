"""Renderers and labels for the outputs: a file for each algorithm, over shared symbols."""
