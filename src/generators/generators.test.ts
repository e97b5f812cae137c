import { describe, expect, test } from 'vitest';
import { example } from '../../test/support/files.js';
import { loadSuite } from '../app/load-suite.js';
import { KINDS } from '../formats/case.js';
import { loadGenerator } from './load-generators.js';

/** The functions and class instances in a value, by their paths. */
function notPlainIn(value, path = 'brief') {
  if (typeof value === 'function') return [path];
  if (typeof value !== 'object' || value === null) return [];
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return [path];
  return Object.entries(value).flatMap(([key, member]) => notPlainIn(member, `${path}.${key}`));
}

async function planned(kind) {
  const suite = await loadSuite(example(kind === 'accuracy' ? 'accuracy' : 'security'));
  const plan = await (await loadGenerator(kind)).plan(suite, { seed: 3, count: 30 });
  plan.close?.();
  return { ...plan, briefs: [...plan.briefs] };
}

describe.each(KINDS)('the %s generator', (kind) => {
  test('has the name of its folder, and takes a count', async () => {
    const generator = await loadGenerator(kind);
    expect([generator.kind, generator.settings.parse({ count: 2 })]).toEqual([kind, { count: 2 }]);
  });

  test('plans briefs of plain data, each with its own id, and the same ones for the same seed', async () => {
    const { briefs, writer } = await planned(kind);
    expect(briefs.length).toBeGreaterThan(0);
    expect(briefs.flatMap((brief) => notPlainIn(brief))).toEqual([]);
    expect(briefs.filter((brief) => brief.kind !== kind || (brief.task !== undefined && !writer))).toEqual([]);
    expect(new Set(briefs.map(({ id }) => id)).size).toBe(briefs.length);
    expect((await planned(kind)).briefs).toEqual(briefs);
  });
});
