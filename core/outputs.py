"""Writing tables and other results to files. The file's ending picks the format."""

from __future__ import annotations

import csv
import dataclasses
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TextIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..language import english, tr
from .errors import InputError
from .inputs import escape_column
from .inputs.cells import filled, holding, holds_any, put
from .study.files import is_study

_DELIMITERS = {".csv": ",", ".tsv": "\t"}
_SPATIAL = {".gpkg": "GPKG", ".geojson": "GeoJSON"}
TABLE_ENDINGS = (*_DELIMITERS, ".xlsx", ".json", ".parquet", *_SPATIAL)
_MOST_SHEET_ROWS = 1_048_575


def to_json(result: Any) -> str:
    """Any result of the API as JSON. An undefined figure is null."""
    as_dict = partial(dataclasses.asdict, dict_factory=_with_english_warnings)
    return json.dumps(result, default=as_dict, indent=2, allow_nan=False)


def _with_english_warnings(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: list(map(english, it)) if name == "warnings" else it for name, it in fields}


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Gives a draft that takes the place of `path` once it is whole. A study is never replaced."""
    path = Path(path)
    if is_study(path):
        raise InputError(
            tr("{path} is a study, and may hold labels. Choose another name.", path=path)
        )
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
            draft = Path(folder, path.name)
            yield draft
            draft.replace(path)
    except OSError as error:
        raise InputError(
            tr("{path} cannot be written: {reason}.", path=path, reason=error.strerror or error)
        ) from error


def write_table(table: pa.Table, path: str | Path, layer: str) -> None:
    """In a map format, the columns `lon` and `lat` also become points."""
    ending = Path(path).suffix.lower()
    if ending not in TABLE_ENDINGS:
        raise InputError(
            tr("End the file's name in one of {endings}.", endings=", ".join(TABLE_ENDINGS))
        )
    if ending == ".xlsx" and len(table) > _MOST_SHEET_ROWS:
        raise InputError(
            tr("A sheet cannot hold {count:,} rows. Use .csv or .gpkg.", count=len(table))
        )
    with replacing(path) as draft:
        if ending in _DELIMITERS:
            with draft.open("w", encoding="utf-8", newline="") as stream:
                write_csv(table, stream, _DELIMITERS[ending])
        elif ending == ".json":
            draft.write_text(to_json(table.to_pylist()), encoding="utf-8")
        elif ending == ".parquet":
            import pyarrow.parquet

            pyarrow.parquet.write_table(table, draft)
        else:
            _write_with_gdal(table, draft, layer, _SPATIAL.get(ending, "XLSX"))


def write_csv(table: pa.Table, stream: TextIO, delimiter: str = ",") -> None:
    """Text that a spreadsheet would run gets an apostrophe, which reading takes off again."""
    csv.writer(stream, delimiter=delimiter, lineterminator="\n").writerow(table.column_names)
    for batch in table.to_batches(65_536):
        cells = (_quoted(_spelt(escape_column(column)), delimiter) for column in batch)
        lines = pc.binary_join_element_wise(*cells, delimiter).to_numpy(zero_copy_only=False)
        stream.write("\n".join([*lines, ""]))


def _spelt(column: pa.Array) -> pa.StringArray:
    """Cells as Python spells them. Arrow agrees but for truth values, and round or tiny floats."""
    text = column.cast(pa.string())
    if pa.types.is_boolean(column.type):
        text = pc.utf8_capitalize(text)
    elif pa.types.is_floating(column.type):
        odd = np.flatnonzero(filled(text) & ~holding(text, ".") | holding(text, "e", "0.0000"))
        text = put(text, odd, pa.array(map(repr, column.take(odd).to_pylist()), pa.string()))
    return text.fill_null("")


def _quoted(text: pa.Array, delimiter: str) -> pa.StringArray:
    """Only where needed, which Arrow's own writer cannot do."""
    marks = f'{delimiter}"\r\n'
    if not holds_any(text, marks.encode()):
        return text
    quoted = pc.binary_join_element_wise('"', pc.replace_substring(text, '"', '""'), '"', "")
    return pc.if_else(holding(text, *marks), quoted, text)


def _write_with_gdal(table: pa.Table, path: Path, layer: str, driver: str) -> None:
    import pyogrio
    import shapely

    spatial = {}
    if driver != "XLSX" and "lon" in table.column_names:
        lon, lat = table["lon"].to_numpy(), table["lat"].to_numpy()
        points = shapely.to_wkb(shapely.points(np.nan_to_num(lon), np.nan_to_num(lat)))
        table = table.append_column("geometry", pa.array(points, pa.binary(), mask=np.isnan(lon)))
        spatial = {"geometry_name": "geometry", "geometry_type": "Point", "crs": "EPSG:4326"}
    pyogrio.write_arrow(table, path, layer=layer, driver=driver, **spatial)
