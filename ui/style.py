"""Colours and type. The hues are Okabe and Ito's, which no kind of colour blindness confuses."""

from __future__ import annotations

from enum import Enum

from qgis.PyQt.QtGui import QColor, QFont, QPalette
from qgis.PyQt.QtWidgets import QApplication

ORANGE = "#e69f00"
SKY = "#56b4e9"
GREEN = "#009e73"
YELLOW = "#f0e442"
BLUE = "#0072b2"
VERMILION = "#d55e00"
PURPLE = "#cc79a7"
GREY = "#6b7680"
CATEGORIES = (BLUE, ORANGE, GREEN, PURPLE, SKY, VERMILION, YELLOW)

# On the map, as in the icon.
RECORD = ORANGE
PROPOSAL = BLUE
CANDIDATE = PURPLE
INK, PAPER = "#1c2126", "#ffffff"


class Tone(Enum):
    """A meaning, with the text colours that carry it on a light and on a dark theme."""

    MUTED = ("#59636e", "#b1bac4")
    INFO = ("#00629b", "#7cc7f0")
    GOOD = ("#00704f", "#4fd1a8")
    WARNING = ("#855a00", "#f2bd4b")
    BAD = ("#ad4300", "#ff9d66")


def is_dark() -> bool:
    return _window().lightness() < 128


def ink(tone: Tone) -> QColor:
    """A colour for text and marks that can be read on the current theme."""
    return QColor(tone.value[is_dark()])


def wash(tone: Tone, strength: float = 0.12) -> QColor:
    """The theme's background with a tint of `tone`."""
    pairs = zip(_window().getRgbF(), ink(tone).getRgbF(), strict=True)
    return QColor.fromRgbF(*(back + (tint - back) * strength for back, tint in pairs))


def strong_ink() -> str:
    """For text on a tint. QGIS's dark themes have grey text, which a tint would swallow."""
    return "#f0f3f6" if is_dark() else "#000000"


def faint(colour: QColor | str, opacity: float) -> QColor:
    colour = QColor(colour)
    colour.setAlphaF(opacity)
    return colour


def sized(font: QFont, factor: float = 1.0, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setBold(bold)
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * factor)
    else:
        font.setPixelSize(round(font.pixelSize() * factor))
    return font


def _window() -> QColor:
    return QApplication.palette().color(QPalette.ColorRole.Window)
