"""Puts the sections together, and writes the page and its exports."""

import base64
import hashlib
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

import duckdb
from jinja2 import Environment, PackageLoader, StrictUndefined

from longchart.errors import LongchartError
from longchart.query import import_waiting
from longchart.report import background, draw, findings, questions
from longchart.report.contests import Contest, contests
from longchart.report.exhibits import Estimate, Exhibit, Figure, Section, shown
from longchart.report.marts import Study, read_cohort, read_comparisons, read_studies
from longchart.report.published import published
from longchart.report.summaries import summaries
from longchart.warehouse import Warehouse

_TASKS = {"diagnosis": questions.diagnosis, "temporal_probe": questions.probes}
_TYPES = {"csv": "text/csv", "tex": "application/x-tex", "svg": "image/svg+xml"}


@dataclass
class Chapter:
    """An experiment, or the data that all of them share."""

    name: str
    caveats: list[tuple[str, str]]
    findings: list[findings.Finding]
    sections: list[Section]
    summary: Figure | None = None

    @property
    def exhibits(self) -> list[Exhibit]:
        return [*filter(None, [self.summary]), *(one for section in self.sections for one in section.exhibits)]


def report(warehouse: Warehouse, out: str | Path, experiment: str | None = None, export: Path | None = None) -> Path:
    """Writes the report on one experiment, or on each, and returns its path. `export` gets its tables and figures."""
    out = Path(out).expanduser().resolve()
    if out.exists() and warehouse.path.exists() and out.samefile(warehouse.path):
        raise LongchartError(f"{out} is the warehouse itself. Give the report another name.")
    import_waiting(warehouse)
    with warehouse.read() as con:
        try:
            cohort = read_cohort(con)
            studies = [(study, contests(study)) for study in read_studies(con, experiment)]
            for contest in (contest for _, tasks in studies for contest in tasks.values()):
                contest.comparisons = read_comparisons(con, contest.best, list(contest.rivals.values()))
        except duckdb.CatalogException as error:
            raise LongchartError(
                f"{warehouse.path} lacks marts that the report needs. Run `longchart build`."
            ) from error
    chapters = [_chapter(study, tasks) for study, tasks in studies]
    synthetic = not studies and any(row["is_synthetic"] for row in cohort["loaded_files"])
    data = Chapter("", [("The data is synthetic.", "")] * synthetic, [], [background.cohort(cohort)])
    exhibits = [(chapter, one) for chapter in [data, *chapters] for one in chapter.exhibits]
    stems = {
        id(one): _slug(f"{number:02} {chapter.name[:40]} {one.title[:60]}")
        for number, (chapter, one) in enumerate(exhibits, start=1)
    }
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(_html(chapters, data, stems), encoding="utf-8")
    if export is not None:
        folder = Path(export).expanduser()
        folder.mkdir(parents=True, exist_ok=True)
        for _, one in exhibits:
            for suffix, text in one.files().items():
                (folder / f"{stems[id(one)]}.{suffix}").write_text(text, encoding="utf-8")
    return out


def _chapter(study: Study, tasks: dict[str, Contest]) -> Chapter:
    sections = [_TASKS.get(task, summaries)(study, contest) for task, contest in tasks.items()]
    sections += [background.reviews(study), published(study), background.provenance(study)]
    found = [findings.finding(study, contest) for contest in tasks.values()]
    summary = findings.margins(list(tasks.values()))
    sections = [one for one in sections if one.exhibits]
    return Chapter(study.name, findings.caveats(study), found, sections, summary if summary.svg else None)


def _html(chapters: list[Chapter], data: Chapter, stems: dict[int, str]) -> str:
    environment = Environment(
        loader=PackageLoader("longchart.report"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters |= {
        "shown": shown,
        "slug": _slug,
        "stem": lambda exhibit: stems[id(exhibit)],
        "data_url": lambda text, suffix: f"data:{_TYPES[suffix]};charset=utf-8;base64,{_base64(text.encode())}",
    }
    environment.tests |= {
        "figure": lambda one: isinstance(one, Figure),
        "estimate": lambda one: isinstance(one, Estimate),
    }
    style = (files("longchart.report") / "templates" / "report.css").read_text(encoding="utf-8")
    return environment.get_template("report.html").render(
        chapters=chapters,
        data=data,
        style=style,
        style_hash=_base64(hashlib.sha256(style.encode()).digest()),
        made=f"{datetime.now(UTC):%Y-%m-%d}",
        version=version("longchart"),
        few=draw.FEW,
    )


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower().replace("'", "")))
