"""Runs language models, in this process or on a server. Importing it loads neither torch nor transformers."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from types import ModuleType

from longchart.llm.chat import ChatFormat, chat_format
from longchart.llm.messages import Reply, Request
from longchart.llm.model import DEFAULT_MODEL, Model, Server, resolve
from longchart.llm.precision import QUANTIZATIONS

__all__ = [
    "DEFAULT_MODEL",
    "QUANTIZATIONS",
    "ChatFormat",
    "Model",
    "Reply",
    "Request",
    "Server",
    "chat_format",
    "complete",
    "resolve",
    "stream",
]


def complete(model: Model, requests: Sequence[Request]) -> Iterator[Reply]:
    """Answers greedily and yields each reply as it finishes. A request that fails does not stop the others."""
    if requests:
        yield from _backend(model).complete(model, requests)


def stream(model: Model, request: Request) -> Iterator[str]:
    """Yields one answer piece by piece, without a reasoning model's thinking."""
    shown = ""
    for written in _backend(model).stream(model, request):
        # A token can end in the middle of a character, which then decodes as U+FFFD.
        answer = chat_format(model).split(written)[1].rstrip("\ufffd")
        if len(answer) > len(shown):
            yield answer[len(shown) :]
            shown = answer


def _backend(model: Model) -> ModuleType:
    return import_module("longchart.llm.remote" if model.server else "longchart.llm.local")
