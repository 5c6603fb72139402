"""Coordinates as people write them: in degrees, minutes and seconds, or both in one cell."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow.compute as pc

from ...language import tr
from ..arrays import Floats
from .cells import GAP_WORDS, captured, filled, matches
from .numbers import read_numbers
from .table import SourceTable

_PART = r"(\d+(?:[.,]\d+)?)"
_ANGLE = re.compile(
    rf"([-+−NSEW]?)\s*{_PART}(?:[°º˚d:_ -]+{_PART}(?:['′’‘´`m:_ -]+{_PART})?)?"
    r"[°º˚'′’´`\"″”\s]*(?:(?<=\d)s(?=\s*[NSEW]))?\s*([NSEWnsew]?)"
)
_PLAIN_PAIR = r"^[(\[]?\s*([-+]?\d+(?:[.,]\d+)?)°?\s*[,;/| ]\s*([-+]?\d+(?:[.,]\d+)?)°?\s*[)\]]?$"
_PAIRS = (
    _PLAIN_PAIR,
    r"^(\d[^NSEW]*[NSEW])[\s,;/]*(\d.*)$",
    r"^([NSEW].*?)[\s,;/]*([NSEW].*)$",
    r"^(.*[°:].*?)[,;]?\s+(-?\d+[°:].*)$",
)


def _degrees(cell: str, hemispheres: str) -> float:
    """NaN if it is no angle, or one of the other axis."""
    if not (found := _ANGLE.fullmatch(cell)):
        return np.nan
    before, *written, after = found.groups()
    parts = [float(part.replace(",", ".")) for part in written if part]
    side = (before + after).upper().replace("−", "-")
    if side not in ("", "+", "-", *hemispheres) or any(part % 1 for part in parts[:-1]):
        return np.nan
    angle = sum(part / 60**at if not at or part <= 60 else np.nan for at, part in enumerate(parts))
    return -angle if side in ("-", "S", "W") else angle


def read_axes(table: SourceTable, x: str, y: str, degrees: bool) -> tuple[Floats, Floats]:
    return (
        read_numbers(table, x, degrees=degrees, otherwise=partial(_degrees, hemispheres="EW")),
        read_numbers(table, y, degrees=degrees, otherwise=partial(_degrees, hemispheres="NS")),
    )


def read_pairs(table: SourceTable, name: str, x_first: bool) -> tuple[Floats, Floats]:
    """Latitude comes first, unless the letters, the header or the sizes say that it does not."""
    text = table.text(name)
    first, second = (pc.coalesce(*(captured(text, it, at) for it in _PAIRS)) for at in (1, 2))
    bad = filled(text) & ~filled(first) & ~matches(text, GAP_WORDS)
    table.refuse(bad, name, lambda cell: tr("{cell} is not a pair of coordinates.", cell=cell))
    x_first = x_first or bool(re.search(r"(?i)(lon|lng).*lat|(?<![a-z])x.?y", name))
    turned = matches(first, "[EW]") | (x_first & ~matches(first, "[NS]"))
    halves = {
        f"{name} (x)": pc.if_else(turned, first, second),
        f"{name} (y)": pc.if_else(turned, second, first),
    }
    x, y = read_axes(replace(table, columns=halves), f"{name} (x)", f"{name} (y)", True)
    return (y, x) if not turned.any() and (np.abs(y) > 90).mean() > 0.5 else (x, y)
