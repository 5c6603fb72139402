"""The changed draw that follows an undecided check."""

import numpy as np
import pytest

from conflation_qa import core
from conflation_qa.cli import main
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.labelling.simulation import simulate_labeller
from support.studies import add_pairs, numbered_study

SIZE = 600
TRUTH = {f"r{n}": {f"node/{n}"} for n in range(2 * SIZE)}


@pytest.fixture
def study(tmp_path):
    """Run b fixes a quarter of the cafes and breaks another. It leaves the shops alone."""
    study = numbered_study(tmp_path / "study.gpkg", ["cafe"] * SIZE + ["shop"] * SIZE)
    for run, wrong in (("a", 0), ("b", 1)):
        wrongs = [n < SIZE and n % 4 == wrong for n in range(2 * SIZE)]
        add_pairs(study, run, [(f"r{n}", f"node/{n + it}") for n, it in enumerate(wrongs)])
    core.sample(study, "a", 20, "simple")
    simulate_labeller(study, TRUTH)
    return study


def test_rounds_start_at_30_and_double_until_the_check_is_decided(study):
    rounds = []
    while core.check(study, "a", "b").result == "undecided":
        draw = core.sample_undecided(study, "a", "b")
        assert np.all((draw.order < SIZE) & (draw.order % 4 < 2))
        rounds.append(len(draw.order))
        simulate_labeller(study, TRUTH)
    assert len(rounds) >= 2
    assert rounds == [30, 60, 120, 240, 300][: len(rounds)]
    assert core.check(study, "a", "b").result == "pass"
    remarks = Remarks()
    assert not len(core.sample_undecided(study, "a", "b", feedback=remarks).order)
    assert remarks.notes == ["Nothing is undecided, so nothing was drawn."]


def test_a_round_is_not_doubled_or_repeated_before_it_is_labelled(study):
    for _ in range(3):
        assert main(["sample", str(study.path), "--changed", "a", "b"]) == 0
    study.refresh()
    assert [len(draw.order) for draw in study.draws] == [40, 30]


def test_a_round_that_the_sample_has_already_answered_is_skipped(study):
    core.sample_changed(study, "a", "b", 35)
    simulate_labeller(study, TRUTH)
    assert len(core.sample_undecided(study, "a", "b").order) == 60


def test_unsure_answers_end_the_rounds_with_advice(study):
    core.sample_changed(study, "a", "b", SIZE)
    open_ids = {asked.record_id for asked in core.queue(study)}
    core.record_answers(study, [core.Answer(record_id, "unsure") for record_id in open_ids])
    remarks = Remarks()
    assert not len(core.sample_undecided(study, "a", "b", feedback=remarks).order)
    assert "unsure" in remarks.warnings[0]


def test_a_stratum_that_the_study_lacks_is_refused(study):
    with pytest.raises(core.InputError, match="no stratum 'pub'"):
        core.sample_changed(study, "a", "b", 30, ["pub"])
