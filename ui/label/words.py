"""A labeller's progress and answers in the user's language."""

from __future__ import annotations

from collections.abc import Iterable

from ...core.inspection import Choices, Workload
from ...core.model.verdicts import NONE, Verdict
from ...core.phrases import term
from ...core.wording import duration, rough_distance, whole
from ...language import tr


def share_done(workload: Workload) -> str:
    return f"{whole(workload.done)} / {whole(workload.total)}"


def time_left(workload: Workload) -> str:
    if workload.seconds_left is None or workload.done == workload.total:
        return ""
    return duration(workload.seconds_left / 60)


def said(verdicts: Iterable[Verdict], choices: Choices | None = None) -> str:
    """Such as "different 1, same 2". A feature that has no number in `choices` is named."""

    def one(row: Verdict) -> str:
        about = ""
        if row.osm_id:
            about = str(
                (choices and choices.number_of(row.osm_id)) or row.feature_name or row.osm_id
            )
        elif row.verdict == NONE and row.radius_m:
            about = tr("within {radius}", radius=rough_distance(row.radius_m))
        flag = f" ({term(row.flag)})" if row.flag else ""
        return f"{term(row.verdict)} {about}".strip() + flag

    return ", ".join(dict.fromkeys(map(one, verdicts)))
