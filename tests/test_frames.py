"""Every table and result comes as a DataFrame or GeoDataFrame."""

import subprocess
import sys

import geopandas as gpd
import pyarrow as pa
import pyogrio
import pytest

from conflation_qa import core
from conflation_qa.core.outputs import write_table
from support.results import labelled_study


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    return labelled_study(tmp_path_factory.mktemp("frames"))


@pytest.mark.parametrize("what", ["records", "sample", "labels", "outcomes", "queue"])
def test_a_table_keeps_its_rows_and_columns(study, what):
    table = core.table_of(study, what, "a")
    frame = core.to_frame(table)
    assert (len(frame), list(frame)[: table.num_columns]) == (len(table), table.column_names)
    assert isinstance(frame, gpd.GeoDataFrame) == (what in ("records", "sample", "outcomes"))


def test_a_row_without_a_location_has_no_point_and_an_empty_column_keeps_its_type(tmp_path):
    table = pa.table({"lon": [10.0, None], "lat": [50.0, None], "n": pa.nulls(2, pa.int64())})
    write_table(table, tmp_path / "points.gpkg", "points")
    for frame in (core.to_frame(table), gpd.read_file(tmp_path / "points.gpkg")):
        assert (frame.geometry[0].wkt, frame.geometry[1], frame.crs) == (
            "POINT (10 50)",
            None,
            4326,
        )
    assert pyogrio.read_info(tmp_path / "points.gpkg")["dtypes"][2] == "int64"


def test_scores_are_the_overall_row_and_then_the_strata(study):
    scores = core.score(study, "b")
    frame = core.to_frame(scores)
    assert frame["stratum"].tolist() == [scores.overall.stratum, "cafe", "shop"]
    assert frame["precision"].tolist() == pytest.approx([120 / 160, 70 / 80, 50 / 80])
    assert frame["precision_hits"].tolist() == [120, 70, 50]
    assert frame["recall_low"][2] == scores.strata[1].recall.low


def test_other_results_give_a_row_for_each_item(study):
    assert core.to_frame(core.check(study, "a", "b"))["changed"].tolist() == [20, 0, 20]
    history = core.to_frame(core.history(study)).set_index("run")
    assert history["precision"].to_dict() == pytest.approx({"a": 140 / 160, "b": 120 / 160})
    assert len(core.to_frame(core.calibrate(study, "a", precision=0.9, by_stratum=True))) == 3
    assert core.to_frame(core.threshold_curve(study, "a"))["proposals"].tolist() == [170, 160, 140]
    assert core.to_frame(core.cases(study, "a")).geometry.notna().sum() == 200
    assert core.to_frame([core.Answer("r1", "none")])["verdict"].tolist() == ["none"]
    assert core.to_frame([]).empty


def test_a_dictionary_is_indexed_by_its_keys(study):
    diagnosis = core.diagnose(study, "a")
    assert core.to_frame(diagnosis.outcomes)["estimate"].sum() == pytest.approx(200)
    assert core.to_frame({"a": {"a": 2, "b": 1}, "b": {"a": 0, "b": 3}}).loc["a", "b"] == 1
    assert core.to_frame(diagnosis)["wrong_edits"].tolist() == pytest.approx([20])


def test_the_command_starts_without_loading_frames():
    script = "import sys, conflation_qa.cli; print({'pandas', 'geopandas'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
