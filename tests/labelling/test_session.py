import sqlite3

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conflation_qa.core.api import sample
from conflation_qa.core.clock import time_stamp
from conflation_qa.core.errors import InputError, StudyError
from conflation_qa.core.labelling.answers import Answer, record_answers
from conflation_qa.core.labelling.queue import drawn_items, queue
from conflation_qa.core.labelling.session import Session
from conflation_qa.core.preparation import set_rule
from conflation_qa.core.study import Study, database
from support.studies import add_pairs, numbered_study


def make_study(folder, purpose="both"):
    """Each record rN has the proposal node/N. Three of each stratum's five are drawn."""
    study = numbered_study(folder / "study.gpkg", list("aaaaabbbbb"))
    add_pairs(study, "run", [(f"r{n}", f"node/{n}") for n in range(10)])
    sample(study, "run", 3, method="simple", purpose=purpose)
    return study


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path)


@pytest.fixture
def session(study):
    return Session(study, labeller="a")


def asked(session):
    prompt = session.prompt
    return prompt and (prompt.item.record_id, prompt.kind)


def accept(session):
    record_id = session.prompt.item.record_id
    session.same([session.prompt.osm_id])
    return record_id


def on_disk(study, record_id):
    standing = Study.open(study.path).log.history(record_id).standing
    return {(row.verdict, row.osm_id) for row in standing}


def test_records_are_asked_in_the_order_of_the_queue_until_it_is_empty(study, session):
    expected = [question.record_id for question in queue(study)]
    assert [accept(session) for _ in range(6)] == expected
    assert session.prompt is None
    assert queue(study) == []


def test_a_rejection_leads_to_a_search_whose_none_keeps_the_radius(study, session):
    first = session.prompt
    session.different(first.osm_id)
    assert asked(session) == (first.item.record_id, "search")
    session.none(2_000)
    assert study.log.facts(first.item.record_id).searched_m == 2_000
    assert session.progress()[:2] == (1, 6)


def test_none_answers_both_questions_unless_another_proposal_waits(study, session):
    first = session.prompt
    session.none(500)
    assert on_disk(study, first.item.record_id) == {("different", first.osm_id), ("none", None)}
    add_pairs(study, "next", [(f"r{n}", f"node/{(n + 1) % 10}") for n in range(10)])
    two_runs = Session(study, drawn_items(study)[1:], labeller="a")
    with pytest.raises(InputError, match="Judge the proposal first"):
        two_runs.none(500)
    two_runs.different(two_runs.prompt.osm_id)
    assert (two_runs.prompt.kind, two_runs.prompt.allows_none) == ("judge", True)


def test_a_precision_draw_asks_for_no_search(tmp_path):
    session = Session(make_study(tmp_path, "precision"))
    assert not session.prompt.allows_none
    session.different(session.prompt.osm_id)
    assert session.progress().done == 1
    session.back()
    session.unsure()
    session.back()
    assert session.prompt.facts.unsure == set(session.prompt.proposed)
    assert not session.prompt.facts.different


def test_picking_others_rejects_the_proposal_and_one_undo_takes_it_all_back(study, session):
    first = session.prompt
    session.same(["way/7", "way/8"])
    assert on_disk(study, first.item.record_id) == {
        ("different", first.osm_id),
        ("same", "way/7"),
        ("same", "way/8"),
    }
    session.undo()
    assert on_disk(study, first.item.record_id) == set()
    assert asked(session) == (first.item.record_id, "judge")
    assert not session.can_undo


def test_forward_never_passes_an_open_record(session):
    done = [accept(session), accept(session)]
    waiting = asked(session)
    session.forward()
    assert asked(session) == waiting
    for record_id in [done[1], done[0], done[0]]:
        session.back()
        assert asked(session) == (record_id, "review")
    for _ in range(5):
        session.forward()
    assert asked(session) == waiting


@pytest.mark.parametrize(
    ("correct", "same", "found"),
    [
        (lambda it: it.same(["way/7"]), {"way/7"}, True),
        (lambda it: it.none(500), set(), False),
        (lambda it: it.unsure(), set(), None),
    ],
)
def test_a_correction_replaces_the_answer_and_returns_to_the_queue(
    study, session, correct, same, found
):
    record_id = accept(session)
    waiting = asked(session)
    session.back()
    correct(session)
    facts = study.log.facts(record_id)
    assert (facts.same, facts.found, facts.disputed) == (same, found, set())
    assert asked(session) == waiting


def test_an_unsure_record_is_listed_until_it_is_decided(session):
    accept(session)
    hard = session.prompt.item
    session.unsure()
    assert [item for item, _ in session.answered(only_unsure=True)] == [hard]
    assert len(list(session.answered())) == 2
    session.visit(hard.row)
    session.none(500)
    assert list(session.answered(only_unsure=True)) == []


def test_a_new_sitting_resumes_and_can_go_back(study, session):
    record_id = accept(session)
    later = Session(Study.open(study.path), labeller="a")
    assert asked(later) == asked(session)
    later.back()
    assert asked(later) == (record_id, "review")


def test_a_note_goes_with_the_answer_and_can_be_changed_later(study, session):
    session.set_note(" closed in May ")
    record_id = accept(session)
    assert session.note == ""
    session.back()
    assert session.note == "closed in May"
    session.set_note("closed in June")
    assert session.save_note()
    (row,) = Study.open(study.path).log.history(record_id).standing
    assert (row.verdict, row.note) == ("same", "closed in June")


def test_a_record_labelled_out_of_curiosity_waits_outside_the_estimate(study, session):
    waiting = asked(session)
    row = int(np.setdiff1d(np.arange(10), study.draws[0].order)[0])
    session.visit(row)
    assert accept(session) == f"r{row}"
    assert asked(session) == waiting
    assert session.progress().done == 0
    counted = study.snapshot().weights.judged.labelled
    assert np.setdiff1d(study.snapshot().rows_that_are("judged"), counted).tolist() == [row]


def test_a_failed_write_changes_nothing_and_can_be_repeated(study, session, monkeypatch):
    monkeypatch.setattr(database, "WAIT_FOR_LOCK_S", 0.01)
    accept(session)
    session.set_note("kept")
    before = asked(session)
    other = sqlite3.connect(study.path, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    for attempt in (lambda: accept(session), session.undo):
        with pytest.raises(StudyError, match="locked"):
            attempt()
    other.close()
    assert (asked(session), session.note, session.progress().done) == (before, "kept", 1)
    assert len(on_disk(study, accept(session))) == 1


def test_what_a_colleague_answers_meanwhile_is_not_asked(study, session):
    _, second, third, *_ = queue(study)
    record_answers(Study.open(study.path), [Answer(second.record_id, "same", second.osm_id)], "b")
    accept(session)
    assert asked(session) == (third.record_id, "judge")
    assert session.progress().done == 2


def test_a_new_run_outdates_the_session_but_a_new_rule_does_not(study, session):
    set_rule(study, "Same door, same place.")
    assert not session.outdated
    add_pairs(study, "next", [("r0", "node/1")])
    assert session.outdated


def test_a_blind_pass_hides_earlier_answers_and_corrects_only_its_own(study, session):
    first = session.prompt
    session.set_note("a hint")
    accept(session)
    blind = Session(study, [first.item], labeller="a", blind=True)
    assert (blind.prompt.kind, blind.prompt.history.rows, blind.note) == ("judge", (), "")
    assert list(blind.answered()) == []
    blind.different(first.osm_id)
    blind.none(500)
    assert blind.prompt is None
    blind.back()
    blind.same([first.osm_id])
    standing = study.log.history(first.item.record_id).standing
    assert [(row.verdict, bool(row.blind)) for row in standing] == [("same", False), ("same", True)]


@pytest.mark.parametrize(
    ("settle", "found"),
    [
        (accept, True),
        (lambda it: it.different(it.prompt.osm_id), False),
        (lambda it: it.none(500), False),
        (lambda it: it.same(["way/7"]), True),
        (lambda it: it.unsure(), None),
    ],
)
def test_settling_replaces_the_verdicts_that_contradict_it(study, session, settle, found):
    first = session.prompt
    record_id = accept(session)
    theirs = [Answer(record_id, "different", first.osm_id), Answer(record_id, "none")]
    record_answers(study, theirs, "b")
    settling = Session(study, [first.item], labeller="c", settle=True)
    assert {row.labeller for row in settling.prompt.history.standing} == {"a", "b"}
    settle(settling)
    facts = study.log.facts(record_id)
    assert (facts.disputed, facts.found, settling.prompt) == (set(), found, None)
    settling.undo()
    assert study.log.facts(record_id).disputed == {first.osm_id}
    assert settling.progress().done == 0


def test_time_left_follows_the_own_pace_in_the_log_and_leaves_out_breaks(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["a"] * 30)
    add_pairs(study, "run", [(f"r{n}", f"node/{n}") for n in range(30)])
    sample(study, "run", 30, method="simple")

    def answer_at(labeller, seconds):
        for asked, time in zip(queue(study), seconds, strict=False):
            answer = Answer(asked.record_id, "same", asked.osm_id, time=time_stamp(time))
            record_answers(study, [answer], labeller)

    session = Session(study, labeller="a")
    assert session.progress().seconds_left is None
    answer_at("a", [0, 10, 20, 30, 3_630, 3_640, 3_650])
    answer_at("b", range(9_000, 9_420, 60))
    session.refresh()
    session.measure_pace()
    assert session.progress() == session.progress_by_stratum()["a"] == (14, 30, 160)
    assert Session(study, labeller="b").progress() == (14, 30, 960)


STEPS = ["same", "other", "different", "none", "unsure", "undo", "back", "forward", "visit"]


@given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 9)), max_size=25))
def test_any_sitting_agrees_with_the_queue_and_can_be_undone_whole(tmp_path_factory, steps):
    study = make_study(tmp_path_factory.mktemp("sitting"))
    session = Session(study, labeller="a")
    for step, number in steps:
        prompt = session.prompt
        if step in ("undo", "back", "forward"):
            getattr(session, step)()
        elif step == "visit" or prompt is None:
            session.visit(number)
        elif step in ("same", "other"):
            session.same(prompt.proposed if step == "same" else [f"way/{number}"])
        elif step == "different":
            session.different(prompt.proposed[0])
        elif step == "unsure":
            session.unsure()
        elif prompt.allows_none:
            session.none(500)
        still_open = {question.record_id for question in queue(study)}
        assert session.progress().done == 6 - len(still_open)
        assert not any(study.log.facts(id_).disputed for id_ in study.log.record_ids())
    while session.can_undo:
        session.undo()
    session.resume()
    assert study.log.standing() == []
    assert session.prompt.item == drawn_items(study)[0]
