"""Results at the prompt and in a notebook."""

import json

import pandas as pd
import pytest
from lxml import html

from conflation_qa import core
from support.results import labelled_study

MARKUP = "<script>x</script>"
RESULTS = {
    "score": lambda it: core.score(it, MARKUP),
    "history": core.history,
    "check": lambda it: core.check(it, MARKUP, "b", min_recall=0.5),
    "calibrate": lambda it: core.calibrate(it, MARKUP, 0.9, by_stratum=True),
    "diagnose": lambda it: core.diagnose(it, MARKUP),
    "cases": lambda it: core.cases(it, MARKUP),
    "curve": lambda it: core.threshold_curve(it, MARKUP),
    "plan": lambda it: core.plan_sample(it, MARKUP, 10),
    "confusion": lambda _: core.confusion(pd.DataFrame({"a": [MARKUP], "b": ["y"]}), "a", "b"),
}


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebook")
    return labelled_study(folder, strata=(MARKUP, "shop"), runs=(MARKUP, "b"))


@pytest.mark.parametrize("name", RESULTS)
def test_every_result_is_short_and_keeps_names_as_text(study, name):
    result = RESULTS[name](study)
    assert max(map(len, lines := repr(result).splitlines())) < 500 and len(lines) < 10
    page = html.fromstring(result._repr_html_())
    assert page.xpath("//td") and not page.xpath("//script")
    assert (MARKUP in page.text_content()) == (name != "curve")
    assert bool(page.xpath("//img")) == (name in ("calibrate", "diagnose", "curve"))
    assert json.loads(core.to_json(result))


def test_a_check_shows_its_own_result_and_not_that_of_its_overall_row(study):
    found = core.check(study, MARKUP, "b", tolerance=0.2)
    assert found.overall.result == "pass" and " result='regression'" in repr(found)
    assert core.to_frame([found])["result"].tolist() == ["regression"]


def test_shares_changes_and_counts_each_read_as_what_they_are(study):
    assert "precision=87.5% (exact)" in repr(RESULTS["score"](study))
    assert "precision=-12.5 (exact)" in repr(RESULTS["check"](study))
    assert "duplicates=20 (exact)" in repr(RESULTS["diagnose"](study))
