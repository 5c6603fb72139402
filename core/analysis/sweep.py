"""A run's figures at many thresholds, in slices that each have thresholds of their own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..arrays import Floats, Ints
from ..feedback import Feedback
from ..model.runs import Run
from ..stats.estimator import DEFAULT_CONFIDENCE, Estimates, Figure, critical_value, estimate
from ..stats.groups import Groups
from ..stats.snapshot import Snapshot
from ..stats.tally import Census, Slices, Tally, tally
from .by_link import quantities_of
from .counting import JudgedLinks, observe_links
from .outcomes import ALLOWED, possibilities

STEPS = 40
Place = tuple[int, int]  # a slice, and one of its steps


@dataclass(frozen=True)
class CurvePoint:
    threshold: float
    proposals: int  # links, in a study that counts them
    precision: Figure
    recall: Figure


def quantiles(merit: Floats, steps: int) -> Floats:
    """Scores that occur, from the lowest up, chosen without a look at the labels."""
    ordered = np.sort(merit[~np.isnan(merit)])
    if not len(ordered):
        return np.full(steps, np.inf)
    distinct = ordered[np.append(True, ordered[1:] != ordered[:-1])]
    if len(distinct) <= steps:  # quantiles would step over a rare one
        return np.pad(distinct, (0, steps - len(distinct)), "edge")
    return ordered[np.arange(steps) * len(ordered) // steps]


class Sweep:
    """The slices must not overlap. `steps` has each one's distinct thresholds, loosest first."""

    def __init__(self, snapshot: Snapshot, run: Run, slices: Slices) -> None:
        self._run, self.slices = run, slices
        # By link, each pair meets the threshold on its own. Otherwise a record's best does.
        part, merit = slices.part, run.best_merit
        if run.by_link:
            part, merit = part[run.pairs.record], np.where(run.in_proposal, run.pairs.merit, np.nan)
        self._merits = np.empty((slices.count, STEPS))
        self._proposals = np.empty((slices.count, STEPS), int)
        passed = np.empty(len(part), np.int8)  # how many of its slice's thresholds each passes
        ends = np.cumsum(np.bincount(part, minlength=slices.count))
        for at, rows in enumerate(np.split(np.argsort(part, kind="stable"), ends[:-1])):
            self._merits[at] = merits = quantiles(merit[rows], STEPS)
            passed[rows] = np.searchsorted(merits, np.nan_to_num(merit[rows], nan=-np.inf), "right")
            failed = np.cumsum(np.bincount(passed[rows], minlength=STEPS))
            self._proposals[at] = len(rows) - failed[:STEPS]
        self.steps: list[list[int]] = [
            np.unique(row[row < np.inf], return_index=True)[1].tolist() for row in self._merits
        ]
        tallies = _tallies_by_link if run.by_link else _tallies_by_record
        self._judged, self._searched = snapshot.weights.for_both(
            partial(tallies, snapshot, run, slices, passed)
        )

    def curve(self, feedback: Feedback) -> list[CurvePoint]:
        """Of the first slice."""
        return self.points([(0, step) for step in self.steps[0]], feedback)

    def points(self, places: Sequence[Place], feedback: Feedback) -> list[CurvePoint]:
        unit, steps = quantities_of(self._run), sorted({step for _, step in places})
        requests = [(self._judged[it], unit.precision) for it in steps]
        requests += [(self._searched[it], unit.recall) for it in steps]
        found = [
            it.figures() for it in estimate(requests, critical_value(DEFAULT_CONFIDENCE), feedback)
        ]
        precision, recall = (
            dict(zip(steps, it, strict=False)) for it in (found, found[len(steps) :])
        )
        return [
            CurvePoint(
                self._run.merit_of(float(self._merits[at, step])),
                int(self._proposals[at, step]),
                precision[step][at],
                recall[step][at],
            )
            for at, step in places
        ]

    def estimates(
        self, metric: str, critical: float, beta: float, feedback: Feedback
    ) -> list[Estimates]:
        """Of precision, recall or else F-beta, at every step."""
        unit, tallies = (
            quantities_of(self._run),
            self._judged if metric == "precision" else self._searched,
        )
        ratio = {"precision": unit.precision, "recall": unit.recall}.get(metric, unit.f_beta(beta))
        return estimate([(it, ratio) for it in tallies], critical, feedback)


def _tallies_by_record(
    snapshot: Snapshot, run: Run, slices: Slices, passed: Ints, groups: Groups
) -> list[Tally]:
    census, rows = Census(groups, passed, STEPS + 1, slices), groups.labelled
    found, kinds = possibilities(snapshot, run, rows), np.arange(STEPS + 1)
    return [
        census.tally(ALLOWED[1 * (kinds > step)], found.possible(passed[rows] > step))
        for step in range(STEPS)
    ]


def _tallies_by_link(
    snapshot: Snapshot, run: Run, slices: Slices, passed: Ints, groups: Groups
) -> list[Tally]:
    """Each step tallies the labelled records, and one stand-in for all records that are alike."""
    rows, judged = groups.labelled, JudgedLinks(snapshot, run, groups.labelled)
    traits = np.array([slices.part, groups.of_record, judged.room])
    alike, counts = _count_alike(traits, run, passed)
    (owner, pair), first = run.pairs_of(rows), np.arange(len(rows))
    seen = np.flatnonzero(np.isin(rows, groups.seen))

    def at(step: int) -> Tally:
        is_link, there = passed > step, counts[:, step] > 0
        own_links = np.bincount(owner[is_link[pair]], minlength=len(rows))
        part, group, room, links = np.hstack([[*traits[:, rows], own_links], alike[:, there]])
        times = np.append(0 * first, counts[there, step])  # the stand-ins count the labelled too
        known = judged.known(is_link.astype(np.int8) - 1)._replace(room=room)
        observed = observe_links(links[:, None], first, known, times=times)
        few = replace(groups, of_record=group, labelled=first, seen=seen)
        return tally(few, observed, replace(slices, part=part))

    return list(map(at, range(STEPS)))


def _count_alike(traits: Ints, run: Run, passed: Ints) -> tuple[Ints, Ints]:
    """Columns of `traits` with a number of links below, and how many records are so at each step.

    Pairs are ranked, so a record has at least n links wherever its nth pair passes.
    """
    record = run.pairs.record
    nth = np.arange(len(record)) - run.starts[record] + 1
    shape = (*traits.max(1) + 1, nth.max() + 1)
    code = np.ravel_multi_index((*traits, 0), shape)
    keys = np.append(code * (STEPS + 1) + STEPS, (code[record] + nth) * (STEPS + 1) + passed)
    keys, times = np.unique(keys, return_counts=True)
    codes, row = np.unique(keys // (STEPS + 1), return_inverse=True)
    table = np.zeros((len(codes), STEPS + 1), int)
    table[row, keys % (STEPS + 1)] = times
    alike, at_least = np.array(np.unravel_index(codes, shape)), table[:, :0:-1].cumsum(1)[:, ::-1]
    have_more = np.roll(at_least * (alike[-1, :, None] > 0), -1, axis=0)
    return alike, at_least - have_more
