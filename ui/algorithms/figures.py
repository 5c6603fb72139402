"""An estimate and its interval as three number outputs, and what must be said of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputNumber

from ..text import tr
from . import parameters as take

if TYPE_CHECKING:
    from ...core import Figure, Scores
    from ...core.interfaces import Change, Row
    from .call import Call


def figure_outputs(**labels: str) -> list[QgsProcessingOutputNumber]:
    forms = {"": "{0}", "_LOW": tr("{0}, lower bound"), "_HIGH": tr("{0}, upper bound")}
    return [
        QgsProcessingOutputNumber(name + ending, form.format(label))
        for name, label in labels.items()
        for ending, form in forms.items()
    ]


def counting_inputs() -> list[take.Parameter]:
    return take.advanced(
        take.choice("POPULATION", tr("Records that the intervals are for"), ("these", "infinite")),
        take.choice("WEIGHT", tr("Weigh records by"), ("count", "size")),
    )


def counting(call: Call) -> dict[str, str]:
    return {name: call[name.upper()] for name in ("population", "weight")}


def tell_by_record(call: Call, by_record: Row | Change | None, changes: bool = False) -> None:
    from ...core.wording import beside_links, change_text, share_text

    for text in beside_links(by_record, change_text if changes else share_text):
        call.note(text)


def tell_caveats(call: Call, *runs: Scores, by_stratum: bool = True) -> None:
    from ...core.wording import caveat_lines  # the core must not load with the provider

    for text, _ in caveat_lines(*runs, by_stratum=by_stratum):
        call.warn(text)


def figure_results(**figures: Figure) -> dict[str, float | None]:
    return {
        name + ending: None if value is None else float(value)
        for name, it in figures.items()
        for ending, value in (("", it.estimate), ("_LOW", it.low), ("_HIGH", it.high))
    }
