"""The catalogues in i18n/, and the script that keeps them."""

import ast
import importlib
import re
import runpy
import subprocess
from types import SimpleNamespace

import pytest

from support import ROOT

script = SimpleNamespace(**runpy.run_path(str(ROOT / "scripts" / "translations.py")))
each_language = pytest.mark.parametrize("path", script.catalogue_files(), ids=script.language_of)


def test_german_and_french_are_shipped():
    assert {"de", "fr"} <= set(map(script.language_of, script.catalogue_files()))


@each_language
def test_every_text_is_translated_and_no_other(path):
    translated = {key for key, translation in script.read(path).items() if translation}
    assert translated == set(script.extract(script.source_files())), "run: make translations"


@each_language
def test_a_translation_keeps_placeholders_file_filters_and_outer_spaces(path):
    def frame(text):
        return script.placeholders(text), text.count(";;"), text.count("*"), text.endswith(" ")

    assert [
        it for (_, text), it in script.read(path).items() if it and frame(it) != frame(text)
    ] == []


def test_no_text_spells_out_an_option_of_the_command():
    texts = (text for _, text in script.extract(script.source_files()))
    assert [it for it in texts if re.search(r"--(?!list\b)[a-z]", it)] == []  # the Conflator's


@each_language
def test_the_compiled_file_is_current(path, qgis_app, tmp_path):
    from qgis.PyQt.QtCore import QCoreApplication, QTranslator

    subprocess.run(["lrelease", "-silent", path, "-qm", tmp_path / "new.qm"], check=True)
    compiled = path.with_suffix(".qm")
    assert compiled.read_bytes() == (tmp_path / "new.qm").read_bytes(), "run: make translations"

    translator, catalogue = QTranslator(), script.read(path)
    assert translator.load(str(compiled))
    QCoreApplication.installTranslator(translator)
    try:
        found = {key: QCoreApplication.translate(*key) for key in catalogue}
    finally:
        QCoreApplication.removeTranslator(translator)
    assert found == {key: translation or key[1] for key, translation in catalogue.items()}


def test_every_class_that_calls_self_tr_has_qts_own(qgis_app):
    contexts = {context for context, _ in script.extract(script.source_files())}
    for path in script.source_files():
        name = ".".join(["conflation_qa", *path.relative_to(ROOT).with_suffix("").parts])
        for node in ast.parse(path.read_text("utf-8")).body:
            if isinstance(node, ast.ClassDef) and "self.tr(" in ast.unparse(node):
                kind = getattr(importlib.import_module(name), node.name)
                assert kind.staticMetaObject.className() == node.name in contexts


def extracted(tmp_path, source):
    (tmp_path / "module.py").write_text(source, encoding="utf-8")
    return script.extract([tmp_path / "module.py"])


def test_texts_are_filed_where_they_are_looked_up(tmp_path):
    source = (
        "class Base(QWidget):\n"
        "    def title(self): return self.tr('Größe' '…'), f'{tr(\"Bare\")}!'\n"
        "class Child(parts.Base): pass\n"
        "class Grandchild(Child): pass\n"
    )
    inherited = [(name, "Größe…") for name in ("Base", "Child", "Grandchild")]
    assert extracted(tmp_path, source) == sorted([*inherited, ("ConflationQA", "Bare")])


def test_both_forms_of_a_counted_text_are_filed(tmp_path):
    source = "def title(n): return tr_n(n, 'A row of {file}', '{count} rows', file=tr('it'))"
    assert [text for _, text in extracted(tmp_path, source)] == [
        "A row of {file}",
        "it",
        "{count} rows",
    ]


@pytest.mark.parametrize(
    "source",
    [
        "TITLE = tr('Early')",
        "class Page:\n    TITLE = tr('Early')",
        "def title(text=tr('Early')): pass",
        "def title(n): return tr(f'{n} rows')",
        "def title(text): return tr(text)",
        "def title(page): return page.tr('Whose?')",
        "def title(n): return tr_n(n, 'A row', f'{n} rows')",
    ],
)
def test_a_text_that_could_not_be_translated_is_refused(tmp_path, source):
    with pytest.raises(ValueError, match=r"module\.py:\d"):
        extracted(tmp_path, source)


def test_an_update_keeps_moves_fills_and_drops(tmp_path):
    old = {("A", "Kept"): "k", ("B", "Kept"): "b", ("A", "Moved"): "m", ("A", "Gone"): "g"}
    keys = [("A", "Kept"), ("B", "Kept"), ("B", "Moved"), ("B", "New <&>\n"), ("B", "Open")]
    path = tmp_path / "conflation_qa_de.ts"
    script.write(path, script.merge(keys, old, {"New <&>\n": " neu <&>\n", "Kept": ""}))
    assert script.read(path) == dict(zip(keys, ["k", "b", "m", " neu <&>\n", ""], strict=True))


@pytest.mark.parametrize("answer", ["{1:,} Zeilen", "{0} Zeilen"])
def test_an_answer_with_other_placeholders_is_refused(answer):
    with pytest.raises(ValueError, match="placeholders"):
        script.merge([("A", "{0:,} rows")], {}, {"{0:,} rows": answer})
