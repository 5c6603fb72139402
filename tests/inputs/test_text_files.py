import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conflation_qa.core.errors import InputError
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.inputs import RecordColumns, Source, read_records, read_table
from conflation_qa.core.inputs import records as records_module
from conflation_qa.core.inputs.source import Role

CLEAN = "id,name,lon,lat\n001,Café de l'Été,2.352,48.856\nNA,Müller,-2.5,48.25\n0,,3,49\n"
GERMAN = CLEAN.replace(",", ";").replace(".", ",")
HEADER, *ROWS = CLEAN.splitlines(keepends=True)
FORMS = {
    "clean": CLEAN,
    "semicolons and decimal commas": GERMAN,
    "tabs": CLEAN.replace(",", "\t"),
    "tabs and decimal commas": GERMAN.replace(";", "\t"),
    "quoted decimal commas": "".join(
        '"' + line.replace(";", '","') + '"\n' for line in GERMAN.splitlines()
    ),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.strip(),
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n,,,\n  \n"),
    "title": "Shops of Paris\n\n" + CLEAN,
    "padded title": "Shops,,,\nExported,2026-01-01,,\n,,,\n" + CLEAN,
    "title with commas": "Shops, Paris, 2026\n" + GERMAN,
    "separator hint": "sep=;\n" + GERMAN,
    "loud padded headers": " ID , Name,LON ,Lat\n" + "".join(ROWS),
    "padded cells": CLEAN.replace(",", " , "),
    "space before quotes": CLEAN.replace(",Müller", ', "Müller"'),
    "unnamed index": "," + HEADER + "".join(f"{i},{row}" for i, row in enumerate(ROWS)),
    "trailing delimiters": HEADER + "".join(ROWS).replace("\n", ",\n"),
    "two files joined": HEADER + ROWS[0] + HEADER + ROWS[1] + ROWS[2],
    "footer": CLEAN + "\nSource: the town hall\n",
    "totals": CLEAN + "Total,,2.852,146.106\n",
    "x and y": CLEAN.replace("lon,lat", "X,Y"),
    "wkt": "id,name,WKT\n001,Café de l'Été,POINT (2.352 48.856)\n"
    "NA,Müller,POINT Z (-2.5 48.25 9)\n0,,SRID=4326;POINT(3 49)\n",
}


def assert_clean(dataset):
    places = dataset.places
    assert places.ids.to_pylist() == ["001", "NA", "0"]
    assert places.names.to_pylist() == ["Café de l'Été", "Müller", None]
    assert places.lon.tolist() == [2.352, -2.5, 3]
    assert places.lat.tolist() == [48.856, 48.25, 49]
    assert dataset.details["tags"].to_pylist() == [[], [], []]


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_saved_reads_as_its_clean_form(write, form):
    assert_clean(read_records(write(FORMS[form])))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_usual_encodings_need_no_option(write, encoding):
    assert_clean(read_records(write(GERMAN, encoding=encoding)))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("names", [["€5", "Boknäs"], ["ÉÉÉ"], ["é"]])
def test_a_few_odd_names_do_not_sway_the_encoding(write, encoding, names):
    text = "id,name\n" + "".join(f'{i},"{name}"\n' for i, name in enumerate(names))
    assert read_table(write(text, encoding=encoding))["name"].to_pylist() == names


def test_another_encoding_can_be_named(write):
    path = write("id,name,lon,lat\n1,Łódź,19,51\n", encoding="cp1250")
    assert read_records(Source(path, encoding="cp1250")).places.names.to_pylist() == ["Łódź"]
    for wrong in ("utf-8", "klingon"):
        with pytest.raises(InputError, match="--encoding"):
            read_records(Source(path, encoding=wrong))


@settings(
    derandomize=True,
    max_examples=150,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.lists(
        st.text("ab éÉßłЖ東京☕№°©’,;\t\"'\n<>=&", max_size=12).map(lambda text: f"«{text}»"),
        min_size=1,
        max_size=5,
    ),
    st.sampled_from(",;\t"),
)
def test_any_quoted_name_in_utf8_comes_back_whole(write, names, mark):
    rows = [["id", "name"]] + [
        [str(i), '"' + n.replace('"', '""') + '"'] for i, n in enumerate(names)
    ]
    path = write("".join(mark.join(row) + "\n" for row in rows))
    assert read_table(path)["name"].to_pylist() == names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        (HEADER, "holds no records"),
        ("".join(ROWS), "has no header"),
        (CLEAN + "7,Smith, Sons,2,48\n", "line 5: 5 cells"),
        ('id,lon,lat,name\n1,2,48,"Joe\n2,2,48,Ann\n', "line 2: a quote"),
        ('id,lon,lat,name\n1,2,48,"Joe\n2,2,48,"Ann"\n', "line 2: a quote"),
        (CLEAN + "7,Cut,2.3", "line 5: the file ends in the middle"),
        (CLEAN + '7,"two\nlines",2,48\n8,x,east,48\n', "line 7: 'east' in column 'lon'"),
        (CLEAN + ",x,2,48\n", "line 5: .* no id"),
        (CLEAN + "001,x,2,48\n", "line 5: the id '001' is already on line 2"),
        (CLEAN + "1.23457E+10,x,2,48\n", r"line 5: '1.23457E\+10' .* rounded"),
        (GERMAN + "1,23457E+10;x;2;48\n", "rounded"),
        (CLEAN + "x" * 501 + ",x,2,48\n", "limit of 500"),
        ("id,id,lon,lat\n1,2,2,48\n", "two columns called 'id'"),
        ("name,lon,lat\nA shop,2,48\n", "--record-id"),
        ("id,name\n1,x\n", "--x and --y"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(write, text, message):
    with pytest.raises(InputError, match=message):
        read_records(write(text))


def test_a_cell_past_the_limit_is_refused(write):
    with pytest.raises(InputError, match="limit of 1,000,000"):
        read_records(write(CLEAN + "7," + "x" * 1_000_001 + ",2,48\n"))


@pytest.mark.parametrize("name", ["many.csv", "many.geojson"])
def test_more_rows_than_the_limit_are_refused(write, geojson, monkeypatch, name):
    monkeypatch.setattr(records_module, "RECORDS", Role("records", 2))
    path = write(CLEAN) if name.endswith("csv") else geojson([{"id": c} for c in "abc"])
    with pytest.raises(InputError, match="more than 2 records"):
        read_records(path)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (["12345678901.0", "7.0"], ["12345678901", "7"]),
        (["1.0", "1.1", "1.10"], ["1.0", "1.1", "1.10"]),
        (["1", "01", "001", "null", "1E5"], ["1", "01", "001", "null", "1E5"]),
        (
            ["first-of-a-long-id", "other-of-a-long-id"],
            ["first-of-a-long-id", "other-of-a-long-id"],
        ),
    ],
)
def test_ids_are_text(places, written, read):
    assert places(written).ids.to_pylist() == read


def test_a_record_with_nothing_but_an_id_stays(write):
    remarks = Remarks()
    places = read_records(write(CLEAN + "8,,2,\n9,,,\n"), feedback=remarks).places
    assert places.located.tolist() == [True, True, True, False, False]
    assert np.isnan(places.lat[3])
    assert "2 records with no location" in remarks.warnings[0]


def test_columns_can_be_named_in_any_case_or_declined(write):
    path = write("Code,Label,class,E,N,town\nk,Inn,pub,2,48,Ys\n")
    dataset = read_records(path, RecordColumns(" code", "LABEL", "", "e", "n"))
    assert dataset.places.names.to_pylist() == ["Inn"]
    assert dataset.places.classes.to_pylist() == [None]
    assert dataset.details["tags"].to_pylist() == [[("class", "pub"), ("town", "Ys")]]
    with pytest.raises(InputError, match=r"no column 'nom' \(--name\). Its columns are 'Code'"):
        read_records(path, RecordColumns(name="nom"))


@pytest.mark.parametrize(
    ("where", "ids"),
    [
        ("size > 9", ["b", "c"]),
        ("9 < size", ["b", "c"]),
        ("zone = '01'", ["a"]),
        ("zone <> 1", ["b", "c"]),
        ("zone LIKE '0%'", ["a", "b"]),
        ("\"the kind\" = 'it''s' AND SIZE BETWEEN 1 AND 10", ["b"]),
        ('"the kind" IS NULL', ["c"]),
    ],
)
def test_a_filter_compares_numbers_as_numbers(write, where, ids):
    path = write("id,size,zone,The Kind,lon,lat\na,9,01,x,2,48\nb,10,02,it's,2,48\nc,100,X,,2,48\n")
    dataset = read_records(Source(path, where=where))
    assert dataset.places.ids.to_pylist() == ids
    assert dataset.origin == f"table.csv where {where}"


@pytest.mark.parametrize("where", ["\"nmae\" <> 'x'", "lon >", "lon > 100"])
def test_a_filter_that_fails_or_leaves_nothing_is_refused(write, where):
    with pytest.raises(InputError, match="--where"):
        read_records(Source(write(CLEAN), where=where))


def test_a_table_comes_under_the_names_asked_for(write):
    table = read_table(write("Actual;Predicted\n NA ;01\nb;\n"), ["predicted", "actual"])
    assert table.to_pydict() == {"predicted": ["01", None], "actual": ["NA", "b"]}


def test_a_short_last_row_is_no_damage_among_other_short_rows(write):
    assert len(read_table(write("id,name,note\n1,a\n2,b,x\n3,c"))) == 3
