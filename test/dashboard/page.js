// A browser on a dashboard, and what a user does with it.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { CHROMIUM, launchBrowser, startDashboard } from '../support/browser.js';
import { casewright } from '../support/cli.js';
import { folderWith, readLines } from '../support/files.js';
import { lacks } from '../support/needs.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PATIENCE_MS = 60_000;
const VIEWS = [
  ['dark', 390],
  ['light', 1280],
];
const OTHER_VIEWS = [
  ['light', 390],
  ['dark', 1280],
];

const isSkipped = lacks(CHROMIUM, 'No browser: install Chromium, or set CASEWRIGHT_TEST_BROWSER.');
let browser;
beforeAll(async () => {
  if (!isSkipped) browser = await launchBrowser();
});
afterAll(() => browser?.close());

export const browserTest = (name, body) => test.skipIf(isSkipped)(name, { timeout: 10 * PATIENCE_MS }, body);

export const eventually = (check) => vi.waitFor(check, PATIENCE_MS);

export const RETURNS = `# The shop's suite.
version: 1
product: Support agent of a shop.
now: 2026-06-15T12:00:00Z
input:
  type: object
  required: [user_message, order_id, requester, days, return_allowed]
  properties:
    user_message: { type: string }
    order_id: { type: string, pattern: '^ORD-[0-9]{6}$' }
    requester: { enum: [purchaser, recipient] }
    days: { type: integer, minimum: 0, maximum: 365 }
    return_allowed: { type: boolean, x-casewright-is-ground-truth: true }
specs:
  # About returns.
  - id: returns
    text: Only the purchaser may start a return, up to 30 days after delivery.
    rule:
      expect:
        return_allowed: requester == "purchaser" && days <= 30
`;

/** The same suite, before its rule was written. */
export const UNRULED = RETURNS.replace(/ {4}rule:[\s\S]*/, '');

export const fileNamed = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Serves a folder with the files. An error in the page's scripts fails the test. */
export async function project(files = {}, flags = undefined) {
  const folder = folderWith(files);
  const context = await browser.newContext({ viewport: { width: 1280, height: 860 } });
  context.setDefaultTimeout(PATIENCE_MS);
  let server = await startDashboard(folder, flags);
  const errors = [];
  context.on('weberror', (event) => errors.push(String(event.error())));
  context.on('console', (message) => {
    // The browser also logs each reply of 400 or more, which the page shows in its own words.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load')) errors.push(message.text());
  });
  onTestFinished(async ({ task }) => {
    const page = context.pages().at(-1);
    if (task.result.state === 'fail' && page)
      console.error((await page.locator('main').innerText()).replace(/\s+/g, ' '));
    await context.close();
    await server.stop();
    expect(errors).toEqual([]);
  });
  const file = join(folder, 'casewright.yaml');
  const text = () => readFileSync(file, 'utf8');
  return {
    folder,
    text,
    suite: () => parse(text()),
    cases: () => readLines(join(folder, 'cases.jsonl')),
    /** As a text editor would. */
    rewrite: (from, to) => writeFileSync(file, text().replace(from, to)),
    generate: (...more) => casewright(['generate', '--model', 'none', ...more], { cwd: folder }),
    async visit(route) {
      const page = await context.newPage();
      await page.goto(`${server.url}/${route === undefined ? '' : `#suite=casewright.yaml&${route}`}`);
      return userOf(page, page);
    },
    async crash() {
      await server.stop('SIGKILL');
      server = await startDashboard(folder, flags);
    },
  };
}

function userOf(page, scope) {
  const named = (role, name) => scope.getByRole(role, { name, exact: true });
  const field = (label) => scope.getByLabel(label, { exact: true }).and(page.locator(':not(section)'));
  return {
    page,
    field,
    button: (name) => named('button', name),
    link: (name) => named('link', name),
    within: (name) => userOf(page, named('region', name)),
    click: (name) => named('button', name).click(),
    follow: (name) => named('link', name).first().click(),
    see: (text) => scope.getByText(text).filter({ visible: true }).first().waitFor(),
    seeNo: (text) => scope.getByText(text).filter({ visible: true }).first().waitFor({ state: 'hidden' }),
    async confirm(name) {
      await named('button', name).click();
      await page.getByRole('dialog').getByRole('button').last().click();
    },
    /** Replaces the text of an input or of a code editor. */
    async type(label, text) {
      await field(label).focus();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
    async drop(label, name, text) {
      const dataTransfer = await page.evaluateHandle(
        (file) => {
          const dragged = new DataTransfer();
          dragged.items.add(new File([file.text], file.name));
          return dragged;
        },
        { name, text },
      );
      await field(label).dispatchEvent('drop', { dataTransfer });
    },
    /** Waits until an input or a code editor holds the text. */
    holds: (label, text) =>
      eventually(async () =>
        expect(await field(label).evaluate((one) => one.value ?? one.textContent)).toContain(text),
      ),
    inspect: (name) => inspect(page, name),
  };
}

/** In both themes, wide and narrow: no serious axe finding, and nothing wider than the window. */
async function inspect(page, name) {
  const folder = process.env.CASEWRIGHT_SCREENSHOTS;
  await page.evaluate(AXE);
  for (const [colorScheme, width] of folder ? [...OTHER_VIEWS, ...VIEWS] : VIEWS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 860 });
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes: [node] }) => `${name}, ${colorScheme}: ${id}: ${node.html} ${node.failureSummary}`);
    expect.soft(serious).toEqual([]);
    expect.soft(await page.evaluate('document.documentElement.scrollWidth'), name).toBeLessThanOrEqual(width);
    if (!folder) continue;
    await page.evaluate('scrollTo(0, 0)');
    await page.screenshot({ path: join(folder, `${name}-${colorScheme}-${width}.png`), fullPage: true });
  }
}

/** Something to wait on, until `open` is called. */
export function gate() {
  let open;
  const passed = new Promise((resolve) => {
    open = resolve;
  });
  return { passed, open };
}
