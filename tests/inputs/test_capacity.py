"""Columns past Arrow's size, shapes read in batches, and files loaded once."""

import numpy as np
import pyarrow as pa
import pytest
import shapely

from conflation_qa.core import InputError, Source, inputs, limits
from conflation_qa.core.inputs import locations
from conflation_qa.core.limits import refusing_overflow


def squares(count):
    shapes = shapely.box(np.arange(count), 0, np.arange(count) + 0.5, 0.5)
    shapes[::3] = shapely.points(np.arange(0, count, 3), 1)
    wkb = pa.array(shapely.to_wkb(shapes), pa.binary())
    return pa.table({"id": [f"r{n}" for n in range(count)], "geometry": wkb})


@pytest.mark.parametrize(("more", "named"), [("", "the geometry"), ("x" * 400, "column 'name'")])
def test_a_column_past_the_limit_is_refused_by_name(monkeypatch, more, named):
    table = squares(10).append_column("name", pa.repeat(more, 10))
    monkeypatch.setattr(limits, "MAX_COLUMN_BYTES", 2_000 if more else 500)
    with pytest.raises(InputError, match=f"{named} holds more than .* GB"):
        inputs.read_records(Source(table, crs="EPSG:4326"))


def test_text_that_overflows_only_when_joined_is_refused_too():
    column = pa.array(["x" * 2**20])
    with (
        pytest.raises(InputError, match="The ids holds more than 2 GB"),
        refusing_overflow(lambda: "The ids"),
    ):
        pa.concat_arrays([column] * 2**11)


def test_shapes_read_in_batches_equal_those_read_at_once(monkeypatch):
    source = Source(squares(20), crs="EPSG:4326")
    whole = inputs.read_records(source)
    monkeypatch.setattr(locations, "_BATCH", 3)
    batched = inputs.read_records(source)
    assert batched.details.equals(whole.details)
    assert np.array_equal(batched.places.boxes, whole.places.boxes)
    assert batched.places.lon.tolist() == [n + 0.25 * bool(n % 3) for n in range(20)]


def test_a_file_is_loaded_once_within_the_block_and_anew_after_it(tmp_path):
    source = Source(tmp_path / "records.csv")
    source.path.write_text("id,lon,lat\na,10,50\n")
    with inputs.loading_once():
        inputs.column_names(source)
        source.path.write_text("id,lon,lat\nb,10,50\n")
        assert inputs.read_records(source).places.ids.to_pylist() == ["a"]
    assert inputs.read_records(source).places.ids.to_pylist() == ["b"]
