"""The provider in the QGIS desktop, where algorithms run on Qt's threads."""

from support.desktop import run_in_qgis

ROUNDS = 8


def in_background(desktop, name, **values):
    from qgis.core import (
        QgsApplication,
        QgsProcessingAlgRunnerTask,
        QgsProcessingContext,
        QgsProcessingFeedback,
        QgsProject,
    )

    algorithm = QgsApplication.processingRegistry().algorithmById(f"conflation_qa:{name}")
    context, feedback, outcome = QgsProcessingContext(), QgsProcessingFeedback(), []
    context.setProject(QgsProject.instance())
    task = QgsProcessingAlgRunnerTask(algorithm, values, context, feedback)
    task.executed.connect(lambda _, results: outcome.append(results))
    QgsApplication.taskManager().addTask(task)
    desktop.wait_until(lambda: outcome)
    assert outcome[0], feedback.textLog()
    return outcome[0]


def create_again_and_again(desktop, demo):
    from qgis.core import QgsProject, QgsVectorLayer

    osm = QgsProject.instance().addMapLayer(QgsVectorLayer(f"{demo}/osm.gpkg", "osm"))
    values = {"RECORDS": f"{demo}/projected.csv", "CRS": "EPSG:3857", "OSM": [osm.id()]}
    made = [
        in_background(desktop, "createstudy", **values, STUDY=f"{demo}/{n}.gpkg")
        for n in range(ROUNDS)
    ]
    return [results["RECORD_COUNT"] for results in made]


def test_repeated_background_runs_that_reproject_do_not_kill_qgis(demo, tmp_path):
    from pyproj import Transformer

    from conflation_qa import core

    records = core.Study.open("study.gpkg").records
    x, y = Transformer.from_crs(4326, 3857, always_xy=True).transform(
        records.lon[0], records.lat[0]
    )
    (demo / "projected.csv").write_text(f"id,x,y\na,{x},{y}\nb,{x + 90},{y}\n")
    assert run_in_qgis(create_again_and_again, tmp_path, demo=demo) == [2] * ROUNDS


def write_two_pdfs(desktop, demo):
    for name in ("first", "second"):
        in_background(desktop, "report", STUDY=f"{demo}/study.gpkg", OUTPUT=f"{demo}/{name}.pdf")


def test_a_pdf_is_written_while_the_desktop_handles_events(demo, tmp_path):
    run_in_qgis(write_two_pdfs, tmp_path, demo=demo)
    assert (demo / "second.pdf").read_bytes().startswith(b"%PDF")


def run_from_dialogs(desktop, demo):
    import processing
    from qgis.core import QgsApplication, QgsProject

    for algorithm in QgsApplication.processingRegistry().providerById("conflation_qa").algorithms():
        processing.createAlgorithmDialog(algorithm.id()).deleteLater()
    dialog = processing.createAlgorithmDialog(
        "conflation_qa:score", {"STUDY": f"{demo}/study.gpkg"}
    )
    dialog.show()
    desktop.focus(dialog)
    desktop.click(dialog.runButton())
    layers = desktop.wait_until(QgsProject.instance().mapLayers)
    precision = dialog.results()["PRECISION"]
    dialog.close()
    return precision, [layer.featureCount() for layer in layers.values()]


def test_the_dialog_with_its_defaults_scores_a_study_and_loads_the_table(demo, tmp_path):
    from conflation_qa import core

    scores = core.score(core.Study.open("study.gpkg"), "b")
    expected = [scores.overall.precision.estimate, [len(scores.strata) + 1]]
    assert run_in_qgis(run_from_dialogs, tmp_path, demo=demo) == expected
