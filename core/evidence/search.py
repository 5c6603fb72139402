"""One record's candidates, found on demand: around it, or by name anywhere."""

from __future__ import annotations

from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Floats, Ints
from ..cells import holding
from ..model import lazy_shapely as shapely
from ..model.geo import distance_m, distance_to_box_m, wrap
from ..model.places import Places
from ..study.stored_places import StoredPlaces
from .names import fold, name_likeness, words
from .outlines import SHORTEST_DEGREE_M, band, has_outline, metres_between, padded_boxes, shapes_of
from .overlap import TOGETHER_M, overlap
from .ranking import Ranked, plausibility

SHORTLIST = 16  # outlines are read from the file, so only the best few are measured exactly
SHORTLIST_OF_SHAPES = 48
OVERLAP_WEIGHT = 0.7
STEM = 4  # a misspelt word is still found by its first or last letters
LEAST_LIKENESS = 0.3


def nearby(
    records: Places, record: int, features: StoredPlaces, radius_m: float, most: float = np.inf
) -> Ranked:
    """Every feature whose bounding box is within `radius_m` of the record's point, best first.

    For a record with an outline, it is `radius_m` from that. If there are more than `most`, then
    only enough of them to show it are returned, unranked.
    """
    rows = around(features, records.lon[record], records.lat[record], radius_m / 2)  # all inside
    if len(rows) <= most:
        search = _along if has_outline(records, np.array([record])) else within
        rows = search(records, record, features, radius_m)
    if len(rows) > most:
        return Ranked(rows, *np.full((2, len(rows)), np.nan))
    found = ranked(records, record, features, rows)
    # The box of a long line reaches far beyond it.
    is_far = (found.distance_m > radius_m) & (np.arange(len(found)) < SHORTLIST_OF_SHAPES)
    return found.take(np.flatnonzero(~(is_far & has_outline(records, np.array([record])))))


def within(records: Places, record: int, places: Places, radius_m: float) -> Ints:
    """The rows of the places whose bounding box is within `radius_m` of the record's point."""
    rows = around(places, records.lon[record], records.lat[record], radius_m)
    return rows[distance_to_box_m(records, record, places, rows) <= radius_m]


def _along(records: Places, record: int, places: Places, radius_m: float) -> Ints:
    """The rows of the places whose bounding box is within `radius_m` of the record's outline."""
    lon, lat = records.lon[record], records.lat[record]
    ground = band(shapes_of(records, np.array([record]))[0], lon, lat, radius_m)
    corners = distance_m(lon, lat, *np.meshgrid(ground.bounds[::2], ground.bounds[1::2]))
    rows = around(places, lon, lat, corners.max())
    west, south, east, north = padded_boxes(places, rows, 0.01)
    turns = 360 * np.round((lon - west) / 360)
    shapely.prepare(ground)
    return rows[shapely.intersects(ground, shapely.box(west + turns, south, east + turns, north))]


def around(places: Places, lon: float, lat: float, radius_m: float) -> Ints:
    """The rows of the places whose bounding box meets a square that holds the given circle."""
    west, south, east, north = places.bounds
    reach = radius_m / SHORTEST_DEGREE_M
    rows = np.flatnonzero((north >= lat - reach) & (south <= lat + reach))
    if abs(lat) + reach >= 90:
        return rows
    across = reach / np.cos(np.radians(abs(lat) + reach))
    west, east, left, right = west[rows], east[rows], wrap(lon) - across, wrap(lon) + across
    over_antimeridian = (east >= left + 360) | (west <= right - 360)
    return rows[((east >= left) & (west <= right)) | over_antimeridian]


def ranked(records: Places, record: int, features: StoredPlaces, rows: Ints) -> Ranked:
    """The given features, best first.

    The first `SHORTLIST` are ranked by the distance to their outlines, the rest to their boxes.
    For a line or a footprint, overlap counts most.
    """
    (shape,) = shapes_of(records, np.array([record]))
    count = SHORTLIST_OF_SHAPES if has_outline(records, np.array([record])) else SHORTLIST
    metres = distance_to_box_m(records, record, features, rows)
    fit = _box_fit(records, record, features, rows) if count > SHORTLIST else 0
    rough = _sorted(records, record, features, rows, metres, fit)
    best, rest = rough.take(slice(count)), rough.take(slice(count, None))
    if not has_outline(features, best.rows).any() and count == SHORTLIST:
        return rough
    shapes, each = shapes_of(features, best.rows), np.arange(len(best))
    fit = overlap(records.lon[record], np.array([shape]), 0 * each, shapes, each).fit
    best = _sorted(records, record, features, best.rows, metres_between(shape, shapes), fit)
    return Ranked(
        np.append(best.rows, rest.rows),
        np.append(best.distance_m, rest.distance_m),
        np.append(best.plausibility, rest.plausibility),
    )


class NameSearch:
    """Looks for a name over a whole extract. Keep it: the first search prepares the names."""

    def __init__(self, features: Places) -> None:
        self.features = features

    def prepare(self) -> None:
        """Do now what the first search would."""
        self._folded  # noqa: B018

    def find(self, text: str, records: Places, record: int, most: int = 200) -> Ints:
        """The rows of the features with a name like `text`, for a labeller who is at `record`.

        Names that hold every word come first, nearest first. Then come the merely alike.
        """
        whole = self.holding(text, records, record)[:most]
        if len(whole) == most or not words(text):
            return whole
        stems = {stem for word in words(text) for stem in (word[:STEM], word[-STEM:])}
        rows = np.flatnonzero(holding(self._folded, *stems))
        rows = np.setdiff1d(rows, whole, assume_unique=True)
        likeness = name_likeness(pa.repeat(text, len(rows)), self._folded.take(rows))
        rows, likeness = rows[likeness >= LEAST_LIKENESS], likeness[likeness >= LEAST_LIKENESS]
        distance = distance_to_box_m(records, record, self.features, rows)
        return np.append(whole, rows[np.lexsort((distance, -likeness.round(1)))])[:most]

    def holding(self, text: str, records: Places, record: int) -> Ints:
        """The rows of the features whose name holds every word of `text`, nearest first."""
        wanted, names = sorted(words(text), key=len, reverse=True), self._folded
        rows = np.arange(len(names) if wanted else 0)
        for word in wanted:
            held = pc.match_substring(names, word)
            rows, names = rows[np.asarray(held)], names.filter(held)
        return rows[np.argsort(distance_to_box_m(records, record, self.features, rows))]

    @cached_property
    def _folded(self) -> pa.Array:
        return fold(self.features.names)


def _box_fit(records: Places, record: int, features: Places, rows: Ints) -> Floats:
    """A guess at overlap that reads no outline: the share of the joint box that both boxes hold."""
    ours = np.array(padded_boxes(records, np.array([record]), TOGETHER_M))
    theirs = np.array(padded_boxes(features, rows, TOGETHER_M))
    low, high = np.minimum(ours, theirs), np.maximum(ours, theirs)
    shares = (np.maximum(low[2:] - high[:2], 0) / (high[2:] - low[:2])).prod(0)
    return np.nan_to_num(shares**0.25) * has_outline(features, rows)


def _sorted(
    records: Places, record: int, features: Places, rows: Ints, metres: Floats, fit: Floats | int
) -> Ranked:
    merit = plausibility(records, np.full(len(rows), record), features, rows, metres)
    merit += OVERLAP_WEIGHT * fit
    by_id = np.asarray(pc.sort_indices(features.ids.take(rows)))  # so that row order breaks no tie
    return Ranked(rows, metres, merit).take(by_id[np.argsort(-merit[by_id], kind="stable")])
