import { describe, expect, test } from 'vitest';
import { fixture } from '../../test/support/files.js';
import { answering, generated, object, ruleSuite } from '../../test/support/jobs.js';
import { loadSuite } from '../app/load-suite.js';

const date = { type: 'string', format: 'date' };
const input = {
  ...object({
    message: { type: 'string' },
    nights: { type: 'integer', minimum: 1, maximum: 30 },
    alpha: date,
    beta: date,
    stops: { type: 'array', minItems: 1, maxItems: 3, items: object({ gamma: date }) },
  }),
  required: ['message', 'nights', 'alpha', 'stops'],
};
const suiteWith = (assume) => ruleSuite(input, 'nights < 9', { assume, generate: { behavior: { count: 12 } } });

/** A model for which the dates come in this order. */
function ordering(names) {
  const isInOrder = (choice) => {
    const [earlier, later] = choice.split(' before ').map((name) => names.indexOf(name));
    return later > earlier;
  };
  return answering(({ schema }) =>
    Object.fromEntries(
      Object.entries(schema.properties).flatMap(([key, { enum: choices }]) =>
        key.startsWith('pair_') ? [[key, choices.find(isInOrder)]] : [],
      ),
    ),
  );
}

const isOrdered = ({ input: { alpha, beta, stops } }) =>
  stops.every(({ gamma }) => (beta ?? gamma) <= gamma && gamma <= alpha) && alpha <= '2026-06-15';

describe('dates', () => {
  test('a model orders them once, and its lines load and hold without it', async () => {
    const server = await ordering(['beta', 'stops[].gamma', 'alpha', 'today']);
    const { cases, warnings } = await generated(suiteWith([]), server.options);
    expect(cases.map(isOrdered)).toEqual(Array(12).fill(true));
    expect(server.requests.filter(({ schema }) => schema.properties.pair_1)).toHaveLength(1);

    const proposal = warnings.find((warning) => warning.includes('proposes'));
    const lines = proposal.split('\n  - ').slice(1);
    expect(lines).toContain('alpha <= now');
    const plain = await generated(suiteWith(lines.map((line) => line.replace(/^'|'$/g, ''))));
    expect([plain.cases.every(isOrdered), plain.warnings]).toEqual([true, []]);
  });

  test('with no model, those that no line orders are named', async () => {
    const { cases, warnings } = await generated(suiteWith(['alpha <= now']));
    expect(warnings).toEqual([expect.stringMatching(/^No "assume" line orders beta, stops\[\]\.gamma,/)]);
    expect(cases.every(isOrdered)).toBe(false);
  });
});

describe('free text', () => {
  test('a model writes it, at any depth', async () => {
    const fill = ({ arbitrary }) =>
      Object.fromEntries(
        Object.keys(arbitrary)
          .filter((key) => /zweck|beschreibung|bemerkung/.test(key))
          .map((key) => [key, 'Messe']),
      );
    const { cases } = await generated(loadSuite(fixture('domains/spesen')), (await answering(fill)).options);
    const texts = cases.flatMap(({ input: { reise, belege, bemerkung } }) => [
      reise.zweck,
      bemerkung,
      ...belege.map((one) => one.beschreibung),
    ]);
    expect(new Set(texts)).toEqual(new Set(['Messe', undefined]));
    expect(cases.some((one) => one.input.belege.some(({ beschreibung }) => beschreibung))).toBe(true);
  });

  test('with no model, the optional is left out and the required is named', async () => {
    const { cases, warnings } = await generated(loadSuite(fixture('domains/spesen')));
    expect(JSON.stringify(cases)).not.toMatch(/beschreibung|bemerkung/);
    expect(warnings).toContainEqual(expect.stringMatching(/^Nothing shows what reise\.zweck should hold/));
  });
});
