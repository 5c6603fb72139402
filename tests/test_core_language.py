"""The core's messages and reports follow the installed language. Data does not."""

import ast
import re
import runpy
import string
from contextlib import contextmanager

import openpyxl
import pytest

from conflation_qa import core, language
from conflation_qa.core import wording
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.study.files import is_study
from conflation_qa.language import english, tr, tr_n
from support import ROOT
from support.studies import add_pairs, matcher_rows, numbered_study, numbered_truth

script = runpy.run_path(str(ROOT / "scripts" / "translations.py"))
# Where each way of telling the user something takes its text.
TEXT_AT = {"note": 0, "warn": 0, "progress": 0, "Stage": 1, "in_steps": 2}
TEXT_AT |= dict.fromkeys(("ConflationQAError", "InputError", "StudyError", "check_bytes"), 0)
TEXT_AT |= {"refusing_overflow": 0, "check_size": 1}
COLLECTING = re.compile(r"(warnings|alarms)\.append$|^super\(\)\.__init__$")


def calls_in(source):
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]


def has_bare_words(node):
    match node:
        case ast.Call(func=ast.Name("tr" | "tr_n")):
            return False
        case ast.JoinedStr():
            return True
        case ast.Constant(str(text)):
            return bool(text.strip())
    return any(map(has_bare_words, ast.iter_child_nodes(node)))


def untranslated(source):
    found = []
    for call in calls_in(source):
        name = ast.unparse(call.func)
        at = 0 if COLLECTING.search(name) else TEXT_AT.get(name.rpartition(".")[2])
        if at is not None and any(map(has_bare_words, [*call.args[at : at + 1], *call.keywords])):
            found.append(call.lineno)
    return found


def test_no_message_of_the_core_is_a_bare_literal():
    files = script["core_files"]()
    assert [f"{it}:{line}" for it in files for line in untranslated(it.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "source",
    [
        "raise InputError('Bad.')",
        "raise StudyError(f'{path}: {error}')",
        "feedback.note(tr('Done.') + ' Well.')",
        "feedback.warn(tr('Odd.') if odd else 'Even.')",
        "feedback.progress('Reading', 0)",
        "Stage(feedback, step='Reading', start=0, end=1)",
        "self.warnings.append('Odd.')",
    ],
)
def test_a_bare_literal_is_noticed(source):
    assert untranslated(source) == [1]


def test_every_placeholder_is_given_a_value_and_every_value_is_used():
    for path in script["source_files"]():
        for call in calls_in(path.read_text("utf-8")):
            if (name := ast.unparse(call.func).rpartition(".")[2]) in ("tr", "tr_n"):
                texts = [it.value for it in (call.args[1:] if name == "tr_n" else call.args)]
                fields = {it[1] for text in texts for it in string.Formatter().parse(text)}
                fields -= {None, "count"} if name == "tr_n" else {None}
                fields = {it for it in fields if not it.startswith("@")}
                assert fields == {it.arg for it in call.keywords}, f"{path}:{call.lineno}"


def test_what_a_file_or_table_says_is_a_literal_with_its_values(tmp_path):
    given_anyway = {"file", "choices", "cell", "count", "examples"}
    for path in (ROOT / "core" / "inputs").glob("*.py"):
        for call in calls_in(path.read_text("utf-8")):
            if texts := script["method_texts"](call):
                fields = {it for text in texts for it in re.findall(r"\{(\w+)", text.value)}
                named = {it.arg for it in call.keywords}
                assert fields - given_anyway <= named <= fields, f"{path}:{call.lineno}"
    (module := tmp_path / "inputs" / "module.py").parent.mkdir()
    module.write_text("table.refuse(bad, name, f'{cell} is bad.')")
    with pytest.raises(ValueError, match="one literal"):
        script["extract"]([module])


def test_a_setting_is_named_as_the_interface_names_it():
    def message():
        return tr("'{it}' is odd. Give {@osm_id} or {@x}, {@score:none} or {@all:on}.", it="{@x}")

    with language.naming({"osm_id": "Id", "score": "Score", "all": "All"}):
        assert message() == "'{@x}' is odd. Give “Id” or --x, give no “Score” or tick “All”."
    assert message() == (
        "'{@x}' is odd. Give --osm-id or --x, give --score '' for none or give --all."
    )


@contextmanager
def in_german():
    catalogue = script["read"](ROOT / "i18n" / "conflation_qa_de.ts")
    marks = str.maketrans(".,", ",.")
    language.install(language.Language(catalogue.__getitem__, lambda it: it.translate(marks)))
    try:
        yield
    finally:
        language.install(None)


def test_a_sliver_of_overlap_does_not_show_as_none():
    shown = [wording.overlap(share) for share in (0, 0.001, 0.005, 0.0051, 0.874, 1)]
    assert shown == ["0%", "<1%", "<1%", "1%", "87%", "100%"]


def test_a_count_picks_its_form_and_gets_the_locales_marks():
    def drew(count):
        return tr_n(count, "Drew {count} record.", "Drew {count:,} records.")

    with in_german():
        assert [drew(1), drew(1200)] == ["1 Datensatz gezogen.", "1.200 Datensätze gezogen."]
    assert [drew(0), drew(1), drew(1200)] == [
        "Drew 0 records.",
        "Drew 1 record.",
        "Drew 1,200 records.",
    ]


def test_the_users_text_keeps_its_braces_and_points_and_the_english_is_at_hand():
    with in_german():
        text = tr("{place}: {problem}", place="{0}", problem=tr("{file} is empty.", file="{a}.csv"))
    assert (text, english(text)) == ("{0}: {a}.csv ist leer.", "{0}: {a}.csv is empty.")


def test_a_file_is_told_from_a_study_in_any_language(tmp_path):
    (tmp_path / "old.csv").write_text("id,name\n" * 200)
    study = numbered_study(tmp_path / "study.gpkg", ["x"])
    with in_german():
        assert (is_study(tmp_path / "old.csv"), is_study(study.path)) == (False, True)


@pytest.fixture
def study(tmp_path):
    """Run `b` tightens a score that is the wrong way round, which earns a warning."""
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 400)
    rows = matcher_rows(400, wrong=range(300, 400), score=float)
    add_pairs(study, "a", rows)
    add_pairs(study, "b", rows, threshold=200)
    core.sample(study, "a", 150, "simple")
    simulate_labeller(study, numbered_truth(400))
    return study


def test_strata_are_stored_in_english(study):
    def stored(feedback):
        core.stratify(study, [])
        core.stratify(study, [core.Density(breaks=(0.5, 1, 2, 3, 4), window_km=2.5)], feedback)
        strata = core.Study.open(study.path).strata
        return strata.names, strata.dimensions[0].recipe

    remarks = Remarks()
    with in_german():
        german = stored(remarks)
    assert "Quadrat von 2,5 km" in remarks.notes[0] and "bei unter 0,5" in remarks.notes[0]
    assert german == stored(Remarks())


def test_a_warning_is_shown_in_german_and_exported_in_english(study):
    with in_german():
        found = [core.check(study, "a", "b"), core.calibrate(study, "a", 0.9)]
        exported = core.to_json(found)
    assert all("verkehrt herum" in it.warnings[0] for it in found)
    assert exported == core.to_json([core.check(study, "a", "b"), core.calibrate(study, "a", 0.9)])


def test_a_slice_is_named_in_german_and_exported_in_english(study):
    with in_german():
        found = core.explain(study, "b")
    assert "trifft nicht zu" in found.slices[0].name
    assert core.to_json(found) == core.to_json(core.explain(study, "b"))


def report(study, path):
    core.write_report(study, "b", path, baseline="a", overwrite=True)
    if path.suffix == ".xlsx":
        return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(path)}
    return re.sub(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:[\d.]+)?", "TIME", path.read_text("utf-8"))


@pytest.mark.parametrize("ending", [".json", ".csv", ".xlsx"])
def test_data_is_the_same_in_any_language(study, tmp_path, ending):
    core.stratify(study, [core.Density(breaks=(0.5, 2))])
    with in_german():
        german = report(study, tmp_path / f"report{ending}")
    english = report(study, tmp_path / f"report{ending}")
    if ending == ".xlsx":  # the minute may have turned
        assert german["study"].pop()[0] == english["study"].pop()[0] == "Written"
    assert german == english


def test_a_report_for_people_has_the_same_figures_in_their_language(study, tmp_path):
    with in_german():
        german, page = (report(study, tmp_path / name) for name in ("de.md", "de.html"))
    english = report(study, tmp_path / "en.md")
    assert '<html lang="de">' in page and "verkehrt herum" in page
    shares = re.findall(r"\d+\.\d%", english)
    assert shares and sorted(re.findall(r"\d+,\d%", german)) == sorted(
        it.replace(".", ",") for it in shares
    )
    own_words = re.sub(r"(?s)```.*```|not in the extract", "", german)  # the rule, and a class
    assert not re.findall(r"\b(?:the|of|and|is|overall|labelled|precision) ", own_words, re.I)
