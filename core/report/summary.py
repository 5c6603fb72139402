"""The opening: what the figures must not be taken for, and then the finding in plain words."""

from __future__ import annotations

from ...language import tr, tr_n
from ..analysis.caveats import caveats
from ..analysis.scores import FEW_LABELS, Row, is_wide
from ..phrases import listed, term
from ..wording import (
    Words,
    caveat,
    counting,
    diagnosis_notes,
    headline,
    import_effect,
    is_exact,
    level_text,
    partly_right,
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
    yield Paragraph(" ".join(headline(results.scores, strong)), "lead")
    if results.cases:
        parts = (_other_counts, _weakest, _import_effect, verdict, _basis)
        yield from (Paragraph(text) for part in parts if (text := part(results)))
    if conclusion := printable(results.conclusion).strip():
        yield Paragraph(strong(tr("The author's conclusion")))
        yield Quotation(conclusion.splitlines())


def _other_counts(results: Results) -> Text:
    def figures(row: Row) -> str:
        shares = {term(it): share_text(getattr(row, it)) for it in results.representative}
        return listed([tr("{metric} is {share}", metric=it, share=shares[it]) for it in shares])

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
    return " ".join([*sentences, *partly_right(scores)])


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
    wide = [it.labelled for metric in metrics if is_wide(it := getattr(row, metric))]
    if (fewest := min(wide, default=FEW_LABELS)) < FEW_LABELS:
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
    sentences = import_effect(results.diagnosis, results.scores.overall)
    return " ".join([*sentences, *diagnosis_notes(results.diagnosis)] if sentences else [])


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
