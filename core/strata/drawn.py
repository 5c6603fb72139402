"""Regions that the user draws, which are kept in the study."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...language import tr
from ..arrays import Geometries
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model import lazy_shapely as shapely
from ..model.geo import wrap
from ..model.strata import Dimension, Strata
from ..study import Changes, Study
from .labels import NO_LOCATION, Labelled, spelling_key, tidy
from .polygons import containing, repaired
from .recipe import Recipe, Subject

ELSEWHERE = "elsewhere"
DIMENSION = "drawn region"

Ring = tuple[tuple[float, float], ...]
Vertices = Iterable[Sequence[float]]


@dataclass(frozen=True)
class DrawnRegion:
    """In longitude and latitude. Across the antimeridian, longitudes run on past 180."""

    name: str
    outline: Ring  # with straight edges between its vertices
    # The vertices that were clicked. The others make edges follow straight lines on that map.
    corners: tuple[int, ...]


@dataclass(frozen=True)
class DrawnRegions(Recipe):
    """The study's drawn regions, and "elsewhere"."""

    kind = "drawn"

    def make(self, subject: Subject, feedback: Feedback) -> Dimension:
        regions = drawn_regions(subject.study) if subject.study else []
        if not regions:
            raise InputError.tr("The study has no drawn regions. Draw one on the map first.")
        return self.placing(subject, regions)

    def placing(self, subject: Subject, regions: Sequence[DrawnRegion]) -> Dimension:
        regions, records = sorted(regions, key=lambda it: spelling_key(it.name)), subject.records
        found = containing(records.lon, records.lat, _polygons(regions), np.arange(len(regions)))
        placed = Labelled((*(region.name for region in regions), ELSEWHERE), found)
        placed = placed.marking(~records.located, NO_LOCATION).filled(ELSEWHERE)
        return self._dimension(DIMENSION, placed, subject)


def drawn_regions(study: Study) -> list[DrawnRegion]:
    """Oldest first."""
    return [
        DrawnRegion(saved["name"], _pairs(saved["outline"]), tuple(saved["corners"]))
        for saved in study.drawn_regions
    ]


def add_region(
    study: Study,
    name: str,
    outline: Vertices,
    corners: Iterable[int] = (),
    feedback: Feedback = SILENT,
) -> None:
    """Keep a ring of (longitude, latitude) as a region, and cross the strata with the regions.

    `corners` are the positions of the vertices to offer for reshaping, if not all of them.
    """
    study.refresh()
    _change(study, None, _region(name, outline, corners), feedback)


def reshape_region(
    study: Study,
    name: str,
    outline: Vertices,
    corners: Iterable[int] = (),
    feedback: Feedback = SILENT,
) -> None:
    """Give a drawn region a new outline, and update the strata."""
    old = _find(study, name)
    _change(study, old, _region(old.name, outline, corners), feedback)


def rename_region(study: Study, name: str, new_name: str) -> None:
    """Rename a drawn region and its strata."""
    old = _find(study, name)
    _change(study, old, replace(old, name=tidy(new_name)), SILENT)


def delete_region(study: Study, name: str) -> None:
    """Forget a drawn region. Verdicts on its records stay, and count towards their new strata."""
    _change(study, _find(study, name), None, SILENT)


def _find(study: Study, name: str) -> DrawnRegion:
    study.refresh()
    for region in drawn_regions(study):
        if spelling_key(region.name) == spelling_key(name):
            return region
    raise InputError.tr("The study has no drawn region '{name}'.", name=name)


def _change(
    study: Study, old: DrawnRegion | None, new: DrawnRegion | None, feedback: Feedback
) -> None:
    regions = drawn_regions(study)
    position = regions.index(old) if old else len(regions)
    others = [*regions[:position], *regions[position + 1 :]]
    if new:
        _check_name(new.name, others)
    regions[position : position + 1] = [new] if new else []
    changes = Changes().put_drawn_regions(map(vars, regions))

    dimensions = list(study.strata.dimensions)
    kinds = [dimension.recipe.get("kind") for dimension in dimensions]
    at = kinds.index(DrawnRegions.kind) if DrawnRegions.kind in kinds else len(kinds)
    before = dimensions.pop(at) if at < len(kinds) else None
    if before or not old:  # a new region also brings in regions that were switched off
        if regions:
            placed = DrawnRegions().placing(Subject.of_study(study), regions)
            dimensions.insert(at, replace(placed, name=(before or placed).name))
            if new and new.name not in placed.labels:
                feedback.warn(
                    tr("No record falls to '{name}', so it has no stratum.", name=new.name)
                )
        changes.put_strata(Strata.cross(dimensions, len(study.records)))
    feedback.progress(tr("Saving the strata"), 0.9)
    study.write(changes)


def _check_name(name: str, others: Sequence[DrawnRegion]) -> None:
    if not name:
        raise InputError.tr("A region needs a name.")
    taken = {ELSEWHERE, NO_LOCATION, *(spelling_key(region.name) for region in others)}
    if spelling_key(name) in taken:
        raise InputError.tr("The name '{name}' is taken. Give the region another.", name=name)


def _region(name: str, outline: Vertices, corners: Iterable[int]) -> DrawnRegion:
    ring = _ring(outline)
    clicked = tuple(corner for corner in corners if corner < len(ring))
    region = DrawnRegion(tidy(name), ring, clicked or tuple(range(len(ring))))
    if _polygons([region])[0] is None:
        raise InputError.tr("The region encloses no area. Its corners must not lie on one line.")
    return region


def _ring(vertices: Vertices) -> Ring:
    points = list(_pairs(vertices))
    if points[:1] == points[-1:]:
        points = points[:-1]
    if len(points) < 3:
        raise InputError.tr("A region needs at least three corners.")
    lon, lat = np.array(points).T
    if not (np.all(np.abs(lon) <= 540) and np.all(np.abs(lat) <= 90)):
        raise InputError.tr("A region's corners must be longitudes and latitudes on the globe.")
    closed = np.unwrap(np.append(lon, lon[0]), period=360)
    if abs(closed[-1] - closed[0]) > 180:
        raise InputError.tr("A drawn region cannot go round a pole. Use a polygon layer for that.")
    lon = lon + 360 * np.round((closed[:-1] - lon + wrap(lon[0]) - lon[0]) / 360)
    return _pairs(zip(lon, lat, strict=True))


def _pairs(vertices: Iterable[Any]) -> Ring:
    return tuple((float(vertex[0]), float(vertex[1])) for vertex in vertices)


def _polygons(regions: Sequence[DrawnRegion]) -> Geometries:
    return repaired(np.array([shapely.Polygon(region.outline) for region in regions]))[0]
