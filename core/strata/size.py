"""Bands of length or area."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from ..evidence.sizes import measured
from ..feedback import Feedback
from ..model.strata import Dimension
from .bands import band_ranges, in_bands, natural_breaks
from .recipe import Recipe, Subject


@dataclass(frozen=True)
class Size(Recipe):
    """Up to three round bands: of length where most records are lines, or else of area."""

    kind = "size"

    def make(self, subject: Subject, feedback: Feedback) -> Dimension:
        unit, sizes = measured(subject.records, subject.details()["shape"])
        if unit is None:
            raise InputError.tr("Most records are points, which have no size to slice them by.")
        breaks = natural_breaks(sizes[sizes > 0])
        names = band_ranges(breaks, unit) if breaks else ("any size",)
        bands = in_bands(np.where(sizes > 0, sizes, np.nan), breaks, names)
        found = {"breaks": list(breaks), "names": list(bands.labels), "unit": unit}
        return self._dimension("size", bands.filled("no size"), subject, **found)
