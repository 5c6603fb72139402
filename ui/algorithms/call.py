"""One run of an algorithm: its values, its feedback and its files. Imported only then."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import pyarrow as pa
from qgis.core import QgsProcessingFeedback

from ... import core
from ...core import Cancelled, Feedback, Figure, InputError, Source, Study, to_json
from ...core.interfaces import FOR_READING, refuse_replacing, replacing, write_table
from ..text import tr

_PARTS = {"": "estimate", "_low": "low", "_high": "high"}
_ARROW_TYPES = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}


class Call(Feedback):
    """`call["NAME"]` is a parameter's value, and `call.core` is the API."""

    core = core

    def __init__(self, values: Mapping[str, Any], feedback: QgsProcessingFeedback) -> None:
        self._values, self._feedback = values, feedback
        self._step = ""

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def progress(self, step: str, fraction: float) -> None:
        if self._feedback.isCanceled():
            raise Cancelled
        if step != self._step:
            self._step = step
            self._feedback.setProgressText(step)
        self._feedback.setProgress(100 * max(fraction, 0))

    def note(self, text: str) -> None:
        self._feedback.pushInfo(text)

    def warn(self, text: str) -> None:
        self._feedback.pushWarning(text)

    @cached_property
    def study(self) -> Study:
        return Study.open(self["STUDY"])

    @property
    def tolerance(self) -> tuple[float, float]:
        own = (self["PRECISION_TOLERANCE"], self["RECALL_TOLERANCE"])
        precision, recall = (self["TOLERANCE"] if it is None else it for it in own)
        return precision, recall

    @property
    def run(self) -> str:
        """The run that is named, or else the newest."""
        if not (self["RUN"] or self.study.run_names):
            raise InputError(tr("The study has no run yet."))
        return self["RUN"] or self.study.run_names[-1]

    def source(self, name: str) -> Source:
        return self.sources([self[name]])[0]

    def sources(self, inputs: Iterable[Any], prefix: str = "") -> list[Source]:
        """Read with those of the parameters LAYER, WHERE, CRS and ENCODING that there are."""
        names = ("layer", "where", "crs", "encoding")
        options = {name: self._values.get(prefix + name.upper()) for name in names}
        return [given.source(self, **options) for given in inputs]

    def refuse_replacing(self, outputs: Iterable[str]) -> None:
        """Before the work, so that one output is not written when another cannot be."""
        for path in (Path(self[name]) for name in outputs if self[name]):
            refuse_replacing(path, self["OVERWRITE"] or path.suffix.lower() in FOR_READING)

    def export(self, what: str, run: str | None = None) -> int:
        return core.export(self.study, what, self["OUTPUT"], run, overwrite=self["OVERWRITE"])

    def write_rows(
        self, name: str, columns: Mapping[str, type], rows: Iterable[Mapping[str, Any]]
    ) -> None:
        """Write a table output, if it is wanted. A `Figure` becomes a value and its two bounds."""
        if not self[name]:
            return
        rows, table = list(rows), {}
        for column, kind in columns.items():
            cells = [row[column] for row in rows]
            if kind is Figure:
                for ending, part in _PARTS.items():
                    table[column + ending] = pa.array(
                        [getattr(it, part) for it in cells], pa.float64()
                    )
            else:
                table[column] = pa.array(cells, _ARROW_TYPES[kind])
        with replacing(self[name], self["OVERWRITE"]) as draft:
            write_table(pa.table(table), draft, name.lower())

    def write_json(self, result: Any) -> None:
        if self["JSON"]:
            with replacing(self["JSON"], self["OVERWRITE"]) as draft:
                draft.write_text(to_json(result), encoding="utf-8")
