"""Real transformers models with random weights and one token a byte, small enough for any test."""

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

TEMPLATE = "<|user|>{{ messages[0].content }}<|end|><|assistant|>"
SHAPE = {
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 16,
    "max_position_embeddings": 1024,
    "initializer_range": 0.2,
}


def save_tiny_model(folder, kind="llama", template=TEMPLATE, **settings):
    """Saves the model, and gives its folder."""
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    bytewise = Tokenizer(models.BPE({letter: index for index, letter in enumerate(alphabet)}, []))
    bytewise.pre_tokenizer, bytewise.decoder = (
        pre_tokenizers.ByteLevel(add_prefix_space=False),
        decoders.ByteLevel(),
    )
    bytewise.add_special_tokens(["<|end|>", "<|user|>", "<|assistant|>", "<think>", "</think>"])
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=bytewise, eos_token="<|end|>", chat_template=template)
    tokenizer.save_pretrained(folder)
    tokens = {"vocab_size": len(tokenizer), "eos_token_id": tokenizer.eos_token_id, "bos_token_id": None}
    torch.manual_seed(0)
    module = AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **SHAPE | tokens | settings))
    for name, parameter in module.named_parameters():
        if name.endswith("bias"):
            torch.nn.init.normal_(parameter, std=0.2)
    module.generation_config.update(do_sample=True, temperature=2.0, repetition_penalty=1.5)
    module.save_pretrained(folder)
    return str(folder)
