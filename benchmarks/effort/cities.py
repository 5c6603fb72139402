"""Dense cities of named places with known truth, made by moving and respelling real places."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyogrio
from scipy.spatial import KDTree

from conflation_qa.core.model.geo import ellipsoid, to_xyz

_TRADES = [
    "Cafe",
    "Restaurant",
    "Bar & Grill",
    "Ltd",
    "Centre",
    "Shop",
    "Hotel",
    "Car Park",
    "Pharmacy",
    "Station",
]


class Habits(NamedTuple):
    """Of a city's register."""

    usual_m: float
    far_off: float  # the share that lies 100 m to 2 km away
    respelt: float
    mapped: float  # the share that has a counterpart


def write_cities(saved: Path, scratch: Path) -> Iterator[Path]:
    """A folder for each, with records.csv, osm.csv and truth.csv."""

    def named(file: str, **options: object) -> pd.DataFrame:
        frame = pyogrio.read_dataframe(saved / file, where="name IS NOT NULL", **options)
        at = frame.representative_point()
        return pd.DataFrame({"name": frame["name"], "lon": at.x, "lat": at.y})

    stops = pd.read_csv(saved / "gtfs-stops.txt").rename(columns=lambda it: it.replace("stop_", ""))
    stops = stops[stops.location_type == 1]
    stops = stops.loc[np.hypot((stops.lon - 2.35) * 0.66, stops.lat - 48.86).nsmallest(5000).index]
    cities = {
        "helsinki": (named("Helsinki.osm.pbf", layer="points"), Habits(15, 0.1, 0.45, 0.6)),
        "holland": (named("gis_osm_pois_a_free_1.shp"), Habits(30, 0.15, 0.55, 0.45)),
        "paris": (stops[["name", "lon", "lat"]], Habits(20, 0.2, 0.4, 0.35)),
    }
    for name, (places, habits) in cities.items():
        folder = scratch / f"made-{name}"
        folder.mkdir()
        _write(folder, places.reset_index(drop=True), habits)
        yield folder


def _write(folder: Path, places: pd.DataFrame, habits: Habits) -> None:
    rng = np.random.default_rng(zlib.crc32(folder.name.encode()))
    # Chains, and places that are called after a neighbour, have like names and are not the same.
    _, near = KDTree(to_xyz(places.lon, places.lat)).query(to_xyz(places.lon, places.lat), 20)
    names = places["name"].to_numpy(object)
    neighbour = names[near[np.arange(len(near)), rng.integers(1, 20, len(near))]]
    after = [f"{' '.join(it.split()[:2])} {rng.choice(_TRADES)}" for it in neighbour]
    chain = rng.choice(names[:40], len(names))
    kind = rng.random(len(names))
    places["name"] = np.where(kind < 0.06, chain, np.where(kind < 0.14, after, names))
    places["osm_id"] = [f"node/{n + 1}" for n in places.index]

    listed = rng.random(len(places)) < 0.8
    mapped = ~listed | (rng.random(len(places)) < habits.mapped)
    rows = np.flatnonzero(listed)
    rows = np.append(rows, rng.choice(rows, len(rows) // 25))  # some are listed twice
    records, count = places.iloc[rows].copy(), len(rows)
    records["id"] = [f"r{n}" for n in range(count)]
    metres = np.where(
        rng.random(count) < habits.far_off,
        100 * 20 ** rng.random(count),
        habits.usual_m * rng.lognormal(0, 1, count),
    )
    moved = ellipsoid().fwd(records.lon, records.lat, rng.uniform(0, 360, count), metres)
    records["lon"], records["lat"] = moved[:2]
    for share in (habits.respelt, habits.respelt / 3):
        records["name"] = [
            _respelt(it, other, rng) if rng.random() < share else it
            for it, other in zip(records["name"], neighbour[rows], strict=True)
        ]
    records[["id", "name", "lon", "lat"]].to_csv(folder / "records.csv", index=False)
    places[mapped].to_csv(folder / "osm.csv", index=False)
    truth = records[mapped[rows]].rename(columns={"id": "record_id"})
    truth[["record_id", "osm_id"]].to_csv(folder / "truth.csv", index=False)


def _respelt(name: str, neighbour: str, rng: np.random.Generator) -> str:
    words, at = name.split(), rng.integers(len(name))
    word = rng.integers(len(words))
    ways = {
        f"{name} {rng.choice(_TRADES)}": 5,
        f"The {name}": 1,
        f"{name} - {neighbour.split()[-1]}": 3,
        " ".join(words[:word] + words[word + 1 :]) or name.upper(): 4,
        " ".join([*words[:word], f"{words[word][:3]}.", *words[word + 1 :]]): 2,
        name[:at] + rng.choice(list("aeinrst")) + name[at + 1 :]: 3,
        name.replace(" ", "", 1): 1,
        "".join(it[0] for it in words).upper() + f" {rng.choice(_TRADES)}": 0.5,
    }
    weights = np.array(list(ways.values()))
    return str(rng.choice(list(ways), p=weights / weights.sum()))
