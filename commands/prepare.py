"""Making a study and its strata, and adding runs."""

from __future__ import annotations

from .. import core
from ..core.interfaces import DEFAULT_SEED, UNITS
from ..core.strata import Recipe
from . import options as shared
from .console import Console
from .options import Commands, Options, Parser, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "demo", demo, on_study=False)
    parser.add_argument("folder", metavar="FOLDER", help="where study.gpkg and its inputs go")
    parser.add_argument("--kind", default="places", help="places (the default), buildings or roads")

    parser = add_command(commands, "init", init)
    shared.add_data(parser, required=True)
    add = parser.add_argument
    add("--seed", type=int, default=DEFAULT_SEED, metavar="N", help="default %(default)s")
    add("--rule", metavar="FILE", help="a text that says what counts as the same")
    add("--count", choices=UNITS, help="default links for lines and polygons, else records")

    add = add_command(commands, "count", count).add_argument
    add("unit", nargs="?", choices=UNITS, help="what to count from now on")

    add = add_command(commands, "columns", columns).add_argument
    add("--drop", action="append", metavar="COL", help="erase this column for good; may repeat")

    _add_strata_options(add_command(commands, "stratify", stratify))
    _add_run_options(add_command(commands, "add-run", add_run))
    shared.add_run(add_command(commands, "remove-run", remove_run))

    add = add_command(commands, "pin", pin).add_mutually_exclusive_group().add_argument
    add("--run", help="the run to accept as the baseline")
    add("--remove", action="store_true", help="unpin it")

    parser = add_command(commands, "rule", rule)
    parser.add_argument("--set", metavar="FILE", help="put this text in force as a new version")


def demo(options: Options, console: Console) -> None:
    """Write a made-up study with two runs and simulated labels."""
    core.make_demo(options.folder, console, kind=options.kind)


def init(options: Options, console: Console) -> None:
    """Make a study from records and OSM data, stratified by density and class."""
    study = core.create_study(
        options.study,
        shared.source(options, options.records),
        shared.osm_sources(options),
        options.seed,
        shared.read_rule(options.rule) if options.rule else None,
        shared.record_columns(options),
        shared.feature_columns(options),
        options.covered_by,
        console,
        count=options.count,
    )
    _show_strata(study, console)


def count(options: Options, console: Console) -> None:
    """Print whether the study counts records or links, or change it. Every label is kept."""
    study = core.Study.open(options.study)
    if options.unit:
        core.set_count(study, options.unit)
    console.say(f"The study counts {study.unit}.")


def columns(options: Options, console: Console) -> None:
    """List the records' columns that the study holds, or erase some. Every label is kept."""
    study = core.Study.open(options.study)
    if options.drop:
        core.drop_columns(study, options.drop, console)
    else:
        console.say("\n".join(core.study_columns(study)))


def stratify(options: Options, console: Console) -> None:
    """Replace the strata with the cross of what is given. Every label is kept."""
    study = core.Study.open(options.study)
    core.stratify(study, _recipes(options), console)
    _show_strata(study, console)


def add_run(options: Options, console: Console) -> None:
    """Add a matcher's output, or with --baseline a run made by the built-in matcher."""
    study = core.Study.open(options.study)
    if options.baseline == bool(options.files):
        raise core.InputError("Give the run's files, or else --baseline.")
    naming, keep = (options.name, options.threshold), not options.no_threshold
    if options.baseline:
        core.add_baseline_run(study, *naming, options.replace, console, keep_threshold=keep)
        return
    sources = [shared.source(options, path) for path in options.files]
    meaning = {"keep_threshold": keep, "best_only": options.best_only, "trained": options.trained}
    core.add_run(
        study, sources, *naming, shared.run_columns(options), options.replace, console, **meaning
    )


def remove_run(options: Options, console: Console) -> None:
    """Forget a run. Every label is kept."""
    core.remove_run(core.Study.open(options.study), options.run)
    console.note(f"Removed run '{options.run}'.")


def pin(options: Options, console: Console) -> None:
    """Print or set the accepted run, which every check measures against and nothing may change."""
    study = core.Study.open(options.study)
    if options.run is not None or options.remove:
        core.pin(study, options.run)
    console.say(f"Run '{study.pinned}' is pinned." if study.pinned else "No run is pinned.")


def rule(options: Options, console: Console) -> None:
    """Print the labelling rule, or change it."""
    study = core.Study.open(options.study)
    if options.set:
        core.set_rule(study, shared.read_rule(options.set))
    console.note(f"Version {study.rules[-1].version} of the rule is in force.")
    console.say(study.rules[-1].text.strip())


def _add_run_options(parser: Parser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="the matcher's output")
    add("--name", required=True, metavar="RUN", help="what to call the run")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--threshold", type=float, metavar="X", help="the worst score that counts; inclusive")
    either("--no-threshold", action="store_true", help="drop that of the run that is replaced")
    shared.add_run_reading(parser)
    add("--trained", action="store_true", help="the run has seen all labels so far")
    how = "match by name, class and distance instead, or lines and footprints by overlap"
    add("--baseline", action="store_true", help=how)
    add("--replace", action="store_true", help="replace a run; its threshold and scale stay")


def _add_strata_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--density", action="store_true", help="bands of density, by default of the records")
    add(
        "--density-of",
        choices=("records", "features", "points", "polygons", "raster"),
        help="what is measured",
    )
    add("--density-file", metavar="FILE", help="the points, polygons or raster")
    add("--density-column", metavar="COL", help="the polygons' column of densities")
    add("--breaks", type=float, nargs="+", metavar="X", help="where the bands meet")
    add("--class", dest="cls", action="store_true", help="the records' class")
    add("--column", action="append", metavar="COL", help="any column of the records; may repeat")
    add("--class-polygons", nargs=2, metavar=("FILE", "COL"), help="the polygon a record lies in")
    add("--named", action="store_true", help="whether a record has a name")
    add("--size", action="store_true", help="bands of length or area")
    add("--regions", metavar="FILE", help="polygons")
    add("--region-name", default="name", metavar="COL", help="their names (default %(default)s)")
    add("--region-layer", metavar="NAME", help="the layer of the regions")
    add("--drawn-regions", action="store_true", help="the regions drawn in the dock")


def _recipes(options: Options) -> list[Recipe]:
    recipes: list[Recipe] = []
    if options.density or options.density_of or options.density_file or options.breaks:
        if options.density_file and not options.density_of:
            raise core.InputError("Say with --density-of what --density-file holds.")
        recipes.append(
            core.Density(
                options.density_of or "records",
                options.density_file,
                options.density_column,
                breaks=tuple(options.breaks) if options.breaks else None,
            )
        )
    if options.cls:
        recipes.append(core.Classes())
    recipes += [core.Classes(column) for column in options.column or ()]
    if options.class_polygons:
        path, column = options.class_polygons
        recipes.append(core.Classes(column, path))
    if options.named:
        recipes.append(core.Named())
    if options.size:
        recipes.append(core.Size())
    if options.regions:
        polygons = core.Source(options.regions, options.region_layer)
        recipes.append(core.Regions(polygons, options.region_name))
    if options.drawn_regions:
        recipes.append(core.DrawnRegions())
    return recipes


def _show_strata(study: core.Study, console: Console) -> None:
    sizes = (f"{size:,}" for size in study.strata.sizes)
    console.table(("stratum", "records"), list(zip(study.strata.names, sizes, strict=True)))
