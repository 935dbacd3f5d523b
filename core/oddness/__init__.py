"""Which tracks are odd, where, and why. docs/oddness.md has the ideas."""

from .listing import deviation_columns, shortlist
from .result import REASONS, Deviations, Oddness
from .routes import ROUTE_FIELDS, ROUTE_TEXTS, against_templates, learn, regular_traffic
from .traffic import among_traffic

__all__ = [
    "REASONS",
    "ROUTE_FIELDS",
    "ROUTE_TEXTS",
    "Deviations",
    "Oddness",
    "against_templates",
    "among_traffic",
    "deviation_columns",
    "learn",
    "regular_traffic",
    "shortlist",
]
