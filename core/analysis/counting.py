"""What each record adds to precision and recall, when it may add more than one.

Proposals are split into parts: one for a single run, and three for two runs (shared, only the
first's, only the second's). A record adds the right links and all links of each part, and its true
links. Its outcomes are the extremes: the links in question are all wrong or all right in each part,
and it has further counterparts or none. Counted by record, a whole proposal is one link.
"""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..evidence.sizes import room_of
from ..model.judging import Offer, is_counterpart, offer_distances
from ..model.runs import Run
from ..stats.estimator import Ratio
from ..stats.snapshot import Snapshot
from ..stats.tally import Amounts, Observations, distinct_rows

_SIZE_BANDS = 4  # in each doubling of size
# A group hides records of the room that an average link lies in. Its largest have about twice that.
_ROOM_MARGIN = 2


class Quantities(NamedTuple):
    """Where each total stands among the quantities of some `Observations`."""

    right: np.ndarray
    proposed: np.ndarray
    found: np.ndarray  # the same as `right`, except by size
    true: np.ndarray

    @property
    def precision(self) -> Ratio:
        return Ratio(self.right, self.proposed)

    @property
    def recall(self) -> Ratio:
        return Ratio(self.found, self.true)

    def f_beta(self, beta: float) -> Ratio:
        return Ratio((1 + beta**2) * self.right, beta**2 * self.true + self.proposed)


BY_LINK = Quantities(*np.eye(3)[[0, 1, 0, 2]])
BY_SIZE = Quantities(*np.eye(4))


class Known(NamedTuple):
    """What the verdicts say of the links of some records."""

    right: Ints  # by record and part
    in_question: Ints
    true: Ints  # by record: the counterparts that are certain, linked or not
    further: Ints  # those that it may have besides, apart from the links in question
    room: Ints | None = None  # for every record, labelled or not: the features that it spans


def offers_in(snapshot: Snapshot, run: Run, pairs: Ints) -> list[Offer]:
    """For some of the run's pairs, whether they are proposed or not."""
    some = run.pairs.take(pairs)
    metres = offer_distances(some.record, some.feature, snapshot.records, snapshot.features)
    return list(map(Offer, some.osm_id.to_pylist(), metres, some.feature.tolist()))


class JudgedLinks:
    """The candidates of some drawn records, each with its verdict."""

    def __init__(self, snapshot: Snapshot, run: Run, rows: Ints) -> None:
        facts, self.room = snapshot.facts(rows), room_of(snapshot.records, snapshot.features)
        self._owner, self._pair = run.pairs_of(rows)
        offers = list(zip(self._owner.tolist(), offers_in(snapshot, run, self._pair), strict=True))
        answers = [is_counterpart(facts[at], offer) for at, offer in offers]
        self._right = np.array([it is True for it in answers], bool)
        self._in_question = np.array([it is None for it in answers], bool)
        self._named = np.array([offer.osm_id in facts[at].unsure for at, offer in offers], bool)
        self._gone = np.array([offer.osm_id in facts[at].gone for at, offer in offers], bool)
        counts = [(len(it.same - it.gone), len(it.unsure), not it.complete) for it in facts]
        self._true, self._unsure, self._unsearched = np.array(counts, int).reshape(-1, 3).T

    def known(self, part: Ints, part_count: int = 1) -> Known:
        """`part` is for each of the run's pairs, and -1 for one that is no link."""
        part = part[self._pair]

        def count(links: Flags) -> Ints:
            cells = (self._owner * part_count + part)[links & (part >= 0)]
            counts = np.bincount(cells, minlength=len(self._true) * part_count)
            return counts.reshape(-1, part_count)

        further = self._unsure - count(self._named).sum(1) + self._unsearched
        true = self._true + count(self._gone).sum(1)  # no run can miss one that has left OSM
        return Known(count(self._right), count(self._in_question), true, further, self.room)


def observe_links(
    links: Ints, rows: Ints, known: Known, most_true: float = np.inf, times: Ints | None = None
) -> Observations:
    """`links` counts them for every record and part. `known` is of the labelled `rows`."""
    room = np.zeros(len(links), np.int8) if known.room is None else known.room
    band = np.frexp(room)[1]
    code = np.ravel_multi_index((*links.T, band), (*links.max(0, initial=0) + 1, 32))
    _, first, kind = np.unique(code, return_index=True, return_inverse=True)
    # Nothing bounds a record's counterparts, so an unseen one is given as many as the labelled
    # records have, seen from a link, as the run gives it, or as its room suggests.
    usual = max(1.0, int((known.true**2).sum()) / max(int(known.true.sum()), 1))
    roomy = room[rows] > 0
    filled = min(1.0, (known.true[roomy].sum() + 1) / (room[rows].sum() + 1))
    all_room = np.bincount(kind, room if times is None else room * times)
    further = np.maximum(usual, _ROOM_MARGIN * filled * all_room / np.bincount(kind, times))
    of_kind = links[first]
    unseen = Known(0 * of_kind, of_kind, 0 * first, np.maximum(further, of_kind.sum(1)))

    examples, finding = distinct_rows(np.column_stack([links[rows], *known[:-1]]))
    seen = Known(*(column[examples] for column in known[:-1]))
    found = _extremes(links[rows[examples]], seen, most_true)
    observed = observe_amounts(kind, _extremes(of_kind, unseen, most_true), found, finding)
    return replace(observed, times=times)


def observe_amounts(kind: Ints, of_kind: Floats, found: Floats, finding: Ints) -> Observations:
    """No outcome is ruled out, since what is known of a record lies in its `Amounts`."""
    allowed, possible = (np.ones((len(it), found.shape[1]), bool) for it in (of_kind, finding))
    return Observations(kind, allowed, possible, Amounts(of_kind, found, finding))


def _extremes(links: Ints, known: Known, most_true: float) -> Floats:
    """By record, outcome and quantity. The first outcome is the worst for the run."""
    outcomes = np.array(list(product(*[(0, 1)] * links.shape[1], (1, 0))))
    proved = known.in_question[:, None, :] * outcomes[:, :-1]
    true = known.true[:, None] + proved.sum(-1) + known.further[:, None] * outcomes[:, -1]
    right = known.right[:, None, :] + proved
    return np.dstack(
        [right, np.broadcast_to(links[:, None, :], right.shape), np.minimum(true, most_true)]
    )


def by_size(observed: Observations, counted: Quantities, rows: Ints, sizes: Floats) -> Observations:
    """Each record weighs its size, shared equally among its links: the run's, or the true ones."""
    terms = np.array(counted, float).T
    if observed.amounts is None:  # an open record stays within the outcomes that it may have
        first, finding = distinct_rows(observed.possible)
        of_kind, found = (
            terms[np.where(it, np.arange(len(terms)), it.argmax(1)[:, None])]
            for it in (observed.allowed, observed.possible[first])
        )
    else:
        of_kind, found, finding = observed.amounts
        of_kind, found = of_kind @ terms, found @ terms

    def shares(adds: Floats) -> Floats:
        return adds / np.maximum(adds[..., [1, 1, 3, 3]], 1)

    # An unlabelled record is taken to be as large as the largest in its band.
    proposed = (of_kind[:, 0, 1] > 0)[observed.kind]
    band = np.ceil(_SIZE_BANDS * np.log2(np.maximum(sizes, 1e-3)))
    _, first, kind = np.unique(2 * band + proposed, return_index=True, return_inverse=True)
    largest = np.zeros(len(first))
    np.maximum.at(largest, kind, sizes)
    of_kind = shares(of_kind)[observed.kind[first]] * largest[:, None, None]
    found = shares(found)[finding] * sizes[rows, None, None]
    return observe_amounts(kind, of_kind, found, np.arange(len(rows)))
