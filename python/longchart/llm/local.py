"""The back end that runs a model in this process."""

from collections.abc import Iterator, Sequence

from longchart.errors import LongchartError
from longchart.llm import attention, engine, plain, weights
from longchart.llm.chat import chat_format
from longchart.llm.job import Job
from longchart.llm.messages import Reply, Request
from longchart.llm.model import Model


def complete(model: Model, requests: Sequence[Request]) -> Iterator[Reply]:
    chat = chat_format(model)
    for job in _progress(model, requests):
        if job.error:
            yield Reply(job.id, error=job.error)
        elif job.options:
            yield Reply(job.id, probabilities=job.probabilities, finished=True)
        elif job.done:
            thinking, text = chat.split(chat.decode(job.output))
            # The stop token counts, as it does on servers.
            yield Reply(job.id, text, thinking, (), len(job.output) + job.finished, job.finished)


def stream(model: Model, request: Request) -> Iterator[str]:
    """Yields all that has been written so far, as it grows."""
    for job in _progress(model, [request]):
        if job.error:
            raise LongchartError(job.error)
        yield chat_format(model).decode(job.output)


def _progress(model: Model, requests: Sequence[Request]) -> Iterator[Job]:
    chat = chat_format(model)
    options = {each: chat.option_tokens(each) for each in {request.options for request in requests}}
    waiting = []
    for request, prompt in zip(requests, chat.encode([chat.prompt(request) for request in requests]), strict=True):
        room = model.context_tokens - len(prompt)
        job = Job(request.id, prompt, min(request.max_new_tokens, room), options[request.options])
        if room < (0 if job.options else 1):
            job.error = f"The prompt has {len(prompt)} tokens, and the context holds {model.context_tokens}."
        if job.done:
            yield job
        else:
            waiting.append(job)
    if waiting:
        network = weights.load(model)
        run = engine.run if attention.supports(network.module.config) else plain.run
        yield from run(network, waiting)
