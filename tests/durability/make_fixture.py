"""Writes the study that every later version must open whole, and a listing of what it holds.

Run it once for each new format: `PYTHONPATH=tests python tests/durability/make_fixture.py`, inside
`scripts/in-env`. It never replaces a fixture.
"""

import json
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from team.scenes import Street, copy_of, say

from conflation_qa import core
from conflation_qa.core.labelling.answers import undo
from conflation_qa.core.strata.drawn import add_region, drawn_regions
from conflation_qa.core.study.schema import FORMAT_VERSION

FIXTURES = Path(__file__).with_name("fixtures")


def listing(study):
    """All that a study holds, as JSON."""

    def places(of):
        details = of.details(range(len(of)))
        texts = [column.to_pylist() for column in (of.ids, of.names, of.classes)]
        shapes = [[it.shape and it.shape.hex(), it.tags] for it in details]
        return [
            of.origin,
            *texts,
            *(edge.tolist() for edge in (of.lon, of.lat, *of.bounds)),
            shapes,
        ]

    def pairs(run):
        columns = (run.pairs.record, run.pairs.osm_id, run.pairs.feature, run.pairs.merit)
        return [run.threshold, study.run_origin(run.name), *(it.tolist() for it in columns)]

    found = {
        "seed": study.seed,
        "tickets": study.tickets.tolist(),
        "records": places(study.records),
        "features": places(study.features),
        "strata": [study.strata.names[code] for code in study.strata.codes],
        "regions": [[it.name, it.outline, it.corners] for it in drawn_regions(study)],
        "runs": {run.name: pairs(run) for run in study.runs},
        "draws": [[d.uid, d.searches, d.cells.tolist(), d.order.tolist()] for d in study.draws],
        "rules": [[it.uid, it.text] for it in study.rules],
        "verdicts": sorted([it.uid, *it[:9], it.refers_to, *it[11:15]] for it in study.log.rows()),
    }
    return json.loads(json.dumps(found))


def extract(street):
    """The street's features as GeoJSON, with an outline for the first."""
    features = []
    for osm_id, it in street.features.items():
        x, y, step = it["lon"], it["lat"], 0.0001
        ring = [[x - step, y - step], [x + step, y - step], [x, y + step], [x - step, y - step]]
        shape = ("Point", [x, y]) if features else ("Polygon", [ring])
        tags = {"osm_id": osm_id, "name": it["name"], "shop": it["class"]}
        geometry = {"type": shape[0], "coordinates": shape[1]}
        features.append({"type": "Feature", "properties": tags, "geometry": geometry})
    path = street.folder / "osm.geojson"
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


def make_study(folder):
    street = Street(folder, 24)
    street.records["r4"]["name"] = street.features["node/4"]["name"] = "Café 駅前"
    study = core.create_study(folder / "study.gpkg", street.register(), extract(street), seed=7)
    core.stratify(study, [core.Classes()])
    add_region(study, "west", [(0, 49), (0.61, 49), (0.61, 51), (0, 51)])
    core.add_run(study, street.run(), "a")
    core.add_run(study, street.run("b", skipped=3), "b", threshold=0.6)
    core.sample(study, "a", 3, method="simple", purpose="precision")
    core.sample(study, "a", 6, method="simple")
    street.label(study)
    core.set_rule(study, "Same door, same shop.")
    undo(study, say(study, None, "r1", "different", "node/1"))
    copy = copy_of(study, "copy")
    say(copy, "simulated too", "r2", "different", "node/2", blind=True)
    core.merge_copies(study, [copy.path])
    del street.records["r3"], street.features["node/6"]
    street.features["node/8"]["name"] = "Renamed"
    street.add(26)
    core.update_study(study, street.register(), extract(street))
    core.record_answers(study, [core.Answer("r4", "same", "node/4", flag="renamed")])
    core.table_of(study, "training")
    core.pin(study, "a")
    core.decide(study, "a", 0.9, 0.8, labels=0)
    return study


if __name__ == "__main__":
    os.environ["LOGNAME"] = "simulated"
    FIXTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        fixture = core.copy_study(
            make_study(Path(scratch)), FIXTURES / f"format-{FORMAT_VERSION}.gpkg"
        )
    with closing(sqlite3.connect(fixture.path)) as connection:
        connection.execute("VACUUM")
    lines = (f"{json.dumps(key)}: {json.dumps(it)}" for key, it in listing(fixture).items())
    fixture.path.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
