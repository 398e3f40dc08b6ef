import csv
import gzip
import hashlib
import os
import shutil
import signal
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from longchart.errors import LongchartError
from longchart.load import LoadedFile, load


def patients(warehouse):
    return [row["subject_id"] for row in warehouse.sql("from raw_mimic3.patients")]


def add(path, text):
    with path.open("a") as file:
        file.write(text)


def add_labs(folder, count):
    add(
        folder / "LABEVENTS.csv", "".join(f"{n},10,,1,,{hashlib.md5(b'%d' % n).hexdigest()},,,\n" for n in range(count))
    )


def test_records_each_file(warehouse, mimic3):
    started = datetime.now(UTC).replace(tzinfo=None, microsecond=0)
    loaded = load(warehouse, "mimic3", mimic3)
    path = mimic3 / "PATIENTS.csv"
    assert len(loaded) == 13
    assert LoadedFile("patients", path, 2) in loaded
    [file] = warehouse.sql("from raw.files where table_name = 'patients'")
    assert started <= file.pop("loaded_at") <= datetime.now(UTC).replace(tzinfo=None)
    assert file == {
        "source": "mimic3",
        "table_name": "patients",
        "path": str(path),
        "bytes": len(path.read_bytes()),
        "checksum": hashlib.sha256(path.read_bytes()).hexdigest(),
        "row_count": 2,
        "is_synthetic": False,
    }


def test_loading_again_replaces_and_reuses_the_space(warehouse, mimic3):
    add_labs(mimic3, 130_000)
    sizes = []
    for _ in range(5):
        load(warehouse, "mimic3", mimic3)
        sizes.append(warehouse.path.stat().st_size)
    assert patients(warehouse) == [10, 11]
    assert warehouse.sql("select count(*) as n from raw.files") == [{"n": 13}]
    assert max(sizes) < 2.5 * sizes[0]


def test_untidy_files_are_loaded_once_beside_the_users_own_table(warehouse, mimic3):
    with warehouse.write() as con:
        con.execute("create table raw_mimic3.mine as select 1 as n")
    add(mimic3 / "PATIENTS.csv", ",,,,,,,\n")
    add(mimic3 / "D_ICD_DIAGNOSES.csv", "1,0389,Sepsis,Sepsis\n,,,\n")
    load(warehouse, "mimic3", mimic3)
    assert patients(warehouse) == [10, 11]
    assert warehouse.sql("select icd9_code from raw_mimic3.d_icd_diagnoses") == [{"icd9_code": "0389"}]
    assert warehouse.sql("from raw_mimic3.mine") == [{"n": 1}]


def test_finds_files_in_any_case_under_awkward_paths(warehouse, mimic3, tmp_path):
    top = tmp_path / 'it\'s [my] "data" *?'
    nested = shutil.copytree(mimic3, top / "subject_id=5" / "1.4")
    (nested / "PATIENTS.csv").rename(nested / "Patients.CSV")
    (nested / "._PATIENTS.csv").write_bytes(b"\0")
    (nested / "loop").symlink_to(top)
    shutil.copytree(top, tmp_path / 'it\'s m "data" xx', symlinks=True)  # what the path matches as a pattern
    load(warehouse, "mimic3", top)
    assert patients(warehouse) == [10, 11]


def test_rows_without_ids_are_numbered(warehouse, mimic3):
    (mimic3 / "D_ICD_DIAGNOSES.csv").write_text("icd9_code,short_title,long_title\nB,,\n,,\nA,,\n")
    load(warehouse, "mimic3", mimic3)
    rows = warehouse.sql("select row_id, icd9_code from raw_mimic3.d_icd_diagnoses")
    assert rows == [{"row_id": 1, "icd9_code": "B"}, {"row_id": 2, "icd9_code": "A"}]


def test_wrong_folders_and_arguments_are_explained(warehouse, mimic3):
    with pytest.raises(LongchartError, match="Choose one of mimic3"):
        load(warehouse, "mimic", mimic3)
    with pytest.raises(LongchartError, match="is not a folder"):
        load(warehouse, "mimic3", mimic3 / "PATIENTS.csv")
    with pytest.raises(LongchartError, match="without one"):
        load(warehouse, "mimic3", mimic3, concepts=mimic3 / "concept.csv")
    (mimic3 / "NOTEEVENTS.csv").unlink()
    with pytest.raises(LongchartError, match="file for NOTEEVENTS"):
        load(warehouse, "mimic3", mimic3)
    (mimic3 / "patients.csv.gz").touch()
    with pytest.raises(LongchartError, match=r"Both .*PATIENTS.csv and .*patients.csv.gz could be patients"):
        load(warehouse, "mimic3", mimic3)
    assert not warehouse.path.exists()


def test_a_failed_first_load_leaves_nothing(warehouse, mimic3):
    add(mimic3 / "PATIENTS.csv", "3,x,F,2050-01-02,,,,0\n")
    with pytest.raises(LongchartError, match=r"PATIENTS\.csv, line 4"):
        load(warehouse, "mimic3", mimic3)
    assert list(warehouse.path.parent.iterdir()) == []


def test_a_failed_load_changes_nothing(warehouse, mimic3):
    load(warehouse, "mimic3", mimic3)
    files = warehouse.sql("from raw.files")
    add(mimic3 / "PATIENTS.csv", "3,12,F,2050-01-02,,,,0\n")
    add_labs(mimic3, 100)
    add(mimic3 / "LABEVENTS.csv", "99,10,,1,,,,,\n")
    with pytest.raises(LongchartError, match="line 102: the value in column row_id repeats that of line 101"):
        load(warehouse, "mimic3", mimic3)
    assert patients(warehouse) == [10, 11]
    assert warehouse.sql("from raw.files") == files


SIGNAL_BEFORE_COMMIT = "loader._record = lambda *_: os.kill(os.getpid(), signal.{})"
FAULTS = {
    "killed": (SIGNAL_BEFORE_COMMIT.format("SIGKILL"), -signal.SIGKILL, ""),
    "interrupted": (SIGNAL_BEFORE_COMMIT.format("SIGINT"), -signal.SIGINT, "KeyboardInterrupt"),
    "full disk": ("resource.setrlimit(resource.RLIMIT_FSIZE, (w.path.stat().st_size,) * 2)", 1, "could not be written"),
}


@pytest.mark.skipif(os.name != "posix", reason="needs signals and file size limits")
@pytest.mark.parametrize("fault", FAULTS)
def test_survives(warehouse, mimic3, fault):
    load(warehouse, "mimic3", mimic3)
    add(mimic3 / "PATIENTS.csv", "3,12,F,2050-01-02,,,,0\n")
    add_labs(mimic3, 130_000)
    setup, status, message = FAULTS[fault]
    script = (
        "import os, resource, signal, sys; from longchart.load import loader; "
        "signal.signal(signal.SIGINT, signal.default_int_handler); "
        f"w = loader.Warehouse(sys.argv[1]); {setup}\nloader.load(w, 'mimic3', sys.argv[2])"
    )
    ended = subprocess.run([sys.executable, "-c", script, warehouse.path, mimic3], capture_output=True, text=True)
    assert ended.returncode == status
    assert message in ended.stderr
    assert patients(warehouse) == [10, 11]
    load(warehouse, "mimic3", mimic3)
    assert patients(warehouse) == [10, 11, 12]


def test_mimic3_demo(warehouse, open_data):
    rows = {file.table: file.rows for file in load(warehouse, "mimic3", open_data / "mimic3-demo")}
    assert (rows["patients"], rows["chartevents"], rows["labevents"], rows["noteevents"]) == (100, 758_355, 76_074, 0)
    with gzip.open(open_data / "mimic3-demo" / "PRESCRIPTIONS.csv.gz", "rt") as file:
        expected = [(int(row["row_id"]), row["drug"].strip(), row["ndc"] or None) for row in csv.DictReader(file)]
    stored = warehouse.sql("select row_id, drug, ndc from raw_mimic3.prescriptions")
    assert [tuple(row.values()) for row in stored] == expected


def test_mimic4_demo(warehouse, open_data):
    loaded = load(warehouse, "mimic4", open_data / "mimic4-demo")
    assert [file.table for file in loaded if file.path is None] == ["chartevents", "discharge", "radiology"]
    assert warehouse.sql("select count(*) as n from raw.files where path is null") == [{"n": 3}]
    with gzip.open(open_data / "mimic4-demo" / "hosp" / "labevents.csv.gz", "rt") as file:
        ids = [int(row["labevent_id"]) for row in csv.DictReader(file)]
    assert [row["row_id"] for row in warehouse.sql("select row_id from raw_mimic4.labevents")] == ids
    assert [row["row_id"] for row in warehouse.sql("from raw_mimic4.admissions")] == list(range(1, 276))


def test_mimic4_needs_its_core_tables(warehouse, tmp_path):
    (tmp_path / "patients.csv").touch()
    with pytest.raises(LongchartError, match="file for admissions, icustays"):
        load(warehouse, "mimic4", tmp_path)
