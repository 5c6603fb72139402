"""Confusion matrices: actual against predicted classes, with each class's figures."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr_n
from ..arrays import Ints
from ..cells import shortened
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..inputs import read_table
from ..inputs.source import SourceLike
from ..limits import MAX_CONFUSION_CLASSES
from ..stats.estimator import DEFAULT_CONFIDENCE, Figure, Ratio, critical_value, estimate
from ..stats.groups import Groups
from ..stats.tally import Census, Slices
from ..strata.labels import by_spelling

BLANK = "(blank)"

# One class against the rest. In the estimate an open item is a false positive of the class that it
# was given, and nobody's false negative: it cannot be a miss of every class at once.
_FALSE_POSITIVE, _TRUE_NEGATIVE, _TRUE_POSITIVE, _FALSE_NEGATIVE = np.eye(4)
_CLASS_FIGURES = (
    Ratio(_TRUE_POSITIVE, _TRUE_POSITIVE + _FALSE_POSITIVE),
    Ratio(_TRUE_POSITIVE, _TRUE_POSITIVE + _FALSE_NEGATIVE),
    Ratio(2 * _TRUE_POSITIVE, 2 * _TRUE_POSITIVE + _FALSE_POSITIVE + _FALSE_NEGATIVE),
)
_SHARE = Ratio([0, 1], [1, 1])


@dataclass(frozen=True)
class ClassFigures:
    tp: int
    fp: int
    fn: int
    tn: int
    precision: Figure
    recall: Figure
    f1: Figure


@dataclass(frozen=True)
class ConfusedPair:
    actual: str
    predicted: str
    count: int


@dataclass(frozen=True)
class Confusion:
    """Counts are of settled labels. Figures are weighted, and cover the open labels either way."""

    accuracy: float | None
    accuracy_figure: Figure
    matrix: dict[str, dict[str, int]]  # by actual class, then predicted
    weighted: dict[str, dict[str, Figure]]  # estimated records, for a sample's cells with a count
    classes: dict[str, ClassFigures]
    most_confused: list[ConfusedPair]
    open: int


def confusion(
    source: SourceLike,
    actual: str,
    predicted: str,
    confidence: float = DEFAULT_CONFIDENCE,
    feedback: Feedback = SILENT,
) -> Confusion:
    """Compare two columns of any table. Spellings that differ in case or padding are one class."""
    labels, actual_codes, predicted_codes = classes_of_rows(source, actual, predicted)
    count = len(actual_codes)
    if not count:
        raise InputError.tr("The table has no rows.")
    if len(labels) > MAX_CONFUSION_CLASSES:
        raise InputError.tr(
            "'{actual}' and '{predicted}' hold {count:,} different values; the limit is "
            "{limit}. Are these the columns with the classes?",
            actual=actual,
            predicted=predicted,
            count=len(labels),
            limit=MAX_CONFUSION_CLASSES,
        )
    feedback.note(
        tr_n(
            count,
            "Compared '{predicted}' with '{actual}' in {count} row.",
            "Compared '{predicted}' with '{actual}' in {count:,} rows.",
            predicted=predicted,
            actual=actual,
        )
    )
    every_row = Groups.all_labelled(count)
    return confusion_of(labels, actual_codes, predicted_codes, every_row, confidence, feedback)


def classes_of_rows(
    source: SourceLike, actual: str, predicted: str
) -> tuple[tuple[str, ...], Ints, Ints]:
    """The classes in two columns, and for each column its rows' positions among them."""
    table = read_table(source, [actual, predicted])
    both = pa.concat_arrays([table.column(at).combine_chunks() for at in (0, -1)])
    labels, codes = by_spelling(_whole_numbers_alike(both)).filled(BLANK)
    return labels, codes[: len(table)], codes[len(table) :]


def _whole_numbers_alike(values: pa.Array) -> pa.Array:
    """`1.0` becomes `1` where both occur: pandas saves a column of codes with a gap as decimals."""
    short = shortened(values, r"^(-?\d+)\.0$")
    return pc.if_else(pc.is_in(short, pc.unique(values)), short, values)


def confusion_of(
    labels: Sequence[str],
    actual: Ints,
    predicted: Ints,
    groups: Groups,
    confidence: float,
    feedback: Feedback = SILENT,
) -> Confusion:
    """`actual` is for the labelled records, and -1 where open. `predicted` is for all records.

    A predicted class of `len(labels)` stands for any that no labelled record has.
    """
    size, said = len(labels), predicted[groups.labelled]
    settled = actual >= 0
    matrix = np.zeros((size, size), int)
    np.add.at(matrix, (actual[settled], said[settled]), 1)
    census = Census(groups, predicted, size + 1, Slices.whole(len(predicted)))
    kinds = np.arange(size + 1)
    # A study knows what every record was called. A table may be a sample, from which a class that
    # was never predicted could just be missing.
    is_table = len(groups.labelled) == len(predicted)

    def share(of_kinds: np.ndarray, may_be: np.ndarray, certain: np.ndarray) -> tuple:
        allowed = np.column_stack([np.ones(size + 1, bool), of_kinds])
        return census.tally(allowed, np.column_stack([~certain, may_be])), _SHARE

    requests = [share(kinds >= 0, ~settled | (actual == said), actual == said)]
    for code in range(size):
        is_it, may_be, is_said = actual == code, ~settled | (actual == code), said == code
        possible = [is_said & ~is_it, ~is_said & ~is_it, is_said & may_be, ~is_said & may_be]
        allowed = [(kinds == code) | is_table, (kinds != code) | is_table] * 2
        tally = census.tally(np.column_stack(allowed), np.column_stack(possible))
        requests += [(tally, ratio) for ratio in _CLASS_FIGURES]
    cells = np.argwhere(matrix).tolist()
    sampled_cells = [] if is_table else cells
    for row, column in sampled_cells:
        in_column = said == column
        in_cell = in_column & (actual == row)
        requests.append(share(kinds == column, in_cell | (in_column & ~settled), in_cell))

    found = iter(estimate(requests, critical_value(confidence), feedback))
    accuracy = next(found).figures()[0]
    classes = {}
    for code, label in enumerate(labels):
        tp, have, called = map(int, (matrix[code, code], matrix[code].sum(), matrix[:, code].sum()))
        precision, recall, f1 = (next(found).figures(counts)[0] for counts in (True, True, False))
        tn = int(matrix.sum()) - have - called + tp
        classes[label] = ClassFigures(tp, called - tp, have - tp, tn, precision, recall, f1)
    weighted: dict[str, dict[str, Figure]] = {}
    for row, column in sampled_cells:
        figure = next(found).figures()[0].times(len(predicted))
        weighted.setdefault(labels[row], {})[labels[column]] = figure
    confused = [ConfusedPair(labels[a], labels[p], int(matrix[a, p])) for a, p in cells if a != p]
    return Confusion(
        accuracy.estimate,
        accuracy,
        {
            a: dict(zip(labels, row, strict=True))
            for a, row in zip(labels, matrix.tolist(), strict=True)
        },
        weighted,
        classes,
        sorted(confused, key=lambda pair: -pair.count)[:10],
        int(np.count_nonzero(~settled)),
    )
