import pytest

from conflation_qa.core.errors import InputError
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import (
    IncompletePreview,
    RunColumns,
    Source,
    covered_records,
    read_features,
    read_records,
    read_run,
)
from conflation_qa.core.model.extent import check_overlap
from conflation_qa.core.model.runs import Run
from support import SHARED, needs_real_data

pytestmark = needs_real_data
SAVED = SHARED / "as-saved"


def sides(folder):
    records, osm = (next((SHARED / folder).glob(f"{name}.*")) for name in ("records", "osm"))
    return read_records(records), read_features(osm)


@pytest.mark.parametrize(
    ("folder", "sizes", "proposed"),
    [
        ("paris-stops", (29_053, 4_093), 5301),
        ("uk-solar", (1_946, 3_544), 956),
        ("italy-fuel", (1_232, 1_404), 1200),
        ("europe-buildings", (3_153, 3_194), 2063),
        ("nsw-schools", (2_209, 2_636), None),
    ],
)
def test_a_real_set_needs_no_option(folder, sizes, proposed):
    records, features = (side.places for side in sides(folder))
    assert (len(records), len(features)) == sizes
    check_overlap(records, features)
    reading = read_run(min((SHARED / folder).glob("run*.csv")), records, features)
    assert reading.joined == reading.rows_read
    assert reading.unknown_features == 0
    if proposed:
        assert Run("a", reading.pairs.ranked(), len(records), 0.5).proposed.sum() == proposed


def test_an_extract_gives_all_three_types_and_reports_broken_outlines():
    remarks = Remarks()
    places = read_features(SAVED / "Helsinki.osm.pbf", feedback=remarks).places
    ids = set(places.ids.to_pylist())
    assert len(ids) == 8045 + 3818 + 1095
    assert "relation/4055" in ids
    assert (~places.located).sum() == 11
    assert "11 rows with a broken geometry" in remarks.warnings[1]
    assert "ways and relations" in remarks.warnings[0]
    quick = read_features(SAVED / "quickosm_amenity.gpkg").places
    assert len(quick) == 104 + 8
    assert set(quick.ids.to_pylist()) <= ids


def test_half_a_download_is_refused(tmp_path):
    path = tmp_path / "half.osm.pbf"
    path.write_bytes((SAVED / "Helsinki.osm.pbf").read_bytes()[:-50_000])
    with pytest.raises(InputError, match="cut short"):
        read_features(path)


def test_geofabrik_rows_are_merged_and_stay_untyped():
    places = read_features(SAVED / "gis_osm_pois_a_free_1.shp").places
    assert len(places) == 12_678
    assert (places.ids[0].as_py(), places.classes[0].as_py()) == ("4366722", "park")


def test_german_stations_have_decimal_commas():
    places = read_records(SAVED / "D_Bahnhof_2020_alle.csv").places
    assert len(places) == 6_519
    assert (places.ids[0].as_py(), places.names[0].as_py()) == ("8000001", "Aachen Hbf")
    assert (places.lon[0], places.lat[0]) == (6.091499, 50.7678)


def test_gtfs_stops_can_leave_out_their_parent_stations():
    path = SAVED / "gtfs-stops.txt"
    assert len(read_records(path).places) == 52_492
    assert len(read_records(Source(path, where="location_type = 0")).places) == 36_564


def test_the_grenoble_preview_omits_records_and_names_newer_features():
    records = read_records(SAVED / "conflator-input-arceaux.geojson").places
    features = read_features(SAVED / "overpass-turbo-bicycle-parking.geojson").places
    preview = SAVED / "conflator-preview-arceaux.geojson"
    with pytest.raises(IncompletePreview) as stop:
        read_run(preview, records, features)
    assert stop.value.missing == 14
    reading = read_run(preview, records, features, RunColumns(missing="unmatched"))
    assert (reading.joined, reading.unknown_features, reading.no_match) == (845, 103, 285)
    result = read_features(SAVED / "conflator-result-arceaux.osm").places
    nodes = {id_ for id_ in reading.pairs.osm_id.to_pylist() if id_.startswith("node/")}
    assert nodes <= set(result.ids.to_pylist())


@pytest.mark.parametrize(("province", "named", "matched"), [("AO", 67, 67), ("AT", 108, 104)])
def test_an_italian_preview_covers_one_province(province, named, matched):
    records, features = sides("italy-fuel")
    preview = SHARED / "italy-fuel" / "conflator" / f"preview{province}.json"
    with pytest.raises(IncompletePreview) as stop:
        read_run(preview, records.places, features.places)
    assert (stop.value.missing, stop.value.ref_tag) == (1_232 - named, "ref:mise")
    covered = covered_records(records, preview).places
    assert named <= len(covered) < named * 1.1
    reading = read_run(preview, covered, features.places, RunColumns(missing="unmatched"))
    assert reading.joined == matched
