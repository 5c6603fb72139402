"""The demo study: two runs, a sample, and most of it labelled from the known truth."""

from __future__ import annotations

from pathlib import Path

from ...language import tr
from ..api import sample
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..labelling.simulation import read_truth, simulate_labeller
from ..preparation import add_run, create_study
from ..study import Changes, Study, files

DEMOS = ("places", "buildings", "roads")
PER_STRATUM = 100
LABELLED_SHARE = 0.9


def make_demo(folder: str | Path, feedback: Feedback = SILENT, *, kind: str = "places") -> Study:
    """Write `study.gpkg` and its inputs into `folder`. Its labels are marked as simulated.

    `kind` is "places", or "buildings" or "roads" for a study that counts links.
    """
    from .world import write_world

    if kind not in DEMOS:
        raise InputError.tr(
            "There is no demo of '{kind}'. Choose from {kinds}.", kind=kind, kinds=", ".join(DEMOS)
        )
    path = Path(folder, "study.gpkg")
    if path.exists():
        files.refuse_existing(path)
    feedback.progress(tr("Making up a city, a town and their countryside"), 0)
    world = write_world(folder, kind=kind)
    made = list(filter(None, vars(world).values()))
    try:
        feedback.progress(tr("Making the study"), 0.5)
        study = create_study(path, world.records, world.osm)
        made.append(path)
        if world.backdrop:
            study.write(Changes().put_backdrop(world.backdrop.name))
        for name, file in (("a", world.run_a), ("b", world.run_b)):
            add_run(study, file, name, world.threshold, best_only=not study.by_link)
        drawn = len(sample(study, "a", PER_STRATUM, method="simple").order)
        labelled = round(drawn * LABELLED_SHARE)
        simulate_labeller(study, read_truth(world.truth), labelled)
    except BaseException:
        for file in made:  # they would be in the way of another try
            file.unlink()
        raise
    feedback.note(
        tr(
            "Wrote {path} with runs 'a' and 'b'. Of its {drawn:,} sampled records, {labelled:,} "
            "have simulated labels; the rest are yours to label.",
            path=path,
            drawn=drawn,
            labelled=labelled,
        )
    )
    return study
