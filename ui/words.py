"""Methods, distances, times and answers in the user's language."""

from __future__ import annotations

import math
from collections.abc import Iterable

from ..core.inspection import Choices, Workload
from ..core.interfaces import term
from ..core.model.verdicts import NONE, Verdict
from .locale_numbers import formatted
from .text import tr


def duration(minutes: float) -> str:
    if minutes < 90:
        return tr("{count} min").format(count=max(round(minutes), 1))
    return tr("{count} hours").format(
        count=formatted(minutes / 60, ".1f" if minutes < 600 else ",.0f")
    )


def method(name: str) -> str:
    names = {"focused": tr("focused"), "simple": tr("simple"), "changed": tr("changed")}
    names |= {"gold": tr("gold set"), "fresh": tr("fresh labels")}
    return names.get(name, name)


def distance(metres: float) -> str:
    if math.isnan(metres):
        return "–"
    if round(metres) < 1_000:
        return tr("{0} m").format(round(metres))
    return tr("{0} km").format(formatted(round(metres / 1_000, 1), ",g"))


def share_done(workload: Workload) -> str:
    return f"{formatted(workload.done)} / {formatted(workload.total)}"


def time_left(workload: Workload) -> str:
    if workload.seconds_left is None or workload.done == workload.total:
        return ""
    hours, minutes = divmod(math.ceil(workload.seconds_left / 60), 60)
    return tr("{0} h {1} min").format(hours, minutes) if hours else tr("{0} min").format(minutes)


def said(verdicts: Iterable[Verdict], choices: Choices | None = None) -> str:
    """Such as "different 1, same 2". A feature that has no number in `choices` is named."""

    def one(row: Verdict) -> str:
        about = ""
        if row.osm_id:
            about = str(
                (choices and choices.number_of(row.osm_id)) or row.feature_name or row.osm_id
            )
        elif row.verdict == NONE and row.radius_m:
            about = tr("within {0}").format(distance(row.radius_m))
        flag = f" ({term(row.flag)})" if row.flag else ""
        return f"{term(row.verdict)} {about}".strip() + flag

    return ", ".join(dict.fromkeys(map(one, verdicts)))
