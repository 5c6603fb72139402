"""Risk levels joined into bands, and each band's share of its stratum's labels."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from .risk import STEPS


@dataclass(frozen=True)
class Bands:
    of_level: Ints  # for each stratum and level
    stratum: Ints  # for each band
    sizes: Ints
    share: Floats


def band_strata(census: Ints, sizes: Ints, purpose: str) -> Bands:
    """`census` counts the records by stratum and level, and `sizes` the labels by stratum."""
    of_level = 2 * np.arange(len(census))[:, None] + (np.arange(2 * STEPS) >= STEPS) * (
        sizes[:, None] > 3
    )
    counts = np.bincount(of_level.ravel(), census.ravel(), 2 * len(census)).astype(int)
    return Bands(of_level, np.arange(len(counts)) // 2, counts, counts + 1e-9)
