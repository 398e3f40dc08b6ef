"""One small table, saved and damaged in the ways that people and downloads do."""

import csv
import gzip
import io
import re
from datetime import datetime

import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

from longchart.errors import LongchartError
from longchart.load import careful
from longchart.load.columns import declared_columns
from longchart.load.copier import Copier, UntidyFileError, open_table
from longchart.load.files import MAX_ROW_BYTES

HEADER = "row_id,subject_id,charttime,valuenum,flag,text\n"
CLEAN = HEADER + '7,123,2100-01-02 10:30:00,1.625,abnormal,"Secret, ""a""\n  café\\"\n9,124,2100-01-25 00:00:00,0.5,,\n'
ROWS = [
    (7, 123, datetime(2100, 1, 2, 10, 30), 1.625, "abnormal", 'Secret, "a"\n  café\\'),
    (9, 124, datetime(2100, 1, 25), 0.5, None, None),
]
DATABASE = duckdb.connect()


def read(path, content=None, only=None):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    con = DATABASE.cursor()
    con.execute(
        "create or replace table notes (row_id bigint not null, subject_id integer not null, "
        "charttime timestamp, valuenum double, flag varchar, text varchar)"
    )
    columns, copier = declared_columns(con, "main")["notes"], Copier(con)
    if only == "careful":
        copier.untidy.add(path)
    try:
        count = copier.copy(open_table(path, columns), "notes", columns)
    except UntidyFileError:
        assert only != "quick"
        count = copier.copy(open_table(path, columns), "notes", columns)
    rows = con.execute("from notes").fetchall()
    assert count == len(rows)
    return rows


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def dated(first, second):
    return CLEAN.replace("2100-01-02 10:30:00", first).replace("2100-01-25 00:00:00", second)


CELLS = list(csv.reader(io.StringIO(CLEAN)))
TIDY_FORMS = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "semicolons": saved(CELLS, delimiter=";"),
    "tabs": saved(CELLS, delimiter="\t"),
    "all quoted": saved(CELLS, quoting=csv.QUOTE_ALL),
    "all quoted, no last line break": saved(CELLS, quoting=csv.QUOTE_ALL).rstrip(),
    "upper-case header": CLEAN.replace(HEADER, HEADER.upper()),
    "reordered": saved(row[::-1] for row in CELLS),
    "pandas index": saved([index, *row] for index, row in zip(["", 0, 1], CELLS, strict=True)),
    "padded text": CLEAN.replace("abnormal", "\tabnormal\u00a0 ").replace("0.5,", "0.5,  "),
    "float ids": CLEAN.replace("123", "123.0"),
    "ISO times": dated("2100-01-02T10:30:00Z", "2100-01-25"),
    "blank lines": CLEAN.replace(HEADER, HEADER + "\n") + "\n\n",
}
UNTIDY_FORMS = {
    "title": 'Export of "notes", with text\n\n' + CLEAN,
    "empty rows": CLEAN.replace(HEADER, HEADER + ",,,,,\n  \n"),
    "mixed line ends": CLEAN.replace(HEADER, HEADER.replace("\n", "\r\n")),
    "space after commas": CLEAN.replace(HEADER, HEADER.replace(",", ", ")).replace(',"Secret', ',  "Secret'),
    "day first": dated("02/01/2100 10:30", "25/01/2100"),
    "month first": dated("1/2/2100 10:30 AM", "1/25/2100"),
    "dotted dates": dated("02.01.2100 10:30:00", "25.01.2100"),
    "month names": dated("2 Jan 2100 10:30", '"January 25, 2100"'),
    "decimal commas": saved(CELLS, delimiter=";").replace(".", ","),
}


@pytest.mark.parametrize("way", ["quick", "careful"])
@pytest.mark.parametrize("form", TIDY_FORMS)
def test_common_forms_give_the_clean_rows_by_either_read(tmp_path, form, way):
    assert read(tmp_path / "notes.csv", TIDY_FORMS[form], only=way) == ROWS


@pytest.mark.parametrize("form", UNTIDY_FORMS)
def test_untidy_forms_give_the_clean_rows(tmp_path, form):
    assert read(tmp_path / "notes.csv", UNTIDY_FORMS[form]) == ROWS


@pytest.mark.parametrize("way", ["quick", "careful"])
def test_gzip_and_parquet_give_the_clean_rows(tmp_path, way):
    assert read(tmp_path / "notes.CSV.GZ", gzip.compress(CLEAN.rstrip().encode()), only=way) == ROWS
    read(tmp_path / "notes.csv", CLEAN)
    DATABASE.sql("select * replace (subject_id::double as SUBJECT_ID) from notes").write_parquet(
        f"{tmp_path}/n.parquet"
    )
    assert read(tmp_path / "n.parquet", only=way) == ROWS


@pytest.mark.parametrize("way", ["quick", "careful"])
def test_both_reads_agree_on_odd_values(tmp_path, way):
    rows = read(tmp_path / "notes.csv", HEADER + "-1,1e+05,2100-01-02T10:30:00+02:00,NaN,NA,\n", only=way)
    assert rows == [(-1, 100000, datetime(2100, 1, 2, 10, 30), None, "NA", None)]


def test_long_ids_keep_every_digit(tmp_path):
    assert read(tmp_path / "notes.csv", HEADER + f"{2**53 + 1}.0,1,,,,\n")[0][0] == 2**53 + 1


FAULTS = {
    "fraction in an id": (CLEAN.replace("124", "1.6"), "line 4: the value in column subject_id is not a whole"),
    "id too large": (CLEAN.replace("124", "3000000000"), "line 4: the value in column subject_id is not a whole"),
    "id rounded by a spreadsheet": (CLEAN.replace("9,", "1.23457E+11,"), "line 4: the value in column row_id is not"),
    "empty id": (CLEAN.replace("124", ""), "line 4: the value in column subject_id is empty"),
    "repeated id": (CLEAN.replace("9,", "7.0,"), "line 4: the value in column row_id repeats that of line 2"),
    "word for a number": (CLEAN.replace("0.5", "Secret"), "line 4: the value in column valuenum is not a number"),
    "infinity": (CLEAN.replace("0.5", "inf"), "line 4: the value in column valuenum is not a number"),
    "thousands or decimals": (CLEAN.replace("0.5", '"1,234"'), "line 4: the value in column valuenum .* ambiguous"),
    "point among commas": (CLEAN.replace("0.5", '"0,5"'), "line 2: the value in column valuenum .* ambiguous"),
    "day or month": (dated("01/02/2100", "03/04/2100"), "line 2: the value in column charttime .* ambiguous"),
    "two-digit year": (dated("01/02/03", "2100-01-25"), "line 2: the value in column charttime is not a date"),
    "no such day": (dated("2100-01-02", "2100-02-30"), "line 4: the value in column charttime is not a date"),
    "missing column": (CLEAN.replace("flag", "other"), "line 1: the column flag is missing"),
    "doubled column": (CLEAN.replace("text", "FLAG"), "two columns named flag"),
    "short row": (CLEAN + "10,125\n", "line 5: the header has 6 fields and this row has 2"),
    "long row": (CLEAN + "10,125,,,,Secret,more\n", "line 5: the header has 6 fields and this row has 7"),
    "unclosed quote": (CLEAN + '10,125,,,,"Secret\n11,126,,,,\n', "line 5: a quote is not closed"),
    "cut in the last value": (CLEAN + "10,125,,,,Secret no", "line 5: the last row has no line break"),
    "not UTF-8": (CLEAN.encode("latin-1"), "line 3: the text is not UTF-8"),
    "UTF-16": (CLEAN.encode("utf-16"), "line 1: the text is not UTF-8"),
    "long line": (CLEAN + f"10,125,,,,{'x' * MAX_ROW_BYTES}x\n", "line 5: the line is over the limit"),
    "long note": (CLEAN + '10,125,,,,"' + "Secret note\n" * 170_000 + '"\n', "line 5: a value is over the limit"),
    "empty file": ("", "is empty"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_faults_name_file_line_and_cause_but_no_text(tmp_path, fault):
    content, message = FAULTS[fault]
    with pytest.raises(LongchartError, match=f"{re.escape(str(tmp_path))}/notes.csv.*{message}") as raised:
        read(tmp_path / "notes.csv", content)
    assert "Secret" not in str(raised.value)


@pytest.mark.parametrize("lost", [1, 8, 5000])
def test_cut_off_gzip_is_refused(tmp_path, lost):
    packed = gzip.compress((HEADER + "".join(f"{n},{n},,,,\n" for n in range(5000))).encode())
    with pytest.raises(LongchartError, match=r"notes.csv.gz, line \d+: the file is cut off"):
        read(tmp_path / "notes.csv.gz", packed[:-lost])


def test_parquet_faults_name_the_row(tmp_path, write_parquet):
    path = tmp_path / "notes.parquet"
    write_parquet(
        path,
        "select range row_id, 1 + range / 2 subject_id, null charttime, 1 valuenum, '' flag, '' as text from range(2)",
    )
    with pytest.raises(LongchartError, match="row 2: the value in column subject_id is not a whole number"):
        read(path)
    with pytest.raises(LongchartError, match="cut off or damaged"):
        read(path, path.read_bytes()[:-20])


def test_later_batches_keep_the_date_order_and_line_numbers(tmp_path, monkeypatch):
    monkeypatch.setattr(careful, "BATCH_ROWS", 1)
    content = HEADER + "1,1,25/01/2100,,,\n2,1,02/01/2100,,,\n"
    assert read(tmp_path / "notes.csv", content)[1][2] == datetime(2100, 1, 2)
    with pytest.raises(LongchartError, match="line 4"):
        read(tmp_path / "notes.csv", content + "3,1,01/25/2100,,,\n")


@given(
    texts=st.lists(st.text(alphabet='a é,;"\\\n\t\u00a0'), min_size=1, max_size=4),
    delimiter=st.sampled_from(",;\t"),
    way=st.sampled_from([None, "careful"]),
)
def test_any_text_survives(tmp_path_factory, texts, delimiter, way):
    cells = [CELLS[0], *([number, 1, "", "", text, text] for number, text in enumerate(texts))]
    content = saved(cells, delimiter=delimiter, quoting=csv.QUOTE_ALL, lineterminator="\n")
    rows = read(tmp_path_factory.getbasetemp() / "any.csv", content, only=way)
    assert [row[4:] for row in rows] == [(text.strip() or None, text or None) for text in texts]
