"""What a report is made of, and the files that each piece exports."""

import io
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from longchart.formats import write_rows
from longchart.warehouse import Row

_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "[": "{[}", "]": "{]}", "*": "{*}", "\n": " ", "\r": " "}
)


class Estimate(NamedTuple):
    """A mean and its 95% interval, where it has one."""

    mean: float
    low: float | None = None
    high: float | None = None

    @classmethod
    def of(cls, row: Row | None, name: str = "mean") -> "Estimate | None":
        return None if not row or row[name] is None else cls(row[name], row.get("ci_low"), row.get("ci_high"))

    @property
    def interval(self) -> str:
        """Equal values give an interval of no width, which would look certain."""
        return "" if self.low == self.high else f"{shown(self.low)} to {shown(self.high)}"


@dataclass
class Table:
    """Rows map headings to text, numbers or estimates. Columns with nothing in them are left out."""

    title: str
    note: str
    rows: list[Row]
    folded: bool = False
    muted: Sequence[bool] = ()  # marks the rows that are there for comparison

    @property
    def columns(self) -> list[str]:
        names = dict.fromkeys(name for row in self.rows for name in row)
        return [name for name in names if any(row.get(name) not in (None, "") for row in self.rows)]

    def _holds(self, column: str, kind: type) -> bool:
        return any(isinstance(row.get(column), kind) for row in self.rows)

    def is_text(self, column: str) -> bool:
        return self._holds(column, str)

    def files(self) -> dict[str, str]:
        return {"csv": self._csv(), "tex": self._latex()}

    def _csv(self) -> str:
        columns: dict[str, list[Any]] = {}
        for name in self.columns:
            cells = [row.get(name) for row in self.rows]
            if self._holds(name, Estimate):
                for at, suffix in enumerate(("", " low", " high")):
                    columns[name + suffix] = [cell and cell[at] for cell in cells]
            else:
                columns[name] = cells
        out = io.StringIO()
        write_rows(out, list(columns), zip(*columns.values(), strict=True), "csv")
        return out.getvalue()

    def _latex(self) -> str:
        def line(cells: Iterable[Any]) -> str:
            return " & ".join(shown(cell).translate(_LATEX) for cell in cells) + r" \\"

        columns = self.columns
        lines = [
            r"% Needs \usepackage{booktabs}",
            r"\begin{table}\centering\small",
            rf"\caption{{{f'{self.title}. {self.note}'.translate(_LATEX)}}}",
            rf"\begin{{tabular}}{{{''.join('l' if self.is_text(name) else 'r' for name in columns)}}}",
            r"\toprule",
            line(columns),
            r"\midrule",
            *(line(map(row.get, columns)) for row in self.rows),
            r"\bottomrule",
            r"\end{tabular}",
            r"\end{table}",
        ]
        return "\n".join(lines) + "\n"


@dataclass
class Figure:
    title: str
    note: str
    svg: str

    def files(self) -> dict[str, str]:
        return {"svg": self.svg}


Exhibit = Table | Figure


@dataclass
class Section:
    title: str
    lead: str
    exhibits: list[Exhibit] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.exhibits = [one for one in self.exhibits if (one.rows if isinstance(one, Table) else one.svg)]


def shown(value: Any) -> str:
    """A value as a reader sees it."""
    if isinstance(value, Estimate):
        return f"{shown(value.mean)} ({value.interval})" if value.interval else shown(value.mean)
    if isinstance(value, float):
        return f"{value:z.3f}"
    return f"{value:,}" if isinstance(value, int) else "" if value is None else str(value)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def where(rows: Iterable[Row], **wanted: Any) -> list[Row]:
    return [row for row in rows if all(row[name] == value for name, value in wanted.items())]


def grouped(rows: Iterable[Row], key: Callable[[Row], Hashable]) -> dict[Any, list[Row]]:
    """Groups in order of first appearance."""
    groups: dict[Any, list[Row]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups
