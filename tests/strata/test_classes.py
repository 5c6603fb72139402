from collections import Counter

import pyarrow as pa
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from conflation_qa.core.errors import InputError
from conflation_qa.core.strata import Classes, Named, class_values, record_columns
from conflation_qa.core.strata.labels import by_spelling

SHOPS = ["cafe"] * 200 + ["bar"] * 100 + ["pub"] * 50 + ["zoo", "spa"]


def test_spellings_are_one_class_under_the_commonest(study_of, strata_by):
    study = study_of(classes=["CAFÉ", "Café ", " Cafe\u0301", "fast  food", "fast food", " ", None])
    assert strata_by(study, Classes()) == ["Café"] * 3 + ["fast food"] * 2 + ["no class"] * 2


@given(st.lists(st.text("aAb ", max_size=3) | st.none(), min_size=1), st.data())
def test_row_order_changes_no_label(texts, data):
    order = data.draw(st.permutations(range(len(texts))))
    first = by_spelling(pa.array(texts, pa.string()))
    second = by_spelling(pa.array(texts, pa.string()).take(order))
    assert first.labels == second.labels
    assert first.codes[order].tolist() == second.codes.tolist()


def test_rare_classes_fold_into_other(study_of, strata_by):
    study = study_of(classes=SHOPS)
    assert Counter(strata_by(study, Classes())) == {"cafe": 200, "bar": 100, "pub": 50, "other": 2}
    assert study.strata.names == ("bar", "cafe", "pub", "other")
    assert strata_by(study, Classes(fold_rare=False)) == SHOPS


def test_only_the_twelve_largest_classes_stay(study_of, strata_by):
    study = study_of(classes=[f"c{n:02}" for n in range(20) for _ in range(10 + n)])
    assert set(strata_by(study, Classes())) == {"other", *(f"c{n:02}" for n in range(8, 20))}


def test_a_lone_rare_class_keeps_its_name(study_of, strata_by):
    assert strata_by(study_of(classes=SHOPS[:-1]), Classes())[-1] == "zoo"


def test_classes_can_be_regrouped_and_a_rare_one_kept(study_of, strata_by):
    study = study_of(classes=[*SHOPS, "gym"])
    recipe = Classes(groups=(("Bar", "drink"), ("pub", "Drink "), ("zoo", "zoo")))
    assert Counter(strata_by(study, recipe)) == {"cafe": 200, "drink": 150, "zoo": 1, "other": 2}
    assert class_values(study, recipe)[:2] == [("cafe", 200, "cafe"), ("bar", 100, "drink")]


def test_every_value_of_a_named_column_is_kept(study_of, strata_by):
    study = study_of(tags=[{"Kind": shop} for shop in SHOPS] + [{}])
    assert strata_by(study, Classes("kind")) == [*SHOPS, "no kind"]
    assert record_columns(study) == ["Kind"]
    with pytest.raises(InputError, match="'Kind'"):
        strata_by(study, Classes("sort"))


def test_the_class_can_be_named_as_a_column(study_of, strata_by):
    assert strata_by(study_of(classes=SHOPS), Classes("class")) == SHOPS


def test_the_class_can_come_from_the_polygon_that_a_record_lies_in(study_of, strata_by, layer_of):
    study = study_of(lon=[0.5, 1.5, 2.5, 9, float("nan")], lat=[0.5] * 4 + [float("nan")])
    layer = layer_of([shapely.box(n, 0, n + 1, 1) for n in range(3)], use=["farm", "Farm", None])
    assert strata_by(study, Classes("use", layer)) == ["farm"] * 2 + ["no use"] * 2 + [
        "no location"
    ]


def test_named_and_unnamed_cross_with_the_class(study_of, strata_by):
    study = study_of(names=["Ada", " ", None], classes=["bar", "bar", "pub"])
    assert strata_by(study, Classes(), Named()) == ["bar / named", "bar / unnamed", "pub / unnamed"]
