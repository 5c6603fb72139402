"""A killed process loses no acknowledged verdict, and leaves nothing half written."""

import json
from pathlib import Path

import pytest
from durability.children import output_of, python

from support import not_on_windows

KILLER = Path(__file__).with_name("killer.py")


@not_on_windows("the victims are forked, and Windows has no fork")
@pytest.mark.parametrize("work", ["Labelling", "Importing", "Merging", "AddingRuns", "Updating"])
def test_the_study_survives_fifty_kills_at_random_points(tmp_path, work):
    out, _ = output_of(python(KILLER, work, 50, tmp_path))
    tally = json.loads(out)
    assert tally["acknowledged"] > 0
    assert tally["while_writing"] > 0, "no kill hit a transaction"
