"""A study of every format so far opens whole. Never remake a fixture to get these to pass."""

import json
import shutil

import pytest
from durability.make_fixture import FIXTURES, listing
from team.scenes import Street, asked, say

from conflation_qa import core
from conflation_qa.core.study.schema import FORMAT_VERSION


@pytest.fixture(params=range(1, FORMAT_VERSION + 1))
def fixture(request):
    return FIXTURES / f"format-{request.param}.gpkg"


@pytest.fixture
def study(fixture, tmp_path):
    return core.Study.open(shutil.copy(fixture, tmp_path / "old.gpkg"))


def test_everything_in_it_is_read_back(fixture, study):
    assert listing(study) == json.loads(fixture.with_suffix(".json").read_text("utf-8"))


def test_its_log_means_what_it_meant(study):
    assert study.log.facts("r1").same == {"node/1"}  # a rejection was undone
    assert [item.record_id for item in core.disputed_items(study)] == ["r2"]
    assert asked(study) == [
        ("r26", "search", None),  # new
        ("r6", "search", None),  # its counterpart is gone
        ("r8", "judge", "node/8"),  # renamed
    ]
    assert core.agreement(study)[0].matrix["same"]["different"] == 1
    # Of 16 proposals two are wrong (r11, r22), and two are open (r2, r8).
    precision = core.score(study, "a").overall.precision
    assert (precision.hits, precision.estimate) == (12, pytest.approx(12 / 16))


def test_work_on_it_can_go_on(study, tmp_path):
    street = Street(tmp_path, 24)
    core.update_study(study, street.register())
    assert study.run("a").proposed[2]  # r3 is back, with its proposal
    assert study.log.facts("r3").same == {"node/3"}
    say(study, None, "r8", "same", "node/8")
    core.stratify(study, [core.DrawnRegions()])
    assert [row.records for row in core.score(study, "b").strata] == [12, 12]


def test_format_2_keeps_flags_training_the_baseline_and_the_piles(tmp_path):
    study = core.Study.open(shutil.copy(FIXTURES / "format-2.gpkg", tmp_path / "old.gpkg"))
    assert (study.log.facts("r4").flagged, study.pinned) == (True, "a")
    assert study.handed_out
    decision = core.decision_of(study)
    assert (decision.terms.update, decision.terms.add, decision.status) == (0.9, 0.8, "standing")
    reasons = {
        it["record_id"]: it["reason"] for it in core.table_of(study, "decisions", "a").to_pylist()
    }
    assert (reasons["r1"], reasons["r4"]) == ("labelled same", "same but flagged")
