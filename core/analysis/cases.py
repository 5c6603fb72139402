"""What a run did with each drawn record, spelled out for tables, maps and examples."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np

from ..arrays import Ints, nan_as_none
from ..model.judging import Offer, counterparts_of, is_counterpart
from ..model.runs import Run
from ..model.verdicts import Facts
from ..stats.snapshot import Snapshot
from ..strata.labels import by_spelling
from .by_link import MATCHES, OUTCOMES, PARTLY_RIGHT, matches_of, missed_links, possible_outcomes
from .outcomes import HAS_COUNTERPART, IS_RIGHT, Outcome, possibilities
from .ranks import counterpart_ranks, miss_reasons

NO_FEATURE, NO_CLASS, NOT_IN_EXTRACT = "none", "no class", "not in the extract"
UNLABELLED, OPEN, WRONG = "unlabelled", "open", "wrong"


@dataclass(frozen=True)
class Case:
    record_id: str
    stratum: str
    name: str | None
    osm_id: str  # the proposal's links or ties, joined by ";"; empty if there is none
    score: float | None  # of the best candidate, even below the threshold
    outcome: str  # one of `OUTCOMES`; or unlabelled, open, or (judged but not searched) wrong
    counted_as: str | None  # the outcome that the scores take it for; None if unlabelled
    counterparts: str  # joined by ";"
    missed_because: str | None  # by link, a reason for each of `missed_links`
    actual_class: str | None  # the counterpart's, or "none"; None until that is settled
    predicted_class: str
    claimed_by: int  # how many records the run gives this feature to
    precision_weight: float | None  # the records that it stands for; None if it does not count
    recall_weight: float | None
    lon: float | None
    lat: float | None
    match: str = ""  # one of `MATCHES`
    # In a study that counts links, joined by ";"
    wrong_links: str = ""
    missed_links: str = ""


def cases(snapshot: Snapshot, run: str) -> list[Case]:
    """One for every drawn record, labelled or not, by stratum and ticket."""
    scored, records = snapshot.run(run), snapshot.records
    rows = snapshot.drawn
    rows = rows[np.lexsort((snapshot.tickets[rows], snapshot.strata.codes[rows]))]
    facts = snapshot.facts(rows)
    possible = possible_outcomes(snapshot, scored, rows)
    classes = FeatureClasses(snapshot, scored.by_record)
    labels = [*classes.labels, None]
    offers = snapshot.proposals(scored, rows)
    reasons, *faulty_links = (_link_faults if scored.by_link else _faults)(snapshot, scored, rows)
    columns = (
        records.ids.take(rows).to_pylist(),
        [snapshot.strata.names[code] for code in snapshot.strata.codes[rows]],
        records.names.take(rows).to_pylist(),
        [";".join(offer.osm_id for offer in tied) for tied in offers],
        nan_as_none(_best_scores(scored)[rows]),
        [_outcome(*it) for it in zip(possible, facts, offers, strict=True)],
        [
            OUTCOMES[at] if it.judged else None
            for at, it in zip(possible.argmax(1).tolist(), facts, strict=True)
        ],
        [";".join(sorted(known.same)) for known in facts],
        reasons,
        [labels[code] for code in classes.actual(rows)],
        [labels[code] for code in classes.predicted[rows]],
        scored.claims[rows].tolist(),
        nan_as_none(snapshot.weights.judged.stands_for[rows]),
        nan_as_none(snapshot.weights.searched.stands_for[rows]),
        nan_as_none(records.lon[rows]),
        nan_as_none(records.lat[rows]),
        [MATCHES[it] for it in matches_of(scored)[rows]],
        *faulty_links,
    )
    return [Case(*values) for values in zip(*columns, strict=True)]


def _faults(snapshot: Snapshot, run: Run, rows: Ints) -> list[list[Any]]:
    """The column `missed_because`."""
    reasons = counterpart_ranks(snapshot, run, rows).reasons(run.proposed[rows])
    causes = [*miss_reasons(run), None, None]
    return [[causes[it.argmax()] if it.sum() == 1 else None for it in reasons]]


def _link_faults(snapshot: Snapshot, run: Run, rows: Ints) -> list[list[Any]]:
    """The columns `missed_because`, `wrong_links` and `missed_links`."""
    missed = missed_links(snapshot, run, rows)
    wrong = [
        ";".join(it.osm_id for it in links if is_counterpart(known, it) is False)
        for known, links in zip(snapshot.facts(rows), snapshot.proposals(run, rows), strict=True)
    ]
    return [[";".join(it.values()) or None for it in missed], wrong, list(map(";".join, missed))]


class FeatureClasses:
    """The classes of proposals and counterparts. Of several, the first in the alphabet is taken."""

    def __init__(self, snapshot: Snapshot, run: Run) -> None:
        self._snapshot, self._run = snapshot, run
        named = by_spelling(snapshot.features.classes).filled(NO_CLASS)
        # OSM has the value "none", which must not be taken for having no feature.
        own = [f"'{it}'" if it in (NO_FEATURE, NOT_IN_EXTRACT) else it for it in named.labels]
        self.labels = (*own, NOT_IN_EXTRACT, NO_FEATURE)
        self._of_feature = np.append(named.codes, [len(own)])
        self._none = len(self.labels) - 1
        self.predicted = np.full(run.record_count, self._none)
        pairs = np.flatnonzero(run.in_proposal)
        codes = self._of_feature[run.pairs.feature[pairs]]
        np.minimum.at(self.predicted, run.pairs.record[pairs], codes)

    def actual(self, rows: Ints) -> Ints:
        """The proposal's class where it is right; -1 where the outcome is open."""
        snapshot, run = self._snapshot, self._run
        possible = possibilities(snapshot, run, rows).possible(run.proposed[rows])
        owner, feature = counterparts_of(snapshot.facts(rows), snapshot.features)
        actual = np.full(len(rows), self._none)
        np.minimum.at(actual, owner, self._of_feature[feature])
        outcome = possible.argmax(1)
        actual = np.where(HAS_COUNTERPART[outcome], actual, self._none)
        actual = np.where(IS_RIGHT[outcome], self.predicted[rows], actual)
        return np.where(possible.sum(1) == 1, actual, -1)


def _outcome(possible: np.ndarray, facts: Facts, offers: list[Offer]) -> str:
    if not facts.judged:
        return UNLABELLED
    names, right = list(compress(OUTCOMES, possible)), Outcome.RIGHT.label
    if len(names) == 1:
        return names[0]
    if right in names and not facts.unsure and all(it.osm_id in facts.same for it in offers):
        return right  # judged, but not searched for further links
    return WRONG if offers and not {right, PARTLY_RIGHT}.intersection(names) else OPEN


def _best_scores(run: Run) -> np.ndarray:
    if run.pairs.score is None:
        return np.full(run.record_count, np.nan)
    return -run.best_merit if run.pairs.lower_is_better else run.best_merit
