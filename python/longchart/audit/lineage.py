"""Follows a column back to the raw columns, seeds and settings behind it, through marts.column_lineage."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from textwrap import fill

from longchart.errors import LongchartError
from longchart.warehouse import Row, Warehouse, rows

# A branch of the tree that ends in more tables than this names them at the foot, where each is listed once.
TABLES_IN_PLACE = 4


@dataclass(frozen=True)
class Lineage:
    """`edges` has the rows of marts.column_lineage for the column and each one upstream, by schema.table.column."""

    column: str
    edges: dict[str, list[Row]]

    def parents(self, column: str) -> list[str]:
        edges = self.edges.get(column, [])
        return sorted({f"{edge['from_relation']}.{edge['from_column']}" for edge in edges if edge["from_relation"]})

    def origins(self) -> list[str]:
        """The columns at which the lineage ends."""
        columns = {self.column, *(parent for column in self.edges for parent in self.parents(column))}
        return sorted(column for column in columns if not self.parents(column))

    def remark(self, column: str) -> str | None:
        edge = self.edges.get(column, [{"kind": None}])[0]
        remarks = {"step": "{step} step", "setting": "set by the {step} step", "constant": "constant"}
        return remarks[edge["kind"]].format(**edge) if edge["kind"] in remarks else None

    def shown_parents(self, column: str, everything: bool) -> list[str]:
        """What a Python step reads, or else the nearest columns upstream that no SQL model made."""
        if everything or any(edge["step"] for edge in self.edges.get(column, [])):
            return self.parents(column)
        found, seen, todo = [], {column}, self.parents(column)
        while todo:
            if (parent := todo.pop()) not in seen:
                seen.add(parent)
                if parent in self.edges and not self.edges[parent][0]["step"]:
                    todo += self.parents(parent)
                else:
                    found.append(parent)
        return sorted(found)


def lineage(warehouse: Warehouse, name: str) -> Lineage:
    """`name` is MODEL.COLUMN or SCHEMA.MODEL.COLUMN. Without a schema, a mart goes before a results table."""
    with warehouse.read() as con:
        if not con.execute("from duckdb_views() where view_name = 'column_lineage'").fetchall():
            raise LongchartError(f"{warehouse.path} has no lineage yet. Run `longchart build`.")
        edges = defaultdict(list)
        for edge in rows(con, "from marts.column_lineage order by all"):
            edges[f"{edge['relation']}.{edge['column_name']}"].append(edge)
    name = name.strip().lower()
    known = (f"{schema}{name}" for schema in ("", "marts.", "intermediate.", "staging.", "results."))
    column = next((column for column in known if column in edges), None)
    if column is None:
        close = get_close_matches(name, [column.removeprefix("marts.") for column in edges], n=3)
        advice = f"Did you mean {' or '.join(close)}?" if close else "Name one as in leaderboard.mean."
        raise LongchartError(f"No model has the column '{name}'. {advice}")
    found, todo = Lineage(column, {}), [column]
    while todo:
        column = todo.pop()
        if (unknown := f"{column.rpartition('.')[0]}.*") in edges:
            raise LongchartError(f"The SQL of {unknown[:-2]} could not be followed, so this lineage is incomplete.")
        if column in edges and column not in found.edges:
            found.edges[column] = edges[column]
            todo += found.parents(column)
    return found


def as_tree(found: Lineage, everything: bool = False) -> str:
    """Each column is opened once, as near the top as it occurs. Where the lineage ends, a table gets one line."""
    children = _children(found, everything)
    opened_under = {found.column: ""}
    for column, parents in children.items():
        opened_under = dict.fromkeys(parents, column) | opened_under

    def title(column: str) -> str:
        return f"{column} ({remark})" if (remark := found.remark(column)) else column

    def lines(column: str, indent: str) -> Iterator[str]:
        ends = [parent for parent in children[column] if not children[parent]]
        branches = [parent for parent in children[column] if children[parent] and opened_under[parent] == column]
        repeats = [parent for parent in children[column] if parent not in ends + branches]
        texts = _by_table(found, ends)
        if len(texts) > TABLES_IN_PLACE and (branches or column != found.column):
            texts = [f"{len(ends)} of the origins below"]
        texts += [f"as shown elsewhere: {', '.join(repeats)}"] if repeats else []
        items = [*((text, None) for text in texts), *((title(branch), branch) for branch in branches)]
        for number, (text, branch) in enumerate(items, start=1):
            yield indent + ("└─ " if number == len(items) else "├─ ") + text
            if branch:
                yield from lines(branch, indent + ("   " if number == len(items) else "│  "))

    tree = [title(found.column), *lines(found.column, "")]
    if any(line.endswith("origins below") for line in tree):
        ends = sorted(column for column in children if not children[column])
        tree += [
            "",
            "Origins",
            *(fill(text, 120, initial_indent="  ", subsequent_indent="    ") for text in _by_table(found, ends)),
        ]
    return "\n".join(tree)


def as_mermaid(found: Lineage, everything: bool = False) -> str:
    children = _children(found, everything)
    ids = {column: f"c{number}" for number, column in enumerate(children)}
    lines = [f'{ids[column]}["{column}"]' for column in children]
    for column, parents in children.items():
        arrow = f"-- {step} -->" if parents and (step := found.edges[column][0]["step"]) else "-->"
        lines += [f"{ids[parent]} {arrow} {ids[column]}" for parent in parents]
    return "\n    ".join(["flowchart LR", *lines])


def as_json(found: Lineage) -> Row:
    edges = [edge for column in found.edges.values() for edge in column]
    return {"column": found.column, "origins": found.origins(), "edges": edges}


def _children(found: Lineage, everything: bool) -> dict[str, list[str]]:
    """The columns to show, breadth first, each with those to show under it."""
    children, queue = {}, [found.column]
    for column in queue:
        if column not in children:
            children[column] = found.shown_parents(column, everything)
            queue.extend(children[column])
    return children


def _by_table(found: Lineage, columns: list[str]) -> list[str]:
    tables = defaultdict(list)
    for column in columns:
        table = column.rpartition(".")[0]
        # A model's column can be the end of a branch only if all that it is made from is constant.
        tables[table, found.remark(column) or ("constant" if column in found.edges else None)].append(column)
    return [", ".join(names) + (f" ({remark})" if remark else "") for (_, remark), names in tables.items()]
