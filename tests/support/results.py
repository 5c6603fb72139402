"""A study whose scores can be counted by eye, and ways to read the Results page."""

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from support.studies import add_pairs, numbered_study

# In each stratum of 100, the last ten records have no counterpart.
TRUTH = {f"r{n}": {f"node/{n}"} for n in range(200) if n % 100 < 90}


def unlabelled_study(folder, sampled=True, strata=("cafe", "shop"), runs=("a", "b")):
    """In each stratum the first run has 70 right and 10 wrong; it misses 10, 5 by its threshold.

    The second gets 20 more wrong in the second stratum: r150 to r169.
    """
    study = numbered_study(folder / "study.gpkg", [strata[0]] * 100 + [strata[1]] * 100)
    for name, broken in zip(runs, ((), range(150, 170)), strict=True):
        rows = []
        for n in (n for n in range(200) if n % 100 < 85):
            wrong = 70 <= n % 100 < 80 or n in broken
            score = 0.6 if wrong else 0.9 if n % 100 < 80 else 0.2
            rows.append((f"r{n}", f"node/{(n + 100 * wrong) % 200}", score))
        add_pairs(study, name, rows, threshold=0.5)
    if sampled:
        core.sample(study, runs[0], 100, method="simple")
    return study


def labelled_study(folder, **names):
    study = unlabelled_study(folder, **names)
    simulate_labeller(study, TRUTH)
    return study


def open_results(dock, study):
    from conflation_qa.ui.workspace import Step

    dock.workspace.use_study(study, Step.RESULTS)
    settle(dock.pages[Step.RESULTS])
    return dock.pages[Step.RESULTS]


def settle(page):
    from qgis.PyQt.QtTest import QTest

    for _ in range(6000):
        QTest.qWait(5)
        if page.workspace.jobs.idle:
            return
    raise AssertionError("the jobs did not finish")


def rows_of_table(table):
    columns = range(table.model().columnCount())
    return [[table.cell(row, at).text for at in columns] for row in range(len(table.items))]


def click_cell(page, view, row, column=0):
    from qgis.PyQt.QtCore import Qt
    from qgis.PyQt.QtTest import QTest

    middle = view.visualRect(view.model().index(row, column)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    settle(page)
