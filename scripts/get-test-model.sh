#!/usr/bin/env bash
# Puts the smallest chat model that will do for the tests into .models/. Needs Python 3 with venv.
# It is converted from the publisher's safetensors, which some mirrors of the hub serve where they serve no GGUF.
set -euo pipefail
cd "$(dirname "$0")/.."

model=.models/SmolLM2-135M-Instruct.gguf
[ -f "$model" ] && exit 0
python3 -m venv .models/venv
.models/venv/bin/pip install --quiet 'gguf==0.19.*' huggingface_hub safetensors ml_dtypes
.models/venv/bin/python scripts/convert-model.py HuggingFaceTB/SmolLM2-135M-Instruct "$model"
