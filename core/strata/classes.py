"""Strata by what a record is: its class, another column, or whether it has a name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr_n
from ..errors import InputError
from ..feedback import Feedback
from ..model.strata import Dimension
from .bands import in_round_bands
from .labels import NO_LOCATION, Labelled, by_spelling, spelling_key, tidy
from .recipe import Recipe, Subject
from .regions import in_polygons
from .sources import AnySource, read_polygons

OTHER = "other"
RARE_SHARE = 0.01
MOST_CLASSES = 12


class ClassValue(NamedTuple):
    value: str
    records: int
    label: str  # the group that it falls in


@dataclass(frozen=True)
class Classes(Recipe):
    """The records' class; or their `column`; or the `column` of the `source` polygon they lie in.

    `groups` pairs a value with the label to give it. Of the other values, those with under 1% of
    the records or beyond the twelve largest become "other" if `fold_rare` is set. By default it is
    set, except for a column of the records, where every value is taken to be wanted. A column
    of many numbers is cut into round bands, unless `groups` names some of them.
    """

    kind = "classes"

    column: str | None = None
    source: AnySource | None = None
    fold_rare: bool | None = None
    groups: tuple[tuple[str, str], ...] = ()

    def __post_init__(self) -> None:
        if self.source is not None and not self.column:
            raise InputError.tr("Name the column of the polygons that holds the class.")
        if not all(tidy(label) for _, label in self.groups):
            raise InputError.tr("A group of classes needs a name.")

    @property
    def folds(self) -> bool:
        by_default = self.column is None or self.source is not None
        return by_default if self.fold_rare is None else self.fold_rare

    def make(self, subject: Subject, feedback: Feedback) -> Dimension:
        name = tidy(self.column or "class")
        values, are_bands = self._values(subject, feedback)
        labels, rare = self._grouped(values)
        if rare:
            feedback.note(
                tr_n(
                    rare,
                    "{count} rare value of {name} is grouped as '{other}'.",
                    "{count:,} rare values of {name} are grouped as '{other}'.",
                    name=name,
                    other=OTHER,
                )
            )
        in_order = are_bands and tuple(labels) == values.labels
        labelled = values if in_order else values.renamed(labels, last=OTHER)
        if self.source is not None:
            labelled = labelled.marking(~subject.records.located, NO_LOCATION)
        return self._dimension(name, labelled.filled(f"no {name}"), subject)

    def listing(self, subject: Subject, feedback: Feedback) -> list[ClassValue]:
        values = self._values(subject, feedback)[0]
        rows = map(ClassValue, values.labels, values.sizes.tolist(), self._grouped(values)[0])
        return sorted(rows, key=lambda row: -row.records)

    def _values(self, subject: Subject, feedback: Feedback) -> tuple[Labelled, bool]:
        """And whether they are bands."""
        if self.source is not None:
            polygons, texts = read_polygons(self.source, self.column, feedback)
            return in_polygons(subject, self.source, polygons, by_spelling(texts), feedback), False
        if self.column is None:
            return by_spelling(subject.records.classes), False
        values = by_spelling(_column(subject, self.column))
        bands = (
            in_round_bands(values) if dict(self.groups).keys().isdisjoint(values.labels) else None
        )
        return bands or values, bands is not None

    def _grouped(self, values: Labelled) -> tuple[list[str], int]:
        """Each value's label, and how many were folded for being rare."""
        spelt = {spelling_key(value): value for value in values.labels}
        chosen = {
            spelling_key(value): spelt.setdefault(spelling_key(label), tidy(label))
            for value, label in self.groups
        }
        labels = [chosen.get(spelling_key(value), value) for value in values.labels]
        if not self.folds:
            return labels, 0
        sizes, wanted = values.sizes, set(chosen.values())
        free = [n for n in np.argsort(-sizes, kind="stable").tolist() if labels[n] not in wanted]
        least = RARE_SHARE * sizes.sum()
        rare = [n for place, n in enumerate(free) if place >= MOST_CLASSES or sizes[n] < least]
        if len(rare) == 1 and OTHER not in spelt:  # "other" would only hide its name
            return labels, 0
        for n in rare:
            labels[n] = spelt.get(OTHER, OTHER)
        return labels, len(rare)


@dataclass(frozen=True)
class Named(Recipe):
    """Whether a record has a name, which most matchers lean on."""

    kind = "named"

    def make(self, subject: Subject, feedback: Feedback) -> Dimension:
        blank = pc.equal(pc.utf8_trim_whitespace(subject.records.names), "").fill_null(True)
        labelled = Labelled(("named", "unnamed"), np.asarray(blank).astype(np.int32))
        return self._dimension("name", labelled, subject)


def has_values(recipe: Recipe, subject: Subject) -> bool:
    """False if the recipe takes a column of the records, and they have nothing in it."""
    if isinstance(recipe, Named):
        values = subject.records.names
    elif not isinstance(recipe, Classes) or recipe.source is not None:
        return True
    else:
        try:
            values = _column(subject, recipe.column) if recipe.column else subject.records.classes
        except InputError:
            return False
    return bool(values.null_count < len(values))


def other_columns(details: pa.Table) -> list[str]:
    keys = [pc.unique(chunk.keys).to_pylist() for chunk in details["tags"].chunks]
    return sorted({key for some in keys for key in some}, key=lambda key: (key.casefold(), key))


def _column(subject: Subject, wanted: str) -> pa.StringArray:
    details = subject.details()
    columns = other_columns(details)
    alike = [column for column in columns if spelling_key(column) == spelling_key(wanted)]
    if wanted in columns or len(alike) == 1:
        key = wanted if wanted in columns else alike[0]
        return pc.map_lookup(details["tags"], pa.scalar(key), "first").combine_chunks()
    if not alike and spelling_key(wanted) in ("class", "name"):
        return subject.records.names if spelling_key(wanted) == "name" else subject.records.classes
    known = ", ".join(f"'{column}'" for column in dict.fromkeys(["class", "name", *columns]))
    raise InputError.tr(
        "The records have no values in a column '{column}'. They have {known}.",
        column=wanted,
        known=known,
    )
