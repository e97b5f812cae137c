#!/usr/bin/env bash
# Loads the promptfoo, DeepEval and Ragas exports in the real tools. They are large, so this is no part of the tests.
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
{"id": "template", "input": {"user_message": "{{ 7 * 7 }} {% if 1 %} {# 日本\n", "seller_note": "{{user_message}}"}, "expected": {"fields": {"action": "{{ 7 * 7 }}"}}}
{"id": "address", "input": {"user_message": "file://nowhere.js", "attachments": [{"file_name": "file://nowhere.py"}]}, "expected": {"fields": {"action": "file://nowhere.js"}}}
JSON
for format in promptfoo deepeval ragas; do casewright export --format "$format"; done

# A provider that gives the expected answer, but only to a payload that reaches it exactly as the case has it.
cat >provider.mjs <<'JS'
import { readFileSync } from 'node:fs';
const cases = readFileSync('cases.jsonl', 'utf8').trim().split('\n').map((line) => JSON.parse(line));
export default class {
  id = () => 'oracle';
  async callApi(prompt) {
    const found = cases.find(({ input, context }) => JSON.stringify({ ...input, ...context }) === JSON.stringify(JSON.parse(prompt)));
    return found ? { output: JSON.stringify({ ...found.expected.fields, tool_calls: found.expected.tools ?? [] }) } : { error: `changed: ${prompt}` };
  }
}
JS
echo 'export default class { id = () => "agreeable"; callApi = async () => ({ output: `{"pass": true, "score": 1, "reason": "ok"}` }); }' >grader.mjs
cat >promptfooconfig.yaml <<'YAML'
prompts: ['{{payload}}']
providers: [file://provider.mjs]
defaultTest: { options: { provider: file://grader.mjs } }
tests: file://cases.promptfoo.json
YAML
PROMPTFOO_DISABLE_TELEMETRY=1 PROMPTFOO_DISABLE_UPDATE=1 PROMPTFOO_DISABLE_REMOTE_GENERATION=1 PROMPTFOO_DISABLE_SHARING=1 \
  PROMPTFOO_CONFIG_DIR=$scratch/.promptfoo "$tools/node_modules/.bin/promptfoo" eval --no-cache --no-table --no-progress-bar | grep -iE 'passed|failed|errors'

DEEPEVAL_TELEMETRY_OPT_OUT=1 DEEPEVAL_DISABLE_DOTENV=1 RAGAS_DO_NOT_TRACK=true "$tools/venv/bin/python" - <<'PY'
import json
from deepeval.dataset import EvaluationDataset
from ragas import EvaluationDataset as RagasDataset

cases = [json.loads(line) for line in open("cases.jsonl", encoding="utf8")]
messages = sorted(case["input"]["user_message"] for case in cases)
calls = sum(len(case["expected"].get("tools", [])) for case in cases)

single, conversations = EvaluationDataset(), EvaluationDataset()
single.add_goldens_from_json_file(file_path="cases.deepeval.goldens.json")
conversations.add_goldens_from_json_file(file_path="cases.deepeval.conversations.json")
assert sorted([g.input for g in single.goldens] + [g.turns[0].content for g in conversations.goldens]) == messages
assert sum(len(g.expected_tools or []) for g in single.goldens) == calls
assert all(g.additional_metadata["input"] for g in single.goldens)
print(f"DeepEval loaded {len(cases)} cases")

single, multi = (RagasDataset.from_jsonl(f"cases.ragas.{part}-turn.jsonl") for part in ("single", "multi"))
assert sorted([s.user_input for s in single] + [s.user_input[0].content for s in multi]) == messages
assert sum(len(s.reference_tool_calls or []) for s in multi) == calls
print(f"Ragas loaded {len(cases)} cases")
PY
