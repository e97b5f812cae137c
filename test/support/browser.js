import { chromium } from 'playwright-core';
import { casewright } from './cli.js';
import { onPath } from './needs.js';

export const CHROMIUM = process.env.CASEWRIGHT_TEST_BROWSER ?? onPath('chromium', 'chromium-browser', 'google-chrome');

export const launchBrowser = () =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  });

/** The built command's dashboard on a free port. */
export async function startDashboard(folder, flags = ['--model', 'none'], env = {}) {
  const process = casewright(['serve', '--port', '0', ...flags], { cwd: folder, env });
  const url = await new Promise((resolve, reject) => {
    process.child.stdout.once('data', (line) => resolve(/http:\S+/.exec(line)[0]));
    process.then(({ stderr }) => reject(new Error(stderr)));
  });
  const stop = (signal = 'SIGTERM') => {
    process.child.kill(signal);
    return process;
  };
  return { url, stop };
}
