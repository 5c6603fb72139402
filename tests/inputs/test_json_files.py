"""JSON and GeoJSON in the many shapes that portals give them."""

import json

import pytest

from conflation_qa.core import InputError, Source
from conflation_qa.core.inputs import read_records
from support.register import FEATURES, LAYER, ROWS, TABLE, assert_right, collection

BARE = [{key: it for key, it in feature.items() if key != "type"} for feature in FEATURES]


def lines(documents, mark=""):
    return "".join(f"{mark}{json.dumps(it)}\n" for it in documents)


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


def test_a_geojson_geometry_in_a_cell_is_the_location(write):
    shapes = [json.dumps(feature["geometry"]) for feature in FEATURES]
    assert_right(write(TABLE[["id", "name"]].assign(geo_shape=shapes).to_csv(index=False)))
