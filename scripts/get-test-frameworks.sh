#!/usr/bin/env bash
# Installs the Python frameworks that the protocol tests run against into .frameworks/. Needs Python 3.11 or later.
# uv does in seconds what takes pip minutes.
set -euo pipefail
cd "$(dirname "$0")/.."

wanted=test/protocols/servers/python/requirements.txt
cmp -s "$wanted" .frameworks/requirements.txt && exit 0
python3 -m venv .frameworks
.frameworks/bin/pip install --quiet uv
.frameworks/bin/uv pip install --quiet --system-certs --python .frameworks --requirements "$wanted"
cp "$wanted" .frameworks/
