"""Faster stand-ins for linear layers. Neither rounds its input, so a token's result ignores its batch mates."""

from typing import Any

import torch
from torch import Tensor, nn


class HalfLinear(nn.Module):
    """float16 weights with float32 arithmetic, for x86 CPUs: half the memory to read, and packed only once."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        bias = None if layer.bias is None else layer.bias.detach().float()
        self.packed = torch.ops.quantized.linear_prepack_fp16(layer.weight.detach().float(), bias)

    def forward(self, hidden: Tensor) -> Tensor:
        return torch.ops.quantized.linear_dynamic_fp16.default(hidden, self.packed)


class Int8Linear(nn.Module):
    """bitsandbytes' 8-bit weights, widened for the length of one product.

    bitsandbytes' own product rounds the input to 8 bits too, except in columns where any token of the batch has an
    outlier. That is slow, and makes an answer depend on the prompts beside it.
    """

    def __init__(self, layer: Any, dtype: torch.dtype) -> None:
        super().__init__()
        self.weight = nn.Buffer(layer.weight.data)
        self.scale = nn.Buffer((layer.weight.SCB[:, None] / 127).to(dtype))
        self.bias = layer.bias

    def forward(self, hidden: Tensor) -> Tensor:
        if hidden.is_cuda or hidden.dtype != torch.float32:
            return nn.functional.linear(hidden, self.weight * self.scale, self.bias)
        rows, weight = hidden.flatten(0, -2), self.weight.float()
        # With few rows, the CPU's matrix product is twice as fast with the weights on the left.
        product = (weight @ rows.T).T.contiguous() if len(rows) <= 64 else rows @ weight.T
        output = product.mul_(self.scale.T).view(*hidden.shape[:-1], -1)
        return output if self.bias is None else output + self.bias
