"""Statuses and traces as text for a terminal."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import indent, shorten

from longchart.audit.status import Status
from longchart.formats import write_rows
from longchart.warehouse import Row

SENTENCE_WIDTH = 100


def status_text(status: Status) -> Iterator[str]:
    yield {
        "open": f"Warehouse: {status.warehouse}" + ("" if status.loads else "\nNothing is loaded."),
        "missing": f"There is no warehouse at {status.warehouse}. --warehouse or LONGCHART_WAREHOUSE names another.",
        "busy": f"{status.warehouse} is being written by another program, such as a load or a build.",
    }[status.state]
    yield from _table("Loads", status.loads)
    yield from _table("Cohort", status.cohort)
    yield from _table("Reference sections found", status.section_coverage)
    yield from _table("Empty inputs", status.empty_inputs)
    yield from _table("Experiments, in cases times configurations", status.experiments)
    yield ""
    if status.waiting_parts:
        yield f"Parts waiting to be imported, and not counted yet: {status.waiting_parts:,}."
    yield from status.stale
    yield f"Next: {status.next}"


def trace_text(found: Row) -> Iterator[str]:
    generation, given = found.get("generation"), found["input"]
    if generation:
        yield from _generation(generation)
        for passage in found["retrievals"]:
            yield f"\nRetrieved passage {passage['rank']}, similarity {passage['similarity']:.3f}"
            yield _quoted(passage["text"])
    elif given:
        yield f"Input {given['input_id']}: {given['case_id']}, {given['setting']}, {_hours(given['window_hours'])}"
        yield f"\nText\n{_quoted(given['text'])}" if given["text"] else "It is empty."
    yield from _table("Generations", found.get("generations", []))
    if not given:
        yield "\nThis input is no longer built: the data or a rule has changed. Its lines cannot be traced to raw rows."
    elif found["lines"]:
        yield from _lines(found["lines"], generation["approach"] if generation else None)


def row_text(found: Row) -> Iterator[str]:
    yield f"Row {found['row_id']} of raw_{found['source']}.{found['table']}"
    width = max(map(len, found["row"]))
    for name, value in found["row"].items():
        if value is not None:
            yield f"  {name:{width}}  " + str(value).replace("\n", "\n" + " " * (width + 4))
    yield ""
    if found["stale"]:
        yield f"Where it went is not known, since {found['stale']}. Run `longchart build`."
    elif not (found["admissions"] or found["fates"]):
        yield "It is neither an event of any task nor part of an admission."
    for admission in found["admissions"]:
        yield f"Admission {admission['encounter_id']} is {admission['reason']}."
    for reference in found["references"]:
        sections = ", ".join(reference["sections"])
        yield f"It gives the {reference['kind']} reference of {reference['case_id']}: {sections}."
    for fate in found["fates"]:
        is_prior_note = any(one["is_prior_note"] for one in fate["inputs"])
        opening = "used as a prior note; as an event, " if is_prior_note else ""
        yield f"\n{fate['task']}, {_hours(fate['window_hours'])}: {opening}{fate['reason']}"
        for window in fate["windows"]:
            if window["fate"] != fate["fate"]:
                yield f"  in {window['case_id']}, {window['reason']}"
        for one in fate["inputs"]:
            place = "prior note from line" if one["is_prior_note"] else "line"
            yield f"  {place} {one['line_no']} of input {one['input_id']} ({one['case_id']}, {one['setting']})"


def _generation(generation: Row) -> Iterator[str]:
    yield "Generation {generation_id} of '{experiment}': {status}".format(**generation)
    yield ", ".join(
        filter(None, (generation[name] for name in ("model", "quantization", "approach", "section", "part")))
    )
    yield "Input {input_id} of {case_id}".format(**generation)
    yield "Tokens: {input_tokens:,} in the input, {prompt_tokens:,} in the prompt, {dropped_tokens:,} cut".format(
        **generation
    )
    if generation["approach"] == "extract_first":
        yield "With extract_first, the last prompt holds the model's own lists. The input's id leads to their prompts."
    for name in ("prompt", "output", "probability", "error"):
        if generation[name] not in (None, ""):
            yield f"\n{name.capitalize()}\n{_quoted(str(generation[name]))}"


def _lines(lines: Sequence[Row], approach: str | None) -> Iterator[str]:
    words = {"shown": "shown", "partly_shown": "partly cut", "not_shown": "cut", "replaced": "replaced by model text"}
    if approach == "rag":
        words |= {"shown": "retrieved", "partly_shown": "partly retrieved", "not_shown": "not in the prompt"}
    elif approach == "extract_first":
        words |= {"shown": "listed", "partly_shown": "partly listed", "not_shown": "not in this prompt"}
    counts = Counter(words[line["fate"]] for line in lines if "fate" in line)
    yield "\nLines of the input and their raw rows" + "".join(f", {count:,} {word}" for word, count in counts.items())
    # The lines of a prior note share one raw row, so each run of them with one fate is named once.
    for _, group in groupby(
        lines, lambda line: (line["kind"] == "note" or line["line_no"], line.get("fate"), line["rows"])
    ):
        first, *rest = group
        fate = f" [{words[first['fate']]}]" if "fate" in first else ""
        opening = first["text"].partition(": ")[0] + ":" if first["kind"] == "events" else first["text"]
        numbers = "-".join(str(line["line_no"]) for line in [first, *rest[-1:]])
        yield f"{numbers}{fate} {shorten(opening, SENTENCE_WIDTH)}"
        for row in first["rows"]:
            name = f"{row['source_table']} {row['source_row_id']}"
            yield f"    {name:26} {shorten(row['sentence'] or 'A prior note.', SENTENCE_WIDTH)}"


def _table(title: str, rows: Sequence[Row]) -> Iterator[str]:
    if rows:
        out = io.StringIO()
        write_rows(out, list(rows[0]), [list(row.values()) for row in rows])
        yield f"\n{title}\n{indent(out.getvalue().rstrip(), '  ')}"


def _quoted(text: str) -> str:
    """Set off, so that no line of a record can pass for one of the trace."""
    return indent(text, "  | ", lambda _: True)


def _hours(window_hours: int | None) -> str:
    return f"{window_hours} hours" if window_hours else "whole stay"
