"""Records and runs without some of their columns."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr
from ..arrays import Flags
from ..cells import cell_text, no_text, put, texts
from ..errors import InputError
from ..model.places import Dataset, Places
from ..model.runs import Run
from ..model.tags import TAGS, as_maps, entries, main_tag_values, tag_keys, tag_values
from ..phrases import a_few
from .columns import ROW_NUMBER, header_key, header_words
from .filtering import names_in
from .source import LAYER
from .tags import MAIN_TAG, PACKED, unpack

NEEDED = ("id", "x", "y", "coordinates")  # of `RecordColumns`
_ROWS_COMPARED = 1_000


def columns_held(records: Dataset) -> list[str]:
    """The columns that can be left out: all that have values, but for the id and the location."""
    held = [*name_and_class(records), *tag_keys(records.details["tags"])]
    return [name for name in dict.fromkeys(held) if name]


def holdings(columns: Collection[str], most: int | None = None) -> str:
    """What a study with these columns gives away, in a sentence."""
    if not columns:
        return tr("The file holds each record's id and location, and no other column.")
    return tr(
        "The file holds each record's id and location, and these columns: {columns}.",
        columns=a_few(columns, most or len(columns)),
    )


def without_columns(records: Dataset, names: Collection[str]) -> Dataset:
    """Nothing of these columns stays but their headers, which keep them out of newer records.

    A filter that names one goes too, since it may quote its values.
    """
    if not names:
        return records
    options, places = records.options, records.places
    refuse_needed(names, map(options.columns.get, NEEDED))
    refuse_needed(names, [LAYER] * (options.columns.get("id") == ROW_NUMBER))  # as in North/1
    gone = [*names, *_made_from(records, names)]
    name, cls = (is_among(header, gone) for header in name_and_class(records))
    nothing = no_text(len(places))
    labels = (nothing if name else places.names, nothing if cls else places.classes)

    columns = options.columns | {part: "" for part, lost in (("name", name), ("cls", cls)) if lost}
    columns["leave_out"] = list(dict.fromkeys([*options.columns.get("leave_out", ()), *names]))
    origin, sources = records.origin, []
    has_tags = any(is_among(it, names) for it in PACKED)  # any name in a filter may be one of them
    for source in options.sources:
        named = names_in(source.get("where") or "")
        if any(has_tags or is_among(it, [*gone, *PACKED]) for it in named):
            origin = origin.replace(f" where {source['where']}", ", filtered")
            source = source | {"where": None, "filter_withheld": True}
        sources.append(source)
    return Dataset(
        Places(places.ids, *labels, places.lon, places.lat, places.boxes),
        records.details.set_column(1, "tags", _without(records.details["tags"], gone)),
        origin,
        replace(options, sources=sources, columns=columns),
    )


def _made_from(records: Dataset, names: Collection[str]) -> Iterator[str]:
    """What reading made of these columns: copies of tags in a packed cell, and the main tag."""
    tags, places, headers = records.details["tags"], records.places, name_and_class(records)
    inner, cell = tags, next((key for key in tag_keys(tags) if key in PACKED), "")
    if cell:
        inner = pa.chunked_array([as_maps([unpack(cell, tag_values(tags, cell))], len(tags))])
    if is_among(cell, names):
        names = tag_keys(inner)
        own = dict(zip(headers, (places.names, places.classes), strict=True))
        for key in set(names).intersection(columns_held(records)):
            held = own[key] if key in own else tag_values(tags, key)
            if pc.all(pc.equal(held, tag_values(inner, key))).as_py():
                yield key
    if MAIN_TAG in headers and main_tag_values(_without(inner, names)) != main_tag_values(inner):
        yield MAIN_TAG


def _without(tags: pa.ChunkedArray, names: Collection[str]) -> pa.ChunkedArray:
    return pa.chunked_array([_without_keys(maps, names) for maps in tags.chunks], TAGS)


def without_details(run: Run, names: Collection[str]) -> Run:
    """Matchers copy a column such as `owner` as `owner_l` or `source.owner`, which go too."""
    if not names:
        return run
    details, unwanted = run.pairs.details(), [set(header_words(it) or [it]) for it in names]
    words = {header: {header, *header_words(header)} for header in details.column_names[1:]}
    kept = details.drop_columns([it for it in words if any(name <= words[it] for name in unwanted)])
    return replace(run, pairs=replace(run.pairs, details=lambda: kept))


def refuse_needed(names: Collection[str], needed: Iterable[str | None]) -> None:
    for header in needed:
        if header and header_key(header) in map(header_key, names):
            raise InputError.tr(
                "Column '{column}' holds the records' ids or locations, so it cannot be left out.",
                column=header,
            )


def is_among(header: str, names: Collection[str]) -> bool:
    """Whatever its case and padding, and also as the repeat `owner (2)` or part `owner.name`."""
    spellings = {header_key(header), header_key(re.sub(r" \(\d+\)$|\.[^\W\d].*", "", header))}
    return bool(header) and not spellings.isdisjoint(map(header_key, names))


def name_and_class(records: Dataset) -> tuple[str, str]:
    """Their headers, or the empty string where the records have none."""
    places, columns = records.places, records.options.columns
    name = cls = ""
    if places.names.null_count < len(places):
        name = columns.get("name") or "name"
    if places.classes.null_count < len(places):
        cls = columns.get("cls") or _class_header(records)
    return name, cls


def _class_header(records: Dataset) -> str:
    """Where it is not on record, it shows as the column that repeats the classes."""
    rows = np.flatnonzero(records.places.classes.is_valid())[:_ROWS_COMPARED]
    classes, tags = records.places.classes.take(rows), records.details["tags"].take(rows)
    return next((key for key in tag_keys(tags) if tag_values(tags, key).equals(classes)), "class")


def _without_keys(maps: pa.MapArray, names: Collection[str]) -> pa.MapArray:
    """A cell of packed tags that holds one of them is packed anew, as JSON."""
    rows, keys, values = entries(maps)
    packed = np.flatnonzero(pc.is_in(keys, pa.array(PACKED)))
    inner = unpack("", values.take(packed))
    if len(changed := np.unique(inner[0][_are_among(inner[1], names)])):
        rest = _without_keys(as_maps([inner], len(packed)).take(changed), names).to_pylist()
        values = put(values, packed[changed], texts([cell_text(dict(tags)) for tags in rest]))
    kept = np.flatnonzero(~_are_among(keys, names))
    return as_maps([(rows[kept], keys.take(kept), values.take(kept))], len(maps))


def _are_among(keys: pa.Array, names: Collection[str]) -> Flags:
    unwanted = [key for key in keys.unique().to_pylist() if is_among(key, names)]
    return np.asarray(pc.is_in(keys, pa.array(unwanted, pa.string())))
