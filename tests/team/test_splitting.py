"""Colleagues take a share of the queue each."""

from collections import Counter

import pytest
from team.scenes import Street, asked

from conflation_qa import core
from conflation_qa.core.labelling.session import Session
from support.command import run


def split(study, *names):
    return [core.Study.open(path) for path in core.split_queue(study, names)]


def test_the_shares_hold_every_open_question_once(street, study):
    street.label(study, records=9)
    shares = [asked(copy) for copy in split(study, "a", "b", "c")]
    assert sorted(question for share in shares for question in share) == asked(study)
    assert [len(share) for share in shares] == [17, 17, 17]


def test_labels_count_as_soon_as_everyone_has_done_as_many(street, study):
    copies = split(study, "a", "b", "c")
    for copy in copies:
        street.label(copy, records=7)
    core.merge_copies(study, [copy.path for copy in copies])
    scores = core.score(study, "a")
    assert (scores.overall.labelled, scores.waiting) == (21, 0)


def test_nobody_gets_a_stratum_to_themselves(tmp_path):
    for copy in split(Street(tmp_path, 200).study(), "a", "b"):
        counts = Counter(it.stratum for it in core.queue(copy))
        assert min(counts["bakery"], counts["cafe"]) > 35


def test_a_copy_signs_answers_with_its_name_whatever_the_login(street, study):
    first, second = split(study, "north desk", "south/desk")
    street.label(first, records=1)
    street.label(second, records=1)
    core.merge_copies(study, [first.path, second.path])
    assert study.log.labellers == {"north desk", "south/desk"}
    assert (second.path.name, study.share) == ("study-south-desk.gpkg", None)


def test_a_session_keeps_to_the_share_until_it_is_dropped(study):
    copy, _ = split(study, "a", "b")
    assert Session(copy).progress().total == 30
    run("unsplit", copy.path)
    assert Session(copy).progress().total == 60


def test_a_share_can_be_split_again(study):
    copy, _ = split(study, "a", "b")
    assert sorted(it for part in split(copy, "c", "d") for it in asked(part)) == asked(copy)


def test_a_new_run_reopens_each_record_in_one_share_only(street, study):
    street.label(study, records=40)
    copies = split(study, "a", "b")
    rows = [{"record_id": f"r{n}", "osm_id": "node/1"} for n in range(1, 61)]
    core.add_run(study, street.write("b.csv", rows), "b")
    for copy in copies:
        core.merge_copies(copy, [study.path])
    assert sorted(asked(copies[0]) + asked(copies[1])) == asked(study)


@pytest.mark.parametrize("names", [["a"], ["a", " "], ["a", "A"], ["a b", "a/b"]])
def test_names_that_cannot_be_told_apart_are_refused(study, names):
    with pytest.raises(core.InputError):
        core.split_queue(study, names)
    assert list(study.path.parent.glob("*.gpkg")) == [study.path]


def test_splitting_again_overwrites_no_copy(street, study):
    run("split", study.path, "a", "b")
    labelled = study.path.with_name("study-b.gpkg")
    street.label(core.Study.open(labelled), records=3)
    before = labelled.read_bytes()
    assert "already exists" in run("split", study.path, "c", "b", code=2).err
    assert labelled.read_bytes() == before
    assert not study.path.with_name("study-c.gpkg").exists()


def test_an_empty_queue_is_not_split(labelled):
    assert "queue is empty" in run("split", labelled.path, "a", "b", code=2).err
