"""A model's tokenizer and chat template: how a message becomes a prompt, and an output an answer."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from longchart.errors import LongchartError
from longchart.hub import Checkpoint
from longchart.llm.messages import Request, spellings
from longchart.llm.model import Model

THINK, END_THINK = "<think>", "</think>"
_MESSAGE = "LONGCHART_MESSAGE"
# Some templates print today's date, which would give the same prompt a new key every day.
_FIXED_DATE = "{% macro strftime_now(format) %}1 January 2025{% endmacro %}"


class ChatFormat:
    """A prompt is `head + message + tail`."""

    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        self.head, self.tail = _template(tokenizer).split(_MESSAGE)
        self._starts_thinking = self.tail.rstrip().endswith(THINK)
        self.reasons = self._starts_thinking or (
            END_THINK in str(tokenizer.chat_template) and END_THINK not in self.tail
        )
        added = tokenizer.added_tokens_decoder
        self._hidden = {id for id, token in added.items() if token.special and token.content not in (THINK, END_THINK)}
        markers = {token.content for token in added.values() if token.special or token.content[0] in "<["}
        # Llama 2 and Mistral mark turns with plain text such as [INST].
        markers |= {THINK, END_THINK, *re.findall(r"\[/?[A-Z_]+\]", self.head + self.tail)}
        self._marker_start = re.compile(f"(?={'|'.join(map(re.escape, sorted(markers)))}).", re.DOTALL)

    def count(self, texts: Sequence[str]) -> list[int]:
        """The number of tokens in each text."""
        return [len(tokens) for tokens in self.encode(texts)]

    def defuse(self, text: str) -> str:
        """Puts a space inside anything that would be read as a control token, so that record text stays text."""
        return self._marker_start.sub(r"\g<0> ", text)

    def prompt(self, request: Request) -> str:
        """The text that the model reads. Before options, a reasoning model's thinking is closed."""
        prompt = self.head + request.message + self.tail
        if request.options and self.reasons:
            prompt += ("" if self._starts_thinking else f"{THINK}\n") + f"\n{END_THINK}\n\n"
        return prompt

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        if not texts:
            return []
        return self.tokenizer(list(texts), add_special_tokens=False, return_attention_mask=False, verbose=False)[
            "input_ids"
        ]

    def decode(self, tokens: Sequence[int]) -> str:
        shown = [token for token in tokens if token not in self._hidden]
        return self.tokenizer.decode(shown, clean_up_tokenization_spaces=False)

    def split(self, output: str) -> tuple[str | None, str]:
        """The thinking and the answer. An output cut off while thinking has no answer."""
        output = output.strip()
        if not (self._starts_thinking or output.startswith(THINK)):
            return None, output
        thinking, _, answer = output.removeprefix(THINK).partition(END_THINK)
        return thinking.strip(), answer.strip()

    def option_tokens(self, options: Sequence[str]) -> list[list[int]]:
        """For each option, the tokens that spell it whole or, if there are none, the tokens that start it."""
        groups = []
        for option in options:
            spelt = self.encode(sorted(spellings(option)))
            whole = {tokens[0] for tokens in spelt if len(tokens) == 1}
            groups.append(sorted(whole or {tokens[0] for tokens in spelt if self.decode(tokens[:1]).strip()}))
        if not all(groups) or sum(map(len, groups)) > len(set().union(*groups)):
            raise LongchartError(f"The options {list(options)} cannot be told apart by their first token.")
        return groups


def chat_format(model: Model) -> ChatFormat:
    """Loads a model's tokenizer, once."""
    return _load(model.checkpoint)


@cache
def _load(checkpoint: Checkpoint) -> ChatFormat:
    from transformers import AutoTokenizer

    folder = checkpoint.folder(weights=False)
    try:
        return ChatFormat(AutoTokenizer.from_pretrained(folder, trust_remote_code=False))
    except (OSError, ValueError) as error:
        raise LongchartError(f"The tokenizer in {folder} cannot be used: {error}") from error


def _template(tokenizer: Any) -> str:
    if not tokenizer.chat_template:
        starts = tokenizer.bos_token and tokenizer("")["input_ids"][:1] == [tokenizer.bos_token_id]
        return f"{tokenizer.bos_token if starts else ''}{_MESSAGE}\n\nAnswer:"
    return tokenizer.apply_chat_template(
        [{"role": "user", "content": _MESSAGE}],
        tokenize=False,
        add_generation_prompt=True,
        chat_template=_FIXED_DATE + tokenizer.get_chat_template(),
    )
