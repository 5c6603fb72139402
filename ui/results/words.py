"""The core's fixed terms in the user's language."""

from __future__ import annotations

from ..text import tr


def outcome(label: str) -> str:
    return {
        "right": tr("right"),
        "wrong feature": tr("wrong feature"),
        "false match": tr("false match"),
        "missed": tr("missed"),
        "rightly unmatched": tr("rightly unmatched"),
        "wrong": tr("wrong"),
        "open": tr("open"),
        "unlabelled": tr("unlabelled"),
    }.get(label, label)


def miss_reason(reason: str) -> str:
    return {
        "never a candidate": tr("never a candidate"),
        "outranked": tr("outranked"),
        "under the threshold": tr("under the threshold"),
    }.get(reason, reason)


def check_result(result: str) -> str:
    names = {"pass": tr("pass"), "undecided": tr("undecided"), "regression": tr("regression")}
    return names[result]


def dimension(name: str) -> str:
    """Any other name is that of a user's column."""
    return {
        "density": tr("density"),
        "class": tr("class"),
        "name": tr("name"),
        "region": tr("region"),
        "drawn region": tr("drawn region"),
    }.get(name, name)


def metric(name: str) -> str:
    return {"precision": tr("precision"), "recall": tr("recall"), "f1": tr("F1")}[name]
