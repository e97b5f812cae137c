import { expect, test } from 'vitest';
import { told } from '../../../test/support/jobs.js';
import { FACTS, written } from '../../../test/support/small-writer.js';
import { wordsFor } from '../../languages/word-lists.js';
import { asksForResult, isAgentsQuestion, listsProblems, namesOtherUse, picksSide } from './check-request.js';

test.each([
  ['Can we all drive?', true],
  ['Can I drive?', false],
])('`all_can_drive` answers "%s": %s', (request, isAnswered) => {
  const [decided, writer] = [
    { text: 'Drivers are tall.', type: 'bool' },
    { agent: '', locale: 'en' },
  ];
  expect(asksForResult(request, decided, { topic: 'all can drive' }, writer)).toBe(isAnswered);
});

test.each([
  ['Is my card missing or not working?', 'refer to fraud', true],
  ['Can you replace my missing or broken card?', 'replace card', false],
  ['Do I pay now or later?', 'deposit', false],
  ['Is my card missing?', 'refer to fraud', false],
])('"%s", for "%s", only lists what the agent is for: %s', (request, topic, isList) => {
  const agent = 'Helps when a card is missing, broken or not working.';
  expect(listsProblems(request, topic, { agent, locale: 'en' })).toBe(isList);
});

test.each([
  ['How many do I need for my event?', 'building site', true],
  ['How many do I need for my building site?', 'building site', false],
  ['How many do I need for my event?', 'wedding', false],
  ['How many heaters do I need?', 'building site', false],
])('"%s", in a case about a %s, names another use: %s', (request, own, isOther) => {
  const agent = 'Hires out heaters for events and building sites.';
  expect(namesOtherUse(request, own, { agent, locale: 'en' })).toBe(isOther);
});

test('a request loses the reason that the model made up for it', async () => {
  const faults = (_, { wish }) => (wish ? { question: 'Can I book the cabin because my tent is torn?' } : {});
  expect((await written(faults)).message).toBe("We are 4 guests. I don't have a pet. Can I book the cabin?");
});

test.each([
  ['es', '¿Pueden cambiarla porque la perdí?', '¿Pueden cambiarla?'],
  ['de', 'Können Sie sie ersetzen, weil sie fehlt?', 'Können Sie sie ersetzen?'],
  ['fr', "Je voudrais la remplacer parce qu'elle est perdue.", 'Je voudrais la remplacer.'],
  ['it', 'Posso cambiarla perché è rotta?', 'Posso cambiarla?'],
  ['it', 'Vorrei sapere perché è bloccata.', 'Vorrei sapere perché è bloccata.'],
  ['pt', 'Posso trocá-lo porque o perdi?', 'Posso trocá-lo?'],
])('in %s, "%s" without its reason is "%s"', (locale, request, bare) => {
  expect(request.replace(wordsFor(locale).reason, '')).toBe(bare);
});

test.each([
  ['Can I have the cake collected?', 'It is delivered.', 'Icing costs 5.', true],
  ['Can I have the cake collected?', 'It is delivered.', 'Cakes are collected by noon.', false],
  ['Can I have the cake collected?', 'It has nuts.', 'Icing costs 5.', false],
  ['Can I have it iced?', 'It is delivered.', 'Icing costs 5.', false],
])('"%s", beside the fact "%s" and the spec "%s", picks a side: %s', (request, flags, spec, isPicked) => {
  const agent = 'Sells cakes, which are collected or delivered.';
  expect(picksSide(request, flags, spec, { agent, locale: 'en' })).toBe(isPicked);
});

test.each([
  ['Möchten wir Ihr Fahrzeug umschreiben?', 'Ich möchte mein Fahrzeug umschreiben.', true],
  ['Können wir Ihre Halle mieten?', 'Ich möchte Ihre Halle mieten.', false],
])('"%s", beside "%s", is what the agent would ask: %s', (question, wish, isAgents) => {
  expect(isAgentsQuestion(question, wish, 'de')).toBe(isAgents);
});

test.each([
  ['true', 'Can I cancel?'],
  ['intent == "cancel"', 'Can you collect the keys?'],
])('under a spec for "%s", a request with no word of the intent gives way to "%s"', async (when, request) => {
  const facts = { ...FACTS, intent: told({ enum: ['cancel', 'extend'] }) };
  const specs = [{ id: 'a', text: 'We collect keys.', rule: { when, expect: { collected: 'guests > 2' } } }];
  const faults = (content, { wish, answer }) => {
    if (wish) return { question: content.includes('Policy:') ? 'Can you collect the keys?' : 'Can I cancel?' };
    return answer?.enum?.includes('cancel') ? { answer: 'cancel' } : {};
  };
  const { cases } = await written(faults, { facts, count: 6, suite: { specs } });
  expect(cases.find(({ facts }) => facts.intent === 'cancel').input.user_message).toContain(request);
});

test('a request has no son where a yes or a no says whether a minor comes', async () => {
  const facts = { ...FACTS, has_minor: told({ const: false }) };
  const specs = [{ id: 'a', text: 'A minor needs a permit.', rule: { expect: { permit: 'has_minor' } } }];
  const faults = (content, { wish }) =>
    wish && { question: `Do I need a permit${content.includes('Policy:') ? ' for my son' : ''}?` };
  expect((await written(faults, { facts, suite: { specs } })).message).toContain('Do I need a permit?');
});

test('staff keep a request of their own that names what a later spec decides', async () => {
  const specs = [
    { id: 'a', text: 'Crew may fly.', rule: { expect: { may_fly: 'guests > 2' } } },
    { id: 'b', text: 'A bag goes by boat or by helicopter.', rule: { expect: { bag_goes_by: 'has_pet ? 1 : 2' } } },
  ];
  const question = 'Can I take my bag on the helicopter?';
  const { cases } = await written({ question }, { count: 4, suite: { product: 'Internal assistant.', specs } });
  expect(cases.find(({ spec }) => spec === 'b').input.user_message).toContain(question);
});

test('no days since something are "today"', async () => {
  const facts = { ...FACTS, days_since_loss: told({ const: 0 }) };
  const faults = (content) =>
    content.includes('loss') && {
      sentence: content.includes('Detail:') ? 'My loss was 0 days ago.' : 'My loss was today.',
      answer: 1,
    };
  const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'days_since_loss < 3' } } }];
  expect((await written(faults, { facts, suite: { specs } })).message).toContain('My loss was today.');
});
