"""An SQL condition means the same in every format."""

import pytest

from conflation_qa.core import InputError, Source
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import read_records, read_table
from support.register import LAYER, TABLE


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
