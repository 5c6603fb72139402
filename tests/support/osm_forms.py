"""Writes shapes with tags in OSM's formats, and in each form that Overpass gives."""

import json
import zlib
from itertools import count, groupby, pairwise
from xml.sax.saxutils import quoteattr

import shapely

# `body` is a plain file, and `skel` is `out body; >; out skel`.
FORMS = ("body", "skel", "center", "bb", "geom")
KINDS = ("node", "way", "relation")


def elements(world, form):
    """Overpass's JSON elements for {"way/7": (shape, tags)}."""
    new_ids, found, parts = count(20_000_000_000), [], []

    def line(path):
        points = [{"lat": round(y, 7), "lon": round(x, 7)} for x, y in path.coords]
        ids = [next(new_ids) for _ in points[: -1 if path.is_closed else None]]
        parts.extend({"type": "node", "id": i, **at} for i, at in zip(ids, points, strict=False))
        return {"nodes": ids + ids[:1] * path.is_closed}, {"geometry": points} if inline else {}

    inline = form == "geom"
    for name, (shape, tags) in world.items():
        kind, number = name.split("/")
        element = {"type": kind, "id": int(number), "tags": dict(tags)}
        found.append(element)
        west, south, east, north = shape.bounds
        if kind == "node":
            element |= {"lat": south, "lon": west}
            continue
        if form == "center":
            element["center"] = {"lat": (south + north) / 2, "lon": (west + east) / 2}
        elif form in ("bb", "geom"):
            element["bounds"] = {"minlat": south, "minlon": west, "maxlat": north, "maxlon": east}
        rings = shapely.get_rings(shapely.get_parts(shape))
        if kind == "way":
            nodes, geometry = line(rings[0] if len(rings) else shape)
            element |= nodes | geometry
            continue
        element["tags"]["type"], element["members"] = "multipolygon", []
        for ring in rings:
            nodes, geometry = line(ring)
            parts.append({"type": "way", "id": next(new_ids), **nodes})
            member = {"type": "way", "ref": parts[-1]["id"], "role": "outer"}
            element["members"].append(member | geometry)
    if form == "skel":  # which repeats a tagged node, bare, if a way uses it
        return found + parts + [{k: v for k, v in found[0].items() if k != "tags"}]
    every = found + parts * (form == "body")
    return sorted(every, key=lambda it: (KINDS.index(it["type"]), it["id"]))


def as_json(found):
    return json.dumps({"version": 0.6, "osm3s": {}, "elements": found}, indent=0)


def as_xml(found):
    def node(name, values, inner=""):
        plain = {k: v for k, v in values.items() if not isinstance(v, (dict, list))}
        attributes = "".join(f" {key}={quoteattr(str(value))}" for key, value in plain.items())
        return f"<{name}{attributes}>{inner}</{name}>\n" if inner else f"<{name}{attributes}/>\n"

    def children(it):
        refs = [{"ref": ref} for ref in it.get("nodes", ())]
        points = it.get("geometry", [{}] * len(refs))
        yield from (node(name, it[name]) for name in ("bounds", "center") if name in it)
        yield from (node("nd", a | b) for a, b in zip(refs or points, points, strict=True))
        yield from (node("member", m, "".join(children(m))) for m in it.get("members", ()))
        yield from (node("tag", {"k": k, "v": v}) for k, v in it.get("tags", {}).items())

    body = (node(it["type"], it | {"type": {}}, "".join(children(it))) for it in found)
    return f'<?xml version="1.0"?>\n<osm version="0.6"><note>ODbL</note>\n{"".join(body)}</osm>\n'


def as_pbf(found):
    blocks = [_block(b"OSMHeader", _field(4, b"OsmSchema-V0.6"))]
    for kind, alike in groupby(found, lambda it: it["type"]):
        alike = list(alike)
        for start in range(0, len(alike), 8_000):
            words = {"": 0}
            group = b"".join(_object(kind, it, words) for it in alike[start : start + 8_000])
            table = b"".join(_field(1, word.encode()) for word in words)
            blocks.append(_block(b"OSMData", _field(1, table) + _field(2, group)))
    return b"".join(blocks)


def _object(kind, it, words):
    def texts(values):
        return _packed(words.setdefault(value, len(words)) for value in values)

    def steps(ids):
        return _packed(_signed(b - a) for a, b in pairwise([0, *ids]))

    tags, members = it.get("tags", {}), it.get("members", ())
    body = _field(2, texts(tags)) + _field(3, texts(tags.values())) if tags else b""
    if kind == "node":
        lat, lon = (_signed(round(it[axis] * 1e7)) for axis in ("lat", "lon"))
        return _field(1, _field(1, _signed(it["id"])) + body + _field(8, lat) + _field(9, lon))
    if kind == "way":
        return _field(3, _field(1, it["id"]) + body + _field(8, steps(it["nodes"])))
    body += _field(8, texts(m["role"] for m in members))
    body += _field(9, steps(m["ref"] for m in members)) + _field(10, _packed(1 for _ in members))
    return _field(4, _field(1, it["id"]) + body)


def _block(kind, data):
    blob = _field(2, len(data)) + _field(3, zlib.compress(data))
    header = _field(1, kind) + _field(3, len(blob))
    return len(header).to_bytes(4, "big") + header + blob


def _signed(number):
    return 2 * number if number >= 0 else -2 * number - 1


def _packed(numbers):
    out = bytearray()
    for number in numbers:
        while number > 127:
            out.append(number & 127 | 128)
            number >>= 7
        out.append(number)
    return bytes(out)


def _field(number, value):
    if isinstance(value, int):
        return _packed([number << 3, value])
    return _packed([number << 3 | 2, len(value)]) + value
