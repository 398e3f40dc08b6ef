from benchmarks import datasets
from longchart.paths import SYNTHETIC_MARKER
from longchart.synth import synth


def test_copies_have_ids_of_their_own_and_the_same_rows(tmp_path, open_csv):
    synth(tmp_path, patients=3)
    folder = datasets.replicated_demo(tmp_path / "copies", tmp_path / "mimic3", copies=11)
    original, copies = open_csv(tmp_path / "mimic3"), open_csv(folder)
    sizes = """
        select count(distinct chartevents.row_id), count(distinct hadm_id), count(distinct subject_id), count(*)
        from chartevents join icustays using (subject_id, hadm_id, icustay_id) join d_items using (itemid)
    """
    assert copies(sizes) == [tuple(11 * size for size in original(sizes)[0])]
    values = "select distinct itemid, charttime, value, valueuom, flag from labevents order by all"
    assert copies(values) == original(values)
    assert not (folder / SYNTHETIC_MARKER).exists()


def test_a_complete_data_set_is_kept_and_one_of_another_size_replaced(tmp_path, open_csv, monkeypatch):
    monkeypatch.setattr(datasets, "MOST_SEED_PATIENTS", 1)
    marker = datasets.synthetic_mimic3(tmp_path / "big", scale=0.00002) / SYNTHETIC_MARKER
    written = marker.stat().st_mtime_ns
    datasets.synthetic_mimic3(tmp_path / "big", scale=0.00002)
    assert marker.stat().st_mtime_ns == written
    query = open_csv(datasets.synthetic_mimic3(tmp_path / "big", scale=0.00004))
    assert query("select count(distinct subject_id) from chartevents") == [(2,)]


def test_ehrshot_grows_to_the_size_of_real_records(tmp_path, open_csv):
    query = open_csv(datasets.synthetic_ehrshot(tmp_path / "big", scale=0.002))
    [(patients, median)] = query(
        "select count(*), median(n) from (select count(*) as n from ehrshot group by patient_id)"
    )
    assert patients == 13
    assert 2_400 < median < 2_900
    assert not query(
        "from (from ehrshot where code like 'LOINC/%') anti join concept on code = 'LOINC/' || concept_code"
    )
