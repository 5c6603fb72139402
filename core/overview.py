"""All records, features and proposal links as a GeoPackage for any map."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import shapely

from ..language import tr
from .arrays import Flags, Floats, Geometries, Ints
from .feedback import SILENT, Feedback
from .model.geo import distance_to_box_m, sweep_order, wrap
from .model.runs import Run
from .outputs import write_layers
from .study import Study
from .study.files import replacing
from .study.stored_places import StoredPlaces

RECORDS, FEATURES, OUTLINES, LINES, LINKS = "records", "features", "outlines", "lines", "links"
LARGE = 100_000  # shapes in a layer
_BUNDLE = 100


class _Layer(NamedTuple):
    columns: dict[str, Any]
    rows: Ints  # of the columns, one for each shape
    shapes: Geometries


def write_overview(
    study: Study, run_name: str | None, path: Path, feedback: Feedback = SILENT
) -> dict[str, int]:
    """Write a new GeoPackage, and count the shapes of each layer, bottom first.

    It holds no matcher's scores. GDAL's time goes by rows, so a large layer has a bundle of
    neighbours in each row, and no field but `proposed`.
    """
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
        (LINKS, tr("Writing the links"), lambda: _links(study, run) if run else None),
        (RECORDS, tr("Writing the records"), lambda: _points(records, **about_records)),
    ]
    counts: dict[str, int] = {}

    def layers() -> Iterator[tuple[str, pd.DataFrame]]:
        for done, (name, title, make) in enumerate(steps):
            feedback.progress(title, done / len(steps))
            if (layer := make()) and len(layer.rows):
                counts[name] = len(layer.rows)
                yield name, _frame(_bundled(layer) if counts[name] > LARGE else layer)

    with replacing(path, overwrite=False) as draft:
        write_layers(draft, layers())
    return counts


def _points(places: StoredPlaces, **more: Any) -> _Layer:
    rows = _swept(places.located, places.lon, places.lat)
    return _Layer(_named(places) | more, rows, shapely.points(places.lon[rows], places.lat[rows]))


def _shapes(places: StoredPlaces, dimensions: int) -> _Layer:
    wkb = places.all_outlines()
    rows = _swept(np.asarray(pc.is_valid(wkb)), places.lon, places.lat)
    shapes = shapely.from_wkb(wkb.take(rows).to_numpy(), on_invalid="ignore")
    wanted = shapely.get_dimensions(shapes) == dimensions
    wanted &= shapely.get_type_id(shapes) != shapely.GeometryType.GEOMETRYCOLLECTION
    return _Layer(_named(places), rows[wanted], _collected(shapes[wanted], np.arange(wanted.sum())))


def _links(study: Study, run: Run) -> _Layer:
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
    return _Layer(columns, rows, shapely.linestrings(ends.reshape(-1, 2, 2)))


def _swept(kept: Flags, lon: Floats, lat: Floats) -> Ints:
    """Neighbours come together, which makes bundles small and GDAL's index twice as quick."""
    rows = np.flatnonzero(kept)
    return rows[sweep_order(lon[rows], lat[rows])]


def _named(places: StoredPlaces) -> dict[str, Any]:
    return {"id": places.ids, "name": places.names, "class": places.classes}


def _bundled(layer: _Layer) -> _Layer:
    columns = {name: it for name, it in layer.columns.items() if name == "proposed"}
    bundle = 2 * (np.arange(len(layer.rows)) // _BUNDLE)
    if columns:
        bundle += columns["proposed"][layer.rows]
    _, first, bundle = np.unique(bundle, return_index=True, return_inverse=True)
    return _Layer(columns, layer.rows[first], _collected(layer.shapes, bundle))


def _collected(shapes: Geometries, owner: Ints) -> Geometries:
    """For each owner, one shape of several parts. The shapes have the same dimensions."""
    if not len(shapes):
        return shapes
    if (shapely.get_type_id(shapes) >= shapely.GeometryType.MULTIPOINT).any():
        shapes, whole = shapely.get_parts(shapes, return_index=True)
        owner = owner[whole]
    kinds = (shapely.multipoints, shapely.multilinestrings, shapely.multipolygons)
    order = np.argsort(owner, kind="stable")
    return kinds[shapely.get_dimensions(shapes[0])](shapes[order], indices=owner[order])


def _frame(layer: _Layer) -> pd.DataFrame:
    import geopandas as gpd

    fields = pa.table(layer.columns).take(layer.rows) if layer.columns else None
    frame = fields and fields.to_pandas(types_mapper=pd.ArrowDtype)
    frame = gpd.GeoDataFrame(frame, geometry=layer.shapes, crs=4326)
    frame.attrs["geometry_type"] = layer.shapes[0].geom_type
    return frame
