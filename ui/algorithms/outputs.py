"""The algorithms' outputs, other than files. An estimate and its interval are three numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import (
    QgsProcessingOutputBoolean,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingOutputVariant,
)

from ...language import tr

if TYPE_CHECKING:
    from ...core import Figure

Boolean, Number = QgsProcessingOutputBoolean, QgsProcessingOutputNumber
String, Variant = QgsProcessingOutputString, QgsProcessingOutputVariant


def figures(**labels: str) -> list[QgsProcessingOutputNumber]:
    return [
        Number(name + ending, text)
        for name, label in labels.items()
        for ending, text in (
            ("", label),
            ("_LOW", tr("{figure}, lower bound", figure=label)),
            ("_HIGH", tr("{figure}, upper bound", figure=label)),
        )
    ]


def bounded(**found: Figure) -> dict[str, float | None]:
    """The results for the outputs that `figures` makes."""
    return {
        name + ending: None if value is None else float(value)
        for name, it in found.items()
        for ending, value in (("", it.estimate), ("_LOW", it.low), ("_HIGH", it.high))
    }
