"""A user's vector layer: a `Source` that holds exactly what they see, and word of its changes."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsField,
    QgsProviderRegistry,
    QgsVariantUtils,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
    QgsWkbTypes,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, QMetaType, QObject, Qt, QTime, pyqtSignal

from ..core import Feedback, InputError, Source
from ..core.feedback import SILENT
from ..core.limits import MAX_RUN_ROWS
from ..language import tr

# Formats that read the same whatever options QGIS has. CSV and spreadsheets do not.
FAITHFUL_FORMATS = {"GPKG", "FlatGeobuf", "GeoJSON", "ESRI Shapefile", "Parquet", "OSM"}
PLAIN_URI_PARTS = {"path", "layerName", "layerId", "subset"}
BATCH = 500  # few enough to die young, without a full pass of the garbage collector
# Any other filter may keep other rows in the layer's own SQL than in the core's, so QGIS runs it.
_PORTABLE_FILTER = re.compile(r"""(?i)("?\w+"?\s*(=\s*'\d+'|is (not )?null))?""")
ARROW_TYPES = {
    QMetaType.Type.Bool: "bool",
    QMetaType.Type.Int: "int64",
    QMetaType.Type.UInt: "int64",
    QMetaType.Type.LongLong: "int64",
    QMetaType.Type.Double: "float64",
}


class LayerSnapshot:
    """A layer as it is now. Make it on the GUI thread, and call `source` in a job.

    Later edits to the layer, or its removal, do not affect it.
    """

    def __init__(self, layer: QgsVectorLayer) -> None:
        self.name = layer.name()
        if not layer.isValid():
            raise InputError.tr("QGIS cannot read the layer {name}.", name=self.name)
        self._spatial = layer.isSpatial()
        self._crs = _crs_text(layer.crs()) if self._spatial else None
        self._file = _file_behind(layer)
        self._fields = layer.fields()
        self._count = layer.featureCount()
        self._features = None if self._file else QgsVectorLayerFeatureSource(layer)

    def source(self, feedback: Feedback = SILENT) -> Source:
        """The layer's file where that holds the same, or else its rows as a table."""
        if self._file is not None:
            path, layer, where = self._file
            return Source(path, layer=layer, where=where, crs=self._crs, name=self.name)
        return Source(self._table(feedback), crs=self._crs, name=self.name)

    def _table(self, feedback: Feedback) -> pa.Table:
        if self._count > MAX_RUN_ROWS:
            raise InputError.tr(
                "The layer {name} has more than {limit:,} rows.", name=self.name, limit=MAX_RUN_ROWS
            )
        step = tr("Reading {file}", file=self.name)
        features = self._features.getFeatures()  # type: ignore[union-attr]
        batches, done = [self._batch([])], 0
        try:
            while batch := list(islice(features, BATCH)):
                feedback.progress(step, done / max(self._count, done + 1))
                batches.append(self._batch(batch))
                done += len(batch)
        finally:
            features.close()
        return pa.Table.from_batches(batches)

    def _batch(self, features: list[QgsFeature]) -> pa.RecordBatch:
        rows = [feature.attributes() for feature in features]
        names = self._fields.names()
        columns = [
            _column([row[index] for row in rows], field) for index, field in enumerate(self._fields)
        ]
        if self._spatial:
            names = [f"{name}_field" if name.lower() == "geometry" else name for name in names]
            names.append("geometry")
            columns.append(pa.array(map(_wkb, features), pa.binary()))
        return pa.RecordBatch.from_arrays(columns, names=names)


class LayerWatch(QObject):
    """Emits `changed` whenever the layer that it follows may hold something else."""

    changed = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._layer: QgsVectorLayer | None = None

    def follow(self, layer: QgsVectorLayer | None) -> None:
        for signal in self._signals():
            signal.disconnect(self.changed)
        self._layer = layer
        for signal in self._signals():
            signal.connect(self.changed)

    def _signals(self) -> list[pyqtSignal]:
        if (layer := self._layer) is None or sip.isdeleted(layer):
            return []
        return [
            layer.subsetStringChanged,
            layer.dataChanged,
            layer.dataSourceChanged,
            layer.crsChanged,
            layer.updatedFields,
            layer.layerModified,
            layer.afterRollBack,
        ]


def _file_behind(layer: QgsVectorLayer) -> tuple[Path, str | None, str | None] | None:
    """The path, layer name and filter that give the same rows and fields as `layer`, if any do."""
    if layer.providerType() != "ogr" or layer.storageType() not in FAITHFUL_FORMATS:
        return None
    provider, fields = layer.dataProvider(), layer.fields()
    origins = {fields.fieldOrigin(index) for index in range(len(fields))}
    if layer.isEditable() or origins - {Qgis.FieldOrigin.Provider}:
        return None
    if provider.crs().isValid() and provider.crs() != layer.crs():  # the user overruled the file
        return None
    parts = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
    path, where = Path(parts["path"]), layer.subsetString().strip()
    if any(value for part, value in parts.items() if part not in PLAIN_URI_PARTS):
        return None
    # A write-ahead log means that the file is open for writing, perhaps by another SQLite in
    # this process, whose locks would be dropped when ours closed the file.
    if not path.is_file() or Path(f"{path}-wal").exists() or not _PORTABLE_FILTER.fullmatch(where):
        return None
    if layer.storageType() == "ESRI Shapefile" and not _declares(path, provider.encoding()):
        return None
    name = parts.get("layerName") or None
    if name is None and layer.storageType() in ("GPKG", "OSM") and provider.subLayerCount() > 1:
        return None
    return path, name, where or None


def _declares(shapefile: Path, encoding: str) -> bool:
    declaration = shapefile.with_suffix(".cpg")
    return declaration.is_file() and declaration.read_bytes().strip() == encoding.encode()


def _crs_text(crs: QgsCoordinateReferenceSystem) -> str | None:
    if not crs.isValid():
        return None
    return (
        crs.authid()
        if crs.authid().startswith("EPSG:")
        else crs.toWkt(Qgis.CrsWktVariant.Preferred)
    )


def _column(values: list[Any], field: QgsField) -> pa.Array:
    kind = ARROW_TYPES.get(field.type(), "string")
    convert: Callable[[Any], Any] = {"bool": bool, "int64": int, "float64": float}.get(kind, _text)
    return pa.array([None if _is_null(value) else convert(value) for value in values], kind)


def _is_null(value: Any) -> bool:
    return not isinstance(value, (str, int, float, list, dict)) and QgsVariantUtils.isNull(value)


def _text(value: Any) -> str | None:
    if isinstance(value, (QDate, QDateTime, QTime)):
        return value.toString(Qt.DateFormat.ISODate)
    if isinstance(value, (dict, list)):
        return json.dumps(
            value, ensure_ascii=False, default=lambda item: None if _is_null(item) else _text(item)
        )
    if isinstance(value, QByteArray):
        return bytes(value.toHex()).decode()
    return str(value)


def _wkb(feature: QgsFeature) -> bytes | None:
    geometry = feature.geometry()
    if geometry.isNull():
        return None
    kind = geometry.wkbType()
    if QgsWkbTypes.isCurvedType(kind):  # GEOS reads neither curves nor, when older, measures
        geometry.convertToStraightSegment()
    if QgsWkbTypes.hasM(kind):
        geometry.get().dropMValue()
    return bytes(geometry.asWkb())
