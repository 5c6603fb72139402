"""Merging is a union, and contradictions are kept for someone to settle."""

import tempfile
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from team.scenes import METRE, Street, asked, copy_of, say, uids

from conflation_qa import core
from conflation_qa.core.labelling.answers import undo
from conflation_qa.core.labelling.session import Session
from support.command import run


def merge(study, *copies, feedback=None):
    return core.merge_copies(study, [it.path for it in copies], feedback or core.Feedback())


def knowledge(study):
    facts = {id_: study.log.facts(id_) for id_ in study.log.record_ids()}
    return facts, uids(study), study.rules, [draw.uid for draw in study.draws]


STEP = st.tuples(
    st.integers(0, 2),
    st.sampled_from(["same", "different", "none", "unsure", "undo", "merge", "merge"]),
    st.integers(1, 2),
)


@settings(max_examples=15)
@given(st.lists(STEP, min_size=4, max_size=14))
def test_copies_end_up_alike_whatever_was_done_in_each(steps):
    with tempfile.TemporaryDirectory() as folder:
        study = Street(Path(folder), 6).study()
        copies = [copy_of(study, name) for name in "abc"]
        for who, action, number in steps:
            copy = copies[who]
            if action == "merge":
                merge(copy, copies[(who + number) % 3])
            elif action == "undo":
                undo(copy, copy.log.standing()[-1:], "admin")
            else:
                osm_id = None if action == "none" else f"node/{number}"
                say(copy, "admin" if who else "other", f"r{number}", action, osm_id)
        everything = set().union(*map(uids, copies))
        merge(study, *copies)
        for copy in copies:
            merge(copy, *reversed(copies))
            assert knowledge(copy) == knowledge(study)
        assert uids(study) == everything


def test_order_and_repetition_change_nothing(street, study):
    copies = [copy_of(study, name) for name in "abc"]
    street.label(copies[0], "a", records=20)
    street.label(copies[1], "b", records=30)
    say(copies[2], "c", "r1", "different", "node/1")
    core.set_rule(copies[2], "Same door, same shop.")
    results = []
    for number, order in enumerate(permutations(copies)):
        target = copy_of(study, f"target{number}")
        for copy in order:
            merge(target, copy)
        assert merge(target, *order, target).verdicts == 0
        results.append((knowledge(target), core.score(target, "a")))
    assert all(result == results[0] for result in results)


def test_a_correction_or_undo_in_a_copy_carries_over(study):
    say(study, "a", "r1", "different", "node/1")
    mistake = say(study, "a", "r2", "none")
    stale, copy = copy_of(study, "stale"), copy_of(study, "copy")
    say(copy, "a", "r1", "same", "node/1")
    undo(copy, mistake, "a")
    assert merge(study, copy, stale).disputed == 0
    assert study.log.facts("r1").same == {"node/1"}
    assert not study.log.facts("r2").judged


def test_two_people_with_one_login_still_disagree(study, remarks):
    copy = copy_of(study, "copy")
    say(study, "admin", "r1", "same", "node/1")
    say(copy, "admin", "r1", "different", "node/1")
    assert merge(study, copy, feedback=remarks).disputed == 1
    assert "If two people share that name" in remarks.warnings[0]


def test_a_later_rule_takes_force_but_not_silently(study, remarks):
    copy = copy_of(study, "copy")
    core.set_rule(study, "First change")
    core.set_rule(copy, "Second change")
    (verdict,) = say(copy, "a", "r5", "none")
    merge(study, copy, feedback=remarks)
    assert [rule.text for rule in study.rules[1:]] == ["First change", "Second change"]
    assert verdict.rule == study.rules[-1].uid
    assert "in force as version 3" in remarks.warnings[0]


def test_a_run_and_a_draw_made_in_one_copy_come_with_their_labels(street):
    study = street.study(per_stratum=5)
    copy = copy_of(study, "copy")
    core.add_run(copy, street.run("b", skipped=3), "b", threshold=0.6)
    core.sample(copy, "b", 20)
    street.label(copy)
    merged = merge(study, copy)
    assert (merged.runs, merged.draws) == (["b"], 1)
    assert core.history(study) == core.history(copy)


def test_a_copy_neither_replaces_a_run_nor_brings_back_a_removed_one(street, study, remarks):
    core.add_run(study, street.run("b", skipped=3), "b")
    copy = copy_of(study, "copy")
    core.remove_run(study, "b")
    core.set_threshold(study, "a", 0.7)
    merge(study, copy, feedback=remarks)
    assert (study.run_names, study.run("a").threshold) == (["a"], 0.7)
    assert "different run 'a'" in remarks.warnings[0]
    assert "'b' was removed" in remarks.warnings[1]


def test_a_copy_does_not_bring_back_a_draw_that_was_taken_back(study):
    copy = copy_of(study, "copy")
    core.remove_draw(study, study.draws[0].uid)
    merge(study, copy)
    assert study.draws == []


def test_a_study_with_another_seed_gives_its_labels_but_not_its_sample(street, remarks):
    study = street.study(per_stratum=5)
    core.set_rule(study, "Our own rule")
    other = street.study(per_stratum=10, seed=2, name="other.gpkg")
    street.label(other)
    merged = merge(study, other, feedback=remarks)
    assert (merged.draws, merged.in_doubt, uids(study)) == (0, 0, uids(other))
    assert study.rules[-1].text == "Our own rule"
    assert any("has seed 2" in warning for warning in remarks.warnings)
    assert core.score(study, "a").waiting > 0
    before = study.structure
    merge(study, other)
    assert study.structure == before


def test_a_study_of_other_things_with_the_same_ids_is_refused(street, study):
    good = copy_of(study, "good")
    street.label(good, records=3)
    for record in street.records.values():
        record["name"] = "School " + record["name"]
    other = street.study(name="other.gpkg")
    street.label(other, records=5)
    assert "about other records" in run("merge", study.path, good.path, other.path, code=2).err
    assert uids(study) == set()


def edited(street):
    street.records["r1"]["name"] = "Something else"
    del street.features["node/2"], street.truth["r2"], street.records["r3"]
    street.features["node/4"]["lon"] += 200 * METRE
    street.features["node/900"] = street.features["node/4"] | {"name": "Shop 5", "lon": 5 / 20}
    street.add(61)


def test_a_copy_from_before_an_update_ends_as_if_it_had_been_merged_first(street, study):
    merged_first, copy = copy_of(study, "first"), copy_of(study, "copy")
    core.add_run(copy, street.run("b", skipped=3), "b")
    street.label(copy, "a")
    merge(merged_first, copy)
    returning = street.records["r3"]
    edited(street)
    street.update(merged_first)
    street.update(study)
    assert merge(study, copy).in_doubt == 4
    assert [it[0] for it in asked(study)] == ["r1", "r2", "r4", "r5", "r61"]
    assert core.history(study) == core.history(merged_first)

    street.label(study, "b")
    assert merge(study, copy) == core.Merged(0, 0, [], 0, 0, 0)
    assert asked(study) == []
    street.records["r3"] = returning | {"name": "Reopened"}
    street.update(study)
    assert asked(study) == [("r3", "judge", "node/3")]


def test_answers_on_newer_data_are_not_doubted_by_an_older_copy(street, study, remarks):
    old = copy_of(study, "old")
    edited(street)
    street.update(study)
    street.label(study)
    assert merge(old, study, feedback=remarks).in_doubt == 0
    assert "newer data" in remarks.warnings[0]
    assert merge(study, old).verdicts == 0
    assert asked(study) == []


def test_an_undo_in_an_old_copy_does_not_revive_an_outdated_answer(street, study):
    say(study, "a", "r1", "same", "node/1")
    correction = say(study, "a", "r1", "different", "node/1")
    copy = copy_of(study, "copy")
    undo(copy, correction, "a")
    edited(street)
    street.update(study)
    merge(study, copy)
    assert study.log.facts("r1").recheck == {"node/1"}


@pytest.fixture
def disputed(labelled):
    copy = copy_of(labelled, "copy")
    say(copy, "second", "r1", "different", "node/1")
    say(copy, "second", "r2", "none")
    merge(labelled, copy)
    return labelled


def test_a_disagreement_counts_as_open_until_it_is_settled(street, disputed):
    assert run("score", disputed.path, "--run", "a", "--json").json["overall"]["open"] == 2
    rows = run("disagreements", disputed.path).rows
    assert [(it["record_id"], it["verdict"], it["said_by"]) for it in rows] == [
        ("r1", "same", "first"),
        ("r1", "different", "second"),
        ("r2", "same", "first"),
        ("r2", "none", "second"),
    ]
    assert "contradicts" in run("settle", disputed.path, street.write("s.csv", rows), code=2).err
    before = uids(disputed)
    run("settle", disputed.path, street.write("s.csv", rows[::3]), "--labeller", "third")
    merge(disputed, core.Study.open(disputed.path.with_name("copy.gpkg")))
    assert run("disagreements", disputed.path).rows == []
    assert (disputed.log.facts("r1").found, disputed.log.facts("r2").found) == (True, False)
    assert before < uids(disputed)


def test_settling_overrules_nothing_that_is_not_disputed(street, disputed, remarks):
    rows = [{"record_id": "r3", "osm_id": "node/3", "verdict": "different"}]
    assert core.settle(disputed, street.write("s.csv", rows), "third", remarks) == 0
    assert disputed.log.facts("r3").same == {"node/3"}
    assert "no disagreement" in remarks.warnings[0]


def test_opposite_settlements_in_two_copies_are_a_disagreement_again(disputed):
    other = copy_of(disputed, "other")
    Session(disputed, core.disputed_items(disputed), labeller="x", settle=True).same(["node/1"])
    Session(other, core.disputed_items(other), labeller="y", settle=True).different("node/1")
    assert not disputed.log.facts("r1").disputed
    merge(disputed, other)
    assert disputed.log.facts("r1").disputed == {"node/1"}
