"""Loads a model's weights at a precision, and keeps them until another model is asked for."""

import gc
import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import torch
from safetensors import SafetensorError
from transformers import AutoConfig, AutoModelForCausalLM, BitsAndBytesConfig, GenerationConfig

from longchart.errors import LongchartError
from longchart.hub import Checkpoint
from longchart.llm import attention
from longchart.llm.chat import chat_format
from longchart.llm.linear import HalfLinear, Int8Linear
from longchart.llm.model import Model
from longchart.llm.precision import hardware


@dataclass
class Network:
    """A transformers model, and the tokens that end its answer."""

    module: Any
    stop_tokens: frozenset[int]


_loaded: dict[tuple[Checkpoint, str], Network] = {}


def load(model: Model) -> Network:
    wanted = (model.checkpoint, model.precision)
    if wanted not in _loaded:
        _loaded.clear()
        gc.collect()
        torch.cuda.empty_cache()
        try:
            module = _read(model)
        except (OSError, ValueError, RuntimeError, ImportError, MemoryError, SafetensorError) as error:
            raise LongchartError(
                f"The model '{model.name}' could not be loaded as {model.precision}. Check its files, or try another "
                f"quantization. ({error})"
            ) from error
        _loaded[wanted] = _greedy(module, chat_format(model).tokenizer.eos_token_id)
    return _loaded[wanted]


def _read(model: Model) -> Any:
    folder = model.checkpoint.folder()
    config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
    on_cpu, tuned = not torch.cuda.is_available(), attention.supports(config)
    dtype = _arithmetic(model.precision, on_cpu)
    if model.precision in ("int8", "int4", "prequantized"):
        import_bitsandbytes()
    packed = on_cpu and tuned and model.precision == "float16"
    module, report = AutoModelForCausalLM.from_pretrained(
        folder,
        dtype=torch.float16 if packed else dtype,
        device_map="cpu" if on_cpu else "auto",
        attn_implementation=attention.IMPLEMENTATION if tuned else None,
        trust_remote_code=False,
        output_loading_info=True,
        **_quantization(model.precision, dtype),
    )
    if report["missing_keys"]:  # transformers fills these with random numbers.
        raise ValueError(f"{folder} lacks weights such as {min(report['missing_keys'])}.")
    if not on_cpu and {"cpu", "disk"} & set(getattr(module, "hf_device_map", {}).values()):
        raise MemoryError("It does not fit in the GPUs' free memory.")
    if packed:
        _replace(module, "Linear", HalfLinear)
        module.float()
    elif tuned and model.precision == "int8":
        _replace(module, "Linear8bitLt", lambda layer: Int8Linear(layer, dtype))
    return module


def import_bitsandbytes() -> None:
    """Hides the `kernels` package, through which this import fetches and runs native code on CPUs with bfloat16."""
    logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)
    kernels = sys.modules.get("kernels")
    sys.modules["kernels"] = None  # type: ignore[assignment]
    try:
        import_module("bitsandbytes")
    finally:
        del sys.modules["kernels"]
        if kernels:
            sys.modules["kernels"] = kernels


def _arithmetic(precision: str, on_cpu: bool) -> torch.dtype:
    """The format of the activations. CPUs have no fast float16 arithmetic."""
    name = precision if precision in ("float32", "bfloat16", "float16") else hardware().fastest
    return torch.float32 if on_cpu and name == "float16" else getattr(torch, name)


def _quantization(precision: str, dtype: torch.dtype) -> dict[str, BitsAndBytesConfig]:
    if precision == "int8":
        return {"quantization_config": BitsAndBytesConfig(load_in_8bit=True)}
    if precision == "int4":
        nf4 = BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=dtype)
        return {"quantization_config": nf4}
    return {}


def _replace(module: Any, kind: str, stand_in: Callable[[Any], torch.nn.Module]) -> None:
    """Goes by name, so that each old layer is freed before the next new one is made."""
    for name in [name for name, layer in module.named_modules() if type(layer).__name__ == kind]:
        module.set_submodule(name, stand_in(module.get_submodule(name)))


def _greedy(module: Any, end_of_text: int | None) -> Network:
    """Keeps the stop tokens from the model's generation settings, and drops its sampling and penalties."""
    declared = module.generation_config.eos_token_id
    candidates = [end_of_text, *(declared if isinstance(declared, list) else [declared])]
    stops = [token for token in candidates if token is not None]
    module.generation_config = GenerationConfig(eos_token_id=stops or None, pad_token_id=stops[0] if stops else None)
    return Network(module, frozenset(stops))
