"""A guess, made without labels, at how likely a run is to be wrong about each record.

The guess steers labels to where they tell most, and forecasts a plan. It enters no estimate, so a
poor guess costs labels and never biases a figure.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints
from ..metrics.outcomes import IS_PROPOSED, IS_RIGHT, Outcome
from ..places import Places
from ..runs import Run

JUDGE_EFFORT, SEARCH_EFFORT = 1, 4
STEPS = 24
_LOG_ODDS = np.linspace(-4.6, 2.3, STEPS)  # of an error: from 1% to 91%
_WRONG_WITH_COUNTERPART = 0.35


def _chances() -> Floats:
    error = 1 / (1 + np.exp(-_LOG_ODDS))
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
    log_odds = np.full(run.record_count, -1.7)
    step = np.searchsorted((_LOG_ODDS[1:] + _LOG_ODDS[:-1]) / 2, log_odds)
    return (step + STEPS * run.proposed).astype(np.int8)
