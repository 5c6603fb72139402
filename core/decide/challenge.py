"""The review pile as a MapRoulette challenge. It is public, so it holds only what was picked."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from ...language import tr
from ..arrays import Ints, rows_of
from ..errors import InputError
from ..evidence.outlines import shapes_of
from ..feedback import SILENT, Feedback, in_steps
from ..inputs.leaving_out import columns_held, holdings, name_and_class
from ..links import feature_url
from ..outputs.tables import checked_ending
from ..study import Study
from ..study.files import replacing
from .decision import sorting_of
from .order import Reason
from .piles import Sorting
from .table import with_remarks


def write_challenge(
    study: Study,
    path: str | Path,
    run: str | None = None,
    columns: Sequence[str] = (),
    *,
    notes: bool = False,
    overwrite: bool = False,
    feedback: Feedback = SILENT,
) -> int:
    """Write a task for each record of the review pile, and return how many.

    A task has the record's id, shape, reason and flags, and the features in question. Its other
    columns, its name among them, go in only if named in `columns`, and labellers' notes only with
    `notes`.
    """
    checked_ending(path, (".geojson", ".json"))
    sorting = sorting_of(study, run)
    pile = sorting.placed().review_rows()
    rows = pile[study.records.located[pile]]
    if left_out := len(pile) - len(rows):
        feedback.warn(tr("Left out for want of a location: {count:,}.", count=left_out))
    if not len(rows):
        raise InputError.tr("The review pile has no record to make a task of.")
    with replacing(path, overwrite) as draft, draft.open("wb") as file:
        tasks = _tasks(study, sorting, rows, _picked(study, rows, columns), notes)
        for _ in in_steps(range(len(rows)), feedback, tr("Writing the tasks"), 0, 1):
            task = json.dumps({"type": "FeatureCollection", "features": next(tasks)})
            file.write(f"\x1e{task}\n".encode())  # RFC 7464
    feedback.note(holdings(columns))
    return len(rows)


def _tasks(
    study: Study, sorting: Sorting, rows: Ints, picked: list[dict[str, Any]], notes: bool
) -> Iterator[list[dict[str, Any]]]:
    snapshot, ids = sorting.snapshot, study.records.ids.take(rows)
    reasons = [Reason(it).label for it in sorting.placed().reason_for_review()[rows].tolist()]
    table = with_remarks(pa.table({"record_id": ids, "reason": reasons}), study)
    told = table.select(["record_id", "reason", "flag", *["note"] * notes]).to_pylist()
    labels = map(study.log.facts, ids.to_pylist())
    known = zip(snapshot.proposals(sorting.run, rows), labels, strict=True)
    at_stake = [
        sorted(({it.osm_id for it in offers} | facts.same) - facts.different)
        for offers, facts in known
    ]
    features = _features(study, [it for osm_ids in at_stake for it in osm_ids])
    for at, shape in enumerate(shapes_of(study.records, rows)):
        # MapRoulette names a task after this `name`. An `id` could be taken for an OSM id.
        record = _feature(shape, told[at] | picked[at]) | {"name": f"record {ids[at]}"}
        yield [record, *(features[it] for it in at_stake[at] if it in features)]


def _picked(study: Study, rows: Ints, columns: Sequence[str]) -> list[dict[str, Any]]:
    if not columns:
        return [{}] * len(rows)
    records = study.records.dataset()
    held = columns_held(records)
    if unknown := [name for name in columns if name not in held]:
        raise InputError(
            tr("The study has no column '{column}'.", column=unknown[0]) + " " + holdings(held)
        )
    headers, own = name_and_class(records), records.places.take(rows)
    parts = (records.details["tags"].take(rows), own.names, own.classes)
    cells = (
        dict([*(tags or ()), *zip(headers, labels, strict=True)])
        for tags, *labels in zip(*(it.to_pylist() for it in parts), strict=True)
    )
    return [{f"record:{name}": it.get(name) for name in columns} for it in cells]


def _features(study: Study, osm_ids: list[str]) -> dict[str, dict[str, Any]]:
    rows = np.unique(rows_of(osm_ids, study.features.ids))
    rows = rows[(rows >= 0) & study.features.located[rows]]
    ids, names = (it.take(rows).to_pylist() for it in (study.features.ids, study.features.names))
    return {
        id_: _feature(shape, {"@id" if feature_url(id_) else "feature": id_, "name": name})
        for id_, name, shape in zip(ids, names, shapes_of(study.features, rows), strict=True)
    }


def _feature(shape: Any, properties: dict[str, Any]) -> dict[str, Any]:
    given = {key: value for key, value in properties.items() if value}
    return {"type": "Feature", "geometry": shape.__geo_interface__, "properties": given}
