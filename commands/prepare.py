"""Making a study and its strata, adding runs, and moving on to newer data."""

from __future__ import annotations

from .. import core
from ..core.interfaces import DEFAULT_SEED, read_text_file
from ..core.model.runs import UNITS
from ..core.strata import SourceMissing
from . import options as take
from .console import Console
from .options import RUN, STUDY, Option, command, either, number, option, repeated, switch


def _data(required: bool) -> list[Option]:
    """The records and the OSM features, and how to read them."""
    return [
        option("--records", "FILE", "the external records", required=required),
        repeated("--osm", "FILE", "OSM data", required=required),
        option("--record-id", "COL", "the records' id column, or row_number"),
        option("--name", "COL", "the records' name column"),
        option("--class", "COL", "the records' class column"),
        option("--x", "COL", "the records' longitude or easting column"),
        option("--y", "COL", "the records' latitude or northing column"),
        option("--coordinates", "COL", "the records' column that holds 'lat, lon'"),
        option("--crs", None, "the records' coordinate system, such as EPSG:27700"),
        *take.reading("the records"),
        option("--osm-id", "COL", "the features' id column"),
        option("--osm-name", "COL", "the features' name column or tag"),
        option("--osm-class", "COL", "the features' class column or tag"),
        option("--osm-crs", "CRS", "of OSM data that declares none, if not as for --crs"),
        option("--osm-layer", "NAME", "read only this layer of the OSM data"),
        option("--osm-where", "SQL", "keep only these OSM features"),
        option("--osm-encoding", "NAME", "the text encoding of the OSM data"),
        option("--covered-by", "PREVIEW", "keep only this preview's area", action="append"),
        take.leave_out("the study"),
    ]


@command(
    option("folder", "FOLDER", "where study.gpkg and its inputs go"),
    option("--kind", None, "places (the default), buildings or roads", default="places"),
)
def demo(call: Console) -> None:
    """Write a made-up study with two runs and simulated labels."""
    core.make_demo(call["folder"], call, kind=call["kind"])


@command(
    STUDY,
    *_data(required=True),
    number("--seed", "N", "default %(default)s", default=DEFAULT_SEED),
    option("--rule", "FILE", "a text that says what counts as the same"),
    option("--count", None, "default links for lines and polygons, else records", choices=UNITS),
)
def init(call: Console) -> None:
    """Make a study from records and OSM data, stratified by density and class."""
    its_rule = _read_rule(call["rule"]) if call["rule"] else None
    _show_strata(call.create_study(call["study"], its_rule), call)


@command(STUDY, option("unit", None, "what to count from now on", nargs="?", choices=UNITS))
def count(call: Console) -> None:
    """Print whether the study counts records or links, or change it. Every label is kept."""
    if call["unit"]:
        core.set_count(call.study, call["unit"])
    call.say(f"The study counts {call.study.unit}.")


@command(STUDY, repeated("--drop", "COL", "erase this column for good"))
def columns(call: Console) -> None:
    """List the records' columns that the study holds, or erase some. Every label is kept."""
    if call["drop"]:
        core.drop_columns(call.study, call["drop"], call)
    else:
        call.say(*core.study_columns(call.study))


@command(
    STUDY,
    switch("--density", "bands of density, by default of the records"),
    option(
        "--density-of",
        None,
        "what is measured",
        choices=("records", "features", "points", "polygons", "raster"),
    ),
    option("--density-file", "FILE", "the points, polygons or raster"),
    option("--density-column", "COL", "the polygons' column of densities"),
    number("--breaks", "X", "where the bands meet", nargs="+"),
    switch("--class", "the records' class"),
    repeated("--column", "COL", "any column of the records"),
    option("--class-polygons", ("FILE", "COL"), "the polygon a record lies in", nargs=2),
    switch("--named", "whether a record has a name"),
    switch("--size", "bands of length or area"),
    option("--regions", "FILE", "polygons"),
    option("--region-name", "COL", "their names (default %(default)s)", default="name"),
    option("--region-layer", "NAME", "the layer of the regions"),
    switch("--drawn-regions", "the regions drawn in the dock"),
)
def stratify(call: Console) -> None:
    """Replace the strata with the cross of what is given. Every label is kept."""
    of, file, breaks, density = call["density_of"], call["density_file"], call["breaks"], None
    if file and not of:
        raise core.InputError("Say with --density-of what --density-file holds.")
    if call["density"] or of or breaks:
        breaks = breaks and tuple(breaks)
        density = core.Density(of or "records", file, call["density_column"], breaks=breaks)
    classes = [core.Classes(column) for column in call["column"]]
    if call["class_polygons"]:
        path, column = call["class_polygons"]
        classes.append(core.Classes(column, path))
    regions = call["regions"] and core.Source(call["regions"], call["region_layer"])
    call.stratify(density, classes, regions)
    _show_strata(call.study, call)


@command(
    STUDY,
    option("files", "FILE", "the matcher's output", nargs="*"),
    option("--name", "RUN", "what to call the run", required=True),
    either(take.THRESHOLD, switch("--no-threshold", "drop that of the run that is replaced")),
    *take.RUN_READING,
    switch("--trained", "the run has seen all labels so far"),
    switch(
        "--baseline",
        "match by name, class and distance instead, or lines and footprints by overlap",
    ),
    switch("--replace", "replace a run; its threshold and scale stay"),
)
def add_run(call: Console) -> None:
    """Add a matcher's output, or with --baseline a run made by the built-in matcher."""
    if call["baseline"] == bool(call["files"]):
        raise core.InputError("Give the run's files, or else --baseline.")
    call.add_run(call["files"])


@command(STUDY, RUN)
def remove_run(call: Console) -> None:
    """Forget a run. Every label is kept."""
    core.remove_run(call.study, call.run)
    call.note(f"Removed run '{call.run}'.")


@command(
    STUDY,
    either(
        option("--run", None, "the run to accept as the baseline"), switch("--remove", "unpin it")
    ),
)
def pin(call: Console) -> None:
    """Print or set the accepted run, which every check measures against and nothing may change."""
    if call["run"] is not None or call["remove"]:
        core.pin(call.study, call["run"])
    call.say(f"Run '{call.study.pinned}' is pinned." if call.study.pinned else "No run is pinned.")


@command(STUDY, option("--set", "FILE", "put this text in force as a new version"))
def rule(call: Console) -> None:
    """Print the labelling rule, or change it."""
    if call["set"]:
        core.set_rule(call.study, _read_rule(call["set"]))
    call.note(f"Version {call.study.rules[-1].version} of the rule is in force.")
    call.say(call.study.rules[-1].text.strip())


@command(
    STUDY,
    *_data(required=False),
    repeated("--moved", ("LAYER", "FILE"), "where a layer that the strata use is now", nargs=2),
    switch("--dry-run", "only say what would change"),
    switch("--force", "accept that most of the data or labels change"),
)
def update(call: Console) -> None:
    """Point the study at newer records or OSM data. Only labels in doubt are asked again.

    The study's columns, layer, filter, CRS and encoding apply again; give '' to clear one.
    """
    study, moved = call.study, dict(call["moved"])
    records = call.input("records") if call["records"] else None
    data = (records, call.sources(call["osm"], "osm_"), *call.place_columns, call["covered_by"])
    try:
        if not call["dry_run"]:
            core.update_study(study, *data, moved, call["force"], call)
            return
        plan = core.plan_update(study, *core.read_newer(*data, call, study), moved, call)
    except SourceMissing as error:
        raise core.InputError(f"{error} Add: --moved '{error.source.name}' FILE") from error
    call.say(*plan.summary())
    call.warn_of(plan.alarms)


def _read_rule(path: str) -> str:
    return read_text_file(path).replace("\r\n", "\n")


def _show_strata(study: core.Study, call: Console) -> None:
    sizes = (f"{size:,}" for size in study.strata.sizes)
    call.table(("stratum", "records"), zip(study.strata.names, sizes, strict=True))
