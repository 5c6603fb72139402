"""The catalogues in i18n/, and the script that keeps them."""

import re
import runpy
import subprocess
from types import SimpleNamespace

import pytest

from conflation_qa.language import CONTEXT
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

    assert [it for text, it in script.read(path).items() if it and frame(it) != frame(text)] == []


def test_no_text_spells_out_an_option_of_the_command():
    texts = script.extract(script.source_files())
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
        found = {text: QCoreApplication.translate(CONTEXT, text) for text in catalogue}
    finally:
        QCoreApplication.removeTranslator(translator)
    assert found == {text: translation or text for text, translation in catalogue.items()}


def extracted(tmp_path, source):
    (tmp_path / "module.py").write_text(source, encoding="utf-8")
    return script.extract([tmp_path / "module.py"])


def test_a_text_is_found_wherever_it_stands(tmp_path):
    source = (
        "class Page(QWidget):\n"
        "    def title(self): return tr('Größe' '…'), f'{tr(\"Bare\")}!', InputError.tr('Bare')\n"
    )
    assert extracted(tmp_path, source) == ["Bare", "Größe…"]


def test_both_forms_of_a_counted_text_are_filed(tmp_path):
    source = "def title(n): return tr_n(n, 'A row of {file}', '{count} rows', file=tr('it'))"
    assert extracted(tmp_path, source) == ["A row of {file}", "it", "{count} rows"]


@pytest.mark.parametrize(
    "source",
    [
        "TITLE = tr('Early')",
        "class Page:\n    TITLE = tr('Early')",
        "def title(text=tr('Early')): pass",
        "def title(n): return tr(f'{n} rows')",
        "def title(text): return tr(text)",
        "def title(self): return self.tr('By Qt')",
        "def title(n): return tr_n(n, 'A row', f'{n} rows')",
    ],
)
def test_a_text_that_could_not_be_translated_is_refused(tmp_path, source):
    with pytest.raises(ValueError, match=r"module\.py:\d"):
        extracted(tmp_path, source)


def test_an_update_keeps_fills_and_drops(tmp_path):
    old, texts = {"Kept": "k", "Gone": "g"}, ["Kept", "New <&>\n", "Open"]
    path = tmp_path / "conflation_qa_de.ts"
    script.write(path, script.merge(texts, old, {"New <&>\n": " neu <&>\n", "Kept": ""}))
    assert script.read(path) == dict(zip(texts, ["k", " neu <&>\n", ""], strict=True))


@pytest.mark.parametrize("answer", ["{rows:,} Zeilen", "{count} Zeilen"])
def test_an_answer_with_other_placeholders_is_refused(answer):
    with pytest.raises(ValueError, match="placeholders"):
        script.merge(["{count:,} rows"], {}, {"{count:,} rows": answer})
