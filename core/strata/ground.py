"""Square kilometres on the ground from longitude and latitude."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Geometries
from ..model import lazy_shapely as shapely
from ..model.geo import ECCENTRICITY_SQUARED, EQUATOR_RADIUS_M, MEAN_RADIUS_M

KM_PER_DEGREE = math.radians(MEAN_RADIUS_M) / 1000


def to_equal_area_km(lon: ArrayLike, lat: ArrayLike) -> tuple[Floats, Floats]:
    """Lambert's cylindrical projection of the WGS 84 ellipsoid, which keeps every area.

    PROJ's takes three times as long, which would put the assigning of regions over its target.
    """
    radius, squared = EQUATOR_RADIUS_M / 1000, ECCENTRICITY_SQUARED
    sine, eccentricity = np.sin(np.radians(lat)), math.sqrt(squared)
    q = sine / (1 - squared * sine**2) + np.arctanh(eccentricity * sine) / eccentricity
    return radius * np.radians(lon), radius * (1 - squared) * q / 2


def area_km2(polygons: Geometries) -> Floats:
    """Of polygons in longitude and latitude."""

    def project(points: Floats) -> Floats:
        return np.column_stack(to_equal_area_km(points[:, 0], points[:, 1]))

    return np.asarray(shapely.area(shapely.transform(polygons, project)))
