"""Counts, lists and terms, for messages and reports."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from ..language import tr


def counted(count: int | np.integer, noun: str, plural: str = "") -> str:
    """In English, for the command."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], most: int = 5) -> str:
    if len(items) > most + 1:
        items = [*items[:most], tr("{count:,} more", count=len(items) - most)]
    if len(items) < 2:
        return "".join(items)
    return tr("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def a_few(values: Iterable[object], most: int = 3) -> str:
    """The first values in quotes, for a message."""
    shown: list[str] = []
    for value in values:
        if len(shown) == most:
            return ", ".join(shown) + ", ..."
        text = str(value)
        shown.append(f"'{text[:60]}...'" if len(text) > 70 else f"'{text}'")
    return ", ".join(shown)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves German nouns alone."""
    return text[:1].upper() + text[1:]


def term(word: str) -> str:
    """A metric, outcome, reason, result, verdict, flag or method in the user's language."""
    return {
        "overall": tr("overall"),
        "precision": tr("precision"),
        "recall": tr("recall"),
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
        "never a candidate": tr("never a candidate"),
        "outranked": tr("outranked"),
        "under the threshold": tr("under the threshold"),
        "proposed with a wrong feature": tr("proposed with a wrong feature"),
        "no link": tr("no link"),
        "pass": tr("pass"),
        "undecided": tr("undecided"),
        "regression": tr("regression"),
        "same": tr("same"),
        "different": tr("different"),
        "none": tr("none"),
        "unsure": tr("unsure"),
        "renamed": tr("renamed"),
        "moved": tr("moved"),
        "duplicate in OSM": tr("duplicate in OSM"),
        "conflicting tags": tr("conflicting tags"),
        "complete": tr("no others"),
        "focused": tr("focused"),
        "simple": tr("simple"),
        "changed": tr("changed"),
        "gold": tr("gold set"),
        "fresh": tr("fresh labels"),
    }.get(word, word)


def dimension_name(name: str) -> str:
    """Any other name is that of a user's column."""
    return {
        "density": tr("density"),
        "class": tr("class"),
        "name": tr("name"),
        "size": tr("size"),
        "region": tr("region"),
        "drawn region": tr("drawn region"),
    }.get(name, name)
