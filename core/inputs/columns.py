"""The user's choice of columns, and the headers and words that need no explaining.

In each choice None means "guess" and the empty string means "there is none".
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import pyarrow as pa

from ..cells import texts

ROW_NUMBER = "row_number"  # as an id, for a register that has none


@dataclass(frozen=True)
class RecordColumns:
    """The columns of the records. `x` and `y` take the place of the layer's geometry.

    So does `coordinates`, one column with "lat, lon"; one that has x first is both `x` and `y`.
    The `id` "row_number" numbers the rows. A study holds every column but those in `leave_out`.
    """

    id: str | None = None
    name: str | None = None
    cls: str | None = None
    x: str | None = None
    y: str | None = None
    leave_out: Sequence[str] = ()
    coordinates: str | None = None


@dataclass(frozen=True)
class FeatureColumns:
    """The columns of the OSM features. `name` and `cls` may also be tags."""

    id: str | None = None
    name: str | None = None
    cls: str | None = None


@dataclass(frozen=True)
class RunColumns:
    """The columns of a matcher's output.

    `missing` is for records that an OSM Conflator preview leaves out: "tag" to complete it from
    `ref_tag`, or "unmatched" to declare them unmatched.
    """

    record_id: str | None = None
    osm_id: str | None = None
    score: str | None = None  # scores, distances or ranks
    lower_is_better: bool | None = None  # guessed from the score's header
    ref_tag: str | None = None  # the OSM tag whose value is a record id
    missing: str | None = None
    allow_unknown: bool = False  # accept a run in which most rows name an unknown record or feature
    accept: str | None = None  # the column in which the matcher accepts or rejects each row


def header_key(name: str) -> str:
    """A header without the differences that people do not see."""
    return re.sub(r"[\s_\-]+", "", name).casefold()


def header_words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def _headers(names: str) -> tuple[str, ...]:
    return tuple(names.split())


# Each list is in order of preference.
RECORD_IDS = _headers("record_id id ref_id unique_id uid uuid identifier stop_id")
OSM_IDS = _headers("full_id @id osm_id osm_way_id area_id node_id way_id relation_id")
NAMES = _headers("name stop_name title nom nome nombre naam nazwa bezeichnung names.primary")
CLASSES = _headers("class category fclass amenity categories.primary taxonomy.primary type kind")
LONGITUDES = _headers("lon longitude lng long @lon")
LATITUDES = _headers("lat latitude @lat")
EASTINGS = _headers("x easting x_coord coord_x point_x east")
NORTHINGS = _headers("y northing y_coord coord_y point_y north")
GEOMETRIES = _headers("geometry wkt geom the_geom wkt_geom wkb_geometry shape way")
SCORES = _headers("score match_probability match_score probability confidence similarity")
DISTANCES = _headers("distance ref_distance dist distance_m dist_m hubdist")
_ID_WORDS = _headers("id ids uid uuid guid ref reference key code nr no number")
_KNOWN = RECORD_IDS + OSM_IDS + NAMES + CLASSES + GEOMETRIES + SCORES + DISTANCES
_KNOWN += LONGITUDES + LATITUDES + EASTINGS + NORTHINGS + ("verdict", "actual", "predicted")
KNOWN_HEADERS = frozenset(map(header_key, _KNOWN))
# Before the bar, words that are plain in any file. After it, those that only a matcher means so.
_WORDS = {
    "same": "true t 1 1.0 yes y ja oui wahr vrai match matched ismatch accept accepted correct "
    "positive | x approved confirmed keep link linked duplicate update same",
    "different": "false f 0 0.0 no n nein non falsch faux nomatch nonmatch notmatch notamatch "
    "notmatched unmatched mismatch reject rejected incorrect wrong negative | -1 nomatchfound miss "
    "drop discard nolink nonlink distinct add create new different none null nan na n/a <na> #n/a",
    "unsure": "maybe uncertain ambiguous ? | review needsreview toreview manual manualreview "
    "clerical possible possiblematch potentialmatch undecided unknown pending unsure",
}


def is_row_number(name: str) -> bool:
    """Whether a tool made this column by counting rows, so that it identifies nothing."""
    pattern = r"(ogc)?fid\d*|index(left|right)?|level\d|unnamed:\d+"
    return re.fullmatch(pattern, header_key(name)) is not None


def looks_like_id(name: str) -> bool:
    named = set(header_words(name)) & set(_ID_WORDS) or re.search("id$|^identif", header_key(name))
    return bool(named) and not is_row_number(name)


def meanings(text: pa.Array, plain: bool = False) -> pa.StringArray:
    """Each yes, no or maybe as same, different or unsure; null if it is some other word."""
    lists = {meaning: words.split("|")[0] if plain else words for meaning, words in _WORDS.items()}
    known = {word: meaning for meaning, words in lists.items() for word in words.split()}
    cells = text.dictionary_encode()
    said = (cell if cell == "-1" else header_key(cell) for cell in cells.dictionary.to_pylist())
    return texts([known.get(word) for word in said]).take(cells.indices)
