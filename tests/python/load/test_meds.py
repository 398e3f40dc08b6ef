from datetime import datetime

import pytest

from longchart.errors import LongchartError
from longchart.load import LoadedFile, load

LABELS = "patient_id,prediction_time,value,label_type\n"
ASSETS = {
    "data/ehrshot.csv": ",patient_id,start,end,code,value,unit,visit_id,omop_table\n"
    "0,5,1940-01-02 00:00:00,,SNOMED/3950001,,,,person\n"
    "1,5,2015-01-02 10:00:00,2015-01-03 10:00:00,LOINC/1-1,62.597999572753906,kg,7.0,measurement\n"
    "2,6,2015-01-02 10:00:00,,CPT4/a/b,Negative,,,observation\n",
    "benchmark/new_lupus/labeled_patients.csv": LABELS
    + "5,2015-01-03 23:59:00,True,boolean\n5,2015-01-03T23:59:00,true,boolean\n6,2015-01-03T23:59:00,FALSE,boolean\n",
    "benchmark/lab_anemia/labeled_patients.csv": LABELS + "5,2015-01-03 23:59:00,3,categorical\n",
    "splits/person_id_map.csv": "split,omop_person_id\ntrain,5\nval,6\n",
    "femr/logs/omop_dir/concept.csv": "concept_id,concept_name,vocabulary_id,standard_concept,concept_code\n"
    '1,"Weight, measured",LOINC,S,1-1\n2,"Weight, other",LOINC,,1-1\n3,Unused,LOINC,S,2-2\n'
    "11000000000,a/b,CPT4,,a/b\n4,,SNOMED,S,3950001\n",
}


def table(warehouse, name):
    return [tuple(row.values()) for row in warehouse.sql(f"from {name}")]


@pytest.fixture
def assets(tmp_path):
    folder = tmp_path / "EHRSHOT_ASSETS" / "EHRSHOT_ASSETS"
    for name, text in ASSETS.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def meds(tmp_path, write_parquet):
    folder = tmp_path / "data" / "meds"
    time = "timestamp '2015-01-03 23:59:00'"
    for name, query in {
        "data/train/0": f"select {2**62 + 1} as subject_id, {time} as time, 'LAB//' || range as code, "
        "'nan'::float as numeric_value from range(2)",
        "data/held_out/0": "select 6 as patient_id, null::timestamp as time, 'SEX//F' as code",
        "data/tuning/0": f"select 7 as subject_id, {time} as time, 'Visit/IP' code, ' x ' text_value, {time} as end",
        "metadata/codes": "from (values ('LAB//0', 'Urea'), ('LAB//1', ''), ('SEX//F', 'SEX//F')) t(code, description)",
        "metadata/subject_splits": "from (values (6, 'held_out'), (7, 'tuning')) t(subject_id, split)",
        "labels/new_lupus/labels": f"select 6 as subject_id, {time} as prediction_time, true as boolean_value, "
        "null::int as integer_value",
        "labels/death/train/0": f"select 7 as subject_id, {time} as prediction_time, false as boolean_value",
        "labels/stay/labels": f"select 6 as subject_id, {time} as prediction_time, null::boolean as boolean_value, "
        "3 as integer_value",
    }.items():
        write_parquet(folder / f"{name}.parquet", query)
    return folder


@pytest.mark.parametrize("index", [(0, 1, 2), (2, 0, 1), (7, 7, 7), ("a", "", 2**31 - 1)])
def test_rows_are_numbered_by_their_place_whatever_the_pandas_index_says(warehouse, assets, index):
    header, *rows = ASSETS["data/ehrshot.csv"].splitlines(keepends=True)
    renumbered = [f"{number}{row[1:]}" for number, row in zip(index, rows, strict=True)]
    (assets / "data/ehrshot.csv").write_text("".join([header, *renumbered]))
    for _ in range(2):
        load(warehouse, "ehrshot", assets)
        numbered = table(warehouse, "raw_ehrshot.events select row_id, code order by row_id")
        assert numbered == [(1, "SNOMED/3950001"), (2, "LOINC/1-1"), (3, "CPT4/a/b")]


def test_original_assets(warehouse, assets):
    load(warehouse, "ehrshot", assets.parent)
    start, end, predicted = datetime(2015, 1, 2, 10), datetime(2015, 1, 3, 10), datetime(2015, 1, 3, 23, 59)
    assert table(warehouse, "raw_ehrshot.events") == [
        (1, 5, datetime(1940, 1, 2), None, "SNOMED/3950001", None, None, None, "person"),
        (2, 5, start, end, "LOINC/1-1", None, "62.597999572753906", "kg", "measurement"),
        (3, 6, start, None, "CPT4/a/b", None, "Negative", None, "observation"),
    ]
    assert table(warehouse, "raw_ehrshot.codes") == [("LOINC/1-1", "Weight, measured")]
    assert table(warehouse, "raw_ehrshot.labels") == [
        ("new_lupus", 5, predicted, True),
        ("new_lupus", 6, predicted, False),
    ]
    assert table(warehouse, "raw_ehrshot.splits") == [(5, "train"), (6, "val")]


def test_an_athena_export_comes_before_the_shipped_names(warehouse, assets):
    athena = assets / "CONCEPT.csv"
    athena.write_text('concept_name\tvocabulary_id\tconcept_code\n"Big" 2" test\tCPT4\ta/b\nBody weight\tLOINC\t1-1\n')
    load(warehouse, "ehrshot", assets, concepts=athena)
    assert table(warehouse, "raw_ehrshot.codes") == [("CPT4/a/b", '"Big" 2" test'), ("LOINC/1-1", "Body weight")]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "benchmark/new_lupus/labeled_patients.csv",
            "6,2015-01-03 23:59,1,boolean\n",
            "subject 6 two different labels",
        ),
        ("benchmark/new_lupus/labeled_patients.csv", "7,2015-01-03,2,boolean\n", "line 5: .* neither true nor false"),
        ("benchmark_ehrshot/new_lupus/labeled_patients.csv", LABELS, "could be the labels of new_lupus"),
        ("splits/person_id_map.csv", "test,6\n", "subject 6 two different splits"),
        ("splits/person_id_map.csv", "dev,7\n", "line 4: the value in column split is none of train"),
        ("data/ehrshot.csv", "3,6,2015-01-02,,,,,,note\n", "line 5: the value in column code is empty"),
        ("meds/data/data.parquet", "", "could be the events"),
    ],
)
def test_faults_in_the_assets(warehouse, assets, name, text, message):
    (assets / name).parent.mkdir(parents=True, exist_ok=True)
    with (assets / name).open("a") as file:
        file.write(text)
    with pytest.raises(LongchartError, match=message):
        load(warehouse, "ehrshot", assets)


def test_original_events_need_their_values(warehouse, assets):
    (assets / "data/ehrshot.csv").write_text(ASSETS["data/ehrshot.csv"].replace("value", "other"))
    with pytest.raises(LongchartError, match="value is missing"):
        load(warehouse, "ehrshot", assets)


def test_meds_shards_labels_and_splits(warehouse, meds):
    load(warehouse, "meds", meds.parent)
    time = datetime(2015, 1, 3, 23, 59)
    assert table(warehouse, "raw_meds.events") == [
        (1, 6, None, None, "SEX//F", None, None, None, None),
        (2, 2**62 + 1, time, None, "LAB//0", None, None, None, None),
        (3, 2**62 + 1, time, None, "LAB//1", None, None, None, None),
        (4, 7, time, time, "Visit/IP", None, "x", None, None),
    ]
    assert table(warehouse, "raw_meds.codes") == [("LAB//0", "Urea")]
    assert table(warehouse, "raw_meds.labels") == [("death", 7, time, False), ("new_lupus", 6, time, True)]
    assert table(warehouse, "raw_meds.splits") == [(6, "test"), (7, "val")]


def test_ehrshot_as_meds_takes_its_own_tasks_and_leaves_other_sources(warehouse, meds):
    load(warehouse, "meds", meds)
    load(warehouse, "ehrshot", meds)
    assert table(warehouse, "raw_ehrshot.events") == table(warehouse, "raw_meds.events") != []
    assert [label[0] for label in table(warehouse, "raw_ehrshot.labels")] == ["new_lupus"]
    assert warehouse.sql("select count(distinct source) as n from raw.files") == [{"n": 2}]


def test_a_shard_in_two_formats_is_refused(warehouse, meds):
    (meds / "data/train/0.csv").touch()
    with pytest.raises(LongchartError, match="could be the shard"):
        load(warehouse, "meds", meds)


def test_a_folder_without_events_is_explained(warehouse, meds):
    with pytest.raises(LongchartError, match="has no data/"):
        load(warehouse, "meds", meds / "labels")


def test_meds_demo(warehouse, open_data):
    shard = (open_data / "meds-demo" / "data" / "0.parquet").resolve()
    loaded = load(warehouse, "meds", open_data / "meds-demo")
    assert loaded[:2] == [LoadedFile("codes", None, 0), LoadedFile("events", shard, 916_166)]
    differing = "select row_id, subject_id, time, trim(code), numeric_value from raw_meds.events except "
    assert (
        warehouse.sql(
            differing + "select row_number() over (), subject_id, time, trim(code), numeric_value from read_parquet(?)",
            [str(shard)],
        )
        == []
    )
