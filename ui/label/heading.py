"""The question at the top of the Label page."""

from __future__ import annotations

from ...core.inspection import REVIEW, Choices, Screen, Session
from ...core.interfaces import JUDGE, SEARCH
from ...core.wording import rough_distance
from ..notice import Strip
from ..parts import heading, paragraph, row, stack
from ..style import Tone
from ..text import plain_label
from .keys import Command
from .words import said, share_done, time_left

LONGEST_CONTEXT = 400
TONES = {JUDGE: Tone.INFO, SEARCH: Tone.WARNING, REVIEW: Tone.GOOD}


class Heading(Strip):
    """Its colour changes with the kind of question, which a hurried labeller might not read."""

    def __init__(self, bindings: dict[Command, str]) -> None:
        super().__init__(Tone.INFO)
        self.bindings = bindings
        self.question, self.count, self.context = heading(), plain_label(), paragraph()
        self.count.setWordWrap(False)
        top = row(self.question, self.count, stretch=[self.question])
        stack(self, top, self.context, spacing=0, margins=(8, 2, 4, 2))

    def ask(self, session: Session, choices: Choices | None, screen: Screen | None) -> None:
        if screen:
            kind, question = SEARCH if screen.is_search else JUDGE, self._of_screen(screen)
            context = self.tr(
                "If in doubt, click a tile or press its key: it is then asked singly."
            )
        elif choices:
            kind, question = choices.prompt.kind, self._question(session, choices)
            context = self._context(session, choices)
        else:
            kind, question = REVIEW, "" if session.prompt else self.tr("Nothing is left to label")
            context = self.tr("Answers can still be revisited.")
        self.tint(TONES[kind])
        self.question.setText(question)
        self.context.setText(" ".join(context.split())[:LONGEST_CONTEXT])
        workload = session.progress()
        left = time_left(workload) and self.tr("{0} left").format(time_left(workload))
        self.count.setText(" · ".join(filter(None, [share_done(workload), left])))

    def _of_screen(self, screen: Screen) -> str:
        if screen.is_search:
            return self.tr("Are all these missing from OSM?")
        if screen.tiles[0].rules_out:
            return self.tr("Are all links right and complete?")
        return self.tr("Is every blue proposal right?")

    def _question(self, session: Session, choices: Choices) -> str:
        kind, facts, none = choices.prompt.kind, choices.prompt.facts, self.bindings[Command.NONE]
        if session.settle and facts.disputed:
            return self.tr("Settle: who is right?")
        if kind == REVIEW and session.settle:
            return self.tr("Can you decide now?")
        if kind == REVIEW:
            return self.tr("Answered. Answer again to correct it.")
        if not choices.listed:
            return self.tr("No candidate. Is it missing from OSM?")
        if choices.by_link and not choices.searches:
            return self.tr("Are the marked links right?")
        if choices.by_link and (choices.marked or kind == JUDGE):
            return self.tr("Are its links right and complete?")
        if choices.by_link:
            return self.tr("Mark its features, or press {0}.").format(none)
        if kind == SEARCH:
            return self.tr("Which number is it? {0} if none.").format(none)
        if facts.same or facts.different:
            return self.tr("Another proposal: the same?")
        return self.tr("Are these the same?")

    def _context(self, session: Session, choices: Choices) -> str:
        prompt = choices.prompt
        rows = prompt.history.standing
        parts = []
        for who, blind in dict.fromkeys((it.labeller, it.blind) for it in rows):
            theirs = [it for it in rows if (it.labeller, it.blind) == (who, blind)]
            name = self.tr("You said") if who == session.labeller else who
            name = self.tr("{0} (blind)").format(name) if blind else name
            notes = dict.fromkeys(f"“{it.note}”" for it in theirs if it.note)
            parts.append(" ".join([f"{name}: {said(theirs, choices)}", *notes]))
        if reasons := dict.fromkeys(it.note for it in prompt.history.reopened.values()):
            parts[:0] = [self.tr("The data have changed since."), *reasons]
        if prompt.kind != REVIEW and choices.namesake_m is not None and not choices.looked_for:
            hint = self.tr("A feature of this name is {0} away: {1}, then Enter, lists it.")
            parts.append(
                hint.format(rough_distance(choices.namesake_m), self.bindings[Command.FIND])
            )
        if not session.is_listed(prompt.item.record_id):
            parts.append(
                self.tr("Not in the queue; {0} returns.").format(self.bindings[Command.RESET])
            )
        if choices.by_shape and choices.listed and not parts:
            how = self.tr("Mark by number or click; {0} marks all on it")
            parts.append(how.format(self.bindings[Command.MARK_OVERLAPPING]))
        elif choices.by_link and choices.listed and not parts:
            parts.append(self.tr("Mark by number or click"))
        if cover := choices.cover:
            parts.insert(0, self.tr("{0}% of the record covered").format(round(100 * cover.share)))
        return " · ".join(parts) or self.tr("Stratum: {0}").format(prompt.item.stratum)
