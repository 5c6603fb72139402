"""The strata panel and its dialogs, on real QGIS widgets."""

import re

import geopandas as gpd
import numpy as np
import pytest
import shapely
from qgis.core import QgsFeature, QgsGeometry, QgsRasterLayer, QgsRectangle, QgsVectorLayer
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QApplication, QLineEdit, QToolButton

from conflation_qa.core import create_study
from conflation_qa.core.strata import Classes, Density, recipes_of, stratify
from conflation_qa.ui import record_dots
from conflation_qa.ui.sample.strata_panel import Slot
from conflation_qa.ui.workspace import Step


class User:
    def __init__(self, dock, qtbot, study):
        self.workspace, self.qtbot, self.study = dock.workspace, qtbot, study
        self.panel = dock.pages[Step.SAMPLE].strata_panel
        dock.workspace.use_study(study, Step.SAMPLE)
        self.wait()

    def wait(self):
        self.qtbot.waitUntil(lambda: self.workspace.jobs.idle, timeout=30_000)
        return self.study.strata.names

    def tick(self, slot):
        self.panel.ticks[slot].click()
        return self.wait()

    def edit(self, button, fill):
        def handle():
            dialog = QApplication.activeModalWidget()
            try:
                self.wait()
                fill(dialog)
                dialog.accept()
            finally:
                if dialog.isVisible():
                    self.complaint = dialog.problem.text()
                    dialog.reject()

        QTimer.singleShot(0, handle)
        button.click()
        return self.wait()


@pytest.fixture
def user(dock, qtbot, study_of):
    study = study_of(
        lon=[0.5, 0.5, 1.5],
        lat=[0.5] * 3,
        classes=["bar", "pub", "zoo"],
        tags=[{"owner": "town"}, {"owner": "town"}, {}],
    )
    stratify(study, [Classes()])
    return User(dock, qtbot, study)


@pytest.fixture
def districts(project):
    layer = QgsVectorLayer(
        "Polygon?crs=EPSG:4326&field=pop:int&field=name:string", "mine", "memory"
    )
    for west, values in enumerate([[5, "West"], [500, "East"]]):
        feature = QgsFeature(layer.fields())
        feature.setAttributes(values)
        feature.setGeometry(QgsGeometry.fromWkt(shapely.box(west, 0, west + 1, 1).wkt))
        layer.dataProvider().addFeature(feature)
    return project.addMapLayer(layer)


def legend(project):
    (layer,) = [it for it in project.mapLayers().values() if it.name().startswith("Records")]
    labels = [category.label() for category in layer.renderer().categories()]
    return {
        labels[int(f["name"])]: f.geometry().constGet().nCoordinates() for f in layer.getFeatures()
    }


def test_ticking_a_line_crosses_it_in(user):
    assert user.tick(Slot.NAMED) == ("bar / unnamed", "pub / unnamed", "zoo / unnamed")
    assert user.tick(Slot.CLASS) == ("unnamed",)
    assert user.tick(Slot.DENSITY) == ("any density / unnamed",)


def test_regions_come_from_a_scratch_layer_and_outlast_it(user, districts, project):
    names = user.edit(user.panel.ticks[Slot.REGIONS], lambda _: None)
    assert names == ("bar / West", "pub / West", "zoo / East")
    project.removeMapLayer(districts)
    assert user.tick(Slot.CLASS) == ("East", "West")
    assert user.edit(user.panel.editors[Slot.REGIONS], lambda _: None) == ("East", "West")
    assert user.workspace.messages.texts() == []


def test_codes_in_a_csv_layer_keep_their_leading_zeros(user, project, tmp_path):
    path = tmp_path / "districts.csv"
    shapes = {"01": shapely.box(0, 0, 1, 1), "001": shapely.box(1, 0, 2, 1)}
    path.write_text("name,wkt\n" + "".join(f'{code},"{it}"\n' for code, it in shapes.items()))
    layer = QgsVectorLayer(f"{path.as_uri()}?wktField=wkt&crs=EPSG:4326", "codes", "delimitedtext")
    assert project.addMapLayer(layer).fields()[0].isNumeric()
    names = user.edit(user.panel.ticks[Slot.REGIONS], lambda _: None)
    assert names == ("bar / 01", "pub / 01", "zoo / 001")


def test_with_no_layer_the_dialog_says_so_and_the_tick_goes(user):
    assert user.edit(user.panel.ticks[Slot.REGIONS], lambda _: None) == ("bar", "pub", "zoo")
    assert "Pick a layer" in user.complaint
    assert not user.panel.ticks[Slot.REGIONS].isChecked()


def test_density_takes_a_polygon_attribute_with_typed_breaks_and_names(user, districts):
    def fill(dialog, breaks):
        dialog.of.setCurrentIndex(dialog.of.findData("polygons"))
        dialog.picker.field.setField("pop")
        dialog.breaks.setText(breaks)
        dialog.names.setText("rural, suburban, urban")

    user.edit(user.panel.editors[Slot.DENSITY], lambda dialog: fill(dialog, "1,000"))
    assert "no thousands mark" in user.complaint
    names = user.edit(user.panel.editors[Slot.DENSITY], lambda dialog: fill(dialog, "7.5, 100"))
    assert names == ("rural / bar", "rural / pub", "urban / zoo")
    assert user.panel.summaries[Slot.DENSITY].text() == "split at 7.5 and 100"


def test_density_takes_a_raster_layer(user, project, raster_of):
    cells = {(0, 0): 9, (1, 0): 1}
    path = raster_of("people.tif", (2, 1), (0, 1, 0, 1, 0, -1), 4326, cells)
    project.addMapLayer(QgsRasterLayer(str(path), "people"))

    def fill(dialog):
        dialog.of.setCurrentIndex(dialog.of.findData("raster"))
        dialog.breaks.setText("5")

    names = user.edit(user.panel.editors[Slot.DENSITY], fill)
    assert names == ("sparse / zoo", "dense / bar", "dense / pub")


def test_classes_are_regrouped_and_the_groups_outlast_switching_off(user):
    def name_the_group():
        question = QApplication.activeModalWidget()
        question.setTextValue("drink")
        question.accept()

    def fill(dialog):
        for row in (0, 1):
            dialog.values.topLevelItem(row).setSelected(True)
        QTimer.singleShot(0, name_the_group)
        dialog.group.click()

    assert user.edit(user.panel.editors[Slot.CLASS], fill) == ("drink", "zoo")
    assert user.tick(Slot.CLASS) == ("all",)
    assert user.tick(Slot.CLASS) == ("drink", "zoo")


def test_a_column_is_crossed_in_unfolded(user):
    names = user.edit(user.panel.ticks[Slot.COLUMN], lambda _: None)
    assert names == ("bar / town", "pub / town", "zoo / no owner")
    assert not recipes_of(user.study)[1].folds


def test_the_map_shows_the_strata_only_on_this_page(user, project):
    assert legend(project) == {"bar": 1, "pub": 1, "zoo": 1}
    user.panel.pick_out("pub")
    user.wait()
    assert legend(project) == {"pub": 1, "other strata": 2}
    user.workspace.go_to(Step.SETUP)
    assert not project.mapLayers()


def test_the_map_thins_many_records_until_the_view_closes_in(
    dock, qtbot, study_of, project, monkeypatch
):
    monkeypatch.setattr(record_dots, "MOST_DOTS", 100)
    User(dock, qtbot, study_of(lon=[0.5] * 50 + [50] * 2000, lat=[0.5] * 2050))
    before = legend(project)["all records"]
    assert 70 < before < 130
    dock.workspace.iface.mapCanvas().setExtent(QgsRectangle(0, 0, 100_000, 100_000))  # metres
    qtbot.waitUntil(lambda: legend(project)["all records"] > before + 40)


def test_a_stratum_that_is_picked_out_stays_so_on_coming_back(user, project):
    user.panel.pick_out("pub")
    for step in (Step.SETUP, Step.SAMPLE):
        user.workspace.go_to(step)
        user.wait()
    assert legend(project) == {"pub": 1, "other strata": 2}


def test_a_file_of_the_wrong_kind_is_not_left_in_the_project(user, project, tmp_path):
    path = tmp_path / "spots.geojson"
    path.write_text('{"type": "Point", "coordinates": [1, 2]}')

    def choose_file():
        name = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        user.qtbot.keyClick(name, Qt.Key.Key_Return)

    def browse(dialog):
        QTimer.singleShot(0, choose_file)
        dialog.picker.findChild(QToolButton).click()
        assert "no layer of the kind" in dialog.problem.text()

    user.edit(user.panel.ticks[Slot.REGIONS], browse)
    assert not project.mapLayersByName("spots")


def test_density_has_its_unit_on_its_line_and_in_the_legend(user, project):
    stratify(user.study, [Density(breaks=(1.5,))])
    user.panel.refresh()
    user.wait()
    assert user.panel.summaries[Slot.DENSITY].text() == "split at 1.5 /km²"
    assert all("1.5 /km²" in label for label in legend(project))
    assert user.panel.ticks[Slot.SIZE].isHidden()


def test_size_is_offered_for_lines_and_coloured_from_light_to_dark(dock, qtbot, project, tmp_path):
    lengths = np.repeat([5, 50, 500], 10)
    lines = [shapely.LineString([(900 * n, 0), (900 * n, it)]) for n, it in enumerate(lengths)]
    path = tmp_path / "lines.gpkg"
    ids = [f"way/{n + 1}" for n in range(len(lines))]
    gpd.GeoDataFrame({"id": ids}, geometry=lines, crs=3857).to_file(path)
    user = User(dock, qtbot, create_study(tmp_path / "study.gpkg", path, path))
    user.tick(Slot.SIZE)
    assert re.fullmatch(r"split at \d+ and \d+ m", user.panel.summaries[Slot.SIZE].text())
    (layer,) = project.mapLayersByName("Records")
    shades = [it.symbol().color().lightness() for it in layer.renderer().categories()]
    assert len(shades) == 3 and shades == sorted(shades, reverse=True)


def test_the_first_view_leaves_out_a_remote_island(dock, qtbot, study_of):
    canvas = dock.workspace.iface.mapCanvas()
    canvas.setExtent(QgsRectangle(-200, -200, -100, -100))  # metres
    mainland = np.linspace(1, 2, 99)
    User(dock, qtbot, study_of(lon=[*mainland, 20], lat=[*mainland, 1]))
    assert canvas.extent().contains(QgsRectangle(112_000, 112_000, 222_000, 222_000))
    assert canvas.extent().xMaximum() < 1_000_000
