"""Attention over packed tokens, plugged into transformers' own model code.

One forward pass takes a single row of tokens from many prompts, without padding. Prompts with a common prefix share a
`Cache`, in which each slot holds one token and records its owner and position. A token sees the slots that are shared
or its owner's and that do not lie after it, so a prefix is computed, stored and read once for all its prompts.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

IMPLEMENTATION = "longchart"
SHARED, _FREE = -1, -2

# Up to this many tokens, reading the keys costs more than the arithmetic.
FEW_TOKENS = 64
TILE_ROWS = 256


def supports(config: Any) -> bool:
    """Whether attention is all that mixes tokens, and a position's encoding ignores the other positions in a pass."""
    known = config.model_type in ("llama", "mistral", "qwen2", "qwen3")
    return known and config.rope_parameters["rope_type"] in ("default", "linear", "llama3", "yarn")


class Cache:
    """The keys and values of a group of prompts. Each layer's are made on the device that the layer runs on."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.owners = np.full(capacity, _FREE)
        self.positions = np.zeros(capacity, dtype=np.int64)
        self.layers: dict[int, tuple[Tensor, Tensor]] = {}

    def claim(self, owners: list[int], positions: list[int]) -> "Span":
        """Gives new tokens the lowest free slots, so every slot below one in use has been written."""
        slots = np.flatnonzero(self.owners == _FREE)[: len(owners)]
        self.owners[slots], self.positions[slots] = owners, positions
        used = np.flatnonzero(self.owners != _FREE)[-1] + 1
        return Span(self, torch.tensor(slots), torch.tensor(self.owners[:used]), torch.tensor(self.positions[:used]))

    def release(self, owner: int, start: int) -> None:
        """Frees an owner's tokens from a position on."""
        self.owners[(self.owners == owner) & (self.positions >= start)] = _FREE


@dataclass
class Span:
    """The tokens of one pass that belong to one cache."""

    cache: Cache
    slots: Tensor
    owners: Tensor
    positions: Tensor
    _masks: dict[tuple[torch.device, int | None], Tensor] = field(default_factory=dict)

    def attend(self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None) -> Tensor:
        """`query` is [key heads, queries per key head, tokens, width]; `key` and `value` lack the second axis."""
        keys, values = self._store(layer, key, value)
        if (query.device, window) not in self._masks:
            self._masks[query.device, window] = self._mask(query, window)
        mask = self._masks[query.device, window]
        if kernel := self._own_kernel(query):
            return kernel(query.flatten(1, 2), keys, values, mask, scale).view(query.shape)
        keys, values = (each[:, None].expand(-1, query.shape[1], -1, -1) for each in (keys, values))
        return scaled_dot_product_attention(query, keys, values, mask, scale=scale)

    def _own_kernel(self, query: Tensor) -> Callable[..., Tensor] | None:
        if query.is_cpu and query.dtype == torch.bfloat16:
            return _attend_in_tiles
        return _attend_few if len(self.slots) <= FEW_TOKENS else None

    def _store(self, layer: int, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        if layer not in self.cache.layers:
            shape = (key.shape[0], self.cache.capacity, key.shape[2])
            self.cache.layers[layer] = key.new_empty(shape), value.new_empty(shape)
        keys, values = self.cache.layers[layer]
        self.slots = self.slots.to(key.device)
        used = len(self.owners)
        return keys.index_copy_(1, self.slots, key)[:, :used], values.index_copy_(1, self.slots, value)[:, :used]

    def _mask(self, query: Tensor, window: int | None) -> Tensor:
        owners, positions = self.owners.to(query.device), self.positions.to(query.device)
        owner, position = owners[self.slots, None], positions[self.slots, None]
        visible = ((owners == SHARED) | (owners == owner)) & (positions <= position)
        if window:
            visible &= positions > position - window
        mask = torch.where(visible, 0.0, -torch.inf).to(query.dtype)
        return mask.repeat(query.shape[1], 1) if self._own_kernel(query) else mask


def _attend_few(query: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scale: float) -> Tensor:
    """Fused kernels divide their work by query, so with few queries they would leave most of a GPU idle."""
    scores = torch.baddbmm(mask.float(), query.float(), keys.float().mT, alpha=scale)
    return scores.softmax(-1).to(values.dtype) @ values


def _attend_in_tiles(query: Tensor, keys: Tensor, values: Tensor, mask: Tensor, scale: float) -> Tensor:
    """The fused CPU kernel leaves AVX-512's bfloat16 units idle. Plain products use them, on tiles that stay cached."""
    tiles = [
        torch.addmm(hidden, asking, keys[head].T, alpha=scale).softmax(-1) @ values[head]
        for head in range(len(keys))
        for asking, hidden in zip(query[head].split(TILE_ROWS), mask.split(TILE_ROWS), strict=True)
    ]
    return torch.cat(tiles)


def _attention(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    spans: list[Span],
    scaling: float,
    sliding_window: int | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    sizes = [len(span.slots) for span in spans]
    queries = query[0].unflatten(0, (key.shape[1], -1)).split(sizes, dim=2)
    parts = zip(spans, queries, key[0].split(sizes, dim=1), value[0].split(sizes, dim=1), strict=True)
    outputs = [span.attend(module.layer_idx, q, k, v, scaling, sliding_window) for span, q, k, v in parts]
    return torch.cat([output.permute(2, 0, 1, 3) for output in outputs]).flatten(1, 2)[None], None


AttentionInterface.register(IMPLEMENTATION, _attention)
