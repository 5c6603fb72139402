"""Colleagues, the second pass and newer data in the real QGIS desktop, by keys and clicks."""

import json
from pathlib import Path

from team.scenes import Street, asked

from conflation_qa import core
from support.command import read_csv
from support.desktop import run_in_qgis


def open_page(desktop, study):
    dock = desktop.open_study(study)
    desktop.wait_until_idle()
    return dock.pages[dock.step]


def choose(desktop, page, text, on_dialog=None):
    """Click an entry of the page's menu, deal with its dialog, and return the messages."""
    from qgis.PyQt.QtCore import QTimer
    from qgis.PyQt.QtWidgets import QApplication

    handled = []

    def handle(dialog):
        on_dialog(dialog)
        handled.append(True)

    def pick():
        desktop.wait_until(page.menu.isVisible)
        groups = [it.menu() for it in page.menu.actions() if it.menu()]
        entries = [(menu, it) for menu in groups for it in menu.actions()]
        ((menu, action),) = [(menu, it) for menu, it in entries if it.text().startswith(text)]
        desktop.click(page.menu, page.menu.actionGeometry(menu.menuAction()).center())
        desktop.wait_until(menu.isVisible)
        desktop.screenshot(desktop.folder / "menu.png")
        if on_dialog:
            desktop.on_dialog(handle)
        desktop.click(menu, menu.actionGeometry(action).center())

    page.menu.aboutToShow.connect(later := lambda: QTimer.singleShot(50, pick))
    desktop.click(page.view.more)
    desktop.wait_until(lambda: not page.menu.isVisible() and (handled or not on_dialog))
    page.menu.aboutToShow.disconnect(later)
    desktop.wait_until(lambda: not QApplication.activeModalWidget())
    desktop.focus(desktop.window)
    desktop.wait_until_idle()
    return " ".join(desktop.workspace.messages.texts())


def typing(desktop, text, *keys, picture=None):
    def handle(dialog):
        desktop.type(text)
        if picture:
            desktop.screenshot(desktop.folder / picture)
        desktop.press(*keys)

    return handle


def split_label_merge(desktop, study):
    page = open_page(desktop, study)

    def name_colleagues(dialog):
        desktop.press("ctrl+a")
        desktop.type("north")
        assert not dialog.ok_button.isEnabled()
        desktop.press("Return")
        desktop.type("south")
        desktop.screenshot(desktop.folder / "split.png")
        desktop.click(dialog.ok_button)

    assert "6 open records for south" in choose(desktop, page, "Split", name_colleagues)
    totals = []
    for name in ("north", "south"):
        page = open_page(desktop, Path(study).with_name(f"study-{name}.gpkg"))
        totals.append(page.controller.session.progress().total)
        desktop.screenshot(desktop.folder / "share.png")
        desktop.press("u", "u")
    choose(desktop, page, "Show the whole queue")
    totals.append(page.controller.session.progress().total)
    page = open_page(desktop, study)
    both = typing(desktop, '"study-north.gpkg" "study-south.gpkg"', "Return")
    assert "Merged verdicts (4)" in choose(desktop, page, "Merge", both)
    return totals, page.controller.session.progress().done


def test_colleagues_label_their_shares_and_the_merge_shows_at_once(tmp_path):
    study = Street(tmp_path, 12).study()
    assert run_in_qgis(split_label_merge, tmp_path, study=study.path) == [[6, 6, 12], 4]
    assert core.score(study, "a").overall.labelled == 4
    assert study.log.labellers == {"north", "south"}


def repeat_and_settle(desktop, study):
    page = open_page(desktop, study)
    assert "Nothing has been answered twice" in choose(desktop, page, "Agreement")

    def half(dialog):
        desktop.press("ctrl+a")
        desktop.type("50")
        desktop.screenshot(desktop.folder / "second_pass.png")
        assert dialog.outcome.text() == "2 of 4 labelled records"
        desktop.press("Return")

    choose(desktop, page, "Blind", half)
    assert page.controller.session.prompt.history.rows == ()
    desktop.screenshot(desktop.folder / "blind.png")
    desktop.press("y", "n", "0")
    shown = []

    def read(dialog):
        desktop.screenshot(desktop.folder / "agreement.png")
        shown.extend(dialog.table.topLevelItem(0).text(column) for column in (0, 4, 5))
        desktop.press("Escape")

    choose(desktop, page, "Agreement", read)
    choose(desktop, page, "Settle disagreements (1)")
    desktop.screenshot(desktop.folder / "settle.png")
    desktop.press("y")
    return shown, page.controller.session.prompt is None


def test_a_blind_pass_gives_agreement_and_a_disagreement_to_settle(tmp_path):
    street = Street(tmp_path, 4)
    study = street.study()
    street.label(study, "first")
    shown, finished = run_in_qgis(repeat_and_settle, tmp_path, study=study.path)
    assert (shown, finished) == (["first", "1/2", "0.00"], True)
    assert core.disputed_items(study) == []
    assert core.score(study, "a").overall.precision.hits == 4


def rule_and_files(desktop, study, labels):
    page = open_page(desktop, study)

    def rewrite(dialog):
        desktop.press("ctrl+a")
        desktop.type("Same door, same shop. yn0")
        desktop.click(desktop.button("OK", dialog))

    assert "Version 2" in choose(desktop, page, "Edit the rule", rewrite)
    assert "Added 1" in choose(desktop, page, "Import labels", typing(desktop, labels, "Return"))
    choose(desktop, page, "Export labels…", typing(desktop, "out", "Return"))
    return choose(desktop, page, "Merge", typing(desktop, labels, "Return"))


def test_the_rule_is_edited_and_labels_go_in_and_out(tmp_path):
    street = Street(tmp_path, 4)
    study = street.study()
    labels = street.write("in.csv", [{"record_id": "r1", "osm_id": "node/1", "verdict": "same"}])
    refusal = run_in_qgis(rule_and_files, tmp_path, study=study.path, labels=labels)
    assert "in.csv is not a Conflation QA study" in refusal
    study.refresh()
    assert study.rules[-1].text == "Same door, same shop. yn0"
    (row,) = read_csv(tmp_path / "out.csv")
    assert (row["record_id"], row["rule_version"]) == ("r1", "2")


def take_newer_data(desktop, study, wrong, records, regions):
    from qgis.core import QgsProject, QgsVectorLayer

    QgsProject.instance().addMapLayer(QgsVectorLayer(regions, "districts"))
    page = open_page(desktop, study)

    def wait(form):
        desktop.pause(0.05)
        desktop.wait_until(lambda: form.settled)

    def browse(dialog, path):
        from qgis.PyQt.QtCore import QTimer

        QTimer.singleShot(300, lambda: desktop.on_dialog(typing(desktop, path, "Return")))
        desktop.click(dialog.form.records.pickers[0].browse_button)
        desktop.wait_until(lambda: dialog.form.records.pickers[0].path == Path(path))
        desktop.focus(dialog)

    def leave_while_it_reads(dialog):
        dialog.form.records.pickers[0].set_file(Path(records))
        desktop.workspace.jobs.progressed.connect(dialog.reject)

    def update(dialog):
        form = dialog.form
        assert not form.submit_button.isEnabled()
        desktop.screenshot(desktop.folder / "update_empty.png")
        browse(dialog, wrong)
        wait(form)
        assert "no longer at" in form.problem.text()
        desktop.click(form.moved["regions.geojson"].combo)
        desktop.press("End", "Return")
        wait(form)
        desktop.screenshot(desktop.folder / "update_alarm.png")
        assert form.consent.isVisible() and not form.submit_button.isEnabled()
        browse(dialog, records)
        wait(form)
        desktop.screenshot(desktop.folder / "update.png")
        assert "the record changed (1)" in form.summary.text()
        desktop.click(form.submit_button)

    before = desktop.workspace.study.structure
    choose(desktop, page, "Use newer", leave_while_it_reads)
    assert desktop.workspace.study.structure == before
    choose(desktop, page, "Use newer", update)
    desktop.screenshot(desktop.folder / "updated.png")
    in_view = page.controller.choices.record.name
    desktop.press("y")
    return in_view


def test_newer_records_are_previewed_and_only_the_doubtful_one_is_asked_again(tmp_path):
    street = Street(tmp_path, 12)
    study = street.study()
    street.label(study, "first")
    shape = {
        "type": "Polygon",
        "coordinates": [[[0, 49], [0.31, 49], [0.31, 51], [0, 51], [0, 49]]],
    }
    regions = tmp_path / "regions.geojson"
    regions.write_text(
        json.dumps({"type": "Feature", "properties": {"name": "west"}, "geometry": shape})
    )
    core.stratify(study, [core.Regions(regions, "name")])
    wrong = street.write("wrong.csv", [{"id": "x" + k, **it} for k, it in street.records.items()])
    street.records["r2"]["name"] = "Vape bar"
    files = {"wrong": wrong, "records": street.register()}
    files["regions"] = regions.rename(tmp_path / "districts.geojson")
    assert run_in_qgis(take_newer_data, tmp_path, study=study.path, **files) == "Vape bar"
    assert asked(study) == []
