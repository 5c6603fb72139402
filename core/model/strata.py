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
BY_DEFAULT = "by_default"  # marks the recipes of a new study, whose small strata are folded
LEAST_RECORDS, LEAST_SHARE = 30, 0.05  # a stratum with less than both is too small to report


@dataclass(frozen=True)
class Dimension:
    """One way to slice the records. Labels stand in an order that ignores the order of rows."""

    name: str
    labels: tuple[str, ...]
    codes: Ints  # for each record, its position in `labels`
    recipe: dict[str, Any] = field(default_factory=dict)  # how it was made, as JSON


@dataclass(frozen=True)
class Strata:
    """Every combination of labels that some record has. Those that nobody chose may be folded."""

    dimensions: tuple[Dimension, ...]
    parts: Ints  # for each combination, its label's position in each dimension
    combinations: Ints  # for each record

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
        return int(self.folds.max(initial=-1)) + 1

    @property
    def by_default(self) -> bool:
        return bool(self.dimensions) and all(it.recipe.get(BY_DEFAULT) for it in self.dimensions)

    @cached_property
    def folds(self) -> Ints:
        """Each combination's stratum. The smallest joins the next that shares most labels."""
        folds = np.arange(len(self.parts))
        if not self.by_default:
            return folds
        sizes = np.bincount(self.combinations, minlength=len(folds)).astype(float)
        least = min(LEAST_RECORDS, LEAST_SHARE * len(self.combinations))
        while sizes[small := sizes.argmin()] < least:
            size, sizes[small] = sizes[small], np.inf
            differs = (self.parts != self.parts[small]).T[::-1]
            host = np.lexsort((sizes, *differs, np.isinf(sizes)))[0]
            sizes[host] += size
            folds[folds == small] = host
        return np.unique(folds, return_inverse=True)[1]

    @cached_property
    def codes(self) -> Ints:
        """For each record, its stratum."""
        return self.folds.astype(np.int32)[self.combinations]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Unique, even where labels themselves hold the separator."""
        members: list[list[list[int]]] = [[] for _ in range(len(self))]
        for stratum, part in zip(self.folds.tolist(), self.parts.tolist(), strict=True):
            members[stratum].append(part)
        names: dict[str, None] = {}
        for parts in members:
            labels = [
                " + ".join(d.labels[code] for code in sorted({part[at] for part in parts}))
                for at, d in enumerate(self.dimensions)
            ]
            bands = [part[0] for part in parts if part]
            if len(set(bands)) < len(bands) == np.isin(self.parts[:, 0], bands).sum():
                labels = labels[:1]  # it has folded whole bands, whatever their classes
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
        return [self.names[stratum] for stratum in np.unique(self.folds[having])]
