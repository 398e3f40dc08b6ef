"""The pages of the unblinded browser. It is a site of its own, so a rater's token never opens it."""

import threading
from pathlib import Path

from flask import abort, render_template, request

from longchart.query import import_waiting
from longchart.review import lookup
from longchart.review.marks import pieces
from longchart.review.sample import require_marts
from longchart.review.site import Site
from longchart.score.concepts import load_matcher
from longchart.score.vocabulary import Vocabulary
from longchart.warehouse import Row, Warehouse

LOCK_WAIT_SECONDS = 5.0


def browser_site(warehouse: Warehouse, umls: Path | None = None) -> Site:
    """Concepts are marked with this UMLS, else with the bundled open list."""
    import_waiting(warehouse)
    with warehouse.read() as con:
        require_marts(con, warehouse)
    vocabulary = Vocabulary.choose(umls)
    matcher, one_at_a_time = load_matcher(vocabulary), threading.Lock()
    site = Site()

    def comparisons(output: Row) -> list[Row]:
        """The output beside each of its references, or alone if it has none."""
        with one_at_a_time:
            named = matcher.find(output["text"])
            references = [(one, matcher.find(one["text"])) for one in output["references"]]
        return [
            {
                "kind": reference["reference_kind"],
                "output": pieces(output["text"], named, {one.cui for one in expected}, output["marks"]),
                "reference": pieces(reference["text"], expected, {one.cui for one in named}),
            }
            for reference, expected in references
        ] or [{"kind": None, "output": pieces(output["text"], [], [], output["marks"])}]

    @site.app.get("/")
    def browse() -> str:
        filters = {name: request.args.get(name, "") for name in lookup.FILTERS}
        filters["case"] = filters["case"].strip()
        page = min(max(1, request.args.get("page", 1, type=int)), 10**9)
        with warehouse.read(LOCK_WAIT_SECONDS) as con:
            choices, found = lookup.choices(con), lookup.listing(con, filters, page)
        skipped = (page - 1) * lookup.PAGE_SIZE
        return render_template("browse.html", filters=filters, choices=choices, found=found, page=page, skipped=skipped)

    @site.app.get("/work/<configuration_id>")
    def work(configuration_id: str) -> str:
        with warehouse.read(LOCK_WAIT_SECONDS) as con:
            found = lookup.work(con, configuration_id, request.args["case"], vocabulary.name) or abort(404)
        sections = [output | {"comparisons": comparisons(output)} for output in found.outputs]
        verdicts = {mark["verdict_id"]: mark for output in found.outputs for mark in output["marks"]}
        return render_template("work.html", work=found, sections=sections, verdicts=verdicts, vocabulary=vocabulary)

    return site
