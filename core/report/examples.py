"""Records to look at: errors of each kind, and those that a change fixed or broke."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter

import pyarrow as pa

from ...language import tr, tr_n
from ..analysis.by_link import PARTLY_RIGHT
from ..analysis.cases import OPEN, WRONG, Case
from ..analysis.outcomes import Outcome
from ..analysis.regression import Comparison
from ..arrays import rows_of
from ..phrases import capital, term
from .blocks import Blocks, Heading, Paragraph
from .results import Baseline, Results
from .tables import Column, Line, ReportTable, sheet
from .text import ASIDE, Span, Text, feature_link, name_text, place_link

SHOWN = 5
_MOST_IDS = 3


def _meanings() -> dict[str, str]:
    return {
        Outcome.WRONG_FEATURE.label: tr(
            "The record is in OSM, but the run proposes another feature."
        ),
        Outcome.FALSE_MATCH.label: tr(
            "The run proposes a feature for a record that is not in OSM."
        ),
        WRONG: tr("The proposal was rejected, and nobody searched for the right feature."),
        Outcome.MISSED.label: tr("The record is in OSM, but the run proposes nothing."),
        PARTLY_RIGHT: tr("The record has a right link, and a wrong or a missing one too."),
        OPEN: tr("Unresolved: the labels do not settle the outcome, so these may not be errors."),
    }


def section(results: Results) -> Blocks:
    meanings = _meanings()
    errors = [case for case in results.cases if case.outcome in meanings]
    if not errors:
        return
    yield Heading(tr("Example errors"))
    yield Paragraph(
        tr(
            "Up to {shown} of each kind, taken from the strata in turn. A record links to its "
            "place on openstreetmap.org and an OSM id to its feature, which may have been edited "
            "since. The score is that of the record's best candidate.",
            shown=SHOWN,
        )
    )
    features = _Features(results, errors)
    for outcome, meaning in meanings.items():
        if not (found := _in_turn([case for case in errors if case.outcome == outcome])):
            continue
        kind = capital(term(outcome))
        yield Heading(tr("{kind}: {count:,} in the sample", kind=kind, count=len(found)), 3)
        yield Paragraph(meaning, "small")
        yield _examples(found[:SHOWN], features)
    keys = ["record_id", "name", "stratum", "outcome", "osm_id", "score", "counterparts"]
    keys += ["wrong_links", "missed_links", "missed_because"] * results.study.by_link
    yield sheet("errors", keys, (attrgetter(*keys)(it) for it in errors if it.outcome != OPEN))


def _examples(found: list[Case], features: _Features) -> ReportTable:
    def ids(it: Case) -> tuple[str, str]:
        return (it.wrong_links, it.missed_links) if partly else (it.osm_id, it.counterparts)

    def line(it: Case) -> Line:
        why = ", ".join(map(term, dict.fromkeys((it.missed_because or "").split(";"))))
        return Line([_record(it), *map(features.text, ids(it)), why, it.score, it.stratum])

    partly = found[0].outcome == PARTLY_RIGHT
    given = tr("Wrong links") if partly else tr("Proposed")
    true = tr("Missed links") if partly else tr("Should be")
    columns = [
        Column(tr("Record")),
        Column(given if any(ids(it)[0] for it in found) else None),
        Column(true if any(ids(it)[1] for it in found) else None),
        Column(tr("Which was") if any(it.missed_because for it in found) else None),
        Column(tr("Score") if any(it.score is not None for it in found) else None),
        Column(tr("Stratum")),
    ]
    return ReportTable(None, columns, list(map(line, found)))


def changed_records(results: Results, baseline: Baseline, comparison: Comparison) -> Blocks:
    before = {case.record_id: case for case in baseline.cases}
    for change, title, ids in (
        ("broken", tr("Broken"), comparison.broken),
        ("fixed", tr("Fixed"), comparison.fixed),
    ):
        wanted = set(ids)
        if not (found := _in_turn([case for case in results.cases if case.record_id in wanted])):
            continue
        some = tr_n(len(found), "{count} labelled record", "{count:,} labelled records")
        if len(found) > SHOWN:
            some = tr("{records}, of which {shown} are shown", records=some, shown=SHOWN)
        yield Heading(tr("{kind}: {records}", kind=title, records=some), 3)
        pairs = [(before[case.record_id], case) for case in found]
        features = _Features(results, [case for pair in pairs for case in pair])
        columns = [
            Column(None, "record_id"),
            Column(tr("Record")),
            Column(tr("Baseline proposed")),
            Column(tr("This run proposes")),
            Column(tr("Outcome"), "outcome"),
            Column(tr("Stratum"), "stratum"),
            Column(None, "baseline_osm_id"),
            Column(None, "osm_id"),
        ]
        lines = []
        for old, new in pairs:
            ids = [old.osm_id, new.osm_id]
            shown = [
                _record(new),
                *map(features.text, ids, ids[::-1]),
                term(new.outcome),
                new.stratum,
            ]
            lines.append(Line([new.record_id, *shown, *ids]))
        yield ReportTable(change, columns, lines, SHOWN)


def _in_turn(cases: list[Case]) -> list[Case]:
    """The first of every stratum, then the second, starting with the strata that have most."""
    totals, seen = Counter(case.stratum for case in cases), Counter[str]()

    def turn(case: Case) -> tuple[int, int]:
        seen[case.stratum] += 1
        return seen[case.stratum], -totals[case.stratum]

    return sorted(cases, key=turn)


def _record(case: Case) -> Text:
    return _named(case.name, place_link(name_text(case.record_id), case.lon, case.lat))


def _named(name: str | None, link: Span) -> list[Span | str]:
    return [f"{name_text(name)}\n" if name else "", link]


class _Features:
    """Names for the features that some cases mention."""

    def __init__(self, results: Results, cases: Sequence[Case]) -> None:
        places = results.study.features
        ids = [it for case in cases for it in f"{case.osm_id};{case.counterparts}".split(";")]
        rows = rows_of(ids, places.ids)
        names = places.names.take(pa.array(rows, mask=rows < 0))
        self._names = dict(zip(ids, names.to_pylist(), strict=True))

    def text(self, joined: str, last: str = "") -> Text:
        """The list may be cut short, so those that are among the `last` ids give way."""
        if not joined:
            return [Span(tr("nothing"), ASIDE)]
        ids = sorted(joined.split(";"), key=set(last.split(";")).__contains__)
        text: list[Span | str] = []
        for osm_id in ids[:_MOST_IDS]:
            text += [";\n" if text else "", *_named(self._names.get(osm_id), feature_link(osm_id))]
        more = len(ids) - _MOST_IDS
        return [*text, " ", tr("and {count:,} more", count=more)] if more > 0 else text
