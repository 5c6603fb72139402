"""The opening: what the figures must not be taken for, and then the finding in plain words."""

from __future__ import annotations

from collections.abc import Iterator

from ...language import localised, tr, tr_n
from ..analysis.caveats import caveats
from ..analysis.scores import FEW_LABELS, Row
from ..phrases import listed, term
from ..stats.estimator import Figure
from ..wording import (
    Words,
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
from .text import Text, name_text, printable, quoted, strong


def section(results: Results) -> Blocks:
    made = results.provenance
    source = name_text(results.source or made.records.origin, 1000)
    about = tr("{source} matched to OpenStreetMap", source=source)
    if results.title:
        run = quoted(results.scores.run)
        about = tr("{source} matched to OpenStreetMap by run {run}", source=source, run=run)
    yield Paragraph(f"{made.written[:10]} · {about}", "small")
    cautions = [caveat(it) for it in caveats(results.scores)] if results.cases else []
    if not results.cases:
        state = tr("A sample is drawn.") if results.scores.drawn else tr("No sample is drawn.")
        why = tr("Precision and recall are unknown until one is labelled.")
        cautions = [Words(tr("No labels count yet."), f"{state} {why}")]
    yield from (Paragraph([strong(it), f" {why}"], "notice") for it, why in cautions)
    yield from findings(results)
    if conclusion := printable(results.conclusion).strip():
        yield Paragraph(strong(tr("The author's conclusion")))
        yield Quotation(conclusion.splitlines())


def findings(results: Results) -> Iterator[Paragraph]:
    yield Paragraph(" ".join(_headline(results)), "lead")
    if results.cases:
        parts = (
            _other_counts(results),
            _weakest(results),
            _import_effect(results),
            verdict(results),
            _basis(results),
        )
        yield from map(Paragraph, filter(None, parts))


def _stated(figure: Figure) -> str:
    estimate, interval = share_parts(figure)
    return strong(estimate) + ("" if is_exact(figure) else f" {interval}")


def _headline(results: Results) -> Iterator[str]:
    overall, known = results.scores.overall, results.representative
    by_link = overall.links is not None
    links = tr_n(overall.links or 0, "{count} link to OSM", "{count:,} links to OSM")
    yield tr_n(
        overall.records,
        "The run proposes {what} for {matched:,} of {count} record.",
        "The run proposes {what} for {matched:,} of {count:,} records.",
        what=links if by_link else tr("an OSM feature"),
        matched=overall.proposals,
    )
    if not results.cases:
        return
    if not known:
        yield tr("The labels speak for too few of them to say how good it is overall.")
        return
    if "precision" not in known:
        yield tr("The labels speak for too few of its proposals to say how many are right.")
    elif overall.precision.estimate is not None:
        share = _stated(overall.precision)
        if not is_exact(overall.precision):
            share = tr("An estimated {share}", share=share)
        if by_link:
            yield tr("{share} of its links are right.", share=share)
        else:
            yield tr("{share} of its proposals are right.", share=share)
    share = _stated(overall.recall)
    if "recall" not in known and results.has_recall:
        yield tr("There are too few labels to say how many matches it misses.")
    elif "recall" not in known:
        yield tr("How many matches it misses is not known: the sample was not drawn to tell.")
    elif overall.recall.estimate is None:
        yield tr("No labelled record has a match in OSM, so recall is undefined.")
    elif by_link:
        yield tr("It finds {share} of the true links.", share=share)
    else:
        yield tr("It finds the match for {share} of the records that have one.", share=share)


def _other_counts(results: Results) -> Text:
    def figures(row: Row) -> str:
        return listed(
            [
                tr("{metric} is {share}", metric=term(it), share=share_text(getattr(row, it)))
                for it in results.representative
            ]
        )

    scores, sentences = results.scores, []
    if results.representative and (row := scores.overall.by_record):
        sentences.append(
            tr("By record, with only each one's best link, {figures}.", figures=figures(row))
        )
    if results.representative and (sized := results.by_size):
        sentences.append(
            tr(
                "Weighed {by}, of {total} in all, {figures}.",
                by=counting(sized.unit, sized.size_unit),
                total=size_text(sized.overall.size, sized.size_unit),
                figures=figures(sized.overall),
            )
        )
    if scores.partly_right and scores.partly_right.estimate:
        sentences.append(
            tr(
                "Of the records with links, {share} are only partly right: they have a right link, "
                "and a wrong or a missing one too.",
                share=share_text(scores.partly_right),
            )
        )
    return " ".join(sentences)


def _weakest(results: Results) -> Text:
    scores = results.scores
    found = weakest_strata(scores.overall, scores.strata, results.representative)
    named = [_weak_stratum(row, metrics, scores.overall, len(found) == 1) for row, metrics in found]
    sentences = [tr("The weakest stratum is {stratum}.", stratum=it) for it in named]
    if len(named) > 1:
        sentences = [
            tr("The weakest stratum for precision is {stratum}.", stratum=named[0]),
            tr("For recall it is {stratum}.", stratum=named[1]),
        ]
    lower = {
        other.stratum
        for row, metrics in found
        for metric in metrics
        for other in scores.strata
        if (share := getattr(other, metric).estimate) is not None
        and share < getattr(row, metric).estimate - 0.0005
    } - {row.stratum for row, _ in found}
    if names := [quoted(row.stratum) for row in scores.strata if row.stratum in lower]:
        sentences.append(
            tr("Estimates are lower, but less certain, in {strata}.", strata=listed(names, 2))
        )
    return " ".join(sentences)


def _weak_stratum(row: Row, metrics: list[str], overall: Row, name_metrics: bool) -> str:
    shares = [f"{term(it)} " * name_metrics + share_text(getattr(row, it)) for it in metrics]
    figures = listed(shares)
    if (fewest := min(getattr(row, it).labelled for it in metrics)) < FEW_LABELS:
        figures = tr_n(
            fewest,
            "{figures} from only {count} label",
            "{figures} from only {count} labels",
            figures=figures,
        )
    name = strong(quoted(row.stratum))
    if any(getattr(row, it).high < getattr(overall, it).estimate for it in metrics):
        return tr("{name}, with {figures}", name=name, figures=figures)
    return tr(
        "{name}, with {figures}, though that is not clearly below the overall figure",
        name=name,
        figures=figures,
    )


def _import_effect(results: Results) -> Text:
    found, overall = results.diagnosis, results.scores.overall
    sentences = []
    if overall.proposals and found.wrong_edits.estimate is not None:
        some = _about(found.wrong_edits)
        sentences.append(
            tr("In an import, {some} of the proposals would edit the wrong feature.", some=some)
            if overall.links is None
            else tr("In an import, {some} of the links would edit the wrong feature.", some=some)
        )
    unmatched = overall.records - overall.proposals
    if unmatched and found.duplicates.estimate is not None:
        some, is_one = _about(found.duplicates), found.duplicates.high == 1
        sentences.append(
            tr_n(
                unmatched,
                "Adding the {count} unmatched record to OSM would create {duplicates}.",
                "Adding the {count:,} unmatched records to OSM would create {duplicates}.",
                duplicates=tr_n(is_one, "{some} duplicate", "{some} duplicates", some=some),
            )
        )
    return " ".join([*sentences, *diagnosis_notes(found)] if sentences else [])


def _about(count: Figure) -> str:
    """A sample that shows none does not promise that there are none."""
    if is_exact(count):
        return localised(f"{count.estimate:,.0f}")
    if count.estimate:
        return tr("about {count}", count=count_text(count))
    return tr("between 0 and {most:,.0f}", most=count.high)


def _basis(results: Results) -> Text:
    scores = results.scores
    if is_exact(scores.overall.precision) and is_exact(scores.overall.recall):
        return tr(
            "Every record is labelled, so the figures are exact but for mistakes in labelling."
        )
    return [
        tr_n(
            scores.overall.labelled,
            "This rests on a random sample of {count} labelled record.",
            "This rests on a random sample of {count:,} labelled records.",
        ),
        " ",
        tr(
            "Brackets hold {level} confidence intervals, which allow for the luck of the draw but "
            "not for mistakes in labelling.",
            level=level_text(scores.confidence),
        ),
    ]
