"""Finds the features whose name, id or URL a labeller types or pastes."""

from __future__ import annotations

import re
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ..arrays import Ints
from ..cells import as_text, texts
from ..errors import InputError
from ..evidence import NameSearch, name_likeness
from ..inputs.ids import BARE, find_features
from ..model.geo import distance_to_box_m
from ..model.places import Places
from ..phrases import a_few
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


def resolve_osm_id(text: str, features: Places) -> str:
    """The id of the feature that someone typed or pasted: `N77`, `way 77`, a URL and so on.

    The feature may lie outside the extract, provided that the text gives its type.
    """
    ids, rows = find_features(as_text(texts([text])), features.ids, lambda _: "")
    osm_id = ids[0].as_py() or ""
    if rows[0] >= 0 or re.match(r"(node|way|relation)/[1-9][0-9]*$", osm_id):
        return osm_id
    if re.match(BARE, osm_id):
        raise InputError.tr(
            "A number alone is not an OSM id. Write node/{n}, way/{n} or relation/{n}.", n=osm_id
        )
    raise InputError.tr(
        "{text} is not an OSM id. Write it as node/77 or w77, or paste the feature's address "
        "on openstreetmap.org.",
        text=a_few([text.strip()]),
    )
