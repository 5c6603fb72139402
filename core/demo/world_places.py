"""The demo's businesses, as a register lists them and as mappers have drawn them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import shapely

from .world_names import business_name, pick, respelled

CLASSES = {"cafe": 0.30, "restaurant": 0.30, "pharmacy": 0.20, "bakery": 0.20}
NEIGHBOURS = ["bar", "fast_food", "hairdresser", "convenience", "florist"]
HEALTH = ["doctors", "chemist"]
SHOPS = {"bakery", "hairdresser", "convenience", "florist", "chemist"}
HOURS = ["Mo-Fr 08:00-18:00", "Mo-Sa 07:30-17:00", "Mo-Sa 09:00-19:00", "Tu-Su 11:00-22:00"]

# For each zone: registered businesses, the share of them in OSM, the usual geocoding error in
# metres, and the share of geocodes that are far out.
ZONES = {
    "city": (2500, 0.90, 9, 0.03),
    "town": (620, 0.83, 13, 0.05),
    "village": (800, 0.74, 20, 0.09),
    "country": (250, 0.66, 35, 0.16),
}
UNNAMED, RESPELLED, AS_OUTLINE, MAPPED_TWICE, LISTED_TWICE = 0.06, 0.40, 0.22, 0.05, 0.025


@dataclass(frozen=True)
class Businesses:
    records: pd.DataFrame  # id, name, class, address, zone, x, y
    features: pd.DataFrame  # osm_id, class, x, y, geometry, and a column for each tag
    truth: pd.DataFrame  # record_id, osm_id


def make_businesses(buildings: pd.DataFrame, rng: np.random.Generator) -> Businesses:
    records: list[dict[str, Any]] = []
    features: list[dict[str, Any]] = []
    for zone, (count, mapped, error, far_out) in ZONES.items():
        here = buildings[buildings.zone == zone]
        chosen = rng.choice(len(here), count * 7 // 5, False, here.bustle / here.bustle.sum())
        sites = list(here.iloc[rng.permutation(chosen)].itertuples())
        kinds = rng.choice(list(CLASSES), count, p=list(CLASSES.values())).tolist()
        for site, kind in zip(sites, kinds, strict=False):
            name = business_name(kind, site.street, rng)
            if rng.random() < mapped:
                features += _as_mapped(site, kind, name, rng)
            spellings = [name, f"{respelled(name, rng)} Ltd"][: 1 + (rng.random() < LISTED_TWICE)]
            for spelling in spellings:
                spread = 220 if rng.random() < far_out else error
                records.append(_as_listed(site, kind, spelling, rng.normal(0, spread, 2)))
            if kind == "pharmacy" and rng.random() < 0.7:  # a surgery or drugstore shares the house
                features.append(_neighbour(site, pick(HEALTH, rng), rng))
        for site in sites[count:]:  # some are of the register's classes, but not in it
            features.append(_neighbour(site, pick([*NEIGHBOURS, "cafe", "restaurant"], rng), rng))

    # Shuffled and numbered afresh, so that neither order nor id gives a match away.
    listed = pd.DataFrame(records).sample(frac=1, random_state=rng, ignore_index=True)
    listed["id"] = [f"R{number:05}" for number in range(1, len(listed) + 1)]
    drawn = pd.DataFrame(features).sample(frac=1, random_state=rng, ignore_index=True)
    is_node = drawn.geometry.isna()
    drawn["osm_id"] = [f"{'node' if node else 'way'}/{n}" for n, node in enumerate(is_node, 1)]
    drawn["geometry"] = np.where(is_node, shapely.points(drawn.x, drawn.y), drawn.geometry)
    truth = listed[["id", "site"]].merge(drawn[["osm_id", "site"]], on="site")
    return Businesses(listed, drawn, truth[["id", "osm_id"]].rename(columns={"id": "record_id"}))


def _as_listed(site: Any, kind: str, name: str, error: np.ndarray) -> dict[str, Any]:
    return {
        "site": site.Index,
        "name": name,
        "class": kind,
        "address": f"{site.number} {site.street}",
        "zone": site.zone,
        "x": site.x + error[0],
        "y": site.y + error[1],
    }


def _as_mapped(site: Any, kind: str, name: str, rng: np.random.Generator) -> list[dict[str, Any]]:
    shape = rng.random()
    outlines = [False, True] if shape < MAPPED_TWICE else [shape < MAPPED_TWICE + AS_OUTLINE]
    features = []
    for outline in outlines:
        care = rng.random()
        spelling = respelled(name, rng) if care < UNNAMED + RESPELLED else name
        feature = _node(site, kind, None if care < UNNAMED else spelling, rng)
        if outline:
            feature |= {"geometry": site.geometry, "x": site.x, "y": site.y, "building": "retail"}
        features.append(feature | {"site": site.Index})
    return features


def _neighbour(site: Any, kind: str, rng: np.random.Generator) -> dict[str, Any]:
    return _node(site, kind, business_name(kind, site.street, rng), rng) | {"site": -1}


def _node(site: Any, kind: str, name: str | None, rng: np.random.Generator) -> dict[str, Any]:
    east, north = rng.uniform(-3.5, 3.5, 2)
    node = {"class": kind, "name": name, "x": site.x + east, "y": site.y + north, "geometry": None}
    node["shop" if kind in SHOPS else "amenity"] = kind
    if name is None or rng.random() < 0.6:  # a labeller must be able to tell an unnamed one
        node |= {"addr:street": site.street, "addr:housenumber": str(site.number)}
    if rng.random() < 0.35:
        node["opening_hours"] = pick(HOURS, rng)
    return node
