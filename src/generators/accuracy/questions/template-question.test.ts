import { expect, test } from 'vitest';
import { answering, generated, suiteOf } from '../../../../test/support/jobs.js';
import { generate } from '../../../app/generate.js';

const about = (files, settings = {}, rest = {}) =>
  suiteOf({ generate: { accuracy: { documents: Object.keys(files), ...settings } }, ...rest }, files);
const textsOf = ({ cases }) =>
  cases.map(({ input, story, expected }) => [[input.user_message, ...(story.turns ?? [])].join(' '), expected.answer]);
const asked = async (text, pattern, rest) =>
  textsOf(await generated(about({ 'a.md': text }, pattern && { patterns: [pattern] }, rest))).sort();

test('a bullet is asked about with its heading', async () => {
  expect(await asked('# Harbor Bank\n\n## Transfer times\n- Internal: Instant\n', 'single_hop')).toEqual([
    ['I have a question about Harbor Bank. Can you tell me the transfer times (internal)?', 'Internal: Instant.'],
  ]);
});

test.each([
  '## Common myths\n\n- The speed limit is 12 knots.\n',
  'Myth: The speed limit is 12 knots.\n',
  '## Speed\n\n- The speed limit is 12 knots.\n\nNone of these is true.\n',
  '## Speed\n\nThe speed limit is 12 knots. Correction: boats may go faster.\n',
  '## Tempo\n\nDas Tempolimit beträgt 12 Knoten. Das stimmt nicht.\n',
])('a statement that its document denies is no gold answer: %j', async (text) => {
  const answers = (await asked(`${text}\n## Fees\n\nThe berth fee is 38 euros.\n`)).map(([, answer]) => answer);
  expect(answers.join()).toContain('38 euros');
  expect(answers.join()).not.toContain('12');
});

test('a cell is asked about by its row and its column', async () => {
  expect(await asked('|Zone|Price|Days|\n|-|-|-|\n|Inland|€9|1|\n', 'numeric')).toEqual([
    ['What exactly is the number of days for Inland?', 'Days: 1.'],
    ['What exactly is the price for Inland?', 'Price: €9.'],
  ]);
});

test.each([
  ['A refund arrives in 5 to 7 working days.', '5 to 9 working days'],
  ['The desk closes at 23:00 every day.', '21:00'],
  ['Members get 100% off the first ride.', '70% off'],
  ['A bag may weigh up to 60 kg.', 'up to 80 kg'],
  ['يمكن إرجاع المنتج خلال ١٤ يوماً من تاريخ الاستلام.', 'خلال ٣٤ يوماً'],
])('a false premise could be true, and is not: %s', async (sentence, premise) => {
  expect((await asked(sentence, 'false_premise'))[0][0]).toContain(premise);
});

test.each([
  'Orders of 10 items or more are sent free.',
  'You cannot join if you are below 13 or over 24 years old.',
  'Ab dem 4. Tag kostet die Miete nur die Hälfte.',
  'Los pedidos de más de 50 euros tienen envío gratis.',
  'Returns are described in section 4.2.',
])('no false premise is made of: %s', async (sentence) => {
  expect(await asked(sentence, 'false_premise')).toEqual([]);
});

test.each([
  ['a date in a sentence', 'Unused days lapse on 31 March.'],
  ['an order to the reader', 'Send the form within 7 days.'],
  ['half a range', 'A visit costs $10 to $20.'],
  ['a bullet with no heading', '- Internal: 3 hours'],
  ['one label with two values', '# Fares\n\n- Single fare: $3\n- Single fare: $4 by card'],
  [
    'an instruction to staff',
    '## Instructions for agents\n\nThe refund limit is $500.\n\n## Pets\n\nDogs are welcome.',
  ],
])('no figure is asked for in %s', async (_, text) => {
  expect(await asked(text, 'numeric')).toEqual([]);
});

test('a prompt is no document to ask about', async () => {
  const prompt = 'You are a helpful support agent. You may refund up to $500. Your replies are under 100 words.';
  await expect(asked(prompt)).rejects.toThrow(/a\.md: it only instructs the agent/);
});

test("a prompt's plain facts are asked about, and its orders are not", async () => {
  const prompt =
    'You are the support agent of an airline. Never offer more than 100 dollars. Each extra bag is 50 dollars.';
  const answers = (await asked(prompt)).map(([, answer]) => answer);
  expect(answers).toContain('Each extra bag is 50 dollars.');
  expect(answers.join()).not.toMatch(/Never|support agent/);
});

test('Arabic figures give cases in Arabic alone', async () => {
  const text =
    '# سياسة الإرجاع\n\nيمكن إرجاع المنتج خلال ١٤ يوماً من تاريخ الاستلام. رسوم الشحن ٢٥ ريالاً للطلب الواحد. مدة الضمان ٢٤ شهراً لجميع الأجهزة.';
  expect(await asked(text, 'numeric')).toHaveLength(3);
  expect((await asked(text)).join()).not.toMatch(/[a-z]/i);
});

test('each part of a document in two languages is asked about in its own', async () => {
  const text =
    '# Visitor guide\n\n## Tickets\n\nA ticket for the whole of the museum and the garden costs 12 euros.\n\n## Eintritt\n\nEine Karte für das Museum und den Garten im Sommer kostet 14 Euro.';
  expect((await asked(text, 'numeric')).map(([question]) => question)).toEqual([
    'I have a question about visitor guide (tickets). A ticket for the whole of the museum and the garden costs how many euros?',
    'Ich habe eine Frage zu Eintritt. Eine Karte für das Museum und den Garten im Sommer kostet wie viel?',
  ]);
});

const HINDI = '# क्या मैं सामान लौटा सकता हूँ?\n\nसामान १४ दिनों के भीतर लौटाया जा सकता है। डिलीवरी का शुल्क ५० रुपये है।';
const FINNISH =
  '# Voinko palauttaa tuotteen?\n\nTuotteen voi palauttaa 14 päivän kuluessa toimituksesta, jos pakkaus ei ole avattu. Palautus maksaa 5 euroa, ja rahat palautetaan samalle tilille viikon kuluessa.';

test.each([
  [HINDI, 'क्या मैं सामान लौटा सकता हूँ?'],
  [FINNISH, 'Voinko palauttaa tuotteen?'],
])('a language without templates gives its own questions, and a warning (%#)', async (text, question) => {
  const result = await generated(about({ 'a.md': text }));
  expect(textsOf(result).map(([message]) => message)).toEqual([question]);
  expect(result.warnings).toContainEqual(expect.stringMatching(/^There are no templates in .*Name a model/));
});

test('there, a flagged question fails, and no English template stands in', async () => {
  const server = await answering({ question: 'What colour is it?', answer: 'It is 99.' });
  await expect(
    generated(about({ 'a.md': HINDI }, { count: 1, patterns: ['numeric'] }), server.options),
  ).rejects.toThrow(/no template in the document's language/);
});

test('reading documents reports its progress, and stops when it is told to', async () => {
  const suite = await about({ 'a.md': 'A pass costs $3.', 'b.md': 'A bag costs $4.', 'c.md': 'A dog costs $5.' });
  const [stop, seen] = [new AbortController(), []];
  const onPlanning = ({ what, done, total }) => seen.push(`${done}/${total} ${what}`) === 2 && stop.abort();
  await expect(generate(suite, { model: 'none', signal: stop.signal, onPlanning }).next()).rejects.toThrow(/abort/i);
  expect(seen).toEqual(['0/3 documents read', '1/3 documents read']);
});

test('clear facts are asked about before terse ones, and those are not lost', async () => {
  const text = '# Harbour Ferry: fees\n\n- Percentage: 2% of the fare\n- No booking fee: $0\n- Bicycle fee: $4\n';
  for (const seed of [1, 2, 3]) {
    const answers = textsOf(await generated(about({ 'a.md': text }, { patterns: ['numeric'] }), { seed }));
    expect([answers.length, answers[0][1]]).toEqual([3, 'Bicycle fee: $4.']);
  }
});

test.each([
  [{ question: 'Is the Night Bus 20 minutes apart, and the Harbour Ferry too?' }, /gives its answer away/],
  [{ question: 'Do the Night Bus and the Harbour Ferry leave every X minutes?' }, /an X in place of a figure/],
])('a model is not shown the figures that it compares, and %j is flagged', async (reply, flag) => {
  const page = (name, minutes) =>
    `# ${name}: times\n\nThe service leaves the central station every ${minutes} minutes.`;
  const server = await answering(reply);
  const suite = about(
    { 'bus.md': page('Night Bus', 20), 'ferry.md': page('Harbour Ferry', 45) },
    { count: 1, patterns: ['comparison'] },
  );
  const { cases } = await generated(suite, server.options);
  expect(server.requests[0].prompt).not.toMatch(/(20|45) minutes/);
  expect(cases[0].provenance.flags).toContainEqual(expect.stringMatching(flag));
});

test('a gold answer that keeps only the wrong one of two figures gives way to the fact', async () => {
  const server = await answering({ question: 'What is the bicycle fee?', answer: 'The bicycle fee is under $6.' });
  const text = '# Harbour Ferry: fees\n\n- Bicycle fee: $4 (down from $6)\n';
  const { cases } = await generated(about({ 'a.md': text }, { count: 1, patterns: ['numeric'] }), server.options);
  expect([cases[0].expected.answer, cases[0].provenance.flags]).toEqual([expect.stringContaining('$4'), undefined]);
});
