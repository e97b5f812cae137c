#!/usr/bin/env bash
# Uses the Casewright that is installed in the current folder as a user would, and fails if it is too large.
# It works after any package manager, with whichever Node is on the PATH.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
LIMIT_MB=300
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT

size=$(du -sm node_modules | cut -f 1)
echo "The install takes $size MB."
if [ "$size" -gt "$LIMIT_MB" ]; then
  echo "That is over the limit of $LIMIT_MB MB. The largest parts:" >&2
  du -sm node_modules/* | sort -rn | head >&2
  exit 1
fi

casewright=$PWD/node_modules/.bin/casewright
examples=$PWD/node_modules/casewright/examples
cd "$(mktemp -d "$PWD/use.XXXXXX")"
cp "$examples"/returns/{casewright.yaml,agent.mjs} .
"$casewright" generate --model none | tail -n 1
"$casewright" check | tail -n 1
"$casewright" run --model none | tail -n 2

echo 'Documents, which need SQLite:'
cp -RL "$examples/accuracy" .
"$casewright" generate accuracy --model none | tail -n 1

echo 'The local model:'
echo '{"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}' >schema.json
"$casewright" populate --schema schema.json --count 1 \
  --model "local:${CASEWRIGHT_TEST_MODEL:-$checkout/.models/SmolLM2-135M-Instruct.gguf}" | grep '"model":"local:'

echo 'The queue, which must load before it can refuse an address:'
{ "$casewright" worker --queue none 2>&1 || true; } | grep 'is no Redis address'

echo 'The dashboard:'
"$casewright" serve --port 0 >serve.log &
until url=$(grep -o 'http://[0-9.:]*' serve.log); do kill -0 $!; sleep 0.2; done
get() { curl -fsS --noproxy '*' "$url$1"; }
for path in "$(get / | grep -o '/assets/[^"]*\.js' | head -n 1)" /api/project '/api/run?suite=casewright.yaml&run=1'; do
  get "${path:?the page has no script}" >/dev/null
done
kill $! && wait $!

echo 'The library and its types:'
cat >use.mts <<'TS'
import { type Case, generate, loadSuite, populate, run } from 'casewright';
const cases: Case[] = await populate({ schema: { type: 'integer' }, count: 2, model: 'none' });
for await (const one of generate(await loadSuite('casewright.yaml'), { model: 'none', count: 3 })) cases.push(one);
if (cases.length !== 5) throw new Error(`expected 5 cases, got ${cases.length}`);
const results = await run(await loadSuite('.'), cases.slice(2), { model: 'none', agent: () => ({ reply: 'No.' }) });
if (results.length !== 3) throw new Error(`expected 3 results, got ${results.length}`);
TS
"$checkout/node_modules/.bin/tsc" use.mts --strict --skipLibCheck --module nodenext --target es2023
node use.mjs
echo 'The install works.'
