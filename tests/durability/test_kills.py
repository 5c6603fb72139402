"""A killed process loses no acknowledged verdict, and leaves nothing half written."""

import json
from pathlib import Path

import pytest
from durability.children import output_of, python

KILLER = Path(__file__).with_name("killer.py")


@pytest.mark.parametrize("work", ["Labelling", "Importing", "Merging", "AddingRuns", "Updating"])
def test_the_study_survives_fifty_kills_at_random_points(tmp_path, work):
    out, _ = output_of(python(KILLER, work, 50, tmp_path))
    tally = json.loads(out)
    assert tally["acknowledged"] > 0
    assert tally["while_writing"] > 0, "no kill hit a transaction"
