"""What a run did with each drawn record, spelled out for tables, maps and examples."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Ints, nan_as_none
from ..model.judging import counterparts_of
from ..model.runs import Run
from ..model.verdicts import Facts
from ..stats.snapshot import Snapshot
from ..strata.labels import by_spelling
from .outcomes import HAS_COUNTERPART, IS_RIGHT, Outcome, possibilities
from .ranks import counterpart_ranks, miss_reasons

NO_FEATURE, NO_CLASS, NOT_IN_EXTRACT = "none", "no class", "not in the extract"
UNLABELLED, OPEN, WRONG = "unlabelled", "open", "wrong"


@dataclass(frozen=True)
class Case:
    record_id: str
    stratum: str
    name: str | None
    osm_id: str  # the proposal, ties joined by ";"; empty if there is none
    score: float | None  # of the best candidate, even below the threshold
    outcome: str  # an `Outcome`'s label; or unlabelled, open, or (judged but not searched) wrong
    counted_as: str | None  # the `Outcome` that the scores take it for; None if unlabelled
    counterparts: str  # joined by ";"
    missed_because: str | None
    actual_class: str | None  # the counterpart's, or "none"; None until that is settled
    predicted_class: str
    claimed_by: int  # how many records the run gives this feature to
    precision_weight: float | None  # the records that it stands for; None if it does not count
    recall_weight: float | None
    lon: float | None
    lat: float | None


def cases(snapshot: Snapshot, run: str) -> list[Case]:
    """One for every drawn record, labelled or not, by stratum and ticket."""
    snapshot = snapshot.by_record
    scored, records = snapshot.run(run), snapshot.records
    rows = snapshot.drawn[
        np.lexsort((snapshot.tickets[snapshot.drawn], snapshot.strata.codes[snapshot.drawn]))
    ]
    facts = snapshot.facts(rows)
    possible = possibilities(snapshot, scored, rows).possible(scored.proposed[rows])
    reasons = counterpart_ranks(snapshot, scored, rows).reasons(scored.proposed[rows])
    classes = FeatureClasses(snapshot, scored)
    labels = [*classes.labels, None]
    causes = miss_reasons(scored)
    settled_reason = (reasons.sum(1) == 1) & reasons[:, : len(causes)].any(1)
    offers = snapshot.proposals(scored, rows)
    columns = (
        records.ids.take(rows).to_pylist(),
        [snapshot.strata.names[code] for code in snapshot.strata.codes[rows]],
        records.names.take(rows).to_pylist(),
        [";".join(offer.osm_id for offer in tied) for tied in offers],
        nan_as_none(_best_scores(scored)[rows]),
        [_outcome(options, known) for options, known in zip(possible, facts, strict=True)],
        [
            Outcome(at).label if it.judged else None
            for at, it in zip(possible.argmax(1).tolist(), facts, strict=True)
        ],
        [";".join(sorted(known.same)) for known in facts],
        [
            causes[at] if ok else None
            for at, ok in zip(reasons.argmax(1), settled_reason, strict=True)
        ],
        [labels[code] for code in classes.actual(rows, facts, possible)],
        [labels[code] for code in classes.predicted[rows]],
        scored.claims[rows].tolist(),
        nan_as_none(snapshot.weights.judged.stands_for[rows]),
        nan_as_none(snapshot.weights.searched.stands_for[rows]),
        nan_as_none(records.lon[rows]),
        nan_as_none(records.lat[rows]),
    )
    return [Case(*values) for values in zip(*columns, strict=True)]


class FeatureClasses:
    """The classes of proposals and counterparts. Of several, the first in the alphabet is taken."""

    def __init__(self, snapshot: Snapshot, run: Run) -> None:
        self._features = snapshot.features
        named = by_spelling(snapshot.features.classes).filled(NO_CLASS)
        # OSM has the value "none", which must not be taken for having no feature.
        own = [f"'{it}'" if it in (NO_FEATURE, NOT_IN_EXTRACT) else it for it in named.labels]
        self.labels = (*own, NOT_IN_EXTRACT, NO_FEATURE)
        self._of_feature = np.append(named.codes, len(own))
        self._none = len(self.labels) - 1
        self.predicted = np.full(run.record_count, self._none)
        pairs = np.flatnonzero(run.in_proposal)
        codes = self._of_feature[run.pairs.feature[pairs]]
        np.minimum.at(self.predicted, run.pairs.record[pairs], codes)

    def actual(self, rows: Ints, facts: list[Facts], possible: np.ndarray) -> Ints:
        """The proposal's class where it is right; -1 where the outcome is open."""
        owner, feature = counterparts_of(facts, self._features)
        actual = np.full(len(rows), self._none)
        np.minimum.at(actual, owner, self._of_feature[feature])
        outcome = possible.argmax(1)
        actual = np.where(HAS_COUNTERPART[outcome], actual, self._none)
        actual = np.where(IS_RIGHT[outcome], self.predicted[rows], actual)
        return np.where(possible.sum(1) == 1, actual, -1)


def _outcome(possible: np.ndarray, facts: Facts) -> str:
    if not facts.judged:
        return UNLABELLED
    if possible.sum() == 1:
        return Outcome(int(possible.argmax())).label
    return WRONG if possible[Outcome.FALSE_MATCH] and not possible[Outcome.RIGHT] else OPEN


def _best_scores(run: Run) -> np.ndarray:
    if run.pairs.score is None:
        return np.full(run.record_count, np.nan)
    return -run.best_merit if run.pairs.lower_is_better else run.best_merit
