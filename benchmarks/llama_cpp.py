"""Serves a SmolLM2 model with llama.cpp on loopback, for the generation benchmark and the server tests."""

import json
import re
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import gguf
import httpx2
import torch
from safetensors.torch import load_file

PROGRAM = "llama-server"


def convert(folder: Path, file: Path) -> Path:
    """Writes a SmolLM2 checkpoint as a Q8_0 GGUF file."""
    config = json.loads((folder / "config.json").read_bytes())
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(file, "llama")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    _add_tokenizer(writer, folder)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    q8 = gguf.GGMLQuantizationType.Q8_0
    for name, weight in load_file(folder / "model.safetensors").items():
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring pairs, where transformers pairs the two halves of a head.
            weight = weight.unflatten(0, (count, 2, -1)).transpose(1, 2).flatten(0, 2)
        values, target = weight.float().numpy(), names.get_name(name, try_suffixes=[".weight"])
        assert target
        if values.ndim == 2:
            writer.add_tensor(target, gguf.quantize(values, q8), raw_dtype=q8)
        else:
            writer.add_tensor(target, values)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return file


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


@contextmanager
def serve(file: Path, slots: int, slot_tokens: int, *arguments: str) -> Iterator[str]:
    """Runs the server, with as many threads as torch uses, and gives its address. Its log lies beside the file."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [PROGRAM, "--model", file, "--host", "127.0.0.1", "--port", port, "--offline", *arguments]
    command += ["--parallel", slots, "--ctx-size", slots * slot_tokens, "--threads", torch.get_num_threads()]
    log = file.with_suffix(".log")
    with log.open("w") as output, subprocess.Popen(list(map(str, command)), stdout=output, stderr=output) as server:
        try:
            while not _is_ready(port):
                if server.poll() is not None:
                    raise RuntimeError(f"{PROGRAM} stopped while starting. See {log}.")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def instruction_sets(file: Path) -> str:
    """The vector instructions that the server used for a file. A build without the CPU's best is a weak baseline."""
    found = re.findall(r"\b(S?SSE\w*|AVX\w*|AMX\w*|NEON|SVE) = 1", file.with_suffix(".log").read_text())
    return " ".join(dict.fromkeys(found))


def _is_ready(port: int) -> bool:
    with suppress(httpx2.TransportError):
        return httpx2.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    return False
