"""Merging copies of a study. It is a union, so order and repetition make no difference."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...language import tr
from ..errors import InputError
from ..feedback import SILENT, Feedback, Stage, in_steps
from ..model.runs import Run
from ..model.verdicts import ANSWERS, History, Verdict
from ..study import Basis, Changes, Study
from ..study.log import without_address
from ..trust import Edition, Grounds, grounds_of, review
from ..trust.doubts import record_change
from ..update.carrying import Carrier
from .disagreements import disputed_records


@dataclass(frozen=True)
class Merged:
    """What a merge added, and how many records now have a disagreement."""

    verdicts: int
    rules: int
    runs: list[str]
    draws: int
    in_doubt: int  # records whose merged answers were given on data that has since changed
    disputed: int


def merge_copies(study: Study, copies: Sequence[str | Path], feedback: Feedback = SILENT) -> Merged:
    """Add the verdicts, rule versions, runs and draws that only the copies have: all or none.

    The study keeps its own records, features and strata, and the copies are not changed. Answers
    that contradict each other both stand, as a disagreement to settle.
    """
    study.refresh()
    union, rule = _Union(study), study.rules[-1]
    for done, path in enumerate(copies):
        step, share = tr("Reading {file}", file=Path(path).name), 0.7 / len(copies)
        start, opened, end = done * share, (done + 0.3) * share, (done + 1) * share
        feedback.progress(step, start)
        union.add(
            Study.open(path, Stage(feedback, step, start, opened)),
            Stage(feedback, step, opened, end),
        )
    added = [row for rows in union.rows.values() for row in rows]
    if union.grounds:
        checking = Stage(feedback, tr("Checking the labels"), 0.7, 0.9)
        union.changes |= review(study, Edition.of(study), union.grounds, added, checking).changes
    feedback.progress(saving := tr("Saving the merge"), 0.9)
    disputed = {id_: study.log.facts(id_).disputed for id_ in union.rows}
    study.write(union.changes, in_steps(added, feedback, saving, 0.9, 1), union.basis)
    union.warnings[:0] = _namesakes(study, disputed)
    merged = Merged(
        verdicts=sum(row.verdict in ANSWERS for row in added),
        rules=len(union.rules),
        runs=list(union.runs),
        draws=len(union.draws),
        in_doubt=len(_in_doubt(study, union.older)),
        disputed=len(disputed_records(study)),
    )
    if study.rules[-1].text.strip() != rule.text.strip():
        union.warnings.append(
            tr(
                "A copy had a later labelling rule, which is now in force as version {version}. "
                "Read it; the earlier versions are kept.",
                version=study.rules[-1].version,
            )
        )
    _report(merged, union.warnings, feedback)
    return merged


class _Union:
    """What the copies add to a study, gathered before anything is written."""

    def __init__(self, study: Study) -> None:
        self.study, self.basis = study, Basis(study.structure)
        self.rows: dict[str, list[Verdict]] = {}  # by record
        self.changes = Changes()
        self.runs: dict[str, Run] = {}
        self.rules: set[str] = set()  # the uids that are added
        self.draws: set[str] = set()
        self.handed_out = set(study.handed_out)
        self.grounds: dict[str, Grounds] = {}  # by uid, of the answers given on other data
        self.older: list[Verdict] = []  # the rows from copies whose data is not newer
        self.warnings: list[str] = []

    def add(self, copy: Study, feedback: Feedback) -> None:
        study = self.study
        related = copy.is_copy_of(study)
        if not related:
            _refuse_other_records(study, copy)
        newer = related and copy.has_newer_data_than(study)
        if newer:
            self.warnings.append(
                tr(
                    "{file} was pointed at newer data than this study. Its labels are merged. "
                    "Update this study from the same files to use them all.",
                    file=copy.path.name,
                )
            )
        arrived = self._add_verdicts(copy, feedback)
        self.older += [] if newer else arrived
        self._add_rules(copy, related)
        for check in copy.checks - study.checks:
            self.changes |= check.changes
        if related and not self.handed_out.issuperset(copy.handed_out):
            self.handed_out.update(copy.handed_out)
            self.changes.put_handed_out(self.handed_out)
        places = (study.records, study.features, study.strata, study.tickets)
        carrier = Carrier(copy, *places, study.records.options.left_out)
        self._add_runs(copy, carrier)
        self._add_draws(copy, carrier)

    def _add_verdicts(self, copy: Study, feedback: Feedback) -> list[Verdict]:
        study, arrived, step = self.study, [], tr("Checking the labels")
        for record_id in in_steps(copy.log.record_ids(), feedback, step, 0, 0.5):
            ours = (*study.log.history(record_id).rows, *self.rows.get(record_id, ()))
            known = {row.uid for row in ours}
            if new := [row for row in copy.log.history(record_id).rows if row.uid not in known]:
                self.rows.setdefault(record_id, []).extend(map(without_address, new))
                arrived += new
        same_data = copy.shares_data_with(study)
        older = {*copy.grounds, *copy.log.outdated}
        elsewhere = [it for it in arrived if not same_data or it.uid in older]
        self.grounds |= grounds_of(copy, elsewhere, None, Stage(feedback, step, 0.5, 1))
        return arrived

    def _add_rules(self, copy: Study, related: bool) -> None:
        known = self.rules | {rule.uid for rule in self.study.rules}
        new = [rule for rule in copy.rules if rule.uid not in known]
        for rule in new:
            self.changes.put_rule(rule.text, rule.uid, rule.time)
            self.rules.add(rule.uid)
        own = self.study.rules[-1]
        # A study that was set up apart has no say in this one's rule, merely by being younger.
        if new and not related and new[-1].time > own.time and new[-1].text != own.text:
            self.changes.put_rule(own.text)
            self.warnings.append(tr("{file} was labelled under another rule.", file=copy.path.name))

    def _add_runs(self, copy: Study, carrier: Carrier) -> None:
        study = self.study
        for name in copy.run_names:
            if copy.shares_run_with(study, name):
                continue
            run, entries = carrier.run(name)
            run = replace(run, by_link=study.by_link)
            if name in study.run_names or name in self.runs:
                if run.differs_from(self.runs.get(name) or study.run(name)).any():
                    self.warnings.append(
                        tr(
                            "{file} has a different run '{name}', which was left out. The labels "
                            "given for it are merged.",
                            file=copy.path.name,
                            name=name,
                        )
                    )
            elif study.has_removed_run(name):
                self.warnings.append(
                    tr("Run '{name}' was removed from this study, and stays out.", name=name)
                )
            else:
                self.runs[name] = run
                self.changes |= entries

    def _add_draws(self, copy: Study, carrier: Carrier) -> None:
        known = self.draws | {draw.uid for draw in self.study.draws}
        new = [it for it in copy.draws if it.uid not in known]
        new = [it for it in new if not self.study.has_removed_draw(it.uid)]
        if new and copy.seed != self.study.seed:
            self.warnings.append(
                tr(
                    "{file} has seed {seed}, not {own_seed}, so its sample was left out. Its "
                    "labels count once this study's sample reaches them.",
                    file=copy.path.name,
                    seed=copy.seed,
                    own_seed=self.study.seed,
                )
            )
            return
        for draw in new:
            self.changes |= carrier.draw(draw)[1]
            self.draws.add(draw.uid)


def _in_doubt(study: Study, rows: list[Verdict]) -> set[str]:
    outdated = [row for row in rows if row.uid in study.log.outdated]
    return {it.record_id for it in outdated if it.uid in study.log.history(it.record_id).reopened}


def _namesakes(study: Study, disputed: dict[str, frozenset[str]]) -> list[str]:
    """Warnings of those whom a merge has set at odds with themselves, as only a blind pass can."""
    names = set()
    for record_id, before in disputed.items():
        if study.log.facts(record_id).disputed - before:
            rows = [row for row in study.log.history(record_id).trusted if not row.blind]
            names |= {
                name
                for name in {row.labeller for row in rows}
                if History(tuple(row for row in rows if row.labeller == name)).facts.disputed
            }
    return [
        tr(
            "Answers signed '{name}' contradict each other. If two people share that name, "
            "give each their own: under one name, a later answer is taken for a correction.",
            name=name,
        )
        for name in sorted(names)
    ]


def _refuse_other_records(study: Study, copy: Study) -> None:
    """Two registers may well use the same ids, such as 1, 2, 3, for other things."""
    ids = copy.log.record_ids() or copy.records.ids[:100].to_pylist()
    theirs, ours = Edition.of(copy).sights(ids), Edition.of(study).sights(ids)
    alike = sum(id_ in ours and not record_change(it, ours[id_]) for id_, it in theirs.items())
    if 2 * alike <= len(theirs):
        raise InputError.tr_n(
            alike,
            "{file} is not a copy of {study}, and is about other records: only {count} of the "
            "{compared:,} that were compared is the same here.",
            "{file} is not a copy of {study}, and is about other records: only {count:,} of "
            "the {compared:,} that were compared are the same here.",
            file=copy.path.name,
            study=study.path.name,
            compared=len(theirs),
        )


def _report(merged: Merged, warnings: list[str], feedback: Feedback) -> None:
    counts = {
        tr("verdicts ({count:,})", count=merged.verdicts): merged.verdicts,
        tr("rule versions ({count:,})", count=merged.rules): merged.rules,
        tr("draws ({count:,})", count=merged.draws): merged.draws,
    }
    parts = [part for part, count in counts.items() if count]
    parts += [tr("run '{name}'", name=name) for name in merged.runs]
    added = tr("Merged {parts}.", parts=", ".join(parts))
    feedback.note(added if parts else tr("The copies hold nothing new."))
    for warning in dict.fromkeys(warnings):
        feedback.warn(warning)
    if merged.in_doubt:
        feedback.warn(
            tr("Records to ask again, as their data has changed: {count:,}.", count=merged.in_doubt)
        )
    if merged.disputed:
        feedback.warn(
            tr(
                "Disagreements to settle: {count:,}. Until then they count as unsure.",
                count=merged.disputed,
            )
        )
