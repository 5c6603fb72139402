"""Each item's pile: by its label where that decides it, and otherwise by the promise's rule."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ..analysis.counting import offers_in
from ..analysis.questions import items_for
from ..arrays import Flags, Floats, Ints, rows_of
from ..model.judging import Offer, is_counterpart
from ..model.requests import ADD, NEVER_BY_RULE, PILES, REVIEW, UPDATE, Request
from ..model.verdicts import Facts
from ..stats.fronts import UNANSWERED, Fronts, Option, share_out
from ..stats.snapshot import Snapshot
from .order import Items, Reason, scrambled, tickets_of

_UPDATE, _ADD, _REVIEW = map(PILES.index, (UPDATE, ADD, REVIEW))
_SMALLEST_ROUND = 48
_PILE_OF = np.full(max(Reason) + 1, _REVIEW)
_PILE_OF[[Reason.SAFE_PROPOSAL, Reason.LABELLED_SAME]] = _UPDATE
_PILE_OF[[Reason.SAFELY_UNMATCHED, Reason.LABELLED_NONE]] = _ADD


class Placed(NamedTuple):
    """A row for each item, and for each counterpart that a label adds to the links. By record."""

    record: Ints
    osm_id: pa.StringArray
    reason: Ints
    risk: Floats  # NaN for a row that is not the run's
    pair: Ints  # its row in the run, or -1

    @property
    def pile(self) -> Ints:
        """Positions in `PILES`."""
        return _PILE_OF[self.reason]

    def pile_by_record(self) -> Ints:
        """Review while any link is left for it. A link that was rejected leaves nothing to do."""
        rank = self._highest(np.where(self.reason == Reason.LABELLED_DIFFERENT, -1, self.pile))
        return np.where(rank < 0, _REVIEW, rank)

    def in_review(self) -> Flags:
        """For each record."""
        return self.pile_by_record() == _REVIEW

    def review_rows(self) -> Ints:
        """The likeliest to be settled at a glance come first, and the unsure and flagged last."""
        risk = np.where(self.reason >= Reason.LABELLED_UNSURE, 2, np.nan_to_num(self.risk))
        rows = np.flatnonzero(self.in_review())
        return rows[np.argsort(self._highest(risk)[rows], kind="stable")]

    def reason_for_review(self) -> Ints:
        """One for each record. It means nothing for a record in another pile."""
        holds = (self.pile == _REVIEW) & (self.reason != Reason.LABELLED_DIFFERENT)
        reason = self._highest(np.where(holds, self.reason, -1))
        return np.where(reason < 0, Reason.LABELLED_DIFFERENT, reason)

    def _highest(self, values: np.ndarray) -> np.ndarray:
        """Of each record's rows."""
        return np.maximum.reduceat(values, np.flatnonzero(np.diff(self.record, prepend=-1)))


class Sorting:
    """One request against the labels as they are now."""

    def __init__(self, snapshot: Snapshot, request: Request) -> None:
        self.snapshot, self.request = snapshot, request
        self.run = run = snapshot.run(request.run)
        self.items = items = Items.of(run)
        self._reason = np.where(
            np.isin(items.record, request.held), Reason.SENT_TO_REVIEW, request.reason
        )
        self._errors = np.full(len(items.record), UNANSWERED, np.int8)
        for item, facts, offer in self._labelled:
            self._errors[item] = _is_error(facts, offer)

    @cached_property
    def sides(self) -> list[tuple[Ints, Fronts]]:
        """The proposals and the unmatched, of each stratum if need be: their order and fronts."""
        items, terms, risk = self.items, self.request.terms, self.request.risk
        tickets = tickets_of(self.snapshot, self.run, items, self.request)
        side = 2 * self.snapshot.strata.codes[items.record] * terms.by_stratum + (items.pair < 0)
        order = np.flatnonzero(self._reason < NEVER_BY_RULE)
        order = order[np.argsort(scrambled(tickets[order]))]  # for equal risks
        order = order[np.lexsort((risk[order], side[order]))]
        limits = (1 - terms.update, 1 - terms.add)
        return [
            (it, Fronts(tickets[it], self._errors[it], risk[it], limits[side[it[0]] % 2]))
            for it in np.split(order, np.flatnonzero(np.diff(side[order])) + 1)
            if len(it)
        ]

    @cached_property
    def plan(self) -> list[Option]:
        """For each side, the best use of the labels that the request has left."""
        asked = np.isin(self.items.record, self.request.asked)
        coming = len(np.unique(self.items.record[asked & (self._errors == UNANSWERED)]))
        return share_out([fronts.options() for _, fronts in self.sides], self._left + coming)

    @cached_property
    def planned(self) -> Ints:
        """The records that the plan needs labelled, all sides in step."""
        wanted = [
            order[fronts.to_ask(option)]
            for (order, fronts), option in zip(self.sides, self.plan, strict=True)
        ]
        turn = np.concatenate([[], *((np.arange(len(it)) + 0.5) / len(it) for it in wanted)])
        rows = self.items.record[np.concatenate([np.empty(0, int), *wanted])[np.argsort(turn)]]
        rows = rows[np.sort(np.unique(rows, return_index=True)[1])]
        return rows[~np.isin(rows, self.request.asked)][: self._left]

    def next_round(self) -> Ints:
        """Only part of the plan, since its answers may show that the rest is better spent."""
        return self.planned[: max(self._left // 4, _SMALLEST_ROUND)]

    def ask(self, rows: Ints) -> None:
        """Add them to the request. That changes the plan, but no order or front."""
        self.request = replace(self.request, asked=np.append(self.request.asked, rows))
        for outdated in ("plan", "planned", "unanswered"):
            vars(self).pop(outdated, None)

    @cached_property
    def unanswered(self) -> Ints:
        return self.still_open(self.request.asked)

    def still_open(self, rows: Ints) -> Ints:
        """Those of these records that have a question left."""
        judged = np.intersect1d(rows, self.snapshot.rows_that_are("judged"))
        items, facts = items_for(self.snapshot, judged, judged), self.snapshot.labels.facts
        done = [it.row for it in items if not it.questions(facts(it.record_id))]
        return rows[~np.isin(rows, done)]

    @property
    def _left(self) -> int:
        return max(self.request.terms.labels - len(self.request.asked), 0)

    def placed(self, as_planned: bool = False) -> Placed:
        items, reason = self.items, self._reason.copy()
        for at, (order, fronts) in enumerate(self.sides):
            safe = order[: self.plan[at].length if as_planned else fronts.cleared]
            reason[safe] = Reason.SAFE_PROPOSAL + (items.pair[safe] < 0)

        kept = np.ones(len(reason), bool)
        added: dict[tuple[int, str | None], Reason] = {}
        for item, facts, offer in self._labelled:
            own, others = _by_label(facts, offer, self.run.by_link)
            reason[item], kept[item] = own or reason[item], own is not None or not others
            added |= {(int(items.record[item]), osm_id): why for osm_id, why in others}
        for item, _, offer in self._labelled:  # a counterpart that is a link has its row already
            if offer:
                added.pop((int(items.record[item]), offer.osm_id), None)
        osm_ids = self.run.pairs.osm_id.take(pa.array(items.pair, mask=items.pair < 0))
        extra = pa.array([osm_id for _, osm_id in added], osm_ids.type)
        if not self.run.by_link:
            same = np.isin(reason, [Reason.LABELLED_SAME, Reason.SAME_BUT_FLAGGED])
            taken = pa.concat_arrays([osm_ids.filter(same), extra])
            rivals = (rows_of(osm_ids, taken.drop_null()) >= 0) & (reason == Reason.SAFE_PROPOSAL)
            reason[rivals] = Reason.ANOTHER_RECORD_CLAIMS_THE_FEATURE

        record = np.append(items.record[kept], np.array([row for row, _ in added], np.int64))
        order = np.argsort(record, kind="stable")
        return Placed(
            record[order],
            pa.concat_arrays([osm_ids.filter(kept), extra]).take(order),
            np.append(reason[kept], np.array(list(added.values()), np.int64))[order],
            np.append(self.request.risk[kept], np.full(len(added), np.nan))[order],
            np.append(items.pair[kept], np.full(len(added), -1))[order],
        )

    @cached_property
    def _labelled(self) -> list[tuple[int, Facts, Offer | None]]:
        snapshot, items = self.snapshot, self.items
        at = np.flatnonzero(np.isin(items.record, snapshot.rows_that_are("judged")))
        rows, pair = items.record[at], items.pair[at]
        offers = iter(offers_in(snapshot, self.run, pair[pair >= 0]))
        facts = map(snapshot.labels.facts, snapshot.records.ids.take(rows).to_pylist())
        return [
            (item, it, next(offers) if proposed else None)
            for item, it, proposed in zip(at.tolist(), facts, (pair >= 0).tolist(), strict=True)
        ]


def _is_error(facts: Facts, offer: Offer | None) -> int:
    """Whatever a label keeps out of the pile counts against the rule, `unsure` and flags too."""
    if offer is None:
        right = None if facts.found is None and not facts.gave_up else facts.found is False
    else:
        right = False if facts.was_unsure_of(offer.osm_id) else is_counterpart(facts, offer)
    return UNANSWERED if right is None else int(not right or facts.flagged)


def _by_label(
    facts: Facts, offer: Offer | None, by_link: bool
) -> tuple[Reason | None, list[tuple[str | None, Reason]]]:
    """The item's own reason, if a label gives one, and the other rows that its record gains.

    With no reason of its own, those rows take its place.
    """
    answer = offer and is_counterpart(facts, offer)
    same = Reason.SAME_BUT_FLAGGED if facts.flagged else Reason.LABELLED_SAME
    others: list[tuple[str | None, Reason]] = []
    if facts.found:
        others = [(it, same) for it in sorted(facts.same - facts.gone)]
    elif facts.found is False and (offer is None or answer is False):
        others = [(None, Reason.LABELLED_NONE)]

    if offer and offer.osm_id in facts.gone:
        answer = False
    if answer:
        return same, others * by_link
    if others and not (offer and by_link):
        return None, others if by_link else others[:1]
    if answer is False:
        return Reason.LABELLED_DIFFERENT, others
    if facts.was_unsure_of(offer.osm_id) if offer else facts.gave_up:
        return Reason.LABELLED_UNSURE, others
    return None, []
