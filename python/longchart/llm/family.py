"""Jobs that share a prefix: what they feed into the next forward pass, and what they make of its logits."""

from dataclasses import dataclass, field

from torch import Tensor

from longchart.llm.attention import SHARED, Cache
from longchart.llm.job import Job
from longchart.llm.prefixes import Lookup, shared_length


@dataclass(eq=False, repr=False)
class Strand:
    """A run of tokens in a cache: the shared prefix, or one job's own continuation of it."""

    cache: Cache
    owner: int
    tokens: list[int]
    cached: int = 0
    job: Job | None = None
    lookup: Lookup = field(default_factory=Lookup)

    def feed(self, limit: int) -> "Feed":
        """Up to `limit` unread tokens and, once a job has read them all, a guess at what it will write."""
        unread = self.tokens[self.cached : self.cached + limit]
        if not self.job or self.cached + len(unread) < len(self.tokens):
            return Feed(self, unread, 0)
        room = 0 if self.job.options else self.job.max_new_tokens - len(self.job.output) - 1
        guess = self.lookup.guess(self.tokens)[:room] if room else []
        return Feed(self, unread + guess, len(guess) + 1)


@dataclass(repr=False)
class Feed:
    """A strand's tokens in one pass. It needs the logits of the last `wanted` of them."""

    strand: Strand
    tokens: list[int]
    wanted: int

    @property
    def positions(self) -> range:
        return range(self.strand.cached, self.strand.cached + len(self.tokens))

    def accept(self, logits: Tensor, choices: list[int], stop_tokens: frozenset[int]) -> None:
        """Keeps the model's own choices for as long as the guess matched them, so guessing never changes a text."""
        strand, job = self.strand, self.strand.job
        if not job or not self.wanted:
            strand.cached += len(self.tokens)
            return
        if job.options:
            job.weigh(logits[0])
        else:
            guess = self.tokens[len(self.tokens) - self.wanted + 1 :]
            for choice, guessed in zip(choices, [*guess, None], strict=True):
                job.write(choice, stop_tokens)
                strand.tokens.append(choice)
                if job.done or choice != guessed:
                    break
            strand.cached = len(strand.tokens) - 1
        strand.cache.release(strand.owner, 0 if job.done else strand.cached)


class Family:
    """Its cache has room for all that its jobs may write, but takes no memory before their first pass."""

    def __init__(self, jobs: list[Job]) -> None:
        shared = shared_length(jobs)
        own = sum(len(job.prompt) - shared + (0 if job.options else job.max_new_tokens) for job in jobs)
        self.cache = Cache(shared + own)
        self._jobs = jobs
        self._strands = [Strand(self.cache, SHARED, jobs[0].prompt[:shared])]
        self._strands += [
            Strand(self.cache, owner, job.prompt + job.output, shared, job) for owner, job in enumerate(jobs)
        ]

    @property
    def jobs(self) -> list[Job]:
        """Those still at work."""
        return [job for job in self._jobs if not job.done]

    def feeds(self, allowance: int) -> tuple[list[Feed], int]:
        """What to feed next, and what is left of the allowance for prompt tokens. Writing is never held back."""
        feeds = []
        for strand in self._strands:
            unread = len(strand.tokens) - strand.cached
            if not unread or (strand.job and strand.job.done):
                continue
            if unread == 1 and strand.job and strand.cached >= len(strand.job.prompt):
                feeds.append(strand.feed(1))
            elif allowance:
                feeds.append(strand.feed(allowance))
                allowance -= min(unread, allowance)
        return feeds, allowance
