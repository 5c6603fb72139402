"""Asking for the piles, and what they hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Integral

import numpy as np

from ...language import tr
from ..analysis.questions import Item, items_for
from ..api import pace_of
from ..arrays import Ints, rows_of
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.requests import DEFAULT_LABELS, PILES, REVIEW, UPDATE, Request, Terms
from ..sampling.timing import Timing
from ..stats.snapshot import Snapshot
from ..stats.tally import Slices
from ..study import Study
from ..study.changes import Changes
from ..wording import duration
from .order import BY_LABEL, weigh
from .piles import Sorting

ASKING, STANDING = "asking", "standing"
_OTHER_PROMISES = (0.9, 0.95, 0.98, 0.99)


@dataclass(frozen=True)
class Piles:
    """The records of one slice in each pile."""

    stratum: str
    update: int
    add: int
    review: int
    by_label: int  # of those in the first two

    def share(self, pile: str) -> float:
        return getattr(self, pile) / (self.update + self.add + self.review)


@dataclass(frozen=True)
class Alternative:
    """A forecast for another promise on both piles, with the same limit on labels."""

    promise: float
    labels: int
    review: int
    hours: float  # for both


@dataclass(frozen=True)
class Decision:
    """The piles keep their promises at any moment. Further labels only make them larger."""

    run: str
    terms: Terms
    status: str  # "asking" while labels are wanted, or else "standing"
    overall: Piles
    strata: list[Piles]
    links: int | None  # to update, in a study that counts links; that promise is of these
    labels_asked: int
    unanswered: int  # of those
    # Forecasts
    labels_needed: int  # from now on
    hours_needed: float  # for those, at the pace of the latest labels
    review_in_the_end: int
    review_hours: float  # for those
    alternatives: list[Alternative]  # in a plan

    @property
    def outlook(self) -> str:
        """The work that is left, in a sentence or two."""
        count, time = self.review_in_the_end, duration(60 * self.review_hours)
        if not self.labels_needed:
            return tr(
                "Records left for review: {count:,}, or about {time} of work.",
                count=count,
                time=time,
            )
        return tr(
            "Labels still needed: about {labels:,} ({labelling}). That should leave {count:,} for "
            "review ({time}).",
            labels=self.labels_needed,
            labelling=duration(60 * self.hours_needed),
            count=count,
            time=time,
        )

    @property
    def promises(self) -> list[str]:
        """One plain sentence for each of the first two piles."""
        terms, adds = self.terms, self.overall.add
        count, share = self.overall.update if self.links is None else self.links, 100 * terms.update
        if not count:
            update = tr("No proposal can be applied with that promise.")
        elif self.links is None:
            update = tr(
                "With 95% confidence, at least {share:g}% of the {count:,} updates are right.",
                share=share,
                count=count,
            )
        else:
            update = tr(
                "With 95% confidence, at least {share:g}% of the {count:,} links to update are "
                "right.",
                share=share,
                count=count,
            )
        add = tr(
            "With 95% confidence, at least {share:g}% of the {count:,} records to add have no "
            "counterpart.",
            share=100 * terms.add,
            count=adds,
        )
        sentences = [update, add if adds else tr("No record can be added with that promise.")]
        return sentences + [tr("The same holds for each stratum on its own.")] * terms.by_stratum


def decide(
    study: Study,
    run: str,
    update: float,
    add: float,
    labels: int = DEFAULT_LABELS,
    *,
    by_stratum: bool = False,
    to_review: Sequence[str] = (),
    review_records: Sequence[str] | None = None,
    dry_run: bool = False,
    feedback: Feedback = SILENT,
) -> Decision:
    """Sort the records into piles, of which at least the shares `update` and `add` are right.

    It puts a round of questions in the queue. Answer them and call it again, until its status is
    "standing". The strata or dimensions' values in `to_review`, and the ids in `review_records`,
    are left to people; the ids stay so until `to_review` or they are given anew.
    With `dry_run` nothing is saved, and other promises are forecast too.
    """
    for share in (update, add):
        if not 0.5 <= share <= 1:
            raise InputError.tr("A promise is a share such as 0.95, not {share:g}.", share=share)
    if not isinstance(labels, Integral) or labels < 0:
        raise InputError.tr("The labels must be a whole number, not {labels}.", labels=labels)
    study.refresh()
    snapshot, terms = study.snapshot(), Terms(update, add, int(labels), by_stratum, (*to_review,))
    held = _held(snapshot, to_review, review_records or ())
    saved = study.request(snapshot.run(run).name)
    if saved is None or study.is_void(saved):
        feedback.progress(tr("Weighing the evidence"), 0.1)
        risk, reason = weigh(snapshot, snapshot.run(run))
        request = Request(run, terms, study.basis_of(run), risk, reason, held)
    else:
        if saved.terms.to_review == terms.to_review and review_records is None:
            held = np.union1d(held, saved.held)
        if replace(saved.terms, labels=labels) != terms or not np.array_equal(saved.held, held):
            request = Request(run, terms, saved.basis, saved.risk, saved.reason, held)
        else:
            request = saved if saved.terms == terms else replace(saved, terms=terms)

    feedback.progress(tr("Sorting the records"), 0.7)
    sorting = Sorting(snapshot, request)
    if dry_run:
        return summary_of(study, sorting, _OTHER_PROMISES)
    if not len(sorting.unanswered) and len(more := sorting.next_round()):
        sorting.ask(more)
    if sorting.request is not saved:
        study.write(Changes().put_request(sorting.request))
    return summary_of(study, sorting)


def decision_of(study: Study, run: str | None = None) -> Decision:
    """The piles of a run, or of the latest request, as the labels stand. Nothing is drawn."""
    return summary_of(study, sorting_of(study, run))


def sorting_of(study: Study, run: str | None = None) -> Sorting:
    study.refresh()
    request = max(study.requests, key=lambda it: it.time, default=None)
    if run is not None:
        request = study.request(study.run(run).name)
    if request is None:
        raise InputError.tr("No piles have been asked for. Decide on the run first.")
    if study.is_void(request):
        raise InputError.tr(
            "The promise for run '{run}' is void, since the run or the data has changed. Decide "
            "again; the labels still count.",
            run=request.run,
        )
    return Sorting(study.snapshot(), request)


def asked_items(study: Study, run: str) -> list[Item]:
    """Those of every round so far, answered or not."""
    rows = sorting_of(study, run).request.asked
    return items_for(study.snapshot(), rows, rows)


def review_items(study: Study, run: str | None = None, most: int | None = None) -> list[Item]:
    """Those with an open question. An answer moves one to a pile, and biases no estimate."""
    sorting = sorting_of(study, run)
    rows = sorting.placed().review_rows()
    if study.share and study.share.review:
        rows = rows[np.isin(rows, rows_of(study.share.review, study.records.ids))]
    rows = sorting.still_open(rows)[:most]
    return items_for(sorting.snapshot, rows, rows)


def _held(snapshot: Snapshot, names: Sequence[str], record_ids: Sequence[str]) -> Ints:
    slices = Slices.of(snapshot.strata, by_dimension=True)
    if unknown := sorted(set(names) - set(slices.names)):
        raise InputError.tr("The study has no stratum '{name}'.", name=unknown[0])
    rows = rows_of(list(record_ids), snapshot.records.ids)
    if np.any(rows < 0):
        missing = record_ids[int(rows.argmin())]
        raise InputError.tr("The study has no record '{record_id}'.", record_id=missing)
    chosen = np.isin(slices.names, names)[slices.levels].any(0)
    return np.union1d(np.flatnonzero(chosen[slices.part]), rows)


def _forecast(sorting: Sorting, pace: list[Timing]) -> tuple[int, float, int, float]:
    """The labels still needed and their hours, then the records left for review and theirs."""
    needed = np.append(sorting.unanswered, sorting.planned)
    left = sorting.placed(as_planned=True).in_review()
    left[needed] = False
    items, risk = sorting.items, sorting.request.risk
    judgements = np.bincount(items.record, items.pair >= 0)
    searches = np.bincount(items.record, np.where(items.pair < 0, 1, risk)).clip(max=1)
    labelling, review = (
        float(it.judgement * judgements[rows].sum() + it.search * searches[rows].sum()) / 3600
        for it, rows in zip(pace, (needed, left), strict=True)
    )
    return len(needed), labelling, int(left.sum()), review


def _alternative(sorting: Sorting, promise: float, pace: list[Timing]) -> Alternative:
    request, terms = sorting.request, replace(sorting.request.terms, update=promise, add=promise)
    sorting = Sorting(sorting.snapshot, replace(request, terms=terms, asked=request.asked[:0]))
    labels, hours, review, review_hours = _forecast(sorting, pace)
    return Alternative(promise, labels, review, hours + review_hours)


def summary_of(study: Study, sorting: Sorting, other_promises: Sequence[float] = ()) -> Decision:
    # For the labels and for review, whose records are seldom easy enough for a screen.
    pace = [pace_of(study, sorting.run.name, singly=it) for it in (False, True)]
    request, placed, slices = sorting.request, sorting.placed(), Slices.of(sorting.snapshot.strata)
    pile = placed.pile_by_record()
    by_label = np.bincount(placed.record, placed.reason < BY_LABEL) == 0
    counted = [*(pile == at for at in range(len(PILES))), by_label & (pile != PILES.index(REVIEW))]
    overall, *strata = map(Piles, slices.names, *(slices.count_of(it).tolist() for it in counted))
    needed, hours, review, review_hours = _forecast(sorting, pace)
    return Decision(
        run=request.run,
        terms=request.terms,
        status=ASKING if needed else STANDING,
        overall=overall,
        strata=strata,
        links=int(np.sum(placed.pile == PILES.index(UPDATE))) if sorting.run.by_link else None,
        labels_asked=len(request.asked),
        unanswered=len(sorting.unanswered),
        labels_needed=needed,
        hours_needed=hours,
        review_in_the_end=review,
        review_hours=review_hours,
        alternatives=[_alternative(sorting, it, pace) for it in other_promises],
    )
