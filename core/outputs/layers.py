"""The formats that GDAL writes: GeoPackage, GeoJSON and workbooks."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pyarrow as pa

if TYPE_CHECKING:
    import pandas as pd

_DRIVERS = {".gpkg": "GPKG", ".geojson": "GeoJSON", ".xlsx": "XLSX"}


def with_points(frame: pd.DataFrame) -> pd.DataFrame:
    """A GeoDataFrame, if there are columns `lon` and `lat`."""
    if not {"lon", "lat"} <= set(frame):
        return frame
    import geopandas as gpd

    points = gpd.points_from_xy(*frame[["lon", "lat"]].astype(float).to_numpy().T, crs=4326)
    points[frame["lon"].isna().to_numpy()] = None
    return gpd.GeoDataFrame(frame, geometry=points)


def write_layers(path: Path, layers: Iterable[tuple[str, pa.Table | pd.DataFrame]]) -> list[str]:
    """Write each table as a layer or sheet of a new file, and return their names."""
    import pandas as pd
    import pyogrio

    driver, names = _DRIVERS[path.suffix.lower()], []
    for name, frame in layers:
        if isinstance(frame, pa.Table):
            frame = frame.to_pandas(types_mapper=pd.ArrowDtype)  # an empty column keeps its type
            frame = frame if driver == "XLSX" else with_points(frame)
        kind = "Point" if {"lon", "geometry"} <= set(frame) else None  # even if no row has one
        pyogrio.write_dataframe(
            frame, path, name, driver, geometry_type=kind, append=bool(names), use_arrow=True
        )
        names.append(name)
    return names
