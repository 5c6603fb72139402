"""Each quick way gives what the plain way would."""

import csv
import io

import numpy as np
import pyarrow as pa
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from conflation_qa import core
from conflation_qa.commands import console
from conflation_qa.core.arrays import rows_of
from conflation_qa.core.evidence.outlines import metres_between
from conflation_qa.core.evidence.search import around
from conflation_qa.core.labelling.answers import undo
from conflation_qa.core.model.places import Places
from conflation_qa.core.model.runs import Pairs
from conflation_qa.core.outputs import write_csv
from conflation_qa.core.outputs.tables import escape_column
from conflation_qa.core.stats import estimator
from support.results import labelled_study

seeded = settings(max_examples=150, derandomize=True, deadline=None)
CELLS = (st.text('ab=,"\t\n é'), st.floats(), st.integers(-(2**63), 2**63 - 1), st.booleans())


@seeded
@given(st.lists(st.tuples(*(st.none() | cell for cell in CELLS))), st.sampled_from(",\t"))
def test_csv_is_spelt_as_pythons_writer_spells_it(rows, delimiter):
    kinds = (pa.string(), pa.float64(), pa.int64(), pa.bool_())
    columns = [pa.array([row[at] for row in rows], kind) for at, kind in enumerate(kinds)]
    ours, pythons = io.StringIO(), io.StringIO()
    write_csv(pa.table(columns, list("abcd")), ours, delimiter)
    cells = zip(*(escape_column(column).to_pylist() for column in columns), strict=True)
    csv.writer(pythons, delimiter=delimiter, lineterminator="\n").writerows(["abcd", *cells])
    assert ours.getvalue() == pythons.getvalue()


def test_a_long_csv_keeps_every_row_and_reports_its_progress():
    class Heard(list):
        def progress(self, step, fraction):
            self.append(fraction)

    numbers = np.random.default_rng(0).normal(size=70_000) * 10.0 ** (np.arange(70_000) % 30 - 10)
    written, heard = io.StringIO(), Heard()
    column = pa.chunked_array([numbers[:9], numbers[9:], [None]], pa.float64())
    write_csv(pa.table({"x": column}), written, feedback=heard)
    assert written.getvalue().split() == ["x", *map(repr, numbers.tolist()), '""']
    assert heard == [0, 65_536 / 70_001]


def test_a_carriage_return_cannot_start_a_row_with_a_formula():
    written = io.StringIO()
    write_csv(pa.table({"name": ["a\r=1+1", "=1+1"]}), written)
    assert written.getvalue() == 'name\n"a\r=1+1"\n\'=1+1\n'


@seeded
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 4), st.sampled_from([0, 0.5, np.inf]))))
def test_ranking_keeps_each_pairs_best_score_in_order(rows):
    record, feature, score = np.array(rows).reshape(-1, 3).T
    ids = pa.array(map(str, feature), pa.string())
    ranked = Pairs(record.astype(np.int32), ids, feature.astype(np.int32), score).ranked()
    best = {row[:2]: row[2] for row in sorted(rows)}
    expected = sorted((r, -score, f) for (r, f), score in best.items())
    assert list(zip(ranked.record, -ranked.score, ranked.feature, strict=True)) == expected


@pytest.mark.parametrize("likely", [[], [2], [2, 0], [1, 3]])
def test_likely_rows_change_no_answer(likely):
    ids, likely = pa.array(list("abcd")), np.array(likely, int)
    assert rows_of(["c", None, "a"], ids, likely).tolist() == [2, -1, 0]
    assert rows_of(["c", "z"], ids, likely).tolist() == [2, -1]


def test_the_logs_lists_of_records_agree_with_their_facts(tmp_path):
    study = labelled_study(tmp_path)
    first, second = [row for row in study.log.standing() if row.verdict == "same"][:2]
    undo(study, [first])
    core.record_answers(study, [core.Answer(second.record_id, "different", second.osm_id)], "other")
    log = study.log
    for state in ("judged", "searched", "disputed"):
        expected = [id_ for id_ in log.record_ids() if getattr(log.facts(id_), state)]
        assert log.ids_that_are(state) == expected
        assert 0 < len(expected) < len(log.record_ids())


def test_intervals_do_not_depend_on_what_is_solved_beside_them(tmp_path, monkeypatch):
    def bounds():
        rows = core.score(study, study.run_names[0]).strata
        return [(it.low, it.high) for row in rows for it in (row.precision, row.recall, row.f1)]

    study = labelled_study(tmp_path)
    together = bounds()
    monkeypatch.setattr(estimator, "_BATCH_PIECES", 1)
    np.testing.assert_allclose(bounds(), together, atol=1e-9)


class Impatient(core.Feedback):
    def __init__(self):
        self.fractions = []

    def progress(self, step, fraction):
        self.fractions.append(fraction)
        if fraction > 0.45:
            raise core.Cancelled


@pytest.mark.parametrize(
    ("analyse", "options"),
    [(core.diagnose, {}), (core.calibrate, {"precision": 0.9, "by_stratum": True})],
)
def test_a_long_analysis_shows_rising_progress_and_can_be_stopped(tmp_path, analyse, options):
    study, feedback = labelled_study(tmp_path), Impatient()
    with pytest.raises(core.Cancelled):
        analyse(study, study.run_names[0], feedback=feedback, **options)
    assert len(feedback.fractions) > 2
    assert feedback.fractions == sorted(feedback.fractions)


def test_the_command_names_a_step_that_lasts_and_not_one_that_is_over(monkeypatch, capsys):
    quick = console.Console({})
    quick.progress("Over at once", 0)
    quick.end_progress()
    monkeypatch.setattr(console, "_QUIET_FOR_S", 0)
    slow = console.Console({})
    slow.progress("Saving", 0.6)
    slow._timer.join()
    assert capsys.readouterr().err == "[ 60%] Saving\n"


@pytest.mark.parametrize(
    ("lon", "found"), [(179.9999, [0, 1, 2]), (-179.9999, [0, 1, 2]), (0, [3])]
)
def test_a_search_reaches_over_the_antimeridian(lon, found):
    west, east = np.array([[179.999, 179.999], [-179.999, -179.999], [179, 181], [-1, 1]]).T
    lat, ids = np.zeros(4), pa.array(list("abcd"))
    places = Places(ids, ids, ids, west, lat, np.array([west, lat, east, lat]))
    assert around(places, lon, 0, 500).tolist() == found


def test_metres_pair_by_pair_are_those_from_each_shape_alone():
    box, point = shapely.box(10, 50, 10.001, 50.001), shapely.Point(10.002, 50.0005)
    shapes, others = np.array([box, point, None, box, box]), np.array([point, box, box, None, box])
    alone = [metres_between(shape, others)[at] for at, shape in enumerate(shapes)]
    np.testing.assert_allclose(metres_between(shapes, others), alone)
    np.testing.assert_allclose(alone, [71.7, 71.7, np.nan, np.nan, 0], atol=0.1)
