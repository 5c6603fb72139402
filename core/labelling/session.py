"""A sitting at the labelling desk: what is asked next, going back and forward, and undo."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..analysis.questions import Item, items_for
from ..api import pace_of
from ..errors import InputError
from ..model.verdicts import SAME, Facts, History, Verdict
from ..study import Changes, Study
from ..study.log import VerdictLog
from ..study.study import same_parts
from .answers import Answer, default_labeller, record_answers, to_verdicts, undo
from .link_prompts import LinkPrompt
from .prompts import REVIEW, Prompt
from .queue import drawn_items


class Workload(NamedTuple):
    done: int
    total: int
    seconds_left: float | None  # None until the log shows a pace


class Session:
    """Leads one labeller through some items, by default all that are drawn.

    A decision is on disk before `prompt` changes. If the write fails, `StudyError` is raised and
    the session is as it was. No open item can be passed by: only the answered start of a draw
    counts, so the way past a hard one is `unsure`.

    With `blind`, only this labeller's blind verdicts are seen, and answers are blind. With
    `settle`, every item is asked, and an answer replaces the verdicts that contradict it.
    """

    def __init__(
        self,
        study: Study,
        items: Sequence[Item] | None = None,
        *,
        labeller: str | None = None,
        blind: bool = False,
        settle: bool = False,
    ) -> None:
        study.refresh()
        self.study = study
        self.labeller = labeller or default_labeller(study)
        self.blind, self.settle = blind, settle
        self.prompt: Prompt | None = None  # None when nothing is left to ask
        self._basis, self._share = _basis(study), study.share
        self._seconds_per_record: float | None = None
        self.measure_pace()
        self._items = {it.record_id: it for it in (drawn_items(study) if items is None else items)}
        self._totals = Counter(item.stratum for item in self._items.values())
        self._settled: set[str] = set()
        self._notes: dict[str, str] = {}
        self._undoable: list[tuple[Sequence[Item], list[Verdict]]] = []
        self._open: set[str] = set()
        self._log_state: tuple[VerdictLog | None, int] = (None, 0)
        self._recount()
        self._trail = [] if settle else self._own_items()
        self._position = len(self._trail)  # one past the trail is the first open item
        self._show()

    @property
    def outdated(self) -> bool:
        """Whether anything that the items were made from has changed, verdicts aside."""
        replaced = not same_parts(self._basis, _basis(self.study))
        return replaced or self._share != self.study.share

    @property
    def is_behind(self) -> bool:
        """Whether the study holds verdicts that `refresh` would take in."""
        return self._log_state != (self.study.log, self.study.log.row_count)

    def refresh(self) -> None:
        """Take in verdicts that were added by other means."""
        self.study.refresh()
        if self.is_behind:
            self._recount()
            self._show()

    def history(self, record_id: str) -> History:
        """What this labeller may see of a record's verdicts."""
        whole = self.study.log.history(record_id)
        return whole.blind_by(self.labeller) if self.blind else whole

    # Decisions

    def same(self, osm_ids: Sequence[str], flag: str | None = None) -> None:
        """Name the counterparts. A feature under judgement that is not among them is different."""
        self._record(self._asked().same(osm_ids), flag)

    def confirm(self, osm_ids: Sequence[str], radius_m: float, flag: str | None = None) -> None:
        """Answer with a record's whole set of counterparts, which may be empty."""
        self._record(self._asked().confirm(osm_ids, radius_m), flag)

    def different(self, osm_id: str) -> None:
        self._record(self._asked().different(osm_id))

    def none(self, radius_m: float) -> None:
        """Say that there is no counterpart within `radius_m`."""
        self.confirm([], radius_m)

    def unsure(self) -> None:
        self._record(self._asked().unsure())

    def answer_all(
        self, answers: Sequence[tuple[Item, list[Answer]]], then: Sequence[Item], changes: Changes
    ) -> None:
        """Finish some records as one decision, saved with `changes`, and ask about `then` next."""
        self.study.refresh()
        given = [answer for _, about_one in answers for answer in about_one]
        verdicts = to_verdicts(self.study, given, self.labeller) if given else []
        self.study.write(changes, verdicts)
        if items := [item for item, _ in answers]:
            self._undoable.append((items, verdicts))
        self._trail = [*(it for it in self._trail if it not in items), *items]
        self._items = {it.record_id: it for it in then} | self._items
        self._recount()
        self.resume()

    @property
    def note(self) -> str:
        """The note on the record in view: the one being written, or else this labeller's last."""
        if self.prompt is None:
            return ""
        saved = next((row.note for row in reversed(self._own(self.prompt)) if row.note), "")
        return self._notes.get(self.prompt.item.record_id, saved)

    def set_note(self, text: str) -> None:
        """Keep a note for the record's next answer."""
        self._notes[self._asked().item.record_id] = text.strip()

    def save_note(self) -> bool:
        """If the record is answered already, store its note now. Says whether it did."""
        prompt = self._asked()
        own, note = self._own(prompt), self.note or None
        if prompt.kind != REVIEW or not own or {row.note for row in own} == {note}:
            return False
        again = [
            Answer(
                row.record_id,
                row.verdict,
                row.osm_id,
                row.radius_m,
                note,
                replaces=(row.uid,),
                flag=row.flag,
            )
            for row in own
        ]
        self._write(prompt.item, again)
        self._show()
        return True

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    def undo(self) -> None:
        """Withdraw this sitting's last decision, and show its record again."""
        if not self._undoable:
            return
        (item, *others), verdicts = self._undoable[-1]
        undo(self.study, verdicts, self.labeller)
        self._undoable.pop()
        self._trail = [it for it in self._trail if it not in others]
        self._settled.discard(item.record_id)
        if verdicts[0].note:
            self._notes[item.record_id] = verdicts[0].note
        self._recount()
        self._go_to(item)

    # Moving

    @property
    def can_go_back(self) -> bool:
        return self._position > 0

    @property
    def can_go_forward(self) -> bool:
        """False at the first open item."""
        on_trail = self._position < len(self._trail)
        return on_trail and self._trail[self._position] is not self._first_open()

    def back(self) -> None:
        if self.can_go_back:
            self._position -= 1
            self._show()

    def forward(self) -> None:
        if self.can_go_forward:
            self._position += 1
            self._show()

    def resume(self) -> None:
        """Go to the first open item."""
        self._position = len(self._trail)
        self._show()

    def visit(self, row: int) -> None:
        """Show any record. A verdict on one that is not drawn waits until a draw reaches it."""
        record_id = self.study.records.ids[row].as_py()
        if self.prompt is not None:
            self._go_to(self.prompt.item)  # so that `back` returns to it
        self._go_to(
            self._items.get(record_id) or items_for(self.study.snapshot(), np.array([row]))[0]
        )

    @property
    def upcoming(self) -> Prompt | None:
        """What is likely to be asked after the record in view, for preparing it ahead."""
        return next((it for it in self.open_prompts() if it != self.prompt), None)

    def open_prompts(self) -> Iterator[Prompt]:
        return (self._prompt_for(item) for id_, item in self._items.items() if id_ in self._open)

    def is_listed(self, record_id: str) -> bool:
        """Whether a record is among the session's items."""
        return record_id in self._items

    # Progress

    def measure_pace(self) -> None:
        """Take in the times of the latest answers. In a large study, that is slow for a key."""
        study = self.study
        if study.run_names and study.log.row_count:
            self._seconds_per_record = pace_of(study, study.run_names[-1], self.labeller).per_record

    def progress(self) -> Workload:
        return self._workload(len(self._open), len(self._items))

    def progress_by_stratum(self) -> dict[str, Workload]:
        left = Counter(self._items[record_id].stratum for record_id in self._open)
        names = [name for name in self.study.strata.names if name in self._totals]
        return {name: self._workload(left[name], self._totals[name]) for name in names}

    def _workload(self, left: int, total: int) -> Workload:
        seconds = self._seconds_per_record
        return Workload(total - left, total, seconds and seconds * left)

    def answered(self, only_unsure: bool = False) -> Iterator[tuple[Item, History]]:
        """The records with an answer in sight, the last to get one first."""
        items = {it.record_id: it for some, _ in self._undoable for it in some} | self._items
        for record_id in self.study.log.latest_ids():
            if record_id in items:
                facts = self._facts(record_id)
                if facts.is_doubtful if only_unsure else facts.judged:
                    yield items[record_id], self.history(record_id)

    def _facts(self, record_id: str) -> Facts:
        return self.history(record_id).facts if self.blind else self.study.log.facts(record_id)

    def _own_items(self) -> list[Item]:
        """Those that this labeller has answered, in order of time."""
        latest = {}
        for record_id in self._items:
            rows = self.history(record_id).standing
            if times := [row.time for row in rows if row.labeller == self.labeller]:
                latest[record_id] = max(times)
        return [self._items[record_id] for record_id in sorted(latest, key=latest.__getitem__)]

    def _asked(self) -> Prompt:
        if self.prompt is None:
            raise InputError.tr("Nothing is left to label.")
        return self.prompt

    def _own(self, prompt: Prompt) -> list[Verdict]:
        """This labeller's answers, but for those in doubt, which a note must not confirm."""
        unsafe = prompt.history.doubted | prompt.history.gone
        rows = [row for row in prompt.history.standing if row.uid not in unsafe]
        return [
            row for row in rows if (row.labeller, bool(row.blind)) == (self.labeller, self.blind)
        ]

    def _record(self, answers: list[Answer], flag: str | None = None) -> None:
        asked, note = self._asked(), self.note or None
        item = asked.item
        # Only a correction takes a flag off. A new link asks about the known ones again.
        kept = {row.osm_id: row.flag for row in self._own(asked) if asked.kind != REVIEW}
        answers = [
            replace(it, note=note, flag=flag or kept.get(it.osm_id) if it.verdict == SAME else None)
            for it in answers
        ]
        self._write(item, answers, settles=True)
        self._trail = [*(it for it in self._trail if it.record_id != item.record_id), item]
        finished = self._prompt_for(item).kind == REVIEW
        self._position = len(self._trail) if finished else len(self._trail) - 1
        self._show()

    def _write(self, item: Item, answers: list[Answer], settles: bool = False) -> None:
        given = [replace(answer, blind=self.blind) for answer in answers]
        verdicts = record_answers(self.study, given, self.labeller)
        self._undoable.append(([item], verdicts))
        self._notes.pop(item.record_id, None)
        if settles:
            self._settled.add(item.record_id)
        self._recount()

    def _go_to(self, item: Item) -> None:
        ids = [other.record_id for other in self._trail]
        if item.record_id not in ids:
            self._trail.append(item)
        self._position = ids.index(item.record_id) if item.record_id in ids else len(ids)
        self._show()

    def _show(self) -> None:
        on_trail = self._position < len(self._trail)
        item = self._trail[self._position] if on_trail else self._first_open()
        if not on_trail and item in self._trail:
            self._position = self._trail.index(item)
        self.prompt = None if item is None else self._prompt_for(item)

    def _prompt_for(self, item: Item) -> Prompt:
        kind = LinkPrompt if item.by_link else Prompt
        return kind.of(item, self.history(item.record_id), self.blind, self.settle)

    def _first_open(self) -> Item | None:
        return next((item for id_, item in self._items.items() if id_ in self._open), None)

    def _is_open(self, item: Item) -> bool:
        unsettled = self.settle and item.record_id not in self._settled
        return unsettled or self._prompt_for(item).kind != REVIEW

    def _recount(self) -> None:
        """Find out what is open, among the records that have new verdicts from anyone."""
        log, (counted_in, counted_rows) = self.study.log, self._log_state
        self._log_state = (log, log.row_count)
        for record_id in log.latest_ids(counted_rows) if log is counted_in else self._items:
            if record_id in self._items and self._is_open(self._items[record_id]):
                self._open.add(record_id)
            else:
                self._open.discard(record_id)


def _basis(study: Study) -> list[object]:
    return [study.records, study.features, study.strata, *study.runs, *study.draws, *study.requests]
