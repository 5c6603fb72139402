"""The closing sections: what was searched, and what reproduces the report."""

from __future__ import annotations

from collections.abc import Iterator

from ...language import localised, tr, tr_n
from ..analysis.scores import THESE
from ..links import SITE
from ..phrases import dimension_name, listed, term
from ..strata.density import band_spans
from ..wording import counting, distance_text
from .blocks import Blocks, Heading, Paragraph, Quotation
from .provenance import DrawMade, RunUsed, Search
from .results import Results
from .tables import Line, ReportTable, sheet, titled
from .text import Span, Text, name_text, printable, quoted

_LONGEST_FACT = 2000  # a filter can list thousands of ids; JSON has it whole


def searched(results: Results) -> Blocks:
    made = results.provenance
    yield Heading(tr("What was searched"))
    holds = tr_n(
        made.features.rows,
        "The study holds {count} OSM feature, from {origin}.",
        "The study holds {count:,} OSM features, from {origin}.",
        origin=name_text(made.features.origin, _LONGEST_FACT),
    )
    outside = tr(
        "A labeller may name a feature outside this extract, but is not offered one. Where such a "
        "counterpart went unnoticed, recall is overstated and duplicates are undercounted."
    )
    yield Paragraph(f"{holds} {outside}")
    if made.searches:
        yield Paragraph(_radii(made.searches))
    elif results.cases and not results.has_recall:
        yield Paragraph(tr("Only proposals were judged. No search for missed counterparts counts."))


def reproduction(results: Results) -> Blocks:
    made = results.provenance
    yield Heading(tr("How to reproduce this"))
    lines = [Line([item, [name_text(value, _LONGEST_FACT)]]) for item, value in _facts(results)]
    yield ReportTable("study", titled(tr("Item"), tr("Value")), lines, headed=False)
    if made.draws:
        yield Heading(tr("Draws"), 3)
        yield Paragraph(
            tr(
                "A record's ticket is the SHA-256 of SEED:RECORD_ID, and a draw takes the lowest "
                "tickets of each of its cells. Only the unbroken start of a draw's labelling order "
                "counts, so stopping early cannot bias the result."
            )
        )
        asks = {True: tr("judge and search"), False: tr("judge only")}
        lines = [
            Line([it.time[:10], [_design(it)], asks[it.searches], it.drawn, it.counted])
            for it in made.draws
        ]
        columns = titled(tr("Date"), tr("Design"), tr("Asks"), tr("Drawn"), tr("Counted"))
        yield ReportTable("draws", columns, lines)
    if made.labellers:
        yield Heading(tr("Labellers"), 3)
        lines = [Line([it.name, it.first[:10], it.last[:10], it.verdicts]) for it in made.labellers]
        columns = titled(tr("Labeller"), tr("From"), tr("Until"), tr("Verdicts"))
        yield ReportTable("labellers", columns, lines)
    if made.planted:
        yield Paragraph(
            tr(
                "Easy records were confirmed by the screenful, and some screens held a planted "
                "mismatch. The labellers caught {caught:,} of {planted:,} ({share:.0%}). A screen "
                "on which one was missed was not saved. A low rate suggests that other screens "
                "were confirmed without a look.",
                caught=made.caught,
                planted=made.planted,
                share=made.caught / made.planted,
            )
        )
    yield from _rules(results)
    yield attribution()


def attribution() -> Paragraph:
    text: Text = [
        tr(
            "Contains data © OpenStreetMap contributors, available under the Open Database License:"
        ),
        " ",
        Span("openstreetmap.org/copyright", url=f"{SITE}/copyright"),
        ". ",
        tr("The records keep their publisher's licence."),
    ]
    return Paragraph(text, "small")


def _radii(searches: list[Search]) -> str:
    limited = [it for it in searches if it.radius_m is not None]
    sentences = []
    if limited:
        near, far = (distance_text(it.radius_m or 0) for it in (limited[0], limited[-1]))
        sentences.append(
            tr_n(
                sum(it.records for it in limited),
                "For {count} labelled record, a search of {reach} found no counterpart.",
                "For {count:,} labelled records, a search of {reach} found no counterpart.",
                reach=near if near == far else tr("between {near} and {far}", near=near, far=far),
            )
        )
    if searches[-1].radius_m is None:
        sentences.append(
            tr_n(
                searches[-1].records,
                "For {count} labelled record, the answer that there is no counterpart names no "
                "radius, and is taken to hold at any distance.",
                "For {count:,} labelled records, the answer that there is no counterpart names no "
                "radius, and is taken to hold at any distance.",
            )
        )
    return " ".join(sentences)


def _facts(results: Results) -> Iterator[tuple[str, str]]:
    made, scores = results.provenance, results.scores
    yield tr("Study"), tr("{study}, with seed {seed}", study=made.study, seed=made.seed)
    for title, it in ((tr("Records"), made.records), (tr("OSM features"), made.features)):
        yield title, tr("{count:,} from {origin}", count=it.rows, origin=it.origin)
    for title, run in zip((tr("Run"), tr("Baseline")), made.runs, strict=False):
        yield title, _run(run, results)
    names = listed([name_text(dimension_name(it.name)) for it in made.dimensions])
    strata = tr("{count:,}, by {names}", count=len(scores.strata), names=names)
    yield tr("Strata"), strata if names else str(len(scores.strata))
    for slicing, dimension in zip(made.dimensions, results.study.strata.dimensions, strict=True):
        text = listed([name_text(label) for label in slicing.labels], 10)
        if spans := band_spans(dimension):
            bands = [
                tr("{band} at {span}", band=name_text(it), span=localised(span))
                for it, span in spans.items()
            ]
            text = f"{listed(bands, 10)} ({slicing.recipe['unit']})"
        if slicing.source:
            text = tr("{values}, from {source}", values=text, source=slicing.source)
        yield tr("By {dimension}", dimension=dimension_name(slicing.name)), text
    yield from _progress(results)
    intervals = tr(
        "Score intervals for ratios of weighted totals, for these very records (with the "
        "finite-population correction)"
    )
    if scores.population != THESE:
        intervals = tr(
            "Score intervals for ratios of weighted totals, for more records like these; Wilson's "
            "where a stratum has one simple sample"
        )
    yield tr("Intervals"), intervals
    yield tr("Counted"), counting(scores.unit)
    time = made.written[:16].replace("T", " ")
    written = tr("{time} UTC, by Conflation QA {version}", time=time, version=made.version)
    yield tr("Written"), written


def _progress(results: Results) -> Iterator[tuple[str, str]]:
    scores = results.scores
    labels = tr_n(
        scores.drawn,
        "{labelled:,} of {count} drawn record count",
        "{labelled:,} of {count:,} drawn records count",
        labelled=scores.overall.labelled,
    )
    unsettled = tr_n(
        scores.overall.open,
        "{count} counted record unsure or awaiting a judgement; {questions} in the queue",
        "{count:,} counted records unsure or awaiting a judgement; {questions} in the queue",
        questions=tr_n(results.provenance.questions, "{count} question", "{count:,} questions"),
    )
    waiting = tr_n(
        scores.waiting,
        "{count} record labelled, but not yet reached by a draw",
        "{count:,} records labelled, but not yet reached by a draw",
    )
    yield from {tr("Labels"): labels, tr("Open"): unsettled, tr("Waiting"): waiting}.items()


def _run(run: RunUsed, results: Results) -> str:
    every = results.study.by_link and not results.study.run(run.name).best_only
    which = tr("every candidate") if every else tr("the best candidate")
    score = localised(str(run.threshold))
    if not run.scored:
        passes = tr("it has no scores, so all that it lists is proposed")
    elif run.threshold is None:
        passes = tr("{which} is proposed, with no threshold", which=which)
    elif run.lower_is_better:
        passes = tr("{which} is proposed if it scores at most {score}", which=which, score=score)
    else:
        passes = tr("{which} is proposed if it scores at least {score}", which=which, score=score)
    name = quoted(run.name)
    if run.origin:
        name = tr("{run} from {origin}", run=name, origin=run.origin)
    return f"{name}; {passes}"


def _design(draw: DrawMade) -> str:
    design = draw.design
    methods = {
        "simple": tr("Simple random"),
        "focused": tr("Random, with more of the likely errors (focused)"),
        "changed": tr("Random among changed records"),
        "gold": tr("Every record of a gold set"),
        "fresh": tr("Random, in place of labels that a run has seen"),
    }
    parts = [methods.get(design["method"], design["method"])]
    if size := design.get("per_stratum"):
        in_all = tr("up to {size:,} in all", size=size)
        parts.append(in_all if design.get("overall") else tr("up to {size:,} a stratum", size=size))
    if target := design.get("target"):
        metric = term(design["purpose"])
        parts.append(tr("to test a {metric} of {target:g}%", metric=metric, target=100 * target))
    if only := design.get("only"):
        parts.append(tr("only in {stratum}", stratum=quoted(only)))
    if margin := design.get("margin"):
        parts.append(tr("to a margin of {margin:g} points", margin=100 * margin))
    if minutes := design.get("minutes"):
        parts.append(tr("to fill {minutes:g} minutes", minutes=minutes))
    if runs := [quoted(run) for run in design["runs"]]:
        parts.append(tr_n(len(runs), "for run {runs}", "for runs {runs}", runs=listed(runs)))
    return ", ".join(parts)


def _rules(results: Results) -> Blocks:
    rules = results.provenance.rules
    yield Heading(tr("Labelling rule"), 3)
    for rule in reversed(rules):
        name = tr("Version {number} of {date}", number=rule.version, date=rule.time[:10])
        given = tr_n(rule.verdicts, "{count} verdict", "{count:,} verdicts")
        yield Paragraph(
            tr("{version}, in force: {verdicts}.", version=name, verdicts=given)
            if rule is rules[-1]
            else tr("{version}: {verdicts}.", version=name, verdicts=given)
        )
        if rule is rules[-1] or rule.verdicts:
            yield Quotation(printable(rule.text).strip().splitlines())
    keys = ("version", "time", "verdicts", "text")
    yield sheet("rule", keys, ([getattr(rule, key) for key in keys] for rule in rules))
