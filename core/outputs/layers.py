"""The formats that GDAL writes: GeoPackage, GeoJSON and workbooks."""

from __future__ import annotations

import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pyarrow as pa

from ...language import tr
from ..model import lazy_shapely as shapely

if TYPE_CHECKING:
    import pandas as pd

    Layers = Iterable[tuple[str, pa.Table | pd.DataFrame]]

_DRIVERS = {".gpkg": "GPKG", ".geojson": "GeoJSON", ".xlsx": "XLSX"}
_BATCH = 25_000


def with_points(frame: pd.DataFrame) -> pd.DataFrame:
    """A GeoDataFrame, if there are columns `lon` and `lat`."""
    if not {"lon", "lat"} <= set(frame):
        return frame
    import geopandas as gpd

    points = gpd.points_from_xy(*frame[["lon", "lat"]].astype(float).to_numpy().T, crs=4326)
    points[frame["lon"].isna().to_numpy()] = None
    return gpd.GeoDataFrame(frame, geometry=points)


def write_layers(path: Path, layers: Layers) -> list[str]:
    """Write each table as a layer or sheet, and return their names. Any failure is an `OSError`."""
    from pyogrio.errors import DataLayerError, DataSourceError

    # GDAL works elsewhere, since pyogrio takes a name with "!" in it for a file in an archive.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Path(folder, "layers" + path.suffix.lower())
        try:
            names = _write(scratch, layers)
        except (DataLayerError, DataSourceError) as error:
            raise _no_room(scratch, error) from error
        if names:
            shutil.copyfile(scratch, path)
    return names


def _write(path: Path, layers: Layers) -> list[str]:
    import pandas as pd
    import pyogrio

    driver = _DRIVERS[path.suffix]
    names: list[str] = []
    for name, frame in layers:
        if isinstance(frame, pa.Table):
            frame = frame.to_pandas(types_mapper=pd.ArrowDtype)  # an empty column keeps its type
            frame = frame if driver == "XLSX" else with_points(frame)
        # Points even if no row has one.
        kind = "Point" if {"lon", "geometry"} <= set(frame) else frame.attrs.get("geometry_type")
        how = {"geometry_type": kind, "append": bool(names)}
        if kind and (len(frame) > _BATCH or kind.startswith("Multi")):
            batches, crs = _in_batches(frame), frame.crs.to_string()
            pyogrio.write_arrow(batches, path, name, driver, "geometry", crs=crs, **how)
        else:
            pyogrio.write_dataframe(frame, path, name, driver, use_arrow=True, **how)
        if not _is_whole(path, name, frame):
            raise _no_room(path, tr("the file was cut short"))
        names.append(name)
    return names


def _in_batches(frame: pd.DataFrame) -> pa.RecordBatchReader:
    """pyogrio holds Python's lock while it writes, so QGIS can stir only between two batches."""
    shapes = frame["geometry"].to_numpy()
    step = 1 + _BATCH * len(shapes) // max(shapely.get_num_geometries(shapes).sum(), len(shapes))
    table = pa.Table.from_pandas(frame.drop(columns="geometry"), preserve_index=False)
    schema = table.schema.append(pa.field("geometry", pa.binary()))

    def batches() -> Iterator[pa.RecordBatch]:
        for start in range(0, len(shapes), step):
            wkb = pa.array(shapely.to_wkb(shapes[start : start + step]), pa.binary())
            yield from pa.table(
                [*table.slice(start, step).columns, wkb], schema=schema
            ).to_batches()

    return pa.RecordBatchReader.from_batches(schema, batches())


def _is_whole(path: Path, layer: str, frame: pd.DataFrame) -> bool:
    """What GDAL writes last, on closing the file, can fail without a word."""
    import pyogrio

    if path.suffix == ".xlsx":
        return zipfile.is_zipfile(path)
    if path.suffix == ".geojson":
        with path.open("rb") as file:
            file.seek(max(path.stat().st_size - 8, 0))
            return file.read().replace(b"\r", b"").endswith(b"\n]\n}\n")
    found = pyogrio.read_info(path, layer)
    indexed = found["capabilities"]["fast_spatial_filter"] or "geometry" not in frame
    return indexed and found["features"] == len(frame)


def _no_room(scratch: Path, reason: object) -> OSError:
    folder = scratch.parent.parent
    return OSError(tr("check that {folder} has room ({reason})", folder=folder, reason=reason))
