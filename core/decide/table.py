"""Every record's decision, with its reason and evidence, as a table."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import rows_of
from ..evidence.pairs import Compared
from ..model.requests import PILES
from ..study import Study
from .order import BY_LABEL, Reason
from .piles import Sorting


def with_remarks(table: pa.Table, study: Study) -> pa.Table:
    """Adds the columns `flag` and `note`, with all that stands about each row's record."""
    remarks = study.log.remarks()
    for name in ("flag", "note"):
        said: dict[str, dict[str, None]] = {}
        for row in remarks:
            if text := getattr(row, name):
                said.setdefault(row.record_id, {})[text] = None
        at = pc.index_in(table["record_id"], pa.array(list(said), pa.string()))
        table = table.append_column(
            name, pa.array(map("; ".join, said.values()), pa.string()).take(at)
        )
    return table


def decisions_table(sorting: Sorting) -> pa.Table:
    """A row for each record or, in a study that counts links, for each of its links."""
    snapshot, placed, scores = sorting.snapshot, sorting.placed(), sorting.run.pairs.score
    records, features, rows = snapshot.records, snapshot.features, placed.record
    feature = np.append(sorting.run.pairs.feature, [-1])[placed.pair]
    named = np.flatnonzero(
        (placed.pair < 0) & np.asarray(placed.osm_id.is_valid())
    )  # by a label alone
    feature[named] = rows_of(placed.osm_id.take(named), features.ids)
    pairs = Compared(records, rows, features, feature)
    reasons = pa.array(map({it.value: it.label for it in Reason}.get, range(max(Reason) + 1)))
    numbers = {
        "score": np.full(len(rows), np.nan)
        if scores is None
        else np.append(scores, np.nan)[placed.pair],
        "risk": placed.risk.round(4),
        "name_likeness": pairs.name_likeness.round(2),
        "distance_m": pairs.distance.round(1),
        "lon": records.lon[rows],
        "lat": records.lat[rows],
    }
    return pa.table(
        {
            "record_id": records.ids.take(rows),
            "decision": pa.array(PILES).take(placed.pile),
            "osm_id": placed.osm_id,
            "basis": pa.array(["rule", "label"]).take(1 * (placed.reason >= BY_LABEL)),
            "reason": reasons.take(placed.reason),
            "stratum": pa.array(snapshot.strata.names).take(snapshot.strata.codes[rows]),
            "name": records.names.take(rows),
            **{name: pa.array(it, mask=np.isnan(it)) for name, it in numbers.items()},
        }
    )
