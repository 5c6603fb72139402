"""The question at the top of the Label page."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QLabel

from ...core.inspection import REVIEW, Choices, Screen, Session
from ...core.interfaces import JUDGE, SEARCH
from ...core.wording import overlap, rough_distance
from ...language import tr
from ..notice import Strip
from ..parts import heading, paragraph, row, stack
from ..style import Tone
from .keys import Command
from .words import said, share_done, time_left

LONGEST_CONTEXT = 400
TONES = {JUDGE: Tone.INFO, SEARCH: Tone.WARNING, REVIEW: Tone.GOOD}


class Heading(Strip):
    """Its colour changes with the kind of question, which a hurried labeller might not read."""

    def __init__(self, bindings: dict[Command, str]) -> None:
        super().__init__(Tone.INFO)
        self.bindings = bindings
        self.question, self.count, self.context = heading(), QLabel(), paragraph()
        top = row(self.question, self.count, stretch=[self.question])
        stack(self, top, self.context, spacing=0, margins=(8, 2, 4, 2))

    def ask(self, session: Session, choices: Choices | None, screen: Screen | None) -> None:
        if screen:
            kind, question = SEARCH if screen.is_search else JUDGE, self._of_screen(screen)
            context = tr("If in doubt, click a tile or press its key: it is then asked singly.")
        elif choices:
            kind, question = choices.prompt.kind, self._question(session, choices)
            context = self._context(session, choices)
        else:
            kind, question = REVIEW, "" if session.prompt else tr("Nothing is left to label")
            context = tr("Answers can still be revisited.")
        self.tint(TONES[kind])
        self.question.setText(question)
        self.context.setText(" ".join(context.split())[:LONGEST_CONTEXT])
        workload = session.progress()
        left = time_left(workload) and tr("{time} left", time=time_left(workload))
        self.count.setText(" · ".join(filter(None, [share_done(workload), left])))

    def _of_screen(self, screen: Screen) -> str:
        if screen.is_search:
            return tr("Are all these missing from OSM?")
        if screen.tiles[0].rules_out:
            return tr("Are all links right and complete?")
        return tr("Is every blue proposal right?")

    def _question(self, session: Session, choices: Choices) -> str:
        kind, facts, none = choices.prompt.kind, choices.prompt.facts, self.bindings[Command.NONE]
        if session.settle and facts.disputed:
            return tr("Settle: who is right?")
        if kind == REVIEW and session.settle:
            return tr("Can you decide now?")
        if kind == REVIEW:
            return tr("Answered. Answer again to correct it.")
        if not choices.listed:
            return tr("No candidate. Is it missing from OSM?")
        if choices.by_link and not choices.searches:
            return tr("Are the marked links right?")
        if choices.by_link and (choices.marked or kind == JUDGE):
            return tr("Are its links right and complete?")
        if choices.by_link:
            return tr("Mark its features, or press {key}.", key=none)
        if kind == SEARCH:
            return tr("Which number is it? {key} if none.", key=none)
        if facts.same or facts.different:
            return tr("Another proposal: the same?")
        return tr("Are these the same?")

    def _context(self, session: Session, choices: Choices) -> str:
        prompt = choices.prompt
        rows = prompt.history.standing
        parts = []
        for who, blind in dict.fromkeys((it.labeller, it.blind) for it in rows):
            theirs = [it for it in rows if (it.labeller, it.blind) == (who, blind)]
            name = tr("You said") if who == session.labeller else who
            name = tr("{name} (blind)", name=name) if blind else name
            notes = dict.fromkeys(f"“{it.note}”" for it in theirs if it.note)
            parts.append(" ".join([f"{name}: {said(theirs, choices)}", *notes]))
        if reasons := dict.fromkeys(it.note for it in prompt.history.reopened.values()):
            parts[:0] = [tr("The data have changed since."), *reasons]
        if prompt.kind != REVIEW and choices.namesake_m is not None and not choices.looked_for:
            hint = tr(
                "A feature of this name is {distance} away: {key}, then Enter, lists it.",
                distance=rough_distance(choices.namesake_m),
                key=self.bindings[Command.FIND],
            )
            parts.append(hint)
        if not session.is_listed(prompt.item.record_id):
            parts.append(tr("Not in the queue; {key} returns.", key=self.bindings[Command.RESET]))
        if choices.by_shape and choices.listed and not parts:
            how = tr(
                "Click to mark; {key} marks all on it",
                key=self.bindings[Command.MARK_OVERLAPPING],
            )
            parts.append(how)
        elif choices.by_link and choices.listed and not parts:
            parts.append(tr("Mark by number or click"))
        if cover := choices.cover:
            parts.insert(0, tr("{share} of the record covered", share=overlap(cover.share)))
        return " · ".join(parts) or tr("Stratum: {stratum}", stratum=prompt.item.stratum)
