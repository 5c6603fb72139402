"""The decision on every record, fit for an import's wiki page, and what labellers remarked."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import numpy as np

from ...language import tr
from ..decide.decision import ASKING, Piles, sorting_of, summary_of
from ..decide.order import Reason
from ..model.verdicts import FLAGS, SIMULATED
from ..outputs.tables import checked_ending
from ..phrases import term
from ..study import Study
from ..study.files import replacing
from .blocks import Blocks, Document, Heading, Paragraph
from .markdown import to_markdown
from .tables import Column, Line, ReportTable
from .text import feature_link, quoted
from .wiki import to_wiki

_MOST_REMARKS = 30


def decision_text(study: Study, run: str | None = None, markdown: bool = False) -> str:
    """The report's section on a run's piles, as wiki text or Markdown. It names no record."""
    study.refresh()
    if run is None or study.request(run) is None:
        run = sorting_of(study, run).run.name
    return (to_markdown if markdown else to_wiki)(Document("", list(section(study, run))))


def write_decision_text(
    study: Study, path: str | Path, run: str | None = None, *, overwrite: bool = False
) -> None:
    """The ending .md gives Markdown, and .wiki or .txt gives wiki text."""
    ending = checked_ending(path, (".wiki", ".txt", ".md"))
    with replacing(path, overwrite) as draft:
        draft.write_text(decision_text(study, run, ending == ".md"), encoding="utf-8")


def section(study: Study, run: str) -> Blocks:
    if (request := study.request(run)) is None:
        return
    yield Heading(tr("What can be imported"))
    if study.is_void(request):
        void = tr(
            "The promise for run {run} is void: the run or the data has changed since it was made. "
            "No record may be updated or added on its strength. Decide again.",
            run=quoted(run),
        )
        yield Paragraph(void, "notice")
        return
    sorting = sorting_of(study, run)
    found, placed = summary_of(study, sorting), sorting.placed()
    if SIMULATED in study.log.labellers:
        yield Paragraph(tr("Some or all of the labels behind these piles are simulated."), "notice")
    if found.status == ASKING:
        text = tr("Labelling is not finished. The promises hold already, and the piles may change.")
        yield Paragraph(text, "notice")
    yield Paragraph(" ".join(found.promises), "lead")
    yield _piles(found.overall)
    if found.links is not None:
        text = tr(
            "The table counts records, which may have several links. A record stays in review "
            "while any of its links does, even if its others are among the links to update."
        )
        yield Paragraph(text, "small")
    yield Paragraph(
        tr(
            "The proposals of run {run}, and the records that it left unmatched, were each put in "
            "order of risk, and a random sample of the safer ones was labelled. Each pile takes as "
            "much of its order as those labels bear out. A labelled record goes where its label "
            "says, which put {count:,} in the first two piles. The promises date from {date}, and "
            "are void with another run or newer data.",
            run=quoted(run),
            count=found.overall.by_label,
            date=request.time[:10],
        )
    )
    waiting = placed.reason_for_review()[placed.in_review()]
    reasons = {text: int(np.sum(waiting == it)) for it, text in _reasons().items()}
    yield from _counts("reason", tr("Reason for review"), reasons)
    flagged = {(row.flag, row.record_id) for row in study.log.remarks()}
    flags = {term(flag): sum(it == flag for it, _ in flagged) for flag in FLAGS}
    yield from _counts("flag", tr("Same, but flagged as"), flags)


def _reasons() -> dict[Reason, str]:
    return {it: it.label for it in Reason} | {
        Reason.NOT_SAFE_ENOUGH: tr("not safe enough"),
        Reason.NAMES_DIFFER: tr("names differ"),
        Reason.FAR_APART: tr("far apart"),
        Reason.MAY_HAVE_A_COUNTERPART: tr("may have a counterpart"),
        Reason.ANOTHER_RECORD_CLAIMS_THE_FEATURE: tr("another record claims the feature"),
        Reason.SEVERAL_FEATURES_TIE: tr("several features tie"),
        Reason.FEATURE_NOT_IN_THE_EXTRACT: tr("feature not in the extract"),
        Reason.NO_LOCATION: tr("no location"),
        Reason.SENT_TO_REVIEW: tr("sent to review"),
        Reason.LABELLED_DIFFERENT: tr("labelled different"),
        Reason.LABELLED_UNSURE: tr("labelled unsure"),
        Reason.SAME_BUT_FLAGGED: tr("same but flagged"),
    }


def _piles(piles: Piles) -> ReportTable:
    counts = {
        tr("To update: in OSM already"): piles.update,
        tr("To add: not in OSM yet"): piles.add,
        tr("To review: left for people"): piles.review,
    }
    columns = [Column(tr("Pile"), "pile"), Column(tr("Records"), "records")]
    total = Line([tr("All records"), sum(counts.values())], total=True)
    return ReportTable("piles", columns, [*map(Line, counts.items()), total])


def _counts(key: str, title: str, counts: dict[str, int]) -> Blocks:
    if lines := [Line(it) for it in Counter(counts).most_common() if it[1]]:
        yield ReportTable(f"{key}s", [Column(title, key), Column(tr("Records"), "records")], lines)


def remarks(study: Study) -> Blocks:
    rows = sorted(study.log.remarks(), key=lambda row: (not row.flag, row.record_id))
    if not rows:
        return
    lines = []
    for it in rows:
        feature, flag = [feature_link(it.osm_id or "")], it.flag and term(it.flag)
        lines.append(Line([it.record_id, term(it.verdict), feature, flag, it.note]))
    yield Heading(tr("Flags and notes"))
    if len(lines) > _MOST_REMARKS:
        text = tr("These are the first {most} of {count:,}.", most=_MOST_REMARKS, count=len(lines))
        yield Paragraph(text, "small")
    titles = (tr("Record"), tr("Verdict"), tr("Feature"), tr("Flag"), tr("Note"))
    columns = list(map(Column, titles, ("record_id", "verdict", "osm_id", "flag", "note")))
    yield ReportTable("flags and notes", columns, lines, _MOST_REMARKS)
