"""Pointing a study at a newer register or OSM extract."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import compress

import numpy as np

from ...language import tr
from ..arrays import rows_of
from ..feedback import SILENT, Feedback, Stage, in_steps
from ..model.extent import check_overlap
from ..model.places import Dataset
from ..model.strata import Strata
from ..model.tickets import make_tickets
from ..model.trust import (
    COUNTERPART_CHANGED,
    FEATURE_APPEARED,
    FEATURE_GONE,
    FEATURE_MOVED,
    FEATURE_RENAMED,
    REASONS,
    RECORD_CHANGED,
)
from ..model.verdicts import History
from ..strata.making import rebuild_dimensions
from ..strata.sources import AnySource
from ..study import Basis, Changes, Study
from ..trust import review_for
from .carrying import Carrier

_FEW = 10  # half of fewer than this is no sign of a wrong file


@dataclass(frozen=True)
class ReadApart(Dataset):
    """Newer data that was read with no study at hand, and so without that study's options."""

    for_study: Callable[..., tuple[Dataset | None, Dataset | None]] = field(kw_only=True)


@dataclass(frozen=True)
class Update:
    """What newer data would do to a study. Nothing is written until `apply_update`."""

    records_added: int
    records_removed: int
    features_added: int
    features_removed: int
    newly_drawn: int
    labelled: int  # records with a verdict
    labelled_removed: int  # ...that leave; their verdicts stay in the log
    in_doubt: dict[str, int]  # ...that stay and are asked again, by reason
    alarms: list[str]  # signs that the files or their columns are the wrong ones
    changes: Changes = field(repr=False)
    basis: Basis = field(repr=False)

    def summary(self) -> list[str]:
        """In sentences."""
        reasons = {
            RECORD_CHANGED: tr("the record changed"),
            FEATURE_GONE: tr("the feature is gone"),
            FEATURE_MOVED: tr("the feature moved"),
            FEATURE_RENAMED: tr("the feature was renamed"),
            FEATURE_APPEARED: tr("a plausible feature appeared"),
            COUNTERPART_CHANGED: tr("a counterpart is gone or changed"),
        }
        doubts = ", ".join(
            tr("{reason} ({count:,})", reason=reasons[reason], count=count)
            for reason, count in self.in_doubt.items()
        )
        added, removed = self.records_added, self.records_removed
        lines = [tr("Records: {added:,} added, {removed:,} removed.", added=added, removed=removed)]
        added, removed = self.features_added, self.features_removed
        lines.append(
            tr("OSM features: {added:,} added, {removed:,} removed.", added=added, removed=removed)
        )
        lines.append(
            tr(
                "Labelled records in doubt: {count:,} of {total:,}; {reasons}.",
                count=sum(self.in_doubt.values()),
                total=self.labelled,
                reasons=doubts,
            )
            if doubts
            else tr("Labelled records in doubt: 0 of {total:,}.", total=self.labelled)
        )
        if count := self.newly_drawn:
            lines.append(tr("Added records that join the sample: {count:,}.", count=count))
        if count := self.labelled_removed:
            lines.append(
                tr(
                    "Labelled records that leave: {count:,}. Their verdicts count again if they "
                    "return.",
                    count=count,
                )
            )
        return lines


def plan_update(
    study: Study,
    records: Dataset | None,
    features: Dataset | None,
    moved: Mapping[str, AnySource] | None = None,
    feedback: Feedback = SILENT,
) -> Update:
    """Work out an update. None keeps the study's own records or features."""
    study.refresh()
    read_again = cache(lambda read: read(feedback, study))
    records, features = (
        read_again(it.for_study)[side] if isinstance(it, ReadApart) else it
        for side, it in enumerate((records, features))
    )
    basis = Basis(study.structure, study.log.row_count)
    population, extract = records or study.records.dataset(), features or study.features.dataset()
    check_overlap(population.places, extract.places, feedback)
    dimensions = rebuild_dimensions(study, population, extract, feedback, moved)
    strata = Strata.cross(dimensions, len(population.places))
    tickets = make_tickets(study.seed, records.places.ids) if records else study.tickets

    changes = Changes().put_strata(strata)
    if records:
        changes.put_records(records, tickets)
    if features:
        changes.put_features(features)
    changes.mark_as_update(study.updated)
    carrier = Carrier(
        study, population.places, extract.places, strata, tickets, population.options.left_out
    )
    for name in study.run_names:
        feedback.progress(tr("Carrying over run '{name}'", name=name), 0.5)
        changes |= carrier.run(name)[1]
    added = np.ones(len(population.places), bool)
    added[carrier.new_row[carrier.new_row >= 0]] = False
    drawn = np.zeros_like(added)
    for old in study.draws if records else ():
        feedback.progress(tr("Carrying over the sample"), 0.55)
        draw, entries = carrier.draw(old)
        drawn[draw.order] = True
        changes |= entries

    checking = Stage(feedback, tr("Checking the labels"), 0.6, 0.85)
    checked = review_for(study, records, features.places if features else None, checking)
    changes |= checked.changes
    ids = study.log.ids_that_are("judged")
    was_here, stays = (rows_of(ids, it.ids) >= 0 for it in (study.records, population.places))
    after = [checked.histories[id_] for id_ in compress(ids, stays)]

    lost = int(np.count_nonzero(carrier.new_feature < 0))
    leaving = int(np.count_nonzero(was_here & ~stays))
    update = Update(
        records_added=int(added.sum()),
        records_removed=int(np.count_nonzero(carrier.new_row < 0)),
        features_added=len(extract.places) - len(study.features) + lost,
        features_removed=lost,
        newly_drawn=int(np.count_nonzero(added & drawn)),
        labelled=len(after) + leaving,
        labelled_removed=leaving,
        in_doubt=_by_reason(study, after, feedback),
        alarms=[],
        changes=changes,
        basis=basis,
    )
    return replace(update, alarms=list(_alarms(study, update)))


def _alarms(study: Study, update: Update) -> Iterator[str]:
    count, total = update.records_removed, len(study.records)
    if _is_most(count, total):
        yield tr(
            "{count:,} of {total:,} records are not in the new register.", count=count, total=total
        )
    count, total = update.records_added, total - count + update.records_added
    if _is_most(count, total):
        yield tr(
            "{count:,} of {total:,} records in the new register are not in the study.",
            count=count,
            total=total,
        )
    count, total = update.features_removed, len(study.features)
    if _is_most(count, total):
        yield tr(
            "{count:,} of {total:,} OSM features are not in the new extract.",
            count=count,
            total=total,
        )
    count, total = sum(update.in_doubt.values()), update.labelled - update.labelled_removed
    # A map that has grown is no sign of a wrong file.
    if _is_most(count - update.in_doubt.get(FEATURE_APPEARED, 0), total):
        yield tr(
            "{count:,} of {total:,} labelled records would be asked again.",
            count=count,
            total=total,
        )


def _is_most(count: int, total: int) -> bool:
    return 2 * count > total >= _FEW


def apply_update(study: Study, update: Update, feedback: Feedback = SILENT) -> None:
    """Write a planned update, unless the study has changed since it was planned."""
    feedback.progress(tr("Saving the study"), 0.9)
    records = study.records
    study.write(update.changes, basis=update.basis)
    feedback.note(" ".join(update.summary()))
    if study.records is not records:
        erase_remains(study, feedback)
    if study.run_names and (update.records_added or update.features_added):
        feedback.warn(
            tr(
                "The study's runs were made from the older data, so they miss every match that "
                "involves something added. Run the matcher again and add its output as a new run."
            )
        )


def erase_remains(study: Study, feedback: Feedback) -> None:
    if not study.compact():
        feedback.warn(
            tr(
                "{file} may still hold remains of the old records, since another program uses it "
                "or the disk is full. Share a copy made by Conflation QA, not the file itself.",
                file=study.path.name,
            )
        )


def _by_reason(study: Study, histories: list[History], feedback: Feedback) -> dict[str, int]:
    """The records with an answer that is newly in doubt, each under the first of its reasons."""
    counts: Counter[str] = Counter()
    for history in in_steps(histories, feedback, tr("Checking the labels"), 0.85, 0.9):
        if history.doubted or history.gone:
            before = study.log.history(history.rows[0].record_id).reopened
            new = {it.reason for uid, it in history.reopened.items() if uid not in before}
            counts.update([reason for reason in REASONS if reason in new][:1])
    return {reason: counts[reason] for reason in REASONS if counts[reason]}
