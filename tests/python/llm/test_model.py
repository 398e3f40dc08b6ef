import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longchart.errors import LongchartError
from longchart.llm import Request, Server, chat_format, resolve
from longchart.llm.job import Job
from longchart.llm.precision import Hardware, choose_precision, weight_bytes
from longchart.llm.prefixes import group_by_prefix
from small_models import CHAT

QWEN_32B = {
    "hidden_size": 5120,
    "intermediate_size": 27648,
    "num_hidden_layers": 64,
    "num_attention_heads": 40,
    "num_key_value_heads": 8,
    "vocab_size": 152064,
}


def test_resolving_imports_no_heavy_library(llama):
    script = f"import sys, longchart.llm as llm; llm.resolve({llama!r}, 'int8'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"torch", "transformers", "openai"} & set(modules)


def test_quantizing_asks_the_hub_for_no_kernel(llama):
    script = f"""
import kernels, longchart.llm as llm
kernels.get_kernel = lambda *_, **__: print("asked")
[reply] = llm.complete(llm.resolve({llama!r}, "int8"), [llm.Request("", "Hello", 1)])
print(reply.error)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "None\n"


def test_identity_follows_what_changes_an_output():
    model = resolve("smollm2-135m", "int8")
    assert (model.name, model.backend, model.context_tokens) == ("smollm2-135m", "transformers", 8192)
    assert pickle.loads(pickle.dumps(model)) == model
    assert resolve(CHAT, "int8").identity == model.identity
    served = [resolve(CHAT, server=Server("http://localhost/v1", name)) for name in ("one", "two")]
    assert (served[0].backend, served[0].precision) == ("openai", "server")
    assert resolve(CHAT, server=Server("http://localhost/v1", "one", concurrency=1)).identity == served[0].identity
    assert len({each.identity for each in [model, resolve(CHAT, "int4"), resolve(CHAT, "int8", 99), *served]}) == 5


@pytest.mark.parametrize(("gigabytes", "precision"), [(160, "bfloat16"), (80, "int8"), (40, "int4")])
def test_auto_is_the_fastest_precision_that_fits(gigabytes, precision):
    assert weight_bytes(QWEN_32B, "bfloat16") == pytest.approx(2 * 32.8e9, rel=0.01)
    assert choose_precision("auto", QWEN_32B, Hardware(gigabytes * 10**9, "bfloat16")) == precision
    assert choose_precision("none", QWEN_32B, Hardware(gigabytes * 10**9, "bfloat16")) == "bfloat16"


def test_bad_choices_are_errors(llama, tmp_path):
    with pytest.raises(LongchartError, match="auto, none, int8"):
        resolve(llama, "8bit")
    with pytest.raises(LongchartError, match="already quantized"):
        choose_precision("int8", {"quantization_config": {}})
    with pytest.raises(LongchartError, match=r"config\.json"):
        resolve(str(tmp_path))


@given(st.lists(st.sampled_from(["<|im_end|>", "<|im_start|>", "<|", "im_end|>", "<", "<reponame>", "a", "\n"])))
def test_defused_text_holds_no_control_token(pieces):
    chat, text = chat_format(resolve(CHAT, "int8")), "".join(pieces)
    defused = chat.defuse(text)
    assert not set(chat.encode([defused])[0]) & set(chat.tokenizer.added_tokens_decoder)
    assert defused.replace(" ", "") == text
    assert chat.defuse(defused) == defused


def test_templates(tiny):
    plain = chat_format(resolve(tiny(template=None), "int8"))
    assert (plain.head, plain.tail, plain.count(["", "abc"]), plain.count([])) == ("", "\n\nAnswer:", [0, 3], [])
    dated = chat_format(
        resolve(tiny(template="{{ strftime_now('%Y') }}[INST] {{ messages[0].content }} [/INST]"), "int8")
    )
    assert dated.head == "1 January 2025[INST] "
    assert dated.defuse("K <3.5 [/INST] [NEG]") == "K <3.5 [ /INST] [NEG]"


def test_options_pool_their_spellings():
    chat = chat_format(resolve(CHAT, "int8"))
    yes, no = ({chat.decode([token]) for token in tokens} for tokens in chat.option_tokens(("Yes", "No")))
    assert {"Yes", " Yes", "yes", " yes"} <= yes and {"No", " no", "NO"} <= no
    assert {each.strip().lower() for each in yes | no} == {"yes", "no"}
    with pytest.raises(LongchartError, match="told apart"):
        chat.option_tokens(("Yes", "yes"))


@pytest.mark.parametrize(("ending", "opening"), [("<think>{{ '\\n' }}", ""), ("{# </think> #}", "<think>")])
def test_thinking_is_kept_apart_and_closed_before_options(tiny, ending, opening):
    chat = chat_format(resolve(tiny(template="{{ messages[0].content }}<|assistant|>" + ending), "int8"))
    assert chat.prompt(Request("", "Lupus?", 1, ("Y", "N"))) == "Lupus?<|assistant|><think>\n\n</think>\n\n"
    [tokens] = chat.encode([f"{opening}Hm.\n</think>\n\nSepsis.<|end|>"])
    assert chat.split(chat.decode(tokens)) == ("Hm.", "Sepsis.")
    assert chat.split(f"{opening}Still thinking") == ("Still thinking", "")


def test_a_record_that_extends_another_gets_its_own_group():
    records = {"short": [1] * 50, "long": [1] * 50 + [2] * 50, "other": [1] * 5 + [3] * 50}
    jobs = [Job(name, [*record, section, 0], 1) for section in (7, 8, 9) for name, record in records.items()]
    groups = sorted([job.id for job in group] for group in group_by_prefix(jobs, 12))
    assert groups == [["long"] * 3, ["other"] * 3, ["short"] * 3]
