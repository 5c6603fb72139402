"""Leaving columns out, and the options that an update remembers, in the real QGIS desktop."""

from pathlib import Path

from desktop.test_team import choose, open_page
from team.scenes import Street

from conflation_qa import core
from support.desktop import run_in_qgis


def tick(desktop, picker, name):
    box = picker.box
    desktop.click(box)
    desktop.wait_until(box.view().isVisible)
    desktop.pause(0.5)  # Qt ignores a release that follows the opening click at once
    cell = box.view().visualRect(box.model().index(box.findText(name), 0))
    desktop.click(box.view().viewport(), cell.center())
    desktop.wait_until(lambda: name in picker.ticked)
    desktop.press("Escape")
    desktop.wait_until(lambda: not box.view().isVisible())


def settle(desktop, form):
    desktop.pause(0.3)
    desktop.wait_until(lambda: form.settled)


def hand_on(desktop, study, records):
    page, seen = open_page(desktop, study), {}

    def copy(dialog):
        tick(desktop, dialog.leave_out, "street")
        desktop.screenshot(desktop.folder / "copy.png")
        seen["holdings"] = dialog.leave_out.holdings.text()
        desktop.click(dialog.ok_button)

    def split(dialog):
        dialog.names.setPlainText("north\nsouth")
        tick(desktop, dialog.leave_out, "name")
        desktop.screenshot(desktop.folder / "split.png")
        desktop.click(dialog.ok_button)

    def erase(dialog):
        assert not dialog.ok_button.isEnabled()
        tick(desktop, dialog.columns, "exported")
        desktop.screenshot(desktop.folder / "erase.png")
        desktop.click(dialog.ok_button)

    def update(dialog):
        form, picker = dialog.form, dialog.form.records.pickers[0]
        picker.set_file(Path(records))
        settle(desktop, form)
        desktop.screenshot(desktop.folder / "update.png")
        seen["prefilled"] = [picker.where.text(), form.records.columns["name"].currentText()]
        seen["same file"] = form.summary.text().splitlines()[0]
        picker.where.clear()
        picker.changed.emit()
        settle(desktop, form)
        desktop.click(form.submit_button)

    for entry, act in (("Save a", copy), ("Split", split), ("Erase", erase), ("Use newer", update)):
        choose(desktop, page, entry, act)
    return seen


def held(path):
    return core.study_columns(core.Study.open(path))


def test_copies_erasing_and_a_prefilled_update(tmp_path):
    street = Street(tmp_path, 12)
    for record in street.records.values():
        record["sign"] = record["name"].upper()
    source, columns = (
        core.Source(street.register(), where="lon < 0.52"),
        core.RecordColumns(name="sign"),
    )
    study = core.create_study(tmp_path / "s.gpkg", source, street.extract(), record_columns=columns)
    core.add_baseline_run(study)
    core.sample(study, "baseline", 10)
    seen = run_in_qgis(hand_on, tmp_path, study=study.path, records=source.data)
    assert seen["holdings"].endswith("'class', 'exported', 'name', 'sign'.")
    assert seen["prefilled"] == ["lon < 0.52", "sign"]
    assert seen["same file"] == "Records: 0 added, 0 removed."
    assert held(tmp_path / "s-copy.gpkg") == ["sign", "class", "exported", "name"]
    assert held(tmp_path / "s-north.gpkg") == ["sign", "class", "exported", "street"]
    assert held(study.path) == ["sign", "class", "name", "street"]
    assert len(core.Study.open(study.path).records) == 12


def set_up(desktop, records, osm, run):
    dock = desktop.dock
    form = dock.pages[dock.step].form
    for section, file in ((form.records, records), (form.osm, osm), (form.run, run)):
        section.pickers[0].set_file(Path(file))
    settle(desktop, form)
    tick(desktop, form.records.leave_out, "street")
    settle(desktop, form)
    desktop.screenshot(desktop.folder / "setup.png")
    desktop.click(form.submit_button)
    desktop.wait_until(lambda: desktop.workspace.study)
    return str(desktop.workspace.study.path)


def test_a_column_is_left_out_at_set_up(tmp_path):
    street = Street(tmp_path, 12)
    files = {"records": street.register(), "osm": street.extract(), "run": street.run()}
    assert held(run_in_qgis(set_up, tmp_path, **files)) == ["name", "class", "exported"]
