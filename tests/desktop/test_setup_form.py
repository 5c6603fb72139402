"""What the Set up form makes of awkward inputs, and of changes behind its back."""

import json

import pytest
from qgis.core import QgsCoordinateReferenceSystem, QgsVectorLayer
from qgis.PyQt.QtCore import QLocale

from conflation_qa import language
from conflation_qa.core import InputError
from conflation_qa.ui.locale_numbers import with_marks
from conflation_qa.ui.setup.threshold import parse_threshold, threshold_text
from conflation_qa.ui.spelling import SpeltLayer
from conflation_qa.ui.workspace import Step
from support import SHARED, needs_real_data

RECORDS = "id,name,lon,lat\na,Rose,10,50\nb,Lily,10.01,50\n"
OSM = "osm_id,name,ref:shop,lon,lat\nn1,Rose,a,10,50\nn2,Lily,b,10.01,50\n"
RUN = "record_id,osm_id,cost\na,n1,5\na,n2,9\nb,n2,30\n"


class User:
    def __init__(self, dock, qtbot, folder):
        self.workspace, self.form = dock.workspace, dock.pages[Step.SETUP].form
        self._qtbot, self._folder = qtbot, folder

    def settle(self):
        self._qtbot.wait(5)
        self._qtbot.waitUntil(lambda: self.form.settled, timeout=60_000)

    def give(self, **texts):
        for section, text in texts.items():
            path = self._folder / f"{section}.{'json' if text.startswith('{') else 'csv'}"
            path.write_text(text)
            getattr(self.form, section).pickers[0].set_file(path)
        self.settle()

    def click(self, button):
        button.click()
        self.settle()

    def create(self):
        assert self.form.submit_button.isEnabled(), self.form.hint.text()
        self.form.submit_button.click()
        self._qtbot.waitUntil(lambda: self.workspace.jobs.idle, timeout=60_000)
        return self.workspace.study


@pytest.fixture
def user(dock, qtbot, tmp_path):
    return User(dock, qtbot, tmp_path)


def test_projected_coordinates_reveal_the_crs_and_name_it(user):
    user.give(records="id,x,y\na,1113195,6446276\n", osm=OSM)
    records = user.form.records
    assert "“CRS”" in records.problem.text() and "--" not in records.problem.text()
    assert records.pickers[0].crs.isVisible() and not user.form.submit_button.isEnabled()
    records.pickers[0].crs.setCrs(QgsCoordinateReferenceSystem("EPSG:3857"))
    user.settle()
    assert records.pickers[0].crs.isVisible()
    user.click(user.form.run.baseline)
    study = user.create()
    assert study.records.lon[0] == pytest.approx(10) and study.run("baseline").threshold == 0.5


def test_a_file_with_several_layers_offers_them(user, tmp_path):
    import geopandas

    for name, ids in (("old", ["a"]), ("new", ["a", "b"])):
        points = geopandas.points_from_xy([10] * len(ids), [50] * len(ids), crs=4326)
        geopandas.GeoDataFrame({"id": ids}, geometry=points).to_file(
            tmp_path / "two.gpkg", layer=name
        )
    records, picker = user.form.records, user.form.records.pickers[0]
    picker.set_file(tmp_path / "two.gpkg")
    user.settle()
    assert "“Layer”" in records.problem.text() and picker.layer_name.isVisible()
    picker.layer_name.setCurrentText("new")
    picker.layer_name.activated.emit(picker.layer_name.currentIndex())
    user.settle()
    assert records.summary.text().startswith("2 read") and picker.layer_name.isVisible()


def test_swapped_axes_are_reported_and_put_right(user):
    user.give(records="id,lat,lon\na,10,50\n", osm=OSM, run=RUN.replace("b,n2,30\n", ""))
    assert "swapped" in user.form.overlap_problem.text()
    for option, column in (("x", "lat"), ("y", "lon")):
        picker = user.form.records.rare_columns[option]
        assert picker.isVisible()
        picker.activated.emit(picker.findText(column))
    user.settle()
    assert user.create().records.lat.tolist() == [50]


def test_the_direction_of_the_scores_is_guessed_and_can_be_turned(user):
    user.give(records=RECORDS, osm=OSM, run=RUN)
    assert user.form.run.lower.isChecked() and "30 (worst) to 5" in user.form.run.effect.text()
    user.click(user.form.run.lower)
    assert user.create().runs[0].pairs.osm_id[0].as_py() == "node/2"


@pytest.mark.parametrize(("answer", "unit"), [("links", "links"), ("runners_up", "records")])
def test_further_rows_that_pass_are_asked_about(user, answer, unit):
    user.give(records=RECORDS, osm=OSM, run=RUN)
    further = user.form.run.further
    assert further.isVisible() and not further.links.isChecked()
    user.form.run.threshold.setText("6")
    assert not further.isVisible()
    user.form.run.threshold.clear()
    user.click(getattr(further, answer))
    study = user.create()
    assert (study.unit, study.runs[0].best_only) == (unit, answer == "runners_up")


def test_a_score_that_cannot_be_guessed_can_be_chosen(user):
    user.give(records=RECORDS, osm=OSM, run="record_id,osm_id,name_score,geo_score\na,n1,1,2\n")
    assert "“Score”" in user.form.run.problem.text()
    picker = user.form.run.columns["score"]
    picker.activated.emit(picker.findText("geo_score"))
    user.settle()
    assert user.create().runs[0].pairs.score.tolist() == [2]


def test_a_tag_can_be_chosen_as_the_id_of_records_from_an_osm_file(user):
    tags = '<tag k="name" v="Rose"/><tag k="ref:shop" v="a"/>'
    user.give(records=f'<osm><node id="-1" lat="50" lon="10">{tags}</node></osm>', osm=OSM)
    picker = user.form.records.columns["record_id"]
    picker.activated.emit(picker.findText("ref:shop"))
    user.click(user.form.run.baseline)
    records = user.create().records
    assert (records.ids.to_pylist(), records.names.to_pylist()) == (["a"], ["Rose"])


def test_a_decision_column_is_honoured_and_can_be_ignored(user):
    user.give(records=RECORDS, osm=OSM, run="record_id,osm_id,is_match\na,n1,True\nb,n2,False\n")
    assert "1 joined, 1 not accepted in “is_match”" in user.form.run.summary.text()
    picker = user.form.run.accept
    assert picker.currentText() == "is_match"
    picker.activated.emit(picker.findText("(none)"))
    user.settle()
    assert user.create().runs[0].proposed.all()


def test_a_preview_is_completed_from_the_tag_that_it_shows(user):
    row = {"action": "modify", "ref_id": "a", "osm_type": "node", "osm_id": 1, "tags.ref:shop": "a"}
    point = {"type": "Point", "coordinates": [10, 50]}
    features = [{"type": "Feature", "properties": row, "geometry": point}]
    user.give(
        records=RECORDS,
        osm=OSM,
        run=json.dumps({"type": "FeatureCollection", "features": features}),
    )
    assert not user.form.submit_button.isEnabled()
    user.click(user.form.run.choices.by_tag)
    assert user.create().runs[0].pairs.osm_id.to_pylist() == ["node/1", "node/2"]


def test_a_file_saved_after_the_preview_is_shown_again_before_it_is_used(user, tmp_path):
    user.give(records=RECORDS, osm=OSM, run=RUN)
    (tmp_path / "records.csv").write_text(RECORDS + "c,Iris,10.02,50\n")
    assert user.create() is None
    assert user.form.records.summary.text().startswith("3 read")
    assert len(user.create().records) == 3


def test_the_preview_follows_a_layer_as_it_is_filtered_and_removed(user, project, tmp_path):
    (tmp_path / "shops.csv").write_text(RECORDS)
    layer, _ = project.addMapLayers(
        [QgsVectorLayer(str(tmp_path / "shops.csv"), name) for name in "ab"]
    )
    records = user.form.records
    user.settle()
    assert records.summary.text() == ""
    records.pickers[0].combo.setLayer(layer)
    user.settle()
    layer.setSubsetString("name = 'Lily'")
    user.settle()
    assert records.summary.text().endswith("e.g. b · Lily")
    project.removeMapLayer(layer)
    user.settle()
    assert records.summary.text() == records.pickers[0].name == ""


def test_a_chosen_file_stays_chosen_as_layers_come_and_go(user, project):
    user.give(records=RECORDS)
    layer = project.addMapLayer(QgsVectorLayer("Point", "other", "memory"))
    user.settle()
    assert user.form.records.pickers[0].name == "records"
    project.removeMapLayer(layer)
    project.clear()
    user.settle()
    assert user.form.records.summary.text().startswith("2 read")


def test_an_existing_file_is_neither_suggested_nor_overwritten(user, tmp_path):
    taken = tmp_path / f"{tmp_path.name}-study.gpkg"  # since "records" tells no studies apart
    taken.write_text("labels")
    user.give(records=RECORDS, osm=OSM, run=RUN)
    assert user.form.path.text() == str(tmp_path / f"{taken.stem}-2.gpkg")
    user.form.path.setText(taken.stem)
    assert "never overwritten" in user.form.hint.text() and not user.form.submit_button.isEnabled()
    user.form.path.setText("late.gpkg")
    (tmp_path / "late.gpkg").write_text("labels")
    assert user.create() is None and (tmp_path / "late.gpkg").read_text() == "labels"


def test_a_cancelled_preview_can_be_read_again(user):
    jobs = user.workspace.jobs
    jobs.busy_changed.connect(jobs.cancel)
    user.give(records=RECORDS, osm=OSM, run=RUN)
    assert user.form.submit_button.text() == "Read again"
    jobs.busy_changed.disconnect(jobs.cancel)
    user.click(user.form.submit_button)
    assert user.create().run_names == ["run"]


def test_a_cancelled_creation_leaves_no_file(user, tmp_path):
    user.give(records=RECORDS, osm=OSM, run=RUN)
    user.workspace.jobs.busy_changed.connect(user.workspace.jobs.cancel)
    assert user.create() is None and not list(tmp_path.glob("*.gpkg*"))


@needs_real_data
def test_an_extract_is_read_whole_with_its_tags_on_offer(user):
    user.form.osm.pickers[0].set_file(SHARED / "as-saved" / "Helsinki.osm.pbf")
    user.give(records="id,name,lon,lat\n1,Ateneum,24.9441,60.1701\n")
    assert user.form.osm.columns["osm_class"].findText("tourism") > 0
    user.click(user.form.run.baseline)
    study = user.create()
    assert study.features.names[study.run("baseline").pairs.feature[0]].as_py() == "Ateneum"


@pytest.mark.parametrize(
    ("ids", "subset", "expected"),
    [
        (["01", "001", "1"], "", ["01", "001", "1"]),
        (["007", "8", "010"], "id > 7", ["8", "010"]),
        (["01", "001", "02"], "id = 2", ["02"]),
        (["1.10", "1.1", "2.5"], "", ["1.10", "1.1", "2.5"]),
    ],
)
def test_ids_in_a_csv_layer_keep_their_spelling(qgis_app, tmp_path, ids, subset, expected):
    assert SpeltLayer(csv_layer(tmp_path, ids, subset)).source().data["id"].to_pylist() == expected


def test_ids_that_a_filtered_layer_cannot_tell_apart_are_refused(qgis_app, tmp_path):
    with pytest.raises(InputError, match="reads 'id' as numbers"):
        SpeltLayer(csv_layer(tmp_path, ["01", "001", "02"], "id = 1")).source()


def csv_layer(folder, ids, subset):
    path = folder / "ids.csv"
    path.write_text("id,name\n" + "".join(f"{it},x\n" for it in ids))
    layer = QgsVectorLayer(path.as_uri() + "?geomType=none", "ids", "delimitedtext")
    layer.setSubsetString(subset)
    assert layer.fields()[0].isNumeric()
    return layer


def test_a_threshold_takes_the_locale_s_decimal_mark_and_no_grouping(qgis_app):
    before = QLocale()
    try:
        QLocale.setDefault(QLocale("de"))
        language.install(language.Language(str, with_marks))  # as the plugin does
        assert (parse_threshold("0,5"), parse_threshold("0.5"), threshold_text(0.5)) == (
            0.5,
            0.5,
            "0,5",
        )
        QLocale.setDefault(QLocale("en"))
        for text in ("1,000", "nan", "high"):
            with pytest.raises(InputError):
                parse_threshold(text)
    finally:
        language.install(None)
        QLocale.setDefault(before)


def test_records_whose_names_are_not_recognised_get_a_reminder(user):
    user.give(records=RECORDS.replace("name", "nimi"))
    assert "No column of names" in user.form.records.warnings.text()
    user.give(records=RECORDS + "c,Iris,10.02,50\n")
    user.form.records.changed.emit()
    user.settle()
    assert user.form.records.warnings.text() == ""


def test_a_register_with_no_ids_and_both_coordinates_in_a_cell(user):
    def choose(picker, text):
        picker.setCurrentIndex(picker.findText(text))
        picker.activated.emit(picker.currentIndex())
        user.settle()

    user.give(records='name,at\nRose Inn,"50, 10"\nLily Inn,"50, 10.01"\n', osm=OSM)
    records = user.form.records
    assert "row_number" in records.problem.text()
    choose(records.columns["record_id"], "row_number")
    assert "“Lat, lon in one”" in records.problem.text() and records.pair.isVisible()
    choose(records.pair, "at")
    assert "sorted" in records.warnings.text()
    user.click(user.form.run.baseline)
    study = user.create()
    assert study.records.ids.to_pylist() == ["1", "2"] and study.records.lon.tolist() == [10, 10.01]
