"""The plugin's frame, in the real QGIS desktop."""

import os
import sys
import time

from support.desktop import run_in_qgis

HEAVY = {"pandas", "geopandas", "scipy", "matplotlib", "pyogrio", "pyarrow", "pyproj"}


def make_study(folder):
    from support.studies import add_pairs, numbered_study

    study = numbered_study(folder / "study.gpkg", ["cafe"] * 5)
    add_pairs(study, "a", [("r0", "node/0")])
    return study


def click_toolbar_button(desktop):
    desktop.click(desktop.iface.pluginToolBar().widgetForAction(desktop.plugin.action))


def open_and_close_dock(desktop):
    imported = sorted(HEAVY & sys.modules.keys())
    click_toolbar_button(desktop)
    dock = desktop.wait_until(lambda: desktop.plugin.dock)
    steps = [type(desktop.go_to(step)).__name__ for step in type(dock.step)]
    sizes = dock.width(), desktop.window.width(), desktop.window.height()
    click_toolbar_button(desktop)
    return imported, steps, sizes, dock.isVisible(), desktop.plugin.action.isChecked()


def test_the_toolbar_button_opens_a_dock_that_fits_a_small_screen(tmp_path):
    imported, steps, sizes, visible, checked = run_in_qgis(open_and_close_dock, tmp_path)
    assert imported == []
    assert steps == ["SetupPage", "SamplePage", "LabelPage", "ResultsPage", "DecidePage"]
    assert sizes[0] == 420 and sizes[1] <= 1366 and sizes[2] <= 768
    assert not visible and not checked


def open_without_geopandas(desktop):
    from qgis.PyQt.QtWidgets import QApplication

    sys.modules["geopandas"] = None
    click_toolbar_button(desktop)
    box = desktop.wait_until(QApplication.activeModalWidget)
    desktop.focus(box)
    text = box.text()
    desktop.click(desktop.button("Copy", box))
    return text, QApplication.clipboard().text(), desktop.plugin.dock


def test_a_missing_library_gets_its_install_step(tmp_path):
    text, copied, dock = run_in_qgis(open_without_geopandas, tmp_path)
    prefix = os.environ["CONDA_PREFIX"]
    options = f'--prefix "{prefix}" --force-reinstall -c conda-forge'
    assert copied == f'conda install {options} "geopandas>=1.0"'
    assert copied in text
    assert dock is None


def touch_a_crs(_feedback=None):
    import pyproj

    pyproj.Transformer.from_crs(4326, 3035).transform(50, 10)
    return pyproj.CRS(4326).name


def fifty_jobs_and_fifty_tasks(desktop):
    from qgis.core import QgsApplication, QgsTask

    from conflation_qa.ui.threads import on_python_thread

    results = []
    for _ in range(50):
        desktop.workspace.run_job("Projecting", touch_a_crs, results.append)
        desktop.wait_until_idle()
    for count in range(51, 101):
        task = QgsTask.fromFunction(
            "Projecting",
            lambda _: on_python_thread(touch_a_crs),
            on_finished=lambda error, name=None: results.append(error or name),
        )
        QgsApplication.taskManager().addTask(task)
        desktop.wait_until(lambda count=count: len(results) == count)
    return results


def test_background_jobs_that_use_pyproj_never_crash_qgis(tmp_path):
    assert run_in_qgis(fifty_jobs_and_fifty_tasks, tmp_path) == ["WGS 84"] * 100


def endless(feedback):
    while True:
        feedback.progress("Waiting", 0.5)
        time.sleep(0.01)


def cancel_then_quit_during_a_job(desktop):
    desktop.workspace.run_job("Endless", endless)
    desktop.pause()
    desktop.click(desktop.dock.progress_area.cancel)
    desktop.wait_until_idle()
    shown = desktop.dock.message_area.label.text()
    desktop.workspace.run_job("Endless", endless)
    return shown


def test_cancel_stops_a_job_and_so_does_quitting(tmp_path):
    assert run_in_qgis(cancel_then_quit_during_a_job, tmp_path).startswith("Cancelled")


def reload_twenty_times(desktop, study):
    import qgis.utils
    from qgis.core import QgsProject
    from qgis.PyQt.QtWidgets import QDockWidget

    def traces():
        return [
            len(desktop.window.findChildren(QDockWidget)),
            len(desktop.iface.pluginToolBar().actions()),
            len(desktop.iface.vectorMenu().actions()),
            len(QgsProject.instance().layerTreeRoot().children()),
        ]

    qgis.utils.unloadPlugin("conflation_qa")
    before = traces()
    qgis.utils.loadPlugin("conflation_qa")
    qgis.utils.startPlugin("conflation_qa")
    desktop.open_study(study)
    for _ in range(20):
        desktop.workspace.run_job("Projecting", touch_a_crs)
        qgis.utils.reloadPlugin("conflation_qa")
        desktop.wait_until(lambda: desktop.plugin.dock and desktop.workspace.study)
    qgis.utils.unloadPlugin("conflation_qa")
    desktop.pause()
    return before, traces()


def test_twenty_reloads_resume_the_study_and_leave_nothing_behind(tmp_path):
    before, after = run_in_qgis(reload_twenty_times, tmp_path, study=make_study(tmp_path).path)
    assert after == before


def open_demo_map(desktop, study):
    from qgis.core import QgsProject

    desktop.open_study(study)
    desktop.screenshot(desktop.folder / "map.png")
    project = QgsProject.instance()
    group = project.layerTreeRoot().findGroup("Demo map")
    return [node.layer().featureCount() for node in group.children()], project.isDirty()


def after_restart(desktop):
    desktop.wait_until(lambda: desktop.plugin.dock and desktop.workspace.study)
    dock = desktop.dock
    return dock.workspace.study.path, dock.step.name, dock.isVisible(), dock.width()


def test_qgis_quits_without_a_question_and_resumes_the_study(tmp_path):
    from conflation_qa.core.demo.world import write_world
    from conflation_qa.core.study import Changes

    study = make_study(tmp_path)
    study.write(Changes().put_backdrop(write_world(tmp_path).backdrop.name))
    counts, dirty = run_in_qgis(open_demo_map, tmp_path, study=study.path)
    assert len(counts) == 6 and all(counts)
    assert not dirty
    assert run_in_qgis(after_restart, tmp_path) == [str(study.path), "SAMPLE", True, 420]


def save_and_switch_projects(desktop, study, project_file):
    from qgis.core import QgsProject, QgsVectorLayer

    workspace = desktop.open_study(study).workspace
    workspace.map_layers("Ours").add("x", QgsVectorLayer("Point?crs=EPSG:4326", "x", "memory"))
    assert QgsProject.instance().write(project_file)
    desktop.iface.newProject()
    closed = workspace.study is None
    workspace.close_study()
    desktop.dock.close()
    return closed


def open_project(desktop, project_file):
    from qgis.core import QgsProject

    desktop.pause(0.1)
    assert desktop.plugin.dock is None
    desktop.iface.addProject(project_file)
    study = desktop.wait_until(lambda: desktop.plugin.dock and desktop.workspace.study)
    return study.path, QgsProject.instance().layerTreeRoot().findGroup("Ours")


def test_a_project_brings_its_study_back_even_after_both_have_moved(tmp_path):
    (old := tmp_path / "old").mkdir()
    study = make_study(old).path
    assert run_in_qgis(save_and_switch_projects, tmp_path, study=study, project_file=old / "p.qgz")
    new = old.rename(tmp_path / "new")
    path, leftover = run_in_qgis(open_project, tmp_path, project_file=new / "p.qgz")
    assert (path, leftover) == (str(new / "study.gpkg"), None)
