"""The provider in the QGIS desktop, where algorithms run on Qt's threads."""

from support.desktop import run_in_qgis

ROUNDS = 8


def create_again_and_again(desktop, demo):
    from qgis.core import (
        QgsApplication,
        QgsProcessingAlgRunnerTask,
        QgsProcessingContext,
        QgsProcessingFeedback,
        QgsProject,
        QgsVectorLayer,
    )

    osm = QgsProject.instance().addMapLayer(QgsVectorLayer(f"{demo}/osm.gpkg", "osm"))
    algorithm = QgsApplication.processingRegistry().algorithmById("conflation_qa:createstudy")
    context, feedback, counts = QgsProcessingContext(), QgsProcessingFeedback(), []
    context.setProject(QgsProject.instance())
    for number in range(ROUNDS):
        values = {"RECORDS": f"{demo}/projected.csv", "CRS": "EPSG:3857", "OSM": [osm.id()]}
        values["STUDY"] = f"{demo}/{number}.gpkg"
        task = QgsProcessingAlgRunnerTask(algorithm, values, context, feedback)
        task.executed.connect(lambda _, results: counts.append(results.get("RECORD_COUNT")))
        QgsApplication.taskManager().addTask(task)
        desktop.wait_until(lambda done=number: len(counts) > done)
    return counts


def test_repeated_background_runs_that_reproject_do_not_kill_qgis(demo, tmp_path):
    from pyproj import Transformer

    from conflation_qa import core

    records = core.Study.open("study.gpkg").records
    x, y = Transformer.from_crs(4326, 3857, always_xy=True).transform(
        records.lon[0], records.lat[0]
    )
    (demo / "projected.csv").write_text(f"id,x,y\na,{x},{y}\nb,{x + 90},{y}\n")
    assert run_in_qgis(create_again_and_again, tmp_path, demo=demo) == [2] * ROUNDS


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
