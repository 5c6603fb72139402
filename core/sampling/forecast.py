"""The effort and the margins to expect of a draw, given the labels that the study has."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..analysis.counting import BY_LINK, Known, observe_links
from ..analysis.outcomes import PRECISION, RECALL
from ..analysis.scores import Row, score_slices
from ..arrays import Flags, Floats, Ints
from ..evidence import error_chances, evidence_of, link_error_chances
from ..evidence.sizes import room_of
from ..model.draws import Draw
from ..stats.estimator import DEFAULT_CONFIDENCE, critical_value, estimate
from ..stats.groups import Groups, Weights
from ..stats.tally import Census, Slices, Tally, tally
from .planner import Planner
from .risk import CHANCES, JUDGE_EFFORT, LEVELS, SEARCH_EFFORT, effort_by_level

_GRAIN = 2**20  # counts in these steps add up exactly
SECONDS_PER_EFFORT = 8.0  # a rough time for one judgement
_FURTHER_LINKS = 0.25  # the guessed share of the unlinked features in a record's room
TELLING_LABELS = 20  # from here a slice's own intervals say more than the guess does


def margins_of(rows: Sequence[Row]) -> Floats:
    """Half the widths of their intervals: a row for precision and one for recall."""
    ends = np.array([[(it.low, it.high) for it in (r.precision, r.recall)] for r in rows], float)
    return (ends[..., 1] - ends[..., 0]).T / 2


class Forecast:
    """Nothing is worked out until it is asked for."""

    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.slices = Slices.of(planner.strata)

    @cached_property
    def labelled(self) -> Flags:
        """For each record, whether it has the answers that this purpose needs."""
        snapshot = self.planner.snapshot
        labelled = np.zeros(len(snapshot.records), bool)
        labelled[
            snapshot.rows_that_are(snapshot.searched_state if self.planner.searches else "judged")
        ] = True
        return labelled

    def effort(self, draw: Draw) -> Floats:
        """For each stratum, to label what is left of its sample."""
        planner = self.planner
        rows = np.flatnonzero(planner.sampled(draw) & ~self.labelled)
        if planner.run.by_link:  # a right link does not spare the search
            each = JUDGE_EFFORT * planner.run.link_counts[rows] + SEARCH_EFFORT * planner.searches
        else:
            each = effort_by_level(planner.searches)[planner.levels[rows]]
        return np.bincount(planner.strata.codes[rows], each, len(planner.strata)).astype(float)

    def margins(self, draw: Draw) -> Floats:
        """As `margins_of`, once this draw and the study's others are labelled."""
        snapshot = self.planner.snapshot
        draws = [*snapshot.draws, draw]
        finished = Weights(draws, [len(it.order) for it in draws], snapshot.tickets)
        return np.minimum(self._guess(finished) * self._correction, 0.5)

    def _guess(self, weights: Weights) -> Floats:
        """From the real estimator, fed with expected counts. NaN where a figure is undefined."""
        if self.planner.run.by_link:
            expected, ratios = weights.for_both(self._by_link), (BY_LINK.precision, BY_LINK.recall)
        else:
            expected = weights.for_both(lambda it: _expected(it, self.planner.levels, self.slices))
            ratios = PRECISION, RECALL
        requests = list(zip(expected, ratios, strict=True))
        figures = estimate(requests, critical_value(DEFAULT_CONFIDENCE))
        return np.array([(it.high - it.low) / 2 for it in figures])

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
        guessed = self._guess(snapshot.weights)
        ratio = np.divide(seen, guessed, out=np.ones_like(seen), where=telling & (guessed > 0))
        # A figure that is still undefined may stay so, unless a proposal is sure to come.
        ratio[0] = np.nan_to_num(ratio[0], nan=1)
        return ratio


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
