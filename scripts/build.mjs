// Builds dist, unless nothing has changed since the last build. npm asks for one on install, on pack and before the
// tests, and twice when it installs from git.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { bundleCommand } from './bundle-command.mjs';
import { vendor } from './vendor.mjs';

const SOURCES = ['src', 'web', 'scripts', 'tsconfig.json', 'package.json', 'package-lock.json'];
const STAMP = 'dist/.built';

function filesIn(path) {
  if (!existsSync(path) || path === join(STAMP)) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

function hashOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

const sources = hashOf(SOURCES);
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources + hashOf(['dist'])) {
  rmSync('dist', { recursive: true, force: true });
  try {
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
  } catch {
    process.exit(1);
  }
  await vendor();
  await bundleCommand();
  await build({ root: 'web' });
  writeFileSync(STAMP, sources + hashOf(['dist']));
}
