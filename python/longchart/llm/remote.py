"""The back end for a team's own OpenAI-compatible server, such as vLLM or llama.cpp."""

import math
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from typing import Any

import httpx2
import openai

from longchart.errors import LongchartError
from longchart.llm.chat import END_THINK, THINK, chat_format
from longchart.llm.messages import Reply, Request, spellings
from longchart.llm.model import Model, Server

# The most alternatives for a token that vLLM reports by default.
TOP_TOKENS = 20
# Servers otherwise apply the penalties in the model's own generation settings. Each ignores the other's name.
_NO_PENALTY = {"repetition_penalty": 1.0, "repeat_penalty": 1.0}


def complete(model: Model, requests: Sequence[Request]) -> Iterator[Reply]:
    assert model.server
    with _connect(model.server) as client:
        session = _Session(model, client)
        pool = ThreadPoolExecutor(model.server.concurrency)
        try:
            for future in as_completed([pool.submit(session.answer, request) for request in requests]):
                yield future.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def stream(model: Model, request: Request) -> Iterator[str]:
    """Yields all that has been written so far, as it grows."""
    assert model.server
    with _connect(model.server) as client:
        written, thought = "", False
        for chunk in _Session(model, client).chat(request, max_tokens=request.max_new_tokens, stream=True):
            for choice in chunk.choices:
                written += choice.delta.content or ""
                thought = thought or bool(_reasoning(choice.delta))
                yield THINK + END_THINK + written if thought else written


class _Session:
    def __init__(self, model: Model, client: openai.OpenAI) -> None:
        assert model.server
        self.client = client
        self.format = chat_format(model)
        self.served = model.server.model or _only_model(client)

    def answer(self, request: Request) -> Reply:
        try:
            return self._weigh(request) if request.options else self._write(request)
        except openai.APITimeoutError as error:
            if isinstance(error.__cause__, httpx2.ConnectTimeout):
                raise
            return Reply(request.id, error="The server did not answer in time. Raise its timeout.")
        except openai.APIStatusError as error:
            if error.status_code < 400 or error.status_code in (401, 403, 404):  # No other request would fare better.
                raise
            return Reply(request.id, error=f"The server answered with status {error.status_code}. See its log.")
        except (AttributeError, LookupError, TypeError, ValueError):
            return Reply(request.id, error="The server's answer lacks fields of the OpenAI format.")

    def chat(self, request: Request, **settings: Any) -> Any:
        return self.client.chat.completions.create(
            model=self.served,
            messages=[{"role": "user", "content": request.message}],
            temperature=0,
            extra_body=_NO_PENALTY,
            **settings,
        )

    def _write(self, request: Request) -> Reply:
        completion = self.chat(request, max_tokens=request.max_new_tokens)
        choice = completion.choices[0]
        output, finished = choice.message.content or "", choice.finish_reason == "stop"
        thinking, text = _reasoning(choice.message), output.strip()
        # Servers drop an empty thinking block without trace, so a finished output with no tag is all answer.
        if not thinking and (THINK in output or END_THINK in output or not finished):
            thinking, text = self.format.split(output)
        return Reply(request.id, text, thinking, (), completion.usage.completion_tokens, finished)

    def _weigh(self, request: Request) -> Reply:
        top = self._first_tokens(request)
        weights = [sum(math.exp(log) for token, log in top if token in spellings(each)) for each in request.options]
        if not any(weights):
            return Reply(request.id, error=f"No option is among the model's {TOP_TOKENS} likeliest first tokens.")
        return Reply(request.id, probabilities=tuple(weight / sum(weights) for weight in weights), finished=True)

    def _first_tokens(self, request: Request) -> list[tuple[str, float]]:
        if self.format.reasons:
            # Chat completions have no portable way to close the thinking block. The server adds the start token.
            prompt = self.format.prompt(request).removeprefix(self.format.tokenizer.bos_token or "")
            body = {"model": self.served, "prompt": prompt, "temperature": 0, "max_tokens": 1, "logprobs": TOP_TOKENS}
            completion = self.client.post("/completions", cast_to=openai.types.Completion, body=body)
        else:
            completion = self.chat(request, max_tokens=1, logprobs=True, top_logprobs=TOP_TOKENS)
        logprobs: Any = completion.choices[0].logprobs
        if getattr(logprobs, "top_logprobs", None):
            return list(logprobs.top_logprobs[0].items())
        return [(each["token"], each["logprob"]) for each in logprobs.to_dict()["content"][0]["top_logprobs"]]


@contextmanager
def _connect(server: Server) -> Iterator[openai.OpenAI]:
    """A client that reaches the checked host only. Its errors lose their text, which may echo a prompt."""
    api_key = os.environ.get("LONGCHART_API_KEY") or "none"

    def own_headers_only(request: httpx2.Request) -> None:
        # The library adds keys and headers from OPENAI_* variables, which were meant for another service.
        kept = {name: request.headers.get(name) for name in ("accept", "content-type", "content-length")}
        kept |= {"host": request.url.netloc.decode(), "authorization": f"Bearer {api_key}"}
        request.headers = httpx2.Headers({name: value for name, value in kept.items() if value})

    # With a transport of its own, the client ignores proxy variables and still honours SSL_CERT_FILE.
    http = httpx2.Client(
        transport=httpx2.HTTPTransport(limits=httpx2.Limits(max_connections=None)),
        follow_redirects=False,
        event_hooks={"request": [own_headers_only]},
    )
    try:
        with openai.OpenAI(
            base_url=server.url, api_key=api_key, timeout=server.timeout, max_retries=server.retries, http_client=http
        ) as client:
            yield client
    except openai.APIStatusError as error:
        raise LongchartError(
            f"{server.url} answered with status {error.status_code}. Check the address (redirects are not followed), "
            "the name of the served model and LONGCHART_API_KEY."
        ) from None
    except (openai.APIError, httpx2.HTTPError) as error:
        raise LongchartError(
            f"{server.url} cannot be reached ({type(error).__name__}). Check that the server is running."
        ) from None


def _only_model(client: openai.OpenAI) -> str:
    names = [model.id for model in client.models.list()]
    if len(names) != 1:
        raise LongchartError(f"{client.base_url} serves {names}. Name one as the server's model.")
    return names[0]


def _reasoning(message: Any) -> str | None:
    """The thinking, where the server has already parted it from the answer."""
    return getattr(message, "reasoning_content", None) or getattr(message, "reasoning", None)
