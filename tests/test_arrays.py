"""The quick ways of looking up ids agree with plain Python."""

from unittest.mock import patch

import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from conflation_qa.core import arrays

IDS = st.builds(str.__add__, st.text("ab\0", max_size=2), st.sampled_from(["", "é", "12345678"]))


@given(st.lists(IDS | st.none(), max_size=30), st.lists(IDS, max_size=30), st.integers(0, 3))
def test_each_id_is_found_at_its_first_row(wanted, ids, start):
    columns = (pa.array(it, pa.string())[start:] for it in (wanted, ids))
    wanted, ids = wanted[start:], ids[start:]
    with patch.object(arrays, "_MANY", 1):
        rows = arrays.rows_of(*columns)
    assert rows.tolist() == [ids.index(i) if i in ids else -1 for i in wanted]


@given(st.lists(IDS, max_size=6))
def test_a_repeat_is_noticed_whatever_the_endings(ids):
    assert arrays.all_distinct(pa.array(ids, pa.string())) == (len(set(ids)) == len(ids))
