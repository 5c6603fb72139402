"""The demo's invented world: a register, its OSM data, a base map, the truth and two runs."""

from __future__ import annotations

import os
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from ..errors import InputError
from ..outputs import write_layers
from ..study.files import replacing
from .world_map import make_land
from .world_matchers import THRESHOLD, run_matchers
from .world_places import make_businesses
from .world_shapes import make_shapes

# In the open Atlantic, where no real place can be taken for it.
CRS, ORIGIN = "EPSG:32627", (498_000, 5_200_000)
FILES = ("records.csv", "osm.gpkg", "truth.csv", "run_a.csv", "run_b.csv", "backdrop.gpkg")
SHAPE_FILES = ("records.gpkg", *FILES[1:-1])
TAGS = ["name", "amenity", "shop", "building", "addr:street", "addr:housenumber", "opening_hours"]


@dataclass(frozen=True)
class World:
    """The demo's files. Both runs are meant for `threshold`."""

    threshold: ClassVar[float] = THRESHOLD

    records: Path
    osm: Path
    truth: Path
    run_a: Path
    run_b: Path
    backdrop: Path | None = None


def write_world(folder: str | os.PathLike[str], seed: int = 1, kind: str = "places") -> World:
    """Write the world of `seed` into `folder`, which is made if need be.

    Run b is better than run a overall, and of places, worse for pharmacies in the city.
    Raises `InputError` rather than overwrite a file.
    """
    folder = Path(folder)
    names = FILES if kind == "places" else SHAPE_FILES
    try:
        if taken := [name for name in names if (folder / name).exists()]:
            raise InputError.tr(
                "{folder} already holds {files}. Use an empty folder.",
                folder=folder,
                files=", ".join(taken),
            )
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as all_or_none:
            drafts = [all_or_none.enter_context(replacing(folder / it, False)) for it in names]
            if kind == "places":
                _write_places(World(*drafts), np.random.default_rng(seed))
            else:
                _write_shapes(World(*drafts), kind, np.random.default_rng(seed))
    except OSError as error:
        raise InputError.tr(
            "The demo cannot be written to {folder}: {reason}.",
            folder=folder,
            reason=error.strerror,
        ) from error
    return World(*(folder / name for name in names))


def _write_places(world: World, rng: np.random.Generator) -> None:
    land = make_land(rng)
    if world.backdrop:
        layers = ((name, _placed(_multi(it))) for name, it in land.layers.items())
        write_layers(world.backdrop, layers)

    businesses = make_businesses(land.buildings, rng)
    records, features = businesses.records, businesses.features
    spots = _placed(pd.DataFrame({"geometry": gpd.points_from_xy(records.x, records.y)}))
    lon, lat = spots.to_crs(4326).get_coordinates().round(6).to_numpy().T
    register = records.assign(lon=lon, lat=lat)[["id", "name", "class", "lon", "lat", "address"]]
    osm = _placed(features[["osm_id", *TAGS, "geometry"]]).to_crs(4326)
    write_layers(world.osm, [("osm", osm)])

    register.to_csv(world.records, index=False)
    _write_pairs(world, businesses.truth, *run_matchers(records, features))


def _write_shapes(world: World, kind: str, rng: np.random.Generator) -> None:
    records, features, *tables = make_shapes(kind, rng)
    write_layers(world.records, [("records", _placed(records))])
    write_layers(world.osm, [("osm", _placed(features))])
    _write_pairs(world, *tables)


def _write_pairs(world: World, *tables: pd.DataFrame) -> None:
    for path, table in zip((world.truth, world.run_a, world.run_b), tables, strict=True):
        table.to_csv(path, index=False)


def _multi(table: pd.DataFrame) -> pd.DataFrame:
    """A layer that mixes single and multiple shapes would have no type."""
    parts, owner = shapely.get_parts(table["geometry"].to_numpy(), return_index=True)
    collect = {1: shapely.multilinestrings, 2: shapely.multipolygons}.get(
        shapely.get_dimensions(parts[0])
    )
    return table.assign(geometry=collect(parts, indices=owner)) if collect else table


def _placed(table: pd.DataFrame) -> gpd.GeoDataFrame:
    frame = gpd.GeoDataFrame(table, crs=CRS)
    return frame.set_geometry(
        shapely.transform(frame.geometry.array, lambda xy: xy + ORIGIN), crs=CRS
    )
