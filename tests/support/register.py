"""Three records, in the forms from which tests of reading make their files."""

import json

import geopandas as gpd
import pandas as pd
import pytest
import shapely

from conflation_qa.core import RecordColumns
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import read_records

ROWS = [
    {"id": "A1", "name": "Été", "lon": 11.5125, "lat": 48.125},
    {"id": "A2", "name": "Birch", "lon": -11.525, "lat": -48.1375},
    {"id": "A3", "name": "Cedar", "lon": 11.5375, "lat": 48.15},
]
TABLE = pd.DataFrame(ROWS)
CSV = TABLE.to_csv(index=False, lineterminator="\n")
LAYER = gpd.GeoDataFrame(
    TABLE[["id", "name"]], geometry=shapely.points(TABLE.lon, TABLE.lat), crs=4326
)
FEATURES = json.loads(LAYER.to_json(drop_id=True))["features"]


def assert_right(source, **columns):
    """Gives the warnings."""
    remarks = Remarks()
    places = read_records(source, RecordColumns(**columns), remarks).places
    found = zip(
        places.ids.to_pylist(), places.names.to_pylist(), places.lon, places.lat, strict=True
    )
    for row, right in zip(sorted(found), ROWS, strict=True):
        assert row == pytest.approx(tuple(right.values()))
    return remarks.warnings


def collection(members):
    return {"type": "FeatureCollection", "features": members}
