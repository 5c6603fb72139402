"""All records, features and proposal links as a GeoPackage for any map."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import shapely

from ..language import tr
from .arrays import Flags, Floats, Ints
from .feedback import SILENT, Feedback
from .model.geo import distance_to_box_m, sweep_order, wrap
from .model.runs import Run
from .outputs import write_layers
from .study import Study
from .study.files import replacing
from .study.stored_places import StoredPlaces

RECORDS, FEATURES, OUTLINES, LINES, LINKS = "records", "features", "outlines", "lines", "links"


def write_overview(
    study: Study, run_name: str | None, path: Path, feedback: Feedback = SILENT
) -> list[str]:
    """Write a new GeoPackage and name its layers, bottom first. It holds no matcher's scores."""
    run = study.run(run_name) if run_name else None
    records, features = study.records, study.features
    about_records = {
        "stratum": pa.array(study.strata.names).take(study.strata.codes),
        "proposed": np.zeros(len(records), bool) if run is None else run.proposed,
    }
    steps = [
        (OUTLINES, tr("Writing the outlines"), lambda: _shapes(features, dimensions=2)),
        (LINES, tr("Writing the lines"), lambda: _shapes(features, dimensions=1)),
        (FEATURES, tr("Writing the features"), lambda: _points(features)),
        (LINKS, tr("Writing the links"), lambda: run and _links(study, run)),
        (RECORDS, tr("Writing the records"), lambda: _points(records, **about_records)),
    ]

    def layers() -> Iterator[tuple[str, pd.DataFrame]]:
        for done, (name, title, make) in enumerate(steps):
            feedback.progress(title, done / len(steps))
            if (layer := make()) is not None and len(layer):
                yield name, layer

    with replacing(path, overwrite=False) as draft:
        return write_layers(draft, layers())


def _points(places: StoredPlaces, **more: Any) -> pd.DataFrame:
    rows = _swept(places.located, places.lon, places.lat)
    return _layer(_named(places) | more, rows, shapely.points(places.lon[rows], places.lat[rows]))


def _shapes(places: StoredPlaces, dimensions: int) -> pd.DataFrame | None:
    if places.boxes is None:
        return None
    wkb = places.all_details()["shape"]
    rows = _swept(np.asarray(pc.is_valid(wkb)), places.lon, places.lat)
    shapes = shapely.from_wkb(wkb.take(rows).to_numpy(), on_invalid="ignore")
    wanted = shapely.get_dimensions(shapes) == dimensions
    wanted &= shapely.get_type_id(shapes) != shapely.GeometryType.GEOMETRYCOLLECTION
    if not wanted.any():
        return None
    parts, owner = shapely.get_parts(shapes[wanted], return_index=True)
    collect = shapely.multipolygons if dimensions == 2 else shapely.multilinestrings
    return _layer(_named(places), rows[wanted], collect(parts, indices=owner))


def _links(study: Study, run: Run) -> pd.DataFrame:
    records, features = study.records, study.features
    pairs = run.pairs.take(np.flatnonzero(run.in_proposal & (run.pairs.feature >= 0)))
    lon, lat = records.lon[pairs.record], records.lat[pairs.record]
    to_lon = lon + wrap(features.lon[pairs.feature] - lon)  # the short way round
    metres = distance_to_box_m(records, pairs.record, features, pairs.feature)
    columns = {
        "record_id": records.ids.take(pairs.record),
        "osm_id": pairs.osm_id,
        "metres": metres.round(1),
    }
    rows = _swept(~np.isnan(metres), lon, lat)
    ends = np.column_stack([lon, lat, to_lon, features.lat[pairs.feature]])[rows]
    return _layer(columns, rows, shapely.linestrings(ends.reshape(-1, 2, 2)))


def _swept(kept: Flags, lon: Floats, lat: Floats) -> Ints:
    """GDAL indexes rows twice as fast when neighbours come together."""
    rows = np.flatnonzero(kept)
    return rows[sweep_order(lon[rows], lat[rows])]


def _named(places: StoredPlaces) -> dict[str, Any]:
    return {"id": places.ids, "name": places.names, "class": places.classes}


def _layer(columns: dict[str, Any], rows: Ints, shapes: np.ndarray) -> pd.DataFrame:
    import geopandas as gpd

    frame = pa.table(columns).take(rows).to_pandas(types_mapper=pd.ArrowDtype)
    layer = gpd.GeoDataFrame(frame, geometry=shapes, crs=4326)
    layer.attrs["geometry_type"] = shapes[0].geom_type if len(shapes) else None
    return layer
