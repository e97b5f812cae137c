import { describe, expect, test } from 'vitest';
import { NOW, object } from '../../../../test/support/jobs.js';
import { suiteFrom } from '../../../app/load-suite.js';
import { Random } from '../../../base/random.js';
import { parseDocument } from '../../../files/read-document.js';
import { Evaluator } from '../../../rules/language/evaluate.js';
import { bindingsFor } from './bindings.js';
import { translate } from './translate.js';

const count = { type: 'integer', minimum: 0, maximum: 6 };
const day = { type: 'string', format: 'date' };
const line = object({ kind: { enum: ['food', 'taxi'] }, amount: count });
const input = object({
  user_message: { type: 'string' },
  tier: { enum: ['basic', 'plus', 'gold'] },
  nights: count,
  is_member: { type: 'boolean' },
  held_by: { type: ['string', 'null'], minLength: 1 },
  from: day,
  to: day,
  lines: { type: 'array', items: line, maxItems: 3 },
  guest: object({ age: count }),
});
Object.assign(input.properties, { coupon: count, approved: { type: 'boolean', 'x-casewright-is-ground-truth': true } });

const suite = await suiteFrom(
  parseDocument(JSON.stringify({ product: 'Hotel.', now: NOW, input }), 'casewright.json'),
  {},
);
const { schema } = suite.rulebook;
const cel = (code) => translate(code, bindingsFor(schema), { name: 'result', type: 'any' });

describe('the rule gives what the JavaScript does', () => {
  const scenes = Array.from({ length: 80 }, (_, seed) =>
    schema.fill({ random: new Random(seed), now: NOW, locale: 'en' }),
  );
  for (const [index, { payload }] of scenes.entries())
    Object.assign(payload, { from: '2026-03-20', to: `2026-03-${10 + (index % 20)}` });
  const names = Object.keys(input.properties);

  test.each([
    "if (tier === 'gold') return true; if (nights > 3 || !is_member) return false; return true;",
    "if (is_member) { if (nights < 2) return 'a'; else if (nights > 4) return 'b'; } else if (tier != 'plus') { return 'c' } return 'd';",
    "let p = 5; if (is_member) { p -= 1; if (nights > 4) return 0; } else { p *= 2; } if (tier === 'plus') p++; return p + nights;",
    "let p; switch (tier) { case 'basic': case 'plus': p = 1; break; default: p = 2; } return p * Math.max(0, nights - 2);",
    'const base = { basic: 6, plus: 12, gold: 25 }; return base[tier] + (is_member ? -1 : 4);',
    "return ['plus', 'gold'].includes(tier) && !held_by && nights !== 2;",
    "return held_by === null || held_by === 'x' ? 1 : 2;",
    'if (coupon > 2) return true; return coupon === undefined && is_member == true;',
    'return (coupon || 3) + (coupon ?? 1);',
    'if (!nights) return false; return guest.age >= nights;',
    'const days = (new Date(to) - new Date(from)) / (1000 * 60 * 60 * 24); return Math.abs(days) <= 7;',
    'return new Date(to).getTime() - new Date(from).getTime() > 7 * 86400000;',
    'return lines.reduce((most, l) => Math.max(most, l.amount), 2) > nights;',
    "return lines.every((l) => l.kind !== 'food' || l.amount <= 4) && lines.reduce((s, { amount }) => s + amount, 0) < 9;",
    "return lines.filter(function (l) { return l.kind === 'taxi'; }).length;",
    "let sum = 0; for (const l of lines) { if (l.kind === 'food' && l.amount > 4) return -1; sum += l.amount; } return sum;",
    "let n = 1; for (let i = 0; i < lines.length; i++) { if (lines[i].kind === 'taxi') n += lines[i].amount; } return n;",
    'let ok = true; lines.forEach((l) => { if (l.amount > 4) ok = false; }); return ok;',
    'let seen = false; for (const l of lines) if (l.amount > 4) seen = true; return seen && is_member;',
    'const limit = 2; if (is_member) { const limit = 5; if (nights > limit) return 1; } return nights > limit ? 2 : 3;',
  ])('%s', (code) => {
    const [{ expr }] = suite.ruleFrom('spec', { expect: { result: cel(code) } }).outputs;
    const run = new Function(...names, code);
    const expected = scenes.map(({ payload }) => run(...names.map((name) => payload[name])));
    expect(scenes.map((scene) => new Evaluator(scene).valueOf(expr))).toEqual(expected);
    expect(new Set(expected).size).toBeGreaterThan(1);
  });
});

test.each([
  'nights <= 3 && is_member',
  'result = nights <= 3 && isMember;',
  'if (nights > 3) { return false; } else if (!is_member) { return false; } else { return true; }',
  'function decide(is_member, nights) { if (nights <= 3 && is_member) return true; }',
  'if (nights > 3) return { result: false }; return { result: is_member };',
  'const MOST = 3; function decide() { return nights <= MOST && is_member; }',
  'const decide = ({ nights, is_member }) => ({ result: nights <= 3 && is_member });',
  'function decide(request) { const { nights } = request; return nights <= 3 && request.is_member; }',
])('however the code is wrapped, the rule reads plainly: %s', (code) => {
  expect(cel(code)).toBe('nights <= 3 && is_member');
});

test.each([
  ['return approved;', '"approved"'],
  ['return process.exit(1);', '"process"'],
  ['while (true) {}', 'WhileStatement'],
  ['return nights <', 'not JavaScript'],
  ['return now - now <= 7;', 'a time with no unit'],
  ['const isShort = (n) => nights < 3; return !isShort(1);', 'ArrowFunctionExpression'],
  ['let t = 0; for (const l of lines) { t += l.amount; if (t > 5) return false; } return true;', 'its own total'],
  ['let ok = true; for (const l of lines) ok = l.amount > 2; return ok;', 'its own total'],
  ['for (const l of lines) { if (l.amount > 2) return true; else return false; }', 'several results'],
  ['for (const l of lines) return l.amount;', 'several results'],
  [`let a = nights; ${'a = a * a; '.repeat(40)} return a;`, 'so long'],
  ['const a = 1;', 'returns nothing'],
])('what a rule cannot say is refused: %s', (code, fault) => {
  expect(() => cel(code)).toThrow(fault);
});

test('a small number beside two dates counts days', () => {
  expect(cel('to - from <= (is_member ? 30 : 7)')).toBe('days_between(from, to) <= (is_member ? 30 : 7)');
  expect(cel('to <= from + 1')).toBe('to <= from + duration("86400s")');
});
