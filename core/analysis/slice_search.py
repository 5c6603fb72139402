"""The search of labelled records for the few sets in which errors gather beyond chance.

The risk of a false finding is shared out beforehand among all sets that could be tried. The test
counts labels, which is exact under noise whatever the draw. The weights then have to agree with it.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..arrays import Flags, Floats, Ints

LEAST_LABELS = 5  # in a set, and outside it
MOST_FOUND = 4
_OWN, _OTHERS, _PAIRS = 0.65, 0.25, 0.1  # shares of the risk
_PAIRED = 40  # the most suspect sets, which are also tried in pairs
_PLAIN = 2.0  # standard errors, for a check that comes on top of the test
_MOST = 2 / 3
_NEAR_COPY = 0.7  # of the union of two sets lies in both


class Sample(NamedTuple):
    """For each labelled record that bears on a figure."""

    errors: Floats
    total: Floats  # what it adds to the denominator: 1, or its links
    weight: Floats
    group: Ints


class Candidates(NamedTuple):
    """For each set that one condition gives, in order of preference."""

    members: Flags  # by set and record of the `Sample`
    column: Ints
    is_own: Flags  # the column is the user's own
    is_band: Flags


def weak_sets(sample: Sample, sets: Candidates, risk: float) -> list[tuple[int, ...]]:
    """Each is one candidate, or the two that it lies in.

    Every finding must tell something beyond those before it. The user's own columns come first:
    evidence such as distance often marks the same errors, but as a symptom.
    """
    share = _shares(sets)
    found: list[tuple[int, ...]] = []
    known = np.zeros(len(sample.errors), int)  # each record's cell among the findings so far
    unused = share > 0
    for among in (sets.is_own, True):
        while len(found) < MOST_FOUND and (unused & among).any():
            best = _next(sample, sets, np.flatnonzero(unused & among), risk, share, known)
            if not best:
                break
            found.append(best)
            known = 2 * known + sets.members[list(best)].all(0)
            for at in best:
                unused[sets.column == sets.column[at] if sets.is_band[at] else at] = False
    return found


def are_near_copies(sets: Flags, other: Flags) -> Flags:
    return np.asarray((sets & other).sum(-1) >= _NEAR_COPY * (sets | other).sum(-1))


def _shares(sets: Candidates) -> Floats:
    """Columns share alike, so that one with many values takes nothing from one with few."""
    sizes, share = sets.members.sum(1), np.zeros(len(sets.column))
    usable = np.minimum(sizes, sets.members.shape[1] - sizes) >= LEAST_LABELS
    first = {it.tobytes(): at for at, it in reversed(list(enumerate(sets.members)))}
    usable &= np.isin(np.arange(len(usable)), list(first.values()))
    for side, part in ((sets.is_own & usable, _OWN), (~sets.is_own & usable, _OTHERS)):
        _, column, counts = np.unique(sets.column[side], return_inverse=True, return_counts=True)
        share[side] = part / counts[column] / max(len(counts), 1)
    return share / (share.sum() or 1)


def _next(
    sample: Sample, sets: Candidates, singles: Ints, risk: float, share: Floats, known: Ints
) -> tuple[int, ...]:
    from scipy.special import log_ndtr

    alone = _excess(sample, sets.members[singles], known)
    suspects = np.sort(singles[np.argsort(-alone, kind="stable")[:_PAIRED]])
    a, b = (suspects[it] for it in np.triu_indices(len(suspects), 1))
    a, b = (it[sets.column[a] != sets.column[b]] for it in (a, b))
    both = sets.members[a] & sets.members[b]
    tried = [*zip(singles.tolist(), strict=True), *zip(a.tolist(), b.tolist(), strict=True)]
    members = np.vstack([sets.members[singles], both])
    allowed = risk * np.append((1 - _PAIRS) * share[singles], 2 * _PAIRS * share[a] * share[b])
    margin = np.log(allowed) - log_ndtr(-np.append(alone, _excess(sample, both, known)))
    weak = np.flatnonzero((margin > 0) & (members.sum(1) >= LEAST_LABELS))
    weak = weak[_weighted_excess(sample, members[weak]) > _PLAIN]
    if not len(weak):
        return ()
    best = weak[margin[weak].argmax()]
    # A pair gives way to a half that is weak without the other half too.
    halves = np.intersect1d(weak, np.searchsorted(singles, tried[best]))
    halves = halves[_excess(sample, members[halves], 2 * known + members[best]) > _PLAIN]
    if len(halves):
        best = halves[margin[halves].argmax()]
    if best < len(singles):
        others = singles[
            sets.is_own[singles] & (sets.column[singles] != sets.column[singles[best]])
        ]
        whole, parts = members[best], members[best] & sets.members[others]
        inside = np.log(risk * share[others]) - log_ndtr(-_excess(sample, parts, 2 * known + whole))
        inside[_surplus(sample, parts, whole) < _MOST * _surplus(sample, whole, whole)] = 0
        if inside.max(initial=0) > 0:  # most of its weakness lies in a part that is worse still
            return *tried[best], int(others[inside.argmax()])
    alike = weak[are_near_copies(members[weak], members[best])]
    return tried[max(alike, key=lambda at: (-len(tried[at]), margin[at]))]


def _surplus(sample: Sample, members: Flags, whole: Flags) -> Floats:
    """The errors among all records, beyond those at the rate outside `whole`."""
    errors, total = sample.weight * sample.errors, sample.weight * sample.total
    return np.asarray(members @ (errors - total * errors[~whole].sum() / total[~whole].sum()))


def _excess(sample: Sample, members: Flags, known: Ints) -> Floats:
    """How far each set's errors exceed chance, as a normal deviate, given the `known` cells.

    Comparing within the draw's groups is sharper, but blind to what the groups were made from.
    """
    within = known * (sample.group.max() + 1) + sample.group
    return np.maximum(*(_deviate(sample, members, cells) for cells in (known, within)))


def _deviate(sample: Sample, members: Flags, cells: Ints) -> Floats:
    """Mantel and Haenszel's test, with the tail of a binomial of the same variance and skew.

    A record is one trial however many links it has, since their errors come together.
    """
    from scipy.special import rel_entr

    order, wrong = np.argsort(cells, kind="stable"), sample.errors / sample.total
    _, starts, size = np.unique(cells[order], return_index=True, return_counts=True)
    inside = np.add.reduceat(members[:, order], starts, axis=1, dtype=np.int32)
    rate = np.add.reduceat(wrong[order], starts) / size
    spread = inside * (size - inside) * (rate * (1 - rate) / np.maximum(size - 1, 1))
    variance = spread.sum(1) + 1e-9
    skew = (spread * (size - 2 * inside)) @ ((1 - 2 * rate) / np.maximum(size - 2, 1)) / variance
    chance = np.clip((1 - skew) / 2, 1e-6, 1 - 1e-6)
    trials = variance / (chance * (1 - chance))
    surplus = members @ wrong - inside @ rate - 0.5  # errors come whole
    seen = np.clip(chance + surplus / trials, 0, 1)
    distance = rel_entr(seen, chance) + rel_entr(1 - seen, 1 - chance)
    return np.asarray(np.sign(surplus) * np.sqrt(2 * trials * np.maximum(distance, 0)))


def _weighted_excess(sample: Sample, members: Flags) -> Floats:
    """The same among all records: a set can look weak only because its hard records were drawn."""
    errors, total, weight, group = sample
    residual = errors - total * (weight @ errors) / (weight @ total)
    spread = np.bincount(group, residual**2 / total)[group] / np.bincount(group)[group] * total
    contrast = members - (members @ (weight * total) / (weight @ total))[:, None]
    variance = contrast**2 @ (weight**2 * spread) + 1e-9
    return np.asarray(contrast @ (weight * residual) / np.sqrt(variance))
