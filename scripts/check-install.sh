#!/usr/bin/env bash
# Installs the committed package outside the checkout, from a tarball and from a git URL, and uses it there.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

tarball="$scratch/$(cd "$checkout" && npm pack --silent --pack-destination "$scratch" | tail -n 1)"
for source in "$tarball" "git+file://$checkout"; do
  cd "$(mktemp -d -p "$scratch")"
  npm init --yes >/dev/null
  npm install --silent --allow-git=all "$source"
  cp node_modules/casewright/examples/returns/casewright.yaml .
  npx --no casewright generate --model none | tail -n 1
  npx --no casewright check | tail -n 1
  cat >use.mts <<'TS'
import { type Case, generate, loadSuite, populate } from 'casewright';
const cases: Case[] = await populate({ schema: { type: 'integer' }, count: 2, model: 'none' });
for await (const one of generate(await loadSuite('casewright.yaml'), { model: 'none', count: 3 })) cases.push(one);
if (cases.length !== 5) throw new Error(`expected 5 cases, got ${cases.length}`);
TS
  "$checkout/node_modules/.bin/tsc" use.mts --strict --skipLibCheck --module nodenext --target es2023
  node use.mjs
done
