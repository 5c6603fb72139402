"""A target as the goal: whether precision or recall is at least some share."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..analysis.by_link import observations_of, quantities_of
from ..arrays import Flags, Floats, Ints
from ..model.draws import lowest_tickets
from ..stats.estimator import DEFAULT_CONFIDENCE
from .planner import Planner
from .sequential import Claim, settle_claims

RISK = (1 - DEFAULT_CONFIDENCE) / 2  # of a false pass, and of a false failure
HORIZON = 20_000  # records that a forecast looks ahead
_GUESSED_RECORDS = 50  # how many labels the assumption of half the allowed errors is worth


@dataclass(frozen=True)
class Trial:
    """The test of one stratum. A record adds numerator - target x denominator to its total."""

    result: bool | None
    labelled: int  # the unbroken start of its records in order of ticket
    flawless: int  # labels in all to decide, if no more errors turn up
    likely: int  # ...and if errors go on as they have
    records: int
    left_out: int  # records whose labels the run has seen


def trials(planner: Planner, horizon: int = 0) -> list[Trial]:
    """One for each of the planner's strata. The forecasts need a `horizon`."""
    snapshot, run, target = planner.snapshot, planner.run, planner.design.target or 0
    groups = snapshot.weights.searched if planner.searches else snapshot.weights.judged
    observed = observations_of(snapshot, run, groups)
    unit = quantities_of(run)
    ratio = unit.recall if planner.searches else unit.precision
    adds = np.asarray(ratio.numerator) - target * np.asarray(ratio.denominator)
    of_kind = seen = adds
    if amounts := observed.amounts:
        of_kind, seen = amounts.of_kind @ adds, (amounts.found @ adds)[amounts.finding]
    bounds = _ends(of_kind, observed.allowed)[:, observed.kind]
    found = np.full(bounds.shape, np.nan)
    found[:, groups.labelled] = _ends(seen, observed.possible)

    # Nothing bounds a record's true links, so the most that any has shown is taken for all.
    inside, count = planner.among, len(planner.strata)
    floors = np.zeros((2, count))
    for floor, least in zip(floors, np.fmin(bounds, found), strict=True):
        np.minimum.at(floor, planner.cells[inside], least[inside])
    # A label that the run has seen counts for its own record, and is no evidence for the others.
    cells = planner.cells.copy()
    given = [np.bincount(cells[groups.seen] + 1, it[groups.seen], count + 1)[1:] for it in found]
    cells[groups.seen] = -1
    totals = [np.bincount(cells + 1, it, count + 1)[1:] for it in bounds]
    sizes, tests = planner.count(cells >= 0), max(int(np.count_nonzero(planner.available)), 1)
    ahead = np.minimum(planner.count(groups.labelled) + horizon, sizes)
    rows, _ = lowest_tickets(cells, ahead, sizes, snapshot.tickets)

    def trial(at: int, rows: Ints) -> Trial:
        size = int(sizes[at])
        labelled = int(np.append(np.isnan(found[0, rows]), True).argmax())
        known, best = found[:, rows[:labelled]], -bounds[1, rows[labelled:]]

        def outcome(more: Floats) -> tuple[bool | None, int]:
            least = bounds[:, rows[: labelled + len(more)]]
            added = np.hstack([known, [more, -more]])
            passing, failing = (
                Claim(added[it], least[it], size, totals[it][at], floors[it][at], given[it][at])
                for it in (0, 1)
            )
            result, labels = settle_claims(passing, failing, RISK, tests)
            return result, int(min(labels, size))

        hits = -bounds[1, rows] / (1 - target)  # the most that each adds to the numerator
        lost = (-bounds[1, rows[:labelled]] - known[0]).sum() + _GUESSED_RECORDS * (1 - target) / 2
        rate = np.clip(lost / (hits[:labelled].sum() + _GUESSED_RECORDS), 0, 1)
        errors = np.diff(np.rint(np.cumsum(hits[labelled:]) * rate), prepend=0)
        counts = (outcome(best)[1], outcome(best - errors)[1], size, planner.available[at] - size)
        return Trial(outcome(best[:0])[0], labelled, *counts)

    return [trial(*it) for it in enumerate(np.split(rows, np.cumsum(ahead)[:-1]))]


def _ends(values: Floats, among: Flags) -> Floats:
    """The least of each row's values, and the least of their negatives."""
    return np.array([np.where(among, sign * values, np.inf).min(-1) for sign in (1, -1)])
