"""The places that stops make, and the flows of trips between them."""

from .pipeline import Flows, Places, places

__all__ = ["Flows", "Places", "places"]
