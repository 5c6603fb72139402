"""The layers and rasters that strata are made from, and how a study remembers them."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa

from ...language import tr, tr_n
from ..arrays import Geometries
from ..errors import InputError
from ..feedback import Feedback
from ..inputs import Source, read_shapes
from ..model import lazy_shapely as shapely
from .polygons import repaired


class SourceMissing(InputError):
    """A layer that the strata were made from has moved, or never had a file."""

    def __init__(self, source: Remembered) -> None:
        self.source = source
        if source.path:
            problem = tr(
                "The strata use the layer '{name}', which is no longer at {path}.",
                name=source.name,
                path=source.path,
            )
        else:
            problem = tr("The strata use the layer '{name}', which has no file.", name=source.name)
        super().__init__(problem + " " + tr("Say where it is now, or make the strata without it."))


@dataclass(frozen=True)
class Remembered:
    """A source as the study knows it. Unlike a `Source`, it is read only if that is unavoidable."""

    name: str
    path: Path | None  # None for rows that were handed over in memory
    options: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, source: AnySource) -> Remembered:
        if isinstance(source, Remembered):
            return source
        source = opened(source)
        options = tuple(source.options.items())
        return cls(source.label, source.path and source.path.resolve(), options)

    @classmethod
    def from_json(cls, saved: dict[str, Any], folder: Path) -> Remembered:
        path = (folder.resolve() / saved["path"]).resolve() if saved["path"] else None
        return cls(saved["name"], path, tuple(saved["options"].items()))

    def to_json(self, folder: Path) -> dict[str, Any]:
        path = self.path
        if path and path.drive == folder.resolve().drive:
            path = Path(os.path.relpath(path, folder.resolve()))
        return {"name": self.name, "path": path and path.as_posix(), "options": dict(self.options)}


AnySource: TypeAlias = Source | Remembered | Path | str


def opened(source: AnySource) -> Source:
    if isinstance(source, Remembered):
        if source.path is None or not source.path.exists():
            raise SourceMissing(source)
        return Source(source.path, name=source.name, **dict(source.options))
    return source if isinstance(source, Source) else Source(source)


def read_polygons(
    source: AnySource, column: str | None, feedback: Feedback
) -> tuple[Geometries, pa.StringArray]:
    """Valid polygons or None, and each one's text in `column`."""
    name = Remembered.of(source).name
    feedback.progress(tr("Reading {file}", file=name), 0.0)
    shapes = read_shapes(opened(source), column, feedback)
    polygons, broken = repaired(shapes.geometries)
    useless = np.count_nonzero(shapely.is_missing(polygons))
    if useless == len(polygons):
        raise InputError.tr("{name} has no polygons.", name=name)
    if broken:
        feedback.note(
            tr_n(
                len(polygons),
                "{name}: repaired its only polygon.",
                "{name}: repaired {broken:,} of {count:,} polygons.",
                name=name,
                broken=broken,
            )
        )
    if useless:
        feedback.warn(
            tr_n(
                useless,
                "{name}: left out {count} of {total:,} rows that has no area.",
                "{name}: left out {count:,} of {total:,} rows that have no area.",
                name=name,
                total=len(polygons),
            )
        )
    return polygons, shapes.values
