"""The Decide page, from a promise to the piles, their review and their export."""

import pytest
from analysis.test_decide import COUNT, TRUTH, settled, study  # noqa: F401

from conflation_qa import core
from conflation_qa.ui.workspace import Step
from support.results import click_cell, rows_of_table, settle


@pytest.fixture
def page(dock, study):  # noqa: F811
    dock.pages[Step.LABEL].screens_action.setChecked(False)
    dock.workspace.use_study(study, Step.DECIDE)
    settle(dock.pages[Step.DECIDE])
    return dock.pages[Step.DECIDE]


def reopen(page):
    page.workspace.use_study(page.workspace.study)
    settle(page)


def answer_batch(dock):
    """Simulated labels, for every open item of the Label page."""
    controller = dock.pages[Step.LABEL].controller
    session = controller.session

    def answer():
        while prompt := session.prompt:
            if true := TRUTH.get(prompt.item.record_id):
                session.same(list(true))
            elif prompt.allows_none:
                session.none(100)
            else:
                session.different(prompt.proposed[0])

    controller.perform(answer)
    for _ in range(2):
        settle(dock.pages[Step.LABEL])


def label_until_led_back(dock):
    for batches in range(10):
        if dock.step == Step.DECIDE:
            return batches
        answer_batch(dock)
    raise AssertionError("the batches do not end")


def test_rounds_follow_each_other_until_the_piles_stand(dock, page):
    assert "Labels still needed" in page.outlook.label.text() and not page.piles.isVisible()
    click_cell(page, page.others, 0)
    assert page.form.terms.update == page.form.terms.add == 0.9
    assert not page.workspace.study.requests
    page.form.labels.setValue(200)
    settle(page)
    page.ask.click()
    settle(page)
    assert label_until_led_back(dock) > 1
    found = core.decision_of(page.workspace.study)
    assert found.status == "standing"
    assert page.piles.promises.text() == "\n".join(found.promises) and not page.ask.isVisible()
    counts = [int(it.replace(",", "")) for row in rows_of_table(page.strata) for it in row[1:]]
    assert sum(counts) == COUNT and sum(counts[::3]) == found.overall.update > 800
    dots = page.layers.get("dots").getFeatures()
    assert sum(it.geometry().constGet().numGeometries() for it in dots) == COUNT


def test_the_review_pile_is_worked_through_and_exported(dock, page, tmp_path):
    held = [f"r{n}" for n in range(5)]
    waiting = settled(page.workspace.study, review_records=held).overall.review
    reopen(page)
    assert (dock.step, page.piles.tiles[2].cell.text) == (Step.DECIDE, str(waiting))
    assert not page.ask.isVisible()  # the held records are part of the saved terms
    page.review.click()
    settle(page)
    assert dock.pages[Step.LABEL].controller.session.progress().total == waiting >= 5
    label_until_led_back(dock)  # an answer can send a rival for its feature to review
    assert page.piles.tiles[2].cell.text == "0"
    page.export.save_table("decisions", tmp_path / "piles.csv")
    settle(page)
    assert len((tmp_path / "piles.csv").read_text("utf-8").splitlines()) == COUNT + 1


def test_saved_terms_fill_the_form_and_a_void_promise_shows_no_piles(dock, page):
    terms = core.decide(page.workspace.study, "a", 0.9, 0.98, 50, to_review=["odd"]).terms
    reopen(page)
    assert (page.form.terms, page.ask.text()) == (terms, "Go on labelling")
    assert page.piles.isVisible() and not page.void.isVisible()
    page.workspace.change_study("", lambda it, _: core.set_count(it, "links"))
    settle(page)
    assert page.void.isVisible() and dock.tabs.tabText(Step.DECIDE) == "⚠ Decide"
    assert not (page.piles.isVisible() or page.export_button.isEnabled())
    assert page.layers.get("dots").featureCount() == 1  # one colour for all records


def test_the_review_pile_is_split_among_colleagues(page, tmp_path, monkeypatch):
    def name_colleagues(dialog):
        dialog.names.setPlainText("north\nsouth")
        return True

    monkeypatch.setattr("conflation_qa.ui.label.team.accepted", name_colleagues)
    waiting = settled(page.workspace.study).overall.review
    reopen(page)
    page.split.click()
    settle(page)
    copies = [core.Study.open(tmp_path / f"study-{it}.gpkg") for it in ("north", "south")]
    assert sum(len(core.queue(it)) for it in copies) == waiting > 0
