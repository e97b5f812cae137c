#!/usr/bin/env node
// Kept outside dist, so that an install from git that ran no build still has a command that can say so.
import { existsSync } from 'node:fs';

const main = new URL('../dist/cli/main.js', import.meta.url);
if (existsSync(main)) {
  await import(main);
} else {
  console.error(`error: Casewright is not built, as happens when it is installed from git with scripts off.
Build a tarball and install that; no install script runs:

  git clone GIT_URL casewright-source
  (cd casewright-source && npm ci --ignore-scripts && npm run build && npm pack --ignore-scripts)
  npm install ./casewright-source/casewright-*.tgz`);
  process.exitCode = 2;
}
