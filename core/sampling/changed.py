"""The changed draw: a sample of just the records on which two runs differ."""

from __future__ import annotations

import numpy as np

from ...language import tr, tr_n
from ..analysis.questions import items_for
from ..analysis.regression import DEFAULT_TOLERANCE, UNDECIDED, check
from ..arrays import Flags, Ints, count_each
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.draws import Draw, lowest_tickets, make_draw
from ..study import Study, contents
from .planner import CHANGED, checked_size
from .reach import Reach
from .sample import unsaved

FIRST_ROUND = 30  # changed records a stratum


def sample_changed(
    study: Study,
    baseline: str,
    run: str,
    per_stratum: int,
    strata: list[str] | None = None,
    feedback: Feedback = SILENT,
) -> Draw:
    """Sample the records on which two runs differ, in the named strata or in all.

    The draw's order is empty if there was nothing to add.
    """
    study.refresh()
    size = checked_size(per_stratum)
    names = study.strata.names
    if unknown := sorted(set(strata or ()) - set(names)):
        raise InputError(tr("The study has no stratum '{name}'.", name=unknown[0]))
    wanted = size * np.isin(names, names if strata is None else strata)
    return _draw(study, baseline, run, _cells(study, baseline, run), wanted, feedback)


def sample_undecided(
    study: Study,
    baseline: str,
    run: str,
    tolerance: float = DEFAULT_TOLERANCE,
    feedback: Feedback = SILENT,
) -> Draw:
    """The next step after an undecided check: sample changed records where it is undecided.

    The first round takes 30 a stratum. Once a stratum's round is labelled, the next is twice as
    large. If only the overall row is undecided, every stratum takes part. The draw's order is
    empty if there was nothing to add.
    """
    comparison = check(study, baseline, run, tolerance)
    cells = _cells(study, baseline, run)
    sizes = count_each(cells, len(study.strata))
    settled = _settled_in_a_row(study, cells, sizes)
    chosen = np.array([it.result == UNDECIDED for it in comparison.strata]) & (settled < sizes)
    if not chosen.any() and comparison.overall.result == UNDECIDED:
        chosen = settled < sizes
    if not chosen.any():
        if comparison.with_result(UNDECIDED):
            feedback.warn(
                tr(
                    "Every changed record that could help is labelled. To decide the check, "
                    "settle the unsure answers, or top up the sample of all records."
                )
            )
        else:
            feedback.note(tr("Nothing is undecided, so nothing was drawn."))
        return unsaved(make_draw(cells, 0 * sizes, study.tickets, True, {"method": CHANGED}))
    doublings = np.ceil(np.log2(np.maximum((settled + 1) / FIRST_ROUND, 1))).astype(int)
    return _draw(study, baseline, run, cells, chosen * FIRST_ROUND * 2**doublings, feedback)


def _cells(study: Study, baseline: str, run: str) -> Ints:
    return np.where(study.run(run).differs_from(study.run(baseline)), study.strata.codes, -1)


def _settled_in_a_row(study: Study, cells: Ints, sizes: Ints) -> Ints:
    """For each cell, how many of its lowest tickets have no question left."""
    drawn = np.flatnonzero(Reach(study.draws, study.tickets).drawn & (cells >= 0))
    settled: Flags = np.zeros(len(cells), bool)
    for item in items_for(study, drawn):
        facts = study.log.facts(item.record_id)
        settled[item.row] = facts.searched and not item.questions(facts)
    counts = np.bincount(cells[settled], minlength=len(sizes))
    rows, rank = lowest_tickets(cells, counts, sizes, study.tickets)
    np.minimum.at(counts, cells[rows][~settled[rows]], rank[~settled[rows]])
    return counts


def _draw(
    study: Study, baseline: str, run: str, cells: Ints, wanted: Ints, feedback: Feedback
) -> Draw:
    design = {"method": CHANGED, "runs": [baseline, run], "per_stratum": int(wanted.max())}
    draw = make_draw(cells, wanted, study.tickets, True, design)
    if not len(draw.order):
        feedback.note(
            tr(
                "Runs '{baseline}' and '{run}' propose the same, so nothing was drawn.",
                baseline=baseline,
                run=run,
            )
        )
        return draw
    # Other draws may hold these records too, but far down their order.
    earlier = [it for it in study.draws if it.design.get("method") == CHANGED]
    if not Reach(earlier, study.tickets).is_extended_by(draw):
        feedback.note(tr("These changed records are in the sample already, so nothing was drawn."))
        return unsaved(draw)
    study.write({contents.DRAW + draw.uid: contents.draw_content(draw)})
    strata = tr_n(np.count_nonzero(draw.planned), "{count} stratum", "{count:,} strata")
    feedback.note(
        tr_n(
            draw.sizes.sum(),
            "Drew the only changed record.",
            "Drew {drawn:,} of the {count:,} changed records, in {strata}.",
            drawn=len(draw.order),
            strata=strata,
        )
    )
    return draw
