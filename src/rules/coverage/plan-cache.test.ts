import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../test/support/files.js';
import { generated, object, suiteOf } from '../../../test/support/jobs.js';
import { Packer } from './pack.js';

const days = { type: 'integer', minimum: 0, maximum: 99 };
const date = { type: 'string', format: 'date-time' };
const spec = (id, answer, text = 'The policy.') => ({
  id,
  text,
  rule: { when: `intent == "${id}"`, expect: { answer } },
});
const fields = { intent: { enum: ['a', 'b', 'c'] }, days, at: date, id: { type: 'string' } };
const [a, b] = [spec('a', 'days <= limit'), spec('b', 'days_between(at, now) > 2')];
const SUITE = { input: object(fields), let: { limit: 30 }, specs: [a, b] };
const data = { data: [{ file: 'rows.csv', bind: { id: 'id', days: 'days' } }] };

/** The result with the cache, once it is known to be the same without, and the specs that were solved for it. */
async function plan(cache, { options, rows = 'id,days\nA,30\nB,31\n', ...changes } = {}) {
  const suite = () => suiteOf({ ...SUITE, ...changes }, { 'rows.csv': rows });
  const pack = vi.spyOn(Packer.prototype, 'pack');
  onTestFinished(() => pack.mockRestore());
  pack.mockClear();
  const { cases, coverage } = await generated(suite(), { ...options, cache });
  const solved = pack.mock.contexts.map(({ rule }) => rule.spec).join('');
  const fresh = await generated(suite(), options);
  const statuses = ({ specs }) => specs.map(({ targets }) => targets.map(({ reason, ...target }) => target));
  expect([cases, statuses(coverage)]).toEqual([fresh.cases, statuses(fresh.coverage)]);
  return solved;
}

test('a plan is made again when anything that decides it has changed, and only then', async () => {
  const cache = join(folderWith({}), 'cache');
  const rival = { id: 'c', text: 'The policy.', rule: { when: 'intent == "a"', expect: { answer: 'days <= 14' } } };
  const changes = [
    ['nothing kept', {}, 'ab'],
    ['nothing', {}, ''],
    ['the text and the order', { specs: [b, { ...a, text: 'Other words.' }] }, ''],
    ['the count', { options: { count: 40 } }, ''],
    ['a rule', { specs: [spec('a', 'days < limit'), b] }, 'a'],
    ['a let', { let: { limit: 31 } }, 'a'],
    ['the zone', { timezone: 'Asia/Tokyo' }, 'b'],
    ['a further spec', { specs: [a, b, spec('c', 'days > 3')] }, 'c'],
    ['a conflict', { specs: [a, b, rival] }, 'abc'],
    ['the seed', { options: { seed: 2 } }, 'ab'],
    ['now', { now: '2026-06-16T12:00:00Z' }, 'ab'],
    ['the schema', { input: object({ ...fields, days: { ...days, maximum: 30 } }) }, 'ab'],
    ['assume', { assume: ['days != 31'] }, 'ab'],
    ['data', data, 'ab'],
    ['a row', { ...data, rows: 'id,days\nA,29\nB,31\n' }, 'ab'],
  ];
  for (const [name, change, solved] of changes) expect(await plan(cache, change), name).toBe(solved);
});

test('a damaged plan is made again, and a cache that cannot be written stops nothing', async () => {
  const cache = folderWith({ 'file.txt': '' });
  await plan(cache, { specs: [a] });
  const [file] = readdirSync(join(cache, 'plans'));
  for (const damage of ['{"hash": "', '{"hash": "0", "solved": {"targets": [], "cases": []}}']) {
    writeFileSync(join(cache, 'plans', file), damage);
    expect(await plan(cache, { specs: [a] })).toBe('a');
  }
  expect(await plan(join(cache, 'file.txt'), { specs: [a] })).toBe('a');
});

test('planning reports its progress, and stops when it is told to', async () => {
  const shares = [];
  await generated(suiteOf(SUITE), { onPlanning: ({ done, total }) => shares.push(done / total) });
  expect([shares.toSorted((x, y) => x - y), shares[0] < 0.1, shares.at(-1) > 0.9]).toEqual([shares, true, true]);

  const stopper = new AbortController();
  const seen = [];
  const onPlanning = ({ done }) => seen.push(Math.floor(done)) === 3 && stopper.abort();
  await expect(generated(suiteOf(SUITE), { onPlanning, signal: stopper.signal })).rejects.toThrow(/aborted/);
  expect(seen).toEqual([0, 0, 0]);
});
