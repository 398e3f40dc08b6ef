"""Longchart as a user installs it. These take minutes, so `make test-install` runs them, not `make test`."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from longchart.hub import locate
from longchart.paths import PROJECT
from small_models import CHAT, ENCODER

pytestmark = pytest.mark.install


def install(folder, requirement):
    """A new environment with only Longchart in it. Dependencies are borrowed from this one."""
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    [packages] = folder.glob("lib/*/site-packages")
    subprocess.run([folder / "bin/pip", "install", "--quiet", "--no-deps", requirement], check=True)
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    where = [folder / "bin/python", "-c", "from longchart.paths import PROJECT; print(PROJECT)"]
    assert Path(subprocess.check_output(where, text=True, cwd=folder).strip()).is_relative_to(folder)
    return folder / "bin/longchart"


def check_demo(output, folder):
    for task in ("discharge", "assessment_plan", "diagnosis"):
        assert f"Leaderboard: {task}\n" in output
    assert re.search(r"smollm2-135m, rag.* int8 ", output)
    assert Path(output.strip().rpartition("Report: ")[2]).parent == folder


def test_the_wheel_runs_the_demo_with_only_loopback_and_tries_no_other_address(tmp_path):
    if not (shutil.which("strace") and shutil.which("ip")) or subprocess.run(["unshare", "-rn", "true"]).returncode:
        pytest.skip("needs strace, ip and permission to make a network namespace")
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, PROJECT], check=True, capture_output=True)
    program = install(tmp_path / "venv", next(tmp_path.glob("*.whl")))
    for name in (CHAT, ENCODER):
        locate(name).folder()
    subprocess.run(["git", "init", "--quiet", work := tmp_path / "work"], check=True)
    watch = f"strace -f --seccomp-bpf -e trace=connect,sendto,sendmsg,sendmmsg -o {tmp_path / 'calls'}"
    command = ["unshare", "-rn", "sh", "-c", f"ip link set lo up && {watch} {program} demo"]
    check_demo(subprocess.check_output(command, cwd=work, text=True), work)
    calls = (tmp_path / "calls").read_text()
    assert "exited with 0" in calls
    assert not re.findall(r".*AF_INET.*", calls)
    untracked = subprocess.check_output(["git", "status", "--porcelain"], cwd=work, text=True)
    assert untracked == "?? report.html\n"


def test_an_install_from_git_runs_the_demo(tmp_path):
    program = install(tmp_path / "venv", f"git+{PROJECT.as_uri()}")
    environment = os.environ | {"LONGCHART_WAREHOUSE": str(tmp_path / "it's here" / "a demo.v2.duckdb")}
    check_demo(
        subprocess.check_output([program, "demo"], cwd=tmp_path, env=environment, text=True), tmp_path / "it's here"
    )
