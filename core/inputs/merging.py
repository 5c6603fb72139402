"""One row for each OSM feature, however many layers and rows it came in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr_n
from ..arrays import Ints
from ..feedback import Feedback
from ..model.places import DETAILS, Dataset, Places
from ..phrases import a_few
from .cells import filled, matches, put
from .ids import all_distinct
from .locations import Locations, from_wkb, locations_of
from .osm_ids import BARE, TWIN_MARK
from .tags import TAGS

_TOUCHING_DEGREES = 1e-5  # about a metre


@dataclass(frozen=True)
class FeatureRows:
    ids: pa.StringArray
    names: pa.StringArray
    classes: pa.StringArray
    locations: Locations
    tags: pa.ChunkedArray


def merged(parts: Sequence[FeatureRows], origin: str, feedback: Feedback) -> Dataset:
    rows = parts[0] if len(parts) == 1 else _stacked(parts)
    if not all_distinct(rows.ids):
        count = len(rows.ids)
        rows = _one_row_each(_twins_apart(rows, feedback))
        if count > len(rows.ids):
            left = tr_n(len(rows.ids), "{count} OSM feature", "{count:,} OSM features")
            feedback.note(
                tr_n(
                    count - len(rows.ids),
                    "Merged {count} repeated row, which leaves {features}.",
                    "Merged {count:,} repeated rows, which leaves {features}.",
                    features=left,
                )
            )
    at = rows.locations
    places = Places(rows.ids, rows.names, rows.classes, at.lon, at.lat, at.boxes)
    return Dataset(places, pa.table([at.shapes, rows.tags], schema=DETAILS), origin)


def _stacked(parts: Sequence[FeatureRows]) -> FeatureRows:
    return FeatureRows(
        pa.concat_arrays([part.ids for part in parts]),
        pa.concat_arrays([part.names for part in parts]),
        pa.concat_arrays([part.classes for part in parts]),
        Locations.stacked([part.locations for part in parts]),
        pa.chunked_array([chunk for part in parts for chunk in part.tags.chunks], TAGS),
    )


def _groups(ids: pa.Array) -> tuple[Ints, Ints]:
    """A number for each row's id, and the rows whose id repeats."""
    group = np.asarray(pc.dictionary_encode(ids).indices)
    return group, np.flatnonzero(np.bincount(group)[group] > 1)


def _twins_apart(rows: FeatureRows, feedback: Feedback) -> FeatureRows:
    """A bare number in two places is two features, such as node 77 and way 77."""
    group, repeats = _groups(rows.ids)
    at = rows.locations
    repeats = repeats[matches(rows.ids.take(repeats), BARE) & ~np.isnan(at.lon[repeats])]
    west, south, east, north = at.bounds[:, repeats]
    apart = np.zeros(len(repeats), bool)
    for low, high in ((west, east), (south, north)):
        highest_low, lowest_high = np.full(len(group), -np.inf), np.full(len(group), np.inf)
        np.maximum.at(highest_low, group[repeats], low)
        np.minimum.at(lowest_high, group[repeats], high)
        apart |= (highest_low - lowest_high)[group[repeats]] > _TOUCHING_DEGREES
    twins = repeats[apart]
    if not len(twins):
        return rows
    numbers = rows.ids.take(twins)
    lat, lon = (pa.array(np.char.mod("%.5f", axis[twins])) for axis in (at.lat, at.lon))
    ids = pc.binary_join_element_wise(numbers, lat, lon, TWIN_MARK)
    feedback.warn(
        tr_n(
            len(numbers.unique()),
            "The OSM ids have no type, and features in different places share {count} number "
            "({examples}). They are kept apart under ids such as '{id}'; a run that names only "
            "the number is ambiguous.",
            "The OSM ids have no type, and features in different places share {count:,} numbers "
            "({examples}). They are kept apart under ids such as '{id}'; a run that names only "
            "the number is ambiguous.",
            examples=a_few(numbers.unique()),
            id=ids[0],
        )
    )
    return replace(rows, ids=put(rows.ids, twins, ids))


def _one_row_each(rows: FeatureRows) -> FeatureRows:
    """Keeps the outline over the line over the point, and any name or class that a row has."""
    import shapely

    group, repeats = _groups(rows.ids)
    at = rows.locations
    shapes = np.full(len(group), None, object)
    shapes[repeats] = from_wkb(at.shapes.take(repeats))
    dimension = np.where(np.isnan(at.lon), -1, np.maximum(shapely.get_dimensions(shapes), 0))

    def first_by(*keys: Ints) -> Ints:
        order = np.lexsort((*keys, group))
        return order[np.append(True, np.diff(group[order]) > 0)]

    def any_value(text: pa.Array) -> pa.Array:  # the least, so that row order does not matter
        rank = np.zeros(len(group), np.int64)
        rank[repeats] = pc.rank(text.take(repeats), tiebreaker="dense")
        return text.take(first_by(rank))

    kept = first_by(-dimension)
    locations = at.take(kept)
    # Some tools write each part of a multipolygon as a row of its own.
    parts = repeats[(dimension == dimension[kept][group])[repeats] & filled(at.shapes)[repeats]]
    differs = (at.bounds[:, parts] != at.bounds[:, kept[group[parts]]]).any(axis=0)
    split = np.unique(group[parts[differs]])
    if len(split):
        parts = parts[np.isin(group[parts], split)]
        parts = parts[np.argsort(group[parts], kind="stable")]
        pieces = np.split(shapes[parts], np.flatnonzero(np.diff(group[parts])) + 1)
        whole = [shapely.union_all(shapely.make_valid(piece)) for piece in pieces]
        locations = locations.replaced(split, locations_of(np.array(whole, object)))
    names, classes = any_value(rows.names), any_value(rows.classes)
    return FeatureRows(rows.ids.take(kept), names, classes, locations, rows.tags.take(kept))
