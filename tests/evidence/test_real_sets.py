"""How often the ranking lists a known counterpart. Run with -s to see the figures."""

import csv
from collections import defaultdict

import pytest

from conflation_qa import core
from conflation_qa.core.arrays import rows_of
from conflation_qa.core.evidence import nearby
from support import SHARED, needs_real_data


@needs_real_data
@pytest.mark.parametrize(
    "name", ["paris-stops", "uk-solar", "italy-fuel", "europe-buildings", "railways"]
)
def test_a_counterpart_is_nearly_always_among_the_first_nine(tmp_path, name):
    folder = SHARED / name
    study = core.create_study(
        tmp_path / "study.gpkg", next(folder.glob("records.*")), [next(folder.glob("osm.*"))]
    )
    truth = defaultdict(set)
    with (folder / "truth.csv").open(encoding="utf-8") as rows:
        for row in csv.DictReader(rows):
            truth[row["record_id"]].add(row["osm_id"])
    first = listed = 0
    for row, counterparts in zip(
        rows_of(list(truth), study.records.ids), truth.values(), strict=True
    ):
        best = nearby(study.records, row, study.features, 2_000).rows[:9]
        ids = study.features.ids.take(best).to_pylist()
        first += bool(counterparts & set(ids[:1]))
        listed += bool(counterparts & set(ids))
    count = len(truth)
    print(f"{name}: of {count}, first {first / count:.1%}, in nine {listed / count:.1%}")
    assert listed / count > 0.95
