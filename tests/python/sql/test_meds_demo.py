import re
from datetime import timedelta

import duckdb
import pytest

from longchart import Warehouse
from longchart.load import load
from warehouses import build_models, one

# As MEDS's own conversion of MIMIC-IV does, each code is described by the label of its item or diagnosis.
DESCRIPTIONS = r"""
    with names as (
        select itemid as key, label from read_csv(['{0}/hosp/d_labitems.csv.gz', '{0}/icu/d_items.csv.gz'],
            union_by_name = true, all_varchar = true)
        union all
        select 'DIAGNOSIS//ICD//' || icd_version || '//' || icd_code, long_title
        from read_csv('{0}/hosp/d_icd_diagnoses.csv.gz', all_varchar = true)
    )
    select code, label as description from (select distinct code from events)
    inner join names on key = regexp_extract(code, '^DIAGNOSIS//.+|\b\d{{5,6}}\b')
"""


@pytest.fixture(scope="module")
def meds_demo(open_data, tmp_path_factory):
    """Every fifth patient of the MEDS demo, asked about at their last discharge."""
    folder = tmp_path_factory.mktemp("meds")
    for name in ("data", "metadata", "labels/readmission"):
        (folder / name).mkdir(parents=True)
    with duckdb.connect() as con:
        con.execute(f"create table events as from '{open_data}/meds-demo/data/**/*.parquet' where subject_id % 5 = 0")
        con.execute(f"copy events to '{folder}/data/0.parquet'")
        con.execute(f"copy ({DESCRIPTIONS.format(open_data / 'mimic4-demo')}) to '{folder}/metadata/codes.parquet'")
        con.execute(f"""copy (
            select subject_id, max(time) as prediction_time, subject_id % 2 = 0 as boolean_value
            from events where starts_with(code, 'HOSPITAL_DISCHARGE') group by subject_id
        ) to '{folder}/labels/readmission/0.parquet'""")
    warehouse = Warehouse(tmp_path_factory.mktemp("meds-demo") / "meds.duckdb")
    load(warehouse, "meds", folder)
    build_models(warehouse)
    return warehouse


def test_inputs_are_readable_six_hour_chunks(meds_demo):
    texts = [row["text"] for row in meds_demo.sql("select text from marts.inputs where setting = 'six_hour'")]
    assert len(texts) >= 5
    for text in texts:
        assert re.match(r"The patient is an? \d\d-year-old (wo)?man\.\n\nFirst entry: ", text)
        assert not re.search(r"//|\bUNK\b|: ,|(rate|amount) is \d+\.\d{7}", text)
    whole = " ".join(texts)
    for sentence in (
        r"Heart Rate is \d+ bpm\.",
        r"Creatinine is \d\.\d0 mg/dL\.",
        r"Infusion start: \w",
        "Diagnosis: ",
    ):
        assert re.search(sentence, whole)
    assert "Heart Rhythm." not in whole  # The demo has lost its text results, and a name alone says nothing.
    for row in meds_demo.sql("select distinct line_time - line_time::date as since_midnight from marts.input_lines"):
        assert row["since_midnight"] % timedelta(hours=6) == timedelta(0)


def test_the_unnamed_share_is_reported(meds_demo):
    expected = one(
        meds_demo,
        """
        select avg((description is null)::int) from raw_meds.events left join raw_meds.codes using (code)
        where code not in ('MEDS_BIRTH', 'GENDER//F', 'GENDER//M')
    """,
    )
    assert 0 < expected < 0.2
    assert one(meds_demo, "select sum(unnamed_events) / sum(events) from marts.unnamed_codes") == pytest.approx(
        expected
    )
