"""What one transaction stores in a study, gathered before anything is written."""

from __future__ import annotations

import uuid
from collections.abc import Iterable, Mapping
from typing import Any

import pyarrow as pa

from ..clock import now
from ..model.draws import Draw, Goal
from ..model.places import Dataset
from ..model.requests import Request
from ..model.runs import Run
from ..model.strata import Strata
from ..model.tickets import Tickets
from ..model.trust import Outdated
from . import contents
from .catalog import Content
from .contents import ASIDE, DRAW, FEATURES, RECORDS, REMOVED, RULE, RUN, SETTING, Lineage


class Changes(dict[str, Content | None]):
    """Entries to store, or with None to remove. Each method returns the changes, for chaining."""

    @classmethod
    def of_new_study(cls, seed: int) -> Changes:
        return cls().put_setting("seed", seed).put_setting("study_id", uuid.uuid4().hex)

    def put_records(self, records: Dataset, tickets: Tickets) -> Changes:
        return self._put(RECORDS, contents.dataset_content(records, tickets))

    def put_features(self, features: Dataset) -> Changes:
        return self._put(FEATURES, contents.dataset_content(features))

    def mark_as_update(self, earlier: Mapping[str, str]) -> Changes:
        """Note that the records or features put so far are newer data, after `Study.updated`."""
        times = {key: now() for key in (RECORDS, FEATURES) if key in self}
        return self.put_setting("updated", {**earlier, **times})

    def put_unit(self, unit: str) -> Changes:
        return self.put_setting("unit", unit)

    def put_strata(self, strata: Strata) -> Changes:
        return self._put(contents.STRATA, contents.strata_content(strata))

    def put_run(self, run: Run, origin: str) -> Changes:
        return self._put(RUN + run.name, contents.run_content(run, origin))

    def put_run_aside(self, name: str, fingerprint: str, pairs: pa.Table) -> Changes:
        content = Content(fingerprint, {"pairs": pairs}) if len(pairs) else None
        return self._put(ASIDE + RUN + name, content)

    def put_score_column(self, run: str, column: str | None) -> Changes:
        return self.put_setting(f"score_column:{run}", column)

    def put_pinned(self, run: str | None) -> Changes:
        return self.put_setting("pinned", run)

    def put_handed_out(self, record_ids: Iterable[str]) -> Changes:
        return self.put_setting("handed_out", sorted(record_ids) or None)

    def remove_run(self, name: str) -> Changes:
        return self._remove(RUN + name)

    def put_draw(self, draw: Draw) -> Changes:
        return self._put(DRAW + draw.uid, contents.draw_content(draw))

    def put_draw_aside(self, uid: str, aside: contents.DrawAside) -> Changes:
        return self._put(ASIDE + DRAW + uid, contents.draw_aside_content(aside))

    def put_request(self, request: Request) -> Changes:
        return self._put(contents.REQUEST + request.run, contents.request_content(request))

    def put_goal(self, goal: Goal | None) -> Changes:
        return self.put_setting("goal", goal and goal._asdict())

    def remove_draw(self, uid: str) -> Changes:
        return self._remove(DRAW + uid)

    def put_trust(
        self, lineage: Lineage, grounds: Mapping[str, str], outdated: Mapping[str, Outdated]
    ) -> Changes:
        self.put_setting("absent_records", None)  # the grounds take its place
        return self._put(contents.TRUST, contents.trust_content(lineage, grounds, outdated))

    def put_rule(self, text: str, uid: str = "", time: str = "") -> Changes:
        """A version of the labelling rule: by default a new one, which comes into force now."""
        saved = Content({"time": time or now(), "text": text})
        return self._put(RULE + (uid or uuid.uuid4().hex[:12]), saved)

    def put_share(
        self, labeller: str, left_to_others: Iterable[str], review: Iterable[str] = ()
    ) -> Changes:
        ids = {"left_to_others": sorted(left_to_others), "review": [*review]}
        return self.put_setting("share", {"labeller": labeller, **ids})

    def put_drawn_regions(self, regions: Iterable[Mapping[str, Any]]) -> Changes:
        return self.put_setting("drawn_regions", list(regions))

    def put_backdrop(self, file_name: str) -> Changes:
        return self.put_setting("backdrop", file_name)

    def remove_share(self) -> Changes:
        return self.put_setting("share", None)

    def put_setting(self, name: str, value: Any) -> Changes:
        """Any JSON value. None removes the setting."""
        return self._put(SETTING + name, None if value is None else Content(value))

    def _remove(self, key: str) -> Changes:
        """The mark keeps the merge of an older copy from bringing it back."""
        return self._put(key, None)._put(REMOVED + key, Content(True))

    def _put(self, key: str, content: Content | None) -> Changes:
        self[key] = content
        return self
