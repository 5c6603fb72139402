"""Figures and their caveats as text, the same in every interface."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..language import localised, tr, tr_n
from .analysis.calibration import F_BETA, Calibration
from .analysis.caveats import Caveat, Kind, caveats
from .analysis.diagnosis import Diagnosis
from .analysis.regression import PASS, REGRESSION, Change, Comparison, Floor
from .analysis.scores import INFINITE, Row, Scores
from .evidence.sizes import METRES
from .model.runs import LINKS
from .phrases import term
from .stats.estimator import Figure

UNDEFINED = "n/a"


def percent(share: float | None) -> str:
    """One decimal. Only all or nothing shows as 100 or 0."""
    if share is None:
        return tr("n/a")
    if 1e-9 < share < 1 - 1e-9:
        share = min(max(share, 0.001), 0.999)
    return localised(f"{share:.1%}")


def points(difference: float | None) -> str:
    """A difference of shares, in percentage points with its sign."""
    if difference is None:
        return tr("n/a")
    return localised(f"{100 * difference:+.1f}" if abs(difference) >= 0.0005 else "0.0")


def share_parts(figure: Figure) -> tuple[str, str]:
    """The estimate, or why there is none, and the interval."""
    span = f"{percent(figure.low)[:-1]}-{percent(figure.high)[:-1]}"
    return _parts(figure, percent(figure.estimate), span)


def change_parts(figure: Figure) -> tuple[str, str]:
    span = tr("{low} to {high}", low=points(figure.low), high=points(figure.high))
    return _parts(figure, points(figure.estimate), span)


def count_parts(figure: Figure) -> tuple[str, str]:
    return _parts(figure, _whole(figure.estimate), f"{_whole(figure.low)}-{_whole(figure.high)}")


def share_text(figure: Figure) -> str:
    return " ".join(share_parts(figure)).strip()


def change_text(figure: Figure) -> str:
    return " ".join(change_parts(figure)).strip()


def count_text(figure: Figure) -> str:
    return " ".join(count_parts(figure)).strip()


def raw_text(figure: Figure) -> str:
    return "" if not figure.labelled else f"{figure.hits}/{figure.labelled}"


def level_text(confidence: float) -> str:
    return localised(f"{100 * confidence:g}%")


def distance_text(metres: float) -> str:
    return localised(f"{metres / 1000:,.4g} km" if metres >= 1000 else f"{metres:.3g} m")


def size_text(size: float | None, unit: str | None) -> str:
    return localised(
        f"{(size or 0) / 1000:,.1f} km" if unit == METRES else f"{size or 0:,.0f} {unit}"
    )


def counting(unit: str, size_unit: str | None = None) -> str:
    """What a figure is a share of."""
    if size_unit is not None:
        return tr("by length") if size_unit == METRES else tr("by area")
    return tr("by link") if unit == LINKS else tr("by record")


def counting_notes(scores: Scores) -> list[str]:
    """How the figures count, unless it is plainly by record and for these very records."""
    notes = {
        tr(
            "By link, every pair of a record and a feature counts. By record, only each record's "
            "best link does."
        ): scores.unit == LINKS,
        tr(
            "Each record weighs its length or area, shared equally among its links."
        ): scores.size_unit,
        tr("The intervals are for more records like these."): (scores.population == INFINITE),
    }
    return [text for text, applies in notes.items() if applies]


def plain_finding(scores: Scores, text: Callable[[Figure], str]) -> list[str]:
    """Precision and recall as sentences, as far as they are known."""
    precision, recall = text(scores.overall.precision), text(scores.overall.recall)
    right = tr("Of the run's proposals, {share} are right.", share=precision)
    found = tr("It finds the match for {share} of the records that have one.", share=recall)
    if scores.size_unit:
        by = counting(scores.unit, scores.size_unit)
        right = tr(
            "Weighed {by}, {share} of what the run matches is right.", by=by, share=precision
        )
        found = tr("It finds {share} of what there is to match.", share=recall)
    elif scores.unit == LINKS:
        right = tr("Of the run's links, {share} are right.", share=precision)
        found = tr("It finds {share} of the true links.", share=recall)
    figures = {right: scores.overall.precision, found: scores.overall.recall}
    return [sentence for sentence, figure in figures.items() if figure.estimate is not None]


def beside_links(
    by_record: Row | Change | None, text: Callable[[Figure], str] = share_text
) -> list[str]:
    """What to say after some figures, if they are by link."""
    if by_record is None:
        return []
    precision, recall = text(by_record.precision), text(by_record.recall)
    return [
        tr(
            "These figures are by link. By record: precision {precision}, recall {recall}.",
            precision=precision,
            recall=recall,
        )
    ]


def is_exact(figure: Figure) -> bool:
    """Nothing that is still unknown could move it."""
    return figure.low is not None and (figure.high or 0) - figure.low < 1e-9


def metric_name(name: str) -> str:
    return {"precision": tr("precision"), "recall": tr("recall"), "f1": tr("F1")}[name]


def gate_lines(found: Comparison, text: Callable[[Figure], str] = share_text) -> list[str]:
    """What a check found besides the changes against its baseline."""
    lines = [_floor_line(it, text) for it in found.floors]
    if drift := found.drift:
        named = [it.stratum for it in drift.with_result(drift.result)]
        where = "; ".join(named[:3] + ["…"] * (len(named) > 3))
        lines.append(
            tr(
                "Against the pinned run '{run}': {result}{where}.",
                run=drift.baseline,
                result=term(drift.result),
                where="" if drift.result == PASS else f" ({where})",
            )
        )
    if found.improved:
        lines.append(tr("The run has improved, by more than chance explains."))
    return lines


def _floor_line(floor: Floor, text: Callable[[Figure], str]) -> str:
    hint = tr("Undecided: label a sample with the floor as its target.")
    if floor.open:
        hint = tr("Undecided: first settle the open records ({count:,}).", count=floor.open)
    return tr(
        "Floor of {floor:g}% for {metric}: {figure}. {result}",
        floor=100 * floor.minimum,
        metric=metric_name(floor.metric),
        figure=text(floor.figure),
        result={PASS: tr("It is met."), REGRESSION: tr("It is not met.")}.get(floor.result, hint),
    )


def threshold_advice(found: Calibration) -> str:
    if found.metric == F_BETA:
        return _best_threshold(found)
    metric, target = metric_name(found.metric), level_text(found.target)
    if found.threshold is None:
        outlook = tr("None reaches it in the labels so far.")
        if found.more_labels is not None:
            outlook = tr("About {count:,} more labels might find one.", count=found.more_labels)
        none = tr("No threshold safely gives a {metric} of {target}.", metric=metric, target=target)
        return f"{none} {outlook}"
    score = localised(_in_full(found.threshold))
    if found.lower_is_better:
        return tr(
            "A score of at most {score} safely gives a {metric} of {target}.",
            score=score,
            metric=metric,
            target=target,
        )
    return tr(
        "A score of at least {score} safely gives a {metric} of {target}.",
        score=score,
        metric=metric,
        target=target,
    )


def _best_threshold(found: Calibration) -> str:
    if found.threshold is None or found.f_beta is None:
        return tr("Too few labels for recall: draw a sample for recall.")
    return tr(
        "The threshold {score} gives the highest F{beta:g}: {figure}. That is a little "
        "optimistic, since the same labels chose the threshold.",
        score=localised(_in_full(found.threshold)),
        beta=found.target,
        figure=share_text(found.f_beta),
    )


def _in_full(threshold: float) -> str:
    """With every digit, so that a copied threshold is read back the same."""
    return repr(float(threshold)).removesuffix(".0")


def _whole(number: float | None) -> str:
    return tr("n/a") if number is None else localised(f"{number:,.0f}")


def _parts(figure: Figure, estimate: str, span: str) -> tuple[str, str]:
    span = tr("exact") if is_exact(figure) else span
    return tr(
        "too few labels"
    ) if figure.reason else estimate, "" if figure.low is None else f"({span})"


class Words(NamedTuple):
    """Both are in the user's language; `language.english` turns them back."""

    brief: str  # enough where room is short
    detail: str

    def __str__(self) -> str:
        return f"{self.brief} {self.detail}"


def caveat(said: Caveat) -> Words:
    count = said.records
    held_back = tr("Where the labels cannot speak for a figure, it has no estimate.")
    left_out = tr("The estimates describe only the rest, and the intervals allow for any result.")
    briefs = {
        Kind.LABEL_ON: tr("Too few labels for some figures: answer the rest of the queue."),
        Kind.SETTLE_OPEN: tr("Too few labels for some figures: settle the open records."),
        Kind.SAMPLE_ALL: tr("Too few labels for some figures: label a sample of all records."),
        Kind.SAMPLE_MORE: tr("Too few labels for some figures: draw a larger sample."),
        Kind.SAMPLE_FOR_RECALL: tr("Too few labels for recall: draw a sample for recall."),
        Kind.PROVISIONAL: tr("Provisional: {count:,} open.", count=count),
        Kind.UNREACHED_RECORDS: tr_n(
            count, "No label speaks for {count} record.", "No label speaks for {count:,} records."
        ),
        Kind.UNREACHED_PROPOSALS: tr_n(
            count,
            "No label speaks for {count} proposal.",
            "No label speaks for {count:,} proposals.",
        ),
        Kind.UNSCORED_ROWS: tr_n(
            count,
            "{count} further row passes the threshold unscored.",
            "{count:,} further rows pass the threshold unscored.",
        ),
        Kind.WAITING: tr_n(
            count,
            "{count} more waits for the sample to reach it.",
            "{count:,} more wait for the sample to reach them.",
        ),
        Kind.HANDED_OUT: tr("Labelled records set aside for training: {count:,}.", count=count),
        Kind.TRAINED: tr("The run was trained on the labels, so its figures rest on fresh ones."),
        Kind.DETECTED: tr(
            "The run treats labelled records unlike the rest, as if it had been trained on them "
            "or patched, so its figures rest on fresh labels."
        ),
        Kind.SIMULATED: tr("Includes simulated labels."),
    }
    details = {
        Kind.PROVISIONAL: tr(
            "An open record is unsure, or awaits a judgement. Precision and recall count it as "
            "wrong, and the intervals allow for its being right."
        ),
        **dict.fromkeys(
            (Kind.HANDED_OUT, Kind.TRAINED, Kind.DETECTED),
            tr("A record whose label the run has seen speaks for itself, and for no other."),
        ),
        Kind.UNREACHED_RECORDS: left_out,
        Kind.UNREACHED_PROPOSALS: left_out,
        Kind.UNSCORED_ROWS: tr(
            "Only each record's best candidate is scored. If the run means the others as links "
            "too, let the study count links."
        ),
        Kind.WAITING: tr("A label counts once all records before it in a sample's order are done."),
        Kind.SIMULATED: tr(
            "They were made from a table of known pairs, so the figures are only as true as that "
            "table."
        ),
    }
    return Words(briefs[said.kind], details.get(said.kind, held_back))


def caveat_lines(*runs: Scores, by_stratum: bool = True) -> list[tuple[str, bool]]:
    """Each once, with whether it is a warning. One that holds for only some runs names them."""
    names: dict[Caveat, list[str]] = {}
    for scores in runs:
        for it in caveats(scores, by_stratum):
            names.setdefault(it, []).append(scores.run)
    return [
        (f"{', '.join(some)}: " * (len(some) < len(runs)) + str(caveat(it)), it.is_warning)
        for it, some in names.items()
    ]


def diagnosis_notes(found: Diagnosis) -> list[str]:
    """What must be said beside its counts."""
    notes = {
        tr_n(
            found.unresolved,
            "{count} labelled record is unresolved. It is not counted as an error here, and the "
            "intervals allow for any answer.",
            "{count:,} labelled records are unresolved. They are not counted as errors here, and "
            "the intervals allow for any answer.",
        ): found.unresolved,
        tr("Too few labels to count the duplicates: label more of a sample for recall."): (
            found.duplicates.reason
        ),
        tr("Too few labels to count the wrong edits: label more proposals."): (
            found.wrong_edits.reason
        ),
    }
    return [text for text, applies in notes.items() if applies]
