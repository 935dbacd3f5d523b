"""From a layer to trajectories."""
