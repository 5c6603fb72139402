"""One screen a record, in a study that counts links."""

import pytest
import shapely

from conflation_qa import core
from conflation_qa.core.inspection import Choices, Session, first_radius_m
from conflation_qa.core.labelling.queue import drawn_items
from conflation_qa.core.team.disagreements import disputed_items
from support.shapes import line, shape_study
from support.studies import add_pairs

PIECES = {f"p{n:02}": line(100 * n, 2, 100 * n + 100, 2) for n in range(12)}


def road(folder, links=("p00", "p01"), purpose="both"):
    study = shape_study(folder, {"r": line(0, 0, 1200, 0)}, PIECES)
    add_pairs(study, "a", [("r", it) for it in links])
    core.sample(study, "a", 1, method="simple", purpose=purpose)
    return study


def said(study):
    return {(row.verdict, row.osm_id) for row in study.log.history("r").standing}


def test_one_answer_stores_the_whole_set_and_one_undo_takes_it_back(tmp_path):
    study = road(tmp_path)
    session = Session(study)
    assert session.prompt.marks == ["p00", "p01"]
    session.set_note("why")
    session.confirm(["p00", "p05"], 50)
    expected = {("same", "p00"), ("same", "p05"), ("different", "p01"), ("complete", None)}
    assert (said(study), session.prompt) == (expected, None)
    session.undo()
    assert (said(study), session.prompt.marks, session.note) == (set(), ["p00", "p01"], "why")


def test_a_sample_for_precision_claims_no_completeness(tmp_path):
    study = road(tmp_path, purpose="precision")
    session = Session(study)
    session.confirm([], 50)
    assert (said(study), session.prompt) == ({("different", "p00"), ("different", "p01")}, None)
    session.back()
    session.confirm(["p01"], 50)
    assert said(study) == {("different", "p00"), ("same", "p01")}


@pytest.mark.parametrize("first", [[], ["p00"], ["p01", "p07"], None])
@pytest.mark.parametrize("second", [[], ["p00", "p02"], None])
def test_going_back_corrects_any_answer_with_any_other(tmp_path, first, second):
    study = road(tmp_path)
    session = Session(study)
    for marked in (first, second):
        session.back()
        session.unsure() if marked is None else session.confirm(marked, 50)
        facts = study.log.facts("r")
        assert (facts.same, facts.complete) == (set(marked or ()), marked is not None)
        assert (facts.is_doubtful, facts.disputed, session.prompt) == (marked is None, set(), None)


def test_the_open_links_of_all_runs_come_marked_with_the_known_counterparts(tmp_path):
    study = road(tmp_path, purpose="precision")
    Session(study).confirm(["p00"], 50)
    add_pairs(study, "b", [("r", "p01"), ("r", "p02")])
    add_pairs(study, "c", [("r", "p03")])
    assert Session(study).prompt.marks == ["p00", "p02", "p03"]


@pytest.mark.parametrize("decided", [[], ["p00"], ["p00", "p01", "p02"], ["p02", "p03"]])
def test_a_blind_pass_sees_no_answer_and_its_disagreement_is_settled_at_once(tmp_path, decided):
    study = road(tmp_path)
    Session(study, labeller="one").confirm(["p00", "p02"], 50)
    blind = Session(study, drawn_items(study), labeller="two", blind=True)
    assert blind.prompt.marks == ["p00", "p01"]
    blind.confirm(["p00", "p01"], 50)
    assert study.log.facts("r").disputed == {"p01", "p02"}
    settling = Session(study, disputed_items(study), labeller="three", settle=True)
    settling.confirm(decided, 50)
    facts = study.log.facts("r")
    assert (facts.same, facts.complete, facts.disputed) == (set(decided), True, set())
    assert settling.prompt is None


def test_more_than_nine_links_are_all_listed_and_the_cover_follows_the_marks(tmp_path):
    study = road(tmp_path, PIECES)
    choices = Choices(study, Session(study).prompt, first_radius_m(study))
    assert (len(choices.listed), choices.radius_m, choices.cover.share) == (12, 50, 1)
    assert choices.listed[0].covers == pytest.approx(1 / 12, abs=0.005)
    for place in choices.listed[9:]:
        choices.toggle_mark(place)
    assert choices.cover.share == pytest.approx(0.75, abs=0.02)
    choices.reset()
    assert choices.picks == sorted(PIECES)


def test_all_that_lie_on_the_record_are_marked_at_once_and_nothing_else(tmp_path):
    strays = {"beside": line(0, 30, 1200, 30), "across": line(50, -99, 50, 99)}
    study = shape_study(tmp_path, {"r": line(0, 0, 1200, 0)}, PIECES | strays)
    add_pairs(study, "a", [("r", "beside"), ("r", "p03")])
    core.sample(study, "a", 1, method="simple")
    choices = Choices(study, Session(study).prompt, 50)
    choices.mark_overlapping()
    assert choices.picks == sorted(PIECES)
    assert {it.id for it in choices.listed} >= {*PIECES, "beside"}


def test_footprints_are_listed_by_overlap_even_if_one_crosses_itself(tmp_path):
    knot = shapely.Polygon([(8, 0), (30, 9), (30, 0), (8, 9)])
    features = {"knot": knot, "most": shapely.box(-9, 0, 8, 9), "next": shapely.box(0, 9, 9, 20)}
    study = shape_study(tmp_path, {"r": shapely.box(0, 0, 10, 9)}, features)
    add_pairs(study, "a", [("r", "knot"), ("r", "most")])
    core.sample(study, "a", 1, method="simple")
    choices = Choices(study, Session(study).prompt, 50)
    assert [it.id for it in choices.listed] == ["most", "knot", "next"]
    assert choices.cover.share == pytest.approx(0.98, abs=0.01)
