"""A labeller simulated from known truth, for the demo and for benchmarks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ..analysis.questions import JUDGE, Question
from ..inputs import read_table
from ..inputs.source import SourceLike
from ..model.verdicts import COMPLETE, DIFFERENT, NONE, SAME, SIMULATED
from ..study import Study
from .answers import Answer, record_answers
from .queue import drawn_items

Truth = Mapping[str, set[str]]  # the counterparts of each record that has any


def read_truth(source: SourceLike) -> Truth:
    """From a table of true pairs, with the columns `record_id` and `osm_id`."""
    truth: dict[str, set[str]] = {}
    for pair in read_table(source, ["record_id", "osm_id"]).to_pylist():
        if pair["osm_id"]:
            truth.setdefault(pair["record_id"], set()).add(pair["osm_id"])
    return truth


def simulate_labeller(study: Study, truth: Truth, records: int | None = None) -> None:
    """Answer all that is asked of the first `records` drawn records, or of all of them."""
    study.refresh()
    items = drawn_items(study)[:records]
    while asked := [q for item in items for q in item.questions(study.log.facts(item.record_id))]:
        record_answers(study, list(true_answers(asked, truth, study.by_link)), SIMULATED)


def true_answers(
    questions: Iterable[Question], truth: Truth, by_link: bool = False
) -> Iterable[Answer]:
    for asked in questions:
        counterparts = truth.get(asked.record_id, set())
        if asked.question == JUDGE:
            verdict = SAME if asked.osm_id in counterparts else DIFFERENT
            yield Answer(asked.record_id, verdict, asked.osm_id)
        elif counterparts:
            yield from (Answer(asked.record_id, SAME, osm_id) for osm_id in sorted(counterparts))
            yield from [Answer(asked.record_id, COMPLETE)] * by_link
        else:
            yield Answer(asked.record_id, NONE)
