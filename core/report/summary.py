"""The opening: what the figures must not be taken for, and then the finding in plain words."""

from __future__ import annotations

from collections.abc import Iterator

from ...language import english
from ..analysis.caveats import caveats
from ..analysis.scores import FEW_LABELS
from ..phrases import counted, listed
from ..stats.estimator import Figure
from ..wording import (
    caveat,
    count_text,
    counting,
    diagnosis_notes,
    is_exact,
    level_text,
    share_parts,
    share_text,
    size_text,
)
from .blocks import Blocks, Paragraph, Quotation
from .by_stratum import weakest_strata
from .comparison import verdict
from .results import Results
from .text import Span, Text, name_text, printable, quoted, strong


def section(results: Results) -> Blocks:
    made = results.provenance
    source = name_text(results.source or made.records.origin, 1000)
    run = f" by run {quoted(results.scores.run)}" * bool(results.title)
    yield Paragraph(f"{made.written[:10]} · {source} matched to OpenStreetMap{run}", "small")
    if results.cases:
        said = map(caveat, caveats(results.scores))
        cautions = [(english(it.brief), english(it.detail)) for it in said]
    else:
        state = "A sample is drawn" if results.scores.drawn else "No sample is drawn"
        why = f"{state}. Precision and recall are unknown until one is labelled."
        cautions = [("No labels count yet.", why)]
    yield from (Paragraph([strong(it), f" {why}"], "notice") for it, why in cautions)
    yield from findings(results)
    if conclusion := printable(results.conclusion).strip():
        yield Paragraph([strong("The author's conclusion")])
        yield Quotation(conclusion.splitlines())


def findings(results: Results) -> Iterator[Paragraph]:
    yield Paragraph(_headline(results), "lead")
    if results.cases:
        parts = (
            _other_counts(results),
            _weakest(results),
            _import_effect(results),
            verdict(results),
            _basis(results),
        )
        yield from map(Paragraph, filter(None, parts))


def _stated(figure: Figure) -> list[Span | str]:
    estimate, interval = share_parts(figure)
    return [strong(estimate), "" if is_exact(figure) else f" {interval}"]


def _headline(results: Results) -> Text:
    overall, known = results.scores.overall, results.representative
    by_link = overall.links is not None
    proposed = counted(overall.links or 0, "link") + " to OSM" if by_link else "an OSM feature"
    text: list[Span | str] = [
        f"The run proposes {proposed} for {overall.proposals:,} of "
        f"{counted(overall.records, 'record')}."
    ]
    if not results.cases:
        return text
    if not known:
        return [*text, " The labels speak for too few of them to say how good it is overall."]
    if "precision" not in known:
        text += [" The labels speak for too few of its proposals to say how many are right."]
    elif overall.precision.estimate is not None:
        opening = " " if is_exact(overall.precision) else " An estimated "
        what = "links" if by_link else "proposals"
        text += [opening, *_stated(overall.precision), f" of its {what} are right."]
    if "recall" not in known and results.has_recall:
        text += [" There are too few labels to say how many matches it misses."]
    elif "recall" not in known:
        text += [" How many matches it misses is not known: the sample was not drawn to tell."]
    elif overall.recall.estimate is None:
        text += [" No labelled record has a match in OSM, so recall is undefined."]
    elif by_link:
        text += [" It finds ", *_stated(overall.recall), " of the true links."]
    else:
        share = _stated(overall.recall)
        text += [" It finds the match for ", *share, " of the records that have one."]
    return text


def _other_counts(results: Results) -> Text:
    scores, sentences = results.scores, []
    ways = {"By record, with only each one's best link,": scores.overall.by_record}
    if sized := results.by_size:
        total = size_text(sized.overall.size, sized.size_unit)
        ways[f"Weighed {english(counting(sized.unit, sized.size_unit))}, of {total} in all,"] = (
            sized.overall
        )
    for way, row in ways.items():
        if row and results.representative:
            figures = [f"{it} is {share_text(getattr(row, it))}" for it in results.representative]
            sentences.append(f"{way} {listed(figures)}.")
    if scores.partly_right and scores.partly_right.estimate:
        sentences.append(
            f"Of the records with links, {share_text(scores.partly_right)} are only partly right: "
            "they have a right link, and a wrong or a missing one too."
        )
    return " ".join(sentences)


def _weakest(results: Results) -> Text:
    scores = results.scores
    found = weakest_strata(scores.overall, scores.strata, results.representative)
    text: list[Span | str] = []
    lower: set[str] = set()
    for row, metrics in found:
        opening = " For recall it is " if text else "The weakest stratum is "
        if len(found) > 1 and not text:
            opening = "The weakest stratum for precision is "
        figures = [
            f"{it} {share_text(getattr(row, it))}"
            if len(found) == 1
            else share_text(getattr(row, it))
            for it in metrics
        ]
        stands_out = any(
            getattr(row, it).high < getattr(scores.overall, it).estimate for it in metrics
        )
        fewest = min(getattr(row, it).labelled for it in metrics)
        text += [
            opening,
            strong(quoted(row.stratum)),
            f", with {listed(figures)}",
            f" from only {counted(fewest, 'label')}" if fewest < FEW_LABELS else "",
            "." if stands_out else ", though that is not clearly below the overall figure.",
        ]
        lower |= {
            other.stratum
            for metric in metrics
            for other in scores.strata
            if (share := getattr(other, metric).estimate) is not None
            and share < getattr(row, metric).estimate - 0.0005
        }
    lower -= {row.stratum for row, _ in found}
    if names := [quoted(row.stratum) for row in scores.strata if row.stratum in lower]:
        text.append(f" Estimates are lower, but less certain, in {listed(names, 2)}.")
    return text


def _import_effect(results: Results) -> Text:
    found, overall = results.diagnosis, results.scores.overall
    sentences = []
    if overall.proposals and found.wrong_edits.estimate is not None:
        count = _about(found.wrong_edits)
        what = "proposals" if overall.links is None else "links"
        sentences.append(f"In an import, {count} of the {what} would edit the wrong feature.")
    unmatched = overall.records - overall.proposals
    if unmatched and found.duplicates.estimate is not None:
        sentences.append(
            f"Adding the {counted(unmatched, 'unmatched record')} to OSM would create "
            f"{_about(found.duplicates)} duplicate{'s' * (found.duplicates.high != 1)}."
        )
    return " ".join([*sentences, *map(english, diagnosis_notes(found))] if sentences else [])


def _about(count: Figure) -> str:
    """A sample that shows none does not promise that there are none."""
    if is_exact(count):
        return f"{count.estimate:,.0f}"
    return f"about {count_text(count)}" if count.estimate else f"between 0 and {count.high:,.0f}"


def _basis(results: Results) -> Text:
    scores = results.scores
    if is_exact(scores.overall.precision) and is_exact(scores.overall.recall):
        return "Every record is labelled, so the figures are exact but for mistakes in labelling."
    return (
        f"This rests on a random sample of {counted(scores.overall.labelled, 'labelled record')}. "
        f"Brackets hold {level_text(scores.confidence)} confidence intervals, which allow for the "
        "luck of the draw but not for mistakes in labelling."
    )
