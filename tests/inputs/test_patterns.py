"""Patterns on text columns, with an Arrow that has no regular expressions."""

import re
import subprocess
import sys

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conflation_qa.core.cells import captured, matches

PATTERNS = [r"^(-?\d+)\.0+$", r"([1-9]\d{0,2})é", r"^é*([2-9])", r"(1.)", r"(é)?[0-9]{2}", "(0)"]


@pytest.mark.parametrize("pattern", PATTERNS)
@given(st.lists(st.none() | st.text("0012é.-", max_size=5), max_size=40), st.integers(0, 9))
def test_a_column_is_searched_as_each_cell_would_be(pattern, cells, start):
    column = pa.array(cells, pa.string())[start:]
    found = [cell is not None and re.search(pattern, cell) for cell in cells[start:]]
    assert matches(column, pattern).tolist() == [bool(match) for match in found]
    assert captured(column, pattern).to_pylist() == [m[1] if m else None for m in found]


@pytest.mark.parametrize(
    "call",
    [
        "pc.match_substring_regex(['a'], 'a')",
        "pc.starts_with(['a'], 'A', ignore_case=True)",
        "pc.call_function('match_like', [pa.array(['a'])], pc.MatchSubstringOptions('a'))",
    ],
)
def test_the_tests_and_their_children_run_without_re2(call):
    code = f"import pyarrow as pa, pyarrow.compute as pc; {call}"
    with pytest.raises((AttributeError, NotImplementedError, KeyError)):
        exec(code)
    child = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert re.search("AttributeError|RE2|No function registered", child.stderr)
