"""The open questions of a study, in labelling order."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..arrays import Flags, Ints
from ..sampling.design import Design
from ..study import Study
from ..verdicts import Facts
from .judging import Offer, Proposals, is_counterpart

JUDGE, SEARCH = "judge", "search"


class Question(NamedTuple):
    record_id: str
    question: str  # JUDGE or SEARCH
    osm_id: str | None  # the feature to judge
    stratum: str


@dataclass(frozen=True, slots=True)
class Item:
    """A record to label, with all that decides what it is asked besides its verdicts."""

    row: int
    record_id: str
    stratum: str
    searches: bool
    _by_run: list[Proposals] = field(compare=False, repr=False)
    _position: int = field(compare=False, repr=False)

    @property
    def proposals(self) -> list[list[Offer]]:
        """One for each run, newest first; empty where the run has none."""
        return [of_run[self._position] for of_run in self._by_run]

    def questions(self, facts: Facts) -> list[Question]:
        """What is open now. Judging comes first, since a `same` makes the search needless."""
        wants_search = self.searches and facts.found is None and not facts.gave_up
        to_judge = dict.fromkeys(sorted(facts.recheck))
        for tied in self.proposals:
            answers = {offer.osm_id: is_counterpart(facts, offer) for offer in tied}
            if wants_search or False not in answers.values():
                unknown = [osm_id for osm_id, answer in answers.items() if answer is None]
                to_judge |= dict.fromkeys(it for it in unknown if not facts.was_unsure_of(it))
        if to_judge:
            return [Question(self.record_id, JUDGE, it, self.stratum) for it in to_judge]
        return [Question(self.record_id, SEARCH, None, self.stratum)] if wants_search else []


def queue(study: Study) -> list[Question]:
    """Every open question for the study's runs. Answering one can open another."""
    study.refresh()
    items = drawn_items(study)
    return [asked for item in items for asked in item.questions(study.log.facts(item.record_id))]


def drawn_items(study: Study) -> list[Item]:
    """All drawn records, answered or not, in labelling order.

    Those that already count come first, since a question on one leaves the results provisional.
    Then come the draws, newest first, since the newest is what the user asked for last. A copy that
    was made for one labeller leaves out the colleagues' shares.
    """
    design = Design.of(study)
    rows = np.concatenate([np.empty(0, int), *(draw.order for draw in reversed(design.draws))])
    rows = rows[np.sort(np.unique(rows, return_index=True)[1])]
    rows = rows[np.argsort(~np.isin(rows, design.judged.labelled), kind="stable")]
    elsewhere = study.share.left_to_others if study.share else ()
    return [item for item in items_for(study, rows) if item.record_id not in elsewhere]


def items_for(study: Study, rows: Ints) -> list[Item]:
    """Items for any records. One outside every draw is searched for like any other."""
    searched = [draw.order for draw in study.draws if draw.searches]
    judged_only = [draw.order for draw in study.draws if not draw.searches]
    searches = _among(rows, searched) | ~_among(rows, judged_only)
    by_run = [Proposals(run, rows, study.records, study.features) for run in reversed(study.runs)]
    ids = study.records.ids.take(rows).to_pylist()
    names, codes = study.strata.names, study.strata.codes
    return [
        Item(row, ids[at], names[codes[row]], bool(searches[at]), by_run, at)
        for at, row in enumerate(rows.tolist())
    ]


def _among(rows: Ints, orders: list[Ints]) -> Flags:
    return np.isin(rows, np.concatenate([np.empty(0, int), *orders]))
