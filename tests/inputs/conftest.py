import json

import pyproj
import pytest

from conflation_qa.core.inputs import read_features, read_records


@pytest.fixture(autouse=True)
def offline_proj():
    """The tests' own reprojections must not fetch grids."""
    pyproj.network.set_network_enabled(False)


@pytest.fixture
def write(tmp_path):
    """Saves text, byte for byte, and gives the path."""

    def write(text, name="table.csv", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.fixture
def geojson(write):
    """Saves features given as properties, or as (properties, geometry)."""

    def geojson(rows, name="layer.geojson"):
        point = {"type": "Point", "coordinates": [2.0, 48.0]}
        pairs = [row if isinstance(row, tuple) else (row, point) for row in rows]
        features = [{"type": "Feature", "properties": p, "geometry": g} for p, g in pairs]
        return write(json.dumps({"type": "FeatureCollection", "features": features}), name)

    return geojson


@pytest.fixture
def places(write):
    """Makes records or features with the given ids, all in one spot."""

    def places(ids, read=read_records):
        rows = "".join('"{}",2,48\n'.format(str(id_).replace('"', '""')) for id_ in ids)
        return read(write("id,lon,lat\n" + rows, "places.csv")).places

    return places


@pytest.fixture
def records(places):
    return places(["A", "B", "C", "001", "12345678901"])


@pytest.fixture
def features(places):
    return places(["node/77", "way/77", "node/5", "way/6", "relation/90"], read_features)


@pytest.fixture
def osm_xml(write):
    """Node, way and relation 77, with ids out of order as an editor saves them."""
    return write(
        """<?xml version='1.0' encoding='UTF-8'?><osm version='0.6'>
<node id='77' lat='48.0005' lon='2.0005'><tag k='amenity' v='cafe'/>
 <tag k='name' v='Chez Léa'/><tag k='ref:shops' v='A;B'/><tag k='note:x' v='a "b" \\c'/></node>
<node id='3' lat='48.001' lon='2.001'/><node id='1' lat='48' lon='2'/>
<node id='2' lat='48' lon='2.001'/>
<way id='77'><nd ref='1'/><nd ref='2'/><nd ref='3'/><nd ref='1'/>
 <tag k='building' v='yes'/><tag k='ref:shops' v='C'/></way>
<way id='8'><nd ref='1'/><nd ref='3'/><tag k='highway' v='path'/></way>
<way id='9'><nd ref='1'/><nd ref='2'/><nd ref='3'/><nd ref='1'/></way>
<relation id='77'><member type='way' ref='9' role='outer'/>
 <tag k='type' v='multipolygon'/><tag k='leisure' v='park'/></relation></osm>""",
        "map.osm",
    )
