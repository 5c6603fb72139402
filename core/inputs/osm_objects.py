"""OSM's nodes, ways and relations as tags and shapes, from whatever geometry the file gives."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Mapping
from itertools import chain
from math import nan
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import shapely

from ..arrays import Flags, Geometries, Ints
from ..model.tags import MAIN_TAGS

# An object's key is four times its id, plus the position of its type here.
KINDS = ("node", "way", "relation")
# GDAL's layers and its rules for them, so that a PBF file and a text file read alike.
LAYERS = ("points", "lines", "multipolygons", "multilinestrings", "other_relations")
_IDLE_KEYS = {"created_by", "converted_by", "source", "time", "ele", "attribution"}
_AREA_KEYS = {"aeroway", "amenity", "boundary", "building", "craft", "geological", "historic"}
_AREA_KEYS |= {"landuse", "leisure", "military", "natural", "office", "place", "shop", "sport"}
_AREA_KEYS |= {"tourism"}
_LAYER_BY_TYPE = {"multipolygon": 2, "boundary": 2, "multilinestring": 3, "route": 3}
_PLACE_KEYS = set(MAIN_TAGS) - {"route"}
_BATCH = 20_000

Element = dict[str, Any]  # as Overpass writes one in JSON


def layer_of(kind: int, tags: Mapping[str, str]) -> int:
    """The position among `LAYERS`. A way is an area only if it closes, too."""
    if kind != 1:
        return kind and _LAYER_BY_TYPE.get(tags.get("type", ""), 4)
    platform = "platform" in (tags.get("highway"), tags.get("public_transport"))
    usually = platform or not _AREA_KEYS.isdisjoint(tags)
    return 2 if {"yes": True, "no": False}.get(tags.get("area", ""), usually) else 1


def is_place(layer: int, tags: Mapping[str, str]) -> bool:
    """A school mapped as a site is one. Routes, turn restrictions and the like are not."""
    return layer < 3 or (layer == 4 and not _PLACE_KEYS.isdisjoint(tags))


class OsmObjects:
    """Collects a file's elements. One that comes again, as in a diff, replaces the earlier."""

    def __init__(self, on_batch: Callable[[int], None]) -> None:
        self.tagged: dict[int, tuple[int, bool, str]] = {}  # layer, whether a place, packed tags
        self.deleted: set[int] = set()
        self._on_batch = on_batch
        # For each element: its key, its own position, and how many vertices it has.
        self._keys, self._xy, self._sizes = array("q"), array("d"), array("q")
        self._vertex_ids, self._vertex_xy = array("q"), array("d")
        self._members: dict[int, list[int]] = {}

    def add(self, element: Element) -> None:
        kind = KINDS.index(element["type"])
        key, tags = 4 * int(element["id"]) + kind, element.get("tags")
        if element.get("action") == "delete" or element.get("visible") in ("false", False):
            self.deleted.add(key)
            self.tagged.pop(key, None)
            return
        if tags and (kind or not _IDLE_KEYS.issuperset(tags)):
            layer = layer_of(kind, tags)
            # One string takes a fifth of the memory of a dict.
            packed = "\0".join(chain.from_iterable(tags.items()))
            if packed.count("\0") >= 2 * len(tags):
                raise ValueError("a tag holds a null character")
            self.tagged[key] = layer, is_place(layer, tags) or "center" in element, packed
        elif "version" in element:  # unlike the bare copies that `out skel` adds
            self.tagged.pop(key, None)
        if members := element.get("members"):
            self._members[key] = [4 * int(m["ref"]) + KINDS.index(m["type"]) for m in members]
            for member in members:
                if "geometry" in member or "lat" in member:
                    self.add({**member, "id": member["ref"]})
        size = 0
        if kind == 1:
            inline = element.get("geometry") or ()
            ids = element.get("nodes") or [0] * len(inline)
            size = len(ids)
            self._vertex_ids.extend(map(int, ids))
            given = len(inline) == size
            xy = chain.from_iterable(map(_position, inline)) if given else (nan, nan) * size
            self._vertex_xy.extend(xy)
        self._keys.append(key)
        self._xy.extend(_position(element.get("center") or element.get("bounds") or element))
        self._sizes.append(size)
        if not len(self._keys) % _BATCH:
            self._on_batch(len(self.tagged))

    def unused(self) -> int:
        """How many objects have no tags and are no part of another."""
        parts = np.fromiter(chain(self.tagged, self.deleted, *self._members.values()), np.int64)
        used, keys = np.append(parts, 4 * np.asarray(self._vertex_ids)), np.asarray(self._keys)
        return len(np.unique(keys[_last_among(used, np.ones(len(used), bool))(keys) < 0]))

    def rows(self) -> tuple[Ints, Ints, Flags, pa.MapArray, pa.Array]:
        """The key, layer, whether it is a place, tags and WKB of each tagged object."""
        keys = np.fromiter(self.tagged, np.int64)
        layers, places, packed = ([row[i] for row in self.tagged.values()] for i in range(3))
        words = pc.split_pattern(pa.array(packed, pa.string()), "\0")
        flat, even = words.flatten(), np.arange(0, words.offsets[-1].as_py(), 2)
        offsets = np.asarray(words.offsets) // 2
        tags = pa.MapArray.from_arrays(offsets, flat.take(even), flat.take(even + 1))

        layer, shapes_of, wkb = np.array(layers, int), self._locator(), [pa.nulls(0, pa.binary())]
        for start in range(0, len(keys), _BATCH):  # shapes take several times the memory of WKB
            self._on_batch(len(keys))
            some, its_layer = keys[start : start + _BATCH], layer[start : start + _BATCH]
            shapes = shapes_of(some)
            lines = shapely.get_type_id(shapes) == 1
            closed = shapely.is_closed(shapes) & (shapely.get_num_points(shapes) > 3)
            its_layer[lines & ~closed] = 1
            if len(areas := np.flatnonzero(lines & (its_layer == 2))):
                xy, ring = shapely.get_coordinates(shapes[areas], return_index=True)
                polygons = shapely.polygons(shapely.linearrings(xy, indices=ring))
                shapes[areas] = shapely.multipolygons(polygons[:, None])
            for row in np.flatnonzero(some % 4 == 2):
                members = shapes_of(np.array(self._members.get(some[row], ()), np.int64))
                shapes[row] = _relation_shape(members, its_layer[row] == 2, shapes[row])
            wkb.append(pa.array(shapely.to_wkb(shapes), pa.binary()))
        return keys, layer, np.array(places, bool), tags, pa.concat_arrays(wkb)

    def _locator(self) -> Callable[[Ints], Geometries]:
        """Gives a line for a way whose vertices are known, and else any point in the file."""
        keys, sizes = np.asarray(self._keys), np.asarray(self._sizes)
        xy, vertices = (np.asarray(it).reshape(-1, 2) for it in (self._xy, self._vertex_xy))
        placed = np.isfinite(xy).all(axis=1)
        bare = np.flatnonzero(np.isnan(vertices[:, 0]))
        nodes = _last_among(keys, placed)(4 * np.asarray(self._vertex_ids)[bare])
        vertices[bare[nodes >= 0]] = xy[nodes[nodes >= 0]]
        found = np.isfinite(vertices).all(axis=1)
        counts = np.bincount(np.repeat(np.arange(len(keys)), sizes)[found], minlength=len(keys))
        vertices, starts = vertices[found], np.cumsum(counts) - counts
        # A centre says more than the few nodes, such as entrances, that happen to be in the file.
        drawn = (counts > 1) & ((counts == sizes) | ~placed)
        lone = (counts == 1) & ~placed
        xy[lone] = vertices[starts[lone]]
        last = _last_among(keys, placed | (counts > 0))

        def shapes_of(wanted: Ints) -> Geometries:
            rows, shapes = last(wanted), np.full(len(wanted), None, object)
            known = np.flatnonzero(rows >= 0)
            lines, points = known[drawn[rows[known]]], known[~drawn[rows[known]]]
            shapes[points] = shapely.points(xy[rows[points]])
            if len(size := counts[rows[lines]]):
                at = np.repeat(starts[rows[lines]] - np.cumsum(size) + size, size)
                line = np.repeat(lines, size)
                shapely.linestrings(vertices[at + np.arange(len(at))], indices=line, out=shapes)
            return shapes

        return shapes_of


def _last_among(keys: Ints, among: Flags) -> Callable[[Ints], Ints]:
    """A look-up of the last such element with each key, or -1."""
    rows = np.flatnonzero(among)
    rows = np.append(-1, rows[np.argsort(keys[rows], kind="stable")])
    ordered = np.append(np.iinfo(np.int64).min, keys[rows[1:]])

    def last(wanted: Ints) -> Ints:
        at = np.searchsorted(ordered, wanted, "right") - 1
        return np.where(ordered[at] == wanted, rows[at], -1)

    return last


def _position(element: Element | None) -> tuple[float, float]:
    if element and "lat" in element:
        return float(element["lon"]), float(element["lat"])
    if element and "minlat" in element:
        west, east = float(element["minlon"]), float(element["maxlon"])
        south, north = float(element["minlat"]), float(element["maxlat"])
        return (west + east + 360 * (east < west)) / 2, (south + north) / 2
    return nan, nan


def _relation_shape(members: Geometries, is_area: bool, centre: object) -> object:
    kinds = shapely.get_type_id(members)
    lines = members[kinds == 1]
    # With a member missing or known only by its centre, a hole might pass for the outline.
    if not len(lines) or (centre is not None and (kinds < 0).any()):
        return centre or (shapely.multipoints(members[kinds == 0]) if 0 in kinds else None)
    outline = shapely.multilinestrings(lines)
    area = shapely.build_area(shapely.node(outline)) if is_area else None
    if area:
        return shapely.multipolygons(shapely.get_parts(area))
    return outline if is_area or 0 not in kinds else shapely.geometrycollections(members)
