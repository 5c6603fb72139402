"""Small files in the shapes that real public ones have, each with its right reading."""

import json
from pathlib import Path

import pytest

from conflation_qa.core import Study
from support.command import run

CASES = sorted(Path(__file__).with_name("cases").iterdir())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_file_is_read_right_or_refused_by_its_cause(case, tmp_path):
    expected = json.loads((case / "expect.json").read_text("utf-8"))
    records, osm, matched = (next(case.glob(f"{part}.*")) for part in ("records", "osm", "run"))
    path = tmp_path / "study.gpkg"
    made = run("init", path, "--records", records, "--osm", osm, *expected["init"], code=None)
    last = made if made.code else run("add-run", path, matched, "--name", "a", code=None)
    if last.code:
        assert "or_refused_naming" in expected, last.err
        assert expected["or_refused_naming"] in last.err
        return
    study = Study.open(path)
    ids, osm_ids = study.records.ids.to_pylist(), study.features.ids.to_pylist()
    assert len(ids) == expected["records"]
    names = dict(zip(ids, study.records.names.to_pylist(), strict=True))
    if names != expected.get("names", names):
        assert "or_read_naming" in expected, names
        assert expected["or_read_naming"] in made.err
    for id_, point in expected["lonlat"].items():
        row = ids.index(id_)
        assert [study.records.lon[row], study.records.lat[row]] == pytest.approx(point, abs=1e-6)
    assert sorted(osm_ids) == expected.get("features", sorted(osm_ids))
    pairs = study.run("a").pairs
    proposed = zip(pairs.record, pairs.osm_id.to_pylist(), strict=True)
    assert sorted((ids[row], it) for row, it in proposed) == sorted(expected["proposals"].items())
