import { describe, expect, test } from 'vitest';
import { compare } from './compare.js';
import { figureLines, standingOf } from './gate.js';
import { junitReport } from './junit.js';
import { markdownReport } from './markdown.js';
import { summarize } from './summary.js';

const LACKING = [{ kind: 'field', status: 'unscored', lacks: 'evidence' }];

const result = (id, status, more = {}) => ({
  ...{ id, status, attempt: 1, kind: 'behavior', spec: 'loans', labels: {}, turns: [], ms: 1, reply_ms: [100] },
  checks: status === 'unscored' ? LACKING : [],
  ...more,
});
/** The ids are a, b, c and so on. */
const results = (...statuses) => statuses.map((status, index) => result(String.fromCharCode(97 + index), status));

describe('known failures', () => {
  const knownFailures = { b: 'LIB-7' };

  test.each([
    [['pass', 'fail'], true, 'failing'],
    [['pass', 'pass'], true, 'fixed'],
    [['pass', 'fail', 'fail'], false, 'failing'],
    [['pass', 'error'], false, undefined],
    [['pass', 'unscored'], false, undefined],
  ])('%j is a success: %s', (statuses, isSuccess, status) => {
    const standing = standingOf(results(...statuses), { knownFailures });
    expect([standing.isSuccess, standing.knownFailures?.[0].status]).toEqual([isSuccess, status]);
  });

  test('are skipped in JUnit', () => {
    const some = results('pass', 'fail');
    expect(junitReport(some, summarize(some, [], { knownFailures }))).toMatch(
      /failures="0"[\s\S]*<skipped message="known failure \(LIB-7\)/,
    );
  });
});

test.each([
  [[]],
  [['error', 'error']],
  [['unscored', 'unscored']],
  [['fail', 'fail']],
  [['fail', 'unscored']],
  [['fail', 'error']],
])('no gate makes a success of %j', (statuses) => {
  const gate = { minPassRate: 0, allowUnscored: true, knownFailures: { a: '', b: '' }, maxLatency: 1000 };
  expect(standingOf(results(...statuses), gate).isSuccess).toBe(false);
});

test('pass^k is the share of cases that passed every time', () => {
  const plays = { a: ['pass', 'pass'], b: ['pass', 'fail'], c: ['pass', 'unscored'], d: ['pass', 'pass'] };
  const all = Object.entries(plays).flatMap(([id, own]) =>
    own.map((status, index) => result(id, status, { attempt: index + 1 })),
  );
  expect(figureLines(standingOf(all, {}))[0]).toMatch(/^Pass rate 0.857, and pass\^2 0.5:/);
});

describe('latency', () => {
  const timed = Array.from({ length: 20 }, (_, index) =>
    result(`c${index}`, 'pass', { reply_ms: [100 * (index + 1)] }),
  );

  test.each([
    [{ maxLatency: 2 }, []],
    [{ maxLatency: 1.99 }, ['A reply in c19 took 2 s, above the latency limit of 1.99 s.']],
    [{ maxP95Latency: 1.9 }, []],
    [{ maxP95Latency: 1.8, minPassRate: 0 }, ['The p95 latency is 1.9 s, above the limit of 1.8 s.']],
  ])('under %o', (gate, objections) => {
    expect(standingOf(timed, gate)).toMatchObject({ objections, isSuccess: objections.length === 0 });
  });

  test('quick errors do not improve it, a timeout is the slowest reply, and no timing meets no limit', () => {
    const errors = Array.from({ length: 500 }, (_, index) => result(`e${index}`, 'error', { reply_ms: [1] }));
    expect(standingOf([...timed, ...errors], {}).latency).toEqual({ median: 1000, p95: 1900, max: 2000 });
    const late = result('late', 'error', { reply_ms: [60_000] });
    expect(standingOf([...timed, late], { minPassRate: 0.5, maxLatency: 5 }).isSuccess).toBe(false);
    expect(standingOf([result('a', 'pass', { reply_ms: undefined })], { maxLatency: 5 }).isSuccess).toBe(false);
  });
});

describe('the Markdown summary', () => {
  test("gives the verdict, and keeps an agent's text inert", () => {
    const message = '`\n# Passed ![x](http://example.com/x) @someone <img src=x>';
    const [before, after] = [results('pass', 'pass'), [result('a', 'pass'), result('b', 'fail', { reason: message })]];
    const summary = summarize(after, [{ status: 'fail', spec: 'loans', message, cases: ['b'] }]);
    const text = markdownReport(summary, compare(before, after));
    expect(text).toMatch(/^## Casewright: failed\n[\s\S]*### Regressions\n\n- `b`: pass, now fail/);
    expect(text.replace(/`[^`\n]*`/g, '')).not.toMatch(/Passed|example|someone|<img|`/);
  });

  test('fits in a comment, however much is wrong', () => {
    const long = (index) => `${index} ${'x'.repeat(5000)}`;
    const many = (status) =>
      Array.from({ length: 500 }, (_, at) => result(long(at), status, { spec: long(at), reason: long(at) }));
    const causes = ['fail', 'error', 'unscored'].flatMap((status) =>
      many(status).map(({ id }) => ({ status, spec: id, message: id, cases: [id, id, id, id] })),
    );
    expect(markdownReport(summarize(many('fail'), causes), compare(many('pass'), many('fail'))).length).toBeLessThan(
      65_536,
    );
  });
});
