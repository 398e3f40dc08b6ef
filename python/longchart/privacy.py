"""Keeps record text away from other users, from git and from other machines."""

import re
import subprocess
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path


def private_folder(folder: Path) -> Path:
    """Creates a folder that only its owner can enter and that git ignores wherever it lies."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("*\n")
    return folder


def protect(file: Path) -> None:
    """Makes a file readable by its owner only, and hides it from the git repository around it, if any."""
    file.chmod(0o600)
    with suppress(FileNotFoundError):  # git is not installed
        if _git(file.parent, "check-ignore", "--quiet", "--", file.name).returncode == 1:
            exclude = file.parent / _git(file.parent, "rev-parse", "--git-path", "info/exclude").stdout.strip()
            exclude.parent.mkdir(exist_ok=True)
            name = re.sub(r"([^\w.-])", r"\\\1", file.name)
            with exclude.open("a") as patterns:
                patterns.write(f"\n{name}\n{name}.*\n")


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _git(folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True, check=False)
