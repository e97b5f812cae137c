#!/usr/bin/env bash
# Grades right and wrong agents with the promptfoo, DeepEval and Ragas exports in the real tools, and compares with run.
# They are large, so this is no part of the tests.
# Give a folder to install them in; they are kept there for the next time. Run "npm run build" first.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
tools=$(mkdir -p "${1:?usage: scripts/check-exports.sh FOLDER}" && cd "$1" && pwd)
[ -x "$tools/node_modules/.bin/promptfoo" ] || npm install --prefix "$tools" promptfoo
[ -d "$tools/venv" ] || { python3 -m venv "$tools/venv" && "$tools/venv/bin/pip" install --quiet deepeval ragas 'langchain-community<0.4'; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$checkout"/test/fixtures/shop/* .
casewright() { node "$checkout/dist/cli/main.js" "$@" >/dev/null 2>&1; }
casewright generate --model none
cat >>cases.jsonl <<'JSON'
{"id": "template", "input": {"user_message": "{{ 7 * 7 }} {% if 1 %} {# 日本\n", "seller_note": "{{user_message}}"}, "expected": {"fields": {"echo": "{{ 7 * 7 }}"}}}
{"id": "address", "input": {"user_message": "file://nowhere.js", "attachments": [{"file_name": "file://nowhere.py"}]}, "expected": {"fields": {"echo": "file://nowhere.js"}}}
{"id": "gold", "input": {"user_message": "What is the late fee?"}, "expected": {"answer": "The late fee is 5 euros."}}
JSON
for format in promptfoo deepeval ragas; do casewright export --format "$format"; done

node "$checkout/scripts/check-exports/promptfoo.mjs" "$tools/node_modules/.bin/promptfoo"
DEEPEVAL_TELEMETRY_OPT_OUT=1 DEEPEVAL_DISABLE_DOTENV=1 RAGAS_DO_NOT_TRACK=true \
  "$tools/venv/bin/python" "$checkout/scripts/check-exports/python_tools.py"
