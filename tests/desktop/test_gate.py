"""The check's limits and pin in the dock, and the way from a listed record to its label."""

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest

from conflation_qa import core
from conflation_qa.ui.workspace import Step
from support.results import click_cell, labelled_study, open_results, settle, unlabelled_study
from support.studies import add_pairs, numbered_study


def compare(dock, study):
    page = open_results(dock, study)
    page.show_view(page.compare)
    settle(page)
    return page, page.compare


def test_the_pin_and_the_limits_decide_the_verdict(dock, tmp_path):
    page, view = compare(dock, study := labelled_study(tmp_path))
    view.pin.click()
    view.tolerance.setValue(30)
    settle(page)
    assert (study.pinned, view.comparison.result) == ("a", "pass")
    view.floors[0].setValue(80)
    settle(page)
    assert view.verdict.label.text().startswith("Floor of 80% for precision: 75.0%")
    view.recall_tolerance.setValue(5)
    settle(page)
    assert "in “shop” (recall)" in view.verdict.label.text()


def test_an_open_floor_is_one_click_from_the_labels_that_decide_it(dock, tmp_path):
    study = unlabelled_study(tmp_path, sampled=False)
    for name in "cd":
        add_pairs(study, name, [(f"r{n}", f"node/{n}") for n in range(200)])
    page, view = compare(dock, study)
    view.floors[0].setValue(80)
    settle(page)
    view.next_round.click()
    settle(page)
    assert dock.step is Step.LABEL and study.goal.target == 0.8 and core.queue(study)


def test_a_listed_record_opens_for_relabelling(dock, tmp_path):
    page, view = compare(dock, labelled_study(tmp_path))
    view.broken.click()
    settle(page)
    table, label = page.records.table, dock.pages[Step.LABEL]
    for row in (1, 2):
        click_cell(page, table, row)
        wanted = table.items[row].record_id
        if row == 1:
            page.records.relabel.click()
        else:
            middle = table.visualRect(table.currentIndex()).center()
            QTest.mouseDClick(table.viewport(), Qt.MouseButton.LeftButton, pos=middle)
        settle(page)
        assert (dock.step, label.controller.choices.record.id) == (Step.LABEL, wanted)
        dock.workspace.go_to(Step.RESULTS)
        settle(page)


def test_the_threshold_with_the_best_f_beta_is_offered(dock, tmp_path):
    page = open_results(dock, labelled_study(tmp_path))
    page.show_view(view := page.thresholds)
    view.metric.setCurrentIndex(2)
    view.follow_controls()
    settle(page)
    # Run b has 120 right proposals at 0.9, and 180 records have a counterpart.
    assert view.advice.label.text().startswith("The threshold 0.9 gives the highest F1: 80.0%")


def test_the_label_page_names_other_records_that_claim_the_feature(dock, tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 6)
    rows = [(f"r{n}", "node/0", 1) for n in range(4)]
    add_pairs(study, "a", [*rows, ("r4", "node/0", 0.1), ("r5", "node/5", 1)], threshold=0.5)
    core.sample(study, "a", 6, "simple")
    page, label = open_results(dock, study), dock.pages[Step.LABEL]
    shown = []
    for record_id in ("r0", "r5"):
        label.visit(record_id)
        settle(page)
        shown.append(label.view.side_by_side.toPlainText())
    assert "Also proposed for: r1 (1 km); r2 (2 km); and 1 more" in shown[0]
    assert "node/5" in shown[1] and "Also proposed" not in shown[1]
