"""All records, features and proposal links as a GeoPackage for any map."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..language import tr
from .arrays import Flags, Floats
from .errors import StudyError
from .feedback import SILENT, Feedback
from .model.geo import distance_to_box_m, sweep_order, wrap
from .model.runs import Run
from .study import Study
from .study.stored_places import StoredPlaces

RECORDS, FEATURES, OUTLINES, LINES, LINKS = "records", "features", "outlines", "lines", "links"
_POINT, _LINE = b"\x01\x01\0\0\0", b"\x01\x02\0\0\0\x02\0\0\0"  # how WKB begins


def write_overview(
    study: Study, run_name: str | None, path: Path, feedback: Feedback = SILENT
) -> list[str]:
    """Write a new GeoPackage and name its layers, bottom first. It holds no matcher's scores."""
    run = study.run(run_name) if run_name else None
    strata = pa.array(study.strata.names).take(study.strata.codes)
    proposed = np.zeros(len(study.records), bool) if run is None else run.proposed
    steps = [
        (OUTLINES, "MultiPolygon", lambda: _shapes(study.features, dimensions=2)),
        (LINES, "MultiLineString", lambda: _shapes(study.features, dimensions=1)),
        (FEATURES, "Point", lambda: _points(study.features)),
        (LINKS, "LineString", lambda: run and _links(study, run)),
        (RECORDS, "Point", lambda: _points(study.records, stratum=strata, proposed=proposed)),
    ]
    titles = {
        OUTLINES: tr("Writing the outlines"),
        LINES: tr("Writing the lines"),
        FEATURES: tr("Writing the features"),
        LINKS: tr("Writing the links"),
        RECORDS: tr("Writing the records"),
    }
    written = []
    for done, (layer, kind, make) in enumerate(steps):
        feedback.progress(titles[layer], done / len(steps))
        table = make()
        if table is not None and len(table):
            _write(table, path, layer, kind)
            written.append(layer)
    return written


def _points(places: StoredPlaces, **more: Any) -> pa.Table:
    table = _table(places, _wkb(_POINT, places.lon, places.lat), **more)
    return _swept(table, places.located, places.lon, places.lat)


def _swept(table: pa.Table, kept: Flags, lon: Floats, lat: Floats) -> pa.Table:
    """GDAL indexes rows twice as fast when neighbours come together."""
    rows = np.flatnonzero(kept)
    return table.take(rows[sweep_order(lon[rows], lat[rows])])


def _shapes(places: StoredPlaces, dimensions: int) -> pa.Table | None:
    import shapely

    if places.boxes is None:
        return None
    table = _table(places, places.all_details()["shape"])
    table = _swept(table, np.asarray(pc.is_valid(table["geometry"])), places.lon, places.lat)
    shapes = shapely.from_wkb(table["geometry"].to_numpy(), on_invalid="ignore")
    wanted = shapely.get_dimensions(shapes) == dimensions
    wanted &= shapely.get_type_id(shapes) != shapely.GeometryType.GEOMETRYCOLLECTION
    if not wanted.any():
        return None
    parts, owner = shapely.get_parts(shapes[wanted], return_index=True)
    collect = shapely.multipolygons if dimensions == 2 else shapely.multilinestrings
    multi = pa.array(shapely.to_wkb(collect(parts, indices=owner)), pa.binary())
    return table.filter(wanted).drop_columns("geometry").append_column("geometry", multi)


def _links(study: Study, run: Run) -> pa.Table:
    records, features = study.records, study.features
    pairs = run.pairs.take(np.flatnonzero(run.in_proposal & (run.pairs.feature >= 0)))
    lon, lat = records.lon[pairs.record], records.lat[pairs.record]
    to_lon = lon + wrap(features.lon[pairs.feature] - lon)  # the short way round
    metres = distance_to_box_m(records, pairs.record, features, pairs.feature)
    columns = {
        "record_id": records.ids.take(pairs.record),
        "osm_id": pairs.osm_id,
        "metres": metres.round(1),
        "geometry": _wkb(_LINE, lon, lat, to_lon, features.lat[pairs.feature]),
    }
    return _swept(pa.table(columns), ~np.isnan(metres), lon, lat)


def _table(places: StoredPlaces, geometry: Any, **more: Any) -> pa.Table:
    named = {"id": places.ids, "name": places.names, "class": places.classes}
    return pa.table({**named, **more, "geometry": geometry})


def _wkb(head: bytes, *coordinates: Floats) -> pa.Array:
    """Ten times faster than making geometries only to turn them into bytes."""
    rows = np.empty(
        len(coordinates[0]), [("head", f"V{len(head)}"), ("at", "<f8", len(coordinates))]
    )
    rows["head"], rows["at"] = np.void(head), np.column_stack(coordinates)
    buffers = [None, pa.py_buffer(rows.tobytes())]
    return pa.Array.from_buffers(pa.binary(rows.itemsize), len(rows), buffers).cast(pa.binary())


def _write(table: pa.Table, path: Path, layer: str, kind: str) -> None:
    import pyogrio
    from pyogrio.errors import DataLayerError, DataSourceError

    try:
        pyogrio.write_arrow(
            table, path, layer=layer, geometry_name="geometry", geometry_type=kind, crs="EPSG:4326"
        )
    except (DataLayerError, DataSourceError) as error:
        raise StudyError(
            tr(
                "The overview cannot be written to {folder}: {reason}",
                folder=path.parent,
                reason=error,
            )
        ) from error
