"""What all recipes share: a recipe says how to make one dimension, and is stored with it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import pyarrow as pa

from ..feedback import Feedback
from ..model.places import Dataset, Places
from ..model.strata import Dimension
from ..study import Study
from .labels import Labelled
from .sources import Remembered

if TYPE_CHECKING:
    from typing_extensions import Self


@dataclass(frozen=True)
class Subject:
    """The records to slice, which need not be the study's present ones."""

    records: Places
    features: Places
    details: Callable[[], pa.Table]
    study: Study | None

    @classmethod
    def of_study(cls, study: Study) -> Subject:
        return cls(study.records, study.features, study.records.all_details, study)

    @classmethod
    def of_dataset(cls, records: Dataset, features: Places, study: Study | None = None) -> Subject:
        return cls(records.places, features, lambda: records.details, study)

    @property
    def folder(self) -> Path:
        return self.study.path.parent if self.study else Path()


@dataclass(frozen=True)
class Recipe(ABC):
    """How to give every record one label."""

    kind: ClassVar[str]

    @abstractmethod
    def make(self, subject: Subject, feedback: Feedback) -> Dimension: ...

    @classmethod
    def from_settings(cls, settings: dict[str, Any], folder: Path) -> Self:
        values = {key: _frozen(value) for key, value in settings.items()}
        if values.get("source"):
            values["source"] = Remembered.from_json(values["source"], folder)
        return cls(**values)

    def _dimension(
        self, name: str, labelled: Labelled, subject: Subject, **found: Any
    ) -> Dimension:
        """`found` is what the user may want to know of the result, such as automatic breaks."""
        settings = {field.name: _plain(getattr(self, field.name)) for field in fields(self)}
        if settings.get("source") is not None:
            settings["source"] = Remembered.of(settings["source"]).to_json(subject.folder)
        labels, codes = labelled.compact()
        return Dimension(name, labels, codes, {"kind": self.kind, "settings": settings, **found})


def _plain(value: Any) -> Any:
    return [_plain(item) for item in value] if isinstance(value, (list, tuple)) else value


def _frozen(value: Any) -> Any:
    return tuple(_frozen(item) for item in value) if isinstance(value, list) else value
