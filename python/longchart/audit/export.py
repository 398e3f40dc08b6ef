"""Results and inputs as files. They are private, appear whole or not at all, and never replace a file of yours."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from longchart import privacy
from longchart.build import ensure_built, last_build
from longchart.errors import LongchartError
from longchart.formats import write_rows
from longchart.query import import_waiting
from longchart.warehouse import Row, Warehouse

if TYPE_CHECKING:
    from longchart.experiment import Experiment

MARTS = """
    leaderboard comparisons configurations case_results generations retrievals outputs scores predictions
    diagnosis_metrics probe_results probe_accuracy grounding_marks rag_winners runs run_steps
    ratings review_means review_agreement review_correlations attrition event_ledger section_coverage empty_inputs
""".split()  # noqa: SIM905
TEXT_MARTS = ["output_references", "review_comments"]

# Without record text, a column goes out only if it holds numbers, truth values or times, or is named here.
TEXTLESS_TYPES = {"BOOLEAN", "SMALLINT", "INTEGER", "BIGINT", "HUGEINT", "FLOAT", "DOUBLE", "TIMESTAMP"}
TEXTLESS_COLUMNS = """
    configuration_id other_configuration_id snapshot_id case_id input_id generation_id output_id run_id
    experiment task name other_name model quantization approach setting prior_notes backend model_revision prompt_style
    embedder query passage_order section part status shown reference_kind metric scorer vocabulary verdict condition
    split kind breakdown bucket source source_table step rule fate code_version variables settings models
    review rater criterion
""".split()  # noqa: SIM905

# How a mart is narrowed to one experiment: by the first of these columns that it has.
_OF_EXPERIMENT = {
    "experiment": "select $experiment",
    "configuration_id": "select configuration_id from results.configurations where experiment = $experiment",
    "output_id": """select output_id from results.outputs
        inner join results.configurations using (configuration_id) where experiment = $experiment""",
    "generation_id": """select generation_id from results.generations
        inner join results.configurations using (configuration_id) where experiment = $experiment""",
    "review": """select review from results.review_pairs inner join results.outputs on output_a = output_id
        inner join results.configurations using (configuration_id) where experiment = $experiment""",
}
MANIFEST = "longchart-export.json"


def export(
    warehouse: Warehouse, folder: Path, form: str = "parquet", with_text: bool = False, experiment: str | None = None
) -> dict[str, int]:
    """Writes a file per result mart, in place of any earlier export there. Returns each file's number of rows."""
    import_waiting(warehouse)
    if last_build(warehouse).build_id is None:
        raise LongchartError(f"{warehouse.path} has no marts yet. Run `longchart build`.")
    names = [row["experiment"] for row in warehouse.sql("select distinct experiment from results.runs order by 1")]
    if experiment is not None and experiment not in names:
        raise LongchartError(f"No experiment is named '{experiment}'. The warehouse has: {', '.join(names) or 'none'}.")
    folder = Path(folder).expanduser()
    files = {f"{mart}.{form}": mart for mart in [*MARTS, *(TEXT_MARTS if with_text else [])]}
    earlier = _earlier_export(folder)
    for name in files.keys() - earlier:
        _refuse_existing(folder / name)
    with _drafts(folder if folder.exists() else privacy.private_folder(folder)) as drafts:
        with warehouse.read() as con:
            warehouse.limit_memory(con)
            counts = {
                name: _write(con, drafts / name, *_mart(con, mart, with_text, experiment))
                for name, mart in files.items()
            }

        def list_files(listed: set[str]) -> None:
            about = {"experiment": experiment, "with_text": with_text, "files": sorted(listed)}
            (drafts / MANIFEST).write_text(json.dumps(about, indent=2))
            _publish(drafts / MANIFEST, folder)

        list_files(
            earlier | files.keys()
        )  # First, so that an interrupted export can still tell which files are its own.
        for name in earlier:
            (folder / name).unlink()
        for name in files:
            _publish(drafts / name, folder)
        list_files(set(files))
    return counts


def export_inputs(warehouse: Warehouse, experiment: "Experiment", out: Path) -> int:
    """Writes a row for each answer that the experiment wants, with its input's text. Returns the number of rows."""
    from longchart.run.outside import QUESTIONS_QUERY
    from longchart.run.sample import draw

    out = Path(out).expanduser()
    if out.suffix.lower() not in (".jsonl", ".csv", ".parquet"):
        raise LongchartError(f"{out} must end in .jsonl, .csv or .parquet.")
    _refuse_existing(out)
    with warehouse.read():
        pass  # A missing warehouse is an error, where building would create it.
    build = ensure_built(warehouse, experiment.discharge_windows)
    query = f"""
        select questions.*, inputs.text
        from ({QUESTIONS_QUERY}) as questions inner join marts.inputs using (input_id)
        where not inputs.is_empty order by questions.case_id, input_id, section
    """
    with warehouse.read() as con:
        warehouse.limit_memory(con)
        if not draw(con, experiment, build):
            raise LongchartError(
                f"'{experiment.name}' has no cases. marts.attrition shows what each cohort rule leaves."
            )
        out.parent.mkdir(parents=True, exist_ok=True)
        with _drafts(out.parent) as drafts:
            written = _write(con, drafts / out.name, query, {})
            _publish(drafts / out.name, out.parent)
    return written


def _mart(con: duckdb.DuckDBPyConnection, mart: str, with_text: bool, experiment: str | None) -> tuple[str, Row]:
    """The query for a mart, and its parameters."""
    types = {name: kind for name, kind, *_ in con.execute(f"describe marts.{mart}").fetchall()}
    columns = [name for name in types if with_text or types[name] in TEXTLESS_TYPES or name in TEXTLESS_COLUMNS]
    query = f"select {', '.join(map(json.dumps, columns))} from marts.{mart}"
    link = next((name for name in _OF_EXPERIMENT if name in types), None)
    if experiment is None or link is None:
        return query, {}
    return f"{query} where {link} in ({_OF_EXPERIMENT[link]})", {"experiment": experiment}


def _write(con: duckdb.DuckDBPyConnection, file: Path, query: str, parameters: Row) -> int:
    if file.suffix.lower() == ".parquet":
        copy = f"copy ({query}) to $file (format parquet, compression zstd)"
        return con.execute(copy, parameters | {"file": str(file.resolve())}).fetchall()[0][0]
    result, counter = con.execute(query, parameters), count()
    columns = [column[0] for column in result.description]
    rows = (row for row, _ in zip(iter(result.fetchone, None), counter, strict=False))
    with file.open("w", encoding="utf-8", newline="") as out:
        if file.suffix.lower() == ".csv":
            write_rows(out, columns, rows, "csv")
        else:
            out.writelines(json.dumps(dict(zip(columns, row, strict=True))) + "\n" for row in rows)
    return next(counter)


def _earlier_export(folder: Path) -> set[str]:
    """The files in the folder that an export wrote."""
    try:
        return set(json.loads((folder / MANIFEST).read_bytes())["files"]) & {file.name for file in folder.iterdir()}
    except (OSError, ValueError, KeyError, TypeError):
        _refuse_existing(folder / MANIFEST)
        return set()


def _refuse_existing(file: Path) -> None:
    if file.exists():
        raise LongchartError(f"{file} exists, and is not Longchart's to replace. Remove it, or name another place.")


@contextmanager
def _drafts(folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=folder) as drafts:
        try:
            yield privacy.private_folder(Path(drafts))
        except (duckdb.Error, OSError) as error:
            raise LongchartError(f"Nothing could be exported to {folder}: {error}") from error


def _publish(draft: Path, folder: Path) -> None:
    draft.chmod(0o600)
    privacy.protect(draft.replace(folder / draft.name))
