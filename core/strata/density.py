"""Density bands."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
import pyarrow as pa

from ...language import english, localised, tr
from ..arrays import Floats
from ..cells import GAP_WORDS, filled, matches
from ..errors import InputError
from ..feedback import Feedback
from ..inputs import read_shapes
from ..inputs.numbers import parse_numbers
from ..model import lazy_shapely as shapely
from ..model.places import Places
from ..model.strata import Dimension
from ..phrases import a_few
from .bands import band_names, band_ranges, in_bands, natural_breaks
from .crowding import WINDOWS_KM, Points, per_square_km
from .ground import area_km2
from .labels import NO_LOCATION, tidy
from .polygons import containing
from .raster import raster_values
from .recipe import Recipe, Subject
from .sources import AnySource, Remembered, opened, read_polygons

NO_DATA = "no density data"
COUNTED = ("records", "features", "points")
WINDOW_LIMITS_KM = WINDOWS_KM[0], 1_000


@dataclass(frozen=True)
class Density(Recipe):
    """Bands of how crowded each record's surroundings are.

    `of` says what is measured. "records", "features" and "points" (those of `source`) are counted
    per square kilometre in a window with a side of `window_km`, chosen from the data by default.
    "polygons" takes the `column` of the polygon of `source` that a record lies in, and "raster"
    the cell of its `band`. Those are densities already, unless `divide_by_area` is set.

    `breaks` are found if not given. `names` go from the lowest band to the highest.
    """

    kind = "density"

    of: Literal["records", "features", "points", "polygons", "raster"] = "records"
    source: AnySource | None = None
    column: str | None = None
    band: int = 1
    divide_by_area: bool = False
    window_km: float | None = None
    breaks: tuple[float, ...] | None = None
    names: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if self.of not in (*COUNTED, "polygons", "raster"):
            raise InputError.tr("Density is of records, features, points, polygons or a raster.")
        if (self.source is None) != (self.of in ("records", "features")):
            raise InputError.tr(
                "A density of points, polygons or a raster, and no other, has a layer."
            )
        if self.of == "polygons" and not self.column:
            raise InputError.tr("Name the column of the polygons that holds the density.")
        least, most = WINDOW_LIMITS_KM
        if self.window_km is not None and not least <= self.window_km <= most:
            raise InputError.tr(
                "The density window must be {least} to {most:,} km wide.", least=least, most=most
            )
        edges = (-math.inf, *(self.breaks or ()), math.inf)
        if not all(low < high for low, high in pairwise(edges)):
            raise InputError.tr(
                "Density breaks must be numbers in rising order, such as 10 and 100."
            )
        if self.names is not None:
            if self.breaks is None:
                raise InputError.tr("To name the density bands, give their breaks too.")
            if not len(self.names) == len({*map(tidy, self.names)} - {""}) == len(edges) - 1:
                raise InputError.tr_n(
                    len(edges) - 1,
                    "These breaks need {count} band name.",
                    "These breaks need {count} different band names.",
                )

    def make(self, subject: Subject, feedback: Feedback) -> Dimension:
        located = subject.records.located
        values, unit = np.full(len(located), np.nan), ""
        if located.any():
            values[located], unit = self._measure(subject, feedback)
        known = np.isfinite(values)
        if self.source is not None and not known.any():
            raise InputError.tr(
                "{layer} has no value at any record.", layer=Remembered.of(self.source).name
            )
        breaks = natural_breaks(values[known]) if self.breaks is None else self.breaks
        names = band_names(breaks) if self.names is None else tuple(map(tidy, self.names))
        labelled = in_bands(values, breaks, names).marking(~located, NO_LOCATION).filled(NO_DATA)
        found = {"breaks": list(breaks), "names": list(names), "unit": english(unit)}
        dimension = self._dimension("density", labelled, subject, **found)
        if known.any():
            spans = ", ".join(
                tr("{band} at {span}", band=name, span=localised(span))
                for name, span in band_spans(dimension).items()
            )
            feedback.note(tr("Density ({unit}) is {spans}.", unit=unit, spans=spans))
        return dimension

    def _measure(self, subject: Subject, feedback: Feedback) -> tuple[Floats, str]:
        """At the records that have a location, and in what unit."""
        at = _points_of(subject.records)
        if self.source is None:
            of = at if self.of == "records" else _points_of(subject.features)
            lacking = tr("None of the OSM features has a location to count it at.")
        elif self.of == "points":
            of = _layer_points(self.source, feedback)
            lacking = tr("None of the points has a location to count it at.")
        elif self.of == "polygons":
            return self._from_polygons(self.source, at, feedback), self._unit(str(self.column))
        else:
            raster = opened(self.source)
            values = raster_values(raster, self.band, at, self.divide_by_area, feedback)
            return values, self._unit(tr("band {number}", number=self.band))
        if not len(of[0]):
            raise InputError(lacking)
        values, side = per_square_km(at, of, self.window_km)
        units = {
            "records": tr("records per km², counted in a {side:g} km square", side=side),
            "features": tr("OSM features per km², counted in a {side:g} km square", side=side),
            "points": tr("points per km², counted in a {side:g} km square", side=side),
        }
        return values, units[self.of]

    def _unit(self, what: str) -> str:
        if self.divide_by_area:
            return tr("{what} per km²", what=what)
        return tr("value of {what}", what=what)

    def _from_polygons(self, source: AnySource, at: Points, feedback: Feedback) -> Floats:
        polygons, texts = read_polygons(source, self.column, feedback)
        values = _numbers(texts, str(self.column))
        if self.divide_by_area:
            values = values / area_km2(polygons)
        return np.append(values, np.nan)[containing(*at, polygons, -values, feedback)]


def band_spans(dimension: Dimension, unit: str = "") -> dict[str, str]:
    """The values that each band covers, lowest first. Empty unless the dimension is a density."""
    found = dimension.recipe
    if found.get("kind") != Density.kind:
        return {}
    return dict(zip(found["names"], band_ranges(found["breaks"], unit), strict=True))


def _points_of(places: Places) -> Points:
    located = places.located
    return (places.lon, places.lat) if located.all() else (places.lon[located], places.lat[located])


def _layer_points(source: AnySource, feedback: Feedback) -> Points:
    """Each point of a multipoint counts. A line or polygon counts once."""
    shapes = read_shapes(opened(source), None, feedback).geometries
    extended = shapely.get_dimensions(shapes) > 0
    spots = np.append(shapes[~extended], shapely.point_on_surface(shapes[extended]))
    lon, lat = shapely.get_coordinates(spots).T
    return lon, lat


def _numbers(texts: pa.StringArray, column: str) -> Floats:
    numbers = parse_numbers(texts, decimal_comma=False)
    if numbers is None:
        raise InputError.tr(
            "The commas in column '{column}' may mark decimals or thousands. Save it with "
            "decimal points and no separators.",
            column=column,
        )
    unread = np.isnan(numbers) & filled(texts) & ~matches(texts, GAP_WORDS)
    if unread.any():
        raise InputError.tr(
            "Column '{column}' must hold numbers, not {values}.",
            column=column,
            values=a_few(texts.filter(unread)),
        )
    return numbers
