"""Finds the data files in a download, however deep they lie and however their names are cased."""

import os
import re
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path
from typing import NoReturn

from longchart.errors import LongchartError

DATA_SUFFIX = re.compile(r"\.(csv|tsv)(\.gz)?$|\.parquet$", re.IGNORECASE)


def data_files(folder: Path) -> list[Path]:
    """Every CSV and Parquet file under the folder, in path order, apart from hidden ones."""
    if not folder.is_dir():
        raise LongchartError(f"{folder} is not a folder. Unpack the download and name the folder that holds it.")
    files, seen = [], set()
    for parent, folders, names in os.walk(folder, onerror=_unreadable, followlinks=True):
        real = Path(parent).resolve()
        if real in seen:  # reached again through a link
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files += [Path(parent, name) for name in names if DATA_SUFFIX.search(name) and not name.startswith(".")]
    return sorted(files)


def stem(path: Path) -> str:
    """The file's name without its format."""
    return DATA_SUFFIX.sub("", path.name)


def named(files: Iterable[Path], *names: str) -> Path | None:
    """The one file with one of these names, if any."""
    return only([file for file in files if stem(file).lower() in names], names[0])


def only(paths: list[Path], what: str) -> Path | None:
    """The one candidate, if any. Choosing between two would be a guess."""
    if len(paths) > 1:
        raise LongchartError(
            f"Both {paths[0]} and {paths[1]} could be {what}. Move one away, or name a folder that holds only one."
        )
    return paths[0] if paths else None


def refuse_twins(files: list[Path], role: Callable[[Path], str]) -> None:
    """Refuses two files in one role, such as a shard beside its unpacked copy."""
    for what, group in groupby(sorted(files, key=role), key=role):
        only(list(group), what)


def _unreadable(error: OSError) -> NoReturn:
    raise LongchartError(f"{error.filename} cannot be read: {error.strerror}.")
