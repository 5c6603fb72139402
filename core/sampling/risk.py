"""Levels of risk, from the guess at each record's chance of an error.

They steer labels to where they tell most, and forecast a plan. They enter no estimate, so a poor
guess costs labels and never biases a figure.
"""

from __future__ import annotations

import numpy as np

from ..analysis.outcomes import IS_PROPOSED, IS_RIGHT, Outcome
from ..arrays import Floats, Ints
from ..evidence import error_chances, evidence_of
from ..evidence.sizes import room_of
from ..model.places import Places
from ..model.runs import Run

JUDGE_EFFORT, SEARCH_EFFORT = 1, 4
STEPS = 24
_LOG_ODDS = np.linspace(-5.5, 2.8, STEPS)  # of an error: from 0.4% to 94%
_WRONG_WITH_COUNTERPART = 0.2  # the share of wrong proposals whose record has another counterpart
_SPARE_IS_MISSED = 0.2


def _logistic(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-log_odds))


def _chances() -> Floats:
    error = _logistic(_LOG_ODDS)
    chances = np.zeros((2, STEPS, len(Outcome)))
    chances[0, :, Outcome.MISSED] = error
    chances[0, :, Outcome.RIGHTLY_UNMATCHED] = 1 - error
    chances[1, :, Outcome.WRONG_FEATURE] = error * _WRONG_WITH_COUNTERPART
    chances[1, :, Outcome.FALSE_MATCH] = error * (1 - _WRONG_WITH_COUNTERPART)
    chances[1, :, Outcome.RIGHT] = 1 - error
    return chances.reshape(2 * STEPS, -1)


# For each risk level and outcome. The levels of records without a proposal come first.
CHANCES = _chances()
LEVELS = len(CHANCES)


def effort_by_level(searches: bool) -> Floats:
    """What labelling one record is expected to take."""
    return CHANCES @ (JUDGE_EFFORT * IS_PROPOSED + SEARCH_EFFORT * searches * ~IS_RIGHT)


def risk_levels(run: Run, records: Places, features: Places) -> Ints:
    """Each record's row in `CHANCES`."""
    error = error_chances(evidence_of(run, records, features))
    if run.by_link:  # any further feature that a record has room for may be a missed link
        spare = np.maximum(room_of(records, features) - np.maximum(run.link_counts, 1), 0)
        error = 1 - (1 - error) * (1 - _SPARE_IS_MISSED) ** spare
    step = np.searchsorted(_logistic((_LOG_ODDS[1:] + _LOG_ODDS[:-1]) / 2), error)
    return (step + STEPS * run.proposed).astype(np.int8)
