"""The choice of strata: a line for each way to slice the records."""

from __future__ import annotations

from enum import IntEnum
from functools import partial
from typing import NamedTuple

from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QGridLayout, QToolButton, QWidget

from ...core import (
    Classes,
    Density,
    DrawnRegions,
    Feedback,
    Named,
    Regions,
    Scores,
    Size,
    Study,
    score,
    strata,
)
from ...core.phrases import dimension_name, listed
from ...core.strata import Dimension, Recipe, number_text
from ...core.wording import share_text
from ...language import localised, tr
from ..dialogs import accepted
from ..parts import ShortLabel, heading, icon_button, narrow, row, stack
from ..style import Tone
from ..workspace import Workspace
from .region_bar import RegionBar
from .strata_classes import ClassesDialog
from .strata_density import DensityDialog, describe_bands, short_unit
from .strata_dialog import PendingRecipe, RecipeDialog, RegionsDialog
from .strata_map import StrataMap

MOST_IN_SUMMARY = 30


class Slot(IntEnum):
    """The panel's lines, in the order in which they make up a stratum's name."""

    DENSITY = 0
    CLASS = 1
    COLUMN = 2
    NAMED = 3
    SIZE = 4
    REGIONS = 5
    FURTHER = 6  # whatever the command or the API has made beyond one of each
    DRAWN = 7


class Line(NamedTuple):
    title: str
    hint: str = ""  # while it is not in use
    plain: Recipe | None = None  # what a tick makes; with none, it opens the settings


def _lines() -> dict[Slot, Line]:
    return {
        Slot.DENSITY: Line(tr("Density"), tr("from sparse to dense"), Density()),
        Slot.CLASS: Line(tr("Class"), tr("of the record, or the polygon it lies in"), Classes()),
        Slot.COLUMN: Line(tr("Column"), tr("any other column of the records")),
        Slot.NAMED: Line(tr("Name"), tr("named or unnamed"), Named()),
        Slot.SIZE: Line(tr("Size"), tr("bands of length or area"), Size()),
        Slot.REGIONS: Line(tr("Region layer"), tr("districts or other polygons")),
        Slot.FURTHER: Line(tr("Further")),
        Slot.DRAWN: Line(tr("My regions"), plain=DrawnRegions()),
    }


class StrataPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._recipes: list[Recipe] = []
        self._slots: list[Slot] = []
        self._switched_off: dict[Slot, Recipe] = {}
        self._on_map = False
        self._picked_out = ""
        self.map = StrataMap(workspace, self)
        self.regions = RegionBar(workspace)
        self.regions.region_picked.connect(self.map.dots.frame)
        self.regions.region_saved.connect(self._show_region_saved)
        self.colour = narrow(QComboBox(accessibleName=tr("Colour the map by")), 14)
        self.colour.activated.connect(lambda: self.pick_out(""))
        self.basemap_button = icon_button("/mIconXyz.svg", tr("OpenStreetMap basemap"))
        self.basemap_button.clicked.connect(workspace.basemap.toggle)
        self.title = heading()
        self.ticks: dict[Slot, QCheckBox] = {}
        self.summaries: dict[Slot, ShortLabel] = {}
        self.editors: dict[Slot, QToolButton] = {}

        top = (self.title, tr("Map:"), self.colour, self.basemap_button)
        column = stack(self, row(*top, stretch=[self.title], spacing=2), spacing=2)
        column.addLayout(self._make_lines())
        column.addWidget(self.regions.guide)
        workspace.study_closed.connect(self._switched_off.clear)

    def refresh(self) -> None:
        study = self._workspace.study
        self._recipes = strata.recipes_of(study) if study else []
        self._slots = []
        for slot in map(_slot_of, self._recipes):
            self._slots.append(Slot.FURTHER if slot in self._slots else slot)
        self.regions.show_regions()
        if study is None:
            self.regions.put_tool_away()
            return
        count = len(study.strata)
        self.title.setText(tr("{count} strata", count=count) if count > 1 else tr("One stratum"))
        for slot, tick in self.ticks.items():
            tick.setChecked(slot in self._slots)
        for slot, summary in self.summaries.items():
            text, tooltip, in_use = self._summary(slot)
            summary.say(text, tooltip, None if in_use else Tone.MUTED)
        self.ticks[Slot.DRAWN].setEnabled(self.regions.chosen is not None)
        for slot, offered in ((Slot.FURTHER, False), (Slot.SIZE, study.records.mostly_shapes)):
            for part in (self.ticks[slot], self.summaries[slot]):
                part.setVisible(offered or slot in self._slots)
        self._list_colourings([dimension.name for dimension in study.strata.dimensions])
        self.pick_out(self._picked_out)

    def set_on_map(self, on_map: bool) -> None:
        self._on_map = on_map
        if on_map:
            self.pick_out(self._picked_out)
        else:
            self.regions.put_tool_away()
            self.map.hide()

    def pick_out(self, stratum: str) -> None:
        """Show one stratum against the rest or, with "", all of them."""
        self._picked_out = stratum
        if self._on_map:
            self.map.show(self.colour.currentData(), stratum)

    def shut_down(self) -> None:
        self.regions.shut_down()
        self.map.dots.shut_down()

    def _make_lines(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        for slot, (title, *_) in _lines().items():
            self.ticks[slot] = QCheckBox(title)
            self.ticks[slot].clicked.connect(partial(self._tick, slot))
            grid.addWidget(self.ticks[slot], slot, 0)
            if slot is not Slot.DRAWN:
                self.summaries[slot] = ShortLabel()
                grid.addWidget(self.summaries[slot], slot, 1)
            if slot in (Slot.DENSITY, Slot.CLASS, Slot.COLUMN, Slot.REGIONS):
                tip = tr("Settings: {name}", name=title)
                button = icon_button("mActionOptions.svg", tip, partial(self._edit, slot))
                button.setFixedHeight(self.ticks[slot].sizeHint().height())
                self.editors[slot] = button
                grid.addWidget(button, slot, 2)
        grid.addWidget(self.regions, Slot.DRAWN, 1, 1, 2)
        return grid

    def _made(self, slot: Slot) -> list[Dimension]:
        study = self._workspace.study
        pairs = zip(study.strata.dimensions if study else [], self._slots, strict=False)
        return [dimension for dimension, its_slot in pairs if its_slot is slot]

    def _summary(self, slot: Slot) -> tuple[str, str, bool]:
        """A line, its tooltip, and whether it tells of strata that exist."""
        made = self._made(slot)
        if not made:
            return _lines()[slot].hint, "", False
        dimension = made[0]
        text = ", ".join(dimension.labels[:MOST_IN_SUMMARY])
        if slot is not Slot.FURTHER and (breaks := dimension.recipe.get("breaks")):
            at = listed([localised(number_text(it)) for it in breaks])
            line = tr("split at {breaks} {unit}", breaks=at, unit=short_unit(dimension))
            tooltip = describe_bands(dimension) if slot is Slot.DENSITY else text
            return line.strip(), tooltip, True
        if slot is Slot.FURTHER:
            text = ", ".join(dimension.name for dimension in made)
        elif slot is Slot.COLUMN:
            text = f"{dimension.name}: {text}"
        elif len(dimension.labels) > 4:
            text = f"{len(dimension.labels)}: {text}"
        return text, text, True

    def _list_colourings(self, names: list[str]) -> None:
        before = self.colour.currentText()
        self.colour.clear()
        for position, name in enumerate(names):
            self.colour.addItem(tr("by {name}", name=dimension_name(name)), position)
        if not names:
            self.colour.addItem(tr("all records"), 0)
        self.colour.addItem(tr("no records"))
        self.colour.setCurrentText(before)

    def _show_region_saved(self) -> None:
        self._colour_by(Slot.DRAWN)
        for dimension in self._made(Slot.DRAWN):
            self._workspace.breakdown_requested.emit(dimension.name)
            self._tell_region_total(dimension.name, self.regions.chosen or "")
            if len(self._slots) > 1:
                text = tr("To sample a region as one stratum, untick the other lines.")
                self._workspace.messages.note(text)

    def _tell_region_total(self, dimension: str, region: str) -> None:
        """What the labels so far say of a region that has just been drawn."""
        workspace, study, run = self._workspace, self._workspace.study, self._workspace.run_name

        def tell(scores: Scores) -> None:
            for it in scores.dimensions.get(dimension, []):
                if it.stratum == region and it.labelled:
                    text = tr(
                        "{region}: precision {precision}, recall {recall}, from {count:,} "
                        "labelled records.",
                        region=region,
                        precision=share_text(it.precision),
                        recall=share_text(it.recall),
                        count=it.labelled,
                    )
                    workspace.messages.note(text)

        if study is not None and run is not None:
            workspace.read_quietly(self, lambda _: score(study, run), tell)

    def _colour_by(self, slot: Slot) -> None:
        if slot in self._slots and self.colour.currentData() is not None:
            self.colour.setCurrentIndex(self._slots.index(slot))
            self.pick_out("")

    def _recipe(self, slot: Slot) -> Recipe | None:
        if slot in self._slots:
            return self._recipes[self._slots.index(slot)]
        return self._switched_off.get(slot, _lines()[slot].plain)

    def _tick(self, slot: Slot, wanted: bool) -> None:
        recipe = self._recipe(slot)
        if not wanted:
            if recipe is not None:
                self._switched_off[slot] = recipe
            self._apply(slot, None)
        elif recipe is None or getattr(recipe, "source", None) or slot is Slot.COLUMN:
            self._edit(slot)
        else:
            self._apply(slot, PendingRecipe(recipe))

    def _edit(self, slot: Slot) -> None:
        recipe = self._recipe(slot)
        dialog: RecipeDialog
        if isinstance(recipe, Density):
            dialog = DensityDialog(recipe, next(iter(self._made(slot)), None), self)
        elif slot is Slot.REGIONS:
            dialog = RegionsDialog(recipe if isinstance(recipe, Regions) else None, self)
        else:
            classes = recipe if isinstance(recipe, Classes) else Classes("")
            dialog = ClassesDialog(classes, self._workspace, self)
        if accepted(dialog):
            self._apply(slot, dialog.choice)
        else:
            self.ticks[slot].setChecked(slot in self._slots)

    def _apply(self, slot: Slot, choice: PendingRecipe | None) -> None:
        kept = [
            pair for pair in zip(self._slots, self._recipes, strict=True) if pair[0] is not slot
        ]
        place = sum(other < slot for other, _ in kept)
        if slot in self._slots:
            place = self._slots.index(slot)

        def work(study: Study, feedback: Feedback) -> None:
            recipes = [recipe for _, recipe in kept]
            if choice is not None:
                recipes.insert(place, choice.resolved(feedback))
            strata.stratify(study, recipes, feedback)

        self._workspace.change_study(
            tr("Making the strata"),
            work,
            lambda _: self._colour_by(slot),
            lambda _: self.refresh(),
        )


def _slot_of(recipe: Recipe) -> Slot:
    if isinstance(recipe, Classes):
        return Slot.COLUMN if recipe.column and recipe.source is None else Slot.CLASS
    slots = {Density: Slot.DENSITY, Named: Slot.NAMED, Size: Slot.SIZE, Regions: Slot.REGIONS}
    return {**slots, DrawnRegions: Slot.DRAWN}.get(type(recipe), Slot.FURTHER)
