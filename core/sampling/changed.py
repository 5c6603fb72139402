"""The changed draw: a sample of just the records on which two runs differ."""

from __future__ import annotations

import numpy as np

from ...language import tr, tr_n
from ..analysis.questions import items_for
from ..analysis.regression import DEFAULT_TOLERANCE, UNDECIDED, Tolerance, check
from ..arrays import Flags, Ints, count_each
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.draws import CHANGED, Design, DrawnSoFar, lowest_tickets, make_draw
from ..stats.snapshot import Snapshot
from .planner import NewDraw, checked_size

FIRST_ROUND = 30  # changed records a stratum


def draw_changed(
    snapshot: Snapshot, baseline: str, run: str, per_stratum: int, strata: list[str] | None = None
) -> NewDraw:
    size = checked_size(per_stratum)
    names = snapshot.strata.names
    if unknown := sorted(set(strata or ()) - set(names)):
        raise InputError.tr("The study has no stratum '{name}'.", name=unknown[0])
    wanted = size * np.isin(names, names if strata is None else strata)
    return _draw(snapshot, baseline, run, _cells(snapshot, baseline, run), wanted)


def draw_undecided(
    snapshot: Snapshot,
    baseline: str,
    run: str,
    tolerance: Tolerance = DEFAULT_TOLERANCE,
    feedback: Feedback = SILENT,
) -> NewDraw:
    comparison = check(snapshot, baseline, run, tolerance)
    if (drift := comparison.drift) and comparison.undecided_against == drift.baseline:
        comparison, baseline = drift, drift.baseline
    cells = _cells(snapshot, baseline, run)
    sizes = count_each(cells, len(snapshot.strata))
    settled = _settled_in_a_row(snapshot, cells, sizes)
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
        note = (
            ""
            if comparison.with_result(UNDECIDED)
            else tr("Nothing is undecided, so nothing was drawn.")
        )
        return NewDraw(make_draw(cells, 0 * sizes, snapshot.tickets, Design(CHANGED)), note)
    doublings = np.ceil(np.log2(np.maximum((settled + 1) / FIRST_ROUND, 1))).astype(int)
    return _draw(snapshot, baseline, run, cells, chosen * FIRST_ROUND * 2**doublings)


def _cells(snapshot: Snapshot, baseline: str, run: str) -> Ints:
    return np.where(
        snapshot.run(run).differs_from(snapshot.run(baseline)), snapshot.strata.codes, -1
    )


def _settled_in_a_row(snapshot: Snapshot, cells: Ints, sizes: Ints) -> Ints:
    """For each cell, how many of its lowest tickets have no question left."""
    drawn = snapshot.drawn[cells[snapshot.drawn] >= 0]
    settled: Flags = np.zeros(len(cells), bool)
    for item in items_for(snapshot, drawn):
        facts = snapshot.labels.facts(item.record_id)
        settled[item.row] = getattr(facts, snapshot.searched_state) and not item.questions(facts)
    counts = np.bincount(cells[settled], minlength=len(sizes))
    rows, rank = lowest_tickets(cells, counts, sizes, snapshot.tickets)
    np.minimum.at(counts, cells[rows][~settled[rows]], rank[~settled[rows]])
    return counts


def _draw(snapshot: Snapshot, baseline: str, run: str, cells: Ints, wanted: Ints) -> NewDraw:
    design = Design(CHANGED, runs=(baseline, run), per_stratum=int(wanted.max()))
    draw = make_draw(cells, wanted, snapshot.tickets, design)
    if not len(draw.order):
        note = tr(
            "Runs '{baseline}' and '{run}' propose the same, so nothing was drawn.",
            baseline=baseline,
            run=run,
        )
        return NewDraw(draw, note)
    # Other draws may hold these records too, but far down their order.
    earlier = [it for it in snapshot.draws if it.design.method == CHANGED]
    if not DrawnSoFar(earlier, snapshot.tickets).is_extended_by(draw):
        note = tr("These changed records are in the sample already, so nothing was drawn.")
        return NewDraw.nothing(draw, note)
    note = tr_n(
        draw.sizes.sum(),
        "Drew the only changed record.",
        "Drew {drawn:,} of the {count:,} changed records, in {strata}.",
        drawn=len(draw.order),
        strata=tr_n(np.count_nonzero(draw.planned), "{count} stratum", "{count:,} strata"),
    )
    return NewDraw(draw, note)
