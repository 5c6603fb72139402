"""Where a run fails."""

from __future__ import annotations

from .. import core
from ..core.interfaces import replacing, slice_sentences, write_table
from ..core.wording import raw_text, share_text
from . import options as shared
from . import printing
from .console import Console
from .options import Commands, Options, add_command


def add_commands(commands: Commands) -> None:
    add = (parser := add_command(commands, "explain", explain)).add_argument
    shared.add_run(parser)
    add("--by", metavar="COL", help="slice by this column, evidence or tag:KEY instead")
    add("--slice", type=int, default=1, metavar="N", help="the one to act on; default the first")
    add("-o", "--output", metavar="FILE", help="write all records of that slice")
    add("--overwrite", action="store_true", help="replace that file")
    add("--sample", type=int, metavar="N", help="draw so many more records in that slice")
    add("--review", action="store_true", help="send that slice to the review pile of decide")
    shared.add_confidence(parser)
    shared.add_json(parser)


def explain(options: Options, console: Console) -> None:
    """Find the slices that hold most of a run's errors, or slice its figures by any column."""
    study = core.Study.open(options.study)
    found = core.explain(study, options.run, options.by, options.confidence, console)
    if options.output or options.review or options.sample is not None:
        chosen = core.records_in(study, options.run, found.numbered(options.slice))
        if options.output:
            with replacing(options.output, options.overwrite) as draft:
                write_table(chosen, draft, "records")
        if options.review:
            core.send_to_review(study, options.run, chosen["record_id"].to_pylist(), console)
        if options.sample is not None:
            ids = chosen["record_id"].to_pylist()
            core.sample_more(study, options.run, ids, options.sample, console)
    if options.json:
        console.say(core.to_json(found))
    elif found.by is None:
        for number, it in enumerate(found.slices, 1):
            console.say("\n   ".join([f"{number}. {it.name}", *slice_sentences(it)]) + "\n")
        console.say(found.note)
    else:
        rows = [
            [f"{number}. {it.name}", f"{it.records:,}"]
            + [
                text(figure)
                for figure in (it.precision, it.recall)
                for text in (share_text, raw_text)
            ]
            for number, it in enumerate(found.slices, 1)
        ]
        console.table(["slice", "records", "precision", "raw", "recall", "raw"], rows)
        console.say(found.note)
    printing.caveats(console, core.score(study, options.run), by_stratum=False)
