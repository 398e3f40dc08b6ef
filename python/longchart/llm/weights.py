"""Loads a model's weights at a precision, and keeps them until another model is asked for."""

import gc
from dataclasses import dataclass
from typing import Any

import torch
from transformers import AutoModelForCausalLM, BitsAndBytesConfig, GenerationConfig

from longchart.errors import LongchartError
from longchart.hub import Checkpoint
from longchart.llm.chat import chat_format
from longchart.llm.model import Model


@dataclass(frozen=True)
class Network:
    module: Any
    stop_tokens: frozenset[int]


_loaded: dict[tuple[Checkpoint, str], Network] = {}


def load(model: Model) -> Network:
    wanted = (model.checkpoint, model.precision)
    if wanted not in _loaded:
        _loaded.clear()
        gc.collect()
        _loaded[wanted] = _read(model)
    return _loaded[wanted]


def _read(model: Model) -> Network:
    quantization = {"int8": BitsAndBytesConfig(load_in_8bit=True), "int4": BitsAndBytesConfig(load_in_4bit=True)}
    try:
        module = AutoModelForCausalLM.from_pretrained(
            model.checkpoint.folder(), dtype=torch.float32, quantization_config=quantization.get(model.precision)
        )
    except (OSError, ValueError, RuntimeError) as error:
        raise LongchartError(f"The model '{model.name}' could not be loaded: {error}") from error
    stop = chat_format(model).tokenizer.eos_token_id
    module.generation_config = GenerationConfig(do_sample=False, eos_token_id=stop, pad_token_id=stop)
    return Network(module, frozenset([stop]))
