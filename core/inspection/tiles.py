"""A tile: one easy record with its likely answer, and all that is needed to doubt it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from ..arrays import Floats
from ..evidence.outlines import circle
from ..labelling.answers import Answer
from ..labelling.prompts import Prompt
from ..model import lazy_shapely as shapely
from ..model.geo import distance_m
from ..model.judging import Offer
from ..model.verdicts import History
from ..study import Study
from ..study.stored_places import StoredPlaces
from .choices import BESIDE_M, FAR_M, Choices, Place
from .surroundings import Crowd, crowd, in_view, is_quick, worth_outlining

LEAST_REACH_M = {True: 50.0, False: 12.0}  # round a record that is a point, or an outline
MOST_OTHERS, MOST_NEIGHBOURS, FEW_OUTLINES = 3, 400, 3
LONGEST_NAME = 70  # letters, which take three lines
UNLIKE = 0.15  # of names
TOUCHING = 0.2  # a share of an outline


class Tile:
    """It says that `proposed` are the record's counterparts or, if there are none, that none is."""

    def __init__(self, study: Study, prompt: Prompt, radius_m: float, likely: list[str]) -> None:
        self.choices = choices = Choices(study, prompt, radius_m)
        self.prompt, self.record = prompt, choices.record
        self.proposed = [choices.by_id(it) for it in likely]
        choices.marked, choices.focus = [], self.proposed[0] if likely else choices.focus
        self._rest = rest = [it for it in choices.listed if it not in self.proposed]
        rest.sort(key=lambda it: not it.covers > 0)
        nearest = sorted(rest, key=lambda it: it.distance_m)[:1]
        self.others = list(dict.fromkeys([*rest[:2], *nearest, *rest]))[:MOST_OTHERS]
        self.is_plain = self._is_plain()
        self.frame = self._frame()
        self.features, self.records = self._crowd(study.features), self._crowd(study.records)

    @property
    def answers(self) -> list[Answer]:
        return self.prompt.confirm([it.id for it in self.proposed], self.choices.radius_m)

    @property
    def rules_out(self) -> bool:
        """Whether it also says that there is no other counterpart within the radius."""
        return self.prompt.searches

    def falsified(self, as_empty: bool) -> Tile | None:
        """A plainly right proposal made plainly wrong, by leaving it out or by swapping it."""
        if len(self.proposed) != 1 or not self.choices.looks_right(right := self.proposed[0]):
            return None
        if not right.distance_m <= BESIDE_M:
            return None
        wrong = [] if as_empty else [it for it in self._rest if self._looks_wrong(it)][:1]
        if not (as_empty or wrong):
            return None
        offers: Any = [[[Offer(it.id, it.distance_m, it.row) for it in wrong]]]
        item = replace(self.prompt.item, _by_run=offers, _position=0)
        prompt = self.prompt.of(item, History(), False, False)
        tile = Tile(self.choices.study, prompt, self.choices.radius_m, prompt.proposed)
        return tile if right.id in [it.id for it in tile.others[:1]] else None

    def _is_plain(self) -> bool:
        """Whether it shows all that it would store, and nothing else on it looks right."""
        if any(len(it.name or "") > LONGEST_NAME for it in (self.record, *self.proposed)):
            return False
        links = map(self.choices.by_id, self.prompt.proposed)
        rejected = [it for it in links if it not in self.proposed]
        if not self.rules_out:
            return not rejected
        is_within = all(it.distance_m <= self.choices.radius_m for it in rejected)
        return is_within and not any(map(self.choices.looks_right, self._rest))

    def _looks_wrong(self, place: Place) -> bool:
        if self.choices.by_shape and place.covers >= 0:
            return place.covers == 0 and place.distance_m > 0
        if np.isnan(place.likeness):
            return place.distance_m > 2 * FAR_M
        return place.likeness <= UNLIKE and place.distance_m > BESIDE_M

    def _frame(self) -> Floats:
        """Points that the map must show."""
        record = self.record
        least = LEAST_REACH_M[record.shape.geom_type == "Point"]
        shapes = [record.shape, circle(record.lon, record.lat, least)]
        # A long line would leave the record a speck.
        shapes += [it.shape for it in self.proposed if not 0 < it.covered < TOUCHING]
        return shapely.get_coordinates(shapes if self.proposed else self.choices.ring)

    def _crowd(self, places: StoredPlaces) -> Crowd:
        record = self.record
        reach_m = 3 * float(distance_m(record.lon, record.lat, *self.frame.T).max())
        rows = in_view(places, record, record.lon, record.lat, reach_m)[:MOST_NEIGHBOURS]
        if places is self.choices.study.records:
            rows = rows[rows != record.row]
        outlined = worth_outlining(places, rows, reach_m / 40)
        return crowd(places, rows, outlined if is_quick(outlined) else outlined[:FEW_OUTLINES])
