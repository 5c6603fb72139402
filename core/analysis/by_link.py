"""What became of labelled records whose every link counts, and of their true links."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from ..arrays import Flags, Floats, Ints
from ..model.runs import Run
from ..stats.estimator import Figure, Ratio
from ..stats.groups import Groups
from ..stats.snapshot import Snapshot
from ..stats.tally import Observations, distinct_rows
from .counting import BY_LINK, JudgedLinks, Known, Quantities, observe_amounts, observe_links
from .outcomes import ALLOWED, BY_RECORD, Outcome, outcomes_of, overall_figures, possibilities
from .ranks import MISS_REASONS

PARTLY_RIGHT = "partly right"  # a right link, and a wrong or a missing one too
# As in `Outcome`, an open record counts as the first that it could be.
OUTCOMES = [it.label for it in Outcome]
OUTCOMES.insert(Outcome.RIGHT, PARTLY_RIGHT)
OUTCOMES_ALLOWED = np.insert(ALLOWED, Outcome.RIGHT, [False, True], axis=1)
MATCHES = ("1:1", "1:n", "n:1", "n:m", "no link")


def matches_of(run: Run) -> Ints:
    """Which of `MATCHES` each record is, by its links and their features' other records."""
    return np.where(run.proposed, (run.link_counts > 1) + 2 * (run.claims > 1), len(MATCHES) - 1)


def known_links(snapshot: Snapshot, run: Run, rows: Ints) -> Known:
    return JudgedLinks(snapshot, run, rows).known(run.in_proposal - 1)


def quantities_of(run: Run) -> Quantities:
    return BY_LINK if run.by_link else BY_RECORD


def observations_of(snapshot: Snapshot, run: Run, groups: Groups) -> Observations:
    """What each record adds to `quantities_of` the run, in the unit that its study counts."""
    if not run.by_link:
        return outcomes_of(snapshot, run, groups)
    known = known_links(snapshot, run, groups.labelled)
    return observe_links(run.link_counts[:, None], groups.labelled, known)


def searched_outcomes(snapshot: Snapshot, run: Run) -> Observations:
    possible = possible_outcomes(snapshot, run, snapshot.weights.searched.labelled)
    return Observations(1 * run.proposed, OUTCOMES_ALLOWED, possible)


def possible_outcomes(snapshot: Snapshot, run: Run, rows: Ints) -> Flags:
    """For each record and each of `OUTCOMES`. Counted by record, none is partly right."""
    if not run.by_link:
        possible = possibilities(snapshot, run, rows).possible(run.proposed[rows])
        return np.insert(possible, Outcome.RIGHT, False, axis=1)
    known, links = known_links(snapshot, run, rows), run.link_counts[rows]
    right, most_right = known.right[:, 0], (known.right + known.in_question)[:, 0]
    may_miss = known.true + known.further > right
    columns = [
        (right == 0) & may_miss,
        known.true == 0,
        may_miss,
        (most_right > 0) & (may_miss | ((right < links) & (links > 1))),
        (most_right == links) & (known.true == right),
        known.true == 0,
    ]
    return np.column_stack(columns) & OUTCOMES_ALLOWED[1 * (links > 0)]


def missed_links(snapshot: Snapshot, run: Run, rows: Ints) -> list[dict[str, str]]:
    """For each record, the counterparts that the run does not link it to, and why not."""
    never, outranked, under = MISS_REASONS
    missed = [dict.fromkeys(sorted(known.same), never) for known in snapshot.facts(rows)]
    owner, pair = run.pairs_of(rows)
    osm_ids = run.pairs.osm_id.take(pair).to_pylist()
    for at, osm_id, linked, passes in zip(
        owner.tolist(), osm_ids, run.in_proposal[pair], run.passes[pair], strict=True
    ):
        if linked:
            missed[at].pop(osm_id, None)
        elif osm_id in missed[at]:
            missed[at][osm_id] = outranked if passes else under
    return missed


def shares_of_true_links(
    groups: Groups,
    counts: Floats,
    unsettled: Ints | Floats,
    parts: Iterable[Floats],
    critical: float,
) -> list[Figure]:
    """`counts` has each labelled record's true links by category, and a part names some categories.

    The `unsettled` links are left out of the estimate, and may lie in any category.
    """
    true, each = counts.sum(1), np.eye(1 + counts.shape[1])[:, 1:]
    usual = max(1.0, (true**2).sum() / max(true.sum(), 1))
    first, finding = distinct_rows(np.column_stack([counts, unsettled]).astype(int))
    found = counts[first, None, :] + unsettled[first, None, None] * each
    kind = np.zeros(len(groups.of_record), np.int8)
    observed = observe_amounts(kind, usual * each[None], found, finding)
    return overall_figures(groups, observed, [Ratio(it, each.sum(0)) for it in parts], critical)
