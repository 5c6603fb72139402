"""The items of a run, how risky each looks, and which of them a rule may decide at all."""

from __future__ import annotations

from enum import IntEnum
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..evidence import error_chances, evidence_of, link_error_chances
from ..model.requests import NEVER_BY_RULE, Request
from ..model.runs import Run
from ..model.tickets import Tickets
from ..stats.snapshot import Snapshot

_UNLIKE_NAMES, _FAR_M, _LIKELY = 0.4, 100.0, 0.15


class Reason(IntEnum):
    """Why an item is in its pile. Studies keep the numbers."""

    # A rule may clear these.
    NOT_SAFE_ENOUGH = 0
    NAMES_DIFFER = 1
    FAR_APART = 2
    MAY_HAVE_A_COUNTERPART = 3
    # It never clears these.
    ANOTHER_RECORD_CLAIMS_THE_FEATURE = NEVER_BY_RULE
    SEVERAL_FEATURES_TIE = 11
    FEATURE_NOT_IN_THE_EXTRACT = 12
    NO_LOCATION = 13
    SENT_TO_REVIEW = 14

    SAFE_PROPOSAL = 20
    SAFELY_UNMATCHED = 21
    LABELLED_SAME = 30
    LABELLED_NONE = 31
    LABELLED_DIFFERENT = 32
    LABELLED_UNSURE = 33
    SAME_BUT_FLAGGED = 34

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


BY_LABEL = Reason.LABELLED_SAME  # and all after it


class Items(NamedTuple):
    """Each record once or, in a study that counts links, once for each link that it has."""

    record: Ints  # in order
    pair: Ints  # its row in the run, or -1 for a record with no proposal

    @classmethod
    def of(cls, run: Run) -> Items:
        pairs: Ints = np.flatnonzero(run.in_proposal)
        unmatched = np.flatnonzero(~run.proposed)
        if not run.by_link:
            pairs = run.starts[:-1][run.proposed]
        record = np.append(run.pairs.record[pairs], unmatched)
        order = np.argsort(record, kind="stable")
        return cls(record[order], np.append(pairs, np.full(len(unmatched), -1))[order])

    def of_pairs(self, values: np.ndarray, otherwise: object) -> np.ndarray:
        return np.append(values, np.array([otherwise], values.dtype))[self.pair]


def weigh(snapshot: Snapshot, run: Run) -> tuple[Floats, Ints]:
    """Each item's risk and reason, from the evidence alone."""
    items, table = Items.of(run), evidence_of(run, snapshot.records, snapshot.features)
    risk, proposed = error_chances(table)[items.record], items.pair >= 0
    link = np.searchsorted(table.links.pairs, items.pair[proposed])
    if run.by_link:
        risk[proposed] = link_error_chances(table)[link]
    risk = risk.astype(np.float32).astype(float)  # as it is stored

    reason = np.where(~proposed & (risk > _LIKELY), Reason.MAY_HAVE_A_COUNTERPART, 0)
    reason[proposed] = np.select(
        [table.links.name_likeness[link] < _UNLIKE_NAMES, table.links.distance[link] > _FAR_M],
        [Reason.NAMES_DIFFER, Reason.FAR_APART],
    )
    if not run.by_link:
        # Of the records that claim one feature, only the clearly safest may be updated by rule.
        feature = table.links.feature_key
        claim = risk[table.links.record]
        safest = np.full(feature.max(initial=0) + 1, np.inf)
        np.minimum.at(safest, feature, claim)
        leads = claim == safest[feature]
        leads &= np.bincount(feature, leads)[feature] == 1
        reason[table.links.record[~leads]] = Reason.ANOTHER_RECORD_CLAIMS_THE_FEATURE
        reason[run.link_counts > 1] = Reason.SEVERAL_FEATURES_TIE
    reason[items.of_pairs(run.pairs.feature, 0) < 0] = Reason.FEATURE_NOT_IN_THE_EXTRACT
    reason[~proposed & ~snapshot.records.located[items.record]] = Reason.NO_LOCATION
    return risk, reason.astype(np.int8)


def tickets_of(snapshot: Snapshot, run: Run, items: Items, request: Request) -> Tickets:
    """The study's own where they can serve, so that its labels count towards the promise.

    They cannot where labels have shaped the order: through a run that saw them, or through the
    user's choice of what to send to review. A record's further links need tickets of their own too.
    """
    salt = np.where(items.pair < 0, 0, items.pair - run.starts[items.record]).astype(np.uint64)
    if run.exposure or len(request.held):
        # From all that labels can have shaped, and nothing else: the seed must repeat the draw.
        shaped = (items.record, items.of_pairs(run.pairs.feature, -1), request.risk, request.held)
        digest = sha256(np.concatenate(shaped).astype("<f8").tobytes()).digest()
        salt += np.frombuffer(digest, "<u8")[:1]
    tickets = snapshot.tickets[items.record]
    return np.where(salt == 0, tickets, scrambled(tickets + salt))


def scrambled(tickets: Tickets) -> Tickets:
    """Other tickets, unrelated to these (the SplitMix64 finaliser)."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        tickets = (tickets ^ (tickets >> np.uint64(shift))) * np.uint64(factor)
    return tickets
