"""The hook through which all user text is translated."""

from __future__ import annotations

from typing import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """Translate a string literal. Call it where the text is used, and `format` afterwards."""
    return _translate(text)


def set_translator(translate: Callable[[str], str]) -> None:
    """Route `tr` through `translate`. The plugin passes Qt's translator."""
    global _translate
    _translate = translate
