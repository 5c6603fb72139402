"""From each record's text to labels that do not depend on the order of rows."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Flags, Ints, count_each

NO_LOCATION = "no location"


class Labelled(NamedTuple):
    labels: tuple[str, ...]
    codes: Ints  # for each row, its position in `labels`; -1 where it has none yet

    @property
    def sizes(self) -> Ints:
        return count_each(self.codes, len(self.labels))

    def renamed(self, names: Sequence[str], last: str | None = None) -> Labelled:
        """With a new name for each label, in alphabetical order. Equal names become one."""
        labels = sorted(set(names), key=lambda name: (name == last, spelling_key(name), name))
        position = {label: n for n, label in enumerate(labels)}
        recode = np.array([*(position[name] for name in names), -1], np.int32)
        return Labelled(tuple(labels), recode[self.codes])

    def marking(self, rows: Flags, label: str) -> Labelled:
        """With `label` given to those rows."""
        if not rows.any():
            return self
        labels = self.labels if label in self.labels else (*self.labels, label)
        return Labelled(labels, np.where(rows, labels.index(label), self.codes))

    def filled(self, label: str) -> Labelled:
        """With `label` for the rows that have none."""
        return self.marking(self.codes < 0, label)

    def compact(self) -> Labelled:
        """Without the labels that no row has."""
        used = self.sizes > 0
        recode = np.append(np.cumsum(used) - 1, -1).astype(np.int32)
        return Labelled(tuple(self.labels[n] for n in np.flatnonzero(used)), recode[self.codes])


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def spelling_key(text: str) -> str:
    """Equal for spellings that differ only in case or padding."""
    return tidy(text).casefold()


def by_spelling(texts: pa.Array) -> Labelled:
    """One label for all spellings of a text: the commonest, or of those the last in code order."""
    encoded = pc.dictionary_encode(texts)
    spellings = [tidy(text) for text in encoded.dictionary.to_pylist()]
    raw = Labelled(tuple(spellings), np.asarray(encoded.indices.fill_null(-1)))
    tidied = raw.renamed(spellings)
    ranked = sorted(zip(tidied.sizes.tolist(), tidied.labels, strict=True))
    shown = {spelling.casefold(): spelling for _, spelling in ranked}
    folded = tidied.renamed([shown[spelling.casefold()] for spelling in tidied.labels])
    if folded.labels[:1] == ("",):
        return Labelled(folded.labels[1:], np.maximum(folded.codes - 1, -1))
    return folded
