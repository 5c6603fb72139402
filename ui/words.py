"""The core's terms, goals, distances, times and verdicts in the user's language."""

from __future__ import annotations

import math
from collections.abc import Iterable

from ..core.inspection import Choices, Workload
from ..core.model.verdicts import COMPLETE, DIFFERENT, FLAGS, NONE, SAME, UNSURE, Verdict
from .locale_numbers import formatted
from .text import tr


def outcome(label: str) -> str:
    return {
        "right": tr("right"),
        "partly right": tr("partly right"),
        "wrong feature": tr("wrong feature"),
        "false match": tr("false match"),
        "missed": tr("missed"),
        "rightly unmatched": tr("rightly unmatched"),
        "wrong": tr("wrong"),
        "open": tr("open"),
        "unresolved": tr("unresolved"),
        "unlabelled": tr("unlabelled"),
    }.get(label, label)


def miss_reason(reason: str) -> str:
    return {
        "never a candidate": tr("never a candidate"),
        "outranked": tr("outranked"),
        "under the threshold": tr("under the threshold"),
        "proposed with a wrong feature": tr("proposed with a wrong feature"),
        "unresolved": tr("unresolved"),
    }.get(reason, reason)


def dimension(name: str) -> str:
    """Any other name is that of a user's column."""
    return {
        "density": tr("density"),
        "class": tr("class"),
        "name": tr("name"),
        "size": tr("size"),
        "region": tr("region"),
        "drawn region": tr("drawn region"),
    }.get(name, name)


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


def verdict_word(verdict: str) -> str:
    words = {SAME: tr("same"), DIFFERENT: tr("different"), NONE: tr("none"), UNSURE: tr("unsure")}
    return {**words, COMPLETE: tr("no others")}[verdict]


def flag_word(flag: str) -> str:
    words = (tr("renamed"), tr("moved"), tr("duplicate in OSM"), tr("conflicting tags"))
    return dict(zip(FLAGS, words, strict=True)).get(flag, flag)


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
        flag = f" ({flag_word(row.flag)})" if row.flag else ""
        return f"{verdict_word(row.verdict)} {about}".strip() + flag

    return ", ".join(dict.fromkeys(map(one, verdicts)))
