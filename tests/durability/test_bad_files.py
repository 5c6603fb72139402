"""Truncated, foreign, newer and damaged files get a clear message, and are left as they are."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest
from team.scenes import uids

from conflation_qa import core
from conflation_qa.core.study import Changes
from support.command import run

PAGE = 4_096


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def refusal(path, study=None):
    before = path.read_bytes()
    said = run("score", path, "--run", "a", code=2).err
    if study is not None:
        assert run("merge", study.path, path, code=2).err == said
    assert path.read_bytes() == before
    return said


def test_a_study_cut_short_anywhere_is_refused(study):
    whole, cut = study.path.read_bytes(), study.path.with_name("cut.gpkg")
    for length in [50, 100, *range(PAGE, len(whole), PAGE), len(whole) - 1_000, len(whole) - 1]:
        cut.write_bytes(whole[:length])
        assert "cut.gpkg is damaged or was not copied whole" in refusal(cut, study), length


def test_other_files_are_not_studies(street, study):
    empty, database, layer = (street.folder / f"{name}.gpkg" for name in ("e", "d", "l"))
    empty.touch()
    execute(database, "CREATE TABLE verdicts (id)")
    core.export(study, "records", layer)
    for path in (empty, database, layer, street.register()):
        assert f"{path.name} is not a Conflation QA study" in refusal(path, study)
    assert "There is no study" in run("queue", street.folder, code=2).err


def test_a_newer_format_is_refused_by_name_even_once_open(study):
    execute(study.path, "UPDATE conflation_qa_format SET version = 99")
    assert "is in study format 99" in refusal(study.path)
    with pytest.raises(core.StudyError, match="Install a newer"):
        study.write(Changes().put_setting("anything", 1))


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM conflation_qa_format",
        "DELETE FROM conflation_qa_catalog WHERE key = 'strata'",
        "DELETE FROM conflation_qa_catalog WHERE key = 'setting:seed'",
        "DELETE FROM conflation_qa_catalog WHERE key LIKE 'rule:%'",
        "UPDATE conflation_qa_catalog SET value = '{' WHERE key = 'run:a'",
        "UPDATE conflation_qa_catalog SET value = '{}' WHERE key = 'run:a'",
        "DELETE FROM conflation_qa_blobs WHERE part = 'pairs'",
        "UPDATE conflation_qa_blobs SET data = 'text' WHERE part = 'ids'",
        "DROP TABLE verdicts",
        "ALTER TABLE verdicts DROP COLUMN note",
    ],
)
def test_a_study_that_lost_a_part_says_that_it_is_damaged(study, damage):
    execute(study.path, damage)
    assert "damaged" in refusal(study.path)


def test_a_damaged_byte_in_the_stored_tables_never_changes_a_figure(study):
    right, chance = core.score(study, "a"), np.random.default_rng(1)
    whole, broken = study.path.read_bytes(), study.path.with_name("broken.gpkg")
    with closing(sqlite3.connect(study.path)) as connection:
        query = "SELECT data FROM conflation_qa_blobs WHERE part IN ('pairs', 'tickets', 'order')"
        blobs = [data for (data,) in connection.execute(query)]
    for blob in blobs:
        for offset in chance.integers(len(blob), size=8):
            data = bytearray(whole)
            data[whole.index(blob) + offset] ^= 1
            broken.write_bytes(data)
            assert "fails its checksum" in refusal(broken)
    assert core.score(study, "a") == right


def test_a_wiped_page_is_either_noticed_or_harmless(study):
    right, whole = (core.queue(study), uids(study)), study.path.read_bytes()
    broken, noticed = study.path.with_name("broken.gpkg"), 0
    for start in range(0, len(whole), PAGE):
        broken.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        try:
            opened = core.Study.open(broken)
            assert (core.queue(opened), uids(opened)) == right
        except core.StudyError:
            noticed += 1
    assert noticed > 3
