import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest, eventually, gate, project, RETURNS } from './page.js';

browserTest('search, page and scroll outlast a reload and Back, and the pager a shrinking list', async () => {
  const { folder, visit, generate, cases } = await project({ 'casewright.yaml': RETURNS });
  await generate('--count', '150');
  const refused = cases().filter(({ expected }) => !expected.fields.return_allowed);
  const user = await visit('tab=cases');
  const { page } = user;
  await user.type('Search', 'return_allowed: false');
  await user.click('Next');
  const isAsLeft = async () => {
    await user.see(`26 to 50 of ${refused.length}`);
    await user.holds('Search', 'return_allowed: false');
    await page.waitForFunction(() => scrollY === 300);
  };
  await user.see(`26 to 50 of ${refused.length}`);
  await page.mouse.wheel(0, 300);
  await page.waitForFunction(() => history.state?.top === 300);
  // On a busy machine, the pause after a scroll may end between Back and its `hashchange`.
  await page.addInitScript(() => {
    const holdBack = (event) => {
      if (!window.isBusy) return;
      window.isBusy = false;
      event.stopImmediatePropagation();
      setTimeout(() => dispatchEvent(new HashChangeEvent('hashchange', event)), 300);
    };
    addEventListener('hashchange', holdBack, true);
  });
  await page.reload();
  await isAsLeft();
  await user.follow('Export');
  await user.link('cases.csv').waitFor();
  await page.evaluate(() => {
    window.isBusy = true;
    dispatchEvent(new Event('scroll'));
    history.back();
  });
  await isAsLeft();

  const kept = cases().slice(0, 51);
  writeFileSync(join(folder, 'cases.jsonl'), kept.map((one) => `${JSON.stringify(one)}\n`).join(''));
  const last = await visit(`review=unreviewed&page=3&case=${kept[50].id}`);
  await last.click('Approve');
  await last.see('26 to 50 of 50');
  await last.confirm('Delete');
  await eventually(() => expect(cases()).toEqual(kept.slice(0, 50)));
});

browserTest('a field is renamed with its rule, broken rules are fixed singly, and a rule is removed', async () => {
  const late = '  - id: late\n    text: Late after 60 days.\n    rule: { expect: { is_late: days > 60 } }\n';
  const { visit, rewrite, suite } = await project({ 'casewright.yaml': RETURNS + late });
  const user = await visit('tab=setup');
  await user.click('Rename days');
  await user.type('New name of days', 'age');
  await user.page.keyboard.press('Enter');
  await user.click('Save');
  await user.see(/^Saved$/);
  expect(suite().specs[1].rule.expect).toEqual({ is_late: 'age > 60' });

  rewrite(/age (<=|>)/g, 'agee $1');
  await user.see("2 rules can't be read");
  await user.follow('Rules');
  await user.within('late').see('unknown field "agee"');
  await user.within('late').type('Expected answers', 'is_late: age > 61');
  await user.within('late').click('Accept rule');
  await user.within('late').see(/^accepted$/);
  await user.within('returns').see(/^broken$/);
  await user.within('returns').confirm('Remove rule');
  await user.see("For example, with this suite's fields");
  await user.seeNo(/^unsaved$/);
  expect(suite().specs.map(({ rule }) => rule?.expect)).toEqual([undefined, { is_late: 'age > 61' }]);

  await user.within('returns').field('Expected answers').pressSequentially('return_allowed: requ');
  await user.page.getByRole('option', { name: /^requester/ }).click();
  await user.within('returns').holds('Expected answers', 'return_allowed: requester');
});

browserTest('a suite is named, renamed and deleted', async () => {
  const { folder, visit } = await project({ 'casewright.yaml': RETURNS });
  const user = await visit();
  await user.type('Name (optional)', 'Gift cards');
  await user.follow('Start from a schema');
  await user.type('Description', 'Sells gift cards.');
  await user.click('Save');
  await user.field('Suite').getByText('Gift cards').waitFor({ state: 'attached' });
  await user.type('Name of the suite', 'Vouchers');
  await user.click('Save');
  await user.field('Suite').getByText('Vouchers').waitFor({ state: 'attached' });
  await user.see(/^Saved$/);
  await user.confirm('Delete suite');
  await user.see('The suite is deleted');
  expect(existsSync(join(folder, 'gift-cards/casewright.yaml'))).toBe(false);
  const deleted = readdirSync(join(folder, 'gift-cards/.casewright/deleted'), { recursive: true });
  expect(deleted.at(-1)).toMatch(/casewright\.yaml$/);
});

browserTest('the theme changes, labels keep apart, and warnings leave Save in sight', async () => {
  const wide = RETURNS.replace('maximum: 365', 'maximum: 90000000').replace(
    'days <= 30',
    '(days <= 1000000 || days > 2000000 && days < 3000000)',
  );
  const documents = Array.from({ length: 30 }, (_, index) => [`docs/${index}.pdf`, 'No PDF.']);
  const { folder, visit, generate, rewrite, suite } = await project({
    'casewright.yaml': wide,
    'docs/a.md': 'A day pass costs 5 euros.',
    ...Object.fromEntries(documents),
  });
  await generate();
  const user = await visit('tab=coverage');
  const { page } = user;
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await user.click('Use the dark theme');
  await page.reload();
  await user.button('Use the light theme').waitFor();
  expect(await background()).not.toBe(light);

  await page.setViewportSize({ width: 390, height: 700 });
  await eventually(async () => {
    const spans = await page.locator('.axis span').evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
    const sorted = spans.toSorted((a, b) => a.left - b.left);
    expect(sorted.length).toBeGreaterThan(1);
    expect(sorted.filter(({ left }, index) => left < sorted[index - 1]?.right)).toEqual([]);
  });

  rewrite(/$/, 'generate: { accuracy: { documents: [docs] } }\n');
  const planned = gate();
  await page.route('**/api/preview?*', (route) => planned.passed.then(() => route.continue()));
  await user.follow('Setup');
  await user.see('Planning…');
  planned.open();
  await user.see(/docs\/\d+\.pdf/);
  expect(await page.locator('main').innerText()).not.toContain(folder);
  await user.type('Timeout, in seconds', '90');
  const { y, height } = await user.button('Save').boundingBox();
  expect(y + height).toBeLessThanOrEqual(700);
  await user.click('Save');
  await eventually(() => expect(suite().agent).toEqual({ timeout: 90 }));
});
