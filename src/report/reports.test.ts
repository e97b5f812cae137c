import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { fileWith } from '../../test/support/files.js';
import { readResults } from '../formats/read-results.js';
import { compare, sharesNoCase } from './compare.js';
import { htmlReport } from './html.js';
import { junitReport } from './junit.js';
import { summarize, summarizeStopped } from './summary.js';

const NASTY = '"><script>alert(1)</script> & \u0007 \ud800 ]]>';
const results = ['pass', 'fail', 'error', 'unscored'].map((status) => ({
  id: `${status}${NASTY}`,
  attempt: 1,
  kind: 'behavior',
  spec: 'a.b',
  labels: { target: NASTY },
  status,
  reason: NASTY,
  checks: [{ status: 'fail', by: 'code', reason: NASTY }],
  turns: [{ input: { NASTY }, message: NASTY, reply: NASTY }],
  ms: 1500,
}));
const summary = summarize(results, [{ status: 'fail', message: NASTY, cases: [results[1].id] }]);

function tagsOf(text, xmlMode) {
  const tags = [];
  new Parser({ onopentag: (name, attributes) => tags.push({ name, attributes }) }, { xmlMode }).end(text);
  return tags;
}

test('JUnit has a failure for a gate that was missed with no case failing', () => {
  const lacking = [results[0], { ...results[3], checks: [{ status: 'unscored', lacks: 'evidence' }] }];
  const failuresWith = (gate) =>
    tagsOf(junitReport(lacking, summarize(lacking, [], gate)), true).filter(({ name }) => name === 'failure');
  expect(failuresWith({})).toMatchObject([{ attributes: { message: expect.stringMatching(/lacked the evidence/) } }]);
  expect(failuresWith({ allowUnscored: true })).toEqual([]);
});

test('and for a run that was stopped, in which a known failure is still none', () => {
  const [played, knownFailures] = [results.slice(0, 2), { [results[1].id]: 'Not mended yet.' }];
  const stopped = summarizeStopped(played, { cases: results, repeat: 1 }, [], { knownFailures });
  expect(tagsOf(junitReport(played, stopped), true).filter(({ name }) => name === 'failure')).toMatchObject([
    { attributes: { message: expect.stringMatching(/run stopped/) } },
  ]);
});

test('JUnit says once what the run does not show', () => {
  const xml = junitReport(results, { ...summary, untested: ['<fees>'], changedPassages: 1 });
  expect(tagsOf(xml, true).filter(({ name }) => name === 'system-out')).toHaveLength(1);
  expect(xml).toMatch(/<system-out>Untested.*fees.*The policy has changed in 1 cited passage/);
});

test('JUnit keeps the four results apart, and holds only what XML allows', () => {
  const xml = junitReport(results, summary);
  const tags = tagsOf(xml, true);
  expect(tags.map(({ name }) => name).join(' ')).toBe(
    'testsuites testsuite testcase testcase failure testcase error testcase skipped',
  );
  expect(tags[1].attributes).toEqual({
    name: 'behavior.a_b',
    tests: '4',
    failures: '1',
    errors: '1',
    skipped: '1',
    time: '6.000',
  });
  expect([xml.includes('\u0007'), xml.isWellFormed()]).toEqual([false, true]);
});

test('the HTML report loads nothing and runs nothing', () => {
  const tags = tagsOf(htmlReport(NASTY, results, summary));
  expect(
    tags.filter(
      ({ name, attributes }) => /script|link|img/.test(name) || attributes.src || /^[^#]/.test(attributes.href ?? '#'),
    ),
  ).toEqual([]);
  expect(tags.filter(({ name }) => name === 'details')).toHaveLength(4);
});

const GRADED = {
  p: { status: 'pass' },
  f: { status: 'fail' },
  e: { status: 'error' },
  u: { status: 'unscored', checks: [{ lacks: 'evidence' }] },
  j: { status: 'unscored', checks: [{ lacks: 'judge' }] },
};
const resultsOf = (letters) =>
  [...letters].map((letter, id) => ({ id: String(id), labels: {}, checks: [], ...GRADED[letter] }));

test.each([
  [true, 'pj', {}],
  [false, 'jj', { allowUnscored: true }],
  [false, 'pu', {}],
  [true, 'pu', { allowUnscored: true }],
  [false, 'pe', { allowUnscored: true }],
  [false, 'pf', {}],
  [true, 'pppfj', { minPassRate: 0.75 }],
  [false, 'pppfe', { minPassRate: 0.75 }],
  [false, 'pppu', { minPassRate: 0.75 }],
  [false, 'ee', { minPassRate: 0 }],
])('success is %s for the results %s with %j', (isSuccess, letters, gate) => {
  expect(summarize(resultsOf(letters), [], gate).isSuccess).toBe(isSuccess);
});

test('an error is no regression and no fix', () => {
  const { regressions, fixes, errors, unchanged } = compare(resultsOf('pefepfe'), resultsOf('epeffpe'));
  expect([...[regressions, fixes, errors].map((shifts) => shifts.map(({ id }) => id).join('')), unchanged]).toEqual([
    '4',
    '5',
    '0123',
    1,
  ]);
});

const repeats = (letters) => resultsOf(letters).map((one) => ({ ...one, id: 'a' }));

test.each([
  ['ppf', 'fff', ['it passed 2 of 3 plays, and now passes none']],
  ['pfe', 'eff', ['it passed 1 of 2 plays, and now passes none']],
  ['ppf', 'pff', []],
  ['pff', 'fff', []],
  ['ppf', 'f', []],
  ['fff', 'fff', []],
])('from the plays %s to %s, the regressions are %j', (earlier, later, reasons) => {
  const { regressions, unchanged } = compare(repeats(earlier), repeats(later));
  expect([regressions.map(({ reason }) => reason), unchanged]).toEqual([reasons, 1 - reasons.length]);
});

test('one error among repeats hides no regression, and cases that were never graded compare nothing', () => {
  expect(compare(repeats('epp'), repeats('fff')).regressions).toHaveLength(1);
  expect(['j', 'p'].map((later) => sharesNoCase(resultsOf('j'), resultsOf(later)))).toEqual([true, false]);
});

test('an empty file is no run to compare with', () => {
  expect(() => readResults(fileWith('results.jsonl', '\n'))).toThrow('results.jsonl: no results');
});
