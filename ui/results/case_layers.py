"""Sampled records as map layers. Features are made in the background, and layers from them."""

from __future__ import annotations

import math
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
import shapely
from qgis.core import QgsFeature, QgsGeometry, QgsPointXY, QgsVectorLayer

from ... import core
from ...core.arrays import Floats, Ints, rows_of
from ...core.inspection import outlines_around
from ...core.interfaces import OPEN, UNLABELLED, WRONG, shapes_of
from ...core.model.geo import wrap
from ...core.phrases import term
from ...language import tr
from .. import style
from ..memory_layers import (
    categorise,
    feature_of,
    from_wkb,
    letter,
    lettering,
    line,
    marker,
    memory_layer,
    refill,
)
from . import picks

# Shape, colour and size: no two outcomes differ by colour alone.
OUTCOME_LOOKS = {
    picks.WRONG_FEATURE: ("triangle", style.VERMILION, 3.2),
    picks.FALSE_MATCH: ("square", style.PURPLE, 2.5),
    WRONG: ("pentagon", style.VERMILION, 3.0),
    picks.MISSED: ("diamond", style.YELLOW, 3.2),
    picks.PARTLY_RIGHT: ("hexagon", style.ORANGE, 2.8),
    OPEN: ("star", "#ffffff", 3.6),
    picks.RIGHT: ("circle", style.BLUE, 2.0),
    picks.RIGHTLY_UNMATCHED: ("circle", "#ffffff", 1.7),
    UNLABELLED: ("cross2", style.GREY, 1.7),
}
TEXT_FIELDS = (
    *("record_id", "name", "stratum", "outcome", "osm_id", "counterparts", "missed_because"),
    *("actual_class", "predicted_class", "wrong_links", "missed_links"),
)
NUMBER_FIELDS = ("score", "claimed_by", "precision_weight", "recall_weight")
RECORD, PROPOSAL, COUNTERPART = "record", "proposal", "counterpart"
OTHER_RECORD, OTHER_FEATURE = "other record", "other feature"
ROLE_LOOKS = {
    RECORD: ("diamond", style.RECORD, 4.2),
    PROPOSAL: ("circle", style.PROPOSAL, 3.4),
    COUNTERPART: ("square", style.GREEN, 3.2),
}


class Selection(NamedTuple):
    cases: list[core.Case]  # the worst first
    features: list[QgsFeature]  # of those with a location, the worst last so as to lie on top
    lon_lat: Floats
    rows: Ints  # of all records of the pick, labelled or not


class CloseUp(NamedTuple):
    points: list[QgsFeature]
    lines: list[QgsFeature]
    lon_lat: Floats

    @property
    def is_outlined(self) -> bool:
        return len(self.lon_lat) > len(self.points) + 1


def selection_of(
    study: core.Study, run: str, cases: list[core.Case], pick: picks.Pick
) -> Selection:
    rows, chosen = picks.rows_of_pick(study, run, pick), list(filter(pick.holds, cases))
    if pick.conditions:
        inside = np.isin(rows_of([it.record_id for it in chosen], study.records.ids), rows)
        chosen = list(compress(chosen, inside))
    chosen.sort(key=picks.gravity)
    located = [it for it in reversed(chosen) if it.lon is not None]
    features = [
        feature_of(
            QgsGeometry.fromPointXY(QgsPointXY(case.lon, case.lat)),
            *(getattr(case, name) for name in (*TEXT_FIELDS, *NUMBER_FIELDS)),
        )
        for case in located
    ]
    lon_lat = np.array([(it.lon, it.lat) for it in located], float).reshape(-1, 2)
    return Selection(chosen, features, lon_lat, rows)


def selection_layer(name: str, selection: Selection) -> QgsVectorLayer:
    shown = {it.outcome for it in selection.cases if it.lon is not None}
    kinds = [
        (outcome, marker(*look, style.INK, 0.2), term(outcome))
        for outcome, look in OUTCOME_LOOKS.items()
        if outcome in shown
    ]
    layer = memory_layer("Point", name, TEXT_FIELDS, NUMBER_FIELDS)
    refill(layer, selection.features)
    categorise(layer, "outcome", kinds)
    return layer


def close_up_of(study: core.Study, case: core.Case) -> CloseUp:
    """The record, what was proposed for it and its counterparts, as far as they have a place."""
    proposed, same = (list(filter(None, it.split(";"))) for it in (case.osm_id, case.counterparts))
    shown = [(COUNTERPART, study.features, it) for it in same]
    shown += [(PROPOSAL, study.features, it) for it in proposed if it not in same]
    roles = _role_names()
    points, lines, spots = [], [], []
    for role, places, place_id in [*shown, (RECORD, study.records, case.record_id)]:
        rows = rows_of([place_id], places.ids)
        if rows[0] < 0 or math.isnan(places.lon[rows[0]]):
            continue
        lon, lat = float(places.lon[rows[0]]), float(places.lat[rows[0]])
        if case.lon is not None:
            lon = case.lon + float(wrap(lon - case.lon))  # the near way round the antimeridian
        what = tr("right proposal") if role == COUNTERPART and place_id in proposed else roles[role]
        label = f"{what}: {(places.names[rows[0]].as_py() or place_id)[:60]}"
        points.append(feature_of(QgsGeometry.fromPointXY(QgsPointXY(lon, lat)), role, label))
        spots.append((lon, lat))
        if role != RECORD and case.lon is not None:
            ends = [QgsPointXY(case.lon, case.lat), QgsPointXY(lon, lat)]
            lines.append(feature_of(QgsGeometry.fromMultiPolylineXY([ends]), role, label))
        shapes = shapes_of(places, rows)
        lines += _outlines(shapes, role, label)
        if role == RECORD and abs(lon) < 179:  # all of a line or footprint must be in view
            spots += shapely.get_coordinates(shapes).tolist()
            for kind, others in ((OTHER_RECORD, study.records), (OTHER_FEATURE, study.features)):
                lines[:0] = _outlines(outlines_around(others, lon, lat, shapes[0]), kind, "")
    return CloseUp(points, lines, np.array(spots, float).reshape(-1, 2))


def _outlines(shapes: Any, role: str, label: str) -> list[QgsFeature]:
    parts = shapely.get_parts(shapes)
    kinds = shapely.get_dimensions(parts)
    edges = [*parts[kinds == 1], *shapely.get_rings(parts[kinds == 2])]
    whole = shapely.MultiLineString([it.coords for it in edges])
    return [feature_of(from_wkb(whole.wkb), role, label)] if edges else []


def close_up_layers(close_up: CloseUp) -> dict[str, QgsVectorLayer]:
    """From the bottom up."""
    fields, names = ["role", "label"], _role_names()
    lines = memory_layer("MultiLineString", tr("Its links and outlines"), fields)
    points = memory_layer("Point", tr("Chosen record"), fields)
    refill(lines, close_up.lines)
    refill(points, close_up.points)
    looks = ROLE_LOOKS.items()
    strokes = [(it, line(colour, 0.6), names[it]) for it, (_, colour, _) in looks]
    strokes.append((OTHER_RECORD, line(style.RECORD, 0.2), tr("other records")))
    categorise(lines, "role", [*strokes, (OTHER_FEATURE, line(style.GREY, 0.2), tr("other OSM"))])
    categorise(
        points, "role", [(it, marker(*look, style.INK, 0.2), names[it]) for it, look in looks]
    )
    labels = lettering("label", style.INK)
    labels.dist = 2.5
    letter(points, labels)
    return {"links": lines, "close-up": points}


def _role_names() -> dict[str, str]:
    return {RECORD: tr("record"), PROPOSAL: tr("proposal"), COUNTERPART: tr("counterpart")}
