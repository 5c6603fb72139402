"""The confusion matrix of any two columns of any layer. It needs no study."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from qgis.core import (
    Qgis,
    QgsFeatureRequest,
    QgsVariantUtils,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)
from qgis.gui import QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QDialog, QWidget

from ... import core
from ...core.arrays import Flags, Ints
from ...core.interfaces import classes_of_rows
from ...language import tr
from .. import parts
from ..notice import CopyableNotice
from ..style import Tone
from ..user_layers import LayerWatch
from ..workspace import Workspace
from .confusion_panel import WINDOW_SIZE, ConfusionPanel

STEP = 20_000
MOST_ZOOMED_TO = 20_000  # finding the extent of more would hold QGIS up


@dataclass(frozen=True)
class _Reading:
    confusion: core.Confusion
    feature_ids: Ints
    labels: tuple[str, ...]
    actual: Ints  # for each feature, its position in `labels`
    predicted: Ints


class ColumnsDialog(QDialog):
    """A click on a cell or a class selects its features in the layer."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Confusion matrix of two columns"))
        self.resize(*WINDOW_SIZE)
        self._workspace = workspace
        self._reading: _Reading | None = None
        self._edits_paused = parts.delayed(self._read, 200, self)
        self._watch = LayerWatch(self)
        self._watch.changed.connect(self._edits_paused.start)
        self.layers = QgsMapLayerComboBox()
        self.layers.setFilters(Qgis.LayerFilter.VectorLayer)
        self.actual, self.predicted = QgsFieldComboBox(), QgsFieldComboBox()
        self.status = CopyableNotice()
        self.list_button = self.status.add_button(
            tr("Open the attribute table"), self._list_selected
        )
        self.panel = ConfusionPanel(roomy=True)
        boxes = [parts.narrow(box) for box in (self.layers, self.actual, self.predicted)]
        pickers = parts.row(
            *(tr("Layer"), self.layers),
            *(tr("Actual"), self.actual),
            *(tr("Predicted"), self.predicted),
            stretch=boxes,
        )
        layout = parts.stack(self, pickers, self.status, margins=(8, 8, 8, 8))
        layout.addWidget(self.panel, 1000)
        layout.addStretch(1)

        for box in (self.actual, self.predicted):
            box.setAllowEmptyFieldName(True)
            box.fieldChanged.connect(self._read)
        self.layers.layerChanged.connect(self._offer_fields)
        self.panel.cell_picked.connect(self._select_cell)
        self.panel.class_picked.connect(self._select_class)
        for signal in (workspace.study_opened, workspace.study_closed):  # these end all jobs
            signal.connect(self._read)
        active = workspace.iface.activeLayer()
        if isinstance(active, QgsVectorLayer):
            self.layers.setLayer(active)
        self._offer_fields()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._read()  # nothing is read while it is hidden

    def _offer_fields(self) -> None:
        self._watch.follow(self.layers.currentLayer())
        for box in (self.actual, self.predicted):
            box.setLayer(self.layers.currentLayer())
            box.setField("")
        self._read()

    def _read(self) -> None:
        layer = self.layers.currentLayer()
        names = self.actual.currentField(), self.predicted.currentField()
        self._reading = None
        self._workspace.jobs.drop_read(ColumnsDialog)
        self.panel.hide()
        if layer is None or not all(names) or not self.isVisible():
            self._tell(tr("Choose a layer, its column of true classes, and the one to check."))
            return
        self._tell(tr("Counting…"))
        source, name = QgsVectorLayerFeatureSource(layer), layer.name()
        fields = [layer.fields().indexOf(it) for it in names]

        def work(feedback: core.Feedback) -> _Reading | str:
            try:
                return _read_layer(source, name, dict(zip(names, fields, strict=True)), feedback)
            except core.InputError as error:
                return str(error)

        def done(found: _Reading | str) -> None:
            if isinstance(found, str):
                self._tell(found, Tone.BAD)
                return
            self._reading = found
            self.panel.show_confusion(found.confusion, *names)
            self.panel.show()
            text = tr(
                "{count:,} rows. Click a cell or a class to select its features.",
                count=len(found.feature_ids),
            )
            self._tell(text)

        self._workspace.read_quietly(ColumnsDialog, work, done)

    def _tell(self, text: str, tone: Tone = Tone.INFO, selected: bool = False) -> None:
        self.status.say(text, tone)
        self.list_button.setVisible(selected)

    def _select_cell(self, actual: str, predicted: str) -> None:
        if (it := self._reading) is not None:
            row, column = it.labels.index(actual), it.labels.index(predicted)
            self._select(it.feature_ids, (it.actual == row) & (it.predicted == column))

    def _select_class(self, name: str) -> None:
        if (it := self._reading) is not None:
            code = it.labels.index(name)
            self._select(it.feature_ids, (it.actual == code) | (it.predicted == code))

    def _select(self, feature_ids: Ints, among: Flags) -> None:
        layer, ids = self.layers.currentLayer(), feature_ids[among].tolist()
        layer.selectByIds(ids)
        if layer.isSpatial() and 0 < len(ids) <= MOST_ZOOMED_TO:
            self._workspace.iface.mapCanvas().zoomToSelected(layer)
        text = tr("Selected in the layer: {count:,}", count=len(ids))
        self._tell(text, selected=bool(ids))

    def _list_selected(self) -> None:
        self._workspace.iface.showAttributeTable(self.layers.currentLayer(), "is_selected()")


def _read_layer(
    source: QgsVectorLayerFeatureSource, name: str, fields: dict[str, int], feedback: core.Feedback
) -> _Reading:
    """Not through a `LayerSnapshot`, which forgets which feature each row is."""
    request = QgsFeatureRequest().setSubsetOfAttributes(list(fields.values()))
    request.setFlags(request.flags() | Qgis.FeatureRequestFlag.NoGeometry)
    ids: list[int] = []
    values: dict[str, list[str | None]] = {column: [] for column in fields}
    features = source.getFeatures(request)
    try:
        for feature in features:
            if not len(ids) % STEP:
                feedback.progress("", -1.0)  # stops here once other columns are chosen
            ids.append(feature.id())
            for column, index in fields.items():
                values[column].append(_text(feature.attribute(index)))
    finally:
        features.close()
    columns = {column: pa.array(texts, pa.string()) for column, texts in values.items()}
    # A column that is never blank keeps the rows whose two classes are.
    columns["_" * (1 + max(map(len, fields)))] = pa.array(ids, pa.int64())
    table = core.Source(pa.table(columns), name=name)
    actual, predicted = [*fields, *fields][:2]  # the two may be one column
    confusion = core.confusion(table, actual, predicted)
    return _Reading(confusion, np.array(ids), *classes_of_rows(table, actual, predicted))


def _text(value: object) -> str | None:
    if isinstance(value, (str, int)):
        return str(value)
    if isinstance(value, float):
        return None if np.isnan(value) else str(value).removesuffix(".0")
    if isinstance(value, (QDate, QDateTime, QTime)):
        return value.toString(Qt.DateFormat.ISODate) or None
    return None if QgsVariantUtils.isNull(value) else str(value)
