"""A guess, made without labels, at how likely a run is to be wrong about each record.

The guess steers labels to where they tell most, and forecasts a plan. It enters no estimate, so a
poor guess costs labels and never biases a figure. The constants are round guesses, not a fit: the
saving hardly moves with them, since only the order and the rough size of the risks matter.
"""

from __future__ import annotations

import numpy as np

from ..analysis.outcomes import IS_PROPOSED, IS_RIGHT, Outcome
from ..arrays import Floats, Ints
from ..evidence.signals import ProposalEvidence, UnmatchedEvidence, gather_evidence
from ..model.places import Places
from ..model.runs import Run

JUDGE_EFFORT, SEARCH_EFFORT = 1, 4
STEPS = 24
_LOG_ODDS = np.linspace(-4.6, 2.3, STEPS)  # of an error: from 1% to 91%
_WRONG_WITH_COUNTERPART = 0.2  # the share of wrong proposals whose record has another counterpart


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
    proposals, unmatched = gather_evidence(run, records, features)
    trust = _trust_in_scores(proposals)
    usual_fit = float(np.median(proposals.fit)) if len(proposals.rows) else 1.0
    error = np.empty(run.record_count)
    error[proposals.rows] = _wrong(proposals, trust)
    error[unmatched.rows] = _missed(unmatched, max(usual_fit, 0.3), trust)
    step = np.searchsorted(_logistic((_LOG_ODDS[1:] + _LOG_ODDS[:-1]) / 2), error)
    return (step + STEPS * run.proposed).astype(np.int8)


def _wrong(seen: ProposalEvidence, trust: float) -> Floats:
    """A proposal is right only if it escapes each of four ways to be wrong."""

    def blend(by_fit: Floats, by_score: Floats) -> Floats:
        return by_fit + 0.4 * trust * (by_score - by_fit)

    weak = _logistic(blend(_surprise(seen.fit_rank), _surprise(seen.score_rank)) - 3)
    behind = blend(seen.behind_in_fit, seen.behind_in_score)
    belongs_to_rival = 0.9 * np.nan_to_num(_logistic(4 * behind))
    free_is_better = 0.5 * _logistic(8 * (seen.free_fit / np.maximum(seen.fit, 0.01) - 0.9))
    next_is_better = 0.5 * trust * np.exp(-10 * seen.lead)
    other_is_better = np.maximum(free_is_better, next_is_better)
    one_of_tie = 0.3 * seen.tied
    return 1 - (1 - weak) * (1 - belongs_to_rival) * (1 - other_is_better) * (1 - one_of_tie)


def _missed(seen: UnmatchedEvidence, usual_fit: float, trust: float) -> Floats:
    """From 2% with nothing nearby, to even odds beside a feature that fits as proposals do."""
    likeness = np.minimum(seen.free_fit / usual_fit, 1)
    return _logistic(4 * (likeness - 1) + 1.5 * (seen.first_in_line + trust * seen.near_miss))


def _surprise(rank: Floats) -> Floats:
    """0 on average, -1 for the best, and 2 where only one in twenty is worse."""
    return -np.log(rank) - 1


def _trust_in_scores(seen: ProposalEvidence) -> float:
    """From 0 to 1. Scores that do not rise with the product's own fit are useless or reversed."""
    agreement = (
        12 * np.sum((seen.score_rank - 0.5) * (seen.fit_rank - 0.5)) / max(len(seen.rows), 1)
    )
    return float(np.clip(round(agreement / 0.2, 1), 0, 1))
