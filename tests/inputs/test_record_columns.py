"""Finding the header, and the id, name and class among columns and tags."""

import geopandas as gpd
import pytest

from conflation_qa.core import InputError, RecordColumns, Source, Study
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import read_records
from support.command import run
from support.register import CSV, LAYER, ROWS, TABLE, assert_right


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("name,at\nInn,48 2\n", ["--record-id", "row_number", "--coordinates", "at"]),
        ('lon,lat,tags\n2,48,"{""a"": ""1"", ""n"": ""Inn""}"\n', ["--record-id=a", "--name=n"]),
    ],
)
def test_an_update_reads_made_columns_as_before(write, tmp_path, text, options):
    study, records = tmp_path / "study.gpkg", write(text)
    osm = write("id,lon,lat\nnode/1,2,48\n", "osm.csv")
    run("init", study, "--records", records, "--osm", osm, *options)
    run("update", study, "--records", write(text + text.partition("\n")[2].replace("1", "2")))
    places = Study.open(study).records
    assert (places.ids.to_pylist(), places.names.to_pylist()) == (["1", "2"], ["Inn", "Inn"])
    assert places.lat.tolist() == [48, 48]


@pytest.mark.parametrize(
    "header",
    [
        "id,name,Position,\n,,lon,lat",
        "id,name,Position\n,,lon,lat",
        "id,name,Position,Position\n,,lon,lat",
        "Halls\n\nid,Place,,\n,name,lon,lat",
        "About,,Position,\nid,name,lon,lat",
    ],
)
def test_a_header_may_take_two_rows(write, header):
    assert assert_right(write(CSV.replace("id,name,lon,lat", header))) == []


def test_row_numbers_are_offered_and_do_not_shift_under_a_filter(write, tmp_path):
    path = write("Halls\n\nlon,lat,kind\n2,48,a\n\n2,48,b\n2,48,a\n")
    gpd.GeoDataFrame({"kind": [*"aba"]}, geometry=LAYER.geometry).to_file(tmp_path / "a.gpkg")
    for file in (path, tmp_path / "a.gpkg"):
        with pytest.raises(InputError, match=r"--record-id.*row_number.*sorted"):
            read_records(file)
        source, remarks = Source(file, where="kind = 'a'"), Remarks()
        places = read_records(source, RecordColumns("row_number"), remarks).places
        assert places.ids.to_pylist() == ["1", "3"]
        assert "sorted" in remarks.warnings[0]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("id", ["", "", ""]),
        ("objectid", [1, 2, 3]),
        ("Phone No", ["030-1", "030-2", "030-3"]),
        ("tel_nr", [301, 302, 303]),
        ("contact number", ["+49301", "+49302", "+49303"]),
        ("post_code", ["N1", "N2", "N3"]),
    ],
)
@pytest.mark.parametrize("at", [0, 1])
def test_what_identifies_no_record_is_not_guessed(write, header, cells, at):
    table = TABLE.rename(columns={"id": "ref"})[["name", "lon", "lat", "ref"]]
    table.insert(at, header, cells)
    assert_right(write(table.to_csv(index=False)))


def test_any_tag_can_be_the_id_name_or_class(write):
    tags = [f'"ref:a"=>"{row["id"]}","n"=>"{row["name"]}","shop"=>"books"' for row in ROWS]
    path = write(TABLE[["lon", "lat"]].assign(other_tags=tags).to_csv(index=False))
    assert_right(path, id="ref:a", name="n")
    assert read_records(path, RecordColumns("ref:a")).places.classes[0].as_py() == "books"


@pytest.mark.parametrize("packed", ['"n"=>"Ann Lee","a"=>"1"', '{"n": "Ann Lee", "a": "1"}'])
@pytest.mark.parametrize("name", ["n", None])
def test_a_tag_that_is_left_out_leaves_the_packed_cell_too(write, packed, name):
    path = write(TABLE[["id", "lon", "lat"]].assign(tags=[packed, "x;y", ""]).to_csv(index=False))
    records = read_records(path, RecordColumns(name=name, leave_out=["n"]))
    assert records.places.names.null_count == 3
    assert records.details["tags"].to_pylist() == [[("tags", '{"a": "1"}')], [("tags", "x;y")], []]
