"""transformers' own `generate`, one prompt at a time, for architectures that the engine does not know."""

from collections.abc import Iterator, Sequence

import torch

from longchart.llm.job import Job
from longchart.llm.weights import Network


def run(network: Network, jobs: Sequence[Job]) -> Iterator[Job]:
    """Yields each job when it is done."""
    for job in jobs:
        try:
            _answer(network, job)
        except (RuntimeError, MemoryError, IndexError, ValueError) as error:
            job.fail(error)
        yield job


def _answer(network: Network, job: Job) -> None:
    prompt = torch.tensor([job.prompt], device=network.module.device)
    result = network.module.generate(
        prompt,
        attention_mask=torch.ones_like(prompt),
        max_new_tokens=1 if job.options else job.max_new_tokens,
        output_logits=bool(job.options),
        return_dict_in_generate=True,
    )
    if job.options:
        job.weigh(result.logits[0][0])
    else:
        for token in result.sequences[0, len(job.prompt) :].tolist():
            job.write(token, network.stop_tokens)
