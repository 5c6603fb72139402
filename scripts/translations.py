"""Brings i18n/ up to date with the source, and prints what is still untranslated.

Usage: translations.py [FILE]

What is missing is printed as JSON: {"English": {"de": "", "fr": ""}}. Fill it in, and pass it back
as FILE. A text in FILE replaces that language's translation.

pylupdate5 is not used, because it finds neither the texts of `tr_n` nor those of METHODS.
"""

import ast
import json
import string
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
CONTEXT = "ConflationQA"  # as in language.py
CALLS = ("tr", "tr_n")
# Where the methods of a file or table in core/inputs take their texts.
METHODS = dict.fromkeys(("refusal", "note_that", "warn_that"), slice(0, 1))
METHODS |= {"warn_of": slice(1, 3), "refuse": slice(2, 3)}

Catalogue = dict[str, str]  # by the English text


def source_files() -> list[Path]:
    return [
        ROOT / "plugin.py",
        ROOT / "language.py",
        ROOT / "call.py",
        *sorted(ROOT.glob("ui/**/*.py")),
        *core_files(),
    ]


def core_files() -> list[Path]:
    return sorted(ROOT.glob("core/**/*.py"))


def catalogue_files() -> list[Path]:
    return sorted(ROOT.glob("i18n/*.ts"))


def extract(paths: list[Path]) -> list[str]:
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in paths}
    return sorted({text for path, tree in trees.items() for text in _texts(tree, path)})


def _texts(node: ast.AST, path: Path, deferred: bool = False) -> Iterator[str]:
    if isinstance(node, ast.Call) and (name := ast.unparse(node.func)).split(".")[-1] in CALLS:
        match name.rpartition("Error.")[2], node.args, deferred:
            case "tr", [ast.Constant(str(text))], True:
                yield text
            case "tr_n", [_, ast.Constant(str(one)), ast.Constant(str(many))], True:
                yield from (one, many)
            case _:
                raise ValueError(
                    f"{path}:{node.lineno}: call tr on one literal, or tr_n on a count and two, "
                    "inside a function. On import, no translation is loaded yet."
                )
    elif isinstance(node, ast.Call) and path.parent.name == "inputs":
        for given in method_texts(node):
            if not isinstance(given, ast.Constant):
                raise ValueError(f"{path}:{node.lineno}: pass each text as one literal.")
            yield given.value
    is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
    for child in ast.iter_child_nodes(node):
        in_body = is_function and not isinstance(child, ast.arguments)
        yield from _texts(child, path, deferred or in_body)


def method_texts(call: ast.Call) -> list[ast.expr]:
    return call.args[METHODS.get(getattr(call.func, "attr", ""), slice(0))]


def placeholders(text: str) -> list[str]:
    """With their formats, as in `count:,`."""
    fields = string.Formatter().parse(text)
    return sorted(f"{name}:{spec}" for _, name, spec, _ in fields if name is not None)


def read(path: Path) -> Catalogue:
    messages = ElementTree.parse(path).iter("message")
    return {it.findtext("source"): it.findtext("translation", "") for it in messages}


def merge(texts: list[str], old: Catalogue, given: Catalogue) -> Catalogue:
    for text, translation in given.items():
        if translation and placeholders(translation) != placeholders(text):
            raise ValueError(f"{translation!r} must have the placeholders of {text!r}.")
    return {text: given.get(text) or old.get(text, "") for text in texts}


def write(path: Path, catalogue: Catalogue) -> None:
    """Without line numbers, so that the file changes only when a text does."""
    add = ElementTree.SubElement
    root = ElementTree.Element("TS", version="2.1", language=language_of(path), sourcelanguage="en")
    context = add(root, "context")
    add(context, "name").text = CONTEXT
    for text, translation in catalogue.items():
        message = add(context, "message")
        add(message, "source").text = text
        state = {} if translation else {"type": "unfinished"}
        add(message, "translation", state).text = translation
    ElementTree.indent(root)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(f"{head}{ElementTree.tostring(root, 'unicode')}\n", encoding="utf-8")


def language_of(path: Path) -> str:
    return path.stem.removeprefix("conflation_qa_")


def main(answers_file: str | None = None) -> None:
    answers = json.loads(Path(answers_file).read_text(encoding="utf-8")) if answers_file else {}
    texts = extract(source_files())
    missing = defaultdict(dict)
    for path in catalogue_files():
        language = language_of(path)
        given = {text: answer.get(language, "") for text, answer in answers.items()}
        catalogue = merge(texts, read(path), given)
        write(path, catalogue)
        subprocess.run(["lrelease", "-silent", path], check=True)
        for text, translation in catalogue.items():
            if not translation:
                missing[text][language] = ""
    print(json.dumps(missing, ensure_ascii=False, indent=2))
    print(f"Texts that lack a translation: {len(missing)}", file=sys.stderr)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except ValueError as error:
        sys.exit(str(error))
