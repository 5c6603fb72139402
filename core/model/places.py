"""Records and OSM features as columns. A place is known by its row."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa

from ..arrays import Flags, Floats, Ints

# `shape` is WKB in longitude and latitude, and null for a single point or no location.
# `tags` holds an OSM feature's tags, or a record's other columns under their own headers.
DETAILS = pa.schema([("shape", pa.binary()), ("tags", pa.map_(pa.string(), pa.string()))])


@dataclass(frozen=True, eq=False, repr=False)
class Places:
    """What the method needs of every record, or of every OSM feature."""

    ids: pa.StringArray  # unique, never null
    names: pa.StringArray  # null where there is none
    classes: pa.StringArray  # null where there is none
    lon: Floats  # a point on the place, WGS 84; NaN where it has no location
    lat: Floats
    # Rows west, south, east, north; east passes 180 across the antimeridian. None for points only.
    boxes: Floats | None = None

    def __len__(self) -> int:
        return len(self.ids)

    def take(self, rows: Ints) -> Places:
        ids, names, classes = (it.take(rows) for it in (self.ids, self.names, self.classes))
        boxes = None if self.boxes is None else self.boxes[:, rows]
        return Places(ids, names, classes, self.lon[rows], self.lat[rows], boxes)

    def all_details(self) -> pa.Table:
        """In the schema `DETAILS`. Blank where they are not at hand."""
        return pa.table([pa.nulls(len(self), it.type) for it in DETAILS], schema=DETAILS)

    def all_outlines(self) -> pa.ChunkedArray:
        """As WKB, null for a point. Empty where they are not at hand."""
        return pa.chunked_array([], pa.binary())

    @property
    def located(self) -> Flags:
        return ~np.isnan(self.lon)

    @property
    def mostly_shapes(self) -> bool:
        """Whether most are lines or polygons, going by their boxes."""
        west, south, east, north = self.bounds
        return bool(np.mean((east > west) | (north > south)) > 0.5)

    @property
    def bounds(self) -> tuple[Floats, Floats, Floats, Floats]:
        if self.boxes is None:
            return self.lon, self.lat, self.lon, self.lat
        west, south, east, north = self.boxes
        return west, south, east, north


@dataclass(frozen=True)
class ReadOptions:
    """How places were read, as JSON, so that newer files can be read in the same way."""

    # For each file, the options of its `Source`, its name, and the CRS that it declared.
    sources: list[dict[str, Any]] = field(default_factory=list)
    columns: dict[str, Any] = field(default_factory=dict)  # of `RecordColumns` or `FeatureColumns`
    # If the records keep to the area of some previews: their names, and their outlines as WKT.
    previews: str = ""
    outlines: list[str] = field(default_factory=list)

    @property
    def left_out(self) -> list[str]:
        """The columns that must stay out of the study."""
        return list(self.columns.get("leave_out", ()))


@dataclass(frozen=True)
class Dataset:
    """Places as read from the user's files, with what only the labeller needs to see."""

    places: Places
    details: pa.Table  # schema DETAILS, one row for each place
    origin: str  # for the report: file names (never folders), layers and filters
    options: ReadOptions = field(default_factory=ReadOptions)
