"""What sampling and clustering share: the choice of method, and the record of its settings."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum


class Method(IntEnum):
    """The best result that we can give, or the paper's procedure."""

    AUTOMATIC = 0
    PUBLISHED = 1


@dataclass(frozen=True)
class Settings:
    """The value of each setting that a run used, and those given but ignored by its method.

    Both use the Processing parameter names, such as `CELL_SIZE`.
    """

    used: dict[str, float | str]
    ignored: tuple[str, ...] = ()
