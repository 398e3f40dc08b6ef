"""The terms that name problems: the user's UMLS, or the bundled open list."""

import csv
import gzip
import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock
from platformdirs import user_cache_path

from longchart.errors import LongchartError
from longchart.keys import key

DATA = Path(__file__).parent / "data"
OPEN_LIST = DATA / "problems.csv.gz"

# Finding, injury or poisoning, pathologic function, disease, sign or symptom, anatomical abnormality, neoplasm.
SEMANTIC_TYPES = frozenset({"T033", "T037", "T046", "T047", "T184", "T190", "T191"})

# Part of every vocabulary's name. Raise it when indexing or matching changes, so that old and new scores stay apart.
_RULES_VERSION = 1


class Term(NamedTuple):
    cui: str
    text: str
    semantic_type: str
    preferred: bool


@dataclass(frozen=True)
class Vocabulary:
    name: str
    umls: Path | None = None

    @classmethod
    def choose(cls, umls: Path | None = None) -> "Vocabulary":
        """Names a vocabulary by its content. `umls` holds MRCONSO.RRF and MRSTY.RRF, itself or under META."""
        if umls is None:
            return cls(f"open-{key(_RULES_VERSION, _open_digest())[:12]}")
        folder = Path(umls).expanduser().resolve()
        folder = folder / "META" if (folder / "META").is_dir() else folder
        digests = [_remembered_digest(folder / name) for name in ("MRCONSO.RRF", "MRSTY.RRF")]
        return cls(f"umls-{key(_RULES_VERSION, digests)[:12]}", folder)

    def terms(self) -> Iterator[Term]:
        if Vocabulary.choose(self.umls) != self:
            raise LongchartError(
                f"{self.umls or OPEN_LIST} is not the vocabulary '{self.name}' that this run started with. "
                "Give every machine the same files and version of Longchart, and run again."
            )
        return _umls_terms(self.umls) if self.umls else _open_terms()


def cache_folder() -> Path:
    """For indexes and digests. It never holds record text."""
    return user_cache_path("longchart", ensure_exists=True)


def _digest(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


@cache
def _open_digest() -> str:
    return _digest(OPEN_LIST)


def _remembered_digest(file: Path) -> str:
    """MRCONSO.RRF is gigabytes long, so it is read again only when its size or time changes."""
    if not file.is_file():
        raise LongchartError(f"{file} does not exist. Give the UMLS folder that holds MRCONSO.RRF and MRSTY.RRF.")
    note = cache_folder() / f"digest-{key(file, file.stat().st_size, file.stat().st_mtime_ns)}"
    with FileLock(f"{note}.lock"):
        if not note.exists() or not note.read_text():
            note.write_text(_digest(file))
        return note.read_text()


def _open_terms() -> Iterator[Term]:
    with gzip.open(OPEN_LIST, "rt", encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            yield Term(row["cui"], row["term"], row["semantic_type"], True)


def _umls_terms(folder: Path) -> Iterator[Term]:
    types = {row[0]: row[1] for row in _rows(folder / "MRSTY.RRF", 6) if row[1] in SEMANTIC_TYPES}
    for row in _rows(folder / "MRCONSO.RRF", 18):
        if row[1] == "ENG" and row[0] in types:
            yield Term(row[0], row[14], types[row[0]], row[6] == "Y")


def _rows(file: Path, columns: int) -> Iterator[list[str]]:
    with file.open(encoding="utf-8", errors="replace", newline="\n") as lines:
        for number, line in enumerate(lines, start=1):
            row = line.split("|")
            if len(row) <= columns:
                raise LongchartError(
                    f"{file}, line {number}: expected {columns} fields, each ending in '|'. "
                    "The file is cut off or not in Rich Release Format; unpack it from the UMLS release again."
                )
            yield row
