"""The results panel, which only the desktop imports."""
