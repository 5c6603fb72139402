"""Tickets, draws and top-ups."""

import hashlib
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflation_qa import core
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.model.draws import METHODS, Design, make_draw
from conflation_qa.core.model.tickets import make_tickets
from conflation_qa.core.preparation import save_study
from support.studies import add_pairs, dataset, dimension, in_order, matcher_rows, numbered_truth

populations = st.lists(st.integers(1, 60), min_size=1, max_size=4)
few = settings(max_examples=15)


def study_of(folder, sizes, order=None, seed=1):
    """Strata s0, s1... of the given sizes, with their rows in any order."""
    strata = np.repeat([f"s{n}" for n in range(len(sizes))], sizes)
    rows = np.arange(len(strata)) if order is None else np.array(order)
    records = dataset([f"r{n}" for n in rows], 10 + rows / 100)
    features = dataset([f"node/{n}" for n in rows], 10 + rows / 100)
    path = Path(tempfile.mkdtemp(dir=folder), "study.gpkg")
    study = save_study(path, records, features, [dimension(strata[rows])], seed)
    pairs = matcher_rows(len(rows), range(0, 240, 5), range(1, 240, 4), score=lambda n: n % 7)
    add_pairs(study, "a", pairs if order is None else pairs[::-1])
    return study


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("draws")


@given(st.integers(-5, 2**70), st.lists(st.text(min_size=1), min_size=1))
def test_a_ticket_is_the_start_of_a_sha256(seed, ids):
    expected = [int(hashlib.sha256(f"{seed}:{id_}".encode()).hexdigest()[:16], 16) for id_ in ids]
    assert make_tickets(seed, pa.array(ids)).tolist() == expected


@few
@given(populations, st.integers(1, 40), st.sampled_from(METHODS), st.randoms())
def test_a_row_shuffle_gives_the_same_sample_in_the_same_order(
    folder, sizes, size, method, shuffler
):
    order = shuffler.sample(range(sum(sizes)), sum(sizes))
    studies = study_of(folder, sizes), study_of(folder, sizes, order)
    for study in studies:
        core.sample(study, "a", size, method)
    assert in_order(studies[0]) == in_order(studies[1])


@few
@given(populations, st.integers(1, 30), st.integers(0, 30), *[st.sampled_from(METHODS)] * 2)
def test_a_top_up_loses_no_label(folder, sizes, size, more, first_method, second_method):
    study, truth = study_of(folder, sizes), numbered_truth(sum(sizes))
    core.sample(study, "a", size, first_method)
    simulate_labeller(study, truth)
    counted, verdicts = set(in_order(study)), set(study.log.standing())
    core.sample(study, "a", size + more, second_method)
    for _ in ("before labelling the rest", "after"):
        assert counted <= {it.record_id for it in core.cases(study, "a") if it.recall_weight}
        assert verdicts <= set(study.log.standing())
        assert not counted & {asked.record_id for asked in core.queue(study)}
        simulate_labeller(study, truth)


@few
@given(populations, st.integers(1, 40), st.sampled_from(METHODS))
def test_strata_are_balanced_or_named_in_a_warning(folder, sizes, size, method):
    study, remarks = study_of(folder, sizes), Remarks()
    core.sample(study, "a", size, method, feedback=remarks)
    drawn = Counter(core.table_of(study, "sample")["stratum"].to_pylist())
    for number, available in enumerate(sizes):
        assert drawn[f"s{number}"] == min(size, available)
        assert available >= size or any(f"s{number}" in text for text in remarks.warnings)


def test_a_simple_sample_is_the_lowest_tickets_and_the_seed_changes_it(folder):
    samples = []
    for seed in (1, 2):
        study = study_of(folder, [200], seed=seed)
        core.sample(study, "a", 10, "simple")
        ids = sorted(range(200), key=lambda n: hashlib.sha256(f"{seed}:r{n}".encode()).digest())
        assert in_order(study) == [f"r{n}" for n in ids[:10]]
        samples.append(in_order(study))
    assert samples[0] != samples[1]


def test_the_order_takes_two_of_every_cell_and_then_keeps_them_in_step():
    cells = np.repeat([0, 1], 20)
    draw = make_draw(cells, np.array([4, 8]), np.arange(40, dtype=np.uint64), Design())
    assert draw.order.tolist() == [0, 20, 1, 21, 22, 23, 24, 2, 25, 26, 3, 27]


def test_a_cell_of_freakishly_high_tickets_is_still_drawn_from():
    tickets = np.uint64(2**64 - 1) - np.arange(5000, dtype=np.uint64)
    draw = make_draw(np.zeros(5000, int), np.array([2]), tickets, Design())
    assert draw.order.tolist() == [4999, 4998]
