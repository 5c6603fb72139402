"""The OSM features as a table, with the records that claim each."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Ints, count_each, rows_of
from ..study import Study


def features_table(study: Study, run: str | None) -> pa.Table:
    """With a run, `claimed_by` counts the records that it gives a feature to."""
    features = study.features
    columns = {"osm_id": features.ids, "name": features.names, "class": features.classes}
    if run is not None:
        record, feature = _proposals(study, run)
        counts = columns["claimed_by"] = count_each(feature, len(features))
        ids = study.records.ids.take(record[np.argsort(feature, kind="stable")])
        lists = pa.ListArray.from_arrays(np.append(0, counts.cumsum()), ids)
        columns["record_ids"] = pc.binary_join(lists, ";")
    for name, degrees in (("lon", features.lon), ("lat", features.lat)):
        columns[name] = pa.array(degrees.round(7), from_pandas=True)
    return pa.table(columns)


def unclaimed_table(study: Study, run: str) -> pa.Table:
    """The features that no record claims. Labels overrule the run, either way."""
    (record, feature), features = _proposals(study, run), study.features
    judged = study.snapshot().rows_that_are("judged")
    ids = study.records.ids.take(judged).to_pylist()
    facts = dict(zip(judged.tolist(), map(study.log.facts, ids), strict=True))
    at = np.flatnonzero(np.isin(record, judged))
    offers = zip(record[at].tolist(), features.ids.take(feature[at]).to_pylist(), strict=True)
    rejected = [facts[row].complete or it in facts[row].different for row, it in offers]
    named = rows_of([it for known in facts.values() for it in known.same], features.ids)
    claimed = np.append(np.delete(feature, at[np.array(rejected, bool)]), named)
    return features_table(study, None).filter(count_each(claimed, len(features)) == 0)


def _proposals(study: Study, name: str) -> tuple[Ints, Ints]:
    run = study.run(name)
    kept = run.in_proposal & (run.pairs.feature >= 0)
    return run.pairs.record[kept], run.pairs.feature[kept]
