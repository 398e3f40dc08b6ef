"""Pins a model's name to everything that decides its output. Loads no weights."""

import csv
import json
from dataclasses import dataclass
from typing import Any, Literal

from longchart.errors import LongchartError
from longchart.hub import Checkpoint, locate
from longchart.keys import key
from longchart.llm.precision import choose_precision
from longchart.paths import PROJECT
from longchart.privacy import is_loopback

DEFAULT_MODEL = "qwen2.5-7b"


@dataclass(frozen=True)
class Server:
    """An OpenAI-compatible server. Its key, if it wants one, is read from LONGCHART_API_KEY."""

    url: str
    model: str | None = None
    concurrency: int = 8
    timeout: float = 600.0
    retries: int = 2
    allowed_hosts: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        import httpx2  # The client's own parser, so that the host checked is the host contacted.

        try:
            url = httpx2.URL(self.url)
        except httpx2.InvalidURL:
            url = httpx2.URL()
        if url.scheme not in ("http", "https") or not url.host or url.userinfo:
            raise LongchartError(
                "The server's address must look like http://127.0.0.1:8000/v1. Put a key in LONGCHART_API_KEY."
            )
        if not is_loopback(url.host) and url.host not in [host.lower() for host in self.allowed_hosts]:
            raise LongchartError(
                f"Prompts hold patient records, and '{url.host}' is not this machine. If your data use agreement "
                "covers that host, list it under the server's allowed_hosts."
            )
        if self.concurrency < 1 or self.timeout <= 0 or self.retries < 0:
            raise LongchartError("A server's concurrency and timeout must be positive, and its retries 0 or more.")


@dataclass(frozen=True)
class Model:
    """A model at one revision and precision, and where it runs."""

    name: str
    checkpoint: Checkpoint
    precision: str
    context_tokens: int
    server: Server | None = None

    @property
    def backend(self) -> Literal["transformers", "openai"]:
        return "openai" if self.server else "transformers"

    @property
    def identity(self) -> str:
        """A key for all that can change the output for a given prompt. An alias and its hub id share it."""
        served = self.server and (self.server.url.rstrip("/"), self.server.model)
        return key(self.checkpoint.name, self.checkpoint.revision, self.precision, self.context_tokens, served)


def resolve(
    name: str, quantization: str = "auto", context_tokens: int | None = None, server: Server | None = None
) -> Model:
    """Finds an alias, hub id or folder. With a server, only the model's tokenizer is used here."""
    with (PROJECT / "seeds" / "model_aliases.csv").open(newline="") as file:
        alias = {row["alias"]: row for row in csv.DictReader(file)}.get(name, {})
    checkpoint = locate(alias.get("hub_id", name))
    config = _config(checkpoint)
    context = context_tokens or alias.get("context_tokens")
    context = context or config.get("max_position_embeddings") or config.get("n_positions")
    if not context:
        raise LongchartError(f"The model '{name}' does not say how long its context is. Set context_tokens.")
    precision = "server" if server else choose_precision(quantization, config)
    return Model(name, checkpoint, precision, int(context), server)


def _config(checkpoint: Checkpoint) -> dict[str, Any]:
    file = checkpoint.folder(weights=False) / "config.json"
    try:
        config = json.loads(file.read_bytes())
    except (OSError, ValueError) as error:
        raise LongchartError(f"{file} cannot be read ({error}). Name a model in the transformers format.") from error
    return config | config.get("text_config", {})
