"""The Results page's figures, and the actions that lead on from them."""

import json

import pytest
from qgis.PyQt.QtCore import QLocale, Qt, QTimer
from qgis.PyQt.QtWidgets import QApplication, QCheckBox, QFileDialog, QLabel, QPlainTextEdit

from conflation_qa import core, language
from conflation_qa.core import wording
from conflation_qa.core.analysis.questions import JUDGE
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.ui.label.team_dialogs import AgreementDialog
from conflation_qa.ui.locale_numbers import with_marks
from conflation_qa.ui.results.chart import round_ticks
from conflation_qa.ui.setup.threshold import parse_threshold
from conflation_qa.ui.workspace import Step
from support.results import (
    TRUTH,
    click_cell,
    labelled_study,
    open_results,
    rows_of_table,
    settle,
    unlabelled_study,
)
from support.studies import add_pairs, numbered_study


@pytest.fixture
def study(tmp_path):
    return labelled_study(tmp_path)


@pytest.fixture
def page(dock, study):
    return open_results(dock, study)


@pytest.fixture
def german():
    before = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    language.install(language.Language(str, with_marks))  # as the plugin does
    yield
    language.install(None)
    QLocale.setDefault(before)


def choose(page, box, data):
    box.setCurrentIndex(box.findData(data))
    box.activated.emit(box.currentIndex())
    settle(page)


def show(page, view):
    page.show_view(view)
    settle(page)
    return view


def test_the_scores_are_those_of_the_known_truth_with_the_weakest_stratum_first(page):
    scores = page.scores
    assert (scores.precision.cell.text, scores.precision.cell.aside) == ("75.0%", "120/160")
    assert (scores.recall.cell.text, scores.recall.cell.aside) == ("66.7%", "120/180")
    assert rows_of_table(scores.table) == [
        ["shop", "62.5%", "55.6%", "58.8%"],
        ["cafe", "87.5%", "77.8%", "82.4%"],
    ]
    assert scores.tops.cell(0, 0).aside == "130/180"
    assert "simulated" in page.caveats.label.text()
    assert page.caveats.button.text() == "Go on to Decide"


def test_run_beta_and_confidence_can_be_chosen(page, study):
    choose(page, page.runs, "a")
    page.scores.beta.setValue(2)
    choose(page, page.scores.confidence, 0.8)
    expected = core.score(study, "a", confidence=0.8, beta=2).overall
    assert page.workspace.run_name == "a"
    assert page.scores.f_score.title == "F2"
    assert page.scores.f_score.cell.bar == expected.f_beta
    assert page.scores.precision.cell.bar == expected.precision


def test_a_heading_sorts_the_rows(page):
    page.scores.table.horizontalHeader().setSortIndicator(1, Qt.SortOrder.DescendingOrder)
    assert [row.stratum for row in page.scores.table.items] == ["cafe", "shop"]


def test_the_empty_page_leads_through_each_step_that_is_missing(dock, tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["cafe"] * 10)
    steps = [
        (lambda: None, Step.SETUP),
        (lambda: add_pairs(study, "a", [("r1", "node/1")]), Step.SAMPLE),
        (lambda: core.sample(study, "a", 5, method="simple"), Step.LABEL),
    ]
    for prepare, step in steps:
        prepare()
        page = open_results(dock, study)
        assert page.next_step.isVisible()
        page.next_step.button.click()
        assert dock.step is step


def test_a_stratum_with_few_labels_is_flagged(dock, tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["cafe"] * 100 + ["kiosk"] * 5)
    add_pairs(study, "a", [(f"r{n}", f"node/{n}") for n in range(105)])
    core.sample(study, "a", 80, method="simple")
    simulate_labeller(study, TRUTH)
    page = open_results(dock, study)
    table = page.scores.table
    assert {table.cell(n, 0).detail for n in (0, 1)} == {"100 records", "5 records"}
    assert "exact" in {table.cell(n, 1).detail for n in (0, 1)}
    choose(page, page.scores.population, "infinite")
    flagged = {table.cell(n, 0).text: "few labels" in table.cell(n, 0).detail for n in (0, 1)}
    assert flagged == {"cafe": False, "kiosk": True}


def test_scores_open_on_a_sentence_and_a_chart(page):
    scores = page.scores
    assert scores.finding.text().startswith(
        "The run proposes an OSM feature for 160 of 200 records. 75.0% of its proposals are right."
    )
    assert (scores.chart.isVisible(), scores.table.isVisible()) == (True, False)
    scores.details.click()
    assert (scores.chart.isVisible(), scores.table.isVisible()) == (False, True)


def test_unjudged_proposals_make_the_scores_provisional_and_one_click_asks_for_them(dock, study):
    add_pairs(study, "c", [("r1", "node/2"), ("r2", "node/3")])
    page = open_results(dock, study)
    assert "Provisional: 2 open" in page.caveats.label.text()
    page.caveats.button.click()
    settle(page)
    assert dock.step is Step.LABEL
    assert dock.pages[Step.LABEL].controller.session.prompt.item.record_id in ("r1", "r2")


def test_when_only_unsure_answers_are_open_one_click_asks_them_again(dock, tmp_path):
    study = unlabelled_study(tmp_path)
    unsure = [core.Answer("r95", "unsure", "node/95"), core.Answer("r95", "unsure")]
    core.record_answers(study, unsure, "first")
    simulate_labeller(study, TRUTH)
    page = open_results(dock, study)
    assert not core.queue(study)
    page.caveats.button.click()
    settle(page)
    assert dock.pages[Step.LABEL].controller.session.prompt.item.record_id == "r95"


def test_labels_from_another_program_change_the_figures(dock, tmp_path):
    study = unlabelled_study(tmp_path)
    page = open_results(dock, study)
    simulate_labeller(core.Study.open(study.path), TRUTH)
    page.workspace.notice_outside_changes()
    settle(page)
    assert page.scores.isVisible()
    assert page.scores.precision.cell.aside == "120/160"


def test_only_the_view_in_sight_is_worked_out_and_only_once(dock, study, monkeypatch):
    calls = []

    def counted(name, function):
        return lambda *given, **named: calls.append(name) or function(*given, **named)

    for name in ("score", "check", "calibrate", "diagnose", "history"):
        monkeypatch.setattr(core, name, counted(name, getattr(core, name)))
    page = open_results(dock, study)
    for view in (page.errors, page.scores, page.errors):
        show(page, view)
    assert calls == ["score", "diagnose"]


def test_the_comparison_names_the_stratum_that_fell_and_lists_what_broke(page):
    view = show(page, page.compare)
    assert "finds a regression overall (" in view.verdict.label.text()
    assert "in “shop” (precision and recall)" in view.verdict.label.text()
    assert rows_of_table(view.table)[1:] == [["shop", "-25.0", "-22.2"], ["cafe", "0.0", "0.0"]]
    view.broken.click()
    settle(page)
    assert {case.record_id for case in page.records.table.items} == {
        f"r{n}" for n in range(150, 170)
    }
    assert not page.records.whole.isVisible()  # it would act on every record of the study
    view.tolerance.setValue(30)
    settle(page)
    assert view.verdict.label.text().startswith("Against run “a”, the check passes.")


def test_an_undecided_check_is_one_click_from_labelling_the_changed_records(dock, tmp_path):
    study = unlabelled_study(tmp_path, sampled=False)
    page = open_results(dock, study)
    view = show(page, page.compare)
    assert view.verdict.label.text().startswith("Against run “a”, the check is undecided")
    view.next_round.click()
    settle(page)
    assert dock.step is Step.LABEL
    assert {it.record_id for it in core.queue(study)} == {f"r{n}" for n in range(150, 170)}


def test_the_safe_threshold_can_be_applied_and_taken_back(page, study):
    view = show(page, page.thresholds)
    view.target.setValue(90)
    settle(page)
    assert "at least 0.9 safely" in view.advice.label.text()
    assert [row[0] for row in rows_of_table(view.effects)] == ["now", "safe"]
    view.apply.click()
    settle(page)
    assert study.run("b").threshold == 0.9
    assert not view.apply.isEnabled()
    assert show(page, page.scores).precision.cell.text == "100.0%"
    show(page, view).revert.click()
    settle(page)
    assert study.run("b").threshold == 0.5


def test_a_target_out_of_reach_offers_nothing_to_apply(page):
    view = show(page, page.thresholds)
    view.by_stratum.setChecked(True)
    choose(page, view.metric, "recall")
    assert view.advice.label.text().startswith("No threshold safely gives a recall of 95%.")
    assert not view.apply.isVisible()
    assert [choice.stratum for choice in view.table.items] == ["cafe", "shop"]


def test_one_run_without_scores_is_told_why_it_has_no_threshold_or_comparison(dock, tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["cafe"] * 10)
    add_pairs(study, "a", [("r1", "node/1")])
    page = open_results(dock, study)
    assert "no scores" in show(page, page.thresholds).excuse.text()
    assert "second run" in show(page, page.compare).excuse.text()
    assert page.workspace.messages.texts() == []


def test_a_sample_for_precision_alone_shows_in_every_view(dock, tmp_path):
    study = unlabelled_study(tmp_path, sampled=False)
    core.sample(study, "b", 60, method="simple", purpose="precision")
    simulate_labeller(study, TRUTH)
    page = open_results(dock, study)
    assert page.scores.recall.cell.text == "too few labels"
    assert "draw a sample for recall" in page.caveats.label.text()
    for view in page.views:
        assert show(page, view).body.isVisible()
        view.widget().grab()
    assert page.errors.duplicates.cell.text == "too few labels"


def test_each_outcome_and_each_cell_lists_as_many_records_as_it_counts(page):
    view = show(page, page.errors)
    assert (view.duplicates.cell.text, view.wrong_edits.cell.text) == ("20", "40")
    listed = {}
    for name, tile in view.outcomes.items():
        tile.click()
        settle(page)
        listed[name] = len(page.records.table.items)
        assert tile.cell.aside == f"n={listed[name]}"
    assert list(listed.values()) == [120, 40, 20, 0, 20]
    matrix = view.classes.matrix
    for row, actual in enumerate(matrix.labels):
        for column, predicted in enumerate(matrix.labels):
            click_cell(page, matrix, row, column)
            assert len(page.records.table.items) == matrix.entry(actual, predicted)[0]
    for row, (_, figure, _) in enumerate(view.misses.items):
        click_cell(page, view.misses, row)
        assert len(page.records.table.items) == figure.hits


def test_the_history_has_every_run_with_the_newest_first(page):
    rows = rows_of_table(show(page, page.history).table)
    assert [row[:2] for row in rows] == [["b", "75.0%"], ["a", "87.5%"]]


def test_numbers_follow_the_locale(german, page):
    assert page.scores.precision.cell.text == "75,0%"
    assert "0,9 " in show(page, page.thresholds).advice.label.text()
    assert (wording.whole(12345), wording.points(-0.05)) == ("12.345", "-5,0")


def test_a_short_interval_never_looks_narrower_than_it_is():
    assert wording.share_text(core.Figure(0.9, 0.879, 0.991), brief=True) == "90.0% (87-100)"
    assert wording.share_text(core.Figure(0.5, 0.29, 0.56), brief=True) == "50.0% (29-56)"
    assert wording.change_parts(core.Figure(0, -0.001, 0), brief=True) == ("0.0", "(-1 to 0)")


def test_no_estimate_stands_without_its_interval(dock, tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["cafe"] * 90)
    add_pairs(study, "a", [(f"r{n}", f"node/{n}", 1) for n in range(90)])
    core.sample(study, "a", 12, method="simple")
    simulate_labeller(study, TRUTH)
    page = open_results(dock, study)
    stated = wording.share_text(core.score(study, "a").overall.precision)
    assert stated.startswith("100.0% (7")
    assert f"An estimated {stated} of its proposals" in page.scores.finding.text()
    assert rows_of_table(show(page, page.thresholds).effects)[0][1] == stated
    assert "between 0 and " in show(page, page.errors).impact.text()
    assert "-100) within 50 m" in page.errors.reach.text()
    assert page.map_mode.currentText() == "Map: no errors seen"


def test_strata_that_lack_labels_are_no_warning_once_the_overall_figures_stand(dock, tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["cafe"] * 60 + ["shop"] * 30)
    add_pairs(study, "a", [(f"r{n}", f"node/{n}") for n in range(90)])
    core.sample(study, "a", 60, method="simple", only=[f"r{n}" for n in range(60)])
    core.sample(study, "a", 2, method="simple")
    simulate_labeller(study, TRUTH)
    strip = open_results(dock, study).caveats
    assert strip.label.text().startswith("62 of 62 labelled. That gives the overall figures.")
    assert strip.button.text() == "Sample more"


@pytest.mark.parametrize("step", [Step.RESULTS, Step.DECIDE])
def test_a_report_takes_the_authors_texts_and_the_floors(dock, page, tmp_path, monkeypatch, step):
    def fill_in():
        dialog = QApplication.activeModalWidget()
        dialog.findChild(QPlainTextEdit).setPlainText("Not fit for import.")
        dialog.findChild(QCheckBox).setChecked(False)
        dialog.accept()

    monkeypatch.setattr(page.export, "ask_for_file", lambda *_: tmp_path / "report.md")
    show(page, page.compare).floors[0].setValue(80)
    dock.workspace.go_to(step)
    QTimer.singleShot(0, fill_in)
    next(it for it in dock.pages[step].export.actions() if it.text() == "Report…").trigger()
    settle(page)
    text = (tmp_path / "report.md").read_text("utf-8")
    assert "Not fit for import" in text and "Floor of 80%" in text and "Against run" not in text


def test_ticks_are_round_numbers_inside_the_range():
    assert [text for _, text in round_ticks(0.13, 0.99)] == ["0.2", "0.4", "0.6", "0.8"]
    assert [text for _, text in round_ticks(3, 3)] == ["3"]


def test_long_names_with_markup_stay_text_and_do_not_widen_the_dock(dock, tmp_path):
    name = "<b>" + "W" * 200 + "{0}&amp;"
    study = labelled_study(tmp_path, strata=(name, name + "2"), runs=(name, name + "2"))
    page = open_results(dock, study)
    click_cell(page, page.scores.table, 0)
    assert "&lt;b&gt;" in page.scores.table.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    for view in page.views:
        show(page, view).grab()
        assert view.widget().width() <= view.viewport().width()
        assert not dock.tabs.currentWidget().horizontalScrollBar().isVisible()
    named = [label for label in page.findChildren(QLabel) if "<b>" in label.text()]
    assert {label.textFormat() for label in named} == {Qt.TextFormat.PlainText}


def test_the_report_has_the_views_settings_and_comes_as_a_pdf_too(page, tmp_path):
    page.compare.tolerance.setValue(5)
    for name in ("report.json", "report.pdf"):
        page.export.save_report(tmp_path / name)
        settle(page)
        assert f"Saved {tmp_path / name}." in page.workspace.messages.texts()
    assert '"tolerance": 0.05' in json.dumps(json.loads((tmp_path / "report.json").read_text()))
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")


def test_a_table_takes_its_ending_from_the_chosen_kind_of_file(page, tmp_path):
    def answer():
        dialog = QApplication.activeModalWidget()
        kind = next(it for it in dialog.nameFilters() if it.startswith("JSON"))
        dialog.selectNameFilter(kind)
        dialog.filterSelected.emit(kind)
        QFileDialog.accept(dialog)

    QTimer.singleShot(0, answer)
    page.export.tables["outcomes"].trigger()
    settle(page)
    assert len(json.loads((tmp_path / f"{tmp_path.name}-outcomes-b.json").read_text())) == 200


def test_an_export_never_replaces_the_study(page, study):
    page.export.save_table("records", study.path)
    settle(page)
    assert "is a study" in page.workspace.messages.texts()[0]
    assert core.Study.open(study.path).run_names == ["a", "b"]


@pytest.mark.parametrize(("name", "box"), [("compare", "tolerance"), ("thresholds", "target")])
def test_closing_the_study_over_a_half_typed_number_asks_for_no_figures(page, qtbot, name, box):
    view = show(page, getattr(page, name))
    getattr(view, box).selectAll()
    qtbot.keyClicks(getattr(view, box), "7")
    with qtbot.captureExceptions() as raised:
        page.workspace.close_study()
    assert raised == []


def test_a_negative_threshold_can_be_copied_into_the_threshold_box(dock, tmp_path):
    study = labelled_study(tmp_path)
    add_pairs(study, "logs", [(f"r{n}", f"node/{n}", -0.25) for n in range(70)])
    page = open_results(dock, study)
    view = show(page, page.thresholds)
    view.target.setValue(80)
    settle(page)
    shown = view.advice.label.text().split("at least ")[1].split()[0]
    assert parse_threshold(shown) == -0.25


def test_a_new_run_is_not_offered_the_threshold_of_an_old_one_of_its_name(page, study):
    view = show(page, page.thresholds)
    view.target.setValue(90)
    settle(page)
    view.apply.click()
    settle(page)
    core.remove_run(study, "b")
    add_pairs(study, "b", [(f"r{n}", f"node/{n}", 80) for n in range(70)], threshold=60)
    page.workspace.study_changed.emit()
    settle(page)
    assert view.body.isVisible() and not view.revert.isVisible()


def test_one_runs_standing_is_not_passed_off_as_anothers(dock, study):
    add_pairs(study, "c", [("r1", "node/2")])
    page = open_results(dock, study)
    page.workspace.select_run("a")
    assert "Provisional" in page.caveats.label.text() and not page.caveats.isEnabled()
    settle(page)
    assert "Provisional" not in page.caveats.label.text() and page.caveats.isEnabled()


def test_the_agreement_follows_the_locale(german, qtbot):
    pair = core.Agreement("first", "second", JUDGE, core.Figure(0.875, 0.5, 0.99, 7, 8), 0.75, {})
    dialog = AgreementDialog([pair], None)
    qtbot.addWidget(dialog)
    shown = [dialog.table.topLevelItem(0).text(at) for at in (3, 4, 5)]
    assert shown == ["87,5% (50,0-99,0)", "7/8", "0,75"]


def test_proposals_that_share_a_feature_have_a_precision_of_their_own(dock, tmp_path):
    study = numbered_study(tmp_path / "shared.gpkg", ["cafe"] * 20)
    add_pairs(study, "a", [(f"r{n}", f"node/{max(n, 3)}") for n in range(20)])
    core.sample(study, "a", 20)
    simulate_labeller(study, {f"r{n}": {f"node/{n}"} for n in range(20)})
    page = open_results(dock, study)
    table = show(page, page.errors).shared
    assert table.isVisible()
    assert [table.cell(row, 1).text for row in range(2)] == ["25.0%", "100.0%"]
