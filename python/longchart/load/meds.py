"""EHRSHOT and other MEDS data sets: events, with optional code descriptions, labels and splits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from longchart.errors import LongchartError
from longchart.load.columns import Column, declared_columns
from longchart.load.copier import Copier, open_table
from longchart.load.files import CsvFile, File, literal
from longchart.load.folders import data_files, named, only, refuse_twins, stem

EHRSHOT_TASKS = ("new_acutemi", "new_celiac", "new_hyperlipidemia", "new_hypertension", "new_lupus", "new_pancan")
ORIGINAL_LABELS = "labeled_patients"
SPLITS = {"train": "train", "val": "val", "tuning": "val", "test": "test", "held_out": "test"}

# What MEDS and EHRSHOT's original assets call each column. Events have no row id of their own.
ALIASES = {
    "row_id": (),
    "subject_id": ("subject_id", "patient_id", "omop_person_id"),
    "time": ("time", "start"),
    "end_time": ("end", "end_time"),
    "text_value": ("text_value", "value"),
    "value": ("boolean_value", "value"),
}
OPTIONAL = ("row_id", "end_time", "numeric_value", "text_value", "unit", "omop_table", "description")
CONCEPT_COLUMNS = [Column(name, "VARCHAR") for name in ("vocabulary_id", "concept_code", "concept_name")]


def find(source: str, folder: Path, concepts: Path | None) -> list[tuple[str, Path | None]]:
    """The files of each table: small ones first, and the user's descriptions before the shipped ones."""
    files = [file for file in data_files(folder) if not concepts or file.resolve() != concepts]
    events = _find_events(source, folder, files)
    others = sorted(set(files) - set(events))
    tables: dict[str, Sequence[Path | None]] = {
        "labels": _find_labels(source, folder, others),
        "splits": [named(others, "subject_splits", "patient_splits", "person_id_map")],
        "events": events,
        "codes": [path for path in (concepts, named(others, "codes"), named(others, "concept")) if path],
    }
    return [(table, path) for table, paths in tables.items() for path in paths or [None]]


def _find_events(source: str, folder: Path, files: list[Path]) -> list[Path]:
    releases: dict[Path, list[Path]] = {}
    original = named(files, "ehrshot") if source == "ehrshot" else None
    for file in files:
        if file == original:
            releases[file] = [file]
        elif (root := _data_folder(file, folder)) and (not original or file.suffix.lower() == ".parquet"):
            releases.setdefault(root, []).append(file)
    if len(releases) > 1:
        releases.pop(folder, None)  # It holds the download, and merely happens to be named data.
    release = only(list(releases), "the events")
    if not release:
        wanted = "data/ehrshot.csv or data/*.parquet" if source == "ehrshot" else "data/*.parquet"
        raise LongchartError(f"{folder} has no {wanted}. Name the folder that holds the whole {source} download.")
    refuse_twins(releases[release], lambda shard: f"the shard {shard.parent / stem(shard).lower()}")
    return releases[release]


def _find_labels(source: str, folder: Path, files: list[Path]) -> list[Path]:
    labels = [file for file in files if _task(source, file, folder)]
    originals = [file for file in labels if stem(file).lower() == ORIGINAL_LABELS]
    refuse_twins(originals, lambda file: f"the labels of {_task(source, file, folder)}")
    refuse_twins(labels, lambda file: f"the labels {file.parent / stem(file).lower()}")
    return labels


def copy(copier: Copier, source: str, folder: Path, files: list[tuple[str, Path | None]]) -> Iterator[int]:
    """Fills the source's tables, and gives the number of rows in each file."""
    schema, events = f"raw_{source}", 0
    columns = {
        table: [replace(c, aliases=ALIASES.get(c.name), optional=c.name in OPTIONAL) for c in declared]
        for table, declared in declared_columns(copier.con, "raw_meds").items()
    }
    for table, path in files:
        if path is None:
            yield 0
        elif table == "events":
            rows = _copy_events(copier, schema, path, columns[table], events)
            events += rows
            yield rows
        elif table == "codes":
            yield _copy_codes(copier, schema, path, columns[table])
        elif table == "labels":
            yield _copy_labels(copier, schema, path, columns[table], _task(source, path, folder))
        else:
            yield _copy_splits(copier, schema, path, columns[table])


def _copy_events(copier: Copier, schema: str, path: Path, columns: list[Column], rows_before: int) -> int:
    file = open_table(path, columns)
    if "time" not in file.header:  # EHRSHOT's original layout, which has all other columns
        columns = [replace(column, optional=column.name in ("row_id", "numeric_value")) for column in columns]
    return copier.copy(file, f"{schema}.events", columns, rows_before)


def _copy_codes(copier: Copier, schema: str, path: Path, columns: list[Column]) -> int:
    file = open_table(path, columns + CONCEPT_COLUMNS)
    if "code" in file.header:
        rows, described = _stage(copier, file, columns), "staged"
    else:
        if isinstance(file, CsvFile) and file.delimiter == "\t":
            file.quoted = False  # Athena quotes nothing, and its names hold stray quote marks.
        rows = _stage(copier, file, CONCEPT_COLUMNS)
        described = "(select vocabulary_id || '/' || concept_code as code, concept_name as description from staged)"
    copier.con.execute(f"""
        insert into {schema}.codes
        select code, min(description) from {described}
        where code in (select code from {schema}.events except select code from {schema}.codes)
            and description not in (code, code[strpos(code, '/') + 1:])
        group by code order by code
    """)
    return rows


def _copy_labels(copier: Copier, schema: str, path: Path, columns: list[Column], task: str) -> int:
    columns = [column for column in columns if column.name != "task"]
    file = open_table(path, columns)
    if _is_another_kind_of_task(file):
        return 0
    rows = _stage(copier, file, columns)
    copier.con.execute(
        f"insert into {schema}.labels select {literal(task)}, * from staged except from {schema}.labels order by all"
    )
    _refuse_conflicts(copier, path, f"{schema}.labels", "task, subject_id, prediction_time", "labels for one time")
    return rows


def _copy_splits(copier: Copier, schema: str, path: Path, columns: list[Column]) -> int:
    columns = [replace(column, choices=SPLITS) if column.name == "split" else column for column in columns]
    rows = _stage(copier, open_table(path, columns), columns)
    copier.con.execute(f"insert into {schema}.splits select distinct * from staged order by all")
    _refuse_conflicts(copier, path, f"{schema}.splits", "subject_id", "splits")
    return rows


def _stage(copier: Copier, file: File, columns: list[Column]) -> int:
    declarations = ", ".join(f'"{column.name}" {column.type}' for column in columns)
    copier.con.execute(f"create or replace temp table staged ({declarations})")
    return copier.copy(file, "staged", columns)


def _refuse_conflicts(copier: Copier, path: Path, table: str, key: str, what: str) -> None:
    for (subject_id,) in copier.con.execute(
        f"select subject_id from {table} group by {key} having count(*) > 1 order by subject_id limit 1"
    ).fetchall():
        raise LongchartError(f"{path} gives subject {subject_id} two different {what}. Remove the wrong one.")


def _is_another_kind_of_task(file: File) -> bool:
    """MEDS labels may be numbers or categories, with boolean_value absent or empty throughout."""
    if not {"integer_value", "float_value", "categorical_value"}.intersection(file.header):
        return False
    position = file.position(["boolean_value"], required=False)
    return position is None or not any(row[position] for _, row in file.rows())


def _data_folder(file: Path, folder: Path) -> Path | None:
    """The folder named data that this file is a shard of."""
    for parent in file.parents:
        if not parent.is_relative_to(folder) or parent.name.lower() in ("labels", "metadata"):
            return None
        if parent.name.lower() == "data":
            return parent
    return None


def _task(source: str, file: Path, folder: Path) -> str:
    """The task that this file holds labels for, if any: TASK/labeled_patients.csv, labels/TASK/* or labels/TASK.*."""
    parts = [folder.name, *file.relative_to(folder).parent.parts, stem(file)]
    if parts[-1].lower() == ORIGINAL_LABELS:
        task = parts[-2]
    else:
        task = next((name for parent, name in pairwise(parts[1:]) if parent.lower() == "labels"), "")
    if source == "meds":
        return task
    return task.lower() if task.lower() in EHRSHOT_TASKS else ""
