"""Summaries and diagnosis questions, beside the paper's recipe, llama.cpp and separate forward passes.

Every side gets the same prompts, ignores stop tokens so that it writes the same number of tokens, and is loaded and
warmed up before the clock starts.
"""

import random
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

import httpx2
import torch
from transformers import AutoModelForCausalLM, BitsAndBytesConfig

from benchmarks import llama_cpp
from benchmarks.harness import Result, timed
from longchart.llm import Model, Reply, Request, chat_format, complete, resolve, weights

MODEL = "smollm2-135m"
SECTIONS = (
    "List the diagnoses that this patient leaves the hospital with, the main one first.",
    "Write the hospital course: what happened, in time order, and how each problem was treated.",
    "Write discharge instructions for the patient in plain words, with medicines and warning signs.",
)
CONDITIONS = ("hypertension", "hyperlipidemia", "pancreatic cancer", "celiac disease", "lupus", "a heart attack")
MEASURES = (
    ("Heart Rate", 50, 140, " bpm"),
    ("Respiratory Rate", 8, 34, " insp/min"),
    ("Urea Nitrogen", 21, 80, " mg/dL"),
    ("Hematocrit", 22, 36, "%"),
    ("Glucose", 110, 320, " mg/dL"),
    ("Sodium", 120, 134, " mEq/L"),
    ("Platelet Count", 40, 149, " K/uL"),
)
DRUGS = ("Heparin", "Furosemide", "Metoprolol", "Vancomycin", "Insulin", "Pantoprazole", "0.9% Normal Saline")
WARM_UP = Request("warm-up", "Say hello.", 2)

Records = list[list[Request]]


def measure(
    scratch: Path,
    record_tokens: Sequence[int] = (500, 1000, 2500, 7000),
    new_tokens: int = 64,
    patient_tokens: Sequence[int] = (1000, 3000),
) -> Iterator[Result]:
    auto = resolve(MODEL)
    records = _records(auto, record_tokens, SECTIONS, new_tokens)
    size = f"{len(records)} records x {len(SECTIONS)} sections, {new_tokens} new tokens"
    recipe, recipe_seconds = "bitsandbytes 8-bit, one prompt at a time", _paper_recipe(auto, records)
    auto_seconds, note = _summaries(auto, records), f"{size}; auto is {auto.precision}"
    yield Result("Summaries, auto", auto_seconds, "at least 6x", recipe, recipe_seconds, note)
    int8_seconds = _summaries(resolve(MODEL, "int8"), records)
    yield Result("Summaries, int8", int8_seconds, "at least 3x", recipe, recipe_seconds, size)

    if shutil.which(llama_cpp.PROGRAM):
        file = llama_cpp.convert(auto.checkpoint.folder(), scratch / "model.gguf")
        server_seconds = _llama_cpp(auto, records, file, max(record_tokens) + new_tokens + 256)
        note += f"; llama.cpp built for {llama_cpp.instruction_sets(file)}"
    else:
        server_seconds, note = None, f"not compared: {llama_cpp.PROGRAM} is not on PATH"
    server = "llama.cpp Q8_0, parallel slots and prompt cache"
    yield Result("Summaries, auto", auto_seconds, "at least 2x", server, server_seconds, note)
    yield _questions(resolve(MODEL, "float32"), patient_tokens)


def _records(model: Model, lengths: Sequence[int], instructions: Sequence[str], new_tokens: int) -> Records:
    chat, records = chat_format(model), []
    for number, length in enumerate(lengths):
        draw, lines = random.Random(number), []
        for _ in range(length // 20 + 1):
            label, low, high, unit = draw.choice(MEASURES)
            lines.append(
                f"{draw.randint(2, 59)} minutes later: {label} is {draw.randint(low, high)}{unit}. "
                f"{draw.uniform(1, 250):.2f} ml of {draw.choice(DRUGS)} is administered."
            )
        text = chat.decode(chat.encode(["\n".join(lines)])[0][:length])
        records.append([Request(f"{number} {each}", f"{text}\n\n{each}", new_tokens) for each in instructions])
    return records


def _longchart(model: Model, records: Records) -> tuple[float, list[Reply]]:
    requests = [request for record in records for request in record]
    list(complete(model, [WARM_UP]))
    seconds, replies = timed(lambda: {reply.id: reply for reply in complete(model, requests)})
    return seconds, [replies[request.id] for request in requests]


def _summaries(model: Model, records: Records) -> float:
    network = weights.load(model)
    stop_tokens, network.stop_tokens = network.stop_tokens, frozenset()
    seconds, replies = _longchart(model, records)
    network.stop_tokens = stop_tokens
    assert {reply.output_tokens for reply in replies} == {records[0][0].max_new_tokens}
    return seconds


def _plain_model(model: Model, **settings: Any) -> Any:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    return AutoModelForCausalLM.from_pretrained(model.checkpoint.folder(), device_map=device, **settings)


def _tokens(model: Model, request: Request) -> list[int]:
    return chat_format(model).encode([chat_format(model).prompt(request)])[0]


def _paper_recipe(model: Model, records: Records) -> float:
    weights.import_bitsandbytes()
    # The checkpoint's bfloat16 would slow the baseline down on a CPU that has to emulate it.
    dtype = "auto" if model.precision == "bfloat16" or torch.cuda.is_available() else torch.float32
    module = _plain_model(model, dtype=dtype, quantization_config=BitsAndBytesConfig(load_in_8bit=True))

    def write(request: Request) -> None:
        prompt, count = torch.tensor([_tokens(model, request)], device=module.device), request.max_new_tokens
        output = module.generate(
            prompt, attention_mask=torch.ones_like(prompt), do_sample=False, min_new_tokens=count, max_new_tokens=count
        )
        assert output.shape[1] == prompt.shape[1] + count

    write(WARM_UP)
    return timed(lambda: list(map(write, chain(*records))))[0]


def _llama_cpp(model: Model, records: Records, file: Path, slot_tokens: int) -> float:
    """Each record has a slot and asks for its sections in turn, so that the prompt cache always hits."""
    # Of the cache formats tried (f16, f32, q8_0), this was the fastest.
    server = llama_cpp.serve(file, len(records), slot_tokens, "--cache-type-k", "q8_0", "--cache-type-v", "q8_0")
    with server as url, httpx2.Client(timeout=None, trust_env=False) as http:

        def write(slot: int, requests: list[Request]) -> None:
            for index, request in enumerate(requests):
                prompt = _tokens(model, request)
                settings = {"id_slot": slot, "cache_prompt": True, "ignore_eos": True, "temperature": 0}
                body = {"prompt": prompt, "max_tokens": request.max_new_tokens, **settings}
                timings = http.post(f"{url}/completions", json=body).raise_for_status().json()["timings"]
                assert timings["predicted_n"] == request.max_new_tokens
                assert index == 0 or timings["cache_n"] > len(prompt) // 2

        write(0, [WARM_UP])
        with ThreadPoolExecutor(len(records)) as pool:
            return timed(lambda: list(pool.map(write, range(len(records)), records)))[0]


def _questions(model: Model, lengths: Sequence[int]) -> Result:
    questions = [f"Will this patient be diagnosed with {each} within a year? Answer Yes or No." for each in CONDITIONS]
    patients = [
        [replace(each, options=("Yes", "No")) for each in one] for one in _records(model, lengths, questions, 1)
    ]
    module = _plain_model(model, dtype=torch.float32)
    yes, no = chat_format(model).option_tokens(("Yes", "No"))

    @torch.inference_mode()
    def ask(request: Request) -> float:
        prompt = torch.tensor([_tokens(model, request)], device=module.device)
        shares = module(prompt, logits_to_keep=1, use_cache=False).logits[0, -1].softmax(0)
        return float(shares[yes].sum() / shares[yes + no].sum())

    ask(WARM_UP)
    baseline_seconds, expected = timed(lambda: [ask(request) for patient in patients for request in patient])
    seconds, replies = _longchart(model, patients)
    torch.testing.assert_close([reply.probabilities[0] for reply in replies], expected, atol=1e-3, rtol=0)
    note = f"{len(patients)} patients, float32 on both sides"
    return Result("Six diagnosis questions", seconds, "at least 4x", "six forward passes", baseline_seconds, note)
