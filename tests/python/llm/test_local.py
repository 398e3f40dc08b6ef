from dataclasses import replace
from pathlib import Path

import pytest
import torch
from accelerate import dispatch_model
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM

from longchart.errors import LongchartError
from longchart.llm import Request, chat_format, complete, engine, resolve, stream, weights
from longchart.llm.attention import SHARED, Cache
from longchart.llm.prefixes import Lookup
from small_models import CHAT

RECORDS = ["Heart Rate is 88 bpm. Heparin is administered. " * 3, "Urea Nitrogen is 26 mg/dL. " * 11, ""]
REQUESTS = [
    Request(f"{number} {section}", f"{record}\nWrite the {section}.", length)
    for number, record in enumerate(RECORDS)
    for section, length in [("diagnosis", 1), ("hospital course", 24), ("instructions", 9)]
] + [Request("question", f"{RECORDS[0]}\nLupus?", 1, ("Y", "N"))]


def answers(model, requests):
    replies = list(complete(model, requests))
    assert sorted(reply.id for reply in replies) == sorted(request.id for request in requests)
    return {reply.id: reply for reply in replies}


def assert_same(replies, expected):
    for id, reply in replies.items():
        assert reply.error is None
        assert reply == replace(expected[id], probabilities=reply.probabilities)
        assert reply.probabilities == pytest.approx(expected[id].probabilities, abs=1e-4)


def assert_equals_generate(model, requests):
    chat, replies = chat_format(model), answers(model, requests)
    module = AutoModelForCausalLM.from_pretrained(model.checkpoint.folder(), dtype=torch.float32)
    for request in requests:
        reply = replies[request.id]
        prompt = chat.tokenizer.apply_chat_template(
            [{"role": "user", "content": request.message}], add_generation_prompt=True, return_tensors="pt"
        )
        if request.options:
            shares = module(**prompt).logits[0, -1].detach().softmax(0)
            pooled = torch.stack([shares[tokens].sum() for tokens in chat.option_tokens(request.options)])
            assert reply.probabilities == pytest.approx((pooled / pooled.sum()).tolist(), abs=1e-4)
        else:
            output = module.generate(
                **prompt, max_new_tokens=request.max_new_tokens, do_sample=False, repetition_penalty=1.0
            )[0, prompt["input_ids"].shape[1] :].tolist()
            assert reply.text == chat.split(chat.decode(output))[1]
            assert reply.finished == (output[-1] == chat.tokenizer.eos_token_id)
            assert reply.output_tokens == len(output)


@pytest.fixture
def passes():
    """Calls a function with the tokens of each forward pass."""
    hooks = []

    def watch(model, function):
        embedding = weights.load(model).module.get_input_embeddings()
        hooks.append(embedding.register_forward_pre_hook(lambda _, inputs: function(inputs[0][0].tolist())))

    yield watch
    for hook in hooks:
        hook.remove()


@pytest.fixture(scope="module")
def alone(llama):
    model = resolve(llama, "float32")
    return {request.id: answers(model, [request])[request.id] for request in REQUESTS}


@pytest.mark.parametrize(
    ("kind", "config"),
    [
        ("llama", {}),
        ("llama", {"num_key_value_heads": 4, "rope_parameters": {"rope_type": "dynamic", "factor": 2.0}}),
        ("mistral", {"sliding_window": 20}),
        ("qwen2", {"use_sliding_window": True, "sliding_window": 20, "max_window_layers": 1}),
        ("qwen3", {"rope_parameters": {"rope_type": "yarn", "factor": 2.0}}),
        ("gpt2", {}),
    ],
)
def test_float32_equals_plain_generate(tiny, kind, config):
    assert_equals_generate(resolve(tiny(kind, **config), "float32"), REQUESTS)


def test_a_real_model_equals_plain_generate_and_copies_in_few_passes(passes):
    model = resolve(CHAT, "float32")
    note = "Plan: continue heparin drip, wean oxygen as tolerated, repeat the chest film tomorrow and call cardiology."
    copy = Request("copy", f"{note}\n\nRepeat the text above word for word.", 24)
    assert_equals_generate(model, [copy, Request("ask", f"{note}\n\nIs heparin given?", 1, ("Yes", "No"))])
    seen = []
    passes(model, seen.append)
    assert answers(model, [copy])["copy"].output_tokens > 1.5 * len(seen)


@settings(max_examples=15)
@given(st.lists(st.sampled_from(REQUESTS), min_size=1, unique=True), st.integers(1, 9), st.integers(8, 300), st.data())
def test_a_reply_ignores_batch_mates_limits_and_wrong_guesses(llama, alone, requests, jobs, prompt_tokens, data):
    limits = engine.Limits(jobs, prompt_tokens, data.draw(st.integers(0, 1000)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engine, "_limits", lambda _: limits)
        patch.setattr(Lookup, "guess", lambda _, tokens: tokens[-1:] * (len(tokens) % 4))
        assert_same(answers(resolve(llama, "float32"), requests), alone)


def test_a_record_is_read_once_without_padding(llama, passes):
    model, seen = resolve(llama, "float32"), []
    passes(model, seen.extend)
    answers(model, [Request(end, RECORDS[1] + end, 1, ("Y", "N")) for end in "abcdef"])
    assert len(seen) == 1 + len(RECORDS[1]) + 6 * 3


def test_running_out_of_memory_shrinks_the_batch(llama, alone, passes):
    model, seen = resolve(llama, "float32"), []

    def cramped(tokens):
        seen.append(len(tokens))
        if len(tokens) > 70 or len(seen) == 25:
            torch.empty(2**60, dtype=torch.uint8)

    passes(model, cramped)
    assert_same(answers(model, REQUESTS), alone)
    assert max(seen) > 70 and len(seen) > 25


@pytest.mark.parametrize(
    ("error", "message"),
    [(RuntimeError("secret"), "RuntimeError"), (torch.OutOfMemoryError("secret"), "Out of memory")],
)
def test_a_failing_prompt_does_not_stop_the_others(llama, alone, passes, error, message):
    model = resolve(llama, "float32")
    [poison] = chat_format(model).encode(["#" * 3])

    def fragile(tokens):
        if str(poison)[1:-1] in str(tokens):
            raise error

    passes(model, fragile)
    extra = [Request("bad", RECORDS[0] + "secret ######", 5), Request("long", "secret" * 200, 5)]
    replies = answers(model, REQUESTS + extra)
    bad, long = replies.pop("bad"), replies.pop("long")
    assert message in bad.error and "context holds 1024" in long.error
    assert "secret" not in bad.error + long.error
    assert_same(replies, alone)


@pytest.mark.parametrize(
    ("precision", "tolerance"), [("float16", 0.01), ("bfloat16", 0.1), ("int8", 0.1), ("int4", 0.5)]
)
def test_other_precisions_stay_close_and_ignore_batch_mates(tiny, precision, tolerance):
    exact = resolve(tiny("qwen2"), "float32")
    questions = [replace(request, options=("Y", "N")) for request in REQUESTS]
    expected = answers(exact, questions)
    model = replace(exact, precision=precision)
    replies = answers(model, questions)
    gaps = [abs(replies[id].probabilities[0] - expected[id].probabilities[0]) for id in replies]
    assert 0 < max(gaps) < tolerance
    if weights.load(model).module.dtype == torch.float32:
        assert_same(answers(model, questions[:1]), replies)


def test_stream_gives_the_same_text_in_pieces(llama, alone):
    pieces = list(stream(resolve(llama, "float32"), REQUESTS[1]))
    assert len(pieces) > 1
    assert "".join(pieces) == alone[REQUESTS[1].id].text.rstrip("\ufffd")


def test_weights_are_kept_until_another_model_is_asked_for(llama):
    first = weights.load(resolve(llama, "float32"))
    assert weights.load(resolve(llama, "float32", context_tokens=100)) is first
    weights.load(resolve(llama, "int8"))
    assert weights.load(resolve(llama, "float32")) is not first


@pytest.mark.parametrize("fault", ["cut off", "incomplete", "absent"])
def test_broken_weights_are_an_error(tiny, fault):
    file = Path(tiny()) / "model.safetensors"
    if fault == "cut off":
        file.write_bytes(file.read_bytes()[:5000])
    elif fault == "incomplete":
        save_file({name: value for name, value in load_file(file).items() if "up_proj" not in name}, file)
    else:
        file.unlink()
    with pytest.raises(LongchartError, match="could not be loaded"):
        answers(resolve(str(file.parent), "float32"), REQUESTS)


def test_the_hooks_that_spread_layers_over_devices_change_nothing(tiny, alone):
    model = resolve(tiny(), "float32")
    blocks = ["model.embed_tokens", "model.layers.0", "model.layers.1", "model.norm", "model.rotary_emb", "lm_head"]
    module = dispatch_model(weights.load(model).module, dict.fromkeys(blocks, "cpu"), force_hooks=True)
    assert hasattr(module.model.layers[1], "_hf_hook")
    assert_same(answers(model, REQUESTS), alone)


@pytest.mark.parametrize("tokens", [1, 90, 300])
def test_bfloat16_tiles_attend_as_the_fused_kernel_does(tokens):
    torch.manual_seed(0)
    query, key, value = (torch.randn(2, *group, tokens, 16).bfloat16() for group in ([3], [], []))
    span = Cache(tokens).claim([SHARED] * tokens, list(range(tokens)))
    found = span.attend(0, query, key, value, 0.25, None)
    fused = torch.nn.functional.scaled_dot_product_attention
    expected = fused(query.float(), key[:, None].float(), value[:, None].float(), is_causal=True, enable_gqa=True)
    torch.testing.assert_close(found.float(), expected, atol=0.03, rtol=0)
