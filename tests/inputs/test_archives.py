"""Files that are compressed, in folders, or spread over sheets and layers."""

import bz2
import gzip
import lzma
import shutil
import zipfile

import openpyxl
import pytest

from conflation_qa.core import InputError, RecordColumns, Source, limits
from conflation_qa.core.inputs import layer_names, read_records
from support.register import CSV, LAYER, ROWS, TABLE, assert_right


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(list(row))
    book.save(path)
    return path


@pytest.mark.parametrize("packing", [(gzip, "gz"), (bz2, "bz2"), (lzma, "xz"), (gzip, "download")])
@pytest.mark.parametrize(
    ("ending", "text"), [("csv", CSV), ("geojson", LAYER.to_json(drop_id=True))]
)
def test_a_compressed_file_is_read_unless_cut_short(tmp_path, packing, ending, text):
    path, packed = tmp_path / f"a.{ending}.{packing[1]}", packing[0].compress(text.encode())
    path.write_bytes(packed)
    assert_right(path)
    path.write_bytes(packed[:-12])
    with pytest.raises(InputError, match=f"{path.name} cannot be read"):
        read_records(path)


def test_unpacking_stops_at_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 20)
    (tmp_path / "a.gz").write_bytes(gzip.compress(CSV.encode()))
    for path in (tmp_path / "a.gz", zipped(tmp_path / "a.zip", {"a.csv": CSV})):
        with pytest.raises(InputError, match="which is the limit"):
            read_records(path)


@pytest.mark.parametrize("ending", ["shp", "gpkg", "gdb", "tab", "kml", "geojson"])
def test_a_layer_is_found_in_a_folder_and_in_a_zip_of_it(tmp_path, ending):
    folder = tmp_path / "export" / "data v1.2"
    folder.mkdir(parents=True)
    LAYER.to_file(folder / f"places.{ending}", encoding="utf-8")
    (folder / "README.txt").write_text('Say "thanks, please\n')
    (folder / f"._places.{ending}").write_bytes(b"\0\5")
    assert_right(folder.parent)
    assert_right(shutil.make_archive(tmp_path / "all", "zip", folder.parent))


def test_of_a_gtfs_feed_the_stops_are_read(tmp_path):
    stops = CSV.replace("id,name,lon,lat", "stop_id,stop_name,stop_lon,stop_lat")
    files = {"feed/stops.txt": stops, "feed/shapes.txt": "shape_id,lat,lon\n1,2,3\n"}
    path = zipped(tmp_path / "feed.zip", files)
    for layer in (None, "stops", "stops.txt"):
        assert_right(Source(path, layer=layer))


@pytest.mark.parametrize("name", ["a.dsv", "a.export", "a", "a.xls", "a.CSV"])
def test_text_is_read_whatever_its_ending(write, name):
    assert_right(write(CSV.replace(",", "|"), name))


def test_parts_of_one_register_are_joined(tmp_path):
    header, *rows = [list(ROWS[0]), *(row.values() for row in ROWS)]
    book = workbook(
        tmp_path / "a.xlsx",
        North=[header, rows[0]],
        Key=[["a", "b"], "cd"],
        South=[header, *rows[1:]],
    )
    parts = {"n/a.csv": TABLE[:1].to_csv(index=False), "s/a.csv": TABLE[1:].to_csv(index=False)}
    for name, part in (("n", LAYER[:1]), ("s", LAYER[1:])):
        part.to_file(tmp_path / "a.gpkg", layer=name)
    for path in (book, zipped(tmp_path / "a.zip", parts), tmp_path / "a.gpkg"):
        assert assert_right(path) == []
    assert layer_names(tmp_path / "a.zip") == list(parts)
    assert len(read_records(Source(book, layer="south")).places) == 2
    with pytest.raises(InputError, match=r"row 2 of 'North': 'Été'"):
        read_records(book, RecordColumns(x="lon", y="name"))


def test_unlike_layers_are_joined_only_when_named(tmp_path):
    path = tmp_path / "a.gpkg"
    LAYER[:1].assign(beds=3).to_file(path, layer="inns")
    LAYER[1:].rename(columns={"name": "NAME"}).to_file(path, layer="shops")
    with pytest.raises(InputError, match=r"'inns', 'shops'.*--layer.*'\*'"):
        read_records(path)
    assert_right(Source(path, layer="*"))
    assert_right(Source(path, layer="inns, shop*"))
    LAYER[:1].assign(full_id="n1", beds=3).to_file(path, layer="inns")
    LAYER[1:].assign(full_id=["w1", "w2"]).to_file(path, layer="shops")
    assert_right(path)


def test_a_sheet_of_records_with_no_coordinates_is_not_left_out_in_silence(tmp_path):
    located = [list(ROWS[0]), *(row.values() for row in ROWS)]
    book = workbook(tmp_path / "a.xlsx", Done=located, Rest=[["id", "name"], ["A4", "Fir"]])
    assert "(layer Rest)" in assert_right(book)[0]
