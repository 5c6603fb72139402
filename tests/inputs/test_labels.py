import csv
import re

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflation_qa.core.cells import unescape_column
from conflation_qa.core.errors import InputError
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import LabelRow, Source, read_labels, read_run
from conflation_qa.core.outputs.tables import escape_column

HEADER = "record_id,osm_id,verdict\n"


def escape_cell(text):
    is_number = re.fullmatch(r"-[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]+)?", text)
    return "'" + text if re.match(r"'*( *[=+\-@]|[\t\r\n])", text) and not is_number else text


def test_a_half_filled_queue_sheet_gives_its_answers(write, records, features):
    text = (
        "Record_ID;question;osm_id;Verdict;radius_m;labeller;note\r\n"
        "A;judge;N77; Same ;;kim;'=sure\r\nB;judge;way/6;;;;\r\n\r\n"
        "001;search;;NONE;150,5;;\r\nC;search;w999;same;;;\r\nC;judge;;unsure;;;\r\n"
    )
    remarks = Remarks()
    assert read_labels(write(text), records, features, remarks) == [
        LabelRow(2, "A", "node/77", "same", labeller="kim", note="=sure"),
        LabelRow(5, "001", None, "none", radius_m=150.5),
        LabelRow(6, "C", "way/999", "same"),
        LabelRow(7, "C", None, "unsure"),
    ]
    assert "1 row with no verdict" in remarks.notes[0]
    assert "'way/999'" in remarks.warnings[0]


def test_none_drops_a_feature_left_over_from_the_queue(write, records, features):
    remarks = Remarks()
    rows = read_labels(write(HEADER + "A,77,none\n"), records, features, remarks)
    assert rows == [LabelRow(2, "A", None, "none")]
    assert "write 'different'" in remarks.warnings[0]


@pytest.mark.parametrize("header", ["verdict", "Match", "is_match", "label"])
@pytest.mark.parametrize(
    ("yes", "no"), [("True", "False"), (1, 0), ("YES", "no"), ("match", "no_match")]
)
def test_yes_and_no_are_same_and_different(write, records, features, header, yes, no):
    text = f"record_id,osm_id,{header}\nA,n77,{yes}\nB,n5,{no}\nB,w6,unsure\nC,,none\nC,n5,\n"
    rows = read_labels(write(text), records, features)
    assert [row.verdict for row in rows] == ["same", "different", "unsure", "none"]


def test_no_match_with_no_feature_is_none(write, records, features):
    rows = read_labels(write(HEADER + "A,,no_match\nB,NULL,No match\n"), records, features)
    assert [(row.osm_id, row.verdict) for row in rows] == [(None, "none")] * 2


@pytest.mark.parametrize("row", ["B,,False", "B,,True", "B,n5,NA", "B,n5,x", "B,n5,-1"])
def test_a_word_that_could_mean_two_things_is_no_verdict(write, records, features, row):
    with pytest.raises(InputError, match="line 3"):
        read_labels(write(f"{HEADER}A,n77,True\n{row}\n"), records, features)


def test_a_sheet_with_no_answers_gives_none(write, records, features):
    assert read_labels(write(HEADER), records, features) == []
    assert read_labels(write(HEADER + "A,n5,\n"), records, features) == []


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("B,n5,yes", "line 3: 'yes' .* not a verdict"),
        ("B,,different", "line 3: 'different' .* needs a feature"),
        ("Z,n5,same", "line 3: 'Z' .* not a record"),
        (",n5,same", "line 3: the empty cell .* not a record"),
        ("1,n5,same", "line 3: .* leading zeros"),
        ("B,77,same", "line 3: '77' is ambiguous"),
        ("B,n5;w6,same", "line 3: .* is a list"),
        ("A,w77,none", "line 3: .* another row gives it one"),
    ],
)
def test_a_bad_row_is_refused_with_its_line_and_value(write, records, features, row, message):
    with pytest.raises(InputError, match=message):
        read_labels(write(f"{HEADER}A,n77,same\n{row}\n"), records, features)


def test_awkward_ids_survive_export_and_import(tmp_path, places, features):
    ids = ["=1+1", "'=1+1", "-5", "'-5", "-a", "+33", "@x", "'a", "001", "NA", 'a"b', "x;y"]
    records = places(ids)
    path = tmp_path / "export.csv"
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(
            [["record_id", "osm_id", "verdict"], *([escape_cell(i), "n5", "same"] for i in ids)]
        )
    assert [row.record_id for row in read_labels(path, records, features)] == ids
    assert read_run(path, records, features).pairs.record.tolist() == list(range(len(ids)))


def test_a_matcher_s_own_apostrophes_are_not_escapes(write, places, features):
    records = places(["=a", "'=a", "'@b"])
    both = write("record_id,osm_id\n=a,n5\n'=a,n5\n")
    assert read_run(both, records, features).pairs.record.tolist() == [0, 1]
    alone = write("record_id,osm_id\n'@b,n5\n")
    assert read_run(alone, records, features).pairs.record.tolist() == [2]


def test_negative_numbers_and_other_types_are_not_escaped():
    assert [escape_cell(text) for text in ("-5", "-0.25", "-5+1")] == ["-5", "-0.25", "'-5+1"]
    assert escape_column(pa.array([-1.5])).to_pylist() == [-1.5]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.text("'=+-@ \t\n5.aé", max_size=5), max_size=6))
def test_escaped_text_is_no_formula_and_can_be_undone(cells):
    escaped = escape_column(pa.array(cells, pa.string()))
    assert escaped.to_pylist() == [escape_cell(cell) for cell in cells]
    assert unescape_column(escaped).to_pylist() == cells
    for cell in escaped.to_pylist():
        assert not cell.startswith(tuple("=+-@\t")) or re.fullmatch(r"-[5.]+", cell)


def test_a_slice_of_a_table_is_read_as_it_stands(records, features):
    rows = {"record_id": ["B", "A", "C"], "osm_id": ["way/5", "node/77", None]}
    table = pa.table({**rows, "verdict": ["same", "same", "none"]}).slice(1)
    read = read_labels(Source(table), records, features)
    assert [row.osm_id for row in read] == ["node/77", None]
