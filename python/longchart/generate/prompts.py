"""What a model is asked, from the seeds, and the prompt that asks it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from longchart import llm
from longchart.errors import LongchartError
from longchart.generate.excerpts import BLANK_LINE, Excerpt
from longchart.keys import key
from longchart.warehouse import Row

YES_NO = ("Yes", "No")
YES_NO_TASKS = ("diagnosis", "temporal_probe")

# Tokens can merge or split where two pieces meet, and a reasoning model's thinking is closed before yes or no.
SPARE_TOKENS = 16
SMALLEST_RECORD_TOKENS = 64


@dataclass(frozen=True)
class Ask:
    """One thing to ask about a record. `part` tells apart the asks of one section."""

    section: str
    part: str | None
    instruction: str
    query: str | None = None
    options: tuple[str, ...] = ()

    def about(self, condition: str, question: str) -> "Ask":
        instruction, query = (text and text.replace("{question}", question) for text in (self.instruction, self.query))
        return Ask(self.section, condition, instruction or "", query, self.options)


@dataclass(frozen=True)
class Wording:
    """The rows of the seeds `prompts` and `retrieval_queries`."""

    prompts: Sequence[Row]
    queries: Sequence[Row]

    def asks(self, task: str, style: str = "command", query: str | None = None) -> list[Ask]:
        """`query` is a style or, if it has several words, the query itself."""
        return [
            Ask(row["section"], row["part"], row["instruction"], query and self._query(row, query), options)
            for row in self.prompts
            if row["task"] == task and row["style"] in (style, "any")
            for options in [YES_NO if task in YES_NO_TASKS else ()]
        ]

    def _query(self, prompt: Row, query: str) -> str:
        if " " in query:
            return query
        styles = sorted({row["style"] for row in self.queries} - {"any"})
        if query not in styles:
            raise LongchartError(f"A query is a sentence, or one of the styles {', '.join(styles)}; not '{query}'.")
        return next(
            row["query"]
            for row in self.queries
            if all(row[name] == prompt[name] for name in ("task", "section", "part")) and row["style"] in (query, "any")
        )


@dataclass(frozen=True)
class Prompt:
    """The record comes first and the instruction last, so that the asks of one record share a prefix."""

    model: llm.Model
    ask: Ask
    excerpt: Excerpt = field(repr=False)
    max_new_tokens: int

    @cached_property
    def _message(self) -> list[str]:
        chat = llm.chat_format(self.model)
        return [chat.defuse(piece) for piece in [*self.excerpt.pieces, BLANK_LINE + self.ask.instruction]]

    @cached_property
    def request(self) -> llm.Request:
        message, new_tokens = "".join(self._message), 1 if self.ask.options else self.max_new_tokens
        call_id = key(self.model.identity, message, new_tokens, self.ask.options)
        return llm.Request(call_id, message, new_tokens, self.ask.options)

    @cached_property
    def pieces(self) -> list[str]:
        """They join to exactly what the model reads. The last one starts with the instruction."""
        chat = llm.chat_format(self.model)
        record = [chat.head, *self._message[:-1]]
        return [*record, chat.prompt(self.request)[sum(map(len, record)) :]]


def count_tokens(model: llm.Model, pieces: Sequence[str]) -> int:
    chat = llm.chat_format(model)
    return chat.count([chat.defuse("".join(pieces))])[0]


def record_budget(model: llm.Model, asks: Sequence[Ask], max_new_tokens: int) -> int:
    """The tokens left for the record beside the longest of the asks and its answer."""
    chat = llm.chat_format(model)
    around = max(chat.count([chat.head + BLANK_LINE + ask.instruction + chat.tail for ask in asks]))
    budget = model.context_tokens - around - (1 if asks[0].options else max_new_tokens) - SPARE_TOKENS
    if budget < SMALLEST_RECORD_TOKENS:
        raise LongchartError(
            f"The context of '{model.name}' ({model.context_tokens} tokens) leaves no room for a record beside "
            f"max_new_tokens: {max_new_tokens}. Lower that."
        )
    return budget
