"""Distances, times and verdicts in words, and the colour of a candidate."""

from __future__ import annotations

import math
from collections.abc import Iterable

from ...core.inspection.choices import Choices, Place
from ...core.labelling.pace import Workload
from ...core.model.verdicts import DIFFERENT, NONE, SAME, UNSURE, Verdict
from .. import style
from ..locale_numbers import formatted
from ..text import tr


def metres(distance: float) -> str:
    if math.isnan(distance):
        return "–"
    if round(distance) < 1_000:
        return tr("{0} m").format(round(distance))
    return tr("{0} km").format(formatted(round(distance / 1_000, 1), ",g"))


def share_done(workload: Workload) -> str:
    return f"{formatted(workload.done)} / {formatted(workload.total)}"


def time_left(workload: Workload) -> str:
    if workload.seconds_left is None or workload.done == workload.total:
        return ""
    hours, minutes = divmod(math.ceil(workload.seconds_left / 60), 60)
    return tr("{0} h {1} min").format(hours, minutes) if hours else tr("{0} min").format(minutes)


def title(place: Place) -> str:
    return place.name or place.id


def verdict_word(verdict: str) -> str:
    words = {SAME: tr("same"), DIFFERENT: tr("different"), NONE: tr("none"), UNSURE: tr("unsure")}
    return words[verdict]


def said(verdicts: Iterable[Verdict], choices: Choices | None = None) -> str:
    """Such as "different 1, same 2". A feature that has no number in `choices` is named."""

    def one(row: Verdict) -> str:
        about = ""
        if row.osm_id:
            about = str(
                (choices and choices.number_of(row.osm_id)) or row.feature_name or row.osm_id
            )
        elif row.verdict == NONE and row.radius_m:
            about = tr("within {0}").format(metres(row.radius_m))
        return f"{verdict_word(row.verdict)} {about}".strip()

    return ", ".join(dict.fromkeys(map(one, verdicts)))


def colour_of(place: Place, choices: Choices) -> str:
    if place.id in choices.marked:
        return style.GREEN
    return style.PROPOSAL if place.id in choices.prompt.proposed else style.CANDIDATE
