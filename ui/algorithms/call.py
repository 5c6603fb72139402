"""One run of an algorithm: its values, its feedback and its files. Imported only then."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyarrow as pa
from qgis.core import QgsProcessingFeedback

from ... import call, core
from ...core import Cancelled, Figure, InputError, RunColumns, Source, to_json, wording
from ...core.interfaces import FOR_READING, refuse_replacing, replacing, write_table
from ..spelling import SpeltLayer

_PARTS = {"": "estimate", "_low": "low", "_high": "high"}
_ARROW_TYPES = {str: "string", int: "int64", float: "double", bool: "bool"}


class Call(call.Call):
    """Algorithms reach the API as `call.core`, and its sentences as `call.wording`."""

    core, wording = core, wording

    def __init__(self, values: Mapping[str, Any], feedback: QgsProcessingFeedback) -> None:
        super().__init__(values)
        self.settings["best_only"] = values.get("BEST_ONLY") or None  # unticked is not a no
        self._feedback, self._step = feedback, ""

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

    @property
    def run(self) -> str:
        """The run that is named, or else the newest."""
        if not (self["RUN"] or self.study.run_names):
            raise InputError.tr("The study has no run yet.")
        return self["RUN"] or self.study.run_names[-1]

    @property
    def run_columns(self) -> RunColumns:
        return replace(
            super().run_columns,
            score="" if self["NO_SCORE"] else self["SCORE"],
            accept="" if self["NO_ACCEPT"] else self["ACCEPT"],
            lower_is_better=self["BETTER"] and self["BETTER"] == "lower",
        )

    def source(self, given: Path | SpeltLayer, **reading: Any) -> Source:
        if isinstance(given, Path):
            return Source(given, **reading)
        return given.source(self, **{name: it for name, it in reading.items() if it})

    def refuse_replacing(self, outputs: Iterable[str]) -> None:
        """Before the work, so that one output is not written when another cannot be."""
        for path in (Path(self[name]) for name in outputs if self[name]):
            refuse_replacing(path, self["OVERWRITE"] or path.suffix.lower() in FOR_READING)

    def write_rows(self, name: str, columns: Mapping[str, type], rows: Iterable[Any]) -> None:
        """Write a table output, if it is wanted. A `Figure` becomes a value and its two bounds.

        A row is a dict, or an object whose attributes are the columns.
        """
        if not self[name]:
            return
        rows, table = [it if isinstance(it, dict) else vars(it) for it in rows], {}
        for column, kind in columns.items():
            cells = [row[column] for row in rows]
            if kind is Figure:
                for ending, part in _PARTS.items():
                    table[column + ending] = pa.array([getattr(it, part) for it in cells], "double")
            else:
                table[column] = pa.array(cells, _ARROW_TYPES[kind])
        with replacing(self[name], self["OVERWRITE"]) as draft:
            write_table(pa.table(table), draft, name.lower())

    def write_json(self, result: Any) -> None:
        if self["JSON"]:
            with replacing(self["JSON"], self["OVERWRITE"]) as draft:
                draft.write_text(to_json(result), encoding="utf-8")
