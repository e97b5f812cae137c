import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { example } from '../../../../test/support/files.js';
import { answering, generated, suiteOf } from '../../../../test/support/jobs.js';
import { checkCases } from '../../../app/check-job.js';
import { loadSuite } from '../../../app/load-suite.js';
import { DOCUMENT_PATTERNS } from '../labels.js';

const about = (files, settings = {}, rest = {}) =>
  suiteOf({ generate: { accuracy: { documents: ['docs'], ...settings } }, ...rest }, files);
const FARE = { 'docs/bus.md': '# Night Bus: fares\n\n- Single fare: $3\n' };

test('the example reaches every pattern and document, and quotes them verbatim', async () => {
  const suite = await loadSuite(example('accuracy'));
  const { cases, coverage } = await generated(suite);
  expect(DOCUMENT_PATTERNS.filter((pattern) => coverage.accuracy.patterns[pattern] === 0)).toEqual([]);
  expect(Object.values(coverage.accuracy.documents).map((count) => count > 0)).toEqual([true, true, true, true]);
  const sources = cases.flatMap(({ expected }) => expected.sources ?? []);
  expect(
    sources.filter(({ document, quote }) => !readFileSync(join(suite.folder, document), 'utf8').includes(quote)),
  ).toEqual([]);

  const withPattern = (pattern) => cases.find(({ labels }) => labels.pattern === pattern);
  const hop = withPattern('multi_hop');
  expect([
    new Set(hop.expected.sources.map(({ document }) => document)).size,
    hop.input.user_message.includes('Commuter Plan'),
  ]).toEqual([2, false]);
  expect(withPattern('unanswerable').expected.sources).toEqual([]);
  expect(withPattern('follow_up').story.turns).toHaveLength(1);
  const premise = withPattern('false_premise');
  expect(premise.input.user_message).not.toContain(premise.expected.sources[0].quote);
  expect(cases.map(({ context }) => /^M\d{6}$/.test(context.member_id))).not.toContain(false);
});

test('short pages give what they have, and no padding', async () => {
  const page = (topic, answer) => `# How do I ${topic}?\n\n${answer}\n`;
  const files = {
    'docs/a.md': page('pay', 'You can pay by card or cash.'),
    'docs/b.md': page('cancel', 'Write to us before it ships.'),
    'docs/c.md': page('sign in', 'Use the link in your email.'),
  };
  const { cases, asked, made, warnings } = await generated(about(files, { count: 20 }));
  expect(
    cases
      .filter(({ labels }) => labels.pattern === 'single_hop')
      .map(({ input }) => input.user_message)
      .sort(),
  ).toEqual(['How do I cancel?', 'How do I pay?', 'How do I sign in?']);
  expect(new Set(cases.map(({ input }) => input.user_message)).size).toBe(made);
  expect([asked, warnings.at(-1)]).toEqual([20, expect.stringMatching(`Only ${made} accuracy cases of 20`)]);
});

const questionsOn = async (files, settings) =>
  (await generated(about(files, settings))).cases.map(({ input }) => input.user_message);

test.each([
  ['You can add your partner for £38 a month.', 'I can add my partner for how much a month?'],
  ['If you cancel, we refund you within 5 business days.', 'If I cancel, you refund me within how many business days?'],
  ['Members get a 15% discount on books.', 'Members get what percentage discount on books?'],
  ['A refund arrives in 5 to 7 working days.', 'A refund arrives in how many working days?'],
])('a figure is asked for as a customer would: %s', async (sentence, question) => {
  expect(await questionsOn({ 'docs/a.txt': sentence }, { patterns: ['numeric'] })).toEqual([question]);
});

test('prose with no heading and no figure is asked about too', async () => {
  expect(await questionsOn({ 'docs/a.txt': 'Alcohol is never reimbursed.' }, { patterns: ['single_hop'] })).toEqual([
    'I was told this: "Alcohol is never reimbursed." Is that right?',
  ]);
});

test.each([
  ['a.txt', 'Expenses\n\nMeals\n\nTips of up to 15% are fine.'],
  ['a.md', '# Expenses\n\n**Meals**\n\nTips of up to 15% are fine.'],
  ['a.html', '<h1>Expenses</h1><p><b>Meals</b></p><p>Tips of up to 15% are fine.</p>'],
])('a bare line in %s is a heading, and the question names it', async (name, text) => {
  expect(await questionsOn({ [`docs/${name}`]: text }, { patterns: ['numeric'] })).toEqual([
    'I have a question about expenses (meals). Tips of up to what percentage are fine?',
  ]);
});

test('documents connect by a name, and not by a turn of phrase', async () => {
  const files = {
    'docs/a.txt': 'You may leave the pension within 30 days.',
    'docs/b.txt': 'Send the sick note within 7 days.',
  };
  expect(await questionsOn(files, { patterns: ['multi_hop'] })).toEqual([]);
  const linked = {
    'docs/c.txt': 'Cover from Meridian Health starts after 3 months.',
    'docs/d.md': '# How do I reach Meridian Health?\n\nCall 0800 123 456 on a weekday.',
  };
  const { cases } = await generated(about({ ...files, ...linked }));
  const hops = cases.filter(({ labels }) => labels.pattern === 'multi_hop');
  expect(hops.map(({ expected }) => expected.sources.map(({ document }) => document).sort())).toEqual([
    Object.keys(linked),
  ]);
  expect(cases.filter(({ labels }) => labels.pattern === 'unanswerable').length).toBeLessThan(cases.length / 3);
});

test('a product is compared with its like, and not with a row of a table', async () => {
  const files = {
    ...FARE,
    'docs/extras.md': '# Extras\n\n|Item|Single fare|Deck|\n|-|-|-|\n|Dog|$1|Top|\n|Bicycle|$2|Low|\n',
    'docs/ferry.md': '# Harbour Ferry: fares\n\n- Single fare: $5\n',
  };
  for (const seed of [1, 2, 3, 4]) {
    const { cases } = await generated(about(files, { patterns: ['comparison'] }), { seed });
    const pairs = cases.map(({ expected }) =>
      expected.sources
        .map(({ document }) => document)
        .sort()
        .join(' and '),
    );
    expect(pairs.sort()).toEqual(['docs/bus.md and docs/ferry.md', 'docs/extras.md and docs/extras.md']);
  }
});

test('a broken file is named, and the rest go on', async () => {
  const { cases, warnings } = await generated(
    about({ ...FARE, 'docs/empty.md': '', 'docs/logo.png': 'x' }, { count: 1, documents: ['docs', 'gone.md'] }),
  );
  expect(cases).toHaveLength(1);
  expect(warnings.filter((warning) => warning.startsWith('Skipped'))).toEqual([
    expect.stringMatching(/gone\.md: no such file/),
    expect.stringMatching(/empty\.md: the file is empty/),
  ]);
  await expect(generated(about({ 'docs/empty.md': '' }))).rejects.toThrow(
    /nothing under generate.accuracy could be read.*empty\.md/,
  );
});

test.each([
  [
    '# Tarifas del autobús nocturno\n\nEl billete sencillo para viajar por toda la ciudad cuesta 3 euros.',
    {},
    /¿El billete .* cuesta cuánto\?$/,
  ],
  ['# 夜间巴士票价\n\n单程车票的价格是3元。', {}, /价格是多少钱？$/],
  [
    '# Fares\n\nA single ticket for the whole city costs 3 euros.',
    { language: 'sv' },
    /^I have a question about fares\. A single/,
  ],
])("a template is in the document's language, whatever the suite names: %s", async (text, rest, question) => {
  const { cases } = await generated(about({ 'docs/a.md': text }, { count: 1, patterns: ['numeric'] }, rest));
  expect(cases[0].input.user_message).toMatch(question);
});

const GOOD = { question: 'What is the single fare on the Night Bus?', answer: 'It is $3.' };
const writtenBy = async (reply, pattern = 'numeric', settings = {}) => {
  const server = await answering(reply);
  const { cases } = await generated(about(FARE, { count: 1, patterns: [pattern], ...settings }), server.options);
  return { ...cases[0], prompt: server.requests[0].prompt };
};

test("a model's question and answer are kept when the quotes back them", async () => {
  const { input, expected, truth, prompt } = await writtenBy(GOOD, 'numeric', { examples: ['how much 2 get home??'] });
  expect([input.user_message, expected, truth]).toEqual([
    GOOD.question,
    { answer: GOOD.answer, sources: [{ document: 'docs/bus.md', quote: 'Single fare: $3' }] },
    'model',
  ]);
  expect(prompt).toContain('how much 2 get home??');
});

test.each([
  [{ answer: 'It is $4.' }, /number that its quotes lack/],
  [{ answer: 'The single fare is $3 with Acme.' }, /names Acme/],
  [{ answer: 'The fare is not stated.' }, /says that the quotes give none/],
  [{ question: 'According to the text, what is the single fare?' }, /speaks of its source/],
  [{ question: 'Is the single fare $3 on the Night Bus?' }, /gives its answer away/],
  [{ question: 'What colour is the Night Bus?' }, /about something else/],
])('%j is replaced by the template', async (reply, flag) => {
  const { expected, provenance } = await writtenBy({ ...GOOD, ...reply });
  expect([expected.answer, provenance.flags]).toEqual([
    'Single fare: $3.',
    expect.arrayContaining([expect.stringMatching(flag)]),
  ]);
});

test('a bare number is answered with its sentence', async () => {
  expect((await writtenBy({ ...GOOD, answer: '3' })).expected.answer).toBe('Single fare: $3');
});

test.each([
  [`"${GOOD.question}"`, GOOD.question],
  [`${GOOD.question}”`, GOOD.question],
  ['What is the "single fare" on the Night Bus?', 'What is the "single fare" on the Night Bus?'],
  ['Tell me the Night Bus single fare with a bag of 20"', 'Tell me the Night Bus single fare with a bag of 20"'],
])('only stray quote marks are dropped: %s', async (question, kept) => {
  expect((await writtenBy({ ...GOOD, question })).input.user_message).toBe(kept);
});

test('each question of a follow-up keeps to its own fact', async () => {
  const both = 'What are the single fare and the luggage fee?';
  const server = await answering({ question: both, second_question: both });
  const files = { 'docs/bus.md': `${FARE['docs/bus.md']}- Luggage fee: $1\n` };
  const { cases } = await generated(about(files, { count: 1, patterns: ['follow_up'] }), server.options);
  expect(cases[0].provenance.flags).toEqual([
    'the first question already asks the second',
    'the second question asks the first again',
  ]);
});

test.each([
  ['Yes. Its fare is $3 for each ride.', 'It is $3.'],
  ['Yes.', undefined],
])('a bare yes is never the gold answer to the question of a model: %s', async (text, answer) => {
  const server = await answering({ line: 1, question: 'What is the fare of the night bus?', answer: 'It is $3.' });
  const files = { 'docs/bus.md': `# Night Bus\n\n## Is there a fare?\n\n- ${text}\n` };
  const { cases } = await generated(about(files, { count: 1, patterns: ['single_hop'] }), server.options);
  expect(cases[0].expected.answer).toBe(answer ?? 'Yes.');
  expect(cases[0].input.user_message).toContain(answer ? 'What is the fare' : 'Is there a fare?');
  expect(cases[0].expected.sources.at(-1).quote).toContain(answer ? '$3' : 'Yes');
});

test('a second hop must be about what the first one finds', async () => {
  const suite = await loadSuite(example('accuracy'));
  const server = await answering({ second_question: 'What does that mean?' });
  const { cases } = await generated(suite, server.options);
  const { provenance } = cases.find(({ labels }) => labels.pattern === 'multi_hop');
  expect(provenance.flags).toContain('the second question does not say "that plan"');
});

test.each(['-1', '-1.'])("a program's limit of %s is not asked about", async (limit) => {
  const files = { 'docs/bus.md': `${FARE['docs/bus.md']}- Monthly ride limit: ${limit}\n` };
  const questions = await questionsOn(files, { count: 2, patterns: ['numeric'] });
  expect(questions).toEqual([expect.stringContaining('single fare')]);
});

test('a follow-up that repeats itself is replaced', async () => {
  const server = await answering({ question: GOOD.question, second_question: 'the luggage fee '.repeat(9) });
  const files = { 'docs/bus.md': `${FARE['docs/bus.md']}- Luggage fee: $1\n` };
  const { cases } = await generated(about(files, { count: 1, patterns: ['follow_up'] }), server.options);
  expect(cases[0].provenance.flags).toContain("the model's text repeats itself");
  expect(JSON.stringify(cases)).not.toContain('fee the luggage');
});

test('a false premise changes a quantity before a code', async () => {
  const files = { 'docs/a.txt': 'Call us on 1-800-BUS-HELP about error code 57 today. A pass lasts 30 days.' };
  expect(await questionsOn(files, { count: 1, patterns: ['false_premise'] })).toEqual([
    'I was told this: "A pass lasts 50 days." Why is that so?',
  ]);
});

test('a figure that is stated twice is false both times', async () => {
  const files = { 'docs/a.txt': 'A fare of $20 is refunded as $20 for 200 days.' };
  expect(await questionsOn(files, { count: 1, patterns: ['false_premise'] })).toEqual([
    'I was told this: "A fare of $40 is refunded as $40 for 200 days." Why is that so?',
  ]);
});

test('two facts that prompt one question leave the count whole', async () => {
  const files = {
    'docs/bus.md': '# Night Bus: fares\n\n- Single fare: $3\n- Day pass: $9\n',
    'docs/more.md': '# Night Bus: fares\n\n- Single fare: $3 by card\n',
  };
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const { cases } = await generated(about(files, { count: 2, patterns: ['numeric'] }), { seed });
    expect(cases).toHaveLength(2);
  }
});

test('a figure that the document denies makes no false premise', async () => {
  const files = { 'docs/a.md': '# Autoescuela\n\nEl curso no cuesta 500 euros. El examen cuesta 90 euros.\n' };
  const { cases } = await generated(about(files, { patterns: ['false_premise'] }));
  expect(cases.map(({ input }) => /curso|examen/.exec(input.user_message)[0])).toEqual(['examen']);
});

test.each(['Former soldiers', 'Members of the armed forces'])(
  'a stock topic is not unanswerable where the documents say "%s"',
  async (who) => {
    const page = `# About us\n\nWe sponsor the town marathon. ${who} get 15% off. We offset our CO2 emissions.\n`;
    const { cases } = await generated(about({ ...FARE, 'docs/us.md': page }, { patterns: ['unanswerable'] }));
    const topics = cases.map(({ input }) => /carbon|braille|veterans|sponsor|wheelchair/.exec(input.user_message)[0]);
    expect(new Set(topics)).toEqual(new Set(['braille', 'wheelchair']));
  },
);

test('a question is unanswerable only if a search agrees', async () => {
  const found = await writtenBy({ question: 'What is the single fare?', keywords: 'ticket price' }, 'unanswerable');
  const missing = await writtenBy({ question: 'Who painted the Night Bus?', keywords: 'painter' }, 'unanswerable');
  expect([found.provenance.flags, missing.provenance.flags]).toEqual([
    ['docs/bus.md may answer the question'],
    undefined,
  ]);
});

test('check finds a quote that its document no longer has', async () => {
  const suite = await about(FARE, { count: 1 });
  const lines = (await generated(suite)).cases.map((one) => ({ case: one, place: 'here' }));
  expect((await checkCases(suite, lines)).problems).toEqual([]);
  writeFileSync(join(suite.folder, 'docs/bus.md'), '# Night Bus\n\n- Single fare: $4\n');
  expect((await checkCases(suite, lines)).problems).toMatchObject([
    { kind: 'stale', message: 'docs/bus.md no longer says "Single fare: $3"' },
  ]);
});
