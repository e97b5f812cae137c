import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './files.js';

/** Runs the built command. It gets none of this process's environment, so no real key or model can be picked up. */
export function casewright(args, { cwd = ROOT, env = {} } = {}) {
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli/main.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  return Object.assign(new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output }))), { child });
}

export const modelFlags = ({ options }) => ['--model', options.model, '--base-url', options.baseUrl];
