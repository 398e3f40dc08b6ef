import gzip
import os
import subprocess
import sys

import pytest

from longchart.errors import LongchartError
from longchart.paths import SYNTHETIC_MARKER
from longchart.synth import mimic3, synth


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_seed_gives_the_same_bytes_in_another_process(tmp_path):
    synth(tmp_path / "here", patients=3, seed=7)
    code = "import sys; from longchart.synth import synth; synth(sys.argv[1], 3, 7)"
    environment = os.environ | {"PYTHONHASHSEED": "5", "TZ": "Asia/Tokyo"}
    subprocess.run([sys.executable, "-c", code, tmp_path / "there"], env=environment, check=True)
    assert contents(tmp_path / "here") == contents(tmp_path / "there")


def test_writing_again_replaces_the_earlier_data(tmp_path):
    synth(tmp_path / "reused", patients=2, seed=1)
    earlier = contents(tmp_path / "reused")
    synth(tmp_path / "reused", patients=2, seed=2)
    synth(tmp_path / "fresh", patients=2, seed=2)
    assert earlier != contents(tmp_path / "reused") == contents(tmp_path / "fresh")


@pytest.mark.parametrize("name", ["mimic3/PATIENTS.csv.gz", "mimic3/notes.txt", "ehrshot/data/ehrshot.csv"])
@pytest.mark.parametrize("marked", [False, True])
def test_a_file_from_elsewhere_stops_the_whole_run(tmp_path, name, marked):
    if marked:
        synth(tmp_path, patients=1)
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("someone's data")
    before = contents(tmp_path)
    with pytest.raises(LongchartError, match=name):
        synth(tmp_path, patients=2)
    assert contents(tmp_path) == before


def test_a_file_in_place_of_the_folder_is_a_clear_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(LongchartError, match="Choose another folder"):
        synth(tmp_path / "file", patients=1)


def test_an_interrupted_run_leaves_the_earlier_data(tmp_path, monkeypatch):
    def interrupt(stay):
        raise KeyboardInterrupt

    synth(tmp_path, patients=1)
    before = contents(tmp_path)
    monkeypatch.setattr(mimic3, "labs", interrupt)
    with pytest.raises(KeyboardInterrupt):
        synth(tmp_path, patients=2)
    assert contents(tmp_path) == before


def test_both_folders_are_marked(forty_patients):
    for source in ("mimic3", "ehrshot"):
        assert (forty_patients / source / SYNTHETIC_MARKER).read_text().startswith("Synthetic")


def test_tables_have_the_columns_of_the_open_demo(forty_patients, open_data):
    files = list((forty_patients / "mimic3").glob("*.csv.gz"))
    assert len(files) == 13
    for file in files:
        with gzip.open(file, "rt") as ours, gzip.open(open_data / "mimic3-demo" / file.name, "rt") as demo:
            columns = demo.readline().strip().replace('"', "").upper().split(",")
            assert ours.readline().strip() == ",".join(f'"{column}"' for column in columns)
