"""Input past a stated limit is refused at once, in a process with capped memory and CPU time."""

import sys

import pyarrow as pa
import pyarrow.parquet
import pytest
from durability.children import output_of, python

from conflation_qa.core import limits

CAPPED = """
import sys
if sys.platform != "win32":  # which has neither these caps nor /proc
    import atexit, resource
    resource.setrlimit(resource.RLIMIT_DATA, (3 << 30, 3 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
    peak = lambda: next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line)
    atexit.register(lambda: print(peak()))
from conflation_qa.cli import main
code = main(sys.argv[1:])
sys.exit(code)
"""
MOST_KB = 600_000


def many_rows(path, header, row, count):
    if path.suffix == ".csv":
        with path.open("w") as file:
            file.write(",".join(header) + "\n")
            file.writelines([(",".join(row) + "\n") * 1_000_000] * (count // 1_000_000 + 1))
        return path
    block = pa.table({name: pa.repeat(it, 1_000_000) for name, it in zip(header, row, strict=True)})
    pyarrow.parquet.write_table(pa.concat_tables([block] * (count // 1_000_000 + 1)), path)
    return path


def refusal(*command):
    peak_kb, said = output_of(python("-c", CAPPED, *command), code=2)
    assert sys.platform == "win32" or int(peak_kb) < MOST_KB
    return said


@pytest.mark.parametrize("name", ["many.csv", "many.parquet"])
def test_too_many_records(street, name):
    records = many_rows(street.folder / name, ("id", "lon", "lat"), "112", limits.MAX_RECORDS)
    said = refusal(
        "init", street.folder / "s.gpkg", "--records", records, "--osm", street.extract()
    )
    records.unlink()
    assert "more than 20,000,000 records" in said
    assert not (street.folder / "s.gpkg").exists()


def test_too_many_features(street):
    header, row = ("osm_id", "lon", "lat"), ("node/1", "1", "2")
    osm = many_rows(street.folder / "many.parquet", header, row, limits.MAX_FEATURES)
    said = refusal("init", street.folder / "s.gpkg", "--records", street.register(), "--osm", osm)
    assert "more than 30,000,000 OSM features" in said


def test_too_many_run_rows(street, study):
    header, row = ("record_id", "osm_id"), ("r1", "node/1")
    pairs = many_rows(street.folder / "many.parquet", header, row, limits.MAX_RUN_ROWS)
    before = study.path.read_bytes()
    assert "more than 100,000,000" in refusal("add-run", study.path, pairs, "--name", "b")
    assert study.path.read_bytes() == before


def test_a_cell_without_end(street):
    records = street.folder / "long.csv"
    records.write_text('id,name,lon,lat\n1,"' + "x" * 50 * limits.MAX_FIELD_LENGTH + '",1,2\n')
    said = refusal(
        "init", street.folder / "s.gpkg", "--records", records, "--osm", street.extract()
    )
    records.unlink()
    assert "limit of 1,000,000" in said
