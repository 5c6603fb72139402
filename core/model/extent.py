"""Whether the records and the OSM data lie in the same part of the world."""

from __future__ import annotations

import numpy as np

from ...language import tr
from ..arrays import Floats, Ints
from ..errors import InputError
from ..feedback import SILENT, Feedback
from .places import Places

# "Near" is the same cell or the next: always within 28 km north or south, never beyond 56 km.
_CELLS_PER_DEGREE = 4
_ROWS, _COLUMNS = 180 * _CELLS_PER_DEGREE + 1, 360 * _CELLS_PER_DEGREE


def check_overlap(records: Places, features: Places, feedback: Feedback = SILENT) -> None:
    """Refuse records that lie nowhere near the OSM data, or with swapped axes; warn if many do."""
    if not records.located.any():
        raise InputError.tr("No record has a location. Check the geometry or its columns.")
    if not features.located.any():
        raise InputError.tr("No OSM feature has a location. Check the geometry or its columns.")
    lon, lat = records.lon[records.located], records.lat[records.located]
    osm_lon, osm_lat = features.lon[features.located], features.lat[features.located]
    near_osm = np.zeros((_ROWS, _COLUMNS), bool)
    near_osm[_cells(osm_lon, osm_lat)] = True
    for axis in (0, 1):
        near_osm = near_osm | np.roll(near_osm, 1, axis) | np.roll(near_osm, -1, axis)
    if (share := near_osm[_cells(lon, lat)].mean()) >= 0.9:
        return
    swapped = (near_osm[_cells(lat, lon)] & (np.abs(lon) <= 90)).mean()
    advice = tr("Check that the extract covers the records, and the coordinate system ({@crs}).")
    if swapped > share:
        advice = tr(
            "They would overlap with longitude and latitude swapped on one side: name the "
            "records' columns with {@x} and {@y}, or correct the file."
        )
    if share == 0 or swapped > max(0.5, 4 * share):
        raise InputError.tr(
            "The records and the OSM data do not overlap: the records lie around {here} and "
            "the OSM features around {there}. {advice}",
            here=_middle(lon, lat),
            there=_middle(osm_lon, osm_lat),
            advice=advice,
        )
    feedback.warn(
        tr(
            "{share:.0%} of the records lie tens of kilometres from any OSM feature. If the "
            "extract stops short of them, their counterparts cannot be offered: bring a larger "
            "extract, or filter the records with {@where}.",
            share=1 - share,
        )
    )


def _cells(lon: Floats, lat: Floats) -> tuple[Ints, Ints]:
    row = np.clip(((lat + 90) * _CELLS_PER_DEGREE).astype(np.int32), 0, _ROWS - 1)
    return row, ((lon + 180) * _CELLS_PER_DEGREE).astype(np.int32) % _COLUMNS


def _middle(lon: Floats, lat: Floats) -> str:
    return tr("longitude {lon:.2f}, latitude {lat:.2f}", lon=np.median(lon), lat=np.median(lat))
