"""Which outputs a review compares. The sample is drawn once and stored, so every rater and every restart gets it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from longchart.errors import LongchartError
from longchart.keys import key
from longchart.parts import Parts
from longchart.query import import_waiting
from longchart.warehouse import Row, Warehouse, rows

DEFAULT_PAIRS = 10
DEFAULT_SEED = 0

_SYSTEMS = """
    select * from marts.configurations
    where configuration_id in (select configuration_id from marts.outputs)
    order by last_run_at desc, name
"""

# Whole documents are what is rated. Without notes, only the diagnosis section has a score.
_SCORES = """
    select configuration_id, arg_max(mean, (section in ('all', 'assessment_plan'), metric = 'average', reference_kind,
        section, scorer)) as score
    from marts.leaderboard
    where experiment = ? and metric in ('average', 'rouge_l')
    group by configuration_id
"""

_SHARED_CASES = """
    select case_id, one.output_id as first, other.output_id as second
    from marts.outputs as one inner join marts.outputs as other using (case_id, section)
    where one.configuration_id = ? and other.configuration_id = ?
    qualify row_number() over (partition by case_id order by section = 'all' desc, section) = 1
"""


class Sides(NamedTuple):
    """The ids of the outputs shown as A and B."""

    a: str
    b: str


@dataclass(frozen=True)
class Sample:
    """`systems` names the two configurations, in no relation to the sides."""

    name: str
    systems: Sequence[str]
    pairs: Sequence[Sides]
    is_new: bool


def open_sample(
    warehouse: Warehouse,
    experiment: str | None = None,
    compare: Sequence[str] = (),
    pairs: int | None = None,
    seed: int | None = None,
    name: str | None = None,
) -> Sample:
    """Resumes the review of this name, or draws and stores it. Without a name, the other arguments make one."""
    count, draw_seed = DEFAULT_PAIRS if pairs is None else pairs, DEFAULT_SEED if seed is None else seed
    if count < 1 or len(compare) not in (0, 2):
        raise LongchartError("A review compares two configurations on one pair or more.")
    import_waiting(warehouse)
    with warehouse.read() as con:
        require_marts(con, warehouse)
        parts = Parts(warehouse)
        systems = rows(con, _SYSTEMS)
        choices = _of_experiment(systems, experiment, compare)
        if name is None:
            options = (sorted(compare), count, draw_seed)
            is_plain = options == ([], DEFAULT_PAIRS, DEFAULT_SEED)
            name = choices[0]["experiment"] + ("" if is_plain else f"-{key(options)[:6]}")
        query = f"select output_a, output_b from {parts.with_waiting('review_pairs')} where review = ? order by pair_no"
        stored = [Sides(*row) for row in con.execute(query, [name]).fetchall()]
        if stored:
            query = "select configuration_id from marts.outputs where output_id in (?, ?)"
            ids = {row[0] for row in con.execute(query, stored[0]).fetchall()}
            two = [system for system in systems if system["configuration_id"] in ids]
            cases = _shared_cases(con, two)
            own = [case for case in cases if any(case["first"] in sides for sides in stored)]
            if (
                experiment not in (None, *(system["experiment"] for system in two))
                or not all(any(_is_called(system, wish) for system in two) for wish in compare)
                or (pairs is not None and len(stored) != min(pairs, len(cases)))
                or (seed is not None and draw(own, len(own), seed) != stored)
            ):
                raise LongchartError(
                    f"The review '{name}' exists, with another sample than these options give. "
                    f"Resume it with only --name {name}, or choose a new name."
                )
            return Sample(name, _names(two), stored, is_new=False)
        two = [_find(systems, choices, wish) for wish in compare] or _best_two(con, choices)
        drawn = draw(_shared_cases(con, two), count, draw_seed)
    if not drawn or two[0] is two[1]:
        raise LongchartError("--compare needs two different configurations that wrote about the same cases.")
    parts.save(
        review_pairs=[
            {"review": name, "pair_no": pair_no, "output_a": sides.a, "output_b": sides.b}
            for pair_no, sides in enumerate(drawn, start=1)
        ]
    )
    parts.absorb()
    return Sample(name, _names(two), drawn, is_new=True)


def draw(cases: Sequence[Row], count: int, seed: int) -> list[Sides]:
    """A seeded sample of the cases. Each system is A in half of it, so a liking for one side favours neither."""
    chosen = sorted(cases, key=lambda case: key(seed, case["case_id"]))[:count]
    by_lot = sorted((key(seed, case["first"]), case["first"]) for case in chosen)
    half = (len(by_lot) + int(key(seed, by_lot), 16) % 2) // 2
    swapped = {first for _, first in by_lot[:half]}
    return [
        Sides(case["second"], case["first"]) if case["first"] in swapped else Sides(case["first"], case["second"])
        for case in chosen
    ]


def require_marts(con: DuckDBPyConnection, warehouse: Warehouse) -> None:
    if not con.execute("from duckdb_views() where schema_name = 'marts' and view_name = 'ratings'").fetchall():
        raise LongchartError(f"{warehouse.path} has no review marts yet. Run `longchart build` first.")


def _of_experiment(systems: Sequence[Row], experiment: str | None, compare: Sequence[str]) -> list[Row]:
    """The current systems of the experiment, which by default is the last to run any that are asked for."""
    if not systems:
        raise LongchartError("No experiment has written a summary or a note yet. Run one with `longchart run`.")
    asked_for = [system for system in systems if any(_is_called(system, wish) for wish in compare)]
    experiment = experiment or (asked_for or systems)[0]["experiment"]
    if own := [system for system in systems if system["experiment"] == experiment]:
        return [system for system in own if system["is_current"]] or own
    known = ", ".join(sorted({system["experiment"] for system in systems}))
    raise LongchartError(f"The experiment '{experiment}' has written no summaries or notes. These have: {known}.")


def _is_called(system: Row, wish: str) -> bool:
    return wish == system["name"] or system["configuration_id"].startswith(wish)


def _find(systems: Sequence[Row], choices: Sequence[Row], wish: str) -> Row:
    found = [one for one in choices if _is_called(one, wish)] or [one for one in systems if _is_called(one, wish)]
    if len(found) != 1:
        listed = "".join(
            f"\n  {one['configuration_id']}  {one['task']}: {one['name']} {one['quantization'] or ''}"
            for one in found or choices
        )
        raise LongchartError(f"'{wish}' does not name exactly one configuration. Give the id of one of these:{listed}")
    return found[0]


def _best_two(con: DuckDBPyConnection, systems: Sequence[Row]) -> list[Row]:
    """The paper's comparison if the experiment has it, else its two best systems. Baselines come last."""
    experiment = systems[0]["experiment"]
    scores = dict(con.execute(_SCORES, [experiment]).fetchall())

    def merit(two: Sequence[Row]) -> tuple[bool, int, bool, float]:
        one, other = two
        is_discharge = one["task"] == "discharge"
        is_papers = {one["approach"], other["approach"]} == {"direct", "rag"} and all(
            one[detail] == other[detail] for detail in ("model", "quantization", "setting", "window_hours")
        )
        models = sum(system["approach"] != "baseline" for system in two)
        total = sum(scores.get(system["configuration_id"], 0) for system in two)
        return is_discharge and is_papers, models, is_discharge, total

    candidates = [two for two in combinations(systems, 2) if two[0]["task"] == two[1]["task"]]
    for two in sorted(candidates, key=merit, reverse=True):
        if _shared_cases(con, two):
            return list(two)
    raise LongchartError(
        f"No two systems of the experiment '{experiment}' wrote about the same case. "
        "Choose another with --experiment, or two configurations with --compare."
    )


def _shared_cases(con: DuckDBPyConnection, two: Sequence[Row]) -> list[Row]:
    return rows(con, _SHARED_CASES, sorted(system["configuration_id"] for system in two))


def _names(two: Sequence[Row]) -> list[str]:
    return sorted(system["name"] for system in two)
