"""A layer becomes a source that holds what the user sees."""

import geopandas as gpd
import pytest
import shapely
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsField,
    QgsGeometry,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
)
from qgis.PyQt.QtCore import QDate, QMetaType

from conflation_qa.core.errors import InputError
from conflation_qa.core.inputs import read_records
from conflation_qa.ui.threads import on_python_thread
from conflation_qa.ui.user_layers import LayerSnapshot

pytestmark = pytest.mark.usefixtures("project")
PLACES = gpd.GeoDataFrame(
    {"id": ["001", "002"], "name": ["Café", None]},
    geometry=shapely.points([10, 11], [50, 51]),
    crs=4326,
)


@pytest.fixture
def stored(tmp_path):
    PLACES.iloc[:1].to_file(tmp_path / "places.gpkg", layer="other")
    PLACES.to_file(tmp_path / "places.gpkg", layer="places")
    return QgsVectorLayer(f"{tmp_path / 'places.gpkg'}|layername=places", "Places")


def source_of(layer):
    snapshot = LayerSnapshot(layer)
    return on_python_thread(snapshot.source)


def memory_layer(definition, *rows):
    layer = QgsVectorLayer(definition, "scratch", "memory")
    for wkt, attributes in rows:
        feature = QgsFeature(layer.fields())
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        feature.setAttributes(attributes)
        assert layer.dataProvider().addFeature(feature)
    return layer


def test_a_plain_file_is_read_by_path_with_the_users_filter(stored, tmp_path):
    stored.setSubsetString("id = '002'")
    source = source_of(stored)
    assert (source.data, source.layer) == (tmp_path / "places.gpkg", "places")
    assert (source.where, source.crs, source.name) == ("id = '002'", "EPSG:4326", "Places")


@pytest.mark.parametrize("ending", ["gpkg", "shp", "geojson", "fgb"])
def test_the_file_and_the_rows_give_the_same_records(tmp_path, ending):
    PLACES.to_file(path := tmp_path / f"places.{ending}")
    layer = QgsVectorLayer(str(path), "Places")
    layer.setSubsetString("\"id\" = '002'")
    by_path = source_of(layer)
    layer.addExpressionField("1", QgsField("virtual", QMetaType.Type.Int))
    by_rows = source_of(layer)
    assert (by_path.path, by_rows.path) == (path, None)
    for source in (by_path, by_rows):
        places = read_records(source).places
        assert places.ids.to_pylist() == ["002"]
        assert places.lon == pytest.approx([11])


def test_the_crs_that_the_user_assigned_overrules_the_files(stored):
    stored.setCrs(QgsCoordinateReferenceSystem("EPSG:3857"))
    assert read_records(source_of(stored)).places.lon[0] == pytest.approx(10 / 111_319.49)


def test_a_database_table_is_read(tmp_path):
    path = tmp_path / "places.sqlite"
    PLACES.to_file(path, driver="SQLite", dataset_options={"SPATIALITE": "YES"})
    layer = QgsVectorLayer(f"dbname='{path}' table=\"places\" (geometry)", "Places", "spatialite")
    assert read_records(source_of(layer)).places.lat == pytest.approx([50, 51])


def test_unsaved_edits_are_included(stored):
    stored.startEditing()
    stored.deleteFeature(1)
    stored.changeAttributeValue(2, stored.fields().indexOf("name"), "New")
    assert source_of(stored).data["name"].to_pylist() == ["New"]


def test_joined_and_virtual_fields_are_included(stored, project):
    kinds = memory_layer("None?field=id:string&field=kind:string", ("", ["002", "bakery"]))
    join = QgsVectorLayerJoinInfo()
    join.setJoinLayer(project.addMapLayer(kinds))
    join.setJoinFieldName("id")
    join.setTargetFieldName("id")
    join.setPrefix("")
    stored.addJoin(join)
    stored.addExpressionField("'x' || id", QgsField("code", QMetaType.Type.QString))
    assert source_of(stored).data.select(["kind", "code"]).to_pydict() == {
        "kind": [None, "bakery"],
        "code": ["x001", "x002"],
    }


def test_delimited_text_is_read_as_qgis_reads_it(tmp_path):
    (path := tmp_path / "places.csv").write_text("title\nid|e|n\n001|10,5|50\n002|11|51\n")
    options = (
        "delimiter=|&skipLines=1&xField=e&yField=n&decimalPoint=,&detectTypes=no&crs=EPSG:4326"
    )
    layer = QgsVectorLayer(f"{path.as_uri()}?{options}", "text", "delimitedtext")
    table = source_of(layer).data
    assert table["id"].to_pylist() == ["001", "002"]
    assert shapely.from_wkb(table["geometry"][0].as_py()) == shapely.Point(10.5, 50)


def test_a_shapefile_is_read_in_the_encoding_that_the_user_chose(tmp_path):
    PLACES.to_file(path := tmp_path / "places.shp")
    table = path.with_suffix(".dbf")
    table.write_bytes(table.read_bytes().replace("é".encode(), "é ".encode("cp850")))
    path.with_suffix(".cpg").unlink()
    layer = QgsVectorLayer(str(path))
    layer.setProviderEncoding("IBM850")
    assert source_of(layer).data["name"].to_pylist() == ["Café", None]


def test_every_kind_of_value_and_shape_survives():
    layer = memory_layer(
        "CompoundCurveM?crs=EPSG:3857&field=n:long&field=day:date&field=tags:map&field=geometry:string",
        (
            "CompoundCurveM(CircularStringM(0 0 1, 1 1 1, 2 0 1))",
            [2**60 + 1, QDate(2020, 1, 2), {"a": "é"}, "arc"],
        ),
        ("", [None] * 4),
    )
    full, empty = source_of(layer).data.to_pylist()
    assert shapely.from_wkb(full.pop("geometry")).length == pytest.approx(3.1416, abs=0.001)
    assert list(full.values()) == [2**60 + 1, "2020-01-02", '{"a": "é"}', "arc"]
    assert set(empty.values()) == {None}


def test_a_snapshot_outlives_its_layer(project):
    layer = project.addMapLayer(memory_layer("None?field=id:string", ("", ["a"])))
    snapshot = LayerSnapshot(layer)
    project.removeMapLayer(layer)
    assert on_python_thread(snapshot.source).data.to_pylist() == [{"id": "a"}]


def test_a_broken_layer_is_refused_by_name(tmp_path):
    with pytest.raises(InputError, match="Gone"):
        LayerSnapshot(QgsVectorLayer(str(tmp_path / "gone.gpkg"), "Gone"))
