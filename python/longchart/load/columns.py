"""What a column may hold, and the SQL that turns a file's values into it without changing them."""

from collections.abc import Mapping
from dataclasses import dataclass

import duckdb

from longchart.load.files import MAX_ROW_BYTES, TOO_LONG, literal

INTEGERS = ("TINYINT", "SMALLINT", "INTEGER", "BIGINT", "UTINYINT", "USMALLINT", "UINTEGER", "UBIGINT")
FLOATS = ("FLOAT", "DOUBLE")
NOTE_BODY = "text"
ASCII_SPACES = " \t\r\n"
NO_BREAK_SPACE = "\u00a0"

# From here on, spreadsheets round whole numbers to 1.23457E+11, so they must be read digit by digit.
ROUNDED_FROM = 10**11

DAY_FIRST = ("%d/%m/%Y", "%d-%m-%Y")
MONTH_FIRST = ("%m/%d/%Y", "%m-%d-%Y")
CLEAR_DATES = (
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%d.%m.%Y",
    "%d-%b-%Y",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d %Y",
    "%B %d %Y",
)
TIMES = ("", " %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p")


@dataclass(frozen=True)
class Spelling:
    """What a file's clear values have shown about how to read those like 01/02/2100 and 1,234."""

    date_formats: tuple[str, ...] = ()
    has_decimal_commas: bool = False

    def learn(self, con: duckdb.DuckDBPyConnection, table: str, times: list[str], numbers: list[str]) -> "Spelling":
        """Settles what is still open, as far as these text columns of a table allow."""

        def count(columns: list[str], condition: str) -> int:
            values = f"(select unnest([{', '.join(columns)}]::varchar[]) as value from {table})"
            return con.execute(f"select count(*) from {values} where {condition}").fetchall()[0][0]

        dates = self.date_formats
        if not dates and count(times, r"regexp_matches(value, '^\d\d?[/-]')"):
            day, month = (
                count(times, f"{_spelled_time('value', each)} is not null") for each in (DAY_FIRST, MONTH_FIRST)
            )
            dates = () if day == month else DAY_FIRST if day > month else MONTH_FIRST
        is_decimal_comma = rf"regexp_full_match(value, '[+-]?\d+,\d+') and not {_may_be_thousands('value', ',')}"
        return Spelling(dates, self.has_decimal_commas or count(numbers, is_decimal_comma) > 0)


@dataclass(frozen=True)
class Column:
    """A column of a raw table, and the names that files give it."""

    name: str
    type: str
    not_null: bool = False
    aliases: tuple[str, ...] | None = None
    optional: bool = False
    choices: Mapping[str, str] | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name,) if self.aliases is None else self.aliases

    @property
    def csv_type(self) -> str:
        """The type to parse in a tidy CSV. DuckDB would round 1.6 into an integer, so those are read as doubles."""
        return "DOUBLE" if self.type in INTEGERS else "VARCHAR" if self.type == "BOOLEAN" else self.type

    @property
    def fault(self) -> str:
        """What is wrong with a value that `parse` cannot read, and what to write in its place."""
        if self.choices:
            return f"is none of {', '.join(self.choices)}. Write one of those"
        if self.type in INTEGERS:
            return f"is not a whole number that fits {self.type}. Write digits only, or nothing if it is unknown"
        if self.type in FLOATS:
            return "is not a number, or is ambiguous as 1,234 is. Write it like 1234.5, or nothing if it is unknown"
        return {
            "TIMESTAMP": "is not a date, or is ambiguous as 01/02/2100 is. Write it as YYYY-MM-DD HH:MM:SS",
            "BOOLEAN": "is neither true nor false. Write one of those",
            "VARCHAR": f"{TOO_LONG}. Shorten it",
        }[self.type]

    def convert(self, value: str, source_type: str) -> tuple[str, str]:
        """SQL for a value that DuckDB has typed, and for the doubt that sends its file to `parse` instead."""
        if self.choices or self.type == "BOOLEAN":
            text = _trimmed(f"{value}::varchar")
            parsed = self.parse(text, Spelling())
            return parsed, f"{text} is not null and {parsed} is null"
        if self.type == "VARCHAR":
            return self.clean(f"{value}::varchar"), f"strlen({value}::varchar) > {MAX_ROW_BYTES}"
        if self.type == "TIMESTAMP":
            return f"{value}::timestamp", f"not {_is_plausible(f'{value}::timestamp')}"
        if self.type in FLOATS:
            return f"nullif({value}::{self.type}, 'nan')", f"isinf({value}::{self.type})"
        if source_type in INTEGERS:
            return value, "false"
        number = f"{value}::double"
        doubt = f"{number} != trunc({number})"
        return number, f"{doubt} or abs({number}) >= {ROUNDED_FROM}" if self.type == "BIGINT" else doubt

    def clean(self, text: str) -> str:
        """SQL for text without its padding, or for a note with its layout kept."""
        if self.name == NOTE_BODY:
            return f"nullif(if(contains({text}, '\r'), replace({text}, '\r\n', '\n'), {text}), '')"
        return _trimmed(text)

    def parse(self, text: str, spelling: Spelling) -> str:
        """SQL that reads clean text in any unambiguous spelling, and gives NULL for the rest."""
        if self.choices:
            cases = " ".join(f"when {literal(given)} then {literal(meant)}" for given, meant in self.choices.items())
            return f"case lower({text}) {cases} end"
        if self.type == "VARCHAR":
            return f"if(strlen({text}) <= {MAX_ROW_BYTES}, {text}, null)"
        if self.type == "TIMESTAMP":
            iso = f"try_cast({text} as timestamp)"
            return f"if({_is_plausible(iso)}, {iso}, {_spelled_time(text, CLEAR_DATES + spelling.date_formats)})"
        whole = rf"regexp_replace({text}, '[.,]0{{1,2}}$|\.0+$', '')"
        if self.type == "BOOLEAN":
            return f"try_cast({whole} as boolean)"
        if self.type in INTEGERS:
            return rf"try_cast(nullif(regexp_extract({whole}, '^[+-]?\d+(e\+0\d)?$'), '') as {self.type})"
        is_ambiguous = _may_be_thousands(text, "." if spelling.has_decimal_commas else ",")
        number = f"try_cast(replace({text}, ',', '.') as {self.type})"
        return f"if({is_ambiguous} or isinf({number}), null, {number})"


Positions = list[tuple[Column, int]]


def declared_columns(con: duckdb.DuckDBPyConnection, schema: str) -> dict[str, list[Column]]:
    """The columns of each table in a schema of the warehouse."""
    tables: dict[str, list[Column]] = {}
    for table, *column in con.execute(
        "select table_name, column_name, data_type, not is_nullable from duckdb_columns() "
        f"where schema_name = {literal(schema)} order by table_name, column_index"
    ).fetchall():
        tables.setdefault(table, []).append(Column(*column))
    return tables


def _trimmed(text: str) -> str:
    """SQL for text without padding. Looking for padding first costs a fraction of trimming every value."""
    ends = " or ".join(f"suffix({text}, '{space}')" for space in ASCII_SPACES)
    is_padded = f"{text} < '!' or {ends} or contains({text}, '{NO_BREAK_SPACE}')"
    return f"if({is_padded}, nullif(trim({text}, '{ASCII_SPACES}{NO_BREAK_SPACE}'), ''), {text})"


def _may_be_thousands(text: str, mark: str) -> str:
    return rf"regexp_full_match({text}, '[+-]?[1-9]\d{{0,2}}[{mark}]\d{{3}}')"


def _spelled_time(text: str, dates: tuple[str, ...]) -> str:
    """SQL that reads a date in one of these formats, with or without a time of day."""
    formats = ", ".join(literal(date + time) for date in dates for time in TIMES)
    time = f"try_strptime(replace({text}, ',', ''), [{formats}])"
    return f"if({_is_plausible(time)}, {time}, null)"


def _is_plausible(time: str) -> str:
    """DuckDB reads 01/02/03 as a day in the year 1, and 'infinity' as a time."""
    return f"({time} between timestamp '1000-01-01' and timestamp '9999-12-31 23:59:59')"
