"""Strata: the cross of some dimensions, each of which gives every record one label."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Ints
from ..errors import InputError
from ..limits import MAX_STRATA

EVERYTHING = "all"


@dataclass(frozen=True)
class Dimension:
    """One way to slice the records. Labels stand in an order that ignores the order of rows."""

    name: str
    labels: tuple[str, ...]
    codes: Ints  # for each record, its position in `labels`
    recipe: dict[str, Any] = field(default_factory=dict)  # how it was made, as JSON


@dataclass(frozen=True)
class Strata:
    """Every combination of labels that some record has."""

    dimensions: tuple[Dimension, ...]
    parts: Ints  # for each stratum, its label's position in each dimension
    codes: Ints  # for each record, its stratum

    @classmethod
    def cross(cls, dimensions: Sequence[Dimension], record_count: int) -> Strata:
        codes = np.zeros(record_count, np.int64)
        parts = np.zeros((1, 0), np.int64)
        for dimension in dimensions:
            width = len(dimension.labels)
            combined = codes * width + dimension.codes
            used = np.flatnonzero(np.bincount(combined))
            if len(used) > MAX_STRATA:
                raise InputError.tr(
                    "That makes {count:,} strata or more; the limit is {limit:,}. Cross fewer "
                    "dimensions, or group their values.",
                    count=len(used),
                    limit=MAX_STRATA,
                )
            position = np.zeros(used[-1] + 1, np.int64)
            position[used] = np.arange(len(used))
            codes = position[combined]
            parts = np.column_stack([parts[used // width], used % width])
        return cls(tuple(dimensions), parts, codes.astype(np.int32))

    def __len__(self) -> int:
        return len(self.parts)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Unique, even where labels themselves hold the separator."""
        names: dict[str, None] = {}
        for part in self.parts:
            labels = [d.labels[code] for d, code in zip(self.dimensions, part, strict=True)]
            name = " / ".join(labels) or EVERYTHING
            while name in names:
                name += "'"
            names[name] = None
        return tuple(names)

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.codes, minlength=len(self))

    def names_with(self, dimension: str, label: str) -> list[str]:
        """The strata that have this label in that dimension."""
        at = {it.name: at for at, it in enumerate(self.dimensions)}[dimension]
        having = self.parts[:, at] == self.dimensions[at].labels.index(label)
        return [self.names[stratum] for stratum in np.flatnonzero(having)]
