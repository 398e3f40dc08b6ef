import pytest

from longchart.errors import LongchartError
from longchart.load import read_records

RECORDS = [
    {"reference": "Acute MI,\ntreated", "output": "12", "id": None},
    {"reference": "Sepsis", "output": None, "id": None},
]


def read(path):
    return read_records(path, ["reference", "output"], optional=["id"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pairs.csv", 'reference,output\n"Acute MI,\ntreated",12\nSepsis,'),
        (
            "pairs.csv",
            '\ufeffMy pairs\r\n\r\n;Output;Reference\r\n0; 12 ;"Acute MI,\r\ntreated"\r\n;;\r\n1;;Sepsis\r\n',
        ),
        ("pairs.jsonl", '\ufeff{"Reference": "Acute MI,\\ntreated", "output": 12}\r\n\n{"reference": "Sepsis"}'),
    ],
)
def test_text_forms(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read(tmp_path / name) == RECORDS


def test_parquet(tmp_path, write_parquet):
    write_parquet(
        tmp_path / "p.parquet", "from (values ('Acute MI,\ntreated', 12), ('Sepsis', null)) t(reference, output)"
    )
    assert read(tmp_path / "p.parquet") == RECORDS


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("pairs.csv", "reference,summary\na,b\n", "the column output is missing"),
        ("pairs.csv", "reference,output\na,b\nc,d,e\n", "line 3: the header has 2 fields"),
        ("pairs.jsonl", '{"reference": "a", "output": "b"}\n{"reference": "a', "line 2: not valid JSON"),
        ("pairs.jsonl", '["a", "b"]\n', "line 1: not a JSON object"),
        ("pairs.jsonl", "\n", "is empty"),
    ],
)
def test_faults(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(LongchartError, match=message):
        read(tmp_path / name)


def test_a_missing_file(tmp_path):
    with pytest.raises(LongchartError, match="There is no file"):
        read(tmp_path / "pairs.csv")
