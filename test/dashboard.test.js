import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { CHROMIUM, launchBrowser, startDashboard } from './support/browser.js';
import { casewright, modelFlags } from './support/cli.js';
import { example, folderWith, ROOT, readLines } from './support/files.js';
import { agentAt, object, provider } from './support/jobs.js';
import { lacks } from './support/needs.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const returnsSuite = readFileSync(example('returns'), 'utf8').replace(/\nagent:[\s\S]*/, '');

const SCHEMA = object({
  user_message: { type: 'string' },
  order_id: { type: 'string', pattern: '^ORD-[0-9]{6}$' },
  requester_type: { enum: ['purchaser', 'gift_recipient'] },
  days_since_delivery: { type: 'integer', minimum: 0, maximum: 365 },
  gift_note: { type: 'string', maxLength: 200 },
  channel: { enum: ['web', 'app'] },
  return_allowed: { type: 'boolean' },
});

describe.skipIf(lacks(CHROMIUM, 'No browser: install Chromium, or set CASEWRIGHT_TEST_BROWSER.'))(
  'the dashboard',
  () => {
    let browser;
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser?.close());

    async function open(folder, flags) {
      const dashboard = await startDashboard(folder, flags);
      const context = await browser.newContext({ viewport: { width: 1360, height: 860 } });
      onTestFinished(() => context.close().then(() => dashboard.stop()));
      const errors = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (event) => errors.push(String(event.error())));
      const visit = async (hash = '') => {
        const page = await context.newPage();
        await page.goto(`${dashboard.url}/${hash}`);
        return page;
      };
      return { visit, errors };
    }

    /** In both themes and on a narrow window: no serious axe finding, and nothing wider than the window. */
    async function inspect(page, name) {
      await page.evaluate(AXE);
      for (const [colorScheme, width] of [
        ['dark', 400],
        ['light', 1360],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 860 });
        const { violations } = await page.evaluate('axe.run()');
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
        expect
          .soft(
            serious.map(
              ({ id, nodes }) => `${name}, ${colorScheme}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
            ),
          )
          .toEqual([]);
        expect.soft(await page.evaluate('document.documentElement.scrollWidth'), name).toBeLessThanOrEqual(width);
        const folder = process.env.CASEWRIGHT_SCREENSHOTS;
        if (folder) await page.evaluate('scrollTo(0, 0)');
        if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage: true });
      }
    }

    const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
    const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
    const see = (page, text) => page.getByText(text).first().waitFor();
    const replaceText = async (page, label, text) => {
      await page.getByRole('textbox', { name: label }).click();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    };

    test('goes from a pasted schema to a graded run', { timeout: 240_000 }, async () => {
      let lastDay = 30;
      const agent = await agentAt(({ requester_type: who, days_since_delivery: days }) => ({
        message: '<img src=x onerror="console.error(this)"> Noted.',
        return_allowed: who === 'purchaser' && days <= lastDay,
      }));
      const folder = folderWith();
      const { visit, errors } = await open(folder);
      const page = await visit();
      await see(page, 'Start from an example');
      await inspect(page, 'home');

      await follow(page, 'New test');
      await page.getByLabel('Description').fill('Customer-support agent of an electronics retailer.');
      await replaceText(page, 'Input schema', '{"type": "object", "properties": {"a": {"type": "strng"}}}');
      await see(page, /input\.properties\.a\.type.*try "string"/);
      expect(await page.locator('.cm-lintRange-error').innerText()).toBe('"strng"');
      await inspect(page, 'setup-error');
      await replaceText(page, 'Input schema', '{"message": "Hi", "order_id": "ORD-123456"}');
      await click(page, 'Make a schema from it');
      await page.getByLabel('order_id: Trusted').waitFor();
      await replaceText(page, 'Input schema', JSON.stringify(SCHEMA, null, 2));
      await page.getByLabel('channel: Session-wide').check();
      await page.getByLabel('return_allowed: Ground truth').check();
      await page.getByLabel('Name of spec 1').fill('who-may-return');
      await page
        .getByLabel('Text of spec 1')
        .fill('Only the purchaser may start a return, up to 30 days after delivery.');
      await page.getByLabel('Endpoint URL').fill(agent.url);
      await click(page, 'Try it');
      await see(page, 'The agent answered');
      await page.getByRole('checkbox', { name: /^Security/ }).check();
      await page.getByRole('checkbox', { name: /^Accuracy/ }).check();
      await page
        .getByLabel('Upload documents')
        .setInputFiles(['day-pass.md', 'commuter-plan.md'].map((name) => join(ROOT, 'examples/accuracy/docs', name)));
      await page.getByLabel('Count of accuracy cases').fill('7');
      await see(page, /8 behavior, 7 accuracy, \d+ security/);
      await inspect(page, 'setup');
      await click(page, 'Save');

      await follow(page, 'Rules');
      await page.getByLabel('Expected answers').fill('return_allowed: requester_type == "purchasr"');
      await see(page, 'try "purchaser"');
      await page
        .getByLabel('Expected answers')
        .fill('return_allowed: requester_type == "purchaser" && days_since_delivery <= 30');
      await see(page, 'Is exactly 30 included?');
      await inspect(page, 'rules');
      await click(page, 'Accept rule');
      await see(page, /^accepted$/);

      await follow(page, 'Setup');
      await see(page, 'has a rule');
      await click(page, 'Generate cases');
      await see(page, /Wrote \d+ cases/);
      await page.getByRole('link', { name: /^b-/ }).first().waitFor();
      await click(page, 'Dismiss');
      await inspect(page, 'cases');
      const cases = readLines(join(folder, 'cases.jsonl'));
      const late = cases.find(({ labels }) => labels.target === 'days_since_delivery just above 30');
      expect([Object.keys(late.context), late.expected.fields, late.truth]).toEqual([
        ['channel'],
        { return_allowed: false },
        'rule',
      ]);

      await page.getByLabel('Filter by kind').selectOption('behavior');
      await page.getByRole('link', { name: late.id }).click();
      await see(page, 'Computed by the rule');
      expect(await page.locator('.is-marked dt').allTextContents()).toEqual([
        'requester_type (deciding)',
        'days_since_delivery (deciding)',
      ]);
      expect(await page.locator('.diff tbody tr').first().innerText()).toMatch(/days_since_delivery\s+31\s+30/);
      await inspect(page, 'case');
      await page.getByLabel('Search').fill(late.input.order_id);
      await see(page, `1 of ${cases.length} cases`);

      await follow(page, 'Coverage');
      await page.getByRole('link', { name: '31 gives false' }).waitFor();
      await see(page, '2 of 2 documents reached');
      await inspect(page, 'coverage');

      await follow(page, 'Runs');
      await click(page, 'Run cases');
      await page.getByRole('button', { name: '0 failed' }).waitFor();
      await page
        .getByRole('link', { name: /^Run 1/ })
        .getByRole('img')
        .waitFor();
      lastDay = 31;
      await click(page, 'Run cases');
      await see(page, 'allows days_since_delivery 31; the limit is 30');
      await see(page, /^[1-9] regressions?, 0 fixed/);
      await page.getByRole('button', { name: late.id }).first().click();
      await page.locator('details.result[open]').getByText('<img src=x').waitFor();
      await inspect(page, 'runs');

      await follow(page, 'Export');
      const [download] = await Promise.all([page.waitForEvent('download'), follow(page, 'promptfoo.tests.json')]);
      expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toHaveLength(cases.length);
      await inspect(page, 'export');
      expect(errors).toEqual([]);
    });

    test('edits, approves and varies cases, and they survive the command line', async () => {
      const folder = folderWith({ 'casewright.yaml': returnsSuite });
      const generate = (...flags) => casewright(['generate', '--model', 'none', ...flags], { cwd: folder });
      const saved = () => readLines(join(folder, 'cases.jsonl'));
      await generate();
      const [first, second, third] = saved();
      const { visit, errors } = await open(folder);
      const page = await visit(`#suite=casewright.yaml&case=${first.id}`);
      const edit = (input) =>
        replaceText(
          page,
          'The case',
          JSON.stringify({ input: { ...first.input, ...input }, context: first.context, expected: first.expected }),
        );

      await click(page, 'Edit');
      await edit({ order_id: 'nope' });
      await see(page, 'order_id must match pattern');
      expect(await page.getByRole('button', { name: 'Save case' }).isDisabled()).toBe(true);
      await inspect(page, 'case-edit');
      await edit({ user_message: 'My own words.' });
      await click(page, 'Save case');
      await page.getByRole('link', { name: 'My own words.' }).focus();
      await page.keyboard.press('ArrowDown');
      await page
        .getByRole('region', { name: `Case ${second.id}` })
        .getByRole('button', { name: 'Approve' })
        .click();
      await page.getByRole('button', { name: 'Approve', pressed: true }).waitFor();
      await click(page, 'More like this');
      await see(page, `Added 3 cases like ${second.id}`);
      await page.getByRole('link', { name: third.id }).click();
      await page
        .getByRole('region', { name: `Case ${third.id}` })
        .getByRole('button', { name: 'Regenerate' })
        .click();
      await see(page, `Wrote ${third.id} again`);

      const reviewed = saved().filter(({ review }) => review);
      expect(reviewed.map(({ review }) => review)).toEqual(['edited', 'approved', ...Array(4).fill('edited')]);
      expect(reviewed.at(-1).input.order_id).not.toBe(third.input.order_id);
      await generate('--seed', '2', '--count', '20');
      expect(saved()).toEqual(expect.arrayContaining(reviewed));
      await see(page, `${saved().length} cases`);
      expect(errors).toEqual([]);
    });

    test('shows cases as they arrive, keeps the job through a reload, cancels and resumes', async () => {
      let release;
      const gate = new Promise((resolve) => {
        release = resolve;
      });
      const model = await provider('compatible', ({ index }) => (index === 0 ? undefined : gate));
      const { visit, errors } = await open(folderWith({ 'casewright.yaml': returnsSuite }), modelFlags(model));
      const page = await visit('#suite=casewright.yaml&tab=setup');
      await click(page, 'Generate cases');
      await see(page, 'Writing cases: 4 of 8');
      await page.reload();
      await see(page, 'Writing cases: 4 of 8');
      expect(await page.getByRole('list', { name: 'Cases' }).getByRole('listitem').count()).toBe(4);
      await inspect(page, 'generating');
      await click(page, 'Cancel');
      await see(page, 'A job was stopped after 4 cases');
      release();
      await click(page, 'Resume');
      await see(page, 'Wrote 8 cases');
      expect([model.requests.length, errors]).toEqual([3, []]);
    });

    test('two tabs get a conflict, comments stay, and a change on disk shows', async () => {
      const folder = folderWith();
      const { visit } = await open(folder);
      const first = await visit();
      await first.getByRole('button', { name: /^returns A spec/ }).click();
      await first.getByLabel('Description').fill('The first tab.');
      const second = await visit('#suite=returns/casewright.yaml&tab=setup');
      await second.getByLabel('Description').fill('The second tab.');
      await click(second, 'Save');
      const file = join(folder, 'returns/casewright.yaml');
      await vi.waitFor(
        () =>
          expect(readFileSync(file, 'utf8')).toMatch(/^# A spec with a rule.*\nversion: 1\nproduct: The second tab\./),
        10_000,
      );

      await click(first, 'Save');
      await see(first, 'The suite has changed since you began');
      expect([
        await first.getByLabel('Description').inputValue(),
        readFileSync(file, 'utf8').includes('The first tab'),
      ]).toEqual(['The first tab.', false]);
      writeFileSync(file, readFileSync(file, 'utf8').replace('The second tab.', 'An editor.'));
      await vi.waitFor(
        async () => expect(await second.getByLabel('Description').inputValue()).toBe('An editor.'),
        10_000,
      );
    });
  },
);
