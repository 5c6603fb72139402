import csv
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pyogrio
import pytest
from lxml import html
from markdown_it import MarkdownIt

from conflation_qa import cli, core
from support.studies import add_pairs, numbered_study


def rows_of_csv(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def test_the_page_loads_nothing_and_runs_nothing(study, report):
    page = html.fromstring(report(study, ".html", baseline="old").read_bytes())
    assert not page.xpath("//script | //link | //iframe | //object")
    assert [source[:22] for source in page.xpath("//@src")] == ["data:image/png;base64,"] * 4
    links = page.xpath("//@href")
    assert any("/node/4" in it for it in links)
    inside = {f"#{name}" for name in page.xpath("//@id")}
    assert all(it in inside or it.startswith("https://www.openstreetmap.org/") for it in links)


def test_markdown_has_no_heading_over_a_missing_picture(study, report):
    headings = [
        line for line in report(study, ".md").read_text("utf-8").splitlines() if line[:3] == "## "
    ]
    assert headings[:3] == [
        "## Precision and recall by stratum",
        "## Weak slices",
        "## Thresholds and misses",
    ]


def test_json_holds_what_score_and_check_give(study, report):
    whole = json.loads(report(study, ".json", baseline="old").read_text("utf-8"))
    assert whole.items() >= json.loads(core.to_json(core.score(study, "new"))).items()
    assert whole["comparison"] == json.loads(core.to_json(core.check(study, "old", "new")))
    assert whole["provenance"]["seed"] == 77


def test_csv_has_a_row_of_numbers_for_each_stratum(study, report):
    overall, big, small = rows_of_csv(report(study, ".csv", baseline="old"))
    assert float(overall["recall_low"]) == core.score(study, "new").overall.recall.low
    assert (small["precision_hits"], small["precision_labelled"]) == ("16", "36")
    assert (big["result"], small["result"]) == ("pass", "regression")
    assert small["caveats"] == "simulated labels"


def test_a_workbook_has_a_sheet_of_numbers_for_each_table(study, report):
    book = openpyxl.load_workbook(report(study, ".xlsx", baseline="old"))
    assert {"summary", "strata", "thresholds", "outcomes", "comparison", "errors"} <= {
        *book.sheetnames
    }
    header, overall, *_ = book["strata"].values
    found = dict(zip(header, overall, strict=True))
    assert found["precision"] == pytest.approx(core.score(study, "new").overall.precision.estimate)
    assert found["records"] == 440
    assert next(book["study"].values) == ("item", "value")
    assert book["broken"].max_row == 1 + 20


def test_the_geopackage_has_each_sampled_record_under_both_runs(study, report):
    layer = pyogrio.read_dataframe(report(study, ".gpkg", baseline="old")).set_index("record_id")
    assert len(layer) == 100
    assert layer.loc["r400", ["outcome", "baseline_outcome"]].tolist() == ["wrong feature", "right"]
    assert layer.geometry["r400"].y == 50


@pytest.mark.parametrize("ending", core.REPORT_ENDINGS)
def test_every_format_can_be_written_before_any_sample(tmp_path, report, ending):
    study = numbered_study(tmp_path / "study.gpkg", ["a", "b"])
    add_pairs(study, "new", [("r0", "node/0", 1)])
    assert report(study, ending, baseline="new").stat().st_size > 100


@pytest.mark.parametrize("ending", [".html", ".md", ".json", ".csv"])
def test_no_folder_is_named(tmp_path, report, ending):
    folder = tmp_path / "private-folder"
    folder.mkdir()
    (folder / "records.csv").write_text("id,name,lon,lat\n1,Mill,10,50\n2,Barn,10.1,50\n")
    (folder / "osm.csv").write_text("osm_id,name,lon,lat\nnode/1,Mill,10,50\n")
    (folder / "run.csv").write_text("record_id,osm_id\n1,node/1\n")
    ring = [[9, 49], [11, 49], [11, 51], [9, 49]]
    shape = {"type": "Polygon", "coordinates": [ring]}
    region = {"type": "Feature", "properties": {"name": "Vale"}, "geometry": shape}
    (folder / "regions.geojson").write_text(json.dumps(region))
    osm = core.Source(folder / "osm.csv", where="name = 'Mill'")
    study = core.create_study(tmp_path / "study.gpkg", folder / "records.csv", osm)
    core.stratify(study, [core.Regions(folder / "regions.geojson")])
    core.add_run(study, folder / "run.csv", "new")
    text = report(study, ending).read_text("utf-8")
    assert "private-folder" not in text
    assert tmp_path.name not in text
    assert ending == ".csv" or ("osm.csv where name" in text and "regions.geojson" in text)


def test_markup_stays_text_on_the_page(awkward_study, awkward_names, report):
    path = report(awkward_study, ".html", awkward_names[0], baseline=awkward_names[3])
    page = html.fromstring(path.read_bytes())
    assert not page.xpath("//script | //img[@src='x'] | //a[contains(@href, 'example')]")
    cells = "".join(cell.text_content() for cell in page.xpath("//th"))
    for name in awkward_names:
        assert name in cells
        assert name in page.find(".//blockquote").text
    assert awkward_names[0] in page.findtext(".//title")


def test_markup_stays_text_in_markdown(awkward_study, awkward_names, report):
    text = report(awkward_study, ".md", awkward_names[0], baseline=awkward_names[3]).read_text(
        "utf-8"
    )
    page = html.fromstring(MarkdownIt("commonmark").enable("table").render(text))
    assert not page.xpath("//script | //img | //a[contains(@href, 'example')] | //td//code")
    cells = "".join(cell.text_content() for cell in page.xpath("//td")).replace("\u2060", "")
    for name in awkward_names:
        assert name in cells
        assert name in page.findtext(".//pre/code")
    prose = text.partition("````")[0]
    for live in ("@someone", "#12", "www.example", "http://example", " $x", " :smile:"):
        assert live not in prose


def test_formulas_stay_text_in_spreadsheets(awkward_study, awkward_names, report):
    path = report(awkward_study, ".xlsx", awkward_names[3], baseline=awkward_names[0])
    with zipfile.ZipFile(path) as archive:
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist())
    book = openpyxl.load_workbook(path)
    assert {row[0] for row in book["dimension 1"].values} >= set(awkward_names)
    rows = rows_of_csv(report(awkward_study, ".csv", awkward_names[3]))
    assert rows[0]["run"] == "'" + awkward_names[3]
    assert not any(cell.startswith(("=", "@")) for row in rows for cell in row.values())


def test_reports_written_at_once_on_several_threads_are_alike(study, tmp_path):
    def pictures(number):
        core.write_report(study, "new", tmp_path / f"{number}.html")
        return html.fromstring((tmp_path / f"{number}.html").read_bytes()).xpath("//@src")

    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(pictures, range(3))
    assert others == [first, first]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--run", "new", "-o", "report.pdf"], "from the plugin in QGIS"),
        (["--run", "new", "-o", "report.docx"], ".html, .md"),
        (["--run", "gone", "-o", "report.html"], "no run 'gone'"),
        (["--run", "new", "--baseline", "gone", "-o", "report.html"], "no run 'gone'"),
        (["--run", "new", "-o", "nowhere/report.html"], "cannot be written"),
    ],
)
def test_bad_options_get_a_message_and_leave_the_last_report(
    study, tmp_path, monkeypatch, capsys, arguments, message
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "report.html").write_text("last")
    assert cli.main(["report", str(study.path), *arguments]) == 2
    assert message in capsys.readouterr().err
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == ["last"]


def test_a_report_never_replaces_the_study(study):
    with pytest.raises(core.InputError, match="is a study"):
        core.write_report(study, "new", study.path)


def test_the_command_writes_the_report(study, tmp_path):
    path = tmp_path / "report.MD"
    assert (
        cli.main(["report", str(study.path), "--run", "new", "--baseline", "old", "-o", str(path)])
        == 0
    )
    assert "**finds a regression**" in path.read_text("utf-8")
