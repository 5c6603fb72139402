"""How plausible a feature is as a record's counterpart, from name, class and distance."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Floats, Ints
from ..model.geo import between_points_m
from ..model.places import Places
from .names import each_once, name_likeness

NAME_WEIGHT, CLASS_WEIGHT, NEARNESS_WEIGHT = 0.55, 0.1, 0.35
NAME_REACH_M = 1_500.0  # a like name still tells at this distance; being near does not
NEAR_M = 50.0
UNNAMED = 0.4  # a missing name says less against a pair than two unlike names do
# Outlines that all hold the record would tie, so the distance between centres counts a little.
CENTRE_SHARE = 0.1


@dataclass(frozen=True)
class Ranked:
    """Features for one record, the most plausible first."""

    rows: Ints
    distance_m: Floats  # NaN where either has no location
    plausibility: Floats

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, positions: Ints | slice) -> Ranked:
        return Ranked(
            self.rows[positions], self.distance_m[positions], self.plausibility[positions]
        )


def plausibility(
    records: Places, record: Ints, features: Places, feature: Ints, apart_m: Floats
) -> Floats:
    """From 0 to 1, pair by pair. `apart_m` is the distance to the feature's outline or box."""
    likeness = name_likeness(records.names, features.names, (record, feature))
    alike = NAME_WEIGHT * np.nan_to_num(likeness, nan=UNNAMED)
    alike += CLASS_WEIGHT * (same_class(records, record, features, feature) == 1)
    metres = apart_m
    if features.boxes is not None:
        centres = between_points_m(records, record, features, feature)
        metres = apart_m + CENTRE_SHARE * (centres - apart_m)
    metres = np.nan_to_num(metres, nan=NAME_REACH_M)
    return alike / (1 + metres / NAME_REACH_M) + NEARNESS_WEIGHT / (1 + metres / NEAR_M)


def same_class(records: Places, record: Ints, features: Places, feature: Ints) -> Floats:
    """Pair by pair 1 or 0, whatever the case; NaN where either has no class."""
    (ours, a), (theirs, b) = (
        each_once(records.classes, record),
        each_once(features.classes, feature),
    )
    both = pa.concat_arrays([it.cast(pa.large_string()) for it in (ours, theirs)])
    codes = np.asarray(pc.dictionary_encode(pc.utf8_lower(both)).indices.cast("double"), float)
    return 1 - np.sign(np.abs(codes[a] - codes[len(ours) + b]))
