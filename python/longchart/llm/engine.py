"""Greedy decoding with continuous batching: each pass reads some prompt tokens and extends every open answer."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import psutil
import torch
from torch.nn.attention import SDPBackend, sdpa_kernel

from longchart.llm.attention import Span
from longchart.llm.family import Family, Feed
from longchart.llm.job import Job, is_out_of_memory
from longchart.llm.prefixes import group_by_prefix
from longchart.llm.weights import Network

LARGEST_FAMILY = 12
FEWEST_PROMPT_TOKENS = 32
# The share of free memory that keys and values may take. Activations need the rest.
CACHE_SHARE = 0.6
# All but cuDNN, which plans afresh for each new shape, and every pass has new shapes.
_KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


@dataclass(frozen=True)
class Limits:
    """Jobs at work at once, prompt tokens read in one pass, and tokens held in caches."""

    jobs: int
    prompt_tokens: int
    cached_tokens: int


def run(network: Network, jobs: Sequence[Job], limits: Limits | None = None) -> Iterator[Job]:
    """Yields a job whenever it has advanced. After a failed pass it goes on with less, keeping what was written."""
    limits = usual = limits or _limits(network)
    while jobs := [job for job in jobs if not job.done]:
        batch = _Batch(network, jobs, limits)
        try:
            while batch.admit():
                yield from batch.advance()
        except (RuntimeError, MemoryError, IndexError, FloatingPointError) as error:
            suspects = batch.jobs
            can_read_less = is_out_of_memory(error) and limits.prompt_tokens > FEWEST_PROMPT_TOKENS
            if len(suspects) > 1 or can_read_less:
                prompt_tokens = limits.prompt_tokens // 2 if can_read_less else limits.prompt_tokens
                limits = Limits(max(1, len(suspects) // 2), prompt_tokens, limits.cached_tokens)
            else:
                limits = usual
                suspects[0].fail(error)
                yield suspects[0]


class _Batch:
    def __init__(self, network: Network, jobs: Sequence[Job], limits: Limits) -> None:
        self.network, self.limits = network, limits
        groups = group_by_prefix(jobs, min(LARGEST_FAMILY, limits.jobs))
        # Longest first: their answers ride along with the reading of the rest, and a lack of memory shows at once.
        self.waiting = deque(map(Family, sorted(groups, key=lambda group: -len(group[0].prompt))))
        self.active: list[Family] = []

    @property
    def jobs(self) -> list[Job]:
        return [job for family in self.active for job in family.jobs]

    def admit(self) -> bool:
        """Lets finished families go and waiting ones in. Says whether any work is left."""
        self.active = [family for family in self.active if family.jobs]
        while self.waiting and (not self.active or self._fits(self.waiting[0])):
            self.active.append(self.waiting.popleft())
        return bool(self.active)

    def _fits(self, family: Family) -> bool:
        cached = sum(each.cache.capacity for each in (*self.active, family))
        return cached <= self.limits.cached_tokens and len(self.jobs + family.jobs) <= self.limits.jobs

    @torch.inference_mode()
    def advance(self) -> list[Job]:
        """Runs one forward pass, and returns the jobs that it advanced."""
        feeds: list[Feed] = []
        spans, allowance = [], self.limits.prompt_tokens
        for family in self.active:
            own, allowance = family.feeds(allowance)
            if own:
                owners = [feed.strand.owner for feed in own for _ in feed.tokens]
                spans.append(family.cache.claim(owners, [position for feed in own for position in feed.positions]))
                feeds += own

        with sdpa_kernel(_KERNELS):
            logits = self._forward(feeds, spans)
        best, choices = logits.max(-1)
        if not best.isfinite().all():
            raise FloatingPointError
        sizes = [feed.wanted for feed in feeds]
        for feed, rows, chosen in zip(feeds, logits.split(sizes), choices.cpu().split(sizes), strict=True):
            feed.accept(rows, chosen.tolist(), self.network.stop_tokens)
        return [feed.strand.job for feed in feeds if feed.strand.job and feed.wanted]

    def _forward(self, feeds: list[Feed], spans: list[Span]) -> torch.Tensor:
        """The logits that the feeds want, and no others."""
        module = self.network.module
        tokens: list[int] = []
        positions: list[int] = []
        wanted: list[int] = []
        for feed in feeds:
            tokens += feed.tokens
            positions += feed.positions
            wanted += range(len(tokens) - feed.wanted, len(tokens))
        device = module.get_input_embeddings().weight.device
        hidden = module.model(
            input_ids=torch.tensor([tokens], device=device),
            position_ids=torch.tensor([positions], device=device),
            use_cache=False,
            spans=spans,
        ).last_hidden_state
        return module.lm_head(hidden[0, wanted]) if wanted else torch.empty(0, 1)


def _limits(network: Network) -> Limits:
    """A CPU is busy with far fewer tokens than a GPU. With several GPUs, the fullest bounds the caches."""
    layers = network.module.model.layers
    norms = [layer.input_layernorm.weight for layer in layers]
    head_bytes = layers[0].self_attn.head_dim * norms[0].element_size()
    token_bytes = 2 * network.module.config.num_key_value_heads * head_bytes
    devices = Counter(norm.device for norm in norms)
    cached = min(int(_free_bytes(device) * CACHE_SHARE / (count * token_bytes)) for device, count in devices.items())
    return Limits(96, 4096, cached) if norms[0].is_cuda else Limits(36, 256, cached)


def _free_bytes(device: torch.device) -> int:
    if device.type != "cuda":
        return psutil.virtual_memory().available
    return torch.cuda.mem_get_info(device)[0] + torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
