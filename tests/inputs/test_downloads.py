"""Files as they are downloaded: packed, nested, spread over layers, or damaged."""

import bz2
import gzip
import json
import lzma
import shutil
import zipfile

import geopandas as gpd
import openpyxl
import pandas as pd
import pyproj
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from conflation_qa.core import InputError, RecordColumns, Source, Study, drop_columns, limits
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import layer_names, read_records, read_table
from support.command import run

ROWS = [
    {"id": "A1", "name": "Été", "lon": 11.5125, "lat": 48.125},
    {"id": "A2", "name": "Birch", "lon": -11.525, "lat": -48.1375},
    {"id": "A3", "name": "Cedar", "lon": 11.5375, "lat": 48.15},
]
TABLE = pd.DataFrame(ROWS)
CSV = TABLE.to_csv(index=False, lineterminator="\n")
LAYER = gpd.GeoDataFrame(
    TABLE[["id", "name"]], geometry=shapely.points(TABLE.lon, TABLE.lat), crs=4326
)
FEATURES = json.loads(LAYER.to_json(drop_id=True))["features"]
BARE = [{key: it for key, it in feature.items() if key != "type"} for feature in FEATURES]


def assert_right(source, **columns):
    """Gives the warnings."""
    remarks = Remarks()
    places = read_records(source, RecordColumns(**columns), remarks).places
    found = zip(
        places.ids.to_pylist(), places.names.to_pylist(), places.lon, places.lat, strict=True
    )
    for row, right in zip(sorted(found), ROWS, strict=True):
        assert row == pytest.approx(tuple(right.values()))
    return remarks.warnings


def collection(members):
    return {"type": "FeatureCollection", "features": members}


def lines(documents, mark=""):
    return "".join(f"{mark}{json.dumps(it)}\n" for it in documents)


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


JSON = {
    "list": json.dumps(ROWS),
    "under a key": json.dumps({"count": 3, "results": ROWS}),
    "beside fields": json.dumps({"result": {"fields": [{"id": "name"}], "records": ROWS}}),
    "under ids": json.dumps({r["id"]: {k: r[k] for k in ("name", "lon", "lat")} for r in ROWS}),
    "one a line": lines(ROWS),
    "pages": lines([{"results": ROWS[:2]}, {"results": ROWS[2:]}]),
    "mixed types": json.dumps(
        [ROWS[0] | {"lon": "11.5125", "a": [1]}, ROWS[1] | {"a": 2}, ROWS[2]]
    ),
    "nested": json.dumps(
        [
            {
                "id": r["id"],
                "names": {"primary": r["name"]},
                "at": {k: r[k] for k in ("lon", "lat")},
            }
            for r in ROWS
        ]
    ),
    "tags": json.dumps([{**r, "name": None, "tags": {"name": r["name"]}} for r in ROWS]),
    "features": json.dumps(collection(FEATURES)),
    "a member with no type": json.dumps(collection([FEATURES[0], BARE[1], FEATURES[2]])),
    "no types": json.dumps({"features": BARE}),
    "a misspelt type": json.dumps(collection([*FEATURES[:2], BARE[2] | {"type": "Place"}])),
    "a list of features": json.dumps(FEATURES),
    "a feature a line": lines(FEATURES),
    "a line with no type": lines([FEATURES[0], BARE[1], FEATURES[2]], "\x1e"),
    "two collections": lines([collection(FEATURES[:1]), collection(FEATURES[1:])]),
    "a collection under a key": json.dumps({"data": collection(FEATURES)}),
    "nested properties": json.dumps(
        collection(
            [
                it | {"properties": {"id": r["id"], "names": {"primary": r["name"]}}}
                for it, r in zip(FEATURES, ROWS, strict=True)
            ]
        )
    ),
}


@pytest.mark.parametrize("name", ["a.json", "a.geojson", "download"])
@pytest.mark.parametrize("form", JSON)
def test_json_gives_every_row(write, form, name):
    assert assert_right(write(JSON[form], name)) == []


def test_json_that_is_no_row_is_counted_and_damage_is_refused(write):
    path = write(json.dumps(collection([None, *FEATURES, 7])), "a.geojson")
    assert assert_right(path) == ["a.geojson: left out 2 items that are not objects."]
    with pytest.raises(InputError, match=r"cannot be read.*line 2"):
        read_records(write(lines(FEATURES).replace('"A2"', '"A2'), "a.geojsonl"))


def test_objects_that_a_geopackage_keeps_as_text_are_spread(tmp_path):
    names = [json.dumps({"primary": row["name"], "common": None}) for row in ROWS]
    LAYER.drop(columns="name").assign(names=names).to_file(tmp_path / "a.gpkg")
    assert_right(Source(tmp_path / "a.gpkg", where="names.primary IS NOT NULL"))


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


def test_a_geojson_geometry_in_a_cell_is_the_location(write):
    shapes = [json.dumps(feature["geometry"]) for feature in FEATURES]
    assert_right(write(TABLE[["id", "name"]].assign(geo_shape=shapes).to_csv(index=False)))


@pytest.mark.parametrize("packing", [(gzip, "gz"), (bz2, "bz2"), (lzma, "xz"), (gzip, "download")])
@pytest.mark.parametrize(("ending", "text"), [("csv", CSV), ("geojson", JSON["features"])])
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


@pytest.mark.parametrize(
    "form",
    [
        "{d}°{m:02}'{s}\"{h}",
        "{d}° {m}′ {s}″ {h}",
        "{h} {d} {m:02} {s}",
        "{sign}{d}:{m}:{s}",
        "{d}d{m}m{s}s{h}",
        "{h}{d}° {minutes}'",
        "{degrees}{h}",
        "{degrees}° {h}",
    ],
)
@given(st.integers(-647_999, 647_999), st.integers(-323_999, 323_999), st.sampled_from(".,"))
def test_an_angle_is_read_however_it_is_written(form, east, north, mark):
    def written(seconds, sides):
        d, m, s = abs(seconds) // 3600, abs(seconds) // 60 % 60, abs(seconds) % 60
        parts = {"minutes": f"{m + s / 60:.7f}", "degrees": f"{abs(seconds) / 3600:.8f}"}
        parts |= {"h": sides[seconds < 0], "sign": "-" * (seconds < 0)}
        return form.format(d=d, m=m, s=f"{s}.0", **parts).replace(".", mark)

    lon, lat = written(east, "EW"), written(north, "NS")
    cells = pd.DataFrame([{"id": "a", "lon": lon, "lat": lat, "at": f"{lat}, {lon}"}])
    for columns in (RecordColumns(), RecordColumns(coordinates="at")):
        places = read_records(Source(cells), columns).places
        assert (places.lon[0], places.lat[0]) == pytest.approx(
            (east / 3600, north / 3600), abs=1e-7
        )


@pytest.mark.parametrize("lon", ["11°75'E", "48°07'N", "11.5°30'E", "-11°30'W", "11°30'O"])
def test_an_angle_that_cannot_be_meant_is_refused(write, lon):
    with pytest.raises(InputError, match=r"line 2.*is not a number"):
        read_records(write(f"id,lon,lat\na,{lon},48\n"))


@pytest.mark.parametrize(
    ("header", "form", "columns"),
    [
        ("at", "{lat}, {lon}", {"coordinates": "at"}),
        ("at", "({lat} {lon})", {"coordinates": "at"}),
        ("LonLat", "{lon},{lat}", {"coordinates": "lonlat"}),
        ("at", "[{lon}, {lat}]", {"x": "at", "y": "at"}),
    ],
)
def test_both_coordinates_may_share_a_cell(write, header, form, columns):
    cells = TABLE[["id", "name"]].assign(**{header: [form.format(**row) for row in ROWS]})
    path = write(cells.to_csv(index=False))
    assert_right(path, **columns)
    with pytest.raises(InputError, match="--coordinates"):
        read_records(path)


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


def test_a_datum_shift_that_is_only_a_guess_is_said(write):
    no_datum = "+proj=tmerc +lat_0=49 +lon_0=-2 +k=0.9996012717 +x_0=400000 +y_0=-100000 +ellps="
    path = write("id,x,y\n1,530000,180000\n")
    for crs, said in (
        (no_datum + "airy", True),
        (pyproj.CRS(no_datum + "airy").to_wkt("WKT1_ESRI"), True),
        (no_datum + "GRS80", False),
        ("EPSG:27700", False),
    ):
        read_records(Source(path, crs=crs), feedback=(remarks := Remarks()))
        assert ["datum shift" in warning for warning in remarks.warnings] == [True] * said


@pytest.mark.parametrize("ending", ["csv", "gpkg", "geojson", "parquet", "shp"])
@pytest.mark.parametrize(
    ("where", "ids"),
    [
        ("pop > 1000", "12"),
        ("1000 < pop AND pop / 1000 < 1.5", "1"),
        ("zone = '01' OR zone > 5", "13"),
        ("zone > 5 OR zone = '01'", "13"),
        ("zone = 1", "12"),
        ("zone NOT IN (1, 2)", "3"),
        ("CAST(zone AS integer) = 10", "3"),
        ("name = 'birch' OR name ILIKE 'c%'", "23"),
        ("length(name) = 3 -- short", "1"),
        ("open = 1", "13"),
    ],
)
def test_a_filter_keeps_the_same_rows_in_any_format(tmp_path, ending, where, ids):
    layer = LAYER.assign(pop=["1,200", "25,000", "900"], zone=["01", "1", "10"], open=[1, 0, 1])
    path = tmp_path / f"a.{ending}"
    {"csv": layer.to_csv, "parquet": layer.to_parquet}.get(ending, layer.to_file)(path)
    assert read_records(Source(path, where=where)).places.ids.to_pylist() == [f"A{n}" for n in ids]


def test_a_filter_says_what_it_cannot_compare(write):
    with pytest.raises(InputError, match=r"'1,234'.*thousands"):
        read_table(Source(write('id,pop\na,"1,234"\nb,900\n'), where="pop > 1000"))
    path = write(TABLE.assign(pop=["about 1200", "n/a", 2000]).to_csv(index=False))
    records = read_records(Source(path, where="pop > 1000"), feedback=(remarks := Remarks()))
    assert records.places.ids.to_pylist() == ["A3"]
    assert "1 cell" in remarks.warnings[0] and "'about 1200'" in remarks.warnings[0]


def test_a_column_of_both_coordinates_cannot_be_left_out(write, tmp_path):
    study, records = tmp_path / "study.gpkg", write("id,at\na,48 2\n")
    osm = write("id,lon,lat\nnode/1,2,48\n", "osm.csv")
    run("init", study, "--records", records, "--osm", osm, "--coordinates", "at")
    with pytest.raises(InputError, match="'at' holds the records' ids or locations"):
        drop_columns(Study.open(study), ["AT"])
    with pytest.raises(InputError, match="'at' holds the records' ids or locations"):
        read_records(records, RecordColumns(coordinates="at", leave_out=["at"]))
