"""Large layers are written in batches, and must come out as small ones do."""

import pyarrow as pa
import pyogrio
import pytest
from geopandas.testing import assert_geodataframe_equal

from conflation_qa.core.outputs import layers


@pytest.mark.parametrize("ending", ["gpkg", "geojson"])
def test_a_layer_reads_the_same_when_written_in_batches(tmp_path, monkeypatch, ending):
    lon = [7.0, None, 7.2, 7.3, 7.4]
    table = pa.table({"name": ["Café", None, "b", "c", "d"], "lon": lon, "lat": lon})
    whole, batched = (tmp_path / f"{name}.{ending}" for name in ("whole", "batched"))
    layers.write_layers(whole, [("records", table)])
    monkeypatch.setattr(layers, "_BATCH", 2)
    layers.write_layers(batched, [("records", table)])
    assert_geodataframe_equal(pyogrio.read_dataframe(batched), pyogrio.read_dataframe(whole))
