"""What a run still has to do, found without loading a model's weights."""

from collections.abc import Sequence
from dataclasses import dataclass

from longchart import llm
from longchart.generate.prompts import Prompt
from longchart.index import Hit
from longchart.run.desk import Desk
from longchart.run.jobs import Job, pending_jobs
from longchart.run.plan import Configuration
from longchart.run.recipes import recipe

JOBS_PER_BATCH = 256


@dataclass(frozen=True)
class Estimate:
    """Not exact where prompts depend on work still to do: retrieval, generated notes and lists of key events."""

    model: str
    calls: int
    prompt_tokens: int
    is_exact: bool


def estimate(desk: Desk, model: llm.Model, configurations: Sequence[Configuration], max_new_tokens: int) -> Estimate:
    tokens: dict[str, int] = {}
    is_exact = True
    for jobs in pending_jobs(desk, configurations, JOBS_PER_BATCH, real_notes=True):
        prompts: dict[str, Prompt] = {}
        for job in jobs:
            system = job.configuration.system
            exact = system.approach == "direct" and system.prior_notes != "generated"
            is_exact &= exact
            # A stand-in prompt may equal another where the real ones will differ, so it gets a key of its own.
            prompts |= {
                one.request.id + ("" if exact else job.configuration.id): one for one in _prompts(job, max_new_tokens)
            }
        done = desk.lookup("calls", "call_id", prompts)
        new = {call_id: "".join(prompt.pieces) for call_id, prompt in prompts.items() if call_id not in done}
        tokens |= zip(new, llm.chat_format(model).count(list(new.values())), strict=True)
    return Estimate(model.name, len(tokens), sum(tokens.values()), is_exact)


def _prompts(job: Job, max_new_tokens: int) -> list[Prompt]:
    """The last passages stand in for retrieved ones, and filler of the greatest length for each list."""
    hits = [[Hit(span, 0, "") for span, _ in search.passages()[-search.top_k :]] for search in job.searches()]
    steps, prompts = recipe(job, hits, max_new_tokens), []
    try:
        asked = next(steps)
        while True:
            prompts += asked
            asked = steps.send([" the" * prompt.max_new_tokens for prompt in asked])
    except StopIteration as end:
        return prompts + end.value
