"""The closing sections: what was searched, and what reproduces the report."""

from __future__ import annotations

from collections.abc import Iterator

from ...language import english
from ..analysis.scores import THESE
from ..links import SITE
from ..phrases import counted, listed
from ..strata.density import band_spans
from ..wording import counting, distance_text
from .blocks import Blocks, Heading, Paragraph, Quotation
from .provenance import DrawMade, RunUsed, Search
from .results import Results
from .tables import Line, ReportTable, sheet, titled
from .text import Span, Text, name_text, printable, quoted

_LONGEST_FACT = 2000  # a filter can list thousands of ids; JSON has it whole
_METHODS = {
    "simple": "Simple random",
    "focused": "Random, with more of the likely errors (focused)",
    "changed": "Random among changed records",
    "gold": "Every record of a gold set",
    "fresh": "Random, in place of labels that a run has seen",
}


def searched(results: Results) -> Blocks:
    made = results.provenance
    yield Heading("What was searched")
    yield Paragraph(
        f"The study holds {counted(made.features.rows, 'OSM feature')}, from "
        f"{name_text(made.features.origin, _LONGEST_FACT)}. A labeller may name a feature outside "
        "this extract, but is not offered one. Where such a counterpart went unnoticed, recall is "
        "overstated and duplicates are undercounted."
    )
    if made.searches:
        yield Paragraph(_radii(made.searches))
    elif results.cases and not results.has_recall:
        yield Paragraph("Only proposals were judged. No search for missed counterparts counts.")


def reproduction(results: Results) -> Blocks:
    made = results.provenance
    yield Heading("How to reproduce this")
    lines = [Line([item, [name_text(value, _LONGEST_FACT)]]) for item, value in _facts(results)]
    yield ReportTable("study", titled("Item", "Value"), lines, headed=False)
    if made.draws:
        yield Heading("Draws", 3)
        yield Paragraph(
            "A record's ticket is the SHA-256 of SEED:RECORD_ID, and a draw takes the lowest "
            "tickets of each of its cells. Only the unbroken start of a draw's labelling order "
            "counts, so stopping early cannot bias the result."
        )
        lines = [
            Line([it.time[:10], [_design(it)], _asks(it), it.drawn, it.counted])
            for it in made.draws
        ]
        yield ReportTable("draws", titled("Date", "Design", "Asks", "Drawn", "Counted"), lines)
    if made.labellers:
        yield Heading("Labellers", 3)
        lines = [Line([it.name, it.first[:10], it.last[:10], it.verdicts]) for it in made.labellers]
        yield ReportTable("labellers", titled("Labeller", "From", "Until", "Verdicts"), lines)
    if made.planted:
        yield Paragraph(
            "Easy records were confirmed by the screenful, and some screens held a planted "
            f"mismatch. The labellers caught {made.caught:,} of {made.planted:,} "
            f"({made.caught / made.planted:.0%}). A screen on which one was missed was not saved. "
            "A low rate suggests that other screens were confirmed without a look."
        )
    yield from _rules(results)
    yield attribution()


def attribution() -> Paragraph:
    text: Text = [
        "Contains data © OpenStreetMap contributors, available under the Open Database License: ",
        Span("openstreetmap.org/copyright", url=f"{SITE}/copyright"),
        ". The records keep their publisher's licence.",
    ]
    return Paragraph(text, "small")


def _radii(searches: list[Search]) -> str:
    limited = [it for it in searches if it.radius_m is not None]
    sentences = []
    if limited:
        near, far = (distance_text(it.radius_m or 0) for it in (limited[0], limited[-1]))
        count = counted(sum(it.records for it in limited), "labelled record")
        reach = near if near == far else f"between {near} and {far}"
        sentences.append(f"For {count}, a search of {reach} found no counterpart.")
    if searches[-1].radius_m is None:
        sentences.append(
            f"For {counted(searches[-1].records, 'labelled record')}, the answer that there is no "
            "counterpart names no radius, and is taken to hold at any distance."
        )
    return " ".join(sentences)


def _facts(results: Results) -> Iterator[tuple[str, str]]:
    made, scores = results.provenance, results.scores
    yield "Study", f"{made.study}, with seed {made.seed}"
    yield "Records", f"{made.records.rows:,} from {made.records.origin}"
    yield "OSM features", f"{made.features.rows:,} from {made.features.origin}"
    yield from zip(("Run", "Baseline"), (_run(it, results) for it in made.runs), strict=False)
    names = listed([name_text(it.name) for it in made.dimensions])
    yield "Strata", f"{len(scores.strata):,}" + (f", by {names}" if names else "")
    for slicing, dimension in zip(made.dimensions, results.study.strata.dimensions, strict=True):
        if spans := band_spans(dimension):
            bands = listed(
                [f"{name_text(it)} at {english(span)}" for it, span in spans.items()], 10
            )
            text = f"{bands} ({slicing.recipe['unit']})"
        else:
            text = listed([name_text(label) for label in slicing.labels], 10)
        yield f"By {slicing.name}", text + (f", from {slicing.source}" if slicing.source else "")
    yield "Labels", f"{scores.overall.labelled:,} of {counted(scores.drawn, 'drawn record')} count"
    yield (
        "Open",
        f"{counted(scores.overall.open, 'counted record')} unsure or awaiting a judgement; "
        f"{counted(made.questions, 'question')} in the queue",
    )
    yield "Waiting", f"{counted(scores.waiting, 'record')} labelled, but not yet reached by a draw"
    yield (
        "Intervals",
        "Score intervals for ratios of weighted totals, "
        + (
            "for these very records (with the finite-population correction)"
            if scores.population == THESE
            else "for more records like these; Wilson's where a stratum has one simple sample"
        ),
    )
    yield "Counted", english(counting(scores.unit))
    yield "Written", f"{made.written[:16].replace('T', ' ')} UTC, by Conflation QA {made.version}"


def _run(run: RunUsed, results: Results) -> str:
    every = results.study.by_link and not results.study.run(run.name).best_only
    which = "every candidate" if every else "the best candidate"
    if not run.scored:
        passes = "it has no scores, so all that it lists is proposed"
    elif run.threshold is None:
        passes = f"{which} is proposed, with no threshold"
    else:
        bound = "at most" if run.lower_is_better else "at least"
        passes = f"{which} is proposed if it scores {bound} {run.threshold}"
    return f"{quoted(run.name)}{f' from {run.origin}' if run.origin else ''}; {passes}"


def _design(draw: DrawMade) -> str:
    design = draw.design
    parts = [_METHODS.get(design["method"], design["method"])]
    if size := design.get("per_stratum"):
        parts.append(f"up to {size:,} {'in all' if design.get('overall') else 'a stratum'}")
    if target := design.get("target"):
        parts.append(f"to test a {design['purpose']} of {100 * target:g}%")
    if only := design.get("only"):
        parts.append(f"only in {quoted(only)}")
    if margin := design.get("margin"):
        parts.append(f"to a margin of {100 * margin:g} points")
    if minutes := design.get("minutes"):
        parts.append(f"to fill {minutes:g} minutes")
    runs = [quoted(run) for run in design["runs"]]
    if runs:
        parts.append(f"for {'run' if len(runs) == 1 else 'runs'} {listed(runs)}")
    return ", ".join(parts)


def _asks(draw: DrawMade) -> str:
    return "judge and search" if draw.searches else "judge only"


def _rules(results: Results) -> Blocks:
    rules = results.provenance.rules
    yield Heading("Labelling rule", 3)
    for rule in reversed(rules):
        state = ", in force" if rule is rules[-1] else ""
        given = counted(rule.verdicts, "verdict")
        yield Paragraph(f"Version {rule.version} of {rule.time[:10]}{state}: {given}.")
        if state or rule.verdicts:
            yield Quotation(printable(rule.text).strip().splitlines())
    keys = ("version", "time", "verdicts", "text")
    yield sheet("rule", keys, ([getattr(rule, key) for key in keys] for rule in rules))
