"""The blind second pass, and agreement."""

import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.proportion import proportion_confint
from team.scenes import copy_of, say

from conflation_qa import core
from conflation_qa.core.labelling.session import Session
from conflation_qa.core.labelling.simulation import true_answers
from conflation_qa.core.team.agreement import cohens_kappa
from support.command import run

ANSWER = st.sampled_from(["same", "different", "unsure"])


def picked(study, share):
    return [item.record_id for item in core.second_pass_items(study, share)]


@given(st.lists(st.tuples(ANSWER, ANSWER), min_size=1, max_size=40))
def test_kappa_is_scikit_learns(pairs):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        expected = cohen_kappa_score(*zip(*pairs, strict=True))
    assert cohens_kappa(pairs) == (None if np.isnan(expected) else pytest.approx(expected))


def test_the_pass_is_a_seeded_share_that_can_grow(street, labelled):
    assert len(picked(labelled, 0.1)) == 6
    assert picked(labelled, 0.5)[:12] == picked(copy_of(labelled, "copy"), 0.2)
    other = street.study(seed=2, name="other.gpkg")
    street.label(other)
    assert set(picked(other, 0.2)) != set(picked(labelled, 0.2))


def test_only_labelled_records_are_picked(street, study):
    assert "No record is labelled" in run("second-pass", study.path, code=2).err
    done = street.label(study, records=10)
    assert sorted(picked(study, 1)) == sorted(done)
    assert "above 0" in run("second-pass", study.path, "--share", "20", code=2).err


@pytest.mark.parametrize("second", ["first", "second"])
def test_agreement_between_people_or_sittings_matches_the_references(street, labelled, second):
    belief = {k: v for k, v in street.truth.items() if k not in ("r1", "r2", "r7")}
    belief |= {"r11": {"node/12"}, "r5": {"node/4"}}
    options = (labelled.path, "--share", 1, "--labeller", second)
    while rows := run("second-pass", *options).rows:
        answers = true_answers([core.Question(**row) for row in rows], belief)
        rows = [{k: vars(it)[k] for k in ("record_id", "osm_id", "verdict")} for it in answers]
        run("second-pass", *options, "--answers", street.write("blind.csv", rows))
    assert "Added 0" in run("second-pass", *options, "--answers", street.folder / "blind.csv").err

    judge, search = run("agreement", labelled.path, "--json").json
    pairs = labelled.run("a").pairs
    proposals = zip(labelled.records.ids.take(pairs.record), pairs.osm_id, strict=True)
    views = (street.truth, belief)
    judged = [[str(f) in it.get(str(r), ()) for it in views] for r, f in proposals]
    searched = [[id_ in it for it in views] for id_ in street.records]
    for result, both in ((judge, judged), (search, searched)):
        one, other = np.array(both).T
        assert (result["first"], result["second"]) == ("first", second)
        assert result["kappa"] == pytest.approx(cohen_kappa_score(one, other))
        interval = proportion_confint((one == other).sum(), len(one), method="wilson")
        figure = result["agreement"]
        assert (figure["low"], figure["high"]) == pytest.approx(interval, abs=1e-6)
    assert f"{judge['kappa']:.2f}" in run("agreement", labelled.path).out


def test_settling_changes_no_agreement(labelled):
    say(labelled, "first", "r1", "different", "node/1", blind=True)
    say(labelled, "first", "r2", "different", "node/2", blind=True)
    say(labelled, "first", "r3", "same", "node/3", blind=True)
    before = core.agreement(labelled)
    assert before[0].matrix["same"] == {"same": 1, "different": 2, "unsure": 0}
    session = Session(labelled, core.disputed_items(labelled), labeller="first", settle=True)
    session.same(["node/1"])
    session.none(100)
    assert core.disputed_items(labelled) == []
    assert core.agreement(labelled) == before


def test_answers_on_either_side_of_a_change_are_not_compared(street, labelled):
    street.records["r1"]["name"] = "Something else"
    street.update(labelled)
    say(labelled, "second", "r1", "different", "node/1", blind=True)
    assert core.agreement(labelled) == []
    assert "Nothing has been answered twice" in run("agreement", labelled.path).err


def test_a_blind_answer_corrects_only_a_blind_answer(street, labelled):
    for verdict, disputes in (("different", 1), ("same", 0)):
        rows = [{"record_id": "r1", "osm_id": "node/1", "verdict": verdict}]
        core.import_second_pass(labelled, street.write("blind.csv", rows), "first")
        assert len(core.disputed_items(labelled)) == disputes
    assert len(labelled.log.history("r1").standing) == 2


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_exported_labels_carry_the_second_pass_to_another_study(street, labelled, ending):
    say(labelled, "first", "r1", "different", "node/1", blind=True)
    say(labelled, "first", "r2", "same", "node/2", blind=True)
    path = street.folder / f"labels.{ending}"
    count = core.export(labelled, "labels", path)
    other = street.study(name="other.gpkg")
    assert [core.import_labels(it, path) for it in (other, other, labelled)] == [count, 0, 0]
    assert core.agreement(other) == core.agreement(labelled) != []
    assert [item.record_id for item in core.disputed_items(other)] == ["r1"]
