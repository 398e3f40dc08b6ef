from hypothesis import given
from hypothesis import strategies as st

from longchart.generate.excerpts import fit, retrieved, show
from longchart.index import split_passages
from longchart.record import Block, Span, coverage, whole


def words(pieces):
    return len("".join(pieces).split())


def events(count, heading=None):
    lines = [
        f"{'5 minutes later' if no else 'First entry'}: Result{no} is {no} mg. Drug{no} is given."
        for no in range(count)
    ]
    anchors = [f"{5 * (count - no)} minutes before discharge:" for no in range(count)]
    return Block("events", heading, "\n".join(lines), anchors, ["Hospital day 1"] * count)


def note(day, lines=10, is_latest=False):
    parts = [[f"{name} {day} line {no}" for no in range(lines)] for name in ("exam", "plan", "checklist")]
    text = "\n".join(line for part in parts for line in part)
    return Block("note", f"Note of day {day}:", text, assessment_plan="\n".join(parts[1]) if is_latest else None)


def text_of(excerpt):
    return "".join(excerpt.pieces)


def test_an_input_that_fits_is_whole_and_its_blocks_are_pieces():
    record = [note(1), events(3, "Today:")]
    excerpt = fit(record, 1000, words)
    assert text_of(excerpt) == f"Note of day 1:\n{record[0].text}\n\nToday:\n{record[1].text}"
    assert {block.text for block in record} <= set(excerpt.pieces)
    assert excerpt.dropped_tokens == 0


def test_the_oldest_lines_go_and_the_first_survivor_is_anchored_again():
    excerpt = fit([events(10)], 20, words)
    assert (
        text_of(excerpt)
        == "First entry: Result8 is 8 mg. Drug8 is given.\n5 minutes later: Result9 is 9 mg. Drug9 is given."
    )
    assert (excerpt.input_tokens, excerpt.dropped_tokens) == (99, 80)


def test_notes_and_events_each_keep_their_share_and_the_latest_plan_goes_last():
    text = text_of(fit([note(1), note(2, is_latest=True), events(100)], 90, words))
    notes, _, chronology = text.partition("\n\n")
    assert notes == "Note of day 2:\n" + "\n".join(f"plan 2 line {no}" for no in range(10))
    assert chronology.startswith("First entry: Result96")


def test_one_side_takes_the_room_that_the_other_does_not_need():
    assert words(fit([note(1, lines=100), events(1)], 200, words).pieces) > 190
    assert words(fit([note(1, lines=1), events(100)], 200, words).pieces) > 190


def test_a_line_longer_than_the_context_keeps_its_end():
    block = Block(
        "events", None, "First entry: Nursing note: " + "Stable overnight. " * 500 + "Then fell.", ["At discharge:"]
    )
    text = text_of(fit([block], 30, words))
    assert text.startswith("First entry: Stable overnight.")
    assert text.endswith("Then fell.")


@given(st.integers(0, 4), st.integers(1, 40), st.integers(15, 600))
def test_an_excerpt_fits_and_accounts_for_what_it_dropped(notes, lines, budget):
    record = [Block("patient", None, "A 70-year-old man."), *(note(day, 4) for day in range(notes)), events(lines)]
    excerpt = fit(record, budget, words)
    assert words(excerpt.pieces) <= budget
    assert words(excerpt.pieces) + excerpt.dropped_tokens == words(show(record, whole(record)))
    assert text_of(excerpt).startswith("A 70-year-old man.")
    assert (coverage(record, excerpt.spans) == 1) == (excerpt.dropped_tokens == 0)


def test_passages_stand_under_their_own_anchors_in_time_or_relevance_order():
    block = events(10)
    starts = block.line_starts
    best_first = [Span(1, starts[7], starts[8]), Span(1, block.text.index("Drug2"), starts[4])]
    late = "15 minutes before discharge: Result7 is 7 mg. Drug7 is given."
    early = "40 minutes before discharge: Drug2 is given.\n5 minutes later: Result3 is 3 mg. Drug3 is given."
    assert text_of(*retrieved([block], [best_first], True, 100, words)) == f"{early}\n\n{late}"
    assert text_of(*retrieved([block], [best_first], False, 100, words)) == f"{late}\n\n{early}"
    [tight] = retrieved([block], [best_first], True, 20, words)
    assert (text_of(tight), tight.dropped_tokens) == (late, 17)


@given(st.text("ab. \n", max_size=600), st.integers(5, 120), st.floats(0, 0.9))
def test_passages_cover_the_text_within_size_and_overlap(text, size, share):
    overlap = int(size * share)
    covered = 0
    for start, end in split_passages(text, size, overlap):
        assert 0 < end - start <= size
        assert covered - overlap <= start <= covered < end
        covered = end
    assert covered == len(text)


def test_windows_that_end_alike_share_passages():
    long = events(60).text
    short = "First entry:" + long[long.index(" Result30") :]
    long_passages, short_passages = ({text[a:b] for a, b in split_passages(text, 200, 50)} for text in (long, short))
    assert len(short_passages - long_passages) == 1
