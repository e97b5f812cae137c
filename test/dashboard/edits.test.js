import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { modelFlags } from '../support/cli.js';
import { drafting } from '../support/drafts.js';
import { browserTest, eventually, fileNamed, gate, project, RETURNS, UNRULED } from './page.js';

const RULE = 'return_allowed: days <= 14';
const EXPECT = { return_allowed: 'days <= 14' };
const TONE = '  # About tone.\n  - id: tone\n    text: Be polite.\n';

browserTest('changes made elsewhere merge in, and a conflict shows both sides', async () => {
  const { visit, rewrite, text, suite } = await project({ 'casewright.yaml': UNRULED });
  const user = await visit('tab=setup');
  await user.type('Description', 'Mine.');
  await user.follow('Rules');
  await user.type('Expected answers', RULE);
  await user.click('Accept rule');
  await user.see(/^accepted$/);
  rewrite(/$/, TONE);
  rewrite('Support agent of a shop.', 'Theirs.');

  await user.follow('Setup');
  await user.within('Conflict at product').see('Theirs.');
  await user.within('Conflict at product').see('Mine.');
  await user.inspect('conflict');
  await user.click('Keep mine');
  await user.click('Save');
  await user.see(/^Saved$/);
  expect(suite()).toMatchObject({ product: 'Mine.', specs: [{ rule: { expect: EXPECT } }, { id: 'tone' }] });
  expect(text()).toMatch(/^# The shop's suite[\s\S]*# About returns[\s\S]*# About tone/);

  const other = await visit('tab=setup');
  await other.type('Text of spec 2', 'Be brief.');
  await user.page.bringToFront();
  await user.type('Description', 'Again.');
  await Promise.all([user.click('Save'), other.click('Save')]);
  await eventually(() => expect(suite()).toMatchObject({ product: 'Again.', specs: [{}, { text: 'Be brief.' }] }));
});

browserTest('a typed rule stays with its spec through a move, a new id, broken YAML and a reload', async () => {
  const { visit, rewrite, suite } = await project({ 'casewright.yaml': UNRULED });
  const user = await visit('tab=rules');
  await user.type('Expected answers', RULE);
  rewrite('specs:\n', `specs:\n${TONE}`);
  await user.see('Be polite.');
  rewrite('id: returns', 'id: refunds');
  await user.within('refunds').holds('Expected answers', RULE);
  rewrite('specs:', 'specs: [');
  await user.see('Fix it under Setup');
  rewrite('specs: [', 'specs:');
  await user.page.reload();
  await user.within('refunds').click('Accept rule');
  await user.see(/^accepted$/);
  expect(suite().specs.map(({ id, rule }) => [id, rule])).toEqual([
    ['tone', undefined],
    ['refunds', { expect: EXPECT }],
  ]);

  await user.within('tone').type('Expected answers', 'is_polite: true\nis_polite: false');
  await user.see('is_polite is named twice');
  rewrite(TONE, '');
  await user.within('The rule of tone').see('is_polite: true');
});

browserTest('text outlasts leaving, closing the tab and a slow save', async () => {
  const { visit, generate, cases, suite } = await project({ 'casewright.yaml': RETURNS });
  await generate();
  const [{ id }] = cases();
  const first = await visit(`case=${id}`);
  await first.click('Edit');
  await first.type('The case', '{ "half": ');
  await first.follow('Setup');
  await first.click('Edit the file');
  await first.type('The suite file', `${RETURNS}# A note.`);
  await first.page.goto('about:blank');

  const user = await visit('tab=coverage');
  await user.page.getByText('2 unsaved').click();
  await user.follow(`The case ${id}`);
  await user.holds('The case', '"half"');
  await user.page.getByText('2 unsaved').click();
  await user.follow('The suite file');
  await user.holds('The suite file', '# A note.');

  await user.click('Back to the form');
  const [sent, saved] = [gate(), gate()];
  await user.page.route('**/api/suite?*', async (route) => {
    if (route.request().method() === 'PUT') await Promise.all([sent.open(), saved.passed]);
    await route.continue();
  });
  await user.type('Description', 'One.');
  await user.click('Save');
  await sent.passed;
  await user.type('Description', 'One. Two.');
  saved.open();
  await eventually(() => expect(suite().product).toBe('One.'));
  await user.click('Save');
  await eventually(() => expect(suite().product).toBe('One. Two.'));
});

browserTest('an edited case outlasts verdicts and generating, and Regenerate asks first', async () => {
  const { visit, generate, cases } = await project({ 'casewright.yaml': RETURNS });
  await generate();
  const { id, input, context, expected, story } = cases().find((one) => one.input.days === 31);
  const user = await visit(`case=${id}`);
  const pressed = (name, is) => user.page.getByRole('button', { name, pressed: is }).waitFor();
  const own = () => cases().filter((one) => one.id.startsWith(id));
  await user.click('Edit');
  await user.type('The case', JSON.stringify({ input: { ...input, days: 77 }, context, expected }));
  await user.within(`Case ${id}`).see('but look at this');
  const edited = { ...input, days: 77, user_message: input.user_message.replace('31', '77') };
  await user.type('The case', JSON.stringify({ input: edited, context, expected, story }));
  await user.see('Valid under the schema');
  await user.click('Save case');
  await user.click('More like this');
  await user.see('Added 3 cases');
  for (const each of [id, own()[1].id]) {
    await user.page.locator(`a[href$="case=${each}"]`).first().click();
    for (const verdict of ['Reject', 'Approve']) {
      for (const is of [true, false]) {
        await user.within(`Case ${each}`).click(verdict);
        await pressed(verdict, is);
      }
    }
  }
  const before = own();
  expect(before.map((one) => one.input.days)).toEqual([77, 77, 77, 77]);
  await generate('--seed', '2');
  expect(own()).toEqual(before);

  await user.page.locator(`a[href$="case=${id}"]`).first().click();
  await user.within(`Case ${id}`).click('Reject');
  await pressed('Reject', true);
  await user.click('Regenerate');
  await user.click('Go back');
  expect(own()[0].input).toEqual(edited);
  await user.confirm('Regenerate');
  await user.see(`Wrote ${id} again`);
  expect(own()[0]).toMatchObject({ review: 'rejected', input: { days: 31 } });
});

browserTest('the form loses no setting, upload, comment or digit', async () => {
  const { folder, visit, text, suite } = await project({
    'casewright.yaml': `${UNRULED}${TONE}generate:\n  behavior: {}\n  accuracy: { documents: [a.md] }\n`,
    'a.md': 'A day pass costs 5 euros.',
  });
  const user = await visit('tab=setup');
  const accuracy = user.page.getByRole('checkbox', { name: /^Accuracy/ });
  await accuracy.uncheck();
  await user.click('Save');
  await user.see(/^Saved$/);
  await accuracy.check();
  for (const price of [6, 7]) {
    await user.field('Upload documents').setInputFiles(fileNamed('b.md', `A week costs ${price} euros.`));
    await user.see(price === 6 ? 'uploads/b.md' : 'uploads/b-2.md');
  }
  await user.click('Remove spec 1');
  await user.click('Add a spec');
  await user.type('Text of spec 2', 'Greet.');
  await user.type('Input schema', '{"type": "object", "properties": {"account": {"const": 12345678901234567891}}}');
  await user.click('Save');
  await user.see(/^Saved$/);
  expect(suite().generate.accuracy.documents).toEqual(['a.md', 'uploads/b.md', 'uploads/b-2.md']);
  expect(readFileSync(join(folder, 'uploads/b.md'), 'utf8')).toContain('6 euros');
  expect(text()).toMatch(/12345678901234567891[\s\S]*# About tone.\n {2}- id: tone/);
  expect(text()).not.toContain('About returns');
});

browserTest('a finished draft is saved though another rule was accepted meanwhile', async () => {
  const [asked, accepted] = [gate(), gate()];
  const model = await drafting(async () => {
    asked.open();
    await accepted.passed;
    return { expect: { is_late: 'days > 60' } };
  });
  const late = '  - id: late\n    text: A request after more than 60 days is late.\n';
  const { visit, suite } = await project({ 'casewright.yaml': UNRULED + late }, modelFlags(model));
  const user = await visit('tab=rules');
  await user.within('late').click('Draft with the model');
  await asked.passed;
  await user.within('returns').type('Expected answers', RULE);
  await user.click('Accept rule');
  await user.see(/^accepted$/);
  accepted.open();
  await user.see('Drafted a rule for late');
  expect(suite().specs.map(({ rule }) => rule)).toEqual([
    { expect: EXPECT },
    { draft: true, expect: { is_late: 'days > 60' } },
  ]);
});
