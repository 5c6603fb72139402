"""Flags, and the piles in the forms that mappers take."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from conflation_qa import cli, core
from conflation_qa.core.analysis.questions import items_for
from conflation_qa.core.decide.decision import sorting_of
from conflation_qa.core.inspection import Place, Session, josm_query
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.model.verdicts import FLAGS
from conflation_qa.core.preparation import save_study
from support.studies import add_pairs, answer, dataset, dimension

RUN = "a|{{b}}"


@pytest.fixture
def study(tmp_path):
    """r0 to r3 are given node/0 to node/3, r4 is given node/3 too, and r5 has no location."""
    records = dataset(
        [f"r{n}" for n in range(6)],
        [10, 10.1, 10.2, 10.3, 10.3, np.nan],
        [50] * 5 + [np.nan],
        [f"SECRETname{n}" for n in range(6)],
        ["SECRETclass"] * 6,
        [{"phone": f"SECRETphone{n}", "note": "SECRETcolumn"} for n in range(6)],
    )
    features = dataset([f"node/{n}" for n in range(6)], 10 + np.arange(6) / 10)
    study = save_study(tmp_path / "s.gpkg", records, features, [dimension(["SECRETclass"] * 6)])
    add_pairs(study, RUN, [(f"r{n}", f"node/{min(n, 3)}") for n in range(5)])
    core.decide(study, RUN, 0.95, 0.95, 0)
    return study


def flag(study, n=1, note="SECRETnote", labeller="kim"):
    said = core.Answer(f"r{n}", "same", f"node/{n}", note=note, flag="moved")
    core.record_answers(study, [said], labeller)


def decision(study, record_id="r1"):
    (row,) = [
        it for it in core.table_of(study, "decisions").to_pylist() if it["record_id"] == record_id
    ]
    return row["decision"], row["reason"], row["flag"]


FLAGGED, PLAIN = ("review", "same but flagged", "moved"), ("update", "labelled same", None)


@pytest.mark.parametrize("unit", ["records", "links"])
def test_a_flag_keeps_a_record_in_review_until_it_is_corrected(study, unit):
    core.set_count(study, unit)
    core.decide(study, RUN, 0.95, 0.95, 0)
    answer(study, ("r0", "same", "node/0"), labeller="kim")
    session = Session(study, items_for(study.snapshot(), np.array([1])), labeller="kim")
    session.confirm(["node/1"], 500, "moved")
    assert (decision(study), decision(study, "r0")) == (FLAGGED, PLAIN)
    assert sorting_of(study)._errors[:2].tolist() == [0, 1]
    session.back()
    session.set_note("next door")
    assert session.save_note() and decision(study) == FLAGGED
    session.confirm(["node/1"], 500)
    assert decision(study) == PLAIN
    session.undo()
    assert decision(study) == FLAGGED


def test_the_piles_last_asked_for_are_exported_unless_a_run_is_named(study):
    add_pairs(study, "later", [("r0", "node/5")])
    for table in ("decisions", "review"):
        assert core.table_of(study, table) == core.table_of(study, table, RUN)


def test_a_flag_changes_no_figure_and_reaches_the_outcomes(study):
    core.sample(study, RUN, 6, method="simple")
    simulate_labeller(study, {f"r{n}": {f"node/{n}"} for n in range(4)})
    before = core.score(study, RUN).overall
    flag(study)
    assert core.score(study, RUN).overall == before
    rows = core.table_of(study, "outcomes").to_pylist()
    remarked = [(it["outcome"], it["flag"], it["note"]) for it in rows if it["flag"]]
    assert remarked == [("right", "moved", "SECRETnote")]


def test_flags_survive_merging_export_and_import(study, tmp_path):
    merged, imported = (core.copy_study(study, tmp_path / f"{it}.gpkg") for it in "mi")
    flag(study)
    core.merge_copies(merged, [study.path])
    core.export(study, "labels", tmp_path / "labels.csv")
    assert [core.import_labels(imported, tmp_path / "labels.csv") for _ in "12"] == [1, 0]
    assert decision(merged) == decision(imported) == FLAGGED


def test_typed_flags_are_read_and_a_slip_is_refused(study, tmp_path):
    def read(*rows):
        (tmp_path / "l.csv").write_text("\n".join(["record_id,osm_id,verdict,flag", *rows]))
        return core.import_labels(study, tmp_path / "l.csv")

    for slip in ("r2,node/2,same,moevd", "r2,node/2,different,moved"):
        with pytest.raises(core.InputError, match="A flag goes with 'same'"):
            read("r1,node/1,same,moved", slip)
    assert read("r1,node/1,same,1") == 1 and decision(study) == PLAIN  # another program's column
    spellings = ("Renamed", " moved", "duplicate", "conflicting_tags")
    assert read(*(f"r{n},node/{n},same,{it}" for n, it in enumerate(spellings))) == 4
    assert [decision(study, f"r{n}")[2] for n in range(4)] == list(FLAGS)


def test_a_study_of_format_1_takes_a_flag(tmp_path):
    fixture = Path(__file__).parents[1] / "durability/fixtures/format-1.gpkg"
    study = core.Study.open(shutil.copy(fixture, tmp_path))
    before, ids = study.log.rows(), (study.records.ids[0].as_py(), study.features.ids[0].as_py())
    core.record_answers(study, [core.Answer(ids[0], "same", ids[1], flag="renamed")])
    rows = core.Study.open(study.path).log.rows()
    assert (len(rows), [it.flag for it in rows if it.flag]) == (len(before) + 1, ["renamed"])


def test_features_with_their_claims_and_those_with_none(study):
    assert core.table_of(study, "features").column_names == [
        "osm_id",
        "name",
        "class",
        "lon",
        "lat",
    ]
    table = core.table_of(study, "features", RUN)
    assert table["claimed_by"].to_pylist() == [1, 1, 1, 2, 0, 0]
    assert table["record_ids"].to_pylist() == ["r0", "r1", "r2", "r3;r4", "", ""]
    assert core.table_of(study, "unclaimed")["osm_id"].to_pylist() == ["node/4", "node/5"]
    answer(study, ("r0", "different", "node/0"), ("r5", "same", "node/4"), ("r1", "same", "node/1"))
    assert core.table_of(study, "unclaimed")["osm_id"].to_pylist() == ["node/0", "node/5"]


def test_a_challenge_holds_only_what_was_picked(study, tmp_path, capsys):
    def written(*options):
        path = tmp_path / "c.geojson"
        given = ["challenge", str(study.path), "-o", str(path), "--overwrite", *options]
        return cli.main(given), path.read_bytes()

    flag(study)
    answer(study, ("r0", "same", "node/0"))
    code, data = written()
    assert code == 0 and b"SECRET" not in data and b"kim" not in data
    assert "location: 1." in capsys.readouterr().err
    *lines, end = data.split(b"\n")
    assert (end, {line[:2] for line in lines}) == (b"", {b"\x1e{"})
    tasks = [json.loads(line[1:])["features"] for line in lines]
    assert sorted(it[0]["name"] for it in tasks) == [f"record r{n}" for n in range(1, 5)]
    assert [it["properties"] for it in tasks[-1]] == [
        {"record_id": "r1", "reason": "same but flagged", "flag": "moved"},
        {"@id": "node/1"},
    ]
    assert tasks[-1][0]["geometry"] == {"type": "Point", "coordinates": [10.1, 50]}
    for options, word in (
        (["--columns", "name"], b"SECRETname"),
        (["--columns", "phone"], b"SECRETphone"),
        (["--columns", "note"], b"SECRETcolumn"),
        (["--notes"], b"SECRETnote"),
    ):
        data = written(*options)[1]
        assert data.count(b"SECRET") == data.count(word) > 0
    assert written("--columns", "fax") == (2, data)


def test_the_wiki_text_names_no_record_and_says_when_the_promise_is_void(study, tmp_path):
    flag(study)
    answer(study, ("r0", "same", "node/0"))
    text = core.decision_text(study)
    assert "at least 95% of the 1 updates" in text and "| moved || 1\n" in text
    assert "| To review: left for people || 5\n" in text
    assert "SECRET" not in text and "{{" not in text
    core.write_report(study, RUN, tmp_path / "r.md")
    report = (tmp_path / "r.md").read_text("utf-8")
    assert core.decision_text(study, markdown=True) in report and "SECRETnote" in report
    core.set_count(study, "links")
    assert cli.main(["wiki", str(study.path), "--run", RUN, "-o", str(tmp_path / "w.txt")]) == 0
    core.write_report(study, RUN, tmp_path / "r.json")
    for name in ("w.txt", "r.json"):
        text = (tmp_path / name).read_text("utf-8")
        assert "void" in text and "at least 95%" not in text


def test_josm_gets_a_small_box_and_only_ids_of_osm():
    import shapely

    def place(id_, lon):
        return Place(id_, lon=lon, lat=50, shape=shapely.Point(lon, 50))

    others = [place(it, 12) for it in ("way/7", "node/-1", "77", "x&select=y", "node/8")]
    assert josm_query(place("r", 10), others) == (
        "left=9.999000&bottom=49.999000&right=10.010000&top=50.001000&select=way7,node8"
    )
    assert josm_query(place("r", 180), []).endswith("right=180.000000&top=50.001000")
    assert josm_query(Place("r"), [Place("node/1")]) is None
