"""The Set up page in the real QGIS desktop, by mouse and keys."""

from pathlib import Path

from support import SHARED, needs_real_data
from support.desktop import run_in_qgis


def settle(desktop, form):
    desktop.pause(0.05)
    desktop.wait_until(lambda: form.settled)


def choose(desktop, combo, text):
    desktop.click(combo)
    view = combo.view()
    desktop.wait_until(view.isVisible)
    desktop.pause(0.5)  # a combo box ignores a second click that comes sooner
    index = view.model().index(combo.findText(text), 0)
    assert index.isValid(), f"{text} is not on offer"
    view.scrollTo(index)
    desktop.click(view.viewport(), view.visualRect(index).center())


def answer_dialog(desktop, button, *keys, text=None):
    def answer(_):
        if text is not None:
            desktop.press("ctrl+a")
            desktop.type(str(text))
        desktop.press(*keys)

    desktop.on_dialog(answer)
    desktop.click(button)
    desktop.focus(desktop.window)
    desktop.wait_until_idle()


def browse(desktop, form, picker, path):
    answer_dialog(desktop, picker.browse_button, "Return", text=path)
    desktop.wait_until(lambda: picker.path == Path(path))
    settle(desktop, form)


def retype(desktop, edit, text):
    desktop.click(edit)
    desktop.press("ctrl+a")
    desktop.type(str(text))


def create(desktop, form):
    assert form.submit_button.isEnabled(), form.hint.text()
    desktop.click(form.submit_button)
    desktop.wait_until(lambda: desktop.workspace.study)
    desktop.wait_until_idle()


def open_study(path):
    from conflation_qa.core import Study

    return Study.open(path)


def set_up_from_layers_and_a_file(desktop, files):
    from qgis.core import QgsProject, QgsVectorLayer

    uri = Path(files, "shops.csv").as_uri() + "?xField=lon&yField=lat&crs=EPSG:4326"
    shops = QgsVectorLayer(uri, "shops", "delimitedtext")
    assert next(shops.getFeatures())["id"] == 1
    shops.setSubsetString("trade != 'closed'")
    QgsProject.instance().addMapLayers([shops, QgsVectorLayer(f"{files}/nodes.csv", "nodes")])
    form = desktop.go_to("setup").form
    choose(desktop, form.records.pickers[0].combo, "shops")
    settle(desktop, form)
    choose(desktop, form.records.columns["class"], "trade")
    settle(desktop, form)
    choose(desktop, form.osm.pickers[0].combo, "nodes")
    settle(desktop, form)
    desktop.click(form.osm.add_button)
    browse(desktop, form, form.osm.pickers[1], f"{files}/ways.csv")
    browse(desktop, form, form.run.pickers[0], f"{files}/first.csv")
    retype(desktop, form.run.threshold, "0.8")
    assert not form.seed.isVisible() and not form.rule_button.isVisible()
    desktop.click(form.more)
    retype(desktop, form.seed, 42)
    answer_dialog(desktop, form.rule_button, "Tab", "space", text="Same door.")
    shown = [part.text() for part in (form.records.summary, form.run.summary, form.run.effect)]
    width = desktop.dock.width()
    create(desktop, form)
    return shown, width, desktop.dock.step.name


def test_a_study_is_set_up_from_layers_and_files(tmp_path):
    (tmp_path / "shops.csv").write_text(
        "id,name,trade,lon,lat\n001,Rose,cafe,10,50\n002,Lily,bar,10.01,50\n"
        "003,Iris,closed,10.02,50\n"
    )
    (tmp_path / "nodes.csv").write_text("osm_id,name,lon,lat\nn1,Rose,10,50\n")
    (tmp_path / "ways.csv").write_text("@id;name;lon;lat\nway/1;Lily;10,01;50\n")
    (tmp_path / "first.csv").write_text("record_id,osm_id,score\n001,n1,0.9\n002,w1,0.7\n9,n1,1\n")
    shown, width, step = run_in_qgis(set_up_from_layers_and_a_file, tmp_path, files=tmp_path)
    assert shown == [
        "2 read, e.g. 001 · Rose · cafe",
        "3 read: 2 joined, 1 naming nothing known",
        "1 of 2 records get a proposal. Scores: 0.7 (worst) to 0.9.",
    ]
    assert (width, step) == (420, "SAMPLE")
    study = open_study(tmp_path / "shops-study.gpkg")
    assert study.records.ids.to_pylist() == ["001", "002"]
    assert study.features.ids.to_pylist() == ["node/1", "way/1"]
    assert (study.seed, study.rules[-1].text) == (42, "Same door.")
    assert study.run("first").proposed.tolist() == [True, False]


def try_the_demo_and_change_its_runs(desktop):
    page = desktop.go_to("setup")
    desktop.click(page.demo_button)
    study = desktop.wait_until(lambda: desktop.workspace.study)
    desktop.wait_until_idle()
    labels, view = len(study.log.rows()), desktop.go_to("setup").view

    desktop.click(view.add_button)
    browse(desktop, view.form, view.form.run.pickers[0], study.path.parent / "run_a.csv")
    retype(desktop, view.form.run.name, "a")
    refused = not view.form.submit_button.isEnabled()
    desktop.type("2")
    desktop.click(view.form.submit_button)
    desktop.wait_until_idle()
    answer_dialog(desktop, view.threshold_button, "Return", text="0.75")
    first = view.table.visualItemRect(view.table.topLevelItem(0)).center()
    desktop.click(view.table.viewport(), first)
    answer_dialog(desktop, view.remove_button, "alt+y")
    items = map(view.table.topLevelItem, range(view.table.topLevelItemCount()))
    listed = [(item.text(0), item.text(2)) for item in items]

    desktop.click(view.new_button)
    assert desktop.workspace.study is None and page.form.isVisible()
    answer_dialog(desktop, desktop.dock.header.open_button, "Return", text=study.path)
    reopened = desktop.wait_until(lambda: desktop.workspace.study)
    return refused, listed, reopened.run_names, len(reopened.log.rows()) == labels > 0


def test_runs_are_added_changed_and_removed_and_the_labels_stay(tmp_path):
    refused, listed, names, labels_kept = run_in_qgis(try_the_demo_and_change_its_runs, tmp_path)
    assert listed == [["b", "≥ 0.5"], ["a2", "≥ 0.75"]]
    assert refused and labels_kept and names == ["b", "a2"]


def set_up_from_a_preview(desktop, files, study):
    form = desktop.go_to("setup").form
    browse(desktop, form, form.records.pickers[0], f"{files}/records.csv")
    browse(desktop, form, form.osm.pickers[0], f"{files}/osm.csv")
    browse(desktop, form, form.run.pickers[0], f"{files}/conflator/previewAO.json")
    retype(desktop, form.path, study)
    states = [(form.run.warnings.text(), form.submit_button.isEnabled())]
    for choice in (form.run.choices.limit, form.run.choices.unmatched):
        desktop.click(choice)
        settle(desktop, form)
        states.append((form.run.warnings.text(), form.submit_button.isEnabled()))
    create(desktop, form)
    return states


@needs_real_data
def test_an_incomplete_conflator_preview_waits_for_a_choice(tmp_path):
    path = tmp_path / "fuel.gpkg"
    states = run_in_qgis(set_up_from_a_preview, tmp_path, files=SHARED / "italy-fuel", study=path)
    assert [ready for _, ready in states] == [False, False, True]
    assert "1,165 of the 1,232" in states[0][0] and "5 of the 72" in states[1][0]
    study = open_study(path)
    assert (len(study.records), study.runs[0].proposed.sum()) == (72, 67)


def import_labels_from_set_up(desktop, study, labels):
    desktop.open_study(study)
    view = desktop.go_to("setup").view
    answer_dialog(desktop, view.update_button, "Escape")
    answer_dialog(desktop, view.import_button, "Return", text=labels)
    desktop.wait_until(lambda: view.design.text().startswith("1 of the records"))


def test_an_open_study_takes_labels_and_newer_data_on_set_up_too(tmp_path):
    from support.studies import village_study

    study, labels = village_study(tmp_path / "study.gpkg"), tmp_path / "labels.csv"
    labels.write_text(f"record_id,osm_id\n{study.records.ids[0]},{study.features.ids[0]}\n")
    run_in_qgis(import_labels_from_set_up, tmp_path, study=study.path, labels=labels, timeout=90)
    assert open_study(study.path).log.row_count > 0
