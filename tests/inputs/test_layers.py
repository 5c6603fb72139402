import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import geopandas as gpd
import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyogrio
import pyproj
import pytest
import shapely

from conflation_qa.core.errors import InputError
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import (
    RecordColumns,
    Source,
    column_names,
    guess_record_columns,
    layer_names,
    read_features,
    read_records,
    read_shapes,
)
from conflation_qa.core.model.extent import check_overlap


@pytest.fixture
def frame():
    cells = {"id": ["001", "NA"], "name": ["Été", None], "size": [9, 10]}
    return gpd.GeoDataFrame(cells, geometry=shapely.points([-1, 0], [52, 53]), crs=4326)


def assert_is_frame(dataset):
    places = dataset.places
    assert places.ids.to_pylist() == ["001", "NA"]
    assert places.names.to_pylist() == ["Été", None]
    for column in (places.ids, places.names, places.classes):
        assert type(column) is pa.StringArray
    np.testing.assert_allclose(sorted(places.lon), [-1, 0], atol=1e-6)
    np.testing.assert_allclose(sorted(places.lat), [52, 53], atol=1e-6)
    assert places.boxes is None


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "fgb", "parquet"])
@pytest.mark.parametrize("crs", [4326, 27700])
def test_each_format_reads_alike_in_any_crs(frame, tmp_path, suffix, crs):
    path, frame = tmp_path / f"shops.{suffix}", frame.to_crs(crs)
    if suffix == "parquet":
        frame.to_parquet(path)
    else:
        frame.to_file(path, **({"SPATIAL_INDEX": "NO"} if suffix == "fgb" else {}))
    assert_is_frame(read_records(path))
    assert read_records(Source(path, where="size > 9")).places.ids.to_pylist() == ["NA"]
    for misspelt in ("nothing > 9", "\"nmae\" <> 'x'"):
        with pytest.raises(InputError, match="--where"):
            read_records(Source(path, where=misspelt))


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_spreadsheet_reads_alike(frame, tmp_path, suffix):
    cells = pd.DataFrame(frame.drop(columns="geometry")).assign(lon=[-1.0, 0], lat=[52, 53])
    pyogrio.write_dataframe(cells, tmp_path / f"shops.{suffix}")
    assert_is_frame(read_records(tmp_path / f"shops.{suffix}"))


@pytest.mark.parametrize("title", [[], [["Shops"], []]])
def test_a_sheet_is_found_below_its_title_and_beside_notes(tmp_path, title):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    book.active.append(["Made in May"])
    book.create_sheet("Sums").append(["Mean", 2.0617])
    sheet = book.create_sheet("Shops")
    for row in (*title, ["ID", "lon", "lat"], [12345678901, 2.1234567, 48], ["01", 2, 48]):
        sheet.append(row)
    book.save(tmp_path / "shops.xlsx")
    places = read_records(tmp_path / "shops.xlsx").places
    assert places.ids.to_pylist() == ["12345678901", "01"]
    assert places.lon[0] == 2.1234567


def test_tables_in_memory_read_alike(frame):
    projected = frame.to_crs(3857)
    assert_is_frame(read_records(Source(projected)))
    assert_is_frame(read_records(Source(projected.set_index("id"))))
    assert_is_frame(read_records(Source(pd.DataFrame(frame))))
    table = pa.table(
        {"id": ["001", "NA"], "name": ["Été", ""], "geometry": shapely.to_wkb(projected.geometry)}
    )
    dataset = read_records(Source(table, crs=pyproj.CRS(3857).to_wkt(), name="Shops"))
    assert_is_frame(dataset)
    assert dataset.origin == "Shops"


def test_ids_stored_as_floats_are_whole_unless_digits_were_lost():
    cells = pd.DataFrame({"id": [12345678901.0, 7.0], "lon": 2, "lat": 48})
    assert read_records(Source(cells)).places.ids.to_pylist() == ["12345678901", "7"]
    with pytest.raises(InputError, match="rounded"):
        read_records(Source(cells.assign(id=[1.2345678901234567e18, 7])))


def test_stored_keys_are_ids_but_row_numbers_are_not(frame, tmp_path, write):
    frame.assign(id=[40, 50]).to_file(tmp_path / "key.gpkg", FID="id")
    assert read_records(tmp_path / "key.gpkg").places.ids.to_pylist() == ["40", "50"]
    point = {"type": "Point", "coordinates": [2, 48]}
    rows = [{"type": "Feature", "id": n, "properties": {}, "geometry": point} for n in (40, 50)]
    path = write(json.dumps({"type": "FeatureCollection", "features": rows}), "key.geojson")
    assert read_records(path).places.ids.to_pylist() == ["40", "50"]
    frame[["name", "geometry"]].to_file(tmp_path / "none.gpkg")
    with pytest.raises(InputError, match="--record-id"):
        read_records(tmp_path / "none.gpkg")


def test_one_of_several_layers_must_be_named(frame, tmp_path):
    path = tmp_path / "two.gpkg"
    frame.to_file(path, layer="old")
    frame.to_file(path, layer="new")
    assert layer_names(path) == ["old", "new"]
    with pytest.raises(InputError, match=r"'old', 'new'.*--layer"):
        read_records(path)
    source = Source(path, layer="NEW")
    assert read_records(source).origin == "two.gpkg (new)"
    assert column_names(source) == ["fid", "id", "name", "size"]
    assert guess_record_columns(source) == RecordColumns("id", "name", "", "", "")


@pytest.mark.parametrize("suffix", ["gpkg", "geojson", "parquet", "fgb", "shp"])
def test_a_file_cut_short_is_refused(frame, tmp_path, suffix):
    path = tmp_path / f"cut.{suffix}"
    frame.to_parquet(path) if suffix == "parquet" else frame.to_file(path)
    path.write_bytes(path.read_bytes()[:-60] if suffix != "gpkg" else path.read_bytes()[:9000])
    with pytest.raises(InputError, match="cannot be read"):
        read_records(path)


def test_a_shapefile_with_half_its_table_is_refused(frame, tmp_path):
    frame.to_file(tmp_path / "cut.shp")
    (tmp_path / "cut.dbf").write_bytes((tmp_path / "cut.dbf").read_bytes()[:-60])
    with pytest.raises(InputError, match="cut short"):
        read_records(tmp_path / "cut.shp")


@pytest.mark.parametrize("decoding", [None, ""], ids=["alone", "as QGIS leaves GDAL"])
def test_a_shapefile_s_encoding_is_declared_or_named(frame, tmp_path, request, decoding):
    if decoding == "":
        pytest.importorskip("osgeo", reason="needs QGIS")

    def set_decoding(value):
        pyogrio.set_gdal_config_options({"SHAPE_ENCODING": value})

    before = pyogrio.get_gdal_config_option("SHAPE_ENCODING")
    request.addfinalizer(lambda: set_decoding(before))
    set_decoding(None)
    frame.to_file(tmp_path / "old.shp", encoding="cp1252")
    set_decoding(decoding)
    assert_is_frame(read_records(tmp_path / "old.shp"))
    (tmp_path / "old.cpg").write_text("UTF-8")
    with pytest.raises(InputError, match="--encoding"):
        read_records(tmp_path / "old.shp")
    assert_is_frame(read_records(Source(tmp_path / "old.shp", encoding="cp1252")))


def test_projected_coordinates_need_their_crs(write):
    path = write("id,easting,northing\n1,530000,180000\n")
    with pytest.raises(InputError, match=r"line 2.*--crs"):
        read_records(path)
    with pytest.raises(InputError, match="not a coordinate system"):
        read_records(Source(path, crs="EPSG:0"))
    places = read_records(Source(path, crs="EPSG:27700")).places
    assert (places.lon[0], places.lat[0]) == pytest.approx((-0.128, 51.504), abs=1e-3)


def test_no_grid_is_fetched_even_if_proj_may_use_the_network(write):
    asked = []

    class Grids(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    script = (
        "import sys; from conflation_qa.core.inputs import Source, read_records;"
        "print(read_records(Source(sys.argv[1], crs='EPSG:27700')).places.lat[0])"
    )
    command = [sys.executable, "-c", script, write("id,x,y\n1,530000,180000\n")]
    with HTTPServer(("127.0.0.1", 0), Grids) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        endpoint = f"http://127.0.0.1:{server.server_port}"
        env = {**os.environ, "PROJ_NETWORK": "ON", "PROJ_NETWORK_ENDPOINT": endpoint}
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
        server.shutdown()
    assert asked == []
    assert float(done.stdout) == pytest.approx(51.504, abs=1e-3)


def test_a_crs_meant_for_the_other_side_leaves_degrees_alone(write, frame, tmp_path):
    frame.to_crs(3857).to_file(tmp_path / "osm.gpkg")
    for path in (tmp_path / "osm.gpkg", write("id,X,Y\nn1,-1,52\n")):
        assert read_features(Source(path, crs="EPSG:27700")).places.lon[0] == pytest.approx(-1)
    path = write("id,lon,lat\n1,-1,52\n")
    assert read_records(Source(path, crs="EPSG:27700")).places.lon[0] == -1


def test_a_shape_is_placed_on_itself(write):
    ring = "POLYGON ((0 0,3 0,3 3,0 3,0 0),(1 1,2 1,2 2,1 2,1 1))"
    rows = [ring, "LINESTRING (0 0,2 2)", "POINT (5 6)", "POINT EMPTY", "POLYGON ((0 0,1 1))"]
    remarks = Remarks()
    text = "id;wkt\n" + "".join(f"r{i};{row}\n" for i, row in enumerate(rows))
    dataset = read_records(write(text), feedback=remarks)
    places = dataset.places
    assert shapely.contains_xy(shapely.from_wkt(ring), places.lon[0], places.lat[0])
    assert places.boxes[:, :3].T.tolist() == [[0, 0, 3, 3], [0, 0, 2, 2], [5, 6, 5, 6]]
    assert dataset.details["shape"].is_valid().to_pylist() == [True, True, False, False, False]
    assert places.located.tolist() == [True, True, True, False, False]
    assert "1 row with a broken geometry" in remarks.warnings[0]


def test_a_shape_across_the_antimeridian_stays_small(write):
    path = write("id;wkt\na;POLYGON ((179.9 -17,-179.7 -17,-179.7 -16,179.9 -16,179.9 -17))\n")
    places = read_records(path).places
    assert places.boxes[:, 0] == pytest.approx([179.9, -17, 180.3, -16])
    assert places.lon[0] == pytest.approx(-179.9)


def test_arcs_become_lines(write):
    text = 'id,WKT\na,"CURVEPOLYGON (CIRCULARSTRING (0 0,2 0,0 0))"\n'
    arcs = write(text)
    layer = write(
        f"<OGRVRTDataSource><OGRVRTLayer name='table'><SrcDataSource>{arcs}</SrcDataSource>"
        "</OGRVRTLayer></OGRVRTDataSource>",
        "arcs.vrt",
    )
    assert read_records(layer).places.boxes[:, 0] == pytest.approx([0, -1, 2, 1], abs=0.01)


def test_sides_that_lie_apart_are_refused_and_a_swap_is_named(write):
    def at(*points):
        rows = "".join(f"n{i + 1},{x},{y}\n" for i, (x, y) in enumerate(points))
        return read_records(write("id,lon,lat\n" + rows)).places

    remarks = Remarks()
    check_overlap(at((179.99, -17)), at((-179.99, -17)), remarks)
    assert not remarks.warnings
    check_overlap(at((2, 48), (9, 48)), at((2, 48)), remarks)
    assert "50% of the records" in remarks.warnings[0]
    with pytest.raises(InputError, match="swapped"):
        check_overlap(at((48, 2)), at((2, 48)), remarks)
    with pytest.raises(InputError, match=r"do not overlap.*extract covers"):
        check_overlap(at((20, 10)), at((2, 48)), remarks)
    with pytest.raises(InputError, match="look swapped"):
        at((-34, 151))


def test_regions_keep_their_projected_edges():
    box = shapely.box(100_000, 100_000, 600_000, 400_000)
    layer = gpd.GeoDataFrame({"Zone": [7.0, 8.0]}, geometry=[box, None], crs=27700)
    shapes = read_shapes(Source(layer), "zone")
    assert shapes.values.to_pylist() == ["7"]
    to_degrees = pyproj.Transformer.from_crs(27700, 4326, always_xy=True).transform
    near_edge = to_degrees([350_000, 350_000], [399_990, 400_010])
    assert shapely.contains_xy(shapes.geometries[0], *near_edge).tolist() == [True, False]


def test_a_projected_region_is_cut_at_the_antimeridian():
    fiji = gpd.GeoDataFrame(geometry=[shapely.box(179, -18, 181, -16)], crs=4326).to_crs(3460)
    (shape,) = read_shapes(Source(fiji)).geometries
    assert shapely.contains_xy(shape, [179.5, -179.5, 0], -17).tolist() == [True, True, False]
