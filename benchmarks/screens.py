"""Counts the screens and keys that a label takes, with easy records by the screenful and without.

    scripts/in-env python benchmarks/screens.py DATA [--seeds N]

DATA holds folders with records.*, osm.*, run_*.csv and truth.csv. The labeller is simulated from
the truth, and never errs, nor takes the longer of two ways. A screen is one question or
one screenful of tiles.
"""

from __future__ import annotations

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from conflation_qa import core
from conflation_qa.core.inspection import LISTED, Choices, Screens, Session, first_radius_m
from conflation_qa.core.labelling.simulation import Truth, read_truth
from conflation_qa.core.study import copy_study

PER_STRATUM, THRESHOLD = 100, 0.5


def label(study: core.Study, truth: Truth, by_screen: bool) -> Counter[str]:
    session, radius_m = Session(study, labeller="simulated"), first_radius_m(study)
    screens, count = Screens(session, radius_m), Counter(labels=session.progress().total)
    while prompt := session.prompt:
        count["screens"] += 1
        if screen := by_screen and screens.current():
            for tile in screen.tiles:
                true, said = truth.get(tile.record.id, set()), {it.id for it in tile.proposed}
                is_right = said == true if tile.rules_out else said <= true
                if tile is screen.planted or not is_right:
                    screen.sent_back.add(tile)
            count["keys"] += 1 + len(screen.sent_back)
            count["tiles"] += len(screen.real)
            count["sent back"] += len(screen.sent_back - {screen.planted})
            count["planted"] += screen.planted is not None
            screens.confirm(screen)
        else:
            true = truth.get(prompt.item.record_id, set())
            count["keys"] += answer(session, Choices(study, prompt, radius_m), true)
        done = session.progress().done
        count["ahead"] = max(count["ahead"], done - counted(session))
    return count


def answer(session: Session, choices: Choices, true: set[str]) -> int:
    """Returns the keys that it took. A click, on a feature that has no digit, counts as one."""
    listed, judged = [it.id for it in choices.listed[:LISTED]], choices.prompt.osm_id
    if choices.by_link:
        marking = len(true ^ set(choices.marked)) if true else 0
        if marking > 1 and choices.by_shape:
            choices.mark_overlapping()
            marking = min(marking, 1 + len(true ^ set(choices.marked)))
        session.confirm(sorted(true), choices.radius_m)
        return 1 + marking
    if judged and not true and not choices.allows_none:
        session.different(judged)
        return 1
    picks = [judged] if judged in true else [it for it in listed if it in true] or sorted(true)
    session.confirm(picks[:1], choices.radius_m)
    return 2 if picks and picks[0] not in listed else 1


def counted(session: Session) -> int:
    """The length of the draw's answered start."""
    ids = session.study.records.ids.take(session.study.draws[0].order).to_pylist()
    return next((n for n, it in enumerate(ids) if not session.study.log.facts(it).judged), len(ids))


def measure(folder: Path, seed: int) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:
        records, osm = (next(folder.glob(it)) for it in ("records.*", "osm.*"))
        study = core.create_study(Path(scratch, "a.gpkg"), records, osm, seed=seed)
        core.add_run(study, min(folder.glob("run_*.csv")), "a", threshold=THRESHOLD)
        core.sample(study, "a", PER_STRATUM)
        truth = read_truth(folder / "truth.csv")
        singly = label(copy_study(study, Path(scratch, "b.gpkg")), truth, by_screen=False)
        count = label(study, truth, by_screen=True)
    shares = [it[key] / it["labels"] for it in (singly, count) for key in ("screens", "keys")]
    tiles = [count["tiles"] / count["labels"], count["sent back"] / max(count["tiles"], 1)]
    return [*shares, *tiles, count["planted"], count["ahead"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    titles = "singly", "keys", "screens", "keys", "on tiles", "sent back", "planted", "most ahead"
    print(f"{'':18}" + "".join(f"{it:>11}" for it in titles))
    rows = []
    for folder in sorted(it.parent for it in options.data.glob("*/truth.csv")):
        rows.append(np.mean([measure(folder, seed + 1) for seed in range(options.seeds)], 0))
        print(f"{folder.name:18}" + "".join(f"{it:11.3f}" for it in rows[-1]), flush=True)
    print(f"{'mean':18}" + "".join(f"{it:11.3f}" for it in np.mean(rows, 0)))


if __name__ == "__main__":
    main()
