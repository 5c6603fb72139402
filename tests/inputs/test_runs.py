import geopandas as gpd
import pyarrow as pa
import pytest
import shapely

from conflation_qa.core.errors import InputError
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import (
    IncompletePreview,
    RunColumns,
    Source,
    covered_records,
    guess_run_columns,
    read_features,
    read_records,
    read_run,
)

PAIRS = [("A", "node/77"), ("B", "way/6")]


def pairs_of(reading, records):
    ids = records.ids.take(reading.pairs.record).to_pylist()
    return list(zip(ids, reading.pairs.osm_id.to_pylist(), strict=True))


@pytest.mark.parametrize(
    ("text", "scores", "lower"),
    [
        ("record_id,osm_id\nA,n77\nB,6\n", None, False),
        ("Record ID;OSM ID;Score\nA;node/77;0,9\nB;way/6;57%\n", [0.9, 0.57], False),
        ("record_id,osm_id,rank\nA,node/77,1\nB,way/6,2\n", [1, 2], True),
        ('record_id,osm_id,distance\nA,n77,"1,234"\nB,w6,2.5\n', [1234, 2.5], True),
        ("record_id;osm_id;distance\nA;n77;1.234\nB;w6;2,5\n", [1234, 2.5], True),
        ("record_id,osm_type,osm_id\nA,node,77.0\nB,way,6.0\nC,,\n", None, False),
        ("record_id,osm_id,osm_way_id\nA,n77,\nB,,6\n", None, False),
        ("id_left,confidence,index_right,id_right,dist\nA,1,0,n77,5\nB,1,3,w6,8\n", [5, 8], True),
        ("shop,found,name_score\nA,node/77,80\nB,way/6,90\n", [80, 90], False),
        pytest.param(
            "fid,id,name,distance,fid_2,id_2,name_2,n,distance_2,nearest_x\n"
            "5,A,x,0,1,node/77,x,1,3.5,2\n6,B,y,0,2,way/6,y,1,9,2\n7,C,z,0,,,,,,\n",
            [3.5, 9],
            True,
            id="QGIS join by nearest",
        ),
        pytest.param(
            "source_dataset_l,unique_id_l,source_dataset_r,unique_id_r,match_weight,"
            "match_probability\nosm,node/77,shops,A,3,0.9\nosm,way/6,shops,B,2,0.8\n",
            [0.9, 0.8],
            False,
            id="Splink with OSM on the left",
        ),
        pytest.param(
            "source_dataset_l,unique_id_l,source_dataset_r,unique_id_r,match_probability\n"
            "shops,A,osm,node/77,0.9\nosm,way/6,shops,B,0.8\nshops,A,shops,C,0.7\n",
            [0.9, 0.8],
            False,
            id="Splink with OSM on either side",
        ),
        pytest.param(
            "ref,osm_type,osm_id,lat,lon,action\nA,node,77,48,2,\nB,way,6,48,2,modify\n"
            "C,,,48,2,create\n001,node,-1,48,2,create\n",
            None,
            False,
            id="OSM Conflator list",
        ),
        ('osm_id,"ref:shops",distance,capacity\nn77,A,3,5\nw6,B,,6\nn5,,,\n', None, False),
        ("osm_id,hoot:source:id,REF2\nn77,,A\nw6,,B\n", None, False),
    ],
)
def test_each_matcher_s_output_gives_the_same_pairs(write, records, features, text, scores, lower):
    path = write(text)
    for columns in (RunColumns(), guess_run_columns(path, records, features)):
        reading = read_run(path, records, features, columns)
        assert pairs_of(reading, records) == PAIRS
        assert features.ids.take(reading.pairs.feature).equals(reading.pairs.osm_id)
        assert (None if scores is None else reading.pairs.score.tolist()) == scores
        assert (reading.pairs.score is None) == (scores is None)
        assert reading.pairs.lower_is_better == lower


@pytest.mark.parametrize("how", ["inner", "left"])
def test_sjoin_nearest_is_read_by_its_ids_and_not_its_index(how):
    def layer(ids, xs):
        return gpd.GeoDataFrame({"id": ids}, geometry=shapely.points(xs, 5e6), crs=3857)

    left, right = layer([0, 1, 2], [0, 100, 900]), layer([1, 7, 0], [5, 500, 103])
    joined = left.sjoin_nearest(right, how=how, max_distance=50, distance_col="dist")
    records, features = read_records(Source(left)).places, read_features(Source(right)).places
    with pytest.raises(InputError, match="--record-id and --osm-id"):  # both columns fit both sides
        read_run(Source(joined.iloc[:2]), records, features)
    right["id"] += 10
    joined = left.sjoin_nearest(right, how=how, max_distance=50, distance_col="dist")
    reading = read_run(Source(joined), records, read_features(Source(right)).places)
    assert pairs_of(reading, records) == [("0", "11"), ("1", "10")]
    assert reading.pairs.merit.tolist() == [-5, -3]


def test_every_row_is_accounted_for(write, records, features):
    text = (
        "record_id,osm_id,score\nA,n77,1\nA,n5,1\n12345678901.0,w6,0\nB,n999,1\nZ,n5,1\n"
        "C,,\nC,NULL,NULL\nC,nan,\n001,NA,NA\n001\n,n5,1\n"
    )
    remarks = Remarks()
    reading = read_run(write(text), records, features, feedback=remarks)
    assert pairs_of(reading, records)[2:] == [("12345678901", "way/6"), ("B", "node/999")]
    assert reading.pairs.feature[3] == -1
    assert (reading.rows_read, reading.joined, reading.no_match, reading.no_record) == (11, 4, 5, 1)
    assert (reading.unknown_records, reading.unknown_features) == (1, 1)
    assert "'Z'" in remarks.warnings[0]
    assert "'node/999'" in remarks.warnings[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("record_id,osm_id\nX,n77\nY,n5\nA,n5\n", "2 of 3 values .* no record.*--record-id"),
        ("record_id,osm_id\nA,0\nB,1\n", "no OSM feature.*--osm-id"),
        ("record_id,osm_id\nA,5\nB,77\n", "line 3: '77' is ambiguous"),
        ("record_id,osm_id\nA,n5\nB,1.23457E+10\n", "line 3: .* rounded"),
        ("record_id,osm_id\nA,n5\nB,n5\n1,n5\n", "line 4: .* leading zeros"),
        ("record_id,osm_id,score\nA,n5,1\nB,n5,\n", "line 3: .* no score"),
        ("record_id,osm_id,score\nA,n5,high\n", "'high' .* not a number"),
        ('record_id,osm_id,distance\nA,n5,"1,234"\nB,n5,7\n', "decimal mark or a thousands"),
        ("record_id;osm_id;distance\nA;n5;1.234\nB;n5;7\n", "decimal mark or a thousands"),
        ("record_id,osm_id,name_score,geo_score\nA,n5,1,1\n", "several columns.*--score"),
        ("record_id,index_right\nA,5\n", "--osm-id"),
        ("osm_id,name\nn5,x\n", "--record-id"),
    ],
)
def test_a_doubtful_run_is_refused(write, records, features, text, message):
    with pytest.raises(InputError, match=message):
        read_run(write(text), records, features)


def test_a_run_larger_than_the_study_can_be_allowed(write, records, features):
    path = write("record_id,osm_id\nX,n77\nY,n5\nA,n5\n")
    reading = read_run(path, records, features, RunColumns(allow_unknown=True))
    assert pairs_of(reading, records) == [("A", "node/5")]


def test_typed_ids_reach_untyped_features_unless_two_types_compete(write, records, places):
    bare = places([77, 6, -9], read_features)
    reading = read_run(write("record_id,osm_id\nA,way/77\nB,r9\nC,-9\n"), records, bare)
    assert pairs_of(reading, records) == [("A", "77"), ("B", "-9"), ("C", "-9")]
    with pytest.raises(InputError, match="two types"):
        read_run(write("record_id,osm_id\nA,way/77\nB,node/77\n"), records, bare)


def test_several_files_are_one_run_if_scored_alike(write, records, features):
    a = write("record_id,osm_id,score\nA,n77,1\n", "a.csv")
    b = write("score;osm_id;record_id\n2;w6;B\n", "b.csv")
    assert pairs_of(read_run([a, b], records, features), records) == PAIRS
    with pytest.raises(InputError, match="scored alike"):
        read_run([a, write("record_id,osm_id,distance\nB,w6,1\n")], records, features)


def test_ties_can_be_written_as_a_list(write, records, features):
    reading = read_run(write("record_id,osm_id\nA,node/77; w6\nB,\n"), records, features)
    assert pairs_of(reading, records) == [("A", "node/77"), ("A", "way/6")]


@pytest.mark.parametrize("columns", [RunColumns(), RunColumns(ref_tag="ref:shops")])
def test_a_tag_in_an_osm_file_is_a_run(osm_xml, records, features, columns):
    reading = read_run(osm_xml, records, features, columns)
    assert pairs_of(reading, records) == [("A", "node/77"), ("B", "node/77"), ("C", "way/77")]


@pytest.fixture
def preview(geojson):
    def row(action, osm_type, osm_id, **more):
        return {"action": action, "osm_type": osm_type, "osm_id": osm_id, **more}

    return geojson(
        [
            row("modify", "node", 77, ref_id="A", ref_distance=4.5, **{"tags_new.ref:x": "A"}),
            row("create", "node", -1, ref_id="C"),
            row("delete", "node", 5),
        ],
        "preview.json",
    )


def test_a_preview_that_leaves_records_out_stops_with_the_choices(preview, records, features):
    with pytest.raises(IncompletePreview, match=r"(?s)ref:x.*--list.*area.*unmatched") as stop:
        read_run(preview, records, features)
    assert (stop.value.missing, stop.value.total, stop.value.ref_tag) == (3, 5, "ref:x")


def test_a_complete_preview_needs_no_choice(preview, places, features):
    reading = read_run(preview, places("AC"), features)
    assert (reading.joined, reading.no_match, reading.no_record) == (1, 1, 1)
    assert reading.pairs.merit.tolist() == [-4.5]


def test_missing_records_can_be_declared_unmatched(preview, records, features):
    reading = read_run(preview, records, features, RunColumns(missing="unmatched"))
    assert pairs_of(reading, records) == PAIRS[:1]


def test_a_preview_is_completed_from_the_tag(preview, geojson, records, features):
    tagged = {"way/6": "B", "node/77": "001", "way/77": "C", "node/5": "elsewhere"}
    osm = geojson([{"@id": id_, "ref:x": ref} for id_, ref in tagged.items()])
    columns = RunColumns(missing="tag")
    by_file = read_run([preview, osm], records, features, columns)
    by_study = read_run(preview, records, features, columns, osm=read_features(osm))
    assert pairs_of(by_file, records) == pairs_of(by_study, records) == PAIRS
    with pytest.raises(InputError, match="No OSM feature has a record id in the tag 'ref:x'"):
        read_run(preview, records, features, columns)


def test_the_list_file_settles_a_preview(preview, write, records, features):
    listed = write("ref,osm_type,osm_id,lat,lon,action\nA,node,77,48,2,modify\nB,way,6,48,2,\n")
    assert pairs_of(read_run([preview, listed], records, features), records) == PAIRS


def test_the_area_covered_keeps_the_records_that_a_preview_omits_inside_it(write, geojson):
    rows = "a,0,0\nb,2,0\nc,0,2\ninside,0.5,0.5\noutside,2,2\n"
    preview = geojson(
        [{"action": "create", "osm_type": "node", "osm_id": -1, "ref_id": id_} for id_ in "abc"]
    )
    covered = covered_records(read_records(write("id,lon,lat\n" + rows)), preview)
    assert covered.places.ids.to_pylist() == ["a", "b", "c", "inside"]
    assert covered.details.num_rows == 4


@pytest.mark.parametrize("header", ["match", "is_match", "Decision", "predicted", "Match Status"])
@pytest.mark.parametrize(
    ("yes", "no"),
    [
        *[("True", "False"), (1, 0), (1.0, 0.0), (1, -1), ("YES", "no"), ("Y", "N"), ("x", "")],
        *[("match", "no_match"), ("Match", "Non-match"), ("accepted", "rejected"), ("WAHR", "NA")],
    ],
)
def test_a_rejected_row_is_no_proposal(write, records, features, header, yes, no):
    rows = f"A,n5,0.9,{no}\nA,n77,0.6,{yes}\nB,w6,0.7,{yes}\nC,n5,,{no}\n001,,,{no}\n"
    path = write(f"record_id,osm_id,score,{header}\n{rows}")
    for columns in (RunColumns(), guess_run_columns(path, records, features)):
        reading = read_run(path, records, features, columns)
        assert pairs_of(reading, records) == PAIRS
        assert reading.pairs.score.tolist() == [0.6, 0.7]
        assert (reading.joined, reading.rejected, reading.no_match) == (2, 2, 1)


def test_a_decision_can_be_named_or_ignored(records, features):
    cells = {"record_id": list("ABC"), "osm_id": ["n77", "w6", "n5"], "match": [False] * 3}
    source = Source(pa.table({**cells, "good": [True, True, None]}))
    assert read_run(source, records, features).joined == 0
    assert read_run(source, records, features, RunColumns(accept="")).joined == 3
    named = read_run(source, records, features, RunColumns(accept="good"))
    assert pairs_of(named, records) == PAIRS


def test_a_row_left_for_review_is_no_proposal_and_is_reported(write, records, features):
    path = write("record_id,osm_id,status\nA,n77,match\nB,w6,match\nC,n5,review\nA,n5,no match\n")
    remarks = Remarks()
    assert pairs_of(read_run(path, records, features, feedback=remarks), records) == PAIRS
    assert "1 row for review" in remarks.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "record_id,match\nA,n77\nB,w6\n",
        "record_id,osm_id,match\nA,n77,Alder Hall\nB,w6,New\n",
        "record_id,osm_id,prediction\nA,n77,0.4\nB,w6,0\n",
        "record_id,osm_id,is_match\nA,n77,\nB,w6,\n",
        "record_id,osm_id,status,name_match,label\nA,n77,no,False,0\nB,w6,yes,True,1\n",
    ],
)
def test_a_column_that_only_looks_like_a_decision_is_none(write, records, features, text):
    assert pairs_of(read_run(write(text), records, features), records) == PAIRS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("record_id,osm_id,decision\nA,n5,A\nB,n5,R\n", "line 2: 'A' .* not a decision"),
        ("record_id,osm_id,match\nA,n5,1\nB,n5,0\nC,n5,2\n", "line 4: '2' .* not a decision"),
        ("record_id,osm_id,is_match,predicted\nA,n5,1,0\n", "several columns.*--accept"),
    ],
)
def test_a_doubtful_decision_is_refused(write, records, features, text, message):
    with pytest.raises(InputError, match=message):
        read_run(write(text), records, features)


@pytest.mark.parametrize(
    ("header", "lower"),
    [("iou", False), ("IoU", False), ("overlap_ratio", False), ("jaccard_distance", True)],
)
def test_a_measure_of_overlap_is_a_score(write, records, features, header, lower):
    path = write(f"record_id,osm_id,overlap,{header}\nA,n77,yes,0.25\nB,w6,yes,1\n")
    pairs = read_run(path, records, features).pairs
    assert (pairs.score.tolist(), pairs.lower_is_better) == ([0.25, 1], lower)


@pytest.mark.parametrize(
    "text",
    [
        "A,node/77\nB,way/6\n",
        "n77;A\nw6;B\n",
        "A\thttps://www.openstreetmap.org/node/77\nB\tw6\n",
        "C,\nA,n77\nB,w6\n",
        "C,NULL\nA,n77\nB,w6\n",
        pytest.param("0,1\nA,n77\nB,w6\n", id="pandas numbers its columns"),
    ],
)
def test_a_run_with_no_header_keeps_its_first_pair(write, records, features, text):
    path = write(text)
    for columns in (RunColumns(), guess_run_columns(path, records, features)):
        assert pairs_of(read_run(path, records, features, columns), records) == PAIRS


def test_bare_numbers_with_no_header_are_told_by_their_values(write, places):
    records, features = places([11, 12]), places(["n11", "w6"], read_features)
    assert pairs_of(read_run(write("11,11\n12,6\n"), records, features), records) == [
        ("11", "node/11"),
        ("12", "way/6"),
    ]


@pytest.mark.parametrize("score", ["0.9", "0.912", "1"])
def test_a_third_column_needs_a_header(write, records, features, score):
    with pytest.raises(InputError, match="no header"):
        read_run(write(f"A,node/77,{score}\nB,way/6,1\n"), records, features)


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        pytest.param(
            "Cluster ID,Link Score,source file,id\n0,.9,0,A\n1,.8,0,B\n,,0,C\n"
            "1,.8,1,way/6\n0,.9,1,node/77\n,,1,node/5\n",
            [0.9, 0.8],
            id="dedupe, linking",
        ),
        pytest.param(
            "Cluster ID,confidence_score,id\n7,.9,n77\n7,.9,A\n8,.8,B\n8,.8,w6\n9,1,C\n3,1,n5\n",
            [0.9, 0.8],
            id="dedupe, one file",
        ),
        pytest.param(
            "z_minScore,z_maxScore,z_cluster,id,z_source\n.1,.9,17:0,A,shops\n.1,.9,17:0,n77,osm\n"
            ".2,.8,17:1,B,shops\n.2,.8,17:1,6,osm\n",
            [0.9, 0.8],
            id="Zingg",
        ),
        pytest.param(
            "cluster,shop_id,osm_id,osm_type\n1,A,,\n1,,77,node\n2,B,,\n2,,6,way\n-1,C,,\n-1,,5,node\n",
            None,
            id="a column for each side",
        ),
        pytest.param("cluster_id,record_id,osm_id\n1,A,n77\n1,B,w6\n", None, id="pairs already"),
    ],
)
def test_clusters_are_a_run(write, records, features, text, scores):
    path = write(text)
    for columns in (RunColumns(), guess_run_columns(path, records, features)):
        reading = read_run(path, records, features, columns)
        assert pairs_of(reading, records) == PAIRS
        assert (None if reading.pairs.score is None else reading.pairs.score.tolist()) == scores


def test_a_cluster_pairs_each_record_with_each_feature(write, records, features):
    path = write("cluster_id,id\n1,A\n1,n5\n1,B\n1,w6\n1,Z\n")
    reading = read_run(path, records, features)
    assert pairs_of(reading, records) == [(r, f) for r in "AB" for f in ("node/5", "way/6")]
    assert reading.unknown_records == 2


def test_clusters_whose_ids_fit_both_sides_need_their_source(write, places):
    records, features = places([1, 2]), places([1, 2], read_features)
    text = "cluster_id,id,source\n0,2,osm\n0,1,shops\n1,2,shops\n1,1,osm\n"
    assert pairs_of(read_run(write(text), records, features), records) == [("1", "2"), ("2", "1")]
    with pytest.raises(InputError, match="both records and OSM features"):
        read_run(write(text.replace("osm", "other")), records, features)


def test_a_negative_id_is_the_way_or_the_relation_that_the_study_has(write, records, features):
    for text, expected in (
        ("A,77\nB,-6\n", PAIRS),
        ("A,-90\n", [("A", "relation/90")]),
        ("A,-100000000000000090\nB,-77\n", [("A", "relation/90"), ("B", "way/77")]),
    ):
        reading = read_run(write("record_id,osm_id\n" + text), records, features)
        assert pairs_of(reading, records) == expected


@pytest.mark.parametrize("header", ["record_id", "school_code"])
def test_the_column_of_the_records_that_a_run_cites_is_named(write, features, header):
    rows = "1,K1,Ayr,2,48\n2,K2,Ayr,2,48\n3,K3,Ayr,2,48\n"
    records = read_records(write("id,code,town,lon,lat\n" + rows, "records.csv"))
    path = write(f"{header},town_id,osm_id\nK1,Ayr,n5\nK3,Ayr,w6\n")
    with pytest.raises(InputError, match=f"'{header}' .* fit the records' column 'code'"):
        read_run(path, records.places, features, record_details=lambda: records.details)
