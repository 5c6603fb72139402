"""The manual's examples run, its links lead somewhere, and its references are current."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

from conflation_qa import core
from support import ROOT
from support.command import run

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    found = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return core.make_demo(tmp_path_factory.mktemp("demo")).path.parent


@pytest.fixture
def in_demo_folder(demo, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(demo, tmp_path / "demo"))


@pages_with("console")
def test_documented_commands_run(page, in_demo_folder):
    lines = re.findall(r"^\$ (.*)", "".join(blocks(page, "console")), re.M)
    assert lines
    for line in lines:
        program, *words = shlex.split(line, comments=True)
        if program == "cp":
            shutil.copy(*words)
            continue
        assert program == "conflation-qa"
        code = re.search(r"# exit code (\d)", line)
        arguments = words[: words.index(">")] if ">" in words else words
        result = run(*arguments, code=int(code[1]) if code else 0)
        if ">" in words:
            Path(words[-1]).write_text(result.out, "utf-8")


@pages_with("python")
def test_documented_python_runs_and_prints(page, in_demo_folder, capsys):
    source = "".join(blocks(page, "python"))
    exec(compile(source, page.name, "exec"), {})
    assert bool(capsys.readouterr().out) == ("print(" in source)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings
            ]


def test_the_command_reference_is_current():
    script = runpy.run_path(str(ROOT / "scripts" / "write_command_reference.py"))
    assert script["PAGE"].read_text("utf-8") == script["reference"](), "run: make docs"


def test_the_api_page_names_everything_public():
    named = set(re.findall(r"`(\w+)", (ROOT / "docs" / "api.md").read_text("utf-8")))
    assert set(core.__all__) - named == set()
