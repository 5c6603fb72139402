"""Studies to report on. Those that last for the session must not be changed."""

import numpy as np
import pytest

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.preparation import save_study
from support.studies import add_pairs, dataset, dimension, numbered_study

AWKWARD = [
    "<script>alert(1)</script><img src=x>",
    "**bold** _it_ [a](http://example.org) `c` | d",
    r"$\frac{1$ and $x^2$ {{ 7 }}",
    '=HYPERLINK("http://example.org")',
    "@someone #12 www.example.org :smile: &amp;",
    "東京都",
    "القاهرة",
]


@pytest.fixture(scope="session")
def awkward_names():
    return AWKWARD


@pytest.fixture(scope="session")
def make_study(tmp_path_factory):
    """Stratum `big` has 400 records and `small` 40. Run `new` gets every other `small` one wrong.

    Run `old` is right wherever it proposes. Neither proposes anything for every tenth record.
    """

    def make(labelled=True, purpose="both", scored=True, strata=("big",) * 400 + ("small",) * 40):
        study = numbered_study(tmp_path_factory.mktemp("private-folder") / "study.gpkg", strata, 77)
        count = len(strata)
        for name in ("old", "new"):
            wrong = {n for n in range(400, count, 2) if name == "new"}
            rows = [
                (f"r{n}", f"node/{n - (n in wrong)}", 0.5 + n % 50 / 100)[: 2 + scored]
                for n in range(count)
                if n % 10 != 9
            ]
            add_pairs(study, name, rows, 0.5 if scored else None)
        core.sample(study, "new", 60, method="simple", purpose=purpose)
        if labelled:
            simulate_labeller(study, {f"r{n}": {f"node/{n}"} for n in range(count) if n % 20 != 9})
        return study

    return make


@pytest.fixture(scope="session")
def study(make_study):
    return make_study()


@pytest.fixture(scope="session")
def awkward_study(tmp_path_factory):
    """Every text of the user's is one of `AWKWARD`. The records lie across the antimeridian."""
    count = 10 * len(AWKWARD)
    texts = [AWKWARD[n % len(AWKWARD)] for n in range(count)]
    places = {
        "lon": (np.linspace(179, 181, count) + 180) % 360 - 180,
        "lat": -17 + np.sin(range(count)),
    }
    records = dataset([f"r{n}" for n in range(count)], names=texts, **places)
    features = dataset([f"node/{n}" for n in range(count)], names=texts, classes=texts, **places)
    study = save_study(
        tmp_path_factory.mktemp("awkward") / "study.gpkg",
        records,
        features,
        [
            dimension(texts, AWKWARD[1]),
            dimension([n % 2 * "=1+1" or "\a</td>" for n in range(count)], "=A1"),
        ],
        rule="\n".join(["```", *AWKWARD, "\a```"]),
    )
    for name, step in ((AWKWARD[0], 3), (AWKWARD[3], 4)):
        rows = [(f"r{n}", f"node/{n + (n % step == 0)}", n / count) for n in range(count - 1)]
        add_pairs(study, name, rows, 0.1)
    core.sample(study, AWKWARD[0], 10, method="simple")
    core.record_answers(study, [core.Answer("r1", "same", "node/1")], AWKWARD[4])
    simulate_labeller(study, {f"r{n}": {f"node/{n}"} for n in range(count)})
    return study


@pytest.fixture
def report(tmp_path):
    def write(study, ending, run="new", **options):
        core.write_report(study, run, tmp_path / f"report{ending}", **options)
        return tmp_path / f"report{ending}"

    return write


@pytest.fixture
def read(report):
    """The words of the report, as a browser shows them."""
    from lxml import html

    def words(study, **options):
        page = html.fromstring(report(study, ".html", **options).read_bytes())
        return (
            " ".join(" ".join(page.body.itertext()).split()).replace(" ,", ",").replace(" .", ".")
        )

    return words
