"""Handing the piles over in Processing."""

from pathlib import Path


def test_the_piles_are_handed_over(run, demo):
    study = {"STUDY": "study.gpkg"}
    waiting = run("decide", LABELS=0, **study)["TO_REVIEW"]
    assert run("challenge", COLUMNS="name", OUTPUT="c.geojson", **study)["TASKS"] == waiting
    assert b'"record:name"' in Path("c.geojson").read_bytes()
    run("wiki", OUTPUT="w.md", **study)
    assert f"| {waiting:,} |" in Path("w.md").read_text("utf-8")
    every, unclaimed = (
        run("exporttable", TABLE=it, OUTPUT=f"{it}.csv", **study)["ROW_COUNT"]
        for it in ("features", "unclaimed")
    )
    assert 0 < unclaimed < every
