"""Whether a run treats labelled records unlike the rest, and fresh labels for one that does."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
import pyarrow as pa

from ..arrays import Floats, Ints, rows_of
from ..model.draws import (
    BOTH,
    FIRST_OF_EVERY_CELL,
    FRESH,
    PRECISION,
    Design,
    Draw,
    DrawnSoFar,
    lowest_tickets,
    make_draw,
)
from ..model.exposure import DETECTED, HANDED_OUT, TRAINED, Exposure
from ..model.requests import NEVER_BY_RULE, Request
from ..model.runs import Run
from .fronts import STEPS
from .groups import Groups
from .snapshot import Snapshot
from .tally import distinct_rows

FALSE_ALARM_RATE = 0.008
_MATES = 30  # for each label; more would add time and hardly any power
_SHUFFLES = 10_000
_UNREMARKABLE = 2  # standard errors, within which shuffling is spared


def exposure_of(
    snapshot: Snapshot,
    run: Run,
    handed_out: list[str],
    trained: bool = False,
    requests: Sequence[Request] = (),
) -> Exposure | None:
    """What a run that is about to join the study has seen of its labels."""
    known = Exposure(HANDED_OUT, pa.array(handed_out)) if handed_out else None
    if not trained and not _is_partial(snapshot, replace(run, exposure=known), requests):
        return known
    ids = snapshot.records.ids.take(np.union1d(snapshot.labelled_sample, next_in_line(snapshot)))
    return Exposure(TRAINED if trained else DETECTED, ids) if len(ids) else None


def next_in_line(snapshot: Snapshot) -> Ints:
    """The labelled records outside the sample, up to the ticket from which they lie evenly.

    A decision, a removed draw or another study with this seed chose its records by their tickets,
    so later draws would take them more often than others.
    """
    labelled = np.setdiff1d(snapshot.rows_that_are("judged"), snapshot.drawn)
    tickets = np.sort(snapshot.tickets[labelled]) / 2.0**64
    start, edge = 0, 0.0
    while left := len(tickets) - start:
        excess = np.arange(1, left + 1) / left - (tickets[start:] - edge) / (1 - edge)
        if np.exp(-2 * left * excess.max() ** 2) > FALSE_ALARM_RATE:  # Smirnov's one-sided test
            break
        start += int(excess.argmax()) + 1
        edge = tickets[start - 1]
    return labelled[np.argsort(snapshot.tickets[labelled])[:start]]


def fresh_draws(snapshot: Snapshot, run: Run) -> list[Draw]:
    """As many further records as the run has seen. After a hand-out, just two for a bare group."""
    if run.exposure is None:
        return []
    weights, left = snapshot.weights, snapshot.without(run.exposure).weights
    seen, tickets = np.union1d(snapshot.labelled_sample, weights.judged.labelled), snapshot.tickets
    draws: list[Draw] = []
    for groups, unseen, purpose in (
        (weights.searched, left.searched.unseen, BOTH),
        (weights.judged, left.judged.unseen, PRECISION),
    ):
        counts = groups.label_counts * (groups.label_counts < groups.sizes)
        if run.exposure.why == HANDED_OUT:
            kept = np.bincount(groups.of_record[unseen], minlength=len(counts))
            counts = np.maximum(np.minimum(counts, FIRST_OF_EVERY_CELL) - kept, 0)
        cells = np.where(counts[groups.of_record] > 0, groups.of_record, -1)
        spent = np.bincount(groups.of_record[seen], minlength=len(counts)) * (counts > 0)
        draw = make_draw(cells, spent + counts, tickets, Design(FRESH, purpose, (run.name,)))
        # The first fresh records of every cell come first, as in any draw.
        rows, rank = lowest_tickets(cells, draw.planned, draw.sizes, tickets)
        turn = np.zeros(len(cells), int)
        turn[rows] = np.clip(rank - spent[cells[rows]], -1, FIRST_OF_EVERY_CELL)
        draw = replace(draw, order=draw.order[np.argsort(turn[draw.order], kind="stable")])
        earlier = [it for it in snapshot.draws if it.searches or not draw.searches]
        earlier = [it for it in earlier if it.design.method == FRESH]
        if DrawnSoFar(earlier + draws, tickets).is_extended_by(draw):
            draws.append(draw)
    return draws


def _is_partial(snapshot: Snapshot, run: Run, requests: Sequence[Request]) -> bool:
    asked = [it for it in requests if len(it.asked)]
    if not len(snapshot.drawn) and not asked:
        return False
    groups = snapshot.without(run.exposure).weights.judged
    names = list(snapshot.run_names)
    earlier = [snapshot.run(name) for name in dict.fromkeys(names[:1] + names[-2:])]
    # Even an honest run differs oddly from one that favours the labelled records.
    fair = [it for it in earlier if not it.exposure or it.exposure.why == HANDED_OUT]
    # The successor of a trained run has seen its labels too, and later ones would dilute the test.
    suspects = [groups] if len(groups.labelled) else []
    for exposure in [it.exposure for it in earlier if it.exposure][-1:]:
        seen = np.intersect1d(groups.labelled, rows_of(exposure.record_ids, snapshot.records.ids))
        if 0 < len(seen) < len(groups.labelled):
            suspects.append(replace(groups, labelled=seen))
    if asked:
        suspects.append(_bands_of(snapshot, max(asked, key=lambda it: it.time), run.exposure))
    chances = (chance_of_treatment(snapshot, it, run, fair) for it in suspects)
    return any(it <= FALSE_ALARM_RATE / len(suspects) for it in chances)


def _bands_of(snapshot: Snapshot, request: Request, known: Exposure | None) -> Groups:
    """A decision labels the lowest tickets in each band of its order, much as a draw does."""
    run, tickets = snapshot.run(request.run), snapshot.tickets
    items = np.maximum(run.link_counts, 1) if run.by_link else np.ones(len(tickets), int)
    first = np.cumsum(items) - items
    risk, inside = request.risk[first], request.reason[first] < NEVER_BY_RULE
    if known:
        inside &= rows_of(snapshot.records.ids, known.record_ids) < 0
    side = 2 * snapshot.strata.codes * request.terms.by_stratum + run.proposed
    rows = np.flatnonzero(inside)
    rows = rows[np.lexsort((risk[rows], side[rows]))]
    rank = np.arange(len(rows)) - np.searchsorted(side[rows], side[rows])
    band = side[rows] * STEPS + rank * STEPS // np.bincount(side[rows])[side[rows]]
    # Each further link is another chance to be asked.
    group = np.zeros(len(tickets), int)
    group[rows] = 1 + np.unique(band * items.max() + items[rows], return_inverse=True)[1]

    sizes, judged = np.bincount(group), snapshot.rows_that_are("judged")
    gaps = np.full(len(sizes), np.iinfo(np.uint64).max, np.uint64)
    np.minimum.at(gaps, np.delete(group, judged), np.delete(tickets, judged))
    return Groups(group, sizes, np.flatnonzero(inside & (tickets < gaps[group])))


def chance_of_treatment(snapshot: Snapshot, groups: Groups, run: Run, earlier: list[Run]) -> float:
    """How often a run that knew no label would set the labelled records so far apart.

    They are a random sample of their groups, so any others would have been as likely.
    """
    labels = groups.label_counts * (groups.label_counts < groups.sizes)
    if not labels.any():
        return 1.0
    sizes = np.minimum(labels * (1 + _MATES), groups.sizes)
    rows = np.sort(lowest_tickets(groups.of_record, sizes, groups.sizes, snapshot.tickets)[0])
    traits = _traits(run.of_records(rows), [it.of_records(rows) for it in earlier])
    group, used = groups.of_record[rows], np.flatnonzero(labels)
    first, pattern = distinct_rows(traits)
    table, kinds = np.zeros((len(labels), len(first)), int), traits[first]
    np.add.at(table, (group, pattern), 1)
    table, labels, sizes = table[used], labels[used], sizes[used]

    means, squares = (table @ it / sizes[:, None] for it in (kinds, kinds**2))
    variance = labels * (sizes - labels) / (sizes - 1) @ (squares - means**2)
    found, expected = traits[np.isin(rows, groups.labelled)].sum(0), labels @ means
    if np.all(found - expected <= _UNREMARKABLE * np.sqrt(np.abs(variance)) + 1e-6):
        return 1.0
    totals, rng = np.zeros((1 + _SHUFFLES, len(found))), np.random.default_rng(0)
    totals[0] = found
    for counts, count in zip(table, labels.tolist(), strict=True):
        held = np.flatnonzero(counts)
        method: Literal["count", "marginals"] = "count" if count < 5 * len(held) else "marginals"
        picked = rng.multivariate_hypergeometric(counts[held], count, _SHUFFLES, method)
        totals[1:] += picked @ kinds[held]
    # Either one trait stands out, as after patching, or several lean a little, as after training.
    surprise = -np.log([_share_as_high(it) for it in totals.T])
    return 2 * min(float(_share_as_high(it)[0]) for it in (surprise.max(0), surprise.sum(0)))


def _traits(run: Run, earlier: list[Run]) -> Floats:
    """For each record, small whole numbers that run high where a run knows the answer."""
    changes = [run.differs_from(it) for it in earlier]
    either_way = [run.proposed, run.link_counts > 1, *changes]
    traits: list[np.ndarray] = [*either_way, *(~it for it in either_way)]
    merit = run.pairs.merit
    if run.pairs.score is not None and len(merit):
        edge = merit.min() if run.threshold is None else run.merit_of(run.threshold)
        margin = np.full(run.record_count, np.inf)
        np.minimum.at(margin, run.pairs.record, np.abs(merit - edge))
        steps = np.quantile(margin[np.isfinite(margin)], 0.5 ** np.arange(6, 0, -1))
        sureness = np.searchsorted(steps, margin)
        traits += [sureness, run.best_merit == merit.max(), np.isinf(margin)]
        # A run that knows the answer hesitates only where it overrules what it would have said.
        traits += [np.where(it, len(steps), sureness) for it in changes]
    return np.column_stack(traits).astype(float)


def _share_as_high(values: Floats | Ints) -> Floats:
    return 1 - np.searchsorted(np.sort(values), values) / len(values)
