"""Regions from a polygon layer."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...language import tr_n
from ..arrays import Geometries
from ..errors import InputError
from ..feedback import Feedback
from ..model.strata import Dimension
from .labels import NO_LOCATION, Labelled, by_spelling
from .polygons import containing
from .recipe import Recipe, Subject
from .sources import AnySource, Remembered, read_polygons

OUTSIDE = "outside all regions"
UNNAMED = "unnamed region"


@dataclass(frozen=True)
class Regions(Recipe):
    """The polygon of `source` that a record lies in. Polygons with one name are one region."""

    kind = "regions"

    source: AnySource
    name_column: str = "name"

    def __post_init__(self) -> None:
        if not self.name_column:
            raise InputError.tr("Say which column of the polygons names the regions.")

    def make(self, subject: Subject, feedback: Feedback) -> Dimension:
        polygons, texts = read_polygons(self.source, self.name_column, feedback)
        names = by_spelling(texts).filled(UNNAMED)
        labelled = in_polygons(subject, self.source, polygons, names, feedback)
        labelled = labelled.marking(~subject.records.located, NO_LOCATION)
        if outside := np.count_nonzero(labelled.codes < 0):
            feedback.note(
                tr_n(
                    outside,
                    "{count} of {total:,} records is outside all regions.",
                    "{count:,} of {total:,} records are outside all regions.",
                    total=len(labelled.codes),
                )
            )
        return self._dimension("region", labelled.filled(OUTSIDE), subject)


def in_polygons(
    subject: Subject, source: AnySource, polygons: Geometries, names: Labelled, feedback: Feedback
) -> Labelled:
    """Gives each record the label of its polygon, if it lies in one."""
    rank = np.where(names.codes < 0, len(names.labels), names.codes)
    polygon = containing(subject.records.lon, subject.records.lat, polygons, rank, feedback)
    if polygon.max() < 0:
        raise InputError.tr(
            "No record lies in a polygon of {layer}. Check that it covers the same area, and "
            "that its CRS is right.",
            layer=Remembered.of(source).name,
        )
    return Labelled(names.labels, np.append(names.codes, -1)[polygon]).compact()
