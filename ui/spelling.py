"""Gives back what QGIS's type detection takes from the ids in a CSV layer: `001` is not 1."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
from qgis.core import QgsProviderRegistry, QgsVectorLayer

from ..core import Feedback, InputError, Source
from ..core.feedback import SILENT
from ..core.interfaces import looks_like_id, matches, read_table
from ..language import tr
from .user_layers import LayerSnapshot


class SpeltLayer:
    """A layer's rows as they are now, with ids spelt as in the text file behind it, if any.

    Make it on the GUI thread, and call `source` in a job.
    """

    def __init__(self, layer: QgsVectorLayer) -> None:
        self._snapshot = LayerSnapshot(layer)
        is_text = layer.providerType() == "delimitedtext" or layer.storageType() == "CSV"
        self._file = file_of(layer) if is_text else None

    def source(self, feedback: Feedback = SILENT, /, **options: str) -> Source:
        """`options` are fields of the `Source`. A filter applies on top of the layer's own."""
        source = self._respelt(self._snapshot.source(feedback), feedback)
        if source.where and "where" in options:
            own, asked = source.where, options["where"]
            has_own = asked == own or asked.startswith(f"({own}) AND (")  # as a study remembers it
            options["where"] = asked if has_own else f"({own}) AND ({asked})"
        return replace(source, **options)

    def _respelt(self, source: Source, feedback: Feedback) -> Source:
        if self._file is None:
            return source
        try:
            written = read_table(self._file)
        except InputError:  # QGIS was told how to split it, by a pattern say
            return source
        table = source.data
        for index, field in enumerate(table.schema):
            is_number = pa.types.is_integer(field.type) or pa.types.is_floating(field.type)
            if not is_number or field.name.strip() not in written.column_names:
                continue
            spelt = _as_written(table[index], written[field.name.strip()], field.name)
            if spelt is not None:
                table = table.set_column(index, field.name, spelt)
                text = tr(
                    "{layer}: QGIS shows '{column}' as numbers. Took the file's spelling.",
                    layer=source.label,
                    column=field.name,
                )
                feedback.note(text)
        return replace(source, data=table)


def file_of(layer: QgsVectorLayer) -> Path | None:
    path = (
        QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
    )
    return Path(path) if path and Path(path).is_file() else None


def _as_written(shown: pa.ChunkedArray, written: pa.ChunkedArray, name: str) -> pa.Array | None:
    """`shown` as the file spells it, or None if nothing was lost or it does not matter."""
    lossy = r"^0\d|\.\d*0$|^\d{16,}$" if looks_like_id(name) else r"^0\d"
    if not matches(written, lossy).any():
        return None
    try:
        numbers = written.cast(shown.type)
    except pa.ArrowInvalid:
        return None
    if numbers.equals(shown):
        return written
    # The layer is filtered or edited, so its values are looked up.
    in_layer = pc.is_in(numbers, shown.combine_chunks())
    numbers, written = numbers.filter(in_layer), written.filter(in_layer)
    if pc.count_distinct(numbers) != pc.count_distinct(written):
        if not looks_like_id(name):
            return None
        raise InputError.tr(
            "QGIS reads '{column}' as numbers, so ids such as 01 and 001 look alike in a filtered "
            "or edited layer. Add the layer again with that field as text.",
            column=name,
        )
    found = written.take(pc.index_in(shown, numbers.combine_chunks()))
    return pc.coalesce(found, shown.cast(pa.string()))
