"""The numbered candidates for one record: the radius searched, the one in focus, and the picks."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa

from ..analysis.questions import SEARCH
from ..arrays import Ints, rows_of
from ..errors import InputError
from ..evidence import name_likeness, nearby
from ..evidence.outlines import band, circle, has_outline, metres_between, shapes_of
from ..evidence.overlap import TOGETHER_M, Cover, cover, overlap
from ..labelling.prompts import REVIEW, Prompt
from ..links import feature_url, place_url
from ..model import lazy_shapely as shapely
from ..model.geo import gap_m
from ..study import Study
from ..study.stored_places import StoredPlaces

LISTED = 9  # one for each digit
ALWAYS_NEAREST = 2
RADII_M = (50, 100, 250, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000)
LEAST_FIRST_RADIUS_M = 500
MOST_FIRST_RADIUS_M = 10_000
FEWEST_ON_OFFER = 5  # where features are few, a wider search costs the labeller nothing
MOST_ON_OFFER = 20_000  # all that a `none` rules out must fit on the map
ALIKE = 0.8  # of names
ON_TOP = 0.5  # the share of one outline that the other covers
BESIDE_M, FAR_M = 25.0, 150.0
_PAIRS_MEASURED = 20_000
_JOSM_MARGINS, _JOSM_REACH = np.array([-1, -1, 1, 1]) / 1_000, 0.01  # degrees


@dataclass(frozen=True, eq=False)
class Place:
    """A record or a feature, with all that the labeller is shown of it."""

    id: str
    row: int = -1  # -1 for a feature that the extract lacks
    name: str | None = None
    class_: str | None = None
    lon: float = math.nan
    lat: float = math.nan
    shape: Any = None  # shapely, in longitude and latitude; None with no location
    tags: tuple[tuple[str, str], ...] = ()
    distance_m: float = math.nan  # from the record, outline to outline
    likeness: float = math.nan  # of their names, if both have one
    # If both are lines or both polygons: the share of the record that it covers, the share of it
    # that the record covers, and the mean gap where lines run together.
    covers: float = math.nan
    covered: float = math.nan
    apart_m: float = math.nan

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def lies_on_record(self) -> bool:
        return max(self.covers, self.covered) >= ON_TOP


def osm_url(record: Place, feature: Place | None = None) -> str | None:
    """The record's place, with a marker on it; failing that, the feature's page."""
    if not math.isnan(record.lon):
        return place_url(record.lon, record.lat)
    return feature_url(feature.id) if feature else None


def josm_query(record: Place, features: Sequence[Place]) -> str | None:
    """For `load_and_zoom`. The box stays small enough for the OSM API, however far they reach."""
    located = [it for it in (record, *features) if not math.isnan(it.lon)]
    if not located:
        return None
    spot = np.array([located[0].lon, located[0].lat] * 2)
    box = shapely.total_bounds([it.shape for it in located]) + _JOSM_MARGINS
    box = box.clip(spot - _JOSM_REACH, spot + _JOSM_REACH).clip([-180, -90] * 2, [180, 90] * 2)
    query = "left={:.6f}&bottom={:.6f}&right={:.6f}&top={:.6f}".format(*box)
    ids = [it.id.replace("/", "") for it in features if feature_url(it.id)]
    return f"{query}&select={','.join(ids)}" if ids else query


def places_at(places: StoredPlaces, rows: Ints, seen_from: Place | None = None) -> list[Place]:
    shapes, each, origin = shapes_of(places, rows), np.arange(len(rows)), seen_from or Place("")
    names = places.names.take(rows)
    columns = (
        places.ids.take(rows).to_pylist(),
        rows.tolist(),
        names.to_pylist(),
        places.classes.take(rows).to_pylist(),
        places.lon[rows].tolist(),
        places.lat[rows].tolist(),
        shapes,
        [tuple(detail.tags.items()) for detail in places.details(rows)],
        metres_between(origin.shape, shapes).tolist(),
        name_likeness(pa.repeat(origin.name or "", len(rows)), names).tolist(),
        *(
            it.tolist()
            for it in overlap(origin.lon, np.array([origin.shape]), 0 * each, shapes, each)
        ),
    )
    return [Place(*values) for values in zip(*columns, strict=True)]


def first_radius_m(study: Study) -> float:
    """At least twice as far as the matchers look, since recall must find what they never saw."""
    reach = 0.0
    for run in study.runs:
        pairs = np.flatnonzero(run.pairs.feature >= 0)
        pairs = pairs[:: 1 + len(pairs) // _PAIRS_MEASURED]
        record, feature = run.pairs.record[pairs], run.pairs.feature[pairs]
        metres = gap_m(study.records, record, study.features, feature)
        if not np.isnan(metres).all():
            reach = max(reach, float(np.nanquantile(metres, 0.99)))
    wanted = min(
        max(2 * reach, RADII_M[0] if study.by_link else LEAST_FIRST_RADIUS_M), MOST_FIRST_RADIUS_M
    )
    return next(radius for radius in RADII_M if radius >= wanted)


_band = lru_cache(4)(lambda it, radius_m: band(it.shape, it.lon, it.lat, radius_m))
_cover = lru_cache(4)(lambda it, *others: cover(it.lon, it.shape, [one.shape for one in others]))


class Choices:
    """What is on offer for a prompt. A feature keeps its number while the record stays in view."""

    def __init__(self, study: Study, prompt: Prompt, radius_m: float) -> None:
        self.study = study
        self.prompt = prompt
        (self.record,) = places_at(study.records, np.array([prompt.item.row]))
        self.listed: list[Place] = []
        self.focus: Place | None = None  # the one that stands beside the record
        self.marked: list[str] = []
        self.looked_for: str | None = None  # set while the list holds the results of a name search
        self.namesake_m: float | None = None  # set by whoever asks `FeatureFinder.namesake_m`
        self.radius_m = 0.0
        self.in_radius: Ints = np.empty(0, int)  # rows of features, best first
        self.rest: Ints = np.empty(0, int)  # those on offer behind the pinned, near or found
        self._start = 0
        self._turned_to = False
        self._known: dict[str, Place] = {}
        # Counterparts of a line or footprint lie along it, so a narrow search is enough.
        self.by_shape = self.by_link and bool(
            has_outline(study.records, np.array([prompt.item.row]))
        )
        if self.by_link and not self.by_shape:
            radius_m = max(radius_m, LEAST_FIRST_RADIUS_M)
        searched_m, fewest = prompt.facts.searched_m, 0 if self.by_shape else FEWEST_ON_OFFER
        self._search(max(radius_m, searched_m if math.isfinite(searched_m) else 0))
        while len(self.in_radius) < fewest and 0 < self.radius_m < MOST_FIRST_RADIUS_M:
            self._search(self._next_radius(1))
        while len(self.in_radius) > MOST_ON_OFFER and self.radius_m > RADII_M[0]:
            self._search(self._next_radius(-1))
        self.show_nearby()
        self.follow(prompt)

    @property
    def by_link(self) -> bool:
        """Whether the answer is the set of marks, which may be empty."""
        return self.prompt.item.by_link

    @property
    def searches(self) -> bool:
        """Whether an answer can say that there is nothing else within the radius."""
        return self.prompt.searches or (not self.by_link and self.allows_none)

    @property
    def allows_none(self) -> bool:
        """While a proposal is judged, only if a glance at the list is search enough."""
        prompt = self.prompt
        return prompt.allows_none and (prompt.searches or self.by_link or self._is_plain)

    def looks_right(self, place: Place) -> bool:
        if self.by_shape and place.covers >= 0:
            return place.lies_on_record
        if math.isnan(place.likeness):
            return place.distance_m <= BESIDE_M
        return place.likeness >= ALIKE and place.distance_m <= FAR_M

    @property
    def ring(self) -> Any:
        """The edge of the search."""
        record = self.record
        if record.shape.geom_type == "Point":
            return circle(record.lon, record.lat, self.radius_m)
        return _band(record, self.radius_m).boundary

    @property
    def cover(self) -> Cover | None:
        """How much of a line or footprint the marked features cover."""
        return _cover(self.record, *map(self.by_id, self.marked)) if self.by_shape else None

    def rivals(self, most: int) -> tuple[list[Place], int]:
        """The other records that a run gives the feature in focus: the nearest, and their count."""
        if (feature := self.focus) is None or feature.row < 0:
            return [], 0
        study = self.study
        claims = [it.claimants(feature.row) for it in study.runs]
        rows = np.setdiff1d(np.concatenate([[self.record.row], *claims]), self.record.row)
        metres = gap_m(study.records, rows, study.features, np.full(len(rows), feature.row))
        return places_at(study.records, rows[np.argsort(metres)[:most]], feature), len(rows)

    @property
    def picks(self) -> list[str]:
        """What `same` would be said of now."""
        return self.marked or ([self.subject.id] if self.subject and not self.by_link else [])

    @property
    def subject(self) -> Place | None:
        """The feature that "same" or "different" would be about.

        A search has none until the labeller turns to one. Otherwise a hand that has got used to
        one key would accept whatever came first.
        """
        return self.focus if self._turned_to or self.prompt.kind != SEARCH else None

    def follow(self, prompt: Prompt) -> None:
        """Go on to another question about the same record."""
        self.prompt, self._turned_to = prompt, False
        facts = prompt.facts
        others = [it for it in self.listed if it.id not in {prompt.osm_id, *facts.different}]
        has_lookalike = any(self.looks_right(it) or it.likeness >= ALIKE for it in others)
        # A map that has to show a far proposal leaves the search a speck.
        is_near = bool(prompt.osm_id and self.by_id(prompt.osm_id).distance_m <= self.radius_m)
        self._is_plain = is_near and not has_lookalike
        self.marked = sorted(facts.same) if prompt.kind == REVIEW and len(facts.same) > 1 else []
        if self.by_link:
            self.marked = prompt.marks
            self._list_from(self._start)
            self.focus = next((it for it in self.listed if it.id in self.marked), self.focus)
        elif prompt.osm_id is not None:
            self.focus_on(self.by_id(prompt.osm_id))
        else:
            said = facts.same or facts.unsure if prompt.kind == REVIEW else ()
            rejected = facts.different if prompt.kind == SEARCH else ()
            fresh = [it for it in self.listed if it.id not in rejected]
            self.focus = next((it for it in fresh if it.id in said), fresh[0] if fresh else None)

    def numbered(self, number: int) -> Place | None:
        return self.listed[number - 1] if 1 <= number <= min(len(self.listed), LISTED) else None

    def number_of(self, osm_id: str) -> int | None:
        return next((n for n, it in enumerate(self.listed, start=1) if it.id == osm_id), None)

    def focus_on(self, place: Place) -> None:
        """One that is not listed, such as one clicked on the map, joins the end of the list."""
        if self.number_of(place.id) is None:
            self.listed.append(place)
        self.focus = next(it for it in self.listed if it.id == place.id)
        self._turned_to = True

    def move_focus(self, step: int) -> None:
        if self.listed:
            at = self.listed.index(self.focus) + step if self.focus else 0
            self.focus_on(self.listed[at % len(self.listed)])

    def toggle_mark(self, place: Place) -> None:
        self.focus_on(place)
        if place.id in self.marked:
            self.marked.remove(place.id)
        else:
            self.marked.append(place.id)

    def mark_overlapping(self) -> None:
        """Mark just the known counterparts and the features that lie on the record."""
        study, rows, facts = self.study, self.in_radius, self.prompt.facts
        metres = gap_m(study.records, np.full(len(rows), self.record.row), study.features, rows)
        lying = [it.id for it in self._by_rows(rows[metres <= TOGETHER_M]) if it.lies_on_record]
        self.marked = sorted({*lying, *facts.same} - facts.gone)
        self.show_nearby()

    def change_radius(self, step: int) -> None:
        """Go to the next wider radius, or with -1 to the next narrower one."""
        before = self.radius_m, self.in_radius
        self._search(self._next_radius(step))
        if step > 0 and len(self.in_radius) > MOST_ON_OFFER:
            self.radius_m, self.in_radius = before
            raise InputError.tr(
                "A wider search would hold more than {limit:,} features, too many to look "
                "through. Look for the name instead.",
                limit=MOST_ON_OFFER,
            )
        self.show_nearby()

    def show_nearby(self) -> None:
        facts = self.prompt.facts
        first = [self.prompt.osm_id] if self.prompt.osm_id else []
        ids = [*first, *self.prompt.proposed, *sorted(facts.same | facts.unsure)]
        self.looked_for = None
        pinned = [self.by_id(it) for it in dict.fromkeys(ids)]
        if self.by_shape:
            pinned.sort(key=lambda it: -np.nan_to_num(it.covers))
        self._offer(pinned, self.in_radius)

    def show_found(self, text: str, rows: Ints, osm_id: str | None = None) -> None:
        """List what a search found. A feature named by its id alone joins the present list."""
        if len(rows) or osm_id is None:
            self.looked_for, self.focus = text, None
            self._offer([], rows)
        if osm_id is not None:
            self.focus_on(self.by_id(osm_id))

    def reset(self) -> None:
        """Forget what was marked and found."""
        self.marked, self.focus = self.prompt.marks, None
        self.show_nearby()

    @property
    def is_changed(self) -> bool:
        """Whether `reset` would do anything."""
        return bool(self.looked_for) or sorted(self.marked) != self.prompt.marks

    def turn_page(self, step: int) -> None:
        start = self._start + step * LISTED
        if 0 <= start < len(self._pinned) + len(self.rest):
            self._list_from(start)

    def by_row(self, row: int) -> Place:
        return self._by_rows(np.array([row]))[0]

    def by_id(self, osm_id: str) -> Place:
        if osm_id not in self._known:
            row = int(rows_of([osm_id], self.study.features.ids, likely=self.in_radius)[0])
            self._known[osm_id] = self.by_row(row) if row >= 0 else Place(osm_id)
        return self._known[osm_id]

    def _by_rows(self, rows: Ints) -> list[Place]:
        places = places_at(self.study.features, rows, self.record)
        return [self._known.setdefault(place.id, place) for place in places]

    def _search(self, radius_m: float) -> None:
        study, most = self.study, MOST_ON_OFFER if radius_m > RADII_M[0] else math.inf
        found = nearby(study.records, self.record.row, study.features, radius_m, most)
        self.in_radius = found.rows
        self.radius_m = 0.0 if self.record.shape is None else radius_m
        if len(found) > most:
            return  # the radius will not be kept
        # Whatever their names, the very nearest are on the first page.
        turn = np.arange(len(found), dtype=float)
        nearest = np.argsort(found.distance_m, kind="stable")[:ALWAYS_NEAREST]
        turn[nearest] = np.minimum(turn[nearest], LISTED / 2)
        self.in_radius = found.rows[np.argsort(turn, kind="stable")]

    def _next_radius(self, step: int) -> float:
        further = [radius for radius in RADII_M[::step] if (radius - self.radius_m) * step > 0]
        return further[0] if further else self.radius_m

    def _offer(self, pinned: list[Place], rows: Ints) -> None:
        self._pinned = pinned
        self.rest = rows[~np.isin(rows, [place.row for place in pinned])]
        self._list_from(0)

    def _list_from(self, start: int) -> None:
        pinned = self._pinned[start : start + LISTED]
        skipped = max(start - len(self._pinned), 0)
        rows = self.rest[skipped : skipped + LISTED - len(pinned)]
        self._start, self.listed = start, pinned + self._by_rows(rows)
        self.listed += [self.by_id(it) for it in self.marked if self.number_of(it) is None]
        if self.focus not in self.listed:
            rejected = self.prompt.facts.different
            self.focus = next((it for it in self.listed if it.id not in rejected), None)
            self._turned_to = False
