"""The results on the map, and the confusion matrix of any layer."""

from collections import Counter

import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsVectorLayer,
)

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.model.strata import Strata
from conflation_qa.core.preparation import save_study
from conflation_qa.core.strata import add_region
from conflation_qa.ui.projection import from_degrees
from conflation_qa.ui.workspace import Step
from support.desktop import run_in_qgis
from support.results import (
    click_cell,
    labelled_study,
    open_results,
    rows_of_table,
    settle,
)
from support.studies import add_pairs, dataset, dimension


@pytest.fixture
def page(dock, tmp_path):
    return open_results(dock, labelled_study(tmp_path))


def values(page, key, field):
    return [feature[field] for feature in page.map.layers.get(key).getFeatures()]


def layer_of_pairs(pairs, kind="string"):
    layer = QgsVectorLayer(f"Point?crs=EPSG:4326&field=is:{kind}&field=said:{kind}", "x", "memory")
    for n, pair in enumerate(pairs):
        feature = QgsFeature()
        feature.setAttributes(list(pair))
        feature.setGeometry(QgsGeometry.fromPointXY(QgsPointXY(n, n)))
        layer.dataProvider().addFeature(feature)
    return QgsProject.instance().addMapLayer(layer)


def compare_columns(dock, layer):
    page = dock.pages[Step.RESULTS]
    dock.workspace.go_to(Step.RESULTS)
    page.next_step.any_columns.click()
    dialog = page.columns_dialog
    dialog.layers.setLayer(layer)
    dialog.actual.setField("is")
    dialog.predicted.setField("said")
    settle(page)
    return page, dialog


def test_the_errors_are_a_layer_with_a_symbol_for_each_outcome(page):
    assert Counter(values(page, "cases", "outcome")) == {"wrong feature": 40, "missed": 20}
    categories = page.map.layers.get("cases").renderer().categories()
    assert len({it.symbol().symbolLayer(0).shape() for it in categories}) == 2


def test_the_strata_take_the_colour_of_their_figure(page):
    page.map_mode.setCurrentIndex(page.map_mode.findData("precision"))
    page.map_mode.activated.emit(0)
    settle(page)
    dots = page.map.layers.get("dots")
    labels = {it.value(): it.label() for it in dots.renderer().categories()}
    west = {labels[it["name"]]: it.geometry().boundingBox().xMinimum() for it in dots.getFeatures()}
    assert west == pytest.approx({"precision 80% to 90%": 10, "precision under 70%": 11.39}, 0.01)
    assert page.map.layers.get("cases") is None


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:25832"])
def test_a_row_shows_its_records_and_a_record_its_features_in_any_crs(page, project, crs):
    project.setCrs(QgsCoordinateReferenceSystem(crs))
    canvas = page.workspace.iface.mapCanvas()

    def in_view(n):
        return canvas.extent().contains(from_degrees(project.crs()).transform(10 + n / 71.7, 50))

    click_cell(page, page.scores.table, 0)
    assert set(values(page, "cases", "stratum")) == {"shop"}
    assert len(page.records.table.items) == 100
    assert in_view(100) and in_view(199) and not in_view(50)

    click_cell(page, page.records.table, 0)
    n = int(page.records.table.items[0].record_id[1:])
    assert sorted(values(page, "close-up", "label")) == [
        f"counterpart: node/{n}",
        f"proposal: node/{n - 100}",
        f"record: r{n}",
    ]
    assert in_view(n) and in_view(n - 100)

    page.records.close_button.click()
    settle(page)
    assert page.map.layers.get("close-up") is None
    assert len(values(page, "cases", "outcome")) == 60


def test_a_layer_that_the_user_removed_comes_back_with_the_next_click(page, project):
    project.removeAllMapLayers()
    click_cell(page, page.scores.table, 0)
    assert len(values(page, "cases", "outcome")) == 100


@pytest.mark.parametrize("leave", ["tab", "dock", "study"])
@pytest.mark.parametrize("at_once", [False, True])
def test_nothing_is_left_on_the_map(page, dock, project, leave, at_once):
    page.scores.precision.click()
    if not at_once:
        settle(page)
        click_cell(page, page.records.table, 0)
    {
        "tab": lambda: page.workspace.go_to(Step.SETUP),
        "dock": dock.close,
        "study": page.workspace.close_study,
    }[leave]()
    settle(page)
    assert not project.mapLayers()
    assert not project.layerTreeRoot().children()


def test_any_two_columns_give_a_matrix_whose_cells_select_their_features(dock):
    layer = layer_of_pairs(
        [
            ("Brian", "Brian"),
            ("Brian", "Brian"),
            ("Brian", "Eliza"),
            ("Steve", "Steve"),
            ("Steve", " brian"),
        ]
    )
    page, dialog = compare_columns(dock, layer)
    assert dialog.panel.accuracy.text().startswith("Accuracy 60.0%")
    assert [row[:3] for row in rows_of_table(dialog.panel.classes)] == [
        ["Brian", "66.7%", "66.7%"],
        ["Eliza", "0.0%", "n/a"],
        ["Steve", "100.0%", "50.0%"],
    ]
    click_cell(page, dialog.panel.matrix, 2, 0)
    assert [it["said"] for it in layer.selectedFeatures()] == [" brian"]


def test_blank_rows_count_and_do_not_shift_the_selection(dock):
    layer = layer_of_pairs([(None, None), (1, 1), (None, 2), (1, 2), (None, None)], "double")
    page, dialog = compare_columns(dock, layer)
    assert dialog.panel.matrix.labels == ["1", "2", "(blank)"]
    click_cell(page, dialog.panel.matrix, 0, 1)
    assert [it.attributes() for it in layer.selectedFeatures()] == [[1, 2]]
    click_cell(page, dialog.panel.matrix, 2, 2)
    assert layer.selectedFeatureCount() == 2


def test_columns_of_ids_are_refused_in_the_window(dock):
    _, dialog = compare_columns(dock, layer_of_pairs([(f"a{n}", f"b{n}") for n in range(300)]))
    assert "600 different values" in dialog.status.label.text()
    assert not dialog.panel.isVisible()


def read_the_demo(desktop, study):
    desktop.open_study(study)
    page = desktop.go_to("results")
    for index in range(page.tabs.count()):
        desktop.click(page.tabs, page.tabs.tabRect(index).center())
        desktop.wait_until_idle()
        assert page.view.body.isVisible()
        assert page.view.widget().width() <= page.view.viewport().width()
    page.show_view(page.compare)
    desktop.wait_until_idle()
    desktop.click(page.compare.broken)
    desktop.wait_until_idle()
    table = page.records.table
    desktop.click(table.viewport(), table.visualRect(table.model().index(0, 0)).center())
    desktop.press("Down")
    desktop.wait_until_idle()
    case = table.items[1]
    spot = from_degrees(QgsProject.instance().crs()).transform(case.lon, case.lat)
    assert desktop.canvas.extent().contains(spot)
    assert f"record: {case.name or case.record_id}" in values(page, "close-up", "label")
    return sorted(it.record_id for it in table.items)


def test_the_desktop_shows_every_view_and_steps_through_the_broken_records(tmp_path):
    study = core.make_demo(tmp_path / "demo")
    listed = run_in_qgis(read_the_demo, tmp_path, study=study.path)
    assert listed == core.check(study, "a", "b").broken


def test_a_dimension_shows_the_records_of_all_its_strata(dock, tmp_path):
    study = labelled_study(tmp_path)
    halves = dimension(["even", "odd"] * 100, "parity")
    study.set_strata(Strata.cross([*study.strata.dimensions, halves], 200))
    page = open_results(dock, study)
    page.scores.breakdown.setCurrentText("By parity")
    page.scores.breakdown.activated.emit(0)
    click_cell(page, page.scores.table, [it.stratum for it in page.scores.table.items].index("odd"))
    assert set(values(page, "cases", "stratum")) == {"cafe / odd", "shop / odd"}


def test_records_and_features_with_no_place_are_listed_but_not_drawn(dock, tmp_path):
    nowhere = float("nan")
    records = dataset(["r0", "r1"], lon=[nowhere, 179.9999], lat=[nowhere, -17])
    features = dataset(["node/1"], lon=[-179.9999], lat=[-17])
    study = save_study(tmp_path / "study.gpkg", records, features, [])
    add_pairs(study, "a", [("r0", "way/9"), ("r1", "node/1")])
    core.sample(study, "a", 2, method="simple")
    simulate_labeller(study, {"r1": {"node/1"}})
    page = open_results(dock, study)
    click_cell(page, page.scores.table, 0)
    assert [it.record_id for it in page.records.table.items] == ["r0", "r1"]
    assert values(page, "cases", "record_id") == ["r1"]
    click_cell(page, page.records.table, 0)
    assert values(page, "close-up", "label") == []
    click_cell(page, page.records.table, 1)
    assert page.map.layers.get("links").extent().width() == pytest.approx(0.0002)
    assert page.workspace.iface.mapCanvas().extent().width() < 2_000  # metres


def test_the_matrix_follows_its_layer_as_that_is_edited_and_filtered(dock, qtbot):
    layer = layer_of_pairs([("a", "a"), ("a", "b"), ("b", "b"), ("b", "a")])
    _, dialog = compare_columns(dock, layer)

    def shows(accuracy):
        qtbot.waitUntil(lambda: dialog.panel.accuracy.text().startswith(f"Accuracy {accuracy}"))

    shows("50.0%")
    layer.startEditing()
    layer.changeAttributeValue(2, 1, "a")
    shows("75.0%")
    layer.rollBack()
    shows("50.0%")
    layer.setSubsetString('"is" = "said"')
    shows("100.0%")


def test_drawn_regions_are_outlined_while_the_strata_include_them(dock, tmp_path, project):
    study = labelled_study(tmp_path)
    add_region(study, "Harbour", [(9.9, 49.9), (10.5, 49.9), (10.5, 50.1), (9.9, 50.1)])
    page = open_results(dock, study)

    def top_down():
        keys = {page.map.layers.get(key): key for key in ("dots", "regions", "cases")}
        return [keys[node.layer()] for node in project.layerTreeRoot().findLayers()]

    def choose_map(mode):
        page.map_mode.setCurrentIndex(page.map_mode.findData(mode))
        page.map_mode.activated.emit(0)
        settle(page)
        return top_down()

    assert top_down() == ["cases", "regions", "dots"]
    assert values(page, "regions", "name") == ["Harbour"]
    assert page.map.layers.get("regions").labelsEnabled()
    assert page.map.layers.get("regions").extent().xMaximum() == pytest.approx(10.5)
    assert choose_map("nothing") == []
    assert choose_map("recall") == ["regions", "dots"]

    core.stratify(study, [core.Named()])
    page.workspace.study_changed.emit()
    settle(page)
    assert top_down() == ["dots"]
