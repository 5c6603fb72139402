"""The check as a matcher's gate: floors, tolerances, the pinned run, and the best F-beta."""

import numpy as np
import pytest

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from support.command import run
from support.studies import add_pairs, matcher_rows, numbered_study, numbered_truth

COUNT = 1000
TRUTH = numbered_truth(COUNT)


@pytest.fixture
def study(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * COUNT)
    add_pairs(study, "a", matcher_rows(COUNT))
    return study


@pytest.fixture
def gold(study):
    core.sample(study, "a", COUNT, "simple")
    simulate_labeller(study, TRUTH)
    return study


def add(study, name, **faults):
    add_pairs(study, name, matcher_rows(COUNT, **faults))
    simulate_labeller(study, TRUTH)


def test_a_slide_in_small_steps_adds_up_against_the_pinned_run(gold):
    for name, wrong in (("b", 15), ("c", 29), ("d", 44)):
        add(gold, name, wrong=range(wrong))
    assert core.score(gold, "d").overall.precision.estimate == pytest.approx(0.956)
    steps = ("ab", "bc", "cd")
    assert [core.check(gold, *it).result for it in steps] == ["pass"] * 3
    assert "no pinned run" in run("check", gold.path, "--run", "d", code=2).err

    run("pin", gold.path, "--run", "a")
    assert [core.check(gold, *it).result for it in steps] == ["pass", "pass", "regression"]
    assert run("check", gold.path, "--run", "d", "--json", code=1).json["baseline"] == "a"
    said = run("check", gold.path, "--baseline", "c", "--run", "d", code=1).out
    assert "pinned run 'a': regression" in said and "Pass." not in said
    core.write_report(gold, "d", page := gold.path.with_suffix(".md"), "c")
    assert "regression (" in page.read_text("utf-8").replace("\\", "")


def test_the_next_round_settles_the_drift_too(study):
    for name in "bc":
        add(study, name, wrong=range(200))
    core.pin(study, "a")
    assert "--changed a c" in run("check", study.path, "--baseline", "b", "--run", "c", code=3).err
    core.sample_undecided(study, "b", "c")
    simulate_labeller(study, TRUTH)
    assert core.check(study, "b", "c").result == "regression"


def test_the_pinned_run_cannot_change_until_it_is_unpinned(study, tmp_path):
    (file := tmp_path / "run.csv").write_text("record_id,osm_id\nr1,node/1\n")
    core.pin(study, "a")
    before = study.structure
    for change in (
        lambda: core.add_run(study, file, "a", replace=True),
        lambda: core.add_baseline_run(study, "a", replace=True),
        lambda: core.set_threshold(study, "a", None),
        lambda: core.set_best_only(study, "a", True),
        lambda: core.remove_run(study, "a"),
    ):
        with pytest.raises(core.InputError, match="pinned"):
            change()
    run("pin", study.path, "--run", "missing", code=2)
    assert study.structure == before and "'a' is pinned" in run("pin", study.path).out
    run("pin", study.path, "--remove")
    core.remove_run(study, "a")


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("--min-precision 1 --min-recall 0.95", 0),
        ("--min-recall 0.951", 1),
        ("--min-recall 95", 2),
        ("--min-recall nan", 2),
        ("--baseline a", 1),
        ("--baseline a --precision-tolerance 0.05", 1),
        ("--baseline a --tolerance 0 --recall-tolerance 0.05", 0),
        ("--baseline a --tolerance 0.05 --min-recall 0.96", 1),
    ],
)
def test_each_measure_has_its_own_floor_and_tolerance(gold, options, code):
    add(gold, "b", missed=range(50))
    run("check", gold.path, "--run", "b", *options.split(), code=code)


@pytest.mark.parametrize("metric", ["precision", "recall"])
@pytest.mark.parametrize(("floor", "code"), [(0.85, 0), (0.95, 1)])
def test_the_hint_for_an_open_floor_decides_it(study, metric, floor, code):
    add(study, "b", wrong=range(0, COUNT, 10))
    asked = ("check", study.path, "--run", "b", f"--min-{metric}", floor)
    for _ in range(4):
        if (found := run(*asked, code=None)).code != 3:
            break
        run("sample", study.path, *found.err.partition("sample STUDY")[2].split())
        simulate_labeller(study, TRUTH)
    assert found.code == code
    assert 0 < core.score(study, "b").overall.labelled < COUNT


def test_improved_means_a_gain_beyond_chance_and_no_loss(gold):
    add(gold, "worse", wrong=range(20))
    add(gold, "cautious", missed=range(30))
    found = run("check", gold.path, "--baseline", "worse", "--run", "a", "--json").json
    assert (found["result"], found["improved"]) == ("pass", True)
    assert "improved" in run("check", gold.path, "--baseline", "worse", "--run", "a").out
    for runs in (("a", "a"), ("a", "worse"), ("worse", "cautious")):
        found = core.check(gold, *runs)
        assert (found.result, found.improved) == ("pass", False)


@pytest.mark.parametrize("beta", [0.3, 1, 3])
def test_the_best_f_beta_is_that_of_a_plain_count(gold, beta):
    generator = np.random.default_rng(2)
    scores = generator.integers(1, 20, COUNT) / 20
    right = generator.random(COUNT) < scores
    add(gold, "b", wrong=np.flatnonzero(~right), score=scores.__getitem__)
    counted = {
        it: (1 + beta**2) * right[scores >= it].sum() / (beta**2 * COUNT + (scores >= it).sum())
        for it in scores
    }
    found = core.calibrate(gold, "b", f_beta=beta, by_stratum=True)
    assert found.threshold == found.strata[0].threshold == max(counted, key=counted.get)
    assert found.f_beta.estimate == pytest.approx(max(counted.values()))
    assert "optimistic" in run("calibrate", gold.path, "--run", "b", "--f-beta", beta).out
