"""How a job becomes prompts. A recipe yields a round of prompts, is sent their texts, and may yield another."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial

from longchart.generate.excerpts import fit, retrieved
from longchart.generate.key_events import condense
from longchart.generate.prompts import Prompt, count_tokens, record_budget
from longchart.index import Hit
from longchart.record import whole
from longchart.run.jobs import Job

Recipe = Generator[list[Prompt], list[str], list[Prompt]]


def recipe(job: Job, hits: Sequence[Sequence[Hit]], max_new_tokens: int) -> Recipe:
    """Returns the prompts whose answers are the job's result. `hits` answer the job's searches."""
    model, system, record = job.configuration.model, job.configuration.system, job.record
    assert model is not None
    budget, count = record_budget(model, job.asks, max_new_tokens), partial(count_tokens, model)
    if system.approach == "rag":
        in_time_order = system.passage_order == "time"
        excerpts = retrieved(record, [[hit.span for hit in found] for found in hits], in_time_order, budget, count)
    elif system.approach == "extract_first":
        lists, input_tokens = yield from condense(record, model, job.configuration.listing_asks, max_new_tokens, budget)
        excerpts = [replace(fit(lists, budget, count), spans=whole(record), input_tokens=input_tokens)] * len(job.asks)
    else:
        excerpts = [fit(record, budget, count)] * len(job.asks)
    return [Prompt(model, ask, excerpt, max_new_tokens) for ask, excerpt in zip(job.asks, excerpts, strict=True)]
