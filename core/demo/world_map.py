"""The demo's land: settlements, roads, buildings, water and green, in metres from the city."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import pandas as pd
import shapely

from ..arrays import Floats
from .world_names import street_names


class Settlement(NamedTuple):
    name: str
    kind: str
    x: float
    y: float
    radius: float


SETTLEMENTS = [
    Settlement("Averbridge", "city", 0, 0, 1350),
    Settlement("Millhaven", "town", 5600, -1900, 1050),
    Settlement("Thornmere", "village", -4300, 2300, 330),
    Settlement("Oxcombe", "village", -900, 4000, 300),
    Settlement("Larkfold", "village", 3100, 2500, 350),
    Settlement("Fernhollow", "village", 7200, 3300, 300),
    Settlement("Saltwick", "village", 9400, 300, 320),
    Settlement("Reedham Cross", "village", 8900, -4900, 300),
    Settlement("Nether Aver", "village", 2700, -4700, 340),
    Settlement("Stonewell", "village", -1300, -4100, 300),
    Settlement("Westmarsh", "village", -4600, -2000, 330),
]
MAIN_ROADS = [(0, 1), (0, 2), (0, 4), (0, 9), (1, 6), (1, 7)]
LANES = [(0, 3), (0, 10), (4, 1), (1, 8), *pairwise([*range(2, 11), 2])]  # the last make a ring
LAND = shapely.box(-6200, -6200, 11000, 5400)
# Of each kind of place: a plot's width and the share of plots that are built on.
PLOTS = {"city": (19, 0.96), "town": (22, 0.85), "village": (25, 0.7), "country": (40, 0.2)}
SETBACK, DEEPEST = 8.0, 19.0
MAIN_EVERY = 6


class Stretch(NamedTuple):
    """A straight piece of street."""

    start: Floats
    end: Floats
    name: str
    main: bool
    zone: str
    margin: float  # kept free at each end, so that buildings round a corner do not overlap


@dataclass(frozen=True)
class Land:
    """Each table has a `geometry` column of shapely shapes."""

    layers: dict[str, pd.DataFrame]
    # Besides `geometry`: x, y, street, number, zone, and bustle (how likely it is to hold a shop).
    buildings: pd.DataFrame


def make_land(rng: np.random.Generator) -> Land:
    names = iter(street_names(rng))
    grids = [_street_grid(settlement, names, rng) for settlement in SETTLEMENTS]
    stretches = [stretch for streets, _ in grids for stretch in streets]
    for pair in MAIN_ROADS + LANES:
        one, other = (grids[index][0] for index in pair)
        stretches += _road(one, other, next(names), pair in MAIN_ROADS, rng)
    river = _river()
    streets = pd.DataFrame(stretches)
    streets["geometry"] = shapely.linestrings([[each.start, each.end] for each in stretches])
    bridged = streets.main | (streets.zone == "country")
    streets = streets[bridged | ~shapely.intersects(river, streets.geometry)]

    blocks = np.concatenate([blocks for _, blocks in grids])
    built_up = shapely.coverage_union_all(blocks).buffer(45, quad_segs=2)
    parks = shapely.buffer(blocks[rng.random(len(blocks)) < 0.045], -7, join_style="mitre")
    lines = _whole_streets(streets)
    taken = shapely.union_all([built_up, river, *shapely.buffer(lines.geometry[lines.rural], 45)])
    woods = _woods(rng).difference(taken)
    buildings = _buildings(streets, rng)
    unbuilt = shapely.union_all([river.buffer(12), *parks])
    shapely.prepare(unbuilt)
    buildings = buildings[~shapely.intersects(unbuilt, buildings.geometry)].reset_index(drop=True)

    places = pd.DataFrame(SETTLEMENTS)
    layers = {
        "land": pd.DataFrame({"kind": ["open", "built"], "geometry": [LAND, built_up]}),
        "green": pd.DataFrame({"geometry": [*parks, *shapely.get_parts(woods & LAND)]}),
        "water": pd.DataFrame({"geometry": [river & LAND]}),
        "buildings": buildings[["geometry"]],
        "streets": lines[["name", "kind", "geometry"]],
        "places": places[["name", "kind"]].assign(geometry=shapely.points(places.x, places.y)),
    }
    return Land(layers, buildings)


def _street_grid(
    place: Settlement, names: Iterator[str], rng: np.random.Generator
) -> tuple[list[Stretch], np.ndarray]:
    """The streets and blocks of an uneven grid that is bent, turned and cut to a ragged round."""
    half = int(place.radius / 70) + 2
    across, along = (np.cumsum(rng.uniform(*gap, 2 * half + 1)) for gap in ((100, 160), (72, 105)))
    u, v = np.meshgrid(across - across[half], along - along[half], indexing="ij")
    phase = rng.uniform(0, 2 * np.pi, 6)
    bent = u + 70 * np.sin(v / 430 + phase[0]) + 1j * (v + 80 * np.sin(u / 520 + phase[1]))
    bent += rng.normal(0, 2.5, u.shape) + 1j * rng.normal(0, 2.5, u.shape)
    bent = (bent - bent[half, half]) * np.exp(1j * phase[2])
    nodes = np.stack([bent.real + place.x, bent.imag + place.y], axis=-1)

    middle = (bent[:-1, :-1] + bent[1:, 1:]) / 2
    angle = np.angle(middle)
    edge = 1 + 0.16 * np.sin(3 * angle + phase[3]) + 0.09 * np.sin(5 * angle + phase[4])
    kept = np.abs(middle) < place.radius * edge
    corners = np.stack([nodes[:-1, :-1], nodes[1:, :-1], nodes[1:, 1:], nodes[:-1, 1:]], axis=2)

    stretches = []
    for grid, cells, margin in (
        (nodes, kept, SETBACK + DEEPEST + 2),
        (nodes.swapaxes(0, 1), kept.T, SETBACK + 1),
    ):
        beside = np.pad(cells, ((1, 1), (0, 0)))
        for line, steps in enumerate(beside[:-1] | beside[1:]):
            if steps.any():
                name, main = next(names), (line - half) % MAIN_EVERY == 0
                stretches += [
                    Stretch(grid[line, step], grid[line, step + 1], name, main, place.kind, margin)
                    for step in np.flatnonzero(steps)
                ]
    return stretches, shapely.polygons(corners[kept])


def _road(
    one: list[Stretch], other: list[Stretch], name: str, main: bool, rng: np.random.Generator
) -> list[Stretch]:
    """A winding road between the nearest ends of two settlements' main streets."""
    gates = (
        [complex(*end) for each in streets if each.main for end in (each.start, each.end)]
        for streets in (one, other)
    )
    start, end = min(product(*gates), key=lambda pair: abs(pair[0] - pair[1]))
    way = np.linspace(0, 1, int(abs(end - start) / 110))
    swing = sum(rng.normal(0, 0.045 / wave) * np.sin(np.pi * wave * way) for wave in (1, 2, 3, 5))
    path = start + (end - start) * (way + 1j * swing * np.sin(np.pi * way))
    points = np.column_stack([path.real, path.imag])
    points[-1] = end.real, end.imag
    return [Stretch(*ends, name, main, "country", 6) for ends in pairwise(points)]


def _river() -> shapely.Geometry:
    x = np.linspace(LAND.bounds[0] - 200, LAND.bounds[2] + 200, 400)
    y = 260 - 0.33 * x + 330 * np.sin(x / 800) + 90 * np.sin(x / 310 + 1)
    river = shapely.linestrings(x, y).buffer(32)
    shapely.prepare(river)
    return river


def _woods(rng: np.random.Generator) -> shapely.Geometry:
    angle = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    woods = []
    for x, y in rng.uniform(LAND.bounds[:2], LAND.bounds[2:], (60, 2)):
        lobes = sum(0.4 / n * np.sin(n * angle + rng.uniform(0, 7)) for n in (2, 3, 5, 8))
        reach = rng.uniform(150, 620) * (1 + lobes)
        woods.append(shapely.polygons(np.c_[x + reach * np.cos(angle), y + reach * np.sin(angle)]))
    return shapely.union_all(woods)


def _whole_streets(stretches: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "name": name,
            "kind": "main" if main else "lane" if zone == "country" else "street",
            "rural": zone == "country",
            "geometry": shapely.line_merge(shapely.multilinestrings(shapes.to_numpy())),
        }
        for (name, main, zone), shapes in stretches.groupby(["name", "main", "zone"]).geometry
    )


def _buildings(streets: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Plots down both sides of every stretch, odd numbers on the left."""
    start, end = (np.stack(streets[column].tolist()) @ [1, 1j] for column in ("start", "end"))
    frontage = np.abs(end - start) - 2 * streets.margin.to_numpy()
    plot_width, built = np.array([PLOTS[zone] for zone in streets.zone]).T
    count = np.maximum(frontage // plot_width, 1).astype(int)
    of = np.repeat(np.arange(len(streets)), 2 * count)
    nth = np.arange(len(of)) - np.repeat(np.cumsum(2 * count) - 2 * count, 2 * count)
    plots = streets[["name", "zone", "main", "margin"]].iloc[of].reset_index(drop=True)

    heading = ((end - start) / np.abs(end - start))[of]
    outward = 1j * heading * np.where(nth % 2, -1, 1)
    plot = (frontage / count)[of]
    in_city = (plots.zone == "city").to_numpy()
    width = np.where(in_city, plot - 1, np.minimum(plot - 3, rng.uniform(11, 19, len(of))))
    depth = rng.uniform(9, DEEPEST - 4, len(of)) + 4 * in_city
    front = start[of] + heading * (plots.margin.to_numpy() + plot * (nth // 2 + 0.5))
    middle = front + outward * (SETBACK + depth / 2)
    corners = np.stack(
        [
            middle + heading * width * along + outward * depth * back
            for along, back in ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
        ],
        axis=1,
    )
    centrality = sum(
        np.exp(-((np.abs(middle - complex(place.x, place.y)) / (0.7 * place.radius)) ** 2))
        for place in SETTLEMENTS
    )
    buildings = pd.DataFrame(
        {
            "geometry": shapely.polygons(np.stack([corners.real, corners.imag], axis=-1)),
            "x": middle.real,
            "y": middle.imag,
            "street": plots.name,
            "number": plots.groupby("name").cumcount() + 1,
            "zone": plots.zone,
            "bustle": (0.25 + centrality) * np.where(plots.main, 3, 1),
        }
    )
    return buildings[rng.random(len(of)) < built[of]]
