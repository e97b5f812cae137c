import { expect, test } from 'vitest';
import { written } from '../../../test/support/small-writer.js';
import { wordsFor } from '../../languages/word-lists.js';
import { asksForResult, listsProblems, namesOtherUse, picksSide } from './check-request.js';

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
