"""What every result can do: give each of its outputs as a table, a frame or a GeoDataFrame."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Callable

from ..base.errors import InputError
from ..base.tables import Table
from ..base.text import tr
from . import frames

if TYPE_CHECKING:
    from .built import Built

Outputs = Mapping[str, Callable[..., Table]]
"""The names of a Processing algorithm's outputs, each with the function that makes it."""


class Result:
    """A subclass gives its `outputs` and `summary`. Its function is marked `takes_built`."""

    features: Any = None  # the gates, zones or roads, if they came as a GeoDataFrame

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.__repr__ = Result.__repr__  # type: ignore[method-assign]  # or `dataclass` writes one

    def __repr__(self) -> str:
        outputs = ", ".join(self.outputs()).lower()
        return f"{type(self).__name__}\n{self.summary()}\nto_frame(), to_geopandas(): {outputs}"

    @property
    def built(self) -> Built:
        """The trajectories that this was found from."""
        return vars(self)["_built"]

    def outputs(self) -> Outputs:
        """Return the outputs, `OUTPUT` first."""
        raise NotImplementedError

    def summary(self) -> str:
        """Say what was found."""
        raise NotImplementedError

    def table(self, output: str = "OUTPUT", **options: Any) -> Table:
        """Make the output with this name, in any letter case, with any settings of its own."""
        outputs = self.outputs()
        if output.upper() not in outputs:
            message = tr("There is no output '{output}': choose from {names}.")
            raise InputError(message.format(output=output, names=", ".join(outputs).lower()))
        return outputs[output.upper()](**options)

    def to_frame(self, output: str = "OUTPUT", **options: Any) -> Any:
        """Return an output as a pandas frame, with the fields, ids and numbers of its layer."""
        return frames.to_frame(self.table(output, **options), self.built, self.features)

    def to_geopandas(self, output: str = "OUTPUT", **options: Any) -> Any:
        """Return an output as a GeoDataFrame, in the CRS of the input or of the shapes it is on."""
        return frames.to_geopandas(self.table(output, **options), self.built, self.features)
