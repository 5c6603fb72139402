"""Small studies built straight from lists, with no files to read."""

import numpy as np
import pyarrow as pa

from conflation_qa.core import sample
from conflation_qa.core.arrays import rows_of
from conflation_qa.core.labelling.answers import Answer, record_answers
from conflation_qa.core.model.places import DETAILS, Dataset, Places
from conflation_qa.core.model.runs import Pairs
from conflation_qa.core.model.strata import Dimension
from conflation_qa.core.preparation import save_run, save_study


def dataset(ids, lon=None, lat=None, names=None, classes=None, tags=None):
    """Unless placed, the n-th place lies n km east of 10 E, 50 N."""
    count = len(ids)
    places = Places(
        pa.array(ids, pa.string()),
        pa.array([None] * count if names is None else names, pa.string()),
        pa.array([None] * count if classes is None else classes, pa.string()),
        np.asarray(10 + np.arange(count) / 71.7 if lon is None else lon, float),
        np.asarray(np.full(count, 50.0) if lat is None else lat, float),
    )
    rows = [{"shape": None, "tags": list(row.items())} for row in tags or [{}] * count]
    return Dataset(places, pa.Table.from_pylist(rows, DETAILS), "a test")


def dimension(values, name="class"):
    labels, codes = np.unique(values, return_inverse=True)
    return Dimension(name, tuple(labels.tolist()), codes)


def numbered_study(path, strata, seed=1):
    """Records r0, r1... in the given strata. Features node/0, node/1... lie on top of them."""
    records = dataset([f"r{n}" for n in range(len(strata))], classes=list(strata))
    features = dataset([f"node/{n}" for n in range(len(strata))])
    return save_study(path, records, features, [dimension(strata)], seed)


def village_study(path, count=60, matched=40):
    """Villages 70 km apart, all drawn. Each has a shop rN.

    The first `matched` shops are mapped as node/N, which the run proposes. A mill, way/N, lies
    3 km from each of those.
    """
    names = ["".join(np.random.default_rng(n).choice([*"abcdefghijk"], 12)) for n in range(count)]
    lon = np.arange(count) - 30.0
    records = dataset([f"r{n}" for n in range(count)], lon, names=names)
    features = dataset(
        [f"node/{n}" for n in range(matched)] + [f"way/{n}" for n in range(matched)],
        np.append(lon[:matched] + 0.0001, lon[:matched] + 0.042),
        names=names[:matched] + ["Mill"] * matched,
    )
    study = save_study(path, records, features, [dimension(["a"] * count)])
    add_pairs(study, "run", matcher_rows(matched))
    sample(study, "run", count, method="simple")
    return study


def add_pairs(study, name, rows, threshold=None, lower_is_better=False):
    """Add a run from (record id, OSM id) or (record id, OSM id, score) rows."""
    osm_ids = pa.array([row[1] for row in rows], pa.string())
    scores = np.array([row[2] for row in rows], float) if rows and len(rows[0]) > 2 else None
    record = rows_of([row[0] for row in rows], study.records.ids)
    pairs = Pairs(record, osm_ids, rows_of(osm_ids, study.features.ids), scores, lower_is_better)
    return save_run(study, name, pairs, threshold)


def answer(study, *rows, labeller="first"):
    """Record (record id, verdict, OSM id, radius) rows; the last two may be left out."""
    return record_answers(study, [Answer(*row) for row in rows], labeller)


def in_order(study, draw=-1):
    """The ids of a draw's records, in labelling order."""
    return study.records.ids.take(study.draws[draw].order).to_pylist()


def matcher_rows(count, wrong=(), missed=(), score=None):
    """For a numbered study: record n gets node n, unless it is among `wrong` or `missed`."""
    wrong, missed = set(wrong), set(missed)
    return [
        (f"r{n}", f"way/{n}" if n in wrong else f"node/{n}", *([score(n)] if score else []))
        for n in range(count)
        if n not in missed
    ]


def numbered_truth(count, absent=()):
    absent = set(absent)
    return {f"r{n}": {f"node/{n}"} for n in range(count) if n not in absent}
