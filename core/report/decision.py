"""The decision on every record, fit for an import's wiki page, and what labellers remarked."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

import numpy as np

from ...language import english
from ..decide.decision import ASKING, decision_of, sorting_of
from ..decide.order import Reason
from ..errors import InputError
from ..model.requests import PILES, REVIEW
from ..model.verdicts import FLAGS, SIMULATED
from ..phrases import counted
from ..study import Study
from ..study.files import replacing
from .blocks import Blocks, Document, Heading, Paragraph
from .markdown import to_markdown
from .tables import Line, ReportTable, titled
from .text import feature_link, quoted
from .wiki import to_wiki

_MOST_REMARKS = 30
_MEANINGS = (
    "In OSM already, and safe to update",
    "Not in OSM, and safe to add",
    "Left for people, with no promise",
)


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
    if (ending := Path(path).suffix.lower()) not in (endings := (".wiki", ".txt", ".md")):
        raise InputError.tr("End the file's name in one of {endings}.", endings=", ".join(endings))
    with replacing(path, overwrite) as draft:
        draft.write_text(decision_text(study, run, ending == ".md"), encoding="utf-8")


def section(study: Study, run: str) -> Blocks:
    if (request := study.request(run)) is None:
        return
    yield Heading("What can be imported")
    if study.is_void(request):
        yield Paragraph(
            f"The promise for run {quoted(run)} is void: the run or the data has changed since it "
            "was made. No record may be updated or added on its strength. Decide again.",
            "notice",
        )
        return
    found, placed = decision_of(study, run), sorting_of(study, run).placed()
    if SIMULATED in study.log.labellers:
        yield Paragraph("Some or all of the labels behind these piles are simulated.", "notice")
    if found.status == ASKING:
        text = "Labelling is not finished. The promises hold already, and the piles may change."
        yield Paragraph(text, "notice")
    yield Paragraph(" ".join(map(english, found.promises)), "lead")
    counts, total = [getattr(found.overall, it) for it in PILES], len(study.records)
    piles = zip(PILES, _MEANINGS, counts, (f"{it / total:.1%}" for it in counts), strict=True)
    yield ReportTable("piles", titled("Pile", "Meaning", "Records", "Share"), [*map(Line, piles)])
    yield Paragraph(
        f"The proposals of run {quoted(run)}, and the records that it left unmatched, were each "
        "put in order of risk, and a random sample of the safer ones was labelled. Each pile takes "
        "as much of its order as those labels bear out, and a labelled record goes where its label "
        f"says, as {found.overall.by_label:,} in the first two piles did. The promises date from "
        f"{request.time[:10]}, and are void with another run or newer data."
    )
    waiting = placed.reason_for_review()[placed.pile_by_record() == PILES.index(REVIEW)]
    reasons = {it.label: int(np.sum(waiting == it)) for it in Reason}
    flagged = {(row.flag, row.record_id) for row in study.log.remarks()}
    flags = {flag: sum(it == flag for it, _ in flagged) for flag in FLAGS}
    for title, tally in (("Reason for review", reasons), ("Same, but flagged as", flags)):
        if lines := [Line(it) for it in Counter(tally).most_common() if it[1]]:
            yield ReportTable(title.lower(), titled(title, "Records"), lines)


def remarks(study: Study) -> Blocks:
    rows = sorted(study.log.remarks(), key=lambda row: (not row.flag, row.record_id))
    lines = [
        Line([it.record_id, it.verdict, [feature_link(it.osm_id or "")], it.flag, it.note])
        for it in rows
    ]
    if lines:
        yield Heading("Flags and notes")
        some = f" The first {_MOST_REMARKS} are shown." * (len(lines) > _MOST_REMARKS)
        yield Paragraph(f"Labellers remarked on {counted(len(lines), 'answer')}.{some}")
        columns = titled("Record", "Verdict", "Feature", "Flag", "Note")
        yield ReportTable("flags and notes", columns, lines, _MOST_REMARKS)
