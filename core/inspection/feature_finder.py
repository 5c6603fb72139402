"""Finds the features whose name, id or URL a labeller types or pastes."""

from __future__ import annotations

import re
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ..arrays import Ints
from ..errors import InputError
from ..evidence import NameSearch, name_likeness
from ..inputs.osm_ids import BARE, resolve_osm_id
from ..model.geo import distance_to_box_m
from ..study import Study
from .choices import Place

NAMESAKE = 0.9  # the least likeness of two spellings of one name


class FoundFeatures(NamedTuple):
    rows: Ints  # features with such a name
    osm_id: str | None  # the feature with that id or URL, which the extract may lack


class FeatureFinder:
    """Keep it between searches, since preparing the extract's names takes a while."""

    def __init__(self, study: Study) -> None:
        self._records = study.records
        self._names = NameSearch(study.features)

    def prepare(self) -> None:
        self._names.prepare()

    def serves(self, study: Study) -> bool:
        return self._records is study.records and self._names.features is study.features

    def find(self, text: str, record: int) -> FoundFeatures:
        """`N7` may be a name or an id, so both are tried."""
        text = text.strip()
        rows = self._names.find(text, self._records, record)
        try:
            return FoundFeatures(rows, resolve_osm_id(text, self._names.features))
        except InputError:
            if not len(rows) and (re.match(BARE, text) or "://" in text):
                raise
        return FoundFeatures(rows, None)

    def namesake_m(self, record: Place, listed: list[int]) -> float | None:
        """How far it is to the nearest feature of the record's name, unless one is `listed`."""
        features, name = self._names.features, record.name or ""
        rows = self._names.holding(name, self._records, record.row)
        rows = rows[
            name_likeness(pa.repeat(name, len(rows)), features.names.take(rows)) >= NAMESAKE
        ]
        metres = distance_to_box_m(self._records, record.row, features, rows)
        metres = metres[~np.isnan(metres)]
        return float(metres.min()) if len(metres) and not np.isin(rows, listed).any() else None
