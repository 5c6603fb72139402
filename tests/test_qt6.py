"""The source uses nothing that Qt 6 or QGIS 4 has dropped. This reads it, and runs on neither."""

import ast
import enum
import importlib
import re
from functools import reduce

import pytest

from support import ROOT

SOURCES = [ROOT / "plugin.py", *sorted(ROOT.glob("ui/**/*.py"))]
DROPPED = {
    *("exec_", "print_", "pyqtWrapperType", "qApp", "qRegisterResourceData"),
    *("QDesktopWidget", "QLinkedList", "QMatrix", "QRegExp", "QRegExpValidator", "QTextCodec"),
    *("QtWebKit", "QtWebKitWidgets", "QVariant", "NULL"),
    *("Background", "Foreground", "BackgroundColorRole", "TextColorRole", "MidButton"),
    *("HighQualityAntialiasing", "ItemIsTristate", "DefaultLocaleShortDate"),
    *("delta", "globalPos", "globalX", "globalY", "localPos", "posF", "screenPos", "windowPos"),
    *("fromTime_t", "toTime_t", "setCodec", "setMargin", "viewOptions"),
    *("setBackgroundColor", "setPageSizeMM", "setPaperSize", "setTabStopWidth", "byteCount"),
    *("setAutoCompletion", "AdjustToMinimumContentsLength"),
}
DROPPED_FORMS = {
    r".*[mM]etricsF?(\([^()]*\))?\.width": "horizontalAdvance",
    r"int\(.*\.(type|checkState|modifiers|buttons?|flags)\(\)\)": "the enum itself",
    r"event\.[xy]": "event.pos()",
    r"\w+\.desktop": "a QScreen",
    r".*\.(activated|highlighted|currentIndexChanged|valueChanged)\[str\]": "a text signal",
}


def findings(source):
    tree = ast.parse(source)
    known = _qt_names(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None) or ""
            for alias in node.names:
                if re.match(r"PyQt|PySide|sip$|qgis\._|qgis\.PyQt\.Qt$", module or alias.name):
                    yield node.lineno, "import a module of qgis.PyQt"
                elif DROPPED & {alias.name, *module.split(".")}:
                    yield node.lineno, f"{alias.name} is gone"
        elif isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
            if problem := _problem(node, known):
                yield node.lineno, f"{ast.unparse(node)}: {problem}"


def _problem(node, known):
    for form, instead in DROPPED_FORMS.items():
        if re.fullmatch(form, ast.unparse(node)):
            return f"use {instead}"
    if not isinstance(node, ast.Attribute):
        return None
    if node.attr in DROPPED:
        return "gone"
    if (owner := _resolve(node.value, known)) is None:
        on_instance = re.fullmatch(r"self\.[A-Z][a-z]\w*", ast.unparse(node))
        return "name the enum" if on_instance else None
    kind = type(getattr(owner, node.attr))
    is_enum = issubclass(kind, enum.Enum) or type(kind).__name__ == "enumtype"
    return f"name the enum {kind.__name__}" if is_enum and owner is not kind else None


def _qt_names(tree):
    """What is imported from QGIS, and the shorter names given to parts of it."""
    known = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and re.match(r"qgis\.\w", node.module or ""):
            module = importlib.import_module(node.module)
            known |= {it.asname or it.name: getattr(module, it.name, None) for it in node.names}
        elif isinstance(node, ast.Assign) and isinstance(it := _resolve(node.value, known), type):
            known[ast.unparse(node.targets[0])] = it
    return known


def _resolve(node, known):
    first, *rest = ast.unparse(node).split(".")
    if first in known and all(name.isidentifier() for name in rest):
        return reduce(getattr, rest, known[first])
    return None


def test_the_plugin_is_ready_for_qt_6():
    found = [
        f"{path.relative_to(ROOT)}:{line}: {problem}"
        for path in SOURCES
        for line, problem in findings(path.read_text("utf-8"))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "source",
    [
        "from qgis.PyQt.QtCore import Qt\nQt.AlignLeft",
        "from qgis.PyQt.QtWidgets import QDialog\nkinds = QDialog\nkinds.Accepted",
        "from qgis.core import Qgis\nQgis.Warning",
        "from qgis.core import QgsWkbTypes\nQgsWkbTypes.PointGeometry",
        "self.Accepted",
        "dialog.exec_()",
        "self.fontMetrics().width('a')",
        "box.activated[str].connect(print)",
        "from PyQt5.QtCore import Qt",
        "int(field.type())",
        "import sip",
        "from qgis.core import NULL",
        "from qgis.PyQt.QtCore import QVariant",
    ],
)
def test_a_habit_of_qt_5_is_found(source):
    assert len(list(findings(source))) == 1
