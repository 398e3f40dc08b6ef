"""From a generation or an input back to the raw rows of each line."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from duckdb import DuckDBPyConnection

from longchart.audit.inputs import read_blocks
from longchart.build import last_build
from longchart.errors import LongchartError
from longchart.query import import_waiting
from longchart.record import Block, Span, merged
from longchart.warehouse import Row, Warehouse, rows

# With generated prior notes, the model's own text stood in for the note of each day that it had been asked to write.
_REPLACED_DAYS = """
    select earlier.cutoff_at::date
    from results.assignments inner join marts.cases as earlier using (case_id)
    inner join marts.cases as own using (source, encounter_id)
    semi join (from results.configurations where prior_notes = 'generated') using (configuration_id)
    where configuration_id = ? and own.case_id = ?
"""


def trace(warehouse: Warehouse, name: str) -> Row:
    """A generation's prompt and passages, or an input's text and generations, and either way the input's `lines`.

    A line's `fate` in a generation is shown, partly_shown, not_shown, or replaced (by a note that the model wrote).
    `input` is None, and there are no lines, if the marts no longer hold the input.
    """
    import_waiting(warehouse)
    name = name.strip().lower()
    if last_build(warehouse).build_id is None:
        raise LongchartError(f"{warehouse.path} has no inputs yet. Run `longchart build`.")
    with warehouse.read() as con:
        generation = next(iter(rows(con, "from marts.generations where generation_id = ?", [name])), None)
        input_id = generation["input_id"] if generation else name
        query = "select input_id, case_id, setting, window_hours, text from marts.inputs where input_id = ?"
        found: Row = {"input": next(iter(rows(con, query, [input_id])), None)}
        blocks = read_blocks(con, input_id)
        if generation:
            spans = [Span(**span) for span in generation.pop("shown")]
            days = con.execute(_REPLACED_DAYS, [generation["configuration_id"], generation["case_id"]]).fetchall()
            query = """
                select rank, similarity, position, start_char, end_char, text
                from marts.retrievals where generation_id = ? order by rank
            """
            lines = _lines(con, input_id, blocks, spans, [day for (day,) in days])
            return found | {"generation": generation, "retrievals": rows(con, query, [name]), "lines": list(lines)}
        query = """
            select generation_id, experiment, model, approach, section, part, status
            from marts.generations where input_id = ? order by experiment, model, approach, section, part
        """
        found |= {"generations": rows(con, query, [name]), "lines": list(_lines(con, input_id, blocks))}
        if not found["input"] and not rows(con, "from results.assignments where input_id = ? limit 1", [name]):
            raise LongchartError(
                f"No generation or input has the id '{name[:40]}'. Ids are in marts.generations and marts.inputs. "
                "For a raw row, give its table and row id."
            )
        return found


def _lines(
    con: DuckDBPyConnection,
    input_id: str,
    blocks: Sequence[Row],
    spans: Sequence[Span] | None = None,
    replaced_days: Collection[object] = (),
) -> Iterator[Row]:
    events = defaultdict(list)
    query = """
        select line_no, source, source_table, source_row_id, event_time, sentence
        from marts.input_events where input_id = ? order by source_table, source_row_id
    """
    for event in rows(con, query, [input_id]):
        events[event.pop("line_no")].append(event)
    for row in blocks:
        block, first = Block.from_row(row), row["first_line_no"]
        own = merged(span for span in spans or () if span.position == row["position"])
        is_replaced = block.kind == "note" and row["note_time"].date() in replaced_days
        for offset, (start, text) in enumerate(zip(block.line_starts, block.text.split("\n"), strict=True)):
            if not text.strip():
                continue
            behind = events[first if block.kind == "note" else first + offset]
            line = {"line_no": first + offset, "kind": block.kind, "text": text}
            if spans is not None:
                line["fate"] = "replaced" if is_replaced else _fate(block.text, start, start + len(text), own)
            yield line | {"rows": sorted(behind, key=lambda event: text.find(event["sentence"] or ""))}


def _fate(text: str, start: int, end: int, spans: Sequence[Span]) -> str:
    held = "".join(text[max(start, span.start_char) : min(end, span.end_char)] for span in spans).split()
    if not held:
        return "not_shown"
    return "shown" if "".join(held) == "".join(text[start:end].split()) else "partly_shown"
