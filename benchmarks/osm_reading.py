"""Times the reading of OSM's formats at two sizes, each in a process of its own.

scripts/in-env python benchmarks/osm_reading.py [--features N]
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from resource import RUSAGE_SELF, getrusage

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from osm_forms import as_json, as_pbf, as_xml

CORNERS = [(a / 3e3, b / 3e3) for a, b in ((0, 0), (0, 1), (1, 1), (1, 0.5), (1, 0), (0, 0))]


def town(count: int, inline: bool) -> Iterator[dict]:
    """Of 50 features, 19 are nodes, 30 outlines of five nodes and one a multipolygon."""
    for kind in ("node", "way", "relation"):
        for i in range(1, count + 1):
            x, y = 2 + i % 1000 * 1e-3, 48 + i // 1000 * 1e-3
            tags = {"amenity": "cafe", "name": f"Cafe {i}", "addr:street": "Rue", "ref:x": str(i)}
            ring = [
                {"lat": round(y + b / 3e3, 7), "lon": round(x + a / 3e3, 7)} for a, b in CORNERS
            ]
            ids = [8 * i + corner for corner in (0, 1, 2, 3, 4, 0)]
            shape, share = {"geometry": ring} if inline else {}, i % 50
            if kind == "node" and share > 30:
                yield {"type": kind, "id": 8 * i, **ring[0], "tags": tags}
            elif kind == "node" and not inline:
                yield from ({"type": kind, "id": ids[at], **ring[at]} for at in range(5))
            elif kind == "way" and share <= 30 and (share or not inline):
                yield {"type": kind, "id": i, "nodes": ids, **shape, "tags": tags if share else {}}
            elif kind == "relation" and not share:
                members = [{"type": "way", "ref": i, "role": "outer", **shape}]
                tags["type"] = "multipolygon"
                yield {"type": kind, "id": i, "members": members, "tags": tags}


def write(path: Path, count: int) -> None:
    found = town(count, inline=path.suffix != ".pbf")
    if path.suffix == ".pbf":
        path.write_bytes(as_pbf(found))
    else:
        path.write_text((as_xml if path.suffix == ".osm" else as_json)(list(found)))


def measure(path: str) -> None:
    import pyogrio  # noqa: F401 - imports are not timed
    import shapely  # noqa: F401

    from conflation_qa.core.inputs import read_features

    start, idle = time.process_time(), getrusage(RUSAGE_SELF).ru_maxrss
    located = read_features(path).places.located.sum()
    seconds, peak = time.process_time() - start, getrusage(RUSAGE_SELF).ru_maxrss - idle
    size = Path(path).stat().st_size / 1e6
    print(f"| {Path(path).name} | {size:.0f} | {located:,} | {seconds:.1f} | {peak / 1024:.0f} |")


def measure_all(features: int) -> None:
    print("| File | MB | Features | CPU seconds | Peak MB above idle |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in ("extract.osm.pbf", "overpass.osm", "overpass.json"):
            for count in (features, 10 * features):
                for job in ("--write", "--read"):
                    asked = [job, str(Path(folder, name)), "--features", str(count)]
                    subprocess.run([sys.executable, "-u", __file__, *asked], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--features", type=int, default=30_000, help="at the smaller size")
    parser.add_argument("--write", help=argparse.SUPPRESS)
    parser.add_argument("--read", help="time this file only")
    options = parser.parse_args()
    if options.write:
        write(Path(options.write), options.features)
    elif options.read:
        measure(options.read)
    else:
        measure_all(options.features)


if __name__ == "__main__":
    main()
