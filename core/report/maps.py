"""Maps drawn from the study's own records, which outline the country well enough without tiles."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ...language import localised, tr, tr_n
from ..analysis.by_link import PARTLY_RIGHT
from ..analysis.cases import OPEN, WRONG, Case
from ..analysis.outcomes import Outcome
from ..arrays import Flags, Floats
from ..model import lazy_shapely as shapely
from ..model.geo import MEAN_RADIUS_M, Frame
from ..model.places import Places
from ..phrases import listed, term
from ..strata import DrawnRegions, Regions, drawn_regions
from ..strata.drawn import ELSEWHERE
from ..strata.regions import OUTSIDE
from ..study import Study
from ..wording import distance_text
from .bars import BLUE, INK, MUTED, ORANGE, PURPLE, SKY, VERMILION
from .blocks import Blocks, Heading, Picture, Pictures
from .by_stratum import weakest_strata
from .charts import FONT_SIZE, add_legend, new_axes, to_png
from .results import Results
from .text import quoted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_CELLS = 300  # across the map; the records in one are drawn as one dot
_MOST_REGIONS = 12


class _Region(NamedTuple):
    name: str
    mark: str  # its name or a number
    ring: Floats
    middle: Floats
    is_drawn: bool


def section(results: Results) -> Blocks:
    records, strata = results.study.records, results.study.strata
    if not results.cases or not records.located.any():
        return
    frame = Frame.around(records.lon[records.located], records.lat[records.located])
    inside = frame.holds(records.lon, records.lat)
    said = [
        tr(
            "The labelled records, over all records in grey. Some parts are sampled more heavily "
            "than others, so the marks show where errors were seen, not how common they are."
        )
    ]
    if off := int(np.count_nonzero(~inside)):
        said.append(
            tr_n(
                off,
                "Not shown: {count} record far from the rest or with no location.",
                "Not shown: {count:,} records far from the rest or with no location.",
            )
        )
    regions = _regions(results.study, frame, inside)
    numbered = [it for it in regions if it.mark != it.name]
    if keys := [tr("{mark} is {name}", mark=it.mark, name=quoted(it.name)) for it in numbered]:
        said.append(tr("Of the regions, {keys}.", keys=listed(keys, _MOST_REGIONS)))
    if not all(it.is_drawn for it in regions):
        said.append(tr("A dashed line encloses a region's records."))
    base = partial(_base_map, frame, records, inside, regions)
    pictures = [Picture(" ".join(said), partial(_outcomes, frame, base, results.cases))]
    scores = results.scores
    if weakest := weakest_strata(scores.overall, scores.strata, results.representative):
        weak, names = {}, []
        for row, metrics in weakest:
            named, code = listed([*map(term, metrics)]), strata.names.index(row.stratum)
            weak[tr("Weakest {metrics}", metrics=named)] = inside & (strata.codes == code)
            names.append(f"{quoted(row.stratum)} ({named})")
        caption = tr(
            "Where the run is weakest. These are all the records of {strata}.", strata=listed(names)
        )
        pictures.append(Picture(caption, partial(_strata, frame, records, base, weak)))
    yield Heading(tr("Map"))
    yield Pictures(pictures)


def _regions(study: Study, frame: Frame, inside: Flags) -> list[_Region]:
    """The largest. Those of a layer are outlined by their records, as the study lacks the layer."""
    drawn = {it.name: frame.place(*np.transpose(it.outline)) for it in drawn_regions(study)}
    found: list[_Region] = []
    for dimension in study.strata.dimensions:
        if (kind := dimension.recipe.get("kind")) not in (Regions.kind, DrawnRegions.kind):
            continue
        counts = np.bincount(dimension.codes[inside])
        for code in np.argsort(-counts, kind="stable")[:_MOST_REGIONS]:
            if (name := dimension.labels[code]) in (OUTSIDE, ELSEWHERE) or not counts[code]:
                continue
            outline = drawn.get(name) if kind == DrawnRegions.kind else None
            dots = _dots(frame, study.records, inside & (dimension.codes == code))
            hull = shapely.concave_hull(shapely.multipoints(np.transpose(dots)), 0.3)
            # The charts' font has the Latin, Greek and Cyrillic letters.
            legible = len(name) <= 20 and name.isprintable() and max(name) < "\u0500"
            ring = shapely.get_coordinates(hull).T if outline is None else np.array(outline)
            middle = shapely.get_coordinates(hull.point_on_surface())[0]
            mark = name if legible else str(1 + len(found))
            found.append(_Region(name, mark, ring, middle, outline is not None))
    return found


def _outcomes(frame: Frame, base: Callable[[], Axes], cases: list[Case]) -> bytes:
    axes, wrong = base(), (Outcome.WRONG_FEATURE.label, Outcome.FALSE_MATCH.label, WRONG)
    for label, outcomes, marker, colour in (
        (tr("No error"), (Outcome.RIGHT.label, Outcome.RIGHTLY_UNMATCHED.label), "o", SKY),
        (tr("Wrong"), wrong, "X", VERMILION),
        (tr("Partly right"), (PARTLY_RIGHT,), "D", PURPLE),
        (tr("Missed"), (Outcome.MISSED.label,), "^", INK),
        (tr("Open"), (OPEN,), "*", ORANGE),
    ):
        if marked := [(it.lon, it.lat) for it in cases if it.outcome in outcomes]:
            size = np.clip(4000 / len(marked), 5, 20) * (0.6 if marker == "o" else 1)
            x, y = frame.place(*np.array(marked, float).T)
            axes.scatter(x, y, size, colour, marker=marker, label=label, ec="white", lw=0.2)
    return _finished(axes)


def _strata(
    frame: Frame, records: Places, base: Callable[[], Axes], weak: dict[str, Flags]
) -> bytes:
    axes = base()
    for (label, rows), marker, colour in zip(weak.items(), "os", (BLUE, ORANGE), strict=False):
        x, y = _dots(frame, records, rows)
        size = np.clip(3000 / max(len(x), 1), 0.8, 12)
        on_top = 2 - len(x) / _CELLS**2  # the smaller of the two
        axes.scatter(x, y, size, colour, marker=marker, label=label, lw=0, zorder=on_top)
    return _finished(axes)


def _finished(axes: Axes) -> bytes:
    from matplotlib.collections import PathCollection
    from matplotlib.legend_handler import HandlerPathCollection

    add_legend(axes, {PathCollection: HandlerPathCollection(sizes=[22])})
    return to_png(axes)


def _dots(frame: Frame, records: Places, rows: Flags) -> tuple[Floats, Floats]:
    x, y = (
        (_CELLS * (it + 0.5)).astype(int)
        for it in frame.place(records.lon[rows], records.lat[rows])
    )
    column, row = np.divmod(np.flatnonzero(np.bincount(x * _CELLS + y)), _CELLS)
    return (column + 0.5) / _CELLS - 0.5, (row + 0.5) / _CELLS - 0.5


def _base_map(frame: Frame, records: Places, inside: Flags, regions: list[_Region]) -> Axes:
    axes = new_axes(3.9)
    x, y = _dots(frame, records, inside)
    grey = np.interp(len(x) / _CELLS**2, [0, 0.4], [0.77, 0.91])  # fades as the dots merge
    axes.scatter(x, y, np.clip(8000 / max(len(x), 1), 1, 8), str(grey), lw=0, zorder=0)
    for region in regions:
        (x, y), style = region.ring, "-" if region.is_drawn else "--"
        axes.fill(x, y, fill=False, ec=MUTED, lw=0.7, ls=style, zorder=3)
        middle, top = region.middle
        top = min(y.max(), 0.45) if region.is_drawn else top
        plate = {"fc": "white", "lw": 0, "alpha": 0.7, "pad": 0.5}
        text = axes.text(middle, top, region.mark, size=FONT_SIZE - 2, parse_math=False, bbox=plate)
        text.set(ha="center", va="bottom", color=INK, zorder=4, in_layout=False)
    axes.set(xlim=(-0.5, 0.5), ylim=(-0.5, 0.5), aspect=1, xticks=[], yticks=[])
    axes.grid(False)
    across_m = np.radians(frame.span) * MEAN_RADIUS_M
    north, east = "S" if frame.lat < 0 else "N", "W" if frame.lon < 0 else "E"
    centre = localised(f"{abs(frame.lat):.2f}°{north} {abs(frame.lon):.2f}°{east}")
    size = distance_text(float(f"{across_m:.2g}"))
    extent = tr("{size} across, centred on {centre}", size=size, centre=centre)
    axes.set_xlabel(extent, fontsize=FONT_SIZE, color=INK)
    return axes
