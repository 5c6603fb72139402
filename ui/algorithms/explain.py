"""Where a run fails."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputNumber, QgsProcessingOutputString

from ...language import english
from ..text import tr
from . import parameters as take
from .base import Algorithm, Results
from .figures import tell_caveats

if TYPE_CHECKING:
    from .call import Call


class Explain(Algorithm):
    key, stage = "explain", "results"

    def define(self) -> None:
        self.title = tr("Find weak slices")
        self.help = tr(
            "Searches every column for the few slices that hold most of a run's errors, or gives "
            "the figures by one column. One slice can be exported, sampled or sent to review."
        )
        self.inputs = [
            take.study(),
            take.run(),
            take.text("BY", tr("Column to slice by, in place of a search")),
            take.whole_number("SLICE", tr("Number of the slice to act on"), 1),
            take.whole_number("SAMPLE", tr("Further records to draw in it")),
            take.switch("REVIEW", tr("Send it to review")),
            *take.advanced(take.confidence()),
            take.table_out("OUTPUT", tr("Slices")),
            take.table_out("SLICE_RECORDS", tr("All records of that slice"), made=False),
            take.json_out(),
        ]
        self.outputs = [
            QgsProcessingOutputNumber("COUNT", tr("Slices")),
            QgsProcessingOutputString("FIRST", tr("Name of the first slice")),
        ]

    def work(self, call: Call) -> Results:
        from ...core.interfaces import replacing, write_table  # not with the provider

        core, asked = call.core, (call.study, call.run)
        found = core.explain(*asked, call["BY"] or None, call["CONFIDENCE"], call)
        figures = ("precision", "recall", "rest_precision", "rest_recall")
        columns = {"name": str, "records": int, **dict.fromkeys(figures, core.Figure)}
        columns |= {"precision_gain": float, "recall_gain": float}
        rows = [vars(it) | {"name": english(it.name)} for it in found.slices]
        call.write_rows("OUTPUT", columns, rows)
        call.write_json(found)
        call.note(found.note)
        tell_caveats(call, core.score(*asked), by_stratum=False)
        if found.slices and (call["SLICE_RECORDS"] or call["SAMPLE"] or call["REVIEW"]):
            records = core.records_in(*asked, found.numbered(call["SLICE"]))
            if call["SLICE_RECORDS"]:
                with replacing(call["SLICE_RECORDS"], call["OVERWRITE"]) as draft:
                    write_table(records, draft, "records")
            if call["REVIEW"]:
                core.send_to_review(*asked, records["record_id"].to_pylist(), call)
            if call["SAMPLE"]:
                core.sample_more(*asked, records["record_id"].to_pylist(), call["SAMPLE"], call)
        return {"COUNT": len(rows), "FIRST": rows[0]["name"] if rows else None}
