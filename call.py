"""What the command and Processing share: from a user's settings to the calls of the API.

A setting has one name in both, so the option `--per-stratum` is the parameter `PER_STRATUM`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import fields
from functools import cached_property
from typing import Any

from . import core
from .core.interfaces import METRICS, default_labeller, replacing, write_table
from .core.model.draws import FOCUSED, Draw
from .core.model.runs import Run
from .core.wording import caveat_lines
from .language import tr

_READING = ("layer", "where", "crs", "encoding")


class Call(core.Feedback):
    """One run of a command or an algorithm. `call["name"]` is a setting, in either case."""

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self.settings = {name.lower(): value for name, value in settings.items()}
        self._job = ""

    def __getitem__(self, name: str) -> Any:
        return self.settings[name.lower()]

    def named(self, *names: str) -> dict[str, Any]:
        """Settings as keyword arguments, where the API has the same names for them."""
        return {name: self[name] for name in names}

    def begin(self, job: str) -> None:
        """Show this as the progress, for as long as the work names no step of its own."""
        self._job = job
        self.progress(job, 0)

    @cached_property
    def study(self) -> core.Study:
        study = core.Study.open(self["study"], self)
        self.begin(self._job)
        return study

    @property
    def run(self) -> str:
        return self["run"]

    @property
    def tolerance(self) -> tuple[float, float]:
        own = (self[f"{metric}_tolerance"] for metric in METRICS)
        precision, recall = (self["tolerance"] if it is None else it for it in own)
        return precision, recall

    @property
    def counting(self) -> dict[str, Any]:
        return self.named("confidence", "population", "weight")

    def source(self, given: Any, **reading: Any) -> core.Source:
        return core.Source(given, **reading)

    def sources(self, given: Iterable[Any], prefix: str = "") -> list[core.Source]:
        """To be read by those of the settings layer, where, crs and encoding that there are."""
        reading = {name: self.settings.get(prefix + name) for name in _READING}
        return [self.source(it, **reading) for it in given]

    def input(self, name: str) -> core.Source:
        """The main input, which the setting of that name gives."""
        return self.sources([self[name]])[0]

    @property
    def place_columns(self) -> tuple[core.RecordColumns, core.FeatureColumns]:
        names = ("record_id", "name", "class", "x", "y", "leave_out", "coordinates")
        of_features = (self["osm_id"], self["osm_name"], self["osm_class"])
        return core.RecordColumns(*(self[it] for it in names)), core.FeatureColumns(*of_features)

    @property
    def run_columns(self) -> core.RunColumns:
        names = (it.name for it in fields(core.RunColumns))
        return core.RunColumns(**self.named(*(it for it in names if it in self.settings)))

    def create_study(self, path: Any, rule: str | None) -> core.Study:
        data = (self.input("records"), self.sources(self["osm"], "osm_"), self["seed"], rule)
        previews = [self.source(it) for it in self["covered_by"] or ()]
        return core.create_study(
            path, *data, *self.place_columns, previews, self, count=self["count"]
        )

    def stratify(
        self, density: core.Density | None, classes: list[core.Classes], regions: core.Source | None
    ) -> None:
        recipes = (
            density,
            self["class"] and core.Classes(),
            *classes,
            self["named"] and core.Named(),
            self["size"] and core.Size(),
            regions and core.Regions(regions, self["region_name"] or "name"),
            self["drawn_regions"] and core.DrawnRegions(),
        )
        core.stratify(self.study, [it for it in recipes if it], self)

    def add_run(self, files: list[Any]) -> Run:
        """With no files, the built-in matcher makes it."""
        options = self.named("name", "threshold", "replace")
        options |= {"keep_threshold": not self["no_threshold"], "feedback": self}
        if not files:
            return core.add_baseline_run(self.study, **options)
        options |= self.named("best_only", "trained")
        return core.add_run(self.study, self.sources(files), columns=self.run_columns, **options)

    def evaluate(self, files: list[Any]) -> core.Evaluation:
        return core.evaluate(
            self.source(self["truth"]),
            self.sources(files),
            self["threshold"],
            self.run_columns,
            self,
            count=self["count"],
            best_only=bool(self["best_only"]),
            truth_columns=core.RunColumns(self["truth_record_id"], self["truth_osm_id"]),
        )

    def plan_sample(self) -> core.Plan:
        return core.plan_sample(self.study, self.run, **self._design())

    def sample(self) -> tuple[Draw, core.Progress | None]:
        """The draw and, if it has a goal, how far the labels are."""
        draw = core.sample(self.study, self.run, **self._design())
        progress = core.goal_progress(self.study) if draw.design.goal else None
        if progress:
            self.note(progress.text)
        return draw, progress

    def _design(self) -> dict[str, Any]:
        size, points, hours, target = self.named(
            "per_stratum", "within", "hours", "target"
        ).values()
        if sum(it is not None for it in (size, points, hours, target)) > 1:
            raise core.InputError(
                tr("Give one of {@per_stratum}, {@within}, {@hours} and {@target}.")
            )
        if points is not None and not 0.5 <= points < 50:
            text = tr("{@within} takes points, from 0.5 to below 50, not {given:g}.", given=points)
            raise core.InputError(text)
        return self.named("per_stratum", "target", "only") | {
            "method": self["method"] or FOCUSED,
            "purpose": self["for"],
            "margin": None if points is None else points / 100,
            "minutes": None if hours is None else hours * 60,
            "overall": False if self["each_stratum"] else self["overall"] or None,
            "labeller": default_labeller(self.study),
            "feedback": self,
        }

    def sample_changed(self, baseline: str, run: str) -> Draw:
        if self["per_stratum"] is None:
            return core.sample_undecided(self.study, baseline, run, self.tolerance, self)
        return core.sample_changed(self.study, baseline, run, self["per_stratum"], feedback=self)

    def import_labels(self, name: str) -> int:
        options = self.named("labeller", "complete", "among")
        return core.import_labels(self.study, self.input(name), feedback=self, **options)

    def export(self, what: str, run: str | None = None) -> int:
        return core.export(
            self.study, what, self["output"], run, overwrite=self["overwrite"], feedback=self
        )

    def split_queue(self) -> list[str]:
        options = self.named("labellers", "folder", "leave_out", "review")
        return [str(path) for path in core.split_queue(self.study, feedback=self, **options)]

    def confusion(self, name: str) -> core.Confusion:
        options = self.named("actual", "predicted", "confidence")
        return core.confusion(self.input(name), feedback=self, **options)

    @property
    def _gate(self) -> dict[str, Any]:
        return self.named("baseline", "min_precision", "min_recall") | {"tolerance": self.tolerance}

    def check(self) -> core.Comparison:
        return core.check(self.study, run=self.run, **self._gate)

    def calibrate(self, **target: Any) -> core.Calibration:
        saves = self["save_as"] is not None
        each = self["by_stratum"] or saves
        found = core.calibrate(self.study, self.run, by_stratum=each, feedback=self, **target)
        if saves:
            name = core.apply_thresholds(self.study, found, self["save_as"])
            self.note(tr("Saved the run '{name}'.", name=name))
        return found

    def act_on_slice(self, found: core.Explanation, path: str | None) -> None:
        """Write the chosen slice's records to `path`, send them to review, or sample them."""
        if not (path or self["review"] or self["sample"] is not None):
            return
        records = core.records_in(self.study, self.run, found.numbered(self["slice"]))
        chosen = (self.study, self.run, records["record_id"].to_pylist())
        if path:
            with replacing(path, self["overwrite"]) as draft:
                write_table(records, draft, "records")
        if self["review"]:
            core.send_to_review(*chosen, self)
        if self["sample"] is not None:
            core.sample_more(*chosen, self["sample"], self)

    def decide(self) -> core.Decision:
        terms = self.named("update", "add", "labels", "by_stratum", "dry_run")
        return core.decide(self.study, self.run, to_review=self["review"], feedback=self, **terms)

    def write_challenge(self) -> int:
        options = self.named("columns", "notes", "overwrite")
        return core.write_challenge(self.study, self["output"], self.run, feedback=self, **options)

    @property
    def report_options(self) -> dict[str, Any]:
        texts = {name: self[name] or "" for name in ("title", "source", "conclusion")}
        return texts | self._gate | self.counting | {"feedback": self}

    def warn_of(self, warnings: Iterable[str]) -> None:
        for text in warnings:
            self.warn(text)

    def tell_caveats(self, runs: Iterable[core.Scores] | None = None, *, by_stratum: bool) -> None:
        """What must be known to read the figures of `runs`, or else of the call's own run."""
        runs = [core.score(self.study, self.run)] if runs is None else runs
        for text, is_warning in caveat_lines(*runs, by_stratum=by_stratum):
            (self.warn if is_warning else self.note)(text)
