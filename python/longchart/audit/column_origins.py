"""Which columns of its parents each column of one query is made from.

sqlglot parses the query. Its own `lineage` pairs a union's branches by position and takes one pass per column,
where these models unite by name and one pass serves all columns.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

# Relation, column, and whether the value is passed on unchanged.
Origin = tuple[str, str, bool]
Columns = dict[str, frozenset[Origin]]


def column_edges(sql: str, parents: Mapping[str, Sequence[str]]) -> list[list[str | None]]:
    """A model's rows of marts.column_lineage: column, parent relation, parent column and kind."""
    try:
        columns = column_origins(sql, parents)
    except (SqlglotError, KeyError, ValueError):
        return [["*", None, None, "unknown"]]  # SQL that DuckDB accepts must build, even if it cannot be followed.
    edges: list[list[str | None]] = []
    for name, origins in columns.items():
        kinds = {(relation, column): "copy" for relation, column, _ in sorted(origins)}
        kinds |= {(relation, column): "derived" for relation, column, is_copy in origins if not is_copy}
        edges += [[name, *parent, kind] for parent, kind in kinds.items()] or [[name, None, None, "constant"]]
    return edges


def column_origins(sql: str, parents: Mapping[str, Sequence[str]]) -> Columns:
    """`parents` has the columns of each schema.table that the query reads. A constant has no origins.

    What is in a column's own expression counts, and so do the keys that a count(*) counts by. Joins and filters do not.
    """
    tables = {name: {column: frozenset({(name, column, True)}) for column in parents[name]} for name in parents}
    return _query(sqlglot.parse_one(sql, dialect="duckdb"), tables, None)


def _query(query: exp.Expr, tables: dict[str, Columns], outer: "_Select | None") -> Columns:
    for cte in getattr(query, "ctes", []):
        tables = tables | {cte.alias: _renamed(_query(cte.this, tables, outer), cte.alias_column_names)}
    if isinstance(query, exp.Subquery):
        return _query(query.this, tables, outer)
    if isinstance(query, exp.Values):
        return {f"col{at}": frozenset() for at in range(len(query.expressions[0].expressions))}
    if isinstance(query, exp.SetOperation):
        left, right = _query(query.this, tables, outer), _query(query.expression, tables, outer)
        right = right if query.args.get("by_name") else dict(zip(left, right.values(), strict=True))
        return {name: left.get(name, frozenset()) | right.get(name, frozenset()) for name in left | right}
    if isinstance(query, exp.Select):
        return _Select(query, tables, outer).read()
    raise ValueError(f"{query.key} is not supported")


def _renamed(columns: Columns, names: Sequence[str]) -> Columns:
    return dict(zip([*names, *list(columns)[len(names) :]], columns.values(), strict=True))


@dataclass
class _Select:
    query: exp.Select
    tables: dict[str, Columns]
    outer: "_Select | None"
    sources: dict[str, Columns] = field(default_factory=dict)
    star: Columns = field(default_factory=dict)
    selected: Columns = field(default_factory=dict)

    def read(self) -> Columns:
        for clause in filter(None, [self.query.args.get("from_"), *self.query.args.get("joins", [])]):
            self._add_source(clause)
        counts = []
        for at, item in enumerate(self.query.expressions):
            if isinstance(item, exp.Star):
                self.selected |= self._expand(item, self.star)
            elif isinstance(item, exp.Column) and item.is_star:
                self.selected |= self._expand(item.this, self.sources[item.table])
            else:
                name = item.alias_or_name or f"col{at}"
                self.selected[name] = self._origins(item)
                counts += [name] if any(isinstance(one.this, exp.Star) for one in item.find_all(exp.Count)) else []
        return self.selected | {name: self.selected[name] | self._counted_by() for name in counts}

    def _add_source(self, clause: exp.Expr) -> None:
        source = clause.this
        if isinstance(source, exp.Table) and isinstance(source.this, exp.Identifier):
            columns = self.tables[f"{source.db}.{source.name}" if source.db else source.name]
        elif isinstance(source, exp.Table | exp.Unnest):
            columns = dict.fromkeys(source.alias_column_names, self._origins(source))
        else:
            columns = _query(source.this if isinstance(source, exp.Lateral) else source, self.tables, self)
        columns = _renamed(columns, source.alias_column_names)
        if clause.args.get("kind") in ("SEMI", "ANTI"):
            return
        self.sources[source.alias_or_name] = columns
        for name, origins in columns.items():
            if name not in self.star or clause.args.get("side") in ("FULL", "RIGHT"):
                self.star[name] = self.star.get(name, frozenset()) | origins

    def _expand(self, star: exp.Star, columns: Columns) -> Columns:
        excluded = {column.name for column in star.args.get("except_") or []}
        replaced = {item.alias: self._origins(item) for item in star.args.get("replace") or []}
        renamed = {item.this.name: item.alias for item in star.args.get("rename") or []}
        return {
            renamed.get(name) or name: origins for name, origins in (columns | replaced).items() if name not in excluded
        }

    def _counted_by(self) -> frozenset[Origin]:
        group = self.query.args.get("group")
        if group and not group.args.get("all"):
            return self._origins(group)
        keys = self.selected if group else self.star
        return frozenset((relation, column, False) for origins in keys.values() for relation, column, _ in origins)

    def _origins(self, item: exp.Expr) -> frozenset[Origin]:
        if isinstance(column := item.unalias(), exp.Column):
            return self._find(column)
        return frozenset((relation, name, False) for origins in self._parts(item) for relation, name, _ in origins)

    def _parts(self, item: exp.Expr) -> Iterator[frozenset[Origin]]:
        windows = {window.name: window for window in self.query.args.get("windows") or []}
        for node in item.walk(prune=lambda node: isinstance(node, exp.Query)):
            if isinstance(node, exp.Query):
                yield from _query(node, self.tables, self).values()
                # A correlated subquery's result also depends on the row that it is asked about.
                for where in node.find_all(exp.Where):
                    yield from (self._find(one) for one in where.find_all(exp.Column) if one.table in self.sources)
            elif isinstance(node, exp.Column):
                yield self._find(node)
            elif isinstance(node, exp.Window) and node.alias in windows:
                yield from self._parts(windows[node.alias])

    def _find(self, column: exp.Column) -> frozenset[Origin]:
        first, *rest = (part.name for part in column.parts)
        if rest and first in self.sources:
            return self.sources[first][rest[0]]
        for columns in (self.star, self.selected):
            if first in columns:
                return columns[first]
        if self.outer is None:
            raise KeyError(column.sql())
        return self.outer._find(column)
