"""What can be done with a slice of the records, and how it is put in words."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np
import pyarrow as pa

from ..language import tr
from .analysis import explanation
from .analysis.explanation import Slice
from .api import _on_study, sample
from .arrays import rows_of
from .decide.decision import Decision, decide
from .errors import InputError
from .exports import records_at
from .feedback import SILENT, Feedback
from .model.draws import SIMPLE, Draw
from .sampling.planner import checked_size
from .study import Study
from .wording import metric_name, share_text

explain, slice_columns = _on_study(explanation.explain), _on_study(explanation.slice_columns)
rows_in = _on_study(explanation.rows_in)


def records_in(study: Study, run: str, chosen: Slice) -> pa.Table:
    """All records of a slice, labelled or not, as in the table "records"."""
    return records_at(study, rows_in(study, run, chosen.conditions))


def sample_more(
    study: Study, run: str, record_ids: Collection[str], count: int, feedback: Feedback = SILENT
) -> Draw:
    """Put about `count` more of these records first in the queue, drawn at random."""
    study.refresh()
    rows, weights = rows_of(list(record_ids), study.records.ids), study.snapshot().weights
    # The lowest tickets up to the last that is wanted, whether they have a label or not.
    rows = rows[np.argsort(study.tickets[rows])]
    fresh = np.cumsum(~np.isin(rows, weights.searched.labelled))
    size = int(np.searchsorted(fresh, checked_size(count))) + 1
    return sample(study, run, size, SIMPLE, feedback=feedback, only=record_ids)


def send_to_review(
    study: Study, run: str, record_ids: Collection[str], feedback: Feedback = SILENT
) -> Decision:
    """Leave these records to people too, under the promises that `decide` was last given."""
    study.refresh()
    if (request := study.request(study.run(run).name)) is None or study.is_void(request):
        raise InputError.tr("Decide on run '{name}' first, so that it has a review pile.", name=run)
    held = [*study.records.ids.take(request.held).to_pylist(), *record_ids]
    return decide(study, run, **vars(request.terms), review_records=held, feedback=feedback)


def slice_sentences(it: Slice) -> list[str]:
    """Its size, each weak figure against the rest, and what fixing it would gain."""
    said = [
        tr(
            "Records: {records:,}, of which {proposals:,} with a proposal.",
            records=it.records,
            proposals=it.proposals,
        )
    ]
    for metric in it.weak_in or ("precision", "recall"):
        text = tr(
            "{figure}: {here}, against {rest} elsewhere.",
            figure=metric_name(metric).capitalize(),
            here=share_text(getattr(it, metric)),
            rest=share_text(getattr(it, f"rest_{metric}")),
        )
        if ((gain := getattr(it, f"{metric}_gain")) or 0) > 0:
            text += " " + tr("Fixing it would gain {gain:.1f} points overall.", gain=100 * gain)
        said.append(text)
    return said
