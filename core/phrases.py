"""Counts and lists in English, for messages and reports."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np


def counted(count: int | np.integer, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], most: int = 5) -> str:
    if len(items) > most + 1:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def a_few(values: Iterable[object], most: int = 3) -> str:
    """The first values in quotes, for a message."""
    shown: list[str] = []
    for value in values:
        if len(shown) == most:
            return ", ".join(shown) + ", ..."
        text = str(value)
        shown.append(f"'{text[:60]}...'" if len(text) > 70 else f"'{text}'")
    return ", ".join(shown)
