"""Planning and drawing a sample in the dock."""

import pytest
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QApplication, QMessageBox

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.ui.sample.draw_panel import DrawPanel
from conflation_qa.ui.sample.plan_table import PlanTable
from conflation_qa.ui.workspace import Step
from support.studies import add_pairs, numbered_study

STRATA = ["<b>cafe</b>"] * 400 + ["shop"] * 300 + ["zoo"] * 12


@pytest.fixture
def study(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", STRATA)
    add_pairs(study, "a", [(f"r{n}", f"node/{n}") for n in range(len(STRATA)) if n % 4])
    return study


@pytest.fixture
def settle(qtbot, panel):
    return lambda: qtbot.waitUntil(lambda: not panel.is_planning, timeout=30_000)


@pytest.fixture
def panel(workspace, study, qtbot):
    panel = DrawPanel(workspace)
    qtbot.addWidget(panel)
    workspace.study_changed.connect(panel.refresh)
    workspace.use_study(study)
    panel.refresh()
    choose(panel.form.goal, "per_stratum")
    panel.show()
    qtbot.waitUntil(lambda: not panel.is_planning, timeout=30_000)
    return panel


def column(panel, at):
    model = panel.table.model()
    role = Qt.ItemDataRole.AccessibleTextRole
    return [model.index(row, at).data(role) for row in range(model.rowCount())]


def choose(box, key):
    box.setCurrentIndex(box.findData(key))


def test_the_plan_and_its_warning_show_before_anything_is_drawn(panel, study):
    assert column(panel, 0) == ["Overall", "<b>cafe</b>", "shop", "zoo"]
    assert column(panel, 2) == ["212", "100", "100", "12"]
    assert "zoo (12)" in panel.warnings.text()
    assert panel.button.text() == "Draw 212"
    assert study.draws == []


def test_drawing_goes_on_to_labelling_and_a_larger_size_tops_up(panel, study, workspace, settle):
    steps = []
    workspace.step_requested.connect(steps.append)
    panel.button.click()
    settle()
    assert [len(draw.order) for draw in study.draws] == [212]
    assert steps == [Step.LABEL]
    assert panel.button.text() == "Label"

    panel.form.amount.setValue(130)
    assert not panel.button.isEnabled()
    settle()
    assert panel.button.text() == "Top up by 60"


def test_each_purpose_keeps_its_own_size(panel, settle):
    choose(panel.form.purpose, "precision")
    panel.form.amount.setValue(40)
    settle()
    assert column(panel, 2) == ["89", "40", "40", "9"]
    assert set(column(panel, 5)) == {"n/a"}
    choose(panel.form.purpose, "recall")
    assert panel.form.amount.value() == 100
    choose(panel.form.purpose, "precision")
    assert panel.form.arguments()["per_stratum"] == 40


@pytest.mark.parametrize(
    ("goal", "what"), [("margin", "every stratum is"), ("overall margin", "the figures are")]
)
def test_a_goal_is_remembered_and_says_when_to_stop(panel, study, workspace, settle, goal, what):
    choose(panel.form.goal, goal)
    panel.form.amount.setValue(12)
    settle()
    panel.button.click()
    settle()
    simulate_labeller(study, {f"r{n}": {f"node/{n}"} for n in range(len(STRATA)) if n % 4})
    workspace.use_study(core.Study.open(study.path))
    panel.refresh()
    settle()
    assert panel.form.arguments()["margin"] == 0.12
    assert panel.summary.text().startswith(f"You can stop: {what} within 12 points")


def test_a_new_study_opens_on_a_first_look(panel, study, workspace, settle):
    workspace.use_study(core.Study.open(study.path))
    panel.refresh()
    settle()
    assert "about 10 min" in panel.summary.text() and not panel.form.amount.isVisible()


def test_a_target_for_the_selected_stratum_is_drawn_and_answered(panel, study, workspace, settle):
    choose(panel.form.goal, "target")
    panel.table.selectRow(2)
    panel.only_selected.click()
    settle()
    assert "An answer may take" in panel.summary.text()
    panel.button.click()
    settle()
    simulate_labeller(study, {f"r{n}": {f"node/{n}"} for n in range(len(STRATA))})
    workspace.use_study(core.Study.open(study.path))
    panel.refresh()
    settle()
    assert panel.summary.text() == "shop: Is precision at least 95%? Yes: pass. You can stop."


def test_a_time_gives_a_sample_that_fits_it(panel, settle):
    choose(panel.form.goal, "minutes")
    panel.form.amount.setValue(0.5)
    settle()
    assert 27 <= panel.plan.overall.minutes <= 30


def test_picking_a_line_names_its_stratum_until_escape(panel, qtbot, settle):
    picked = []
    panel.stratum_selected.connect(picked.append)
    panel.table.selectRow(2)
    panel.form.amount.setValue(50)
    settle()
    qtbot.keyClick(panel.table, Qt.Key.Key_Escape)
    assert picked == ["shop", ""]


def test_a_draw_can_be_taken_back(panel, study, settle):
    panel.button.click()
    settle()
    yes = QMessageBox.StandardButton.Yes
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().button(yes).click())
    panel.draws.menu().actions()[0].trigger()
    settle()
    assert study.draws == []
    assert panel.button.text() == "Draw 212"


def test_without_a_run_there_is_nothing_to_draw(panel, study, workspace, settle):
    core.remove_run(study, "a")
    workspace.study_changed.emit()
    settle()
    assert "Add a run" in panel.summary.text()
    assert not panel.button.isEnabled()


def test_names_wrap_only_where_they_do_not_fit(panel, qtbot):
    table = PlanTable()
    qtbot.addWidget(table)
    table.show_plan(panel.plan)
    table.show()
    for width, wraps in ((900, False), (420, True), (900, False)):
        table.setFixedWidth(width)
        qtbot.waitUntil(
            lambda it=wraps: (table.rowHeight(1) >= 2 * table.fontMetrics().height()) == it
        )
        qtbot.waitUntil(lambda: not table.horizontalScrollBar().maximum())


@pytest.mark.parametrize("other", ["purpose", "run"])
def test_a_goal_that_is_met_says_nothing_of_another(panel, study, workspace, settle, other):
    core.sample(study, "a", purpose="precision", margin=0.12)
    simulate_labeller(study, {f"r{n}": {f"node/{n}"} for n in range(len(STRATA)) if n % 4})
    add_pairs(study, "b", [(f"r{n}", f"node/{n}") for n in range(0, len(STRATA), 4)])
    workspace.use_study(study)
    workspace.select_run("a")
    panel.refresh()
    settle()
    assert panel.summary.text().startswith("You can stop")
    if other == "run":
        workspace.select_run("b")
        panel.refresh()
    else:
        choose(panel.form.purpose, "recall")
        choose(panel.form.goal, "margin")
        panel.form.amount.setValue(12)
    settle()
    assert panel.plan.overall.unlabelled
    assert "to label" in panel.summary.text() and "stop" not in panel.summary.text()
