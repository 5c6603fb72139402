"""Stray quotes, other encodings and files that are cut short lose nothing in silence."""

import json

import pandas as pd
import pytest

from conflation_qa.core import InputError, Source
from conflation_qa.core.inputs import read_records, read_table
from support.register import CSV, FEATURES, LAYER, assert_right, collection


@pytest.mark.parametrize(
    "text",
    [
        'id,name,lon,lat\n1,"Joe,2,48\n2,Ann,2,48\n3,Bob",2,48\n',
        'id,lon,lat,name\n1,2,48,"Joe\n2,2,48,Pipe 5"\n3,2,48,Bob\n',
        'record_id,osm_id\nA1,"node/1\nA2,node/2"\n',
    ],
)
def test_rows_between_stray_quotes_are_not_one_cell(write, text):
    with pytest.raises(InputError, match="line 2: a quote"):
        read_table(write(text))


def test_an_address_over_several_lines_is_one_cell(write):
    text = 'id,lon,lat,address\n1,2,48,"Mill\n7, High St, Ys, FR\n75001"\n2,2,48,x\n'
    assert read_table(write(text))["id"].to_pylist() == ["1", "2"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Липовый сквер", "cp1251"),
        ("Дом у реки", "koi8_r"),
        ("東京駅", "cp932"),
        ("カフェ", "cp932"),
        ("北京大学", "gbk"),
        ("Αθήνα", "cp1253"),
    ],
)
def test_other_scripts_are_not_taken_for_western(write, name, encoding):
    path = write(CSV.replace("Été", name), encoding=encoding)
    with pytest.raises(InputError, match="--encoding"):
        read_records(path)
    assert read_records(Source(path, encoding=encoding)).places.names[0].as_py() == name


@pytest.mark.parametrize("text", [CSV, json.dumps(collection(FEATURES), ensure_ascii=False)])
def test_taking_windows_1252_is_said_with_a_name(write, text):
    (warning,) = assert_right(write(text, "a", "cp1252"))
    assert "Windows-1252" in warning and "'Été'" in warning


def test_a_shapefile_that_declares_no_encoding_is_not_garbled(tmp_path):
    for name in ("utf-8", "cp1252"):
        LAYER.to_file(tmp_path / f"{name}.shp", encoding="utf-8")
        # By hand, since GDAL recodes nothing once QGIS has started in the process.
        table, word = tmp_path / f"{name}.dbf", "Été".encode()
        table.write_bytes(table.read_bytes().replace(word, "Été".encode(name).ljust(len(word))))
        (tmp_path / f"{name}.cpg").unlink()
    assert_right(tmp_path / "utf-8.shp")
    with pytest.raises(InputError, match="--encoding"):
        read_records(tmp_path / "cp1252.shp")


@pytest.mark.parametrize("driver", ["GML", "KML"])
def test_xml_that_is_cut_short_is_refused(tmp_path, driver):
    path = tmp_path / f"a.{driver.lower()}"
    LAYER.rename(columns={"id": "ref"}).to_file(path, driver=driver)
    assert len(read_table(path)) == 3
    path.write_bytes(path.read_bytes().partition(b"Cedar")[0])
    with pytest.raises(InputError, match="cut short"):
        read_table(path)


def test_rows_marked_deleted_in_a_shapefile_are_counted(tmp_path):
    pd.concat([LAYER, LAYER[:1].assign(id="A4")]).to_file(tmp_path / "a.shp")
    table = tmp_path / "a.dbf"
    table.write_bytes(table.read_bytes().replace(b" A4", b"*A4"))
    assert "3 of its 4 rows" in assert_right(tmp_path / "a.shp")[0]
