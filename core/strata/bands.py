"""Named bands of a number, with breaks that are typed or found."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise

import numpy as np
import pyarrow as pa

from ...language import english, tr
from ..arrays import Floats
from ..inputs.numbers import parse_numbers
from .labels import Labelled

LEAST_SHARE = 0.1
LEAST_RECORDS = 5
MOST_CODES, MOST_DECIMALS = 30, 12  # with no more distinct numbers, each is a class
_NUMBERS_SHARE = 0.95  # the other cells of a column of numbers say "unknown" or the like
USUAL_NAMES = (
    ("any density",),
    ("sparse", "dense"),
    ("sparse", "medium", "dense"),
    ("very sparse", "sparse", "dense", "very dense"),
    ("very sparse", "sparse", "medium", "dense", "very dense"),
)


def natural_breaks(values: Floats) -> tuple[float, ...]:
    """Up to two round breaks that leave the least spread within bands, on a logarithmic scale.

    Thirds would cut a large city in three and lump the countryside in with its suburbs.
    """
    values = np.sort(values)
    least = max(LEAST_SHARE * len(values), LEAST_RECORDS)
    if len(values) < 2 * least or values[0] == values[-1]:
        return ()
    # Like the logarithm above the small values, but defined at zero and below it.
    unit = np.quantile(np.abs(values[values != 0]), 0.02)
    totals = np.append(0, np.cumsum(np.arcsinh(values / unit)))
    for digits in (2, 3, 4, 8):
        breaks = _round_breaks(values, digits)
        splits = [
            cuts
            for count in (2, 1)
            for cuts in combinations(sorted(breaks), count)
            if min(high - low for low, high in pairwise((0, *cuts, len(values)))) >= least
        ]
        if splits:
            best = max(splits, key=lambda cuts: (len(cuts), _separation(totals, cuts)))
            return tuple(breaks[cut] for cut in best)
    return ()


def as_numbers(values: Labelled) -> Floats:
    """For each row; NaN where it has none."""
    numbers = np.append(np.array(parse_numbers(pa.array(values.labels, "string"), True)), np.nan)
    return np.where(np.isinf(numbers), np.nan, numbers)[values.codes]


def measures(values: Labelled) -> Floats | None:
    """As numbers, if they are many and no codes, which a leading zero gives away."""
    labels = values.labels
    if len(labels) <= MOST_DECIMALS or any(it[0] == "0" and it[1:2].isdigit() for it in labels):
        return None
    numbers = as_numbers(values)
    known = numbers[~np.isnan(numbers)]
    are_codes = len(labels) <= MOST_CODES and not (known % 1).any()
    return None if are_codes or len(known) < _NUMBERS_SHARE * values.sizes.sum() else numbers


def round_breaks(numbers: Floats, shares: Sequence[float] = (0.25, 0.5, 0.75)) -> tuple[float, ...]:
    """The roundest numbers that have about these shares of the values below them."""
    values, breaks = np.sort(numbers[~np.isnan(numbers)]), {}
    for share in shares if len(values) else ():
        at, slack = int(share * len(values)), 0.3 * min(share, 1 - share, 0.3) * len(values)
        # Where many have the least value, the break lies just above it.
        at = min(max(at, int(np.searchsorted(values, values[0], "right"))), len(values) - 1)
        exact, mark = np.searchsorted(values, values[at]), values[at]
        for digits in range(1, 18):
            rounded = float(f"{mark:.{digits}g}")
            below = int(np.searchsorted(values, rounded))
            if 0 < below < len(values) and abs(below - exact) <= slack:
                breaks[below] = rounded
                break
    return tuple(sorted(breaks.values()))


def in_round_bands(values: Labelled) -> Labelled | None:
    """None unless they are `measures`."""
    if (numbers := measures(values)) is None:
        return None
    breaks = round_breaks(numbers)
    return in_bands(numbers, breaks, band_ranges(breaks))


def in_bands(values: Floats, breaks: Sequence[float], names: Iterable[str]) -> Labelled:
    """A value on a break belongs to the band above it, and one that is not finite to none."""
    codes = np.where(np.isfinite(values), np.searchsorted(breaks, values, "right"), -1)
    return Labelled(tuple(map(english, names)), codes.astype(np.int32))


def band_names(breaks: Sequence[float]) -> tuple[str, ...]:
    if len(breaks) < len(USUAL_NAMES):
        return USUAL_NAMES[len(breaks)]
    return tuple(map(english, band_ranges(breaks)))  # the study stores them


def band_ranges(breaks: Sequence[float], unit: str = "") -> tuple[str, ...]:
    if not breaks:
        return (tr("any value"),)
    texts = [number_text(value) for value in breaks]
    ends = [f"{text} {unit}".strip() for text in texts]
    pairs = zip(texts, ends[1:], strict=False)
    between = (tr("{low} to {high}", low=low, high=high) for low, high in pairs)
    return (tr("under {high}", high=ends[0]), *between, tr("{low} and over", low=ends[-1]))


def number_text(value: float) -> str:
    return np.format_float_positional(value, trim="-")


def _round_breaks(values: Floats, digits: int) -> dict[int, float]:
    """For some counts of the sorted values, the roundest number with that many below it."""
    marks = values[np.linspace(0, len(values) - 1, 100).astype(int)]
    marks = np.append(marks, (marks[1:] + marks[:-1]) / 2)
    rounded = [float(f"{mark:.{kept}g}") for kept in range(digits, 0, -1) for mark in marks]
    return dict(zip(np.searchsorted(values, rounded).tolist(), rounded, strict=True))


def _separation(totals: Floats, cuts: tuple[int, ...]) -> float:
    bands = pairwise((0, *cuts, len(totals) - 1))
    return sum((totals[high] - totals[low]) ** 2 / (high - low) for low, high in bands)
