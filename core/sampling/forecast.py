"""The effort and the margins to expect of a draw, given the labels that the study has."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..analysis.counting import BY_LINK, Known, observe_links
from ..analysis.outcomes import BY_RECORD, IS_RIGHT
from ..analysis.scores import Row, score_slices
from ..arrays import Flags, Floats, Ints
from ..evidence import error_chances, evidence_of, link_error_chances
from ..evidence.sizes import room_of
from ..model.draws import PRECISION, RECALL, Draw
from ..model.strata import Strata
from ..stats.estimator import DEFAULT_CONFIDENCE, Estimates, critical_value, estimate
from ..stats.groups import Groups, Weights
from ..stats.tally import Census, Slices, Tally, tally
from .planner import Planner
from .risk import CHANCES, JUDGE_EFFORT, LEVELS, SEARCH_EFFORT
from .timing import Timing

_GRAIN = 2**20  # counts in these steps add up exactly
EFFORT = Timing(JUDGE_EFFORT, SEARCH_EFFORT)
_FURTHER_LINKS = 0.25  # the guessed share of the unlinked features in a record's room
TELLING_LABELS = 20  # from here a slice's own intervals say more than the guess does


def margins_of(rows: Sequence[Row]) -> Floats:
    """Half the widths of their intervals: a row for precision and one for recall."""
    ends = np.array([[(it.low, it.high) for it in (r.precision, r.recall)] for r in rows], float)
    return (ends[..., 1] - ends[..., 0]).T / 2


def worst_margins(margins: Floats, purpose: str) -> Floats:
    """For each stratum, of the figures that the purpose covers; 0 where they are undefined."""
    wanted = {PRECISION: [0], RECALL: [1]}.get(purpose, [0, 1])
    return np.nan_to_num(margins[wanted, 1:]).max(0)


class Forecast:
    """Nothing is worked out until it is asked for."""

    def __init__(self, planner: Planner, strata: Strata | None = None) -> None:
        self.planner = planner
        self.slices = Slices.of(strata or planner.strata)

    @cached_property
    def labelled(self) -> Flags:
        """For each record, whether it has the answers that this purpose needs."""
        snapshot = self.planner.snapshot
        labelled = np.zeros(len(snapshot.records), bool)
        labelled[
            snapshot.rows_that_are(snapshot.searched_state if self.planner.searches else "judged")
        ] = True
        return labelled

    def cost(self, records: Flags, timing: Timing) -> Floats:
        """For each slice, to label these records."""
        planner, rows = self.planner, np.flatnonzero(records)
        run, searches = planner.run, planner.searches * np.ones(len(rows))
        if not run.by_link:  # by link, a right one does not spare the search
            searches *= (CHANCES @ ~IS_RIGHT)[planner.levels[rows]]
        judgements = (run.link_counts if run.by_link else run.proposed)[rows]
        return self.slices.total_of(timing.judgement * judgements + timing.search * searches, rows)

    def margins(self, draw: Draw, too_few: float | None = None) -> Floats:
        """As `margins_of`, once this draw and the study's others are labelled.

        `too_few` stands in for the margin of a figure that will lack the labels for an estimate.
        """
        figures = self.figures(draw)
        margins = np.minimum(_half_widths(figures) * self._correction, 0.5)
        if too_few is not None:
            margins[np.array([it.too_few for it in figures])] = too_few
        return margins

    def figures(self, draw: Draw) -> list[Estimates]:
        snapshot = self.planner.snapshot
        draws = [*snapshot.draws, draw]
        return self._guess(snapshot.weights_of(draws, [len(it.order) for it in draws]))

    def _guess(self, weights: Weights) -> list[Estimates]:
        """Precision and recall from the real estimator, fed with the labels to expect."""
        if self.planner.run.by_link:
            unit, expected = BY_LINK, weights.for_both(self._by_link)
        else:
            unit, levels = BY_RECORD, self.planner.levels
            expected = weights.for_both(lambda it: _expected(it, levels, self.slices))
        requests = list(zip(expected, (unit.precision, unit.recall), strict=True))
        return estimate(requests, critical_value(DEFAULT_CONFIDENCE))

    def _by_link(self, groups: Groups) -> Tally:
        rows, (right, true, room) = groups.labelled, self._likely_links
        known = Known(right[rows, None], 0 * right[rows, None], true[rows], 0 * rows, room)
        links = self.planner.run.link_counts[:, None]
        return tally(groups, observe_links(links, rows, known), self.slices)

    @cached_property
    def _likely_links(self) -> tuple[Ints, Ints, Ints]:
        """Each record's right links, true links and room in one likely world."""
        run, snapshot, rng = self.planner.run, self.planner.snapshot, np.random.default_rng(0)
        evidence = evidence_of(run, snapshot.records, snapshot.features)
        owner = evidence.links.record
        holds = rng.random(len(owner)) > link_error_chances(evidence)
        right = np.bincount(owner[holds], minlength=run.record_count)
        room = room_of(snapshot.records, snapshot.features)
        missed = ~run.proposed & (rng.random(run.record_count) < error_chances(evidence))
        further = rng.binomial(np.maximum(room - run.link_counts, 0), _FURTHER_LINKS)
        return right, right + missed + further, room

    @cached_property
    def _correction(self) -> Floats:
        """How far the guess is out for the labels given so far."""
        snapshot = self.planner.snapshot
        labels = snapshot.weights.for_both(lambda it: self.slices.count_of(it.labelled))
        telling = np.array(labels) >= np.minimum(TELLING_LABELS, self.slices.count_of())
        if not telling.any():
            return np.ones(telling.shape)
        seen = margins_of(score_slices(snapshot, self.planner.run, self.slices))
        guessed = _half_widths(self._guess(snapshot.weights))
        ratio = np.divide(seen, guessed, out=np.ones_like(seen), where=telling & (guessed > 0))
        # A figure that is still undefined may stay so, unless a proposal is sure to come.
        ratio[0] = np.nan_to_num(ratio[0], nan=1)
        return ratio


def _half_widths(figures: list[Estimates]) -> Floats:
    return np.array([(it.high - it.low) / 2 for it in figures])


def _expected(groups: Groups, levels: Ints, slices: Slices) -> Tally:
    census = Census(groups, levels, LEVELS, slices)
    share = census.group_labels / census.group_size
    inside = census.members.sum(1) * census.group_labels / census.group_size
    counts = np.floor(census.members @ CHANCES * share[:, None] * _GRAIN)
    counts[np.arange(len(counts)), counts.argmax(1)] += np.floor(inside * _GRAIN) - counts.sum(1)
    piece, outcome = np.nonzero(counts)
    possible = np.eye(CHANCES.shape[1], dtype=bool)[outcome]
    times: np.ndarray = counts[piece, outcome] / _GRAIN  # the estimator takes fractions too
    return Tally(census, CHANCES > 0, piece, possible, times)
