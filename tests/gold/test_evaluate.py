"""A run against a table of true pairs."""

from pathlib import Path

import pandas as pd
import pytest

from conflation_qa import core
from support.command import run

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
TRUTH = pd.DataFrame({"id": list("aabcd"), "osm": ["n1", "w2", "node/3", "node/4", None]})


def counts(overall):
    return overall.precision.hits, overall.precision.labelled, overall.recall.labelled


def test_ties_spellings_and_a_threshold_on_distances():
    rows = [("a", "node/1", 1), ("a", "way 2", 5), ("b", "N3", 2), ("b", "n9", 2), ("c", "n4", 6)]
    output = pd.DataFrame([*rows, ("z", "n4", 5)], columns=["record_id", "osm_id", "distance"])
    assert counts(core.evaluate(TRUTH, output, 5).overall) == (1, 3, 3)
    assert counts(core.evaluate(TRUTH, output, 5, count="links").overall) == (3, 5, 4)


def test_ids_that_do_not_fit_are_refused():
    with pytest.raises(core.InputError, match="names no record"):
        core.evaluate(TRUTH, pd.DataFrame({"record_id": ["x"], "osm_id": ["node/1"]}))


@pytest.mark.skipif(not DATA.is_dir(), reason="the shared data is absent")
@pytest.mark.parametrize(
    ("file", "unit", "expected"),
    [
        ("paris-stops/run_a.csv", "records", (3599, 5301, 4098)),
        ("uk-solar/run_a.csv", "records", (672, 956, 935)),
        ("italy-fuel/run_a.csv", "records", (1024, 1200, 1036)),
        ("europe-buildings/run_a.csv", "records", (1886, 2063, 1966)),
        ("europe-buildings/run_a.csv", "links", (2519, 3920, 2936)),
        ("railways/run_buffer.csv", "links", (95, 114, 98)),
        ("railways/run_hoot.csv", "links", (79, 88, 98)),
    ],
)
def test_the_published_counts(file, unit, expected):
    files = ("--truth", (DATA / file).with_name("truth.csv"), "--run", DATA / file)
    threshold = () if "hoot" in file else ("--threshold", 0.5)
    overall = run("evaluate", *files, *threshold, "--count", unit, "--json").json["overall"]
    precision, recall = overall["precision"], overall["recall"]
    assert (precision["hits"], precision["labelled"], recall["labelled"]) == expected
    assert recall["low"] == recall["estimate"] == recall["high"] == expected[0] / expected[2]


def test_a_semicolon_joins_the_parts_of_an_id_where_every_id_has_one():
    truth = pd.DataFrame({"record_id": ["1;a", "1;b", "2;a"], "osm_id": ["n1", "n2", "n3"]})
    output = pd.DataFrame({"record_id": ["1;a", "1;b", "3;c"], "osm_id": ["n1", "n3", "n4"]})
    assert counts(core.evaluate(truth, output).overall) == (1, 3, 3)
    lists = pd.DataFrame({"record_id": ["a;b", "c"], "osm_id": ["n1", "n2"]})
    singles = pd.DataFrame({"record_id": ["a", "b"], "osm_id": ["n1", "n1"]})
    assert counts(core.evaluate(lists, singles).overall) == (2, 2, 3)
