"""How long a judgement and a search take, from the times in the verdict log."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...language import tr
from ..arrays import rows_of
from ..model.places import Places
from ..model.runs import Run
from ..model.verdicts import DIFFERENT, SEARCHES, SIMULATED, Verdict

RECENT_RECORDS = 400
QUICKEST_S, BREAK_S = 0.3, 180.0  # a shorter wait for an answer was a script, a longer one a break
LARGEST_SCREEN = 16  # more records with one time stamp were imported
FEWEST_TIMED = 5


class Timing(NamedTuple):
    """In seconds."""

    judgement: float = 8.0
    search: float = 32.0
    timed: int = 0  # the records that they were measured on
    per_record: float | None = None  # their mean, whatever was asked

    @property
    def text(self) -> str:
        pace = tr(
            "A judgement takes {judgement:.1f} s and a search {search:.0f} s.",
            judgement=self.judgement,
            search=self.search,
        )
        if self.timed:
            return pace + " " + tr("That is the pace of the latest labels.")
        return pace + " " + tr("That is a guess until some records are labelled.")


USUAL = Timing()


def usual_timing(run: Run) -> Timing:
    """By link, one look at the map shows all of a record's links, and any that it lacks."""
    return Timing(4.0, 8.0) if run.by_link else USUAL


def timing_of(
    verdicts: Iterable[Verdict],
    run: Run,
    records: Places,
    labeller: str | None = None,
    singly: bool = False,
) -> Timing:
    """The labeller's own, or else everyone's, or else the usual. `singly` leaves screens out."""
    largest = 1 if singly else LARGEST_SCREEN
    given = [row for row in verdicts if row.labeller != SIMULATED and not row.blind]
    spent = _seconds((row for row in given if row.labeller == labeller), largest)
    if len(spent) < FEWEST_TIMED:
        spent = _seconds(given, largest)
    rows = rows_of(list(spent), records.ids)
    if np.count_nonzero(rows >= 0) < FEWEST_TIMED:
        return usual_timing(run)
    searched = {row.record_id for row in given if row.verdict in (*SEARCHES, DIFFERENT)}
    judgements = (run.link_counts if run.by_link else run.proposed)[rows]
    searches = np.array([it in searched for it in spent]) | (judgements == 0)
    guess = usual_timing(run)[:2]
    usual = (np.column_stack([judgements, searches]) * guess)[rows >= 0]
    seconds = np.array(list(spent.values()))[rows >= 0]
    # One made-up answer of each kind, at the labeller's overall speed, steadies a rare kind.
    prior, speed = np.diag(guess), seconds.sum() / usual.sum()
    factors = np.linalg.lstsq(
        np.vstack([usual, prior]), np.append(seconds, speed * prior.sum(1)), rcond=None
    )[0]
    judgement, search = np.maximum(factors, speed / 10) * guess
    return Timing(float(judgement), float(search), len(seconds), float(seconds.mean()))


def _instant(time: str) -> float:
    """An imported label may give any text as its time."""
    try:
        return datetime.fromisoformat(time.replace("Z", "+00:00")).timestamp()
    except (ValueError, OSError):
        return math.nan


def _seconds(verdicts: Iterable[Verdict], largest_screen: int) -> dict[str, float]:
    """For each record whose every answer was timed. Records saved together share the wait."""
    saves: dict[tuple[str, str], set[str]] = defaultdict(set)
    for row in verdicts:
        saves[row.labeller, row.time].add(row.record_id)
    spent: dict[str, float] = defaultdict(float)
    untimed = Counter(record for saved in saves.values() for record in saved)
    for before, save in pairwise(sorted(saves)):
        waited, saved = _instant(save[1]) - _instant(before[1]), saves[save]
        is_screen = before[0] == save[0] and len(saved) <= largest_screen
        if is_screen and QUICKEST_S <= waited <= BREAK_S:
            untimed.subtract(saved)
            for record in saved:
                spent[record] += waited / len(saved)
    return {record: seconds for record, seconds in spent.items() if not untimed[record]}
