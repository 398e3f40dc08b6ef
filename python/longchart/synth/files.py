"""Writes a data set wholly or not at all, and only over files that an earlier run wrote."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from longchart.errors import LongchartError
from longchart.paths import SYNTHETIC_MARKER


def marker_lines(folder: Path, marker: str = SYNTHETIC_MARKER) -> list[str]:
    """A data set's description, then the checksums of its files. Empty where there is no marker."""
    return (folder / marker).read_text().splitlines() if (folder / marker).is_file() else []


def check_ours(folder: Path, marker: str = SYNTHETIC_MARKER) -> None:
    """Refuses a folder with any file that its marker does not list as it is now."""
    listed = marker_lines(folder, marker)
    for file in [folder] if folder.is_file() else _files(folder, marker):
        if not listed or _checksum(file, folder) not in listed:
            raise LongchartError(
                f"{file} was not written by Longchart, or has changed since, so {folder} was left as it is. "
                "Choose another folder for the synthetic data."
            )


@contextmanager
def replacing(folder: Path, description: str, marker: str = SYNTHETIC_MARKER) -> Iterator[Path]:
    """Gives an empty folder, which gets a marker and takes the place of `folder` once it is complete."""
    check_ours(folder, marker)
    folder = folder.resolve()
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}-") as scratch:
            draft = Path(scratch) / folder.name
            draft.mkdir()
            yield draft
            checksums = [_checksum(file, draft) for file in _files(draft, marker)]
            (draft / marker).write_text("\n".join([description, *checksums, ""]))
            if folder.exists():
                shutil.rmtree(folder)
            draft.rename(folder)
    except OSError as error:
        raise LongchartError(f"Cannot write {folder}: {error.strerror}. Choose another folder.") from error


def _files(folder: Path, marker: str) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if not path.is_dir() and path != folder / marker)


def _checksum(file: Path, folder: Path) -> str:
    with file.open("rb") as content:
        return f"{hashlib.file_digest(content, 'sha256').hexdigest()}  {file.relative_to(folder).as_posix()}"
