"""A request as tokens, and its progress."""

from dataclasses import dataclass, field

import torch


@dataclass(eq=False, repr=False)
class Job:
    id: str
    prompt: list[int]
    max_new_tokens: int
    options: list[list[int]] = field(default_factory=list)
    output: list[int] = field(default_factory=list)
    probabilities: tuple[float, ...] = ()
    finished: bool = False
    error: str | None = None

    @property
    def done(self) -> bool:
        if self.finished or self.error:
            return True
        return not self.options and len(self.output) >= self.max_new_tokens

    def write(self, token: int, stop_tokens: frozenset[int]) -> None:
        if token in stop_tokens:
            self.finished = True
        else:
            self.output.append(token)

    def weigh(self, logits: torch.Tensor) -> None:
        """Shares probability among the options, given the logits of the answer's first token."""
        pooled = torch.stack([logits[tokens].double().logsumexp(0) for tokens in self.options])
        self.probabilities = tuple(pooled.softmax(0).tolist())
        self.finished = True

    def fail(self, error: Exception) -> None:
        """Keeps only the error's kind, since a library's message may quote the prompt."""
        if is_out_of_memory(error):
            self.error = (
                f"Out of memory on a prompt of {len(self.prompt)} tokens, even alone. "
                "Lower context_tokens or choose a smaller quantization."
            )
        else:
            self.error = f"The model failed on a prompt of {len(self.prompt)} tokens ({type(error).__name__})."


def is_out_of_memory(error: Exception) -> bool:
    # The CPU allocator and cuBLAS raise a plain RuntimeError.
    signs = ("can't allocate memory", "out of memory", "ALLOC_FAILED")
    return isinstance(error, torch.OutOfMemoryError | MemoryError) or any(sign in str(error) for sign in signs)
