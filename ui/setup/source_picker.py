"""The choice of one layer or file, and of how to read it."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsProject
from qgis.gui import QgsMapLayerComboBox, QgsProjectionSelectionWidget
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QWheelEvent
from qgis.PyQt.QtWidgets import QComboBox, QFileDialog, QFormLayout, QLineEdit, QToolButton, QWidget

from ...core import Feedback, InputError, Source
from ...core.form_reading import ChosenSource
from ...language import tr
from .. import remembered
from ..map_layers import is_temporary
from ..parts import icon_button, narrow, plain_tooltip, row, show_row, stack
from ..spelling import SpeltLayer, file_of
from ..user_layers import LayerWatch

_ENCODINGS = "utf-8 utf-16 cp1250 cp1251 cp1252 iso-8859-15 shift_jis gb18030"
_ENDINGS = "csv tsv txt xlsx xls ods gpkg shp geojson json fgb parquet kml gpx pbf osm zip gz bz2"
_NEVER_ENCODED = {".xlsx", ".xls", ".ods", ".gpkg", ".fgb", ".parquet", ".pbf", ".osm"}


def option_labels() -> dict[str, str]:
    """The picker's controls, by the settings that the core's messages name."""
    return {
        "layer": tr("Layer"),
        "where": tr("Filter"),
        "crs": tr("CRS"),
        "encoding": tr("Encoding"),
    }


class _LayerCombo(QgsMapLayerComboBox):
    def showPopup(self) -> None:
        layers = QgsProject.instance().mapLayers().values()
        self.setExceptedLayerList([layer for layer in layers if is_temporary(layer)])
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class SourcePicker(QWidget):
    replaced = pyqtSignal()  # by another layer or file
    changed = pyqtSignal()

    def __init__(self, title: str, *, located: bool) -> None:
        super().__init__()
        self._title = title
        self._file: Path | None = None
        self._watch = LayerWatch(self)
        self._watch.changed.connect(self._note_layer_change)
        self._revision = 0
        self._shown: object = None
        self.combo = narrow(_LayerCombo(accessibleName=title))
        self.combo.setFilters(Qgis.LayerFilter.VectorLayer)
        self.combo.setAllowEmptyLayer(True, tr("Choose a layer, or browse…"))
        self.combo.setCurrentIndex(0)
        self.combo.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.browse_button = QToolButton(text="…", toolTip=tr("Browse to a file"))
        self.remove_button = icon_button("/symbologyRemove.svg", tr("Leave this one out"))
        self.remove_button.hide()

        self.layer_name = narrow(QComboBox())
        self.where = QLineEdit(placeholderText=tr("SQL, such as type = 'school'"))
        self.crs = QgsProjectionSelectionWidget()
        self.crs.setOptionVisible(QgsProjectionSelectionWidget.CrsOption.CrsNotSet, True)
        self.crs.setNotSetText(tr("As the data says"))
        self.encoding = QComboBox(editable=True)
        self.encoding.addItems(["", *_ENCODINGS.split()])
        self.encoding.lineEdit().setPlaceholderText(tr("automatic"))
        self.options = QWidget()
        self._form = QFormLayout(self.options)
        self._form.setSpacing(3)
        self._form.setContentsMargins(12, 0, 0, 0)
        controls = (self.layer_name, self.where, self.crs, self.encoding)
        for label, control in zip(option_labels().values(), controls, strict=True):
            self._form.addRow(label, control)
        show_row(self._form, self.crs, located)
        self.options.hide()
        line = row(self.combo, self.browse_button, self.remove_button, stretch=[self.combo])
        stack(self, line, self.options, spacing=3)
        self._reset_options()

        QgsProject.instance().layerWillBeRemoved[str].connect(self._drop_layer)
        self.browse_button.clicked.connect(self.browse)
        self.combo.currentIndexChanged.connect(
            self._follow_combo, Qt.ConnectionType.QueuedConnection
        )
        for signal in (
            self.layer_name.activated,
            self.where.editingFinished,
            self.crs.crsChanged,
            self.encoding.activated,
            self.encoding.lineEdit().editingFinished,
        ):
            signal.connect(self.changed)

    @property
    def path(self) -> Path | None:
        """The file that is chosen, or the one behind the layer."""
        layer = self.combo.currentLayer()
        return self._chosen_file() or (file_of(layer) if layer else None)

    @property
    def name(self) -> str:
        layer, file = self.combo.currentLayer(), self._chosen_file()
        return layer.name() if layer else file.name.split(".")[0] if file else ""

    def browse(self) -> None:
        folder = remembered.value("input_folder", QgsProject.instance().homePath())
        patterns = " ".join(f"*.{ending}" for ending in _ENDINGS.split())
        kinds = tr("Tables and layers ({patterns});;All files (*)", patterns=patterns)
        path, _ = QFileDialog.getOpenFileName(self, self._title, folder, kinds)
        if path:
            remembered.store("input_folder", str(Path(path).parent))
            self.set_file(Path(path))

    def set_file(self, path: Path) -> None:
        self._file = path
        self.combo.setAdditionalItems([path.name])
        self.combo.setCurrentIndex(self.combo.count() - 1)
        self._follow_combo()

    def given_options(self) -> dict[str, str]:
        options = {
            "layer": self.layer_name.currentData(),
            "where": self.where.text().strip(),
            "crs": self.crs.crs().toWkt(Qgis.CrsWktVariant.Preferred),
            "encoding": self.encoding.currentText().strip(),
        }
        return {name: value for name, value in options.items() if value}

    def pick(self) -> ChosenSource | None:
        """What is chosen, ready for a job to read."""
        given = self.given_options()
        layer, file = self.combo.currentLayer(), self._chosen_file()
        if layer is None and file is None:
            return None
        key = (self._shown, self._revision, _stamp(self.path), *given.items())
        if file is not None:
            return ChosenSource(key, lambda _: Source(file, **given))
        try:
            return ChosenSource(key, partial(SpeltLayer(layer).source, **given))
        except InputError as problem:
            return ChosenSource(key, partial(_refuse, problem))

    def offer_layers(self, names: list[str]) -> None:
        chosen = self.layer_name.currentData()
        self.layer_name.clear()
        self.layer_name.addItem(tr("(automatic)"), None)
        for name in names:
            self.layer_name.addItem(name, name)
        self.layer_name.addItem(tr("(all)"), "*")
        self.layer_name.setCurrentIndex(max(0, self.layer_name.findData(chosen)))
        show_row(self._form, self.layer_name, len(names) > 1 and self._chosen_file() is not None)

    def _chosen_file(self) -> Path | None:
        on_file = self.combo.currentLayer() is None and self.combo.currentIndex() > 0
        return self._file if on_file else None

    def _follow_combo(self) -> None:
        layer, file = self.combo.currentLayer(), self._chosen_file()
        shown = layer.id() if layer else file
        if shown == self._shown:
            return
        self._shown = shown
        self._watch.follow(layer)
        self.combo.setToolTip(plain_tooltip(str(self.path or "")))
        self._reset_options()
        self.replaced.emit()
        self.changed.emit()

    def _drop_layer(self, layer_id: str) -> None:
        # Left alone, the combo box would move on to a neighbour that nobody chose.
        if layer_id == self._shown:
            self._watch.follow(None)
            self.combo.setCurrentIndex(0)

    def _note_layer_change(self) -> None:
        self._revision += 1
        self.changed.emit()

    def _reset_options(self) -> None:
        self.offer_layers([])
        self.where.clear()
        self.crs.setCrs(QgsCoordinateReferenceSystem())
        self.encoding.setCurrentIndex(0)
        file = self._chosen_file()
        is_text = file is not None and file.suffix.lower() not in _NEVER_ENCODED
        show_row(self._form, self.encoding, is_text)


def _stamp(path: Path | None) -> tuple[int, int] | None:
    """Changes when the file is saved again."""
    if path is None or not path.exists():
        return None
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def _refuse(problem: InputError, _: Feedback) -> Source:
    raise problem
