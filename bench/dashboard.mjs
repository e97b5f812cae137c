// How long the dashboard takes to show 10,000 cases, and to filter them, in real Chromium.
import { appendFileSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser, startDashboard } from '../test/support/browser.js';
import { CLI, inRepository, measure, median, printTable, readArguments, scratchFolder } from './support.mjs';

readArguments('node bench/dashboard.mjs', {}, 0);
const cwd = scratchFolder();
copyFileSync(inRepository('test/fixtures/policies/loan/casewright.yaml'), join(cwd, 'casewright.yaml'));
await measure([CLI, 'generate', '--model', 'none', '--count', '10000'], { cwd });
const [dashboard, browser] = await Promise.all([startDashboard(cwd), launchBrowser()]);

/** In the page: when the count above the list next changes, and that has been painted. */
function whenCountChanges() {
  const count = () => document.querySelector('.page-head [role=status]')?.textContent;
  const before = count();
  return new Promise((resolve) => {
    new MutationObserver(() => count() !== before && requestAnimationFrame(() => resolve(performance.now()))).observe(
      document,
      { subtree: true, childList: true, characterData: true },
    );
  });
}

async function open() {
  const page = await browser.newPage();
  await page.addInitScript(`window.whenCountChanges = ${whenCountChanges}; window.shown = whenCountChanges();`);
  await page.goto(`${dashboard.url}/#suite=casewright.yaml&tab=cases`);
  return { page, ms: await page.evaluate('window.shown') };
}

async function timeOf(page, act) {
  await page.evaluate(
    `window.shown = whenCountChanges(); addEventListener('input', () => { window.began = performance.now(); }, { capture: true, once: true })`,
  );
  await act();
  return page.evaluate('window.shown.then((at) => at - window.began)');
}

const times = {
  'open, with an empty browser cache': [],
  'open, when the file has just changed': [],
  'filter by label': [],
  search: [],
};
const [opened, reread, filtered, searched] = Object.values(times);
await (await open()).page.close();
for (let round = 0; round < 7; round++) {
  appendFileSync(join(cwd, 'cases.jsonl'), '\n');
  const cold = await open();
  reread.push(cold.ms);
  await cold.page.close();
  const { page, ms } = await open();
  opened.push(ms);
  filtered.push(await timeOf(page, () => page.getByLabel('Filter by label').selectOption('edge')));
  searched.push(await timeOf(page, () => page.getByLabel('Search').fill(`b-${round}`)));
  await page.close();
}
await Promise.all([browser.close(), dashboard.stop()]);
printTable(
  ['10,000 cases', 'median of 7, ms', 'slowest, ms'],
  Object.entries(times).map(([name, all]) => [name, Math.round(median(all)), Math.round(Math.max(...all))]),
);
