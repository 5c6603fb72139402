"""A made-up national data set of any size, for timing. Its truth is known but not subtle."""

from __future__ import annotations

from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pyogrio
import shapely

WEST, SOUTH, WIDTH, HEIGHT = 6.0, 47.5, 9.0, 7.5
METRIC_CRS = "EPSG:25832"
CLASSES = np.array(["shop", "restaurant", "cafe", "school", "pharmacy", "bank", "fuel"])
WORDS = np.array(["Alte", "Brücke", "Garten", "Hafen", "Krone", "Rosen", "Stern", "Zum See"])
METRE = 1 / 90_000  # in degrees, roughly
SYLLABLES = np.array([a + b for a in "bdfghklmnprstvwz" for b in ("a", "en", "i", "or", "u")])


def write_national(folder: Path, count: int, variant: str = "points") -> None:
    """`count` records and half as many features again, with two runs and 400 regions.

    The variants are points, distinct-names, footprints, long-ids, csv and one-city.
    """
    generator = np.random.default_rng(7)
    total = count * 3 // 2
    places = _places(generator, total + count // 5, variant == "one-city")
    if variant == "distinct-names":
        places["name"] = _distinct_names(generator, places["class"])
    features = places.iloc[:total].copy()
    features.insert(
        0, "osm_id", [f"node/{n}" for n in generator.choice(10**10, total, replace=False)]
    )
    true_row = generator.permutation(np.r_[np.arange(count - count // 5), total : len(places)])
    records = places.iloc[true_row].reset_index(drop=True)
    records[["lon", "lat"]] += generator.normal(0, 15 * METRE, (count, 2))
    prefix = (
        "https://register.example/premises/2026/edition-4/" * 2 if variant == "long-ids" else "R"
    )
    records.insert(0, "id", [f"{prefix}{n}" for n in range(count)])

    folder.mkdir(parents=True, exist_ok=True)
    _write(records, folder / "records", variant)
    _write(features, folder / "osm", variant)
    if variant == "points":  # one feature in a hundred has gone, and another has moved
        newer = features[np.arange(total) % 100 > 0].copy()
        newer["lon"] += 100 * METRE * (newer.index % 100 == 1)
        _write(newer, folder / "newer-osm", variant)
    pyogrio.write_dataframe(region_grid(20, 20), folder / "regions.gpkg")
    osm_ids, mapped = features["osm_id"].to_numpy(), true_row < total
    true_ids = osm_ids[np.minimum(true_row, total - 1)]
    pairs = pd.DataFrame({"record_id": records["id"], "osm_id": true_ids})
    pairs[mapped].to_csv(folder / "truth.csv", index=False)
    luck, stray, noise = (
        generator.random(count),
        generator.choice(osm_ids, count),
        generator.random(count),
    )
    for name, skill in (("run_a", 0.85), ("run_b", 0.88)):
        right = mapped & (luck < skill)
        run = pairs.assign(osm_id=np.where(right, true_ids, stray))
        run["score"] = (0.3 * right + 0.7 * noise).round(4)
        run[right | (noise > 0.7)].to_csv(folder / f"{name}.csv", index=False)


def _places(generator: np.random.Generator, count: int, one_city: bool) -> pd.DataFrame:
    corner, size = np.array([WEST, SOUTH]), np.array([WIDTH, HEIGHT])
    towns = corner + size * generator.uniform(0.1, 0.9, (1 if one_city else 250, 2))
    town = (len(towns) * generator.random(count) ** 3).astype(int)
    xy = towns[town] + generator.laplace(0, 2_000 * METRE, (count, 2))
    rural = generator.random(count) < (0 if one_city else 0.35)
    xy[rural] = corner + size * generator.random((rural.sum(), 2))
    classes = CLASSES[(len(CLASSES) * generator.random(count) ** 2).astype(int)]
    parts = zip(
        generator.choice(WORDS, count), classes, generator.integers(999, size=count), strict=True
    )
    names = [f"{word} {kind} {number}" for word, kind, number in parts]
    return pd.DataFrame({"name": names, "class": classes, "lon": xy[:, 0], "lat": xy[:, 1]})


def _distinct_names(generator: np.random.Generator, classes: pd.Series) -> list[str]:
    parts = generator.choice(SYLLABLES, (len(classes), 5)).tolist()
    return [
        f"{a}{b} {c}{d}{e} {kind}".title()
        for (a, b, c, d, e), kind in zip(parts, classes, strict=True)
    ]


def _write(table: pd.DataFrame, stem: Path, variant: str) -> None:
    table = table.round(7)
    if variant == "csv":
        table.to_csv(stem.with_suffix(".csv"), index=False)
        return
    shapes = shapely.points(table.pop("lon"), table.pop("lat"))
    if variant == "footprints":
        shapes = shapely.buffer(shapes, 8 * METRE, quad_segs=2)
    layer = gpd.GeoDataFrame(table, geometry=shapes, crs=4326)
    pyogrio.write_dataframe(layer, stem.with_suffix(".gpkg"), use_arrow=True)


def region_grid(across: int, up: int, vertices: int = 3_000) -> gpd.GeoDataFrame:
    """A grid whose borders ripple."""
    cells = [shapely.box(x, y, x + 1, y + 1) for x in range(across) for y in range(up)]

    def ripple(xy: np.ndarray) -> np.ndarray:
        bent = xy + 0.012 * np.sin(40 * xy[:, ::-1])
        return np.array([WEST, SOUTH]) + bent / [across, up] * [WIDTH, HEIGHT]

    shapes = shapely.transform(shapely.segmentize(cells, 4 / vertices), ripple)
    names = [f"district {n}" for n in range(len(cells))]
    return gpd.GeoDataFrame({"region": names}, geometry=shapes, crs=4326)
