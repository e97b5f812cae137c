import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, folderWith } from '../../test/support/files.js';
import { answering, generated, NOW, object, suiteOf } from '../../test/support/jobs.js';
import { checkJob } from './check-job.js';
import { dryRunJob, generateJob } from './generate-job.js';
import { loadSuite } from './load-suite.js';

const FIELDS = {
  user_message: { type: 'string' },
  topic: { enum: ['renew', 'fine'] },
  card: { enum: ['adult', 'child', 'visitor'] },
  days_late: { type: 'integer', minimum: 0, maximum: 200 },
  branch: { enum: ['north', 'south', 'east'] },
};

const library = ({ limit = 14, fields = {}, optional = [], ...rest } = {}) => ({
  product: 'The help desk of a library.',
  now: NOW,
  input: object({ ...FIELDS, ...fields }, optional),
  specs: [
    {
      id: 'renew',
      text: 'Members may renew a book that is not too late.',
      rule: { when: 'topic == "renew"', expect: { may_renew: `card != "visitor" && days_late <= ${limit}` } },
    },
  ],
  ...rest,
});

function project(first = library()) {
  const folder = folderWith({ 'casewright.json': first });
  const file = join(folder, 'cases.jsonl');
  const lines = () => readFileSync(file, 'utf8').trimEnd().split('\n');
  const load = (suite) => {
    if (suite) writeFileSync(join(folder, 'casewright.json'), JSON.stringify(suite));
    return loadSuite(folder);
  };
  return {
    file,
    lines,
    load,
    cases: () => lines().map((line) => JSON.parse(line)),
    save: (cases) => writeFileSync(file, cases.map((one) => `${JSON.stringify(one)}\n`).join('')),
    generate: async (suite?, options = {}) => generateJob(await load(suite), { model: 'none', ...options }),
  };
}

const WORDS = ['apples', 'boats', 'clocks', 'drums', 'eagles', 'ferns', 'gates', 'hills', 'inks', 'jars', 'kites'];
/** Never the same words twice, so that words which stay were not asked for again. */
const writer = () =>
  answering(({ index }) => ({
    message: `My book on ${WORDS[index % 11]} and ${WORDS[Math.floor(index / 11) % 11]}${'!'.repeat(index % 3)} ${WORDS[(index * 7) % 11]}ish`,
  }));

describe('what a person made', () => {
  test.each([{}, { reuses: 'nothing' }, { seed: 2 }, { count: 1 }])('outlives a job with %o', async (options) => {
    const { generate, cases, save } = project();
    await generate();
    const [first, second, third, ...rest] = cases();
    const own = [
      { ...first, input: { ...first.input, user_message: 'Reworded by hand.' } },
      { ...second, review: 'rejected' },
      { ...third, id: 'copied' },
      { id: 'bare', input: first.input, note: 'mine' },
    ];
    save([...own, third, ...rest]);
    const report = await generate(library({ limit: 21 }), options);
    expect(cases()).toEqual(expect.arrayContaining(own));
    expect(new Set(cases().map(({ id }) => id)).size).toBe(cases().length);
    expect(report).toMatchObject({ handMade: 3, reviewed: 1 });
  });

  test('is kept with a warning where the rule now disagrees', async () => {
    const { generate, cases, save } = project();
    await generate();
    const late = cases().find(({ input }) => input.days_late === 15 && input.card !== 'visitor');
    save([{ ...late, story: { ...late.story, persona: 'A retired judge.' } }]);
    const { warnings } = await generate(library({ limit: 21 }));
    expect(warnings).toEqual([expect.stringContaining(`${late.id} is kept, but the suite has moved on`)]);
  });

  test.each([
    ['a slip', '{"id": "mine", "input": {,}}\n', /cases\.jsonl:1: invalid JSON.*Nothing was written/],
    [
      'one id twice',
      '{"id":"a","input":{}}\n{"id":"a","input":{"x":1}}\n',
      /cases\.jsonl:2: two cases have the id "a"/,
    ],
  ])('is not lost for %s in the file', async (_, text, message) => {
    const { generate, file } = project();
    writeFileSync(file, text);
    await expect(generate()).rejects.toThrow(message);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });

  test('in a file of the first release is either kept or saved beside it', async () => {
    const old = readFileSync(fixture('version-1', 'cases.jsonl'), 'utf8').trimEnd().split('\n');
    const edited = old.map((line) => ({ ...JSON.parse(line), note: 'mine' }));
    const { file, save, cases } = project();
    save(edited);
    await generateJob(await loadSuite(fixture('version-1')), { model: 'none', out: file });
    const saved = existsSync(`${file}.old`) ? readFileSync(`${file}.old`, 'utf8').trimEnd().split('\n') : [];
    const marked = [...cases(), ...saved.map((line) => JSON.parse(line))].filter(({ note }) => note);
    expect(new Set(marked.map(({ id }) => id))).toEqual(new Set(edited.map(({ id }) => id)));
    expect(cases().filter(({ note }) => note).length).toBeGreaterThan(0);
  });
});

describe('a small change', () => {
  const wordsById = (cases) => Object.fromEntries(cases.map(({ id, input }) => [id, input.user_message]));
  const everything = { generate: { behavior: {}, security: { count: 6 } } };

  test('of nothing changes no byte, and costs nothing', async () => {
    const { options, requests } = await writer();
    const { generate, lines, load } = project(library(everything));
    await generate(undefined, options);
    const [before, calls] = [lines(), requests.length];
    expect((await dryRunJob(await load(), options)).calls).toBe(0);
    await generate(undefined, options);
    await generate();
    expect([lines(), requests.length]).toEqual([before, calls]);
  });

  test('an optional field changes no line, and a required one only adds itself', async () => {
    const { options, requests } = await writer();
    const { generate, lines, cases } = project(library(everything));
    await generate(undefined, options);
    const [before, old, calls] = [lines(), cases(), requests.length];
    const fields = { channel: { enum: ['web', 'app'] } };
    await generate(library({ ...everything, fields, optional: ['channel'] }), options);
    expect(lines()).toEqual(before);
    await generate(library({ ...everything, fields }), options);
    expect(cases().map(({ id, input }) => [id, input])).toEqual(
      old.map(({ id, input }) => [id, { ...input, channel: expect.stringMatching(/web|app/) }]),
    );
    expect(requests.length).toBe(calls);
  });

  test.each([21, 7, 15])('a limit of %i keeps ids and words, and covers the new boundary', async (limit) => {
    const { options } = await writer();
    const { generate, cases, lines, load } = project();
    await generate(undefined, options);
    const before = cases();
    const { changes, coverage } = await generate(library({ limit }), options);
    const isRight = ({ input }) => input.card !== 'visitor' && input.days_late <= limit;
    const stillRight = before.filter((one) => (one.expected.fields?.may_renew ?? isRight(one)) === isRight(one));
    expect(wordsById(cases())).toMatchObject(wordsById(stillRight));
    expect(changes.added).toBeLessThanOrEqual(4);
    expect(changes.removed).toBeLessThanOrEqual(2);
    expect(coverage.specs[0].targets.filter(({ status }) => status === 'left_out')).toEqual([]);
    expect(cases().filter(({ labels }) => /\b14\b/.test(labels.target))).toEqual([]);
    expect(await checkJob(await load())).toMatchObject({ problems: [] });

    const ids = cases().map(({ id }) => id);
    const twins = cases().flatMap(({ labels }) => labels.twins ?? []);
    expect(twins.filter(({ id }) => !ids.includes(id))).toEqual([]);
    expect(new Set(twins.map(({ field }) => field))).toEqual(new Set(['card', 'days_late']));
    const after = lines();
    await generate(undefined, options);
    expect(lines()).toEqual(after);
  });

  test('under a count, the size and the coverage stay', async () => {
    const { generate, cases, lines } = project();
    await generate(undefined, { count: 30 });
    const { changes, coverage } = await generate(library({ limit: 21 }), { count: 30 });
    expect([cases().length, changes.added <= 4]).toEqual([30, true]);
    expect(coverage.specs[0].targets.filter(({ status }) => status === 'left_out')).toEqual([]);
    const after = lines();
    await generate(undefined, { count: 30 });
    expect(lines()).toEqual(after);
    await generate();
    expect(cases().length).toBeLessThan(15);
  });

  test.each([
    ['another language', library({ language: 'de' }), {}],
    ['a value that the schema has dropped', library({ fields: { branch: { enum: ['west'] } } }), {}],
    ['--fresh', library(), { reuses: 'nothing' }],
    ['--no-cache', library(), { reuses: 'facts' }],
  ])('%s has the words written again', async (_, suite, flags) => {
    const { options } = await writer();
    const { generate, cases } = project();
    await generate(undefined, options);
    const before = Object.values(wordsById(cases()));
    await generate(suite, { ...options, ...flags });
    expect(Object.values(wordsById(cases())).filter((words) => before.includes(words))).toEqual([]);
  });

  test('a model takes the place of templates, and a spec without a rule is written again when its text changes', async () => {
    const { options } = await writer();
    const suite = (text) => library({ specs: [{ id: 'tone', text }], generate: { behavior: { count: 3 } } });
    const { generate, cases } = project(suite('Be polite.'));
    await generate();
    await generate(undefined, options);
    expect(cases().map(({ provenance }) => provenance.model)).not.toContain('none');
    expect((await generate(undefined, options)).changes).toMatchObject({ unchanged: 3 });
    expect((await generate(suite('Be blunt.'), options)).changes).toMatchObject({ changed: 3 });
  });
});

test('"cache: false" is the same as no cache', async () => {
  const server = await answering({ message: 'Can I renew my book?' });
  const made = async (cache) =>
    (await generated(suiteOf(library()), { ...server.options, count: 1, cache })).cases[0].input;
  expect(await made(false)).toEqual(await made(undefined));
});
