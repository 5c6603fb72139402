"""What an answer was given on, in a form that can travel with it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..evidence.names import words
from ..model.trust import REASONS
from ..model.verdicts import Verdict

NAME, CLASS, ADDRESS = "name", "class", "address:"  # the last comes before a column's header
Location = tuple[float, ...]  # longitude and latitude, or nothing for a place that has none


class Sight(NamedTuple):
    """A record as a labeller goes by it. Other columns, such as a date, change all the time."""

    # Only of columns that the register has. Of an address, just a short digest is kept.
    texts: Mapping[str, str]
    location: Location


class Glimpse(NamedTuple):
    """A feature."""

    name: str
    location: Location


class Grounds(NamedTuple):
    record: Sight | None  # None if the study had lost sight of it
    features: Mapping[str, Glimpse]  # by id: the one judged, or the likeliest that a search saw
    edition: str = ""  # for a search, the digest of all the features
    lost: str = ""  # the reason for a doubt of format 1, which did not keep what had changed
    missed: str = ""  # a feature that once reopened the search, which another study might overlook

    def stamp(self, row: Verdict) -> Verdict:
        """The row with its feature as it was judged, where that is not as the study has it."""
        name, location = self.features.get(row.osm_id or "", ("", ()))
        if not row.osm_id or (
            name == (row.feature_name or "") and bool(location) == (row.feature_lon is not None)
        ):
            return row
        lon, lat = location or (None, None)
        return row._replace(feature_name=name or None, feature_lon=lon, feature_lat=lat)

    def as_text(self) -> str:
        return json.dumps(self, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> Grounds:
        """Raises `ValueError` for any text that `as_text` did not write."""
        try:
            record, features, edition, lost, missed = json.loads(text)
            if record is not None:
                texts, location = record
                record = Sight({key: str(it) for key, it in texts.items()}, _location(location))
            glimpses = {id_: Glimpse(str(it), _location(at)) for id_, (it, at) in features.items()}
        except (TypeError, AttributeError, OverflowError, RecursionError) as error:
            raise ValueError(text) from error
        if lost not in ("", *REASONS):
            raise ValueError(text)
        return cls(record, glimpses, str(edition), lost, str(missed))


def reads_otherwise(one: str, other: str) -> bool:
    """Accents, case, punctuation and word order make no difference."""
    return one != other and sorted(words(one)) != sorted(words(other))


def _location(numbers: Any) -> Location:
    if not numbers:
        return ()
    lon, lat = map(float, numbers)
    if not (abs(lon) <= 360 and abs(lat) <= 90):
        raise ValueError(numbers)
    return lon, lat
