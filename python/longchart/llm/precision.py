"""Chooses the number format for a model's weights. The choice depends on the hardware, never on its load."""

from dataclasses import dataclass
from typing import Any

from longchart.errors import LongchartError

QUANTIZATIONS = ("auto", "none", "int8", "int4", "float32")

# The rest of the memory is left for keys, values and activations.
WEIGHT_SHARE = 0.75
_BYTES_PER_WEIGHT = {"float32": 4, "bfloat16": 2, "float16": 2, "int8": 1, "int4": 0.55}


@dataclass(frozen=True)
class Hardware:
    """The total memory of the devices that would hold a model, and their fastest unquantized format."""

    memory: int
    fastest: str


def choose_precision(quantization: str, config: dict[str, Any], devices: Hardware | None = None) -> str:
    """`none` is the fastest unquantized format; `auto` falls back from it to 8 and then 4 bits until the model fits."""
    if quantization not in QUANTIZATIONS:
        raise LongchartError(f"The quantization '{quantization}' is unknown. Use one of {', '.join(QUANTIZATIONS)}.")
    if "quantization_config" in config:
        if quantization != "auto":
            raise LongchartError(f"This model is already quantized, so it cannot run as '{quantization}'. Use auto.")
        return "prequantized"
    if quantization not in ("auto", "none"):
        return quantization
    devices = devices or hardware()
    if quantization == "none":
        return devices.fastest
    room = devices.memory * WEIGHT_SHARE
    return next((each for each in (devices.fastest, "int8") if weight_bytes(config, each) <= room), "int4")


def weight_bytes(config: dict[str, Any], precision: str) -> float:
    """An estimate from the model's shape, so that nothing needs downloading. Embeddings are never quantized."""
    width, heads = config.get("hidden_size", 0), config.get("num_attention_heads", 1)
    experts = config.get("num_local_experts") or config.get("num_experts") or config.get("n_routed_experts") or 1
    inner = config.get("moe_intermediate_size") or config.get("intermediate_size") or 4 * width
    head_width = config.get("head_dim") or width // heads
    attention = 2 * width * head_width * (heads + (config.get("num_key_value_heads") or heads))
    layers = config.get("num_hidden_layers", 0) * (attention + 3 * width * inner * experts)
    embeddings = config.get("vocab_size", 0) * width * (1 if config.get("tie_word_embeddings") else 2)
    return layers * _BYTES_PER_WEIGHT[precision] + embeddings * max(2, _BYTES_PER_WEIGHT[precision])


def hardware() -> Hardware:
    import psutil
    import torch

    if torch.cuda.is_available():
        cards = [torch.cuda.get_device_properties(index) for index in range(torch.cuda.device_count())]
        fastest = "bfloat16" if all(card.major >= 8 for card in cards) else "float16"
        return Hardware(sum(card.total_memory for card in cards), fastest)
    if torch.cpu._is_avx512_bf16_supported():
        fastest = "bfloat16"
    else:
        fastest = "float16" if "fbgemm" in torch.backends.quantized.supported_engines else "float32"
    return Hardware(psutil.virtual_memory().total, fastest)
