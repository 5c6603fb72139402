"""The three piles, their promises, and what voids them."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.preparation import save_study
from conflation_qa.core.stats.fronts import UNANSWERED, Fronts, share_out
from support.command import run
from support.studies import add_pairs, answer, dataset, dimension

COUNT = 1500
# Record n lies on node n. Those in FAR are given a feature 5 km away, and half of those have none.
FAR = range(900, 1100)
TRUTH = {f"r{n}": {f"node/{n}"} for n in range(1000)}
ROWS = [(f"r{n}", f"node/{n + 5 * (n in FAR)}") for n in range(1100)]


@pytest.fixture
def study(tmp_path):
    records, features = (
        dataset([f"r{n}" for n in range(COUNT)]),
        dataset([f"node/{n}" for n in range(1110)]),
    )
    study = save_study(
        tmp_path / "study.gpkg", records, features, [dimension(["even", "odd"] * (COUNT // 2))]
    )
    add_pairs(study, "a", ROWS)
    return study


def settled(study, **options):
    for _ in range(20):
        found = core.decide(study, "a", 0.95, 0.95, **options)
        if found.status == "standing":
            return found
        assert core.queue(study)
        simulate_labeller(study, TRUTH)
    raise AssertionError("it never stood")


def rows_of(study):
    return core.table_of(study, "decisions", "a").to_pylist()


@pytest.mark.parametrize("unit", ["records", "links"])
def test_safe_records_are_cleared_with_few_labels_and_the_promises_hold(study, unit):
    core.set_count(study, unit)
    found, rows = settled(study, labels=400), rows_of(study)
    assert {it["record_id"] for it in rows} == {f"r{n}" for n in range(COUNT)}
    assert found.labels_asked == len(study.log.record_ids()) <= 400
    assert found.overall.update > 800 and found.overall.add > 350
    updates, adds = ([it for it in rows if it["decision"] == pile] for pile in ("update", "add"))
    assert np.mean([it["osm_id"] in TRUTH.get(it["record_id"], ()) for it in updates]) >= 0.95
    assert np.mean([it["record_id"] not in TRUTH for it in adds]) >= 0.95
    assert all(it["record_id"] not in TRUTH for it in adds if it["basis"] == "label")
    assert len(rows) == COUNT or unit == "links"
    assert core.decide(study, "a", 0.95, 0.95, 400) == found == core.decision_of(study)
    assert core.score(study, "a").overall.labelled == 0  # they were not drawn for a figure


def test_before_any_label_everything_is_for_review_and_a_plan_saves_nothing(study):
    before = study.structure
    plan = core.decide(study, "a", 0.95, 0.95, dry_run=True)
    assert (plan.overall.review, study.structure, core.queue(study)) == (COUNT, before, [])
    assert plan.review_in_the_end < COUNT - plan.labels_needed
    reviews = [it.review for it in plan.alternatives]
    assert reviews[0] < reviews[-1]


def test_a_labelled_record_goes_where_its_verdict_says(study):
    settled(study)
    answer(study, ("r3", "unsure", "node/3"), labeller="simulated")
    answer(
        study,
        ("r950", "same", "node/950"),
        ("r1050", "none"),
        ("r1400", "same", "node/1109"),
        labeller="simulated",
    )
    found = {it["record_id"]: (it["decision"], it["osm_id"], it["basis"]) for it in rows_of(study)}
    assert [found[f"r{n}"] for n in (3, 950, 1050, 1400)] == [
        ("review", "node/3", "label"),
        ("update", "node/950", "label"),
        ("add", None, "label"),
        ("update", "node/1109", "label"),
    ]


def test_two_claims_on_one_feature_are_never_both_updated_by_rule(study):
    core.remove_run(study, "a")
    add_pairs(study, "a", [*ROWS[:900], *((f"r{1100 + n}", f"node/{n}") for n in range(20))])
    settled(study)
    by_rule = [it["osm_id"] for it in rows_of(study) if it["reason"] == "safe proposal"]
    assert len(by_rule) == len(set(by_rule)) > 500


def test_a_slice_goes_to_review_and_a_promise_can_be_for_each_stratum(study):
    even, odd = settled(study, to_review=["odd"]).strata
    assert (odd.review, even.update > 350) == (COUNT // 2, True)
    assert all(it.update > 350 for it in settled(study, by_stratum=True).strata)


@pytest.mark.parametrize("change", ["run", "unit"])
def test_a_change_voids_the_promise_and_its_questions(study, change):
    core.decide(study, "a", 0.95, 0.95)
    if change == "run":
        core.remove_run(study, "a")
        assert core.queue(study) == []
        add_pairs(study, "a", ROWS[:500])
    else:
        core.set_count(study, "links")
    assert core.queue(study) == []
    with pytest.raises(core.InputError, match="void"):
        rows_of(study)
    assert settled(study).overall.update > 0


def test_the_command_exits_with_3_until_the_piles_stand(study, tmp_path):
    asked = ["decide", study.path, "--run", "a", "--update", "0.95", "--add", "0.9"]
    assert "Answer it" in run(*asked, code=3).out
    while core.queue(study):
        simulate_labeller(study, TRUTH)
        core.decide(study, "a", 0.95, 0.9)
    assert "at least 90% of the" in run(*asked).out
    assert json.loads(run(*asked, "--json").out)["status"] == "standing"
    run("export", study.path, "decisions", "-o", tmp_path / "piles.csv")
    assert len((tmp_path / "piles.csv").read_text("utf-8").splitlines()) == COUNT + 1


def test_looking_after_every_few_labels_seldom_clears_an_order_just_over_the_limit():
    rng, size, broken = np.random.default_rng(0), 4000, 0
    wrong = (np.arange(size) % 19 == 0).astype(np.int8)
    for _ in range(100):
        tickets, errors = rng.integers(1, 2**64, size, np.uint64), np.full(size, UNANSWERED)
        seen = np.argsort(tickets)[:1500]
        errors[seen] = wrong[seen]  # a bet's highest wealth so far counts, so this is every look
        broken += Fronts(tickets, errors, np.full(size, 0.01), 0.05).cleared > 0
    assert broken <= 5


@given(st.integers(1, 300), st.floats(0, 0.5), st.integers(0, 400), st.integers(0, 99))
def test_a_plan_keeps_to_its_labels_and_a_census_clears_only_what_is_true(
    size, limit, labels, seed
):
    rng = np.random.default_rng(seed)
    tickets, guess = rng.integers(1, 2**64, size, np.uint64), np.sort(rng.random(size) ** 4)
    fronts = Fronts(tickets, np.full(size, UNANSWERED), guess, limit)
    (option,) = share_out([fronts.options()], labels)
    assert len(fronts.to_ask(option)) == option.labels <= labels
    assert Fronts(tickets, np.zeros(size, int), guess, limit).cleared == size
    assert Fronts(tickets, np.ones(size, int), guess, limit).cleared == 0


def test_the_review_pile_is_listed_split_and_emptied_by_its_answers(study, tmp_path):
    before = settled(study, to_review=["odd"])
    assert before.review_hours >= before.overall.review * 8 / 3600 > 0
    assert "hours of work" in before.outlook
    waiting = {it["record_id"] for it in rows_of(study) if it["decision"] == "review"}
    listed = run("queue", study.path, "--review", "a").out.splitlines()[1:]
    assert {line.split(",")[0].strip('"') for line in listed} == waiting

    paths = run("split", study.path, "first", "second", "--review", "a").out.splitlines()
    copies = list(map(core.Study.open, paths))
    first, second = ({it.record_id for it in core.queue(copy)} for copy in copies)
    assert first | second == waiting and abs(len(first) - len(second)) <= 1 and not first & second
    for copy in copies:
        simulate_labeller(copy, TRUTH)
    core.merge_copies(study, paths)
    left = [it for it in rows_of(study) if it["decision"] == "review"]
    assert {it["reason"] for it in left} <= {"another record claims the feature"}
    assert len(core.table_of(study, "review")) == len(left) < 10
    with pytest.raises(core.InputError, match="too few open"):
        core.split_queue(study, [f"n{n}" for n in range(10)], review="a")


def test_quick_screens_shorten_the_labelling_but_not_the_review(study):
    def hours_each():
        plan = core.decide(study, "a", 0.95, 0.95, to_review=["odd"], dry_run=True)
        return plan.hours_needed / plan.labels_needed, plan.review_hours / plan.review_in_the_end

    before = hours_each()
    for minute in range(3):
        time, rows = f"2026-01-01T10:0{minute}:00Z", range(24 * minute, 24 * minute + 24, 2)
        screen = [core.Answer(f"r{n}", "same", f"node/{n}", time=time) for n in rows]
        core.record_answers(study, screen, "first")
    labelling, review = hours_each()
    assert labelling < 0.8 * before[0] and review > 0.95 * before[1]


def test_the_seed_repeats_a_decision_that_has_tickets_of_its_own(study):
    def asked(*to_review):
        core.decide(study, "a", 0.9, 0.9, to_review=to_review)
        return study.request("a").asked.tolist()

    first = asked("odd")
    assert first and first != asked()
    core.remove_run(study, "a")
    add_pairs(study, "a", ROWS)
    assert asked("odd") == first
