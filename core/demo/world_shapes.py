"""Invented buildings and roads, which two maps cut up differently, and two matchers for them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
import shapely
from shapely import affinity

BUILDINGS, ROADS = "buildings", "roads"
Row = list[Any]  # pieces that follow each other: the houses of a terrace, the blocks of a street


def make_shapes(kind: str, rng: np.random.Generator) -> list[pd.DataFrame]:
    """The records, the features, the truth, and runs a and b. Shapes are in metres.

    A record and a feature are counterparts if they hold a piece in common.
    """
    rows = list(_terraces(rng) if kind == BUILDINGS else _streets(rng))
    records, ours = _mapped(rows, "R", rng, joined=0.15 if kind == BUILDINGS else 0.55, off_m=0)
    features, theirs = _mapped(rows, "osm-", rng, joined=0.3, off_m=1.2 if kind == BUILDINGS else 3)
    # What only OSM has: sheds behind houses, and paths beside roads.
    beside = features.geometry.sample(frac=0.15, random_state=rng).to_numpy()
    if kind == BUILDINGS:
        extra = [shapely.box(x, y - 4.5, x + 4, y - 0.5) for x, y, *_ in shapely.bounds(beside)]
    else:
        extra = shapely.offset_curve(beside, 11)
    usual, other = ("house", "shed") if kind == BUILDINGS else ("residential", "cycleway")
    more = pd.DataFrame({"id": [f"osm-{len(features) + n + 1}" for n in range(len(extra))]})
    features = pd.concat([features.assign(kind=usual), more.assign(kind=other, geometry=extra)])
    features = features.rename(columns={"kind": "building" if kind == BUILDINGS else "highway"})
    truth = ours.merge(theirs, on="piece")[["id_x", "id_y"]].drop_duplicates()
    return [
        records,
        features.rename(columns={"id": "osm_id"}),
        truth.set_axis(["record_id", "osm_id"], axis=1),
        *_matched(records, features, 2 if kind == BUILDINGS else 15),
    ]


def _terraces(rng: np.random.Generator) -> Iterator[Row]:
    for east, north in np.ndindex(9, 16):
        edges = 70 * east + np.cumsum(rng.uniform(7, 12, rng.integers(2, 7)))
        south, turn = 32 * north, rng.normal(0, 4)
        houses = shapely.box(
            edges[:-1], south, edges[1:], south + rng.uniform(9, 15, len(edges) - 1)
        )
        yield [affinity.rotate(it, turn, (edges[0], south)) for it in houses]


def _streets(rng: np.random.Generator) -> Iterator[Row]:
    corners = 130 * np.indices((16, 16)).transpose(1, 2, 0) + rng.normal(0, 18, (16, 16, 2))
    for street in (*corners, *corners.swapaxes(0, 1)):
        bends = (street[:-1] + street[1:]) / 2 + rng.normal(0, 7, (len(street) - 1, 2))
        yield list(shapely.linestrings(np.stack([street[:-1], bends, street[1:]], axis=1)))


def _mapped(
    rows: list[Row], prefix: str, rng: np.random.Generator, joined: float, off_m: float
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """One map's shapes, and the pieces in each. It joins some pieces, and lacks some."""
    shapes: dict[str, Any] = {}
    held = []
    for number, row in enumerate(rows):
        cuts = 1 + np.flatnonzero(rng.random(len(row) - 1) > joined)
        shift = rng.normal(0, off_m, 2)
        for pieces in np.split(np.arange(len(row)), cuts):
            if rng.random() > 0.12:
                id_, whole = f"{prefix}{len(shapes) + 1}", shapely.union_all(np.take(row, pieces))
                whole = (
                    whole.buffer(0.01, join_style=2) if whole.area else shapely.line_merge(whole)
                )
                shapes[id_] = affinity.translate(whole, *shift)
                held += [(id_, f"{number}/{piece}") for piece in pieces]
    table = pd.DataFrame({"id": list(shapes), "geometry": list(shapes.values())})
    return table, pd.DataFrame(held, columns=["id", "piece"])


def _matched(records: pd.DataFrame, features: pd.DataFrame, reach_m: float) -> list[pd.DataFrame]:
    """Neither sees the truth. Each scores the share of a feature that lies near the record.

    Run a looks widely. Run b looks half as far, and also asks how much of the record lies near
    the feature, so it finds a feature that holds several records.
    """
    ours, theirs = records.geometry.to_numpy(), features.geometry.to_numpy()
    record, feature = shapely.STRtree(theirs).query(shapely.buffer(ours, reach_m), "intersects")
    ours, theirs = ours[record], theirs[feature]
    size = shapely.area if ours[0].area else shapely.length

    def near(one: Any, other: Any, metres: float) -> Any:
        return size(shapely.intersection(one, shapely.buffer(other, metres))) / size(one)

    half = reach_m / 2
    scores = (
        near(theirs, ours, reach_m),
        np.maximum(near(theirs, ours, half), near(ours, theirs, half)),
    )
    ids = {"record_id": records.id.to_numpy()[record], "osm_id": features.id.to_numpy()[feature]}
    return [pd.DataFrame(ids).assign(score=it.round(3))[it > 0.1] for it in scores]
