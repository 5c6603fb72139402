import math

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conflation_qa.core.evidence import name_likeness
from conflation_qa.core.evidence.names import fold, words


def likeness(a, b):
    return name_likeness(pa.array([a], pa.string()), pa.array([b], pa.string()))[0]


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Café Étoile", "etoile, CAFE"),
        ("Hauptstraße", "HAUPTSTRASSE"),
        ("St Mary's School", "School St. Marys"),
        ("Łódź Fabryczna", "Fabryczna Lodz"),
        ("Ёлка Москва", "МОСКВА елка"),
        ("Οδός Αθηνάς", "ΑΘΗΝΑΣ ΟΔΟΣ"),
        ("مَدْرَسَة النور", "النور مدرسة"),
        ("ｶﾞｽﾄ", "ガスト"),
        ("İSTANBUL", "ıstanbul"),
        ("Trường Đại học", "dai hoc truong"),
    ],
)
def test_accents_case_and_word_order_make_no_difference(a, b):
    assert likeness(a, b) == 1


@pytest.mark.parametrize(
    ("name", "alike", "unlike"),
    [
        ("Bakery Rosa", "Bakery Roza", "Fish Market"),
        ("北京大学", "北京大学校", "上海银行"),
        ("किताब घर", "किताब महल", "कातिब महल"),
    ],
)
def test_a_near_spelling_is_more_alike_than_another_name(name, alike, unlike):
    assert 1 > likeness(name, alike) > likeness(name, unlike) + 0.3


@pytest.mark.parametrize("missing", [None, "", " - "])
def test_likeness_is_undefined_without_a_name(missing):
    assert math.isnan(likeness(missing, "Rosa"))
    assert math.isnan(likeness("Rosa", missing))


def by_sets(a, b):
    one, other = (
        {f" {word} "[at : at + 3] for word in words(text or "") for at in range(len(word))}
        for text in (a, b)
    )
    return 2 * len(one & other) / (len(one) + len(other)) if one and other else math.nan


NAMES = st.none() | st.text("abÁß ﬁ-'\0東я", max_size=12) | st.text(st.characters(codec="utf-8"))


@given(st.lists(st.tuples(NAMES, NAMES), max_size=20))
def test_the_vectorised_likeness_equals_one_by_sets(pairs):
    a, b = (pa.array([pair[side] for pair in pairs], pa.string()) for side in (0, 1))
    np.testing.assert_allclose(name_likeness(a, b), [by_sets(*pair) for pair in pairs])
    assert [name.split() for name in fold(a).to_pylist()] == [words(x or "") for x, _ in pairs]


def test_pairs_stay_aligned_across_batches():
    names = pa.array([None if n % 7 == 0 else f"shop {n}" for n in range(5_000)])
    found = name_likeness(names[1:], names[1:])
    np.testing.assert_array_equal(found, np.where(np.arange(1, 5_000) % 7 == 0, np.nan, 1))
