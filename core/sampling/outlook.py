"""The effort and the margins to expect of a draw, given the labels that the study has."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ..analysis.design import Design
from ..analysis.scores import Scores, score
from ..arrays import Flags, Floats, rows_of
from ..model.draws import Draw
from ..stats.tally import Slices
from .forecast import forecast_margins
from .planner import Planner
from .risk import effort_by_level

SECONDS_PER_EFFORT = 8.0  # a rough time for one judgement
TELLING_LABELS = 20  # from here a slice's own intervals say more than the guess does


def margins_of(scores: Scores) -> Floats:
    """Half the widths, overall and then by stratum: a row for precision and one for recall."""
    rows = [scores.overall, *scores.strata]
    ends = np.array([[(it.low, it.high) for it in (r.precision, r.recall)] for r in rows], float)
    return (ends[..., 1] - ends[..., 0]).T / 2


class Outlook:
    """Nothing is worked out until it is asked for."""

    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.slices = Slices.of(planner.strata)

    @cached_property
    def labelled(self) -> Flags:
        """For each record, whether it has the answers that this purpose needs."""
        study, searches = self.planner.study, self.planner.searches
        ids = study.log.ids_that_are("searched" if searches else "judged")
        labelled = np.zeros(len(study.records) + 1, bool)
        if ids:
            labelled[rows_of(ids, study.records.ids)] = True
        return labelled[:-1]

    def effort(self, draw: Draw) -> Floats:
        """For each stratum, to label what is left of its sample."""
        planner = self.planner
        rows = np.flatnonzero(planner.sampled(draw) & ~self.labelled)
        each = effort_by_level(planner.searches)[planner.levels[rows]]
        return np.bincount(planner.strata.codes[rows], each, len(planner.strata)).astype(float)

    def margins(self, draw: Draw) -> Floats:
        """As `margins_of`, once this draw and the study's others are labelled."""
        draws = [*self.planner.draws, draw]
        return np.minimum(
            self._guess(draws, [len(it.order) for it in draws]) * self._correction, 0.5
        )

    def _guess(self, draws: list[Draw], answered: list[int]) -> Floats:
        planner = self.planner
        return forecast_margins(draws, answered, planner.study.tickets, planner.levels, self.slices)

    @cached_property
    def _correction(self) -> Floats:
        """How far the guess is out for the labels given so far."""
        study = self.planner.study
        design = Design.of(study)
        labels = [self.slices.count_of(it.labelled) for it in (design.judged, design.searched)]
        telling = np.array(labels) >= np.minimum(TELLING_LABELS, self.slices.count_of())
        if not telling.any():
            return np.ones(telling.shape)
        seen = margins_of(score(study, self.planner.run.name))
        guessed = self._guess(list(design.draws), design.answered)
        ratio = np.divide(seen, guessed, out=np.ones_like(seen), where=telling & (guessed > 0))
        # A figure that is still undefined may stay so, unless a proposal is sure to come.
        ratio[0] = np.nan_to_num(ratio[0], nan=1)
        return ratio
