import { expect } from 'vitest';
import { agentAt, object } from '../support/jobs.js';
import { browserTest, project, RETURNS } from './page.js';

/** In the page: what in the screen has the focus, and whether a user can see that. */
function focusNow() {
  const control = document.activeElement;
  if (!control.closest('main')) return undefined;
  const frame = control.closest('.cm-editor, label.button') ?? control;
  const { left, top, width, height } = frame.getClientRects()[0];
  const isUncovered = [0.1, 0.5, 0.9].some((part) =>
    frame.contains(document.elementFromPoint(left + Math.min(width / 2, 8), top + height * part)),
  );
  const isMarked = getComputedStyle(frame).outlineStyle !== 'none';
  return { name: control.outerHTML.slice(0, 120), isVisible: isMarked && isUncovered };
}

/** Presses Tab until something with that name has the focus, and then Enter. */
async function press({ page }, role, name) {
  const control = page.getByRole(role, { name }).first();
  await control.and(page.locator(':not(:disabled)')).waitFor();
  for (let presses = 0; !(await control.evaluate((one) => one === document.activeElement)); presses++) {
    expect(presses, `Tab never reaches ${name}`).toBeLessThan(200);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

browserTest('on every screen, Tab goes to the end, and the focus is always in sight', async () => {
  const agent = await agentAt(() => ({ message: 'No.', return_allowed: false }));
  const tools = 'tools: { file: tools.json, results: { find_order: { returns: days } } }';
  const { visit, generate } = await project({
    'casewright.yaml': `${RETURNS}${tools}\nagent: { url: "${agent.url}" }\n`,
    'tools.json': [{ name: 'find_order', inputSchema: object({}) }],
  });
  await generate('--count', '4');
  const user = await visit('tab=runs');
  await press(user, 'button', 'Run cases');
  await user.page.locator('.run-list .bar').waitFor();
  const signs = {
    Policy: 'The rule, in words',
    Setup: 'Sample payload',
    Rules: 'In words',
    Tools: 'In a sample case',
    Cases: '4 cases',
    Coverage: 'Outcomes',
    Runs: 'By spec',
    History: 'Pass rate',
    Export: 'cases.csv',
  };
  const { page } = user;
  for (const [name, sign] of Object.entries(signs)) {
    await user.follow(name);
    await user.see(sign);
    await page.locator('.loading, .is-stale').first().waitFor({ state: 'detached' });
    await user.button('Skip to the content').focus();
    await page.keyboard.press('Enter');
    const stops = [];
    do {
      await page.keyboard.press('Tab');
      stops.push(await page.evaluate(focusNow));
      expect(stops.length, `${name} traps the focus`).toBeLessThan(200);
    } while (stops.at(-1));
    expect
      .soft(
        stops.filter((stop) => stop && !stop.isVisible),
        name,
      )
      .toEqual([]);
  }
});

browserTest('a rule is signed off, and a case reviewed and deleted, with no mouse', async () => {
  const draft = RETURNS.replace('    rule:\n', '    open: [What about gifts?]\n    rule:\n      draft: true\n');
  const { visit, suite, cases } = await project({ 'casewright.yaml': draft });
  const user = await visit('tab=policy');
  const { keyboard } = user.page;
  await press(user, 'button', 'Delete the question');
  await user.seeNo('What about gifts?');
  await press(user, 'button', 'Sign off');
  await press(user, 'button', 'Generate cases');
  await user.see('Wrote');
  expect(suite().specs[0].rule.draft).toBeUndefined();

  const [first, second] = cases();
  await press(user, 'link', /^Cases$/);
  await press(user, 'link', first.id);
  await user.within(`Case ${first.id}`).button('Approve').waitFor();
  await keyboard.press('ArrowDown');
  await user.within(`Case ${second.id}`).button('Approve').waitFor();
  await keyboard.press('ArrowRight');
  await press(user, 'button', 'Approve');
  await user.page.getByRole('button', { name: 'Approve', pressed: true }).waitFor();
  await press(user, 'button', 'Delete');
  await keyboard.press('Escape');
  await keyboard.press('Enter');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await user.seeNo(second.id);
  expect(cases().map(({ id }) => id)).not.toContain(second.id);
});
