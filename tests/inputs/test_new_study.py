"""What a new study takes from the shapes of its places."""

import pytest

from conflation_qa import core
from conflation_qa.core.model.rule import default_rule

SQUARE = "POLYGON ((2 48,2.001 48,2.001 48.001,2 48.001,2 48))"


@pytest.mark.parametrize(("shape", "unit"), [(SQUARE, "links"), ("POINT (2 48)", "records")])
def test_the_default_rule_is_that_of_what_the_study_counts(write, tmp_path, shape, unit):
    places = write(f"id;wkt\nway/1;{shape}\n")
    study = core.create_study(tmp_path / "study.gpkg", places, places)
    assert study.unit == unit
    assert study.rules[-1].text.strip() == default_rule(unit).strip()
    assert default_rule("links") != default_rule("records")
