"""Angles, both coordinates in one cell, and datum shifts."""

import pandas as pd
import pyproj
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conflation_qa.core import InputError, RecordColumns, Source, Study, drop_columns
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import read_records
from support.command import run
from support.register import ROWS, TABLE, assert_right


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


def test_a_column_of_both_coordinates_cannot_be_left_out(write, tmp_path):
    study, records = tmp_path / "study.gpkg", write("id,at\na,48 2\n")
    osm = write("id,lon,lat\nnode/1,2,48\n", "osm.csv")
    run("init", study, "--records", records, "--osm", osm, "--coordinates", "at")
    with pytest.raises(InputError, match="'at' holds the records' ids or locations"):
        drop_columns(Study.open(study), ["AT"])
    with pytest.raises(InputError, match="'at' holds the records' ids or locations"):
        read_records(records, RecordColumns(coordinates="at", leave_out=["at"]))
