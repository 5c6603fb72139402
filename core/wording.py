"""Figures and their caveats as text, the same in every interface."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from ..language import localised, tr, tr_n
from .analysis.calibration import F_BETA, Calibration
from .analysis.caveats import Caveat, Kind, caveats
from .analysis.diagnosis import Diagnosis
from .analysis.regression import METRICS, PASS, REGRESSION, UNDECIDED, Change, Comparison, Floor
from .analysis.scores import INFINITE, Row, Scores
from .evidence.sizes import METRES
from .model.runs import LINKS
from .phrases import listed, term
from .stats.estimator import Figure

UNDEFINED = "n/a"
Style = Callable[[str], str]  # such as a report's bold type


def percent(share: float | None) -> str:
    """One decimal. Only all or nothing shows as 100 or 0."""
    if share is None:
        return tr("n/a")
    if 1e-9 < share < 1 - 1e-9:
        share = min(max(share, 0.001), 0.999)
    return localised(f"{share:.1%}")


def overlap(share: float) -> str:
    """How much of a shape another covers, in whole per cent. A sliver does not show as none."""
    return tr("{percent}%", percent="<1" if 0 < share <= 0.005 else round(100 * share))


def points(difference: float | None) -> str:
    """A difference of shares, in percentage points with its sign."""
    if difference is None:
        return tr("n/a")
    return localised(f"{100 * difference:+.1f}" if abs(difference) >= 0.0005 else "0.0")


def margin_text(margin: float | None, sign: str = "±") -> str:
    """Half an interval's width, in percentage points."""
    return tr("n/a") if margin is None else sign + localised(f"{100 * margin:.1f}")


def whole(number: float | None) -> str:
    return tr("n/a") if number is None else localised(f"{number:,.0f}")


def short_whole(number: float) -> str:
    """In about five characters."""
    if number < 9_999.5:
        return whole(number)
    if number < 999_500:
        return tr("{count}k", count=round(number / 1e3))
    return tr("{count}M", count=plain(number / 1e6, 2))


def plain(number: float, digits: int = 4) -> str:
    """Rounded to significant digits, without an exponent."""
    return localised(f"{float(f'{number:.{digits}g}'):.15g}")


def in_full(threshold: float) -> str:
    """With every digit, so that a copied threshold is read back the same."""
    return localised(repr(float(threshold)).removesuffix(".0"))


def share_parts(figure: Figure, brief: bool = False) -> tuple[str, str]:
    """The estimate, or why there is none, and the interval. A `brief` one is in whole points."""
    ends = _rounded_outwards(figure) if brief else (percent(figure.low), percent(figure.high))
    return _parts(figure, percent(figure.estimate), "{}-{}".format(*ends).replace("%", ""))


def change_parts(figure: Figure, brief: bool = False) -> tuple[str, str]:
    low, high = points(figure.low), points(figure.high)
    if brief:
        low, high = (f"{end:+}" if end else "0" for end in _rounded_outwards(figure))
    return _parts(figure, points(figure.estimate), tr("{low} to {high}", low=low, high=high))


def count_parts(figure: Figure) -> tuple[str, str]:
    return _parts(figure, whole(figure.estimate), f"{whole(figure.low)}-{whole(figure.high)}")


def _parts(figure: Figure, estimate: str, span: str) -> tuple[str, str]:
    if figure.reason:
        estimate = tr("too few labels")
    if is_exact(figure):
        span = tr("exact")
    return estimate, "" if figure.low is None else f"({span})"


def _rounded_outwards(figure: Figure) -> tuple[int, int]:
    return math.floor(100 * (figure.low or 0) + 1e-9), math.ceil(100 * (figure.high or 0) - 1e-9)


def share_text(figure: Figure, brief: bool = False) -> str:
    return " ".join(share_parts(figure, brief)).strip()


def change_text(figure: Figure) -> str:
    return " ".join(change_parts(figure)).strip()


def count_text(figure: Figure) -> str:
    return " ".join(count_parts(figure)).strip()


def raw_text(figure: Figure) -> str:
    return "" if not figure.labelled else f"{figure.hits}/{figure.labelled}"


def level_text(share: float) -> str:
    """A share that somebody chose, such as a confidence or a target, with no needless decimals."""
    return localised(f"{100 * share:g}%")


def distance_text(metres: float) -> str:
    return localised(f"{metres / 1000:,.4g} km" if metres >= 1000 else f"{metres:.3g} m")


def rough_distance(metres: float) -> str:
    """To the metre, or to a tenth of a kilometre."""
    if math.isnan(metres):
        return "–"
    return distance_text(round(metres) if metres < 1000 else round(metres, -2))


def duration(minutes: float) -> str:
    if minutes < 90:
        return tr("{count} min", count=round(minutes) or math.ceil(minutes))
    if minutes < 600:
        return tr("{count:.1f} hours", count=minutes / 60)
    return tr("{count:,.0f} hours", count=minutes / 60)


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
            "By size, each record weighs its length or area, shared equally among its links."
        ): scores.size_unit,
        tr("The intervals are for more records like these."): (scores.population == INFINITE),
    }
    return [text for text, applies in notes.items() if applies]


def headline(scores: Scores, stress: Style = str) -> list[str]:
    """What the run proposes and, as far as the labels can say, how good that is."""
    overall = scores.overall
    links = tr_n(overall.links or 0, "{count} link to OSM", "{count:,} links to OSM")
    proposes = tr_n(
        overall.records,
        "The run proposes {what} for {matched:,} of {count} record.",
        "The run proposes {what} for {matched:,} of {count:,} records.",
        what=links if scores.unit == LINKS else tr("an OSM feature"),
        matched=overall.proposals,
    )
    if not overall.labelled:
        return [proposes]
    if overall.precision.reason and overall.recall.reason:
        return [proposes, tr("The labels speak for too few of them to say how good it is overall.")]
    return [*filter(None, [proposes, _how_right(scores, stress), _how_complete(scores, stress)])]


def _how_right(scores: Scores, stress: Style) -> str:
    precision = scores.overall.precision
    if precision.reason:
        return tr("The labels speak for too few of its proposals to say how many are right.")
    if precision.estimate is None:
        return ""
    share = _stated(precision, stress)
    if scores.size_unit:
        by = counting(scores.unit, scores.size_unit)
        return tr("Weighed {by}, {share} of what the run matches is right.", by=by, share=share)
    if not is_exact(precision):
        share = tr("An estimated {share}", share=share)
    if scores.unit == LINKS:
        return tr("{share} of its links are right.", share=share)
    return tr("{share} of its proposals are right.", share=share)


def _how_complete(scores: Scores, stress: Style) -> str:
    recall = scores.overall.recall
    if recall.reason and scores.searched:
        return tr("There are too few labels to say how many matches it misses.")
    if recall.reason:
        return tr("How many matches it misses is not known: the sample was not drawn to tell.")
    if recall.estimate is None:
        return tr("No labelled record has a match in OSM, so recall is undefined.")
    share = _stated(recall, stress)
    if scores.size_unit:
        return tr("It finds {share} of what there is to match.", share=share)
    if scores.unit == LINKS:
        return tr("It finds {share} of the true links.", share=share)
    return tr("It finds the match for {share} of the records that have one.", share=share)


def _stated(figure: Figure, stress: Style) -> str:
    estimate, interval = share_parts(figure)
    return stress(estimate) + ("" if is_exact(figure) else f" {interval}")


def partly_right(scores: Scores) -> list[str]:
    if not (scores.partly_right and scores.partly_right.estimate):
        return []
    text = tr(
        "Of the records with links, {share} are only partly right: they have a right link, "
        "and a wrong or a missing one too.",
        share=share_text(scores.partly_right),
    )
    return [text]


def import_effect(found: Diagnosis, overall: Row) -> list[str]:
    """The wrong edits and the duplicates, as far as they are known."""
    sentences = []
    if overall.proposals and found.wrong_edits.estimate is not None:
        some = _about(found.wrong_edits)
        sentences.append(
            tr("In an import, {some} of the links would edit the wrong feature.", some=some)
            if found.unit == LINKS
            else tr(
                "In an import, {some} of the proposals would edit the wrong feature.", some=some
            )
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
    return sentences


def _about(count: Figure) -> str:
    """A sample that shows none does not promise that there are none."""
    if is_exact(count):
        return whole(count.estimate)
    if count.estimate:
        return tr("about {count}", count=count_text(count))
    return tr("between 0 and {most:,.0f}", most=count.high)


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


def quoted(name: str) -> str:
    return tr("“{name}”", name=name)


def check_verdict(
    found: Comparison, scores: Scores | None = None, stress: Style = str, name: Style = quoted
) -> str:
    """The result against the baseline. With the run's own `scores`, the overall changes follow."""
    outcomes = {
        PASS: tr("passes"),
        UNDECIDED: tr("is undecided"),
        REGRESSION: tr("finds a regression"),
    }
    run, outcome = name(found.baseline), stress(outcomes[found.own_result])
    if not found.overall.changed:
        return tr(
            "Against run {run}, the check {outcome}: the two propose the same for every record.",
            run=run,
            outcome=outcome,
        )
    said = tr("Against run {run}, the check {outcome}.", run=run, outcome=outcome)
    if found.own_result != PASS:
        places = [
            tr("overall ({cause})", cause=cause(it))
            if it is found.overall
            else tr("in {stratum} ({cause})", stratum=name(it.stratum), cause=cause(it))
            for it in found.with_result(found.own_result)
        ]
        said = tr(
            "Against run {run}, the check {outcome} {places}.",
            run=run,
            outcome=outcome,
            places=listed(places, 3),
        )
    if scores is None:
        return said
    # A change of precision needs only the changed records, but one of recall needs the rest too.
    knows_recall = scores.overall.labelled and not scores.overall.recall.reason
    moves = [
        tr("{metric} changes by {change} points", metric=term(metric), change=change_text(figure))
        for metric in (METRICS if knows_recall else METRICS[:1])
        if (figure := getattr(found.overall, metric)).estimate is not None
    ]
    return f"{said} {tr('Overall, {changes}.', changes=listed(moves))}" if moves else said


def cause(change: Change) -> str:
    """Why it did not pass."""
    if change.lost_all_proposals:
        return tr("all proposals lost")
    return listed([*map(term, change.causes)])


def gate_lines(found: Comparison) -> list[str]:
    """What a check found besides the changes against its baseline."""
    lines = [_floor_line(it) for it in found.floors]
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


def _floor_line(floor: Floor) -> str:
    hint = tr("Undecided: label a sample with the floor as its target.")
    if floor.open:
        hint = tr("Undecided: first settle the open records ({count:,}).", count=floor.open)
    return tr(
        "Floor of {floor:g}% for {metric}: {figure}. {result}",
        floor=100 * floor.minimum,
        metric=metric_name(floor.metric),
        figure=share_text(floor.figure),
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
    score = in_full(found.threshold)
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


def threshold_warnings(found: Calibration) -> list[str]:
    now, *others = (it.duplicates.estimate or 0 for it in found.effects.values())
    more = tr(
        "Records that lose their proposal become duplicates if you add them. For an import, "
        "use Decide."
    )
    return [more] * any(it >= now + 1 for it in others) + found.warnings


def _best_threshold(found: Calibration) -> str:
    if found.threshold is None or found.f_beta is None:
        return tr("Too few labels for recall: draw a sample for recall.")
    return tr(
        "The threshold {score} gives the highest F{beta:g}: {figure}. That is a little "
        "optimistic, since the same labels chose the threshold.",
        score=in_full(found.threshold),
        beta=found.target,
        figure=share_text(found.f_beta),
    )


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
            "{count} labelled record does not count yet.",
            "{count:,} labelled records do not count yet.",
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
