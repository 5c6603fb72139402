"""The weak slices in the dock, and what can be done with one."""

import pandas as pd

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from support.results import TRUTH, click_cell, open_results, rows_of_table, settle, unlabelled_study


def test_a_slice_is_listed_exported_sampled_and_sent_to_review(dock, tmp_path):
    study = unlabelled_study(tmp_path, sampled=False)
    core.sample(study, "b", 40, method="simple")
    simulate_labeller(study, TRUTH)
    page = open_results(dock, study)
    view, menu, run = page.slices, page.pick_menu, page.fetcher.run
    page.show_view(view)
    settle(page)
    view.by.setCurrentIndex(view.by.findData("record:class"))
    view.by.activated.emit(view.by.currentIndex())
    settle(page)
    assert [row[0] for row in rows_of_table(view.table)] == ["cafe", "shop"]

    click_cell(page, view.table, 1)
    assert page.records.whole.text() == "All 100"
    assert [case.stratum for case in page.records.table.items] == ["shop"] * 40
    dots = [
        it.geometry().constGet().partCount() for it in page.map.layers.get("dots").getFeatures()
    ]
    assert dots == [100, 100]
    menu.save_records(tmp_path / "slice.csv")
    settle(page)
    assert list(pd.read_csv(tmp_path / "slice.csv").record_id) == [f"r{n}" for n in range(100, 200)]

    pick = menu.pick
    menu.more.trigger()
    settle(page)
    assert len(study.snapshot().drawn) == 110

    core.decide(study, run, 0.8, 0.8)
    menu.pick = pick
    menu.review.trigger()
    settle(page)
    core.decide(study, run, 0.8, 0.8)
    assert list(study.request(run).held) == list(range(100, 200))
