"""What the verdicts leave open about a record, as questions for a labeller."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Ints
from ..model.draws import drawn_rows
from ..model.judging import Offer, Proposals, is_counterpart
from ..model.verdicts import Facts
from ..stats.snapshot import Snapshot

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
    by_link: bool = False

    @property
    def proposals(self) -> list[list[Offer]]:
        """One for each run, newest first; empty where the run has none."""
        return [of_run[self._position] for of_run in self._by_run]

    def questions(self, facts: Facts) -> list[Question]:
        """What is open now. By record, judging comes first: a `same` makes the search needless."""
        settled = facts.found is not None or facts.gave_up
        if self.by_link:
            settled = (
                facts.complete or facts.skipped or bool(facts.disputed and facts.searched_for_all)
            )
        wants_search = self.searches and not settled
        to_judge = dict.fromkeys(sorted(facts.recheck))
        for tied in self.proposals:
            answers = {offer.osm_id: is_counterpart(facts, offer) for offer in tied}
            if self.by_link or wants_search or False not in answers.values():
                unknown = [osm_id for osm_id, answer in answers.items() if answer is None]
                to_judge |= dict.fromkeys(it for it in unknown if not facts.was_unsure_of(it))
        asked = [Question(self.record_id, JUDGE, it, self.stratum) for it in to_judge]
        if wants_search and (self.by_link or not asked):
            asked.append(Question(self.record_id, SEARCH, None, self.stratum))
        return asked


def items_for(snapshot: Snapshot, rows: Ints, also_search: ArrayLike = ()) -> list[Item]:
    """Items for any records. One outside every draw is searched for like any other."""
    searched = drawn_rows(draw for draw in snapshot.draws if draw.searches)
    searches = np.isin(rows, np.append(searched, also_search)) | ~np.isin(rows, snapshot.drawn)
    by_run = [snapshot.proposals(snapshot.run(it), rows) for it in reversed(snapshot.run_names)]
    ids = snapshot.records.ids.take(rows).to_pylist()
    names, codes = snapshot.strata.names, snapshot.strata.codes
    return [
        Item(row, ids[at], names[codes[row]], bool(searches[at]), by_run, at, snapshot.by_link)
        for at, row in enumerate(rows.tolist())
    ]
