"""Loads the translation for QGIS's language, and connects `core.base.text.tr` to it."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QLocale, QTranslator

from ..core.base.text import set_translator

CONTEXT = "TrajSift"

_FOLDER = Path(__file__).parent.parent / "i18n"


def install_translation() -> None:
    """Use `i18n/trajsift_<language>.qm` if there is one, and otherwise English."""
    translator = QTranslator()
    if translator.load(QLocale(QgsApplication.locale()), "trajsift", "_", str(_FOLDER)):
        set_translator(lambda text: translator.translate(CONTEXT, text.encode()) or text)
    else:
        set_translator(str)
