"""The opening: what the figures must not be taken for, and then the finding in plain words."""

from __future__ import annotations

from collections.abc import Iterator

from ..metrics.estimator import Figure
from ..metrics.scores import FEW_LABELS, Row
from ..wording import count_text, percent, share_text
from .blocks import Blocks, Paragraph
from .by_stratum import METRICS
from .comparison import verdict
from .results import Results
from .text import Span, Text, counted, level_text, name_text, quoted, strong


def section(results: Results) -> Blocks:
    made = results.provenance
    yield Paragraph(
        f"{name_text(made.records.origin)} matched to OpenStreetMap · {made.written[:10]}", "small"
    )
    yield from (Paragraph([strong(f"{it}."), f" {why}"], "notice") for it, why in cautions(results))
    yield from findings(results)


def cautions(results: Results) -> Iterator[tuple[str, str]]:
    """Each with a title and its explanation."""
    scores = results.scores
    if not results.cases:
        step = "label it" if scores.drawn else "label one"
        state = "A sample is drawn" if scores.drawn else "No sample is drawn"
        yield "No labels count yet", f"{state}. There are no figures until you {step}."
        return
    if scores.simulated:
        extent = "Some" if len(results.provenance.labellers) > 1 else "The"
        yield (
            "Simulated labels",
            f"{extent} labels were generated from a table of known pairs. Nobody checked those "
            "records, so the figures are only as true as that table.",
        )
    if scores.provisional:
        yield (
            "Provisional",
            f"The answer is unsure or still awaited for {counted(scores.overall.open, 'record')} "
            "in the sample. Each counts against the run, and the intervals cover either answer.",
        )
    proposals, records = results.unreached
    if proposals or records:
        gap = counted(records, "record") if records else counted(proposals, "proposal")
        yield (
            "Incomplete",
            f"No label yet speaks for {gap}. The estimates leave them out, and the intervals "
            "allow for any result among them.",
        )


def findings(results: Results) -> Iterator[Paragraph]:
    yield Paragraph(_headline(results), "lead")
    if results.cases:
        parts = (_weakest(results), _import_effect(results), verdict(results), _basis(results))
        yield from map(Paragraph, filter(None, parts))


def weakest(strata: list[Row], metric: str) -> Row | None:
    """By the top of its interval, since the lowest estimate is often just the thinnest sample."""
    known = [row for row in strata if getattr(row, metric).estimate is not None]
    if len(known) < 2:
        return None
    row = min(known, key=lambda row: getattr(row, metric).high)
    return row if getattr(row, metric).estimate < 1 - 1e-9 else None


def _stated(figure: Figure) -> list[Span | str]:
    estimate, _, interval = share_text(figure).partition(" ")
    return [strong(estimate), f" {interval}"]


def _headline(results: Results) -> Text:
    overall = results.scores.overall
    text: list[Span | str] = [
        f"The run proposes an OSM feature for {overall.proposals:,} of "
        f"{counted(overall.records, 'record')}."
    ]
    if overall.precision.estimate is not None:
        text += [" An estimated ", *_stated(overall.precision), " of its proposals are right."]
    if overall.recall.estimate is not None:
        text += [
            " It finds the match for ",
            *_stated(overall.recall),
            " of the records that have one.",
        ]
    elif results.has_recall:
        text += [" No labelled record has a match in OSM, so recall is undefined."]
    elif results.cases:
        text += [" How many matches it misses is not known: only its proposals were checked."]
    return text


def _weakest(results: Results) -> Text:
    text: list[Span | str] = []
    strata = results.scores.strata
    for metric in METRICS:
        if (row := weakest(strata, metric)) is None:
            continue
        figure: Figure = getattr(row, metric)
        opening = f" For {metric} it is " if text else f"The weakest stratum for {metric} is "
        few = ", from few labels" if row.labelled < FEW_LABELS else ""
        text += [opening, strong(quoted(row.stratum)), f", at {share_text(figure)}{few}."]
        lower = [
            (share, other.stratum)
            for other in strata
            if (share := getattr(other, metric).estimate) is not None
            and share < (figure.estimate or 0) - 0.0005
        ]
        if lower:
            share, name = min(lower)
            text += [f" The estimate for {quoted(name)} is lower, {percent(share)}, but less sure."]
    return text


def _import_effect(results: Results) -> Text:
    found, overall = results.diagnosis, results.scores.overall
    sentences = []
    if overall.proposals and found.wrong_edits.estimate is not None:
        sentences.append(
            f"In an import, about {count_text(found.wrong_edits)} of the proposals would edit the "
            "wrong feature."
        )
    unmatched = overall.records - overall.proposals
    if unmatched and found.duplicates.estimate is not None:
        sentences.append(
            f"Adding the {counted(unmatched, 'unmatched record')} to OSM would create about "
            f"{count_text(found.duplicates)} duplicates."
        )
    return " ".join(sentences)


def _basis(results: Results) -> Text:
    scores = results.scores
    return (
        f"This rests on a random sample of {counted(scores.overall.labelled, 'labelled record')}. "
        f"Brackets hold {level_text(scores.confidence)} confidence intervals, which allow for the "
        "luck of the draw but not for mistakes in labelling."
    )
