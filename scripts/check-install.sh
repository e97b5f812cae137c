#!/usr/bin/env bash
# Installs the committed package outside the checkout, from a tarball and from a git URL, and uses it there.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT

tarball="$scratch/$(cd "$checkout" && npm pack --silent --pack-destination "$scratch" | tail -n 1)"
for source in "$tarball" "git+file://$checkout"; do
  cd "$(mktemp -d -p "$scratch")"
  npm init --yes >/dev/null
  npm install --silent --allow-git=all "$source"
  cp node_modules/casewright/examples/returns/{casewright.yaml,agent.mjs} .
  npx --no casewright generate --model none | tail -n 1
  npx --no casewright check | tail -n 1
  npx --no casewright run --model none | tail -n 2
  node node_modules/.bin/casewright serve --port 0 >serve.log &
  until url=$(grep -o 'http://[0-9.:]*' serve.log); do kill -0 $!; sleep 0.2; done
  for path in "$(curl -fsS "$url" | grep -o '/assets/[^"]*\.js' | head -n 1)" /api/project '/api/run?suite=casewright.yaml&run=1'; do
    curl -fsS -o /dev/null "$url${path:?the page has no script}"
  done
  kill $! && wait $!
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
done
