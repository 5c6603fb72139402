"""From recipes to a study's strata, and back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path

import numpy as np

from ...language import tr
from ..arrays import rows_of
from ..errors import InputError, StudyError
from ..feedback import SILENT, Feedback
from ..model.places import Dataset
from ..model.strata import BY_DEFAULT, Dimension, Strata
from ..study import Study
from .classes import Classes, ClassValue, Named, has_values, other_columns
from .density import Density
from .drawn import DrawnRegions
from .labels import Labelled
from .recipe import Recipe, Subject
from .regions import Regions
from .size import Size
from .sources import AnySource, Remembered

KINDS: dict[str, type[Recipe]] = {
    recipe.kind: recipe for recipe in (Density, Classes, Named, Size, Regions, DrawnRegions)
}


@dataclass(frozen=True)
class Given(Recipe):
    """Stands for a dimension of the study that was handed over ready-made, with no recipe."""

    kind = "given"

    name: str

    def make(self, subject: Subject, feedback: Feedback) -> Dimension:
        study = subject.study
        if study is None or self not in recipes_of(study):
            raise InputError.tr("The study has no dimension '{name}'.", name=self.name)
        old = study.strata.dimensions[recipes_of(study).index(self)]
        codes = np.append(old.codes, -1)[rows_of(subject.records.ids, study.records.ids)]
        return Dimension(
            self.name, *Labelled(old.labels, codes).filled(f"no {self.name}").compact()
        )


def default_dimensions(
    records: Dataset, features: Dataset, feedback: Feedback = SILENT
) -> list[Dimension]:
    """The strata of a new study: density and, if the records differ in it, class."""
    subject = Subject.of_dataset(records, features.places)
    density, classes = (recipe.make(subject, feedback) for recipe in (Density(), Classes()))
    return _marked([density, classes] if len(classes.labels) > 1 else [density], by_default=True)


def stratify(study: Study, recipes: Iterable[Recipe], feedback: Feedback = SILENT) -> Strata:
    """Replace the strata with the cross of `recipes`; none makes one stratum.

    Draws and verdicts stay. A recipe that equals one of `recipes_of(study)` is not worked out
    again, so its layer need not be at hand. A layer given as a `Source` or path is always read.
    """
    study.refresh()
    dimensions = _made(recipes, Subject.of_study(study), feedback, study)
    strata = Strata.cross(_marked(dimensions, by_default=False), len(study.records))
    feedback.progress(tr("Saving the strata"), 0.9)
    study.set_strata(strata)
    return strata


def recipes_of(study: Study) -> list[Recipe]:
    """A recipe for each of the study's dimensions. Change one with `dataclasses.replace`."""
    recipes: list[Recipe] = []
    for dimension in study.strata.dimensions:
        saved = dimension.recipe
        if "settings" not in saved:
            recipes.append(Given(dimension.name))
            continue
        try:
            recipes.append(KINDS[saved["kind"]].from_settings(saved["settings"], study.path.parent))
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise StudyError.tr(
                "The study is damaged: '{name}' is unreadable.", name=dimension.name
            ) from error
    return recipes


def rebuild_dimensions(
    study: Study,
    records: Dataset,
    features: Dataset,
    feedback: Feedback = SILENT,
    moved: Mapping[str, AnySource] | None = None,
) -> list[Dimension]:
    """The study's dimensions, made anew for other records or features. Nothing is written.

    One whose column is gone is left out. Raises `SourceMissing` for a layer that has gone.
    Call again with its new place in `moved`, under the error's `source.name`. A bare path keeps
    the layer name, filter and CRS it had.
    """
    remaining = recipes_that_remain(study, records, feedback).values()
    recipes = [_relocated(recipe, moved or {}) for recipe in remaining]
    dimensions = _made(recipes, Subject.of_dataset(records, features.places, study), feedback)
    return _marked(dimensions, study.strata.by_default)


def recipes_that_remain(study: Study, records: Dataset, feedback: Feedback) -> dict[int, Recipe]:
    """By their position: all but those made from a column that `records` have lost."""
    old, new = Subject.of_study(study), Subject.of_dataset(records, study.features, study)
    remaining = {}
    for at, recipe in enumerate(recipes_of(study)):
        if has_values(recipe, new) or not has_values(recipe, old):
            remaining[at] = recipe
        else:
            name = study.strata.dimensions[at].name
            feedback.warn(tr("The strata by '{name}' go, as their column does.", name=name))
    return remaining


def class_values(study: Study, recipe: Classes, feedback: Feedback = SILENT) -> list[ClassValue]:
    """Each value that `recipe` finds, commonest first, with the label that it would get."""
    return recipe.listing(Subject.of_study(study), feedback)


def record_columns(study: Study) -> list[str]:
    """The columns, besides class and name, that `Classes` can take."""
    return other_columns(study.records.all_details())


def _made(
    recipes: Iterable[Recipe], subject: Subject, feedback: Feedback, reuse: Study | None = None
) -> list[Dimension]:
    """One for each distinct recipe, each with a name of its own."""
    wanted = list(recipes)
    stored = recipes_of(reuse) if reuse and wanted else []
    named: dict[str, Dimension] = {}
    for done, recipe in enumerate(wanted):
        if recipe in wanted[:done]:
            continue
        feedback.progress(tr("Making the strata"), done / len(wanted))
        if reuse and recipe in stored:
            made = reuse.strata.dimensions[stored.index(recipe)]
        else:
            made = recipe.make(subject, feedback)
        names = chain([made.name], (f"{made.name} {copy}" for copy in count(2)))
        name = next(it for it in names if it not in named)
        named[name] = replace(made, name=name)
    return list(named.values())


def _marked(dimensions: list[Dimension], by_default: bool) -> list[Dimension]:
    return [
        replace(it, recipe=it.recipe | {BY_DEFAULT: by_default})
        if by_default or BY_DEFAULT in it.recipe
        else it
        for it in dimensions
    ]


def _relocated(recipe: Recipe, moved: Mapping[str, AnySource]) -> Recipe:
    if not isinstance(recipe, (Density, Classes, Regions)):
        return recipe
    old = recipe.source
    if not isinstance(old, Remembered) or old.name not in moved:
        return recipe
    new = moved[old.name]
    if old.path and isinstance(new, (str, Path)):
        new = replace(old, path=Path(new).resolve())
    return replace(recipe, source=new)
