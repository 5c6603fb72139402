import bz2
import gzip
import json
import lzma
import random

import numpy as np
import pytest
import shapely

from conflation_qa.core.errors import InputError
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import RecordColumns, Source, read_features, read_records, read_run
from conflation_qa.core.model.tags import tag_keys
from support import SHARED, needs_real_data
from support.osm_forms import FORMS, as_json, as_pbf, as_xml, elements

CAFE = '<node id="5" version="1" lat="48" lon="2"><tag k="amenity" v="cafe"/></node>'
OUTER = shapely.box(2, 48, 2.004, 48.004)
WORLD = {
    "node/77": (shapely.Point(2.01, 48.01), {"amenity": "cafe", "name": "Léa <&>", "ref:x": "A"}),
    "way/77": (shapely.box(2.02, 48, 2.021, 48.001), {"building": "yes", "ref:x": "B"}),
    "way/6": (shapely.LineString([(2, 48), (2.1, 48), (2.1, 48.1)]), {"highway": "path"}),
    "relation/90": (
        OUTER.difference(shapely.box(2.001, 48.001, 2.002, 48.002)),
        {"leisure": "park", "ref:x": "C"},
    ),
}
WRITERS = {"map.osm": as_xml, "interpreter": as_xml, "export.json": as_json, "data.txt": as_json}


def shapes_of(dataset):
    places, outlines = dataset.places, shapely.from_wkb(dataset.details["shape"].to_pylist())
    shapes = np.where(
        shapely.is_missing(outlines), shapely.points(places.lon, places.lat), outlines
    )
    return dict(zip(places.ids.to_pylist(), shapes, strict=True))


def assert_whole(dataset, world, form):
    shapes = shapes_of(dataset)
    assert shapes.keys() == world.keys()
    names = dict(zip(shapes, dataset.places.names.to_pylist(), strict=True))
    for id_, (shape, tags) in world.items():
        assert names[id_] == tags.get("name")
        if form in ("center", "bb"):
            assert shapes[id_].distance(shape.envelope.centroid) < 1e-6
        else:
            assert shapely.get_dimensions(shapes[id_]) == shapely.get_dimensions(shape)
            assert shapes[id_].hausdorff_distance(shape) < 1e-6
            assert shapes[id_].area == pytest.approx(shape.area, rel=0.01)


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_overpass_output_is_read_whole(write, records, features, name, form):
    path = write(WRITERS[name](elements(WORLD, form)), name)
    remarks = Remarks()
    assert_whole(read_features(path, feedback=remarks), WORLD, form)
    assert not remarks.warnings and not any("left out" in note for note in remarks.notes)
    pairs = read_run(path, records, features).pairs
    assert dict(zip(pairs.record, pairs.osm_id.to_pylist(), strict=True)) == {
        0: "node/77",
        1: "way/77",
        2: "relation/90",
    }


@pytest.mark.parametrize("seed", range(5))
def test_the_order_of_elements_does_not_matter(write, seed):
    shuffled = elements(WORLD, "skel")
    random.Random(seed).shuffle(shuffled)
    assert_whole(read_features(write(as_xml(shuffled), "map.osm")), WORLD, "skel")


@needs_real_data
@pytest.mark.parametrize("form", [*FORMS, "pbf"])
def test_every_school_arrives_in_each_form(tmp_path, form):
    given = read_features(next((SHARED / "nsw-schools").glob("osm.*")))
    world = {
        id_: (
            shape,
            {"amenity": "school", "area": "yes" if shape.area else "no"}
            | ({"name": name} if name else {}),
        )
        for (id_, shape), name in zip(
            shapes_of(given).items(), given.places.names.to_pylist(), strict=True
        )
    }
    assert len(world) == 2_636
    path = tmp_path / "schools"
    for writer in [as_pbf] if form == "pbf" else [as_xml, as_json]:
        content = writer(elements(world, "body" if form == "pbf" else form))
        path.write_bytes(content if form == "pbf" else content.encode())
        assert_whole(read_features(path), world, form)


def test_objects_with_no_position_stay_and_are_reported(write):
    remarks = Remarks()
    path = write(as_json(elements(WORLD, "tags")), "export.json")
    places = read_features(path, feedback=remarks).places
    assert len(places) == 4 and places.located.sum() == 1
    assert "3 features with no location" in remarks.warnings[0]


def test_a_centre_is_preferred_to_a_few_of_a_way_s_nodes(write):
    gates = '<node id="1" lat="1" lon="1"/><node id="2" lat="1" lon="2"/>'
    nodes = "".join(f'<nd ref="{ref}"/>' for ref in (1, 2, 3, 1))
    way = f'<way id="7"><center lat="5" lon="6"/>{nodes}<tag k="amenity" v="school"/></way>'
    shapes = shapes_of(read_features(write(f"<osm>{gates}{way}</osm>", "a.osm")))
    assert shapes == {"way/7": shapely.Point(6, 5)}


def test_a_site_is_a_place_and_a_route_is_in_another_layer(write):
    member = '<member type="node" ref="5" role=""/>'
    path = write(
        f'<osm>{CAFE}<node id="9" lat="1" lon="1"/>'
        f'<relation id="1">{member}<tag k="type" v="site"/><tag k="amenity" v="school"/></relation>'
        f'<relation id="2">{member}<tag k="type" v="route"/><tag k="route" v="bus"/></relation>'
        '<area id="3600000001"><tag k="amenity" v="other"/></area></osm>',
        "a.osm",
    )
    remarks = Remarks()
    places = read_features(path, feedback=remarks).places
    assert (places.classes.to_pylist(), places.lat.tolist()) == (["cafe", "school"], [48, 48])
    assert "1 with no tags, 1 in other layers" in remarks.notes[0]
    assert list(shapes_of(read_features(Source(path, "multilinestrings")))) == ["relation/2"]
    with pytest.raises(InputError, match="no layer 'roads'"):
        read_features(Source(path, "roads"))


GONE = '<node id="6" version="1" lat="48" lon="2" {}><tag k="amenity" v="bar"/></node>'


@pytest.mark.parametrize(
    "text",
    [
        "<osm>" + GONE.format('action="delete"') + CAFE + "</osm>",
        "<osm>" + CAFE + GONE.format('visible="false"') + "</osm>",
        "<osm>" + GONE.format("") + '<node id="6" version="2" visible="false"/>' + CAFE + "</osm>",
        f"<osmChange><delete>{GONE.format('')}</delete><modify>{CAFE}</modify></osmChange>",
        f"<osmChange><create>{CAFE}{GONE.format('')}</create>"
        '<delete><node id="6" version="2"/></delete></osmChange>',
        f'<osm><action type="delete"><old>{GONE.format("")}</old><new><node id="6" '
        f'visible="false"/></new></action><action type="create">{CAFE}</action></osm>',
    ],
)
def test_a_deleted_object_is_not_there(write, text):
    remarks = Remarks()
    assert list(shapes_of(read_features(write(text, "a.xml"), feedback=remarks))) == ["node/5"]
    assert "1 deleted" in remarks.notes[0]


def test_a_change_file_says_how_many_records_it_omits(write, records, features):
    way = '<way id="6" version="2"><nd ref="1"/><nd ref="2"/><tag k="ref:x" v="A"/></way>'
    new = '<node id="-2" lat="48" lon="2"><tag k="ref:x" v="B"/></node>'
    path = write(f"<osmChange><create>{new}</create><modify>{way}</modify></osmChange>", "a.osc")
    remarks = Remarks()
    reading = read_run(path, records, features, feedback=remarks)
    assert (reading.pairs.osm_id.to_pylist(), reading.no_match) == (["way/6"], 1)
    assert "says nothing of 3 records" in remarks.warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("writer", [as_xml, as_json])
def test_a_download_saved_by_powershell_is_read(write, writer, encoding):
    path = write(writer(elements(WORLD, "geom")), "download", encoding)
    assert_whole(read_features(path), WORLD, "geom")


def test_an_answer_that_the_server_broke_off_is_refused(write):
    remark = "runtime error: Query timed out"
    document = {"elements": elements(WORLD, "center"), "remark": remark}
    for text in (json.dumps(document), f"<osm>{CAFE}<remark> {remark} </remark></osm>"):
        with pytest.raises(InputError, match=f"incomplete.*{remark}"):
            read_features(write(text, "answer"))


@pytest.mark.parametrize(
    "text",
    [
        '<!DOCTYPE osm [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><osm>'
        + CAFE.replace("cafe", "&b;")
        + "</osm>",
        f'<!DOCTYPE osm [<!ENTITY x SYSTEM "other.txt">]><osm>{CAFE}<note>&x;</note></osm>',
        f"<osm>{CAFE.replace('48', 'north')}</osm>",
        f"<osm>{CAFE.replace('5', '9' * 20)}</osm>",
        f"<osm>{CAFE}</osm><osm>{CAFE}</osm>",
        as_json(elements(WORLD, "geom"))[:-40],
        '{"elements": [{"type": "node", "id": 1, "tags": {"a": "b\\u0000c"}}]}',
        '{"elements": [{"type": "way", "id": 1, "nodes": 5, "tags": {"a": "b"}}]}',
        "",
    ],
)
def test_a_malformed_file_is_refused(write, text):
    with pytest.raises(InputError, match="cannot be read"):
        read_features(write(text, "a.osm"))


def test_an_empty_answer_holds_no_features(write):
    for text in ("<osm/>", '{"osm3s": {}, "elements": []}'):
        with pytest.raises(InputError, match="holds no OSM features"):
            read_features(write(text, "answer"))


def test_no_bad_byte_in_a_pbf_file_loses_a_feature(tmp_path):
    path, content = tmp_path / "a.osm.pbf", as_pbf(elements(WORLD, "body"))
    path.write_bytes(content)
    assert_whole(read_features(path), WORLD, "body")
    refused = 0
    for at in range(0, len(content), 37):
        path.write_bytes(content[:at] + bytes([content[at] ^ 4]) + content[at + 1 :])
        try:
            assert_whole(read_features(path), WORLD, "body")
        except InputError:
            refused += 1
    assert refused > len(content) / 37 * 0.9


@pytest.mark.parametrize("second", [WORLD, {"node/3": WORLD["node/77"]}])
@pytest.mark.parametrize("first", [WORLD, {"node/9000000000": WORLD["node/77"]}])
def test_extracts_put_end_to_end_are_read_whole_or_refused(tmp_path, first, second):
    path = tmp_path / "both.pbf"
    one, two = elements(first, "body"), elements(second, "body")
    for content in (as_pbf(one + two), as_pbf(one) + as_pbf(two)):
        path.write_bytes(content)
        try:
            assert_whole(read_features(path), first | second, "body")
        except InputError as error:
            assert "not sorted" in str(error) and "osmium merge" in str(error)


def test_what_gdal_drops_from_a_pbf_file_is_counted(tmp_path):
    path, remarks = tmp_path / "a.pbf", Remarks()
    path.write_bytes(as_pbf([it for it in elements(WORLD, "body") if "tags" in it]))
    assert len(read_features(path, feedback=remarks).places) == 1
    assert "left out 3 ways and relations ('way/6', 'way/77', 'relation/90')" in remarks.warnings[0]


@pytest.mark.parametrize("module", [gzip, bz2, lzma])
@pytest.mark.parametrize("writer", [as_xml, as_json])
def test_a_compressed_file_is_read(tmp_path, module, writer):
    path = tmp_path / "map.osm.packed"
    path.write_bytes(module.compress(writer(elements(WORLD, "geom")).encode()))
    assert_whole(read_features(path), WORLD, "geom")


def test_any_tag_may_hold_a_run_s_record_ids(write, records, features):
    path = write(as_xml(elements(WORLD, "center")).replace("ref:x", "iata"), "a.osm")
    assert read_run(path, records, features).pairs.record.tolist() == [0, 1, 2]


@pytest.mark.parametrize("writer", [as_xml, as_json, as_pbf])
def test_records_keep_each_tag_apart_and_any_may_be_the_id(tmp_path, writer):
    path, content = tmp_path / "records", writer(elements(WORLD, "body"))
    path.write_bytes(content if writer is as_pbf else content.encode())
    source = Source(path, "points,multipolygons")
    records = read_records(source, RecordColumns("ref:x"))
    assert sorted(records.places.ids.to_pylist()) == ["A", "B", "C"]
    assert (records.places.names[0].as_py(), records.places.classes[0].as_py()) == (
        "Léa <&>",
        "cafe",
    )
    assert dict(records.details["tags"][0].as_py())["amenity"] == "cafe"
    discreet = read_records(source, RecordColumns("ref:x", leave_out=["name", "building"]))
    assert "building" not in tag_keys(discreet.details["tags"])
    assert "Léa" not in str(discreet.details.to_pylist())


def test_records_may_be_nodes_ways_and_relations(write):
    places = read_records(write(as_json(elements(WORLD, "center")), "export.json")).places
    assert set(places.ids.to_pylist()) == WORLD.keys() and places.located.all()
