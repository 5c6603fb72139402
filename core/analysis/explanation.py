"""Where a run fails: its weak slices, or its figures by any one column."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...language import tr
from ..arrays import Flags, Ints
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.runs import LINKS, RECORDS, Run
from ..stats.estimator import DEFAULT_CONFIDENCE, Figure, critical_value
from ..stats.snapshot import Snapshot
from ..stats.tally import Slices
from .by_link import observations_of, quantities_of
from .outcomes import is_open
from .scores import score_slices
from .slice_search import LEAST_LABELS, Candidates, Sample, are_near_copies, weak_sets
from .slicing import EVIDENCE, RECORD, RUN, STRATA, TAG, Column, Condition, Slicer

RISKS = {"precision": 0.02, "recall": 0.005}  # of reporting a slice that is not weak
_MOST_SEARCHED = 3_000  # labelled records with an error, and as many without
# These blend other evidence, or only say that a match was missed.
_NOT_SEARCHED = ("fit", "score_rank", "free_fit", "free_name_likeness", "free_distance")


@dataclass(frozen=True)
class Slice:
    name: str
    records: int
    proposals: int
    labelled: int
    precision: Figure
    recall: Figure
    rest_precision: Figure  # of all other records
    rest_recall: Figure
    # What the overall figure would gain if the slice did as well as the rest
    precision_gain: float | None
    recall_gain: float | None
    weak_in: tuple[str, ...]  # the figures in which a search found it weak
    conditions: tuple[Condition, ...]

    @property
    def gain(self) -> float:
        return sum(getattr(self, f"{it}_gain") or 0 for it in self.weak_in)


@dataclass(frozen=True)
class Explanation:
    run: str
    unit: str
    by: str | None  # the column; None for the weak slices, which come worst first
    labelled: int
    slices: list[Slice]
    left_out: int = 0  # records whose value is too rare to be listed

    @property
    def note(self) -> str:
        if self.left_out:
            return tr("Records with a rarer value: {count:,}.", count=self.left_out)
        if self.by is not None:
            return tr("With many slices, some look weak by chance.")
        if not self.slices:
            return tr(
                "No slice is weak beyond chance. Labels searched: {count:,}.", count=self.labelled
            )
        return tr(
            "These slices are weak beyond chance, and may overlap. They were chosen for looking "
            "bad, so more labels may raise their figures a little."
        )

    def numbered(self, number: int) -> Slice:
        """The first is 1."""
        if not 1 <= number <= len(self.slices):
            raise InputError.tr("There is no slice {number}.", number=number)
        return self.slices[number - 1]


def explain(
    snapshot: Snapshot,
    run: str,
    by: str | None = None,
    confidence: float = DEFAULT_CONFIDENCE,
    feedback: Feedback = SILENT,
) -> Explanation:
    """Search every column, singly and in pairs, for the slices that are weak beyond chance.

    With `by`, give instead the figures for each value or band of one of `slice_columns`.
    """
    critical_value(confidence)
    scored, everything = snapshot.run(run), Slicer(snapshot, run)
    feedback.progress(tr("Slicing the records"), 0)
    found: dict[tuple[Condition, ...], tuple[str, ...]]
    if by is None:
        found = search(snapshot, scored, feedback)
    else:
        column = everything.column(by)
        by, found = column.title, {(it,): () for it in everything.conditions(column)}
    feedback.progress(tr("Slicing the records"), 0.7)
    members = {it: flags for it in found if (flags := everything.holds(it)).any()}
    sides = _with_the_rest(list(members.values()), scored.record_count)
    overall, *rows = score_slices(snapshot, scored, sides, confidence)
    slices = [
        Slice(
            _name(*conditions),
            *(row.records, row.proposals, row.labelled, row.precision, row.recall),
            *(rest.precision, rest.recall),
            _gain(rest.precision, overall.precision),
            _gain(rest.recall, overall.recall),
            found[conditions],
            conditions,
        )
        for conditions, row, rest in zip(members, rows[::2], rows[1::2], strict=True)
    ]
    slices.sort(key=lambda it: -it.gain)
    left_out = 0 if by is None else overall.records - sum(it.records for it in slices)
    unit = LINKS if scored.by_link else RECORDS
    return Explanation(run, unit, by, overall.labelled, slices, left_out)


def slice_columns(snapshot: Snapshot, run: str) -> dict[str, str]:
    """What `explain` can slice by, with the title of each."""
    return {":".join(it): it.title for it in Slicer(snapshot, run).columns}


def rows_in(snapshot: Snapshot, run: str, conditions: Sequence[Condition]) -> Ints:
    """The rows of all records that meet the `conditions` of a slice, labelled or not."""
    return np.flatnonzero(Slicer(snapshot, run).holds(conditions))


def _name(first: Condition, second: Condition | None = None) -> str:
    return tr("{one} and {other}", one=first.name, other=second.name) if second else first.name


def _gain(rest: Figure, overall: Figure) -> float | None:
    if rest.estimate is None or overall.estimate is None:
        return None
    return rest.estimate - overall.estimate


def _with_the_rest(members: Sequence[Flags], count: int) -> Slices:
    """All records, and then each set followed by the records outside it."""
    code = sum((it.astype(np.int64) << at for at, it in enumerate(members)), np.zeros(count, "i8"))
    codes, part = np.unique(code, return_inverse=True)
    levels = [2 * at + 2 - (codes >> at & 1) for at in range(len(members))]
    return Slices(part, np.array([0 * codes, *levels]), [""] * (2 * len(members) + 1))


def search(
    snapshot: Snapshot, run: Run, feedback: Feedback = SILENT
) -> dict[tuple[Condition, ...], tuple[str, ...]]:
    """The conditions of each weak slice, and the figures in which it is weak."""
    samples = {metric: _sample(snapshot, run, metric) for metric in RISKS}
    samples = {metric: it for metric, it in samples.items() if it[1].errors.any()}
    if not samples:
        return {}
    rows = np.unique(np.concatenate([some for some, _ in samples.values()]))
    slicer = Slicer(snapshot, run.name, rows)
    columns = [it for it in slicer.columns if it.source != EVIDENCE or it.key not in _NOT_SEARCHED]
    conditions = []
    for number, column in enumerate(columns):
        feedback.progress(tr("Slicing the records"), 0.1 + 0.6 * number / len(columns))
        conditions += [(number, it) for it in slicer.conditions(column, LEAST_LABELS)]
    found: dict[tuple[Condition, ...], tuple[str, ...]] = {}
    for metric, (some, sample) in samples.items():
        at = np.searchsorted(rows, some)
        tried = [it for it in conditions if metric == "precision" or _may_explain_misses(it[1])]
        sets = Candidates(
            np.array([slicer.holds([it])[at] for _, it in tried]),
            np.array([number for number, _ in tried]),
            np.array([it.column.source not in (EVIDENCE, TAG) for _, it in tried]),
            np.array([it.is_band for _, it in tried]),
        )
        for chosen in weak_sets(sample, sets, RISKS[metric]):
            new = tuple(tried[it][1] for it in chosen)
            members = slicer.holds(new)
            same = next((it for it in found if are_near_copies(slicer.holds(it), members)), new)
            found[same] = tuple(dict.fromkeys([*found.get(same, ()), metric]))
    return found


def _may_explain_misses(it: Condition) -> bool:
    """What only a proposal has would just say that records without one are missed."""
    if it.column.source == RUN:
        return it != Condition(it.column)
    return it.column.source in (RECORD, STRATA) or it.column == Column(EVIDENCE, "size")


def _sample(snapshot: Snapshot, run: Run, metric: str) -> tuple[Ints, Sample]:
    """The rows that bear on a figure. An open record is no sign of anything."""
    groups = snapshot.weights.judged if metric == "precision" else snapshot.weights.searched
    ratio, rows = getattr(quantities_of(run), metric), groups.labelled
    observed = observations_of(snapshot, run, groups)
    adds = np.array([ratio.numerator, ratio.denominator], float).T
    if observed.amounts is None:
        right, total = adds[observed.possible.argmax(1)].T
    else:
        right, total = (observed.amounts.found[observed.amounts.finding, 0] @ adds).T
    usable = (total > 0) & ~is_open(observed, ratio) & ~np.isin(rows, groups.seen)
    weight, chance = groups.stands_for[rows], (snapshot.tickets[rows] % np.uint64(2**20)) / 2**20
    for side in (usable & (right < total), usable & (right == total)):  # a gold set is thinned
        kept = min(1.0, _MOST_SEARCHED / max(int(side.sum()), 1))
        usable[side], weight[side] = chance[side] < kept, weight[side] / kept
    columns = (total - right, total, weight, groups.of_record[rows])
    return rows[usable], Sample(*(it[usable] for it in columns))
