"""What is asked of a model, and what comes back."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Request:
    """One user message. With `options` nothing is written: the reply says how likely each is to open the answer."""

    id: str
    message: str = field(repr=False)
    max_new_tokens: int
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reply:
    """The answer to the request with the same id. `finished` is false when it was cut short or failed."""

    id: str
    text: str = ""
    thinking: str | None = None
    probabilities: tuple[float, ...] = ()
    output_tokens: int = 0
    finished: bool = False
    error: str | None = None


def spellings(option: str) -> set[str]:
    """The ways of writing an option whose probabilities are pooled."""
    cases = {option, option.lower(), option.upper(), option.capitalize()}
    return cases | {f" {case}" for case in cases}
