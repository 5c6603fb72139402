"""An estimate and its interval as three number outputs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputNumber

from ..text import tr

if TYPE_CHECKING:
    from ...core import Figure


def figure_outputs(**labels: str) -> list[QgsProcessingOutputNumber]:
    forms = {"": "{0}", "_LOW": tr("{0}, lower bound"), "_HIGH": tr("{0}, upper bound")}
    return [
        QgsProcessingOutputNumber(name + ending, form.format(label))
        for name, label in labels.items()
        for ending, form in forms.items()
    ]


def figure_results(**figures: Figure) -> dict[str, float | None]:
    return {
        name + ending: None if value is None else float(value)
        for name, it in figures.items()
        for ending, value in (("", it.estimate), ("_LOW", it.low), ("_HIGH", it.high))
    }
