import geopandas as gpd
import pandas as pd
import pytest
import shapely

from conflation_qa.core.errors import InputError
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import FeatureColumns, Source, guess_feature_columns, read_features
from conflation_qa.core.inspection.feature_finder import resolve_osm_id

ALL_77 = ["node/77", "way/77", "relation/77"]
RING = [[2, 48], [2.1, 48], [2.1, 48.1], [2, 48]]
AREA = {"type": "Polygon", "coordinates": [RING]}


def classes_of(dataset):
    return dict(
        zip(dataset.places.ids.to_pylist(), dataset.places.classes.to_pylist(), strict=True)
    )


def test_an_osm_file_gives_types_classes_and_tags(osm_xml):
    dataset = read_features(osm_xml)
    assert classes_of(dataset) == {
        "node/77": "cafe",
        "way/8": "path",
        "way/77": "building",
        "relation/77": "park",
    }
    assert dataset.places.names[0].as_py() == "Chez Léa"
    assert dict(dataset.details["tags"][0].as_py())["note:x"] == 'a "b" \\c'
    assert classes_of(read_features(osm_xml, guess_feature_columns(osm_xml))) == classes_of(dataset)


def test_an_osm_file_cut_short_is_refused(osm_xml):
    osm_xml.write_bytes(osm_xml.read_bytes()[:-100])
    with pytest.raises(InputError, match="cut short"):
        read_features(osm_xml)


def test_a_filter_and_a_class_can_name_a_packed_tag(osm_xml):
    source = Source(osm_xml, where="amenity = 'cafe' OR leisure = 'park'")
    dataset = read_features(source, FeatureColumns(cls="ref:shops"))
    assert classes_of(dataset) == {"node/77": "A;B", "relation/77": None}
    with pytest.raises(InputError, match="--osm-class"):
        read_features(osm_xml, FeatureColumns(cls="amenty"))


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_layer_of_an_osm_file_keeps_its_type_in_memory(osm_xml):
    for layer, ids in (("points", ["node/77"]), ("lines", ["way/8"])):
        frame = gpd.read_file(osm_xml, layer=layer, USE_CUSTOM_INDEXING="NO")
        assert read_features(Source(frame)).places.ids.to_pylist() == ids


@pytest.mark.parametrize(
    "columns",
    [
        pytest.param({"full_id": ["n77", "w77", "r77"], "osm_id": ["77"] * 3}, id="QuickOSM"),
        pytest.param(
            {"osm_id": [77] * 3, "osm_type": ["node", "way", "relation"]}, id="QuickOSM 2"
        ),
        pytest.param({"@id": ALL_77, "id": ["n1", "n2", "n3"]}, id="overpass turbo"),
        pytest.param({"id": ["n77", "a154", "a155"]}, id="osmium"),
        pytest.param({"@id": [77] * 3, "@type": ["node", "way", "relation"]}, id="osmium types"),
        pytest.param({"id": [77] * 3, "element": ["node", "way", "relation"]}, id="OSMnx"),
        pytest.param({"id": [77.0] * 3, "osm_type": ["node", "way", "relation"]}, id="pyrosm"),
        pytest.param({"osm_id": [77, 77, -77], "osm_type": ["N", "W", "R"]}, id="osm2pgsql"),
        pytest.param(
            {"osm_id": [77, 77, -77], "osm_type": ["nodes", "ways_poly", "ways_poly"]}, id="HOT"
        ),
        pytest.param({"id": ALL_77, "area_id": [1, 2, 3]}, id="an unrelated id"),
        pytest.param({"osm_id": ["N77", "way 77", "https://osm.org/relation/77"]}, id="typed"),
    ],
)
def test_each_tool_s_ids_come_out_in_one_spelling(geojson, columns):
    path = geojson(pd.DataFrame(columns).to_dict("records"))
    assert read_features(path).places.ids.to_pylist() == ALL_77


def test_osmnx_ids_are_read_from_the_index():
    index = pd.MultiIndex.from_tuples([("node", 77), ("way", 77)], names=["element", "id"])
    cells = {"amenity": ["cafe", float("nan")], "nodes": [None, [1, 2]]}
    frame = gpd.GeoDataFrame(cells, index=index, geometry=shapely.points([2, 2], 48), crs=4326)
    assert classes_of(read_features(Source(frame))) == {"node/77": "cafe", "way/77": None}


def test_only_a_negative_number_tells_its_type(geojson):
    path = geojson([({"osm_id": 78}, AREA), ({"osm_id": -77}, AREA)])
    assert read_features(path).places.ids.to_pylist() == ["78", "relation/77"]


def test_osm2pgsql_negates_ways_in_a_table_of_any_type(geojson):
    rows = [{"osm_id": 77}, ({"osm_id": -77}, AREA), ({"osm_id": -(10**17) - 77}, AREA)]
    assert read_features(geojson(rows)).places.ids.to_pylist() == ALL_77
    assert read_features(geojson(rows[:2])).places.ids.to_pylist() == ALL_77[:2]
    assert read_features(geojson([{"osm_id": -612345678}])).places.ids[0].as_py() == "way/612345678"


def test_other_ids_are_kept_as_they_are(places):
    ids = ["AT212_osm_8130", "B7", "R1", "N2", "007"]
    assert places(ids, read_features).ids.to_pylist() == ids


@pytest.mark.parametrize(
    "packed",
    [
        '{"shop": "bakery", "name": "P\\u00e2te \\"X\\"", "levels": 2, "gone": null}',
        '{"shop":"bakery","name":"Pâte \\"X\\"","levels":"2"}',
        '"shop"=>"bakery", "gone"=>NULL, "name"=>"Pâte \\"X\\"", "levels"=>"2"',
        '{"shop"=>"bakery", "name"=>"Pâte \\"X\\"", "levels"=>"2"}',
        '"shop"=>"bakery","name"=>"Pâte \\"X\\"","levels"=>"2',
        {"shop": "bakery", "name": 'Pâte "X"', "levels": "2"},
    ],
)
def test_packed_tags_are_unpacked(geojson, packed):
    dataset = read_features(geojson([{"id": "n1", "tags": packed}, {"id": "n2", "tags": None}]))
    assert classes_of(dataset) == {"node/1": "bakery", "node/2": None}
    tags = dict(dataset.details["tags"][0].as_py())
    assert tags == {"shop": "bakery", "name": 'Pâte "X"', "levels": "2"}
    assert dataset.places.names[0].as_py() == 'Pâte "X"'


def test_overture_s_nested_name_and_class_are_taken(geojson):
    row = {"id": "08f", "names": {"primary": "Rose"}, "categories": {"primary": "cafe"}}
    places = read_features(geojson([row])).places
    assert (places.names.to_pylist(), places.classes.to_pylist()) == (["Rose"], ["cafe"])


def test_tags_that_differ_only_in_case_both_survive(geojson):
    dataset = read_features(geojson([{"@id": "node/1", "type": "a", "TYPE": "b", "Type": "c"}]))
    assert dataset.details["tags"].to_pylist() == [[("type", "a"), ("TYPE", "b"), ("Type", "c")]]


def test_a_closed_way_written_twice_keeps_its_area(geojson):
    line = {"type": "LineString", "coordinates": RING}
    dataset = read_features(
        geojson([({"id": "w77", "name": "Hall"}, line), ({"id": "a154"}, AREA)])
    )
    assert dataset.places.names.to_pylist() == ["Hall"]
    assert shapely.from_wkb(dataset.details["shape"][0].as_py()).geom_type == "Polygon"


def test_parts_in_separate_rows_are_one_feature(geojson):
    far = {"type": "Polygon", "coordinates": [[[x + 1, y] for x, y in RING]]}
    places = read_features(geojson([({"id": "r5"}, AREA), ({"id": "r5"}, far)])).places
    assert places.boxes.T.tolist() == [[2, 48, 3.1, 48.1]]


def test_a_row_for_each_class_is_one_feature_in_any_order(geojson):
    rows = [({"osm_id": "7", "fclass": name}, AREA) for name in ("school", "park")]
    for order in (rows, rows[::-1]):
        assert classes_of(read_features(geojson(order))) == {"7": "park"}


def test_one_bare_number_in_two_places_is_two_features(geojson):
    far = {"type": "Point", "coordinates": [3, 49]}
    files = [geojson([({"osm_id": "77"}, far)], "a.json"), geojson([({"osm_id": "77"}, AREA)])]
    remarks = Remarks()
    dataset = read_features(files, feedback=remarks)
    assert len(dataset.places) == 2
    assert dataset.origin == "a.json; layer.geojson"
    assert "different places" in remarks.warnings[0]
    for cited in ("77", "way/77"):
        with pytest.raises(InputError, match="ambiguous"):
            resolve_osm_id(cited, dataset.places)


def test_a_feature_with_no_location_stays_and_is_reported(geojson):
    remarks = Remarks()
    places = read_features(geojson([{"id": "n1"}, ({"id": "r2"}, None)]), feedback=remarks).places
    assert places.located.tolist() == [True, False]
    assert "'relation/2'" in remarks.warnings[0]


def test_a_feature_id_of_qgis_is_not_an_osm_id(tmp_path):
    frame = gpd.GeoDataFrame({"name": ["x"]}, geometry=[shapely.Point(2, 48)], crs=4326)
    frame.to_file(tmp_path / "osm.gpkg")
    with pytest.raises(InputError, match="--osm-id"):
        read_features(tmp_path / "osm.gpkg")


@pytest.mark.parametrize(
    ("text", "osm_id"),
    [
        ("N77", "node/77"),
        (" way 77\n", "way/77"),
        ("n77@9", "node/77"),
        ("https://www.openstreetmap.org/way/77/history#map=19/48/2", "way/77"),
        ("https://www.openstreetmap.org/edit?editor=id&node=77", "node/77"),
        ("6", "way/6"),
        ("-90", "relation/90"),
        ("r5", "relation/5"),
    ],
)
def test_a_typed_id_names_its_feature(features, text, osm_id):
    assert resolve_osm_id(text, features) == osm_id


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("77", "fits 'node/77', 'way/77'"),
        ("123", "number alone"),
        ("https://www.openstreetmap.org/changeset/77", "not an OSM id"),
        ("", "not an OSM id"),
    ],
)
def test_a_typed_id_that_names_no_one_feature_is_refused(features, text, message):
    with pytest.raises(InputError, match=message):
        resolve_osm_id(text, features)
