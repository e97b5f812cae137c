"""Converts a SmolLM2 or SmolLM3 chat model on the Hugging Face hub from safetensors to GGUF.

For tests and benchmarks on machines whose hub mirror serves no GGUF files. Users never need it.

    python convert-model.py HuggingFaceTB/SmolLM2-135M-Instruct out.gguf [Q8_0|F16]
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import gguf
import ml_dtypes  # noqa: F401 (teaches numpy bfloat16, in which the weights are stored)
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open

# model_type -> llama.cpp's architecture and pre-tokenizer
FAMILIES = {
    "llama": (gguf.MODEL_ARCH.LLAMA, "smollm"),
    "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"),
}


def add_shape(writer, config):
    heads = config["num_attention_heads"]
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    writer.add_vocab_size(config["vocab_size"])


def add_tokenizer(writer, folder, size, pre_tokenizer):
    tokenizer = json.loads((folder / "tokenizer.json").read_text("utf8"))
    entries = {index: (text, gguf.TokenType.NORMAL) for text, index in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        entries[added["id"]] = (added["content"], kind)
    rows = [entries.get(index, (f"[PAD{index}]", gguf.TokenType.UNUSED)) for index in range(size)]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list([text for text, _ in rows])
    writer.add_token_types([kind for _, kind in rows])
    gguf.SpecialVocab(folder, load_merges=True, n_vocab=size).add_to_gguf(writer)


def interleave_rotary_halves(weights, heads):
    """Transformers rotates the two halves of each head; llama.cpp rotates neighbouring pairs."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def add_weights(writer, folder, config, architecture, precision):
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for shard in sorted(folder.glob("*.safetensors")):
        with safe_open(shard, "numpy") as tensors:
            for name in tensors.keys():
                weights = tensors.get_tensor(name).astype(np.float32)
                if heads := rotated.get(name.split(".")[-2]):
                    weights = interleave_rotary_halves(weights, heads)
                kind = precision if weights.ndim > 1 else gguf.GGMLQuantizationType.F32
                target = names.get_name(name, try_suffixes=(".weight",))
                writer.add_tensor(target, gguf.quantize(weights, kind), raw_dtype=kind)


def download(repository, folder):
    """Asks for each file by name, since some mirrors of the hub list no folders."""

    def get(name):
        return Path(hf_hub_download(repository, name, local_dir=folder))

    get("tokenizer.json")
    get("tokenizer_config.json")
    if json.loads(get("config.json").read_text("utf8"))["model_type"] == "smollm3":
        get("chat_template.jinja")
        for shard in set(json.loads(get("model.safetensors.index.json").read_text("utf8"))["weight_map"].values()):
            get(shard)
    else:
        get("model.safetensors")


def convert(folder, repository, output, precision="Q8_0"):
    download(repository, folder)
    config = json.loads((folder / "config.json").read_text("utf8"))
    architecture, pre_tokenizer = FAMILIES[config["model_type"]]
    unfinished = Path(f"{output}.partial")
    writer = gguf.GGUFWriter(unfinished, gguf.MODEL_ARCH_NAMES[architecture])
    writer.add_name(repository.split("/")[-1])
    add_shape(writer, config)
    add_tokenizer(writer, folder, config["vocab_size"], pre_tokenizer)
    add_weights(writer, folder, config, architecture, gguf.GGMLQuantizationType[precision])
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    unfinished.replace(output)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    with TemporaryDirectory() as scratch:
        convert(Path(scratch), *sys.argv[1:])
