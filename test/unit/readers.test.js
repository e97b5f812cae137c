import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CasewrightError } from '../../src/base/errors.js';
import { Random } from '../../src/base/random.js';
import { readDocument } from '../../src/files/read-document.js';
import { readCases } from '../../src/formats/read-cases.js';
import { loadGenerators } from '../../src/generators/load-generators.js';
import { RuleParser } from '../../src/rules/language/parse.js';
import { compileRule } from '../../src/rules/language/rule.js';
import { Rulebook } from '../../src/rules/language/rulebook.js';
import { SceneSchema } from '../../src/schema/scene.js';
import { loadSchema } from '../../src/schema/source.js';
import { parseSuiteFile } from '../../src/suite/suite-file.js';
import { fileWith } from '../support/files.js';
import { NOW, object } from '../support/jobs.js';

const input = object({
  user_message: { type: 'string' },
  n: { type: 'integer' },
  tier: { enum: ['a', 'b'] },
  tags: { type: 'array', items: { type: 'string' } },
});
const schema = new SceneSchema(loadSchema(input));
const occasion = () => ({ random: new Random(1), now: NOW, locale: 'en' });
const textOf = (pieces, gap = '') =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 9 }).map((parts) => parts.join(gap));

function neverCrashes(arbitrary, read, numRuns = 400) {
  const outcomes = new Set();
  const attempt = (value) => {
    try {
      read(value);
      outcomes.add('read');
    } catch (error) {
      if (!CasewrightError.isInstance(error)) throw error;
      outcomes.add('refused');
    }
  };
  fc.assert(fc.property(arbitrary, attempt), { seed: 1, numRuns });
  expect(outcomes).toEqual(new Set(['read', 'refused']));
}

/** Objects of the given keys, with values of any type. */
const treeOf = (keys, scalars) =>
  fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, -1, 0, 2.5, '', ...scalars),
      fc.array(tie('value'), { maxLength: 2 }),
      tie('tree'),
    ),
    tree: fc.dictionary(fc.constantFrom(...keys), tie('value'), { maxKeys: 3, noNullPrototype: true }),
  })).tree;

test('rules', () => {
  const pieces = [
    'n',
    'tier',
    'tags',
    'tags.size()',
    '"a"',
    '1',
    '2.5',
    'null',
    'true',
    '>',
    '==',
    '&&',
    '!',
    '?',
    ':',
    '+',
    '/',
    '(',
    ')',
    '[',
    ']',
    'in',
    '.',
    'has(',
    'timestamp(',
    'tags.all(t,',
    't',
  ];
  const scene = schema.fill(occasion());
  neverCrashes(
    textOf(pieces, ' '),
    (text) =>
      new Rulebook(schema, NOW, [
        compileRule(
          's',
          { let: [], expect: [['answer', { text, place: 'here' }]], isDraft: false },
          new RuleParser(schema, NOW),
        ),
      ]).decide(scene),
    4000,
  );
});

test('schemas', () => {
  const keywords = [
    'type',
    'properties',
    'required',
    'items',
    'enum',
    'const',
    '$ref',
    'allOf',
    'oneOf',
    'not',
    'if',
    'minimum',
    'maxLength',
    'minItems',
    'pattern',
    'format',
    'multipleOf',
    'nullable',
    'a',
  ];
  neverCrashes(
    treeOf(keywords, ['string', 'object', 'array', '#', '#/a', '(', 'date', 'a']),
    (tree) => loadSchema(tree).fill(occasion()),
    3000,
  );
});

test('suites', async () => {
  const generators = await loadGenerators();
  const keys = [
    'product',
    'specs',
    'text',
    'rule',
    'expect',
    'generate',
    'security',
    'attacks',
    'count',
    'agent',
    'url',
    'session',
    'start',
    'headers',
    'command',
    'oops',
  ];
  neverCrashes(treeOf(keys, ['x', '$.a']), (tree) =>
    parseSuiteFile(readDocument(fileWith('casewright.json', tree)), generators),
  );
});

test.each(['jsonl', 'csv', 'json', 'yaml'])('cases in a .%s file', (extension) => {
  const pieces = [
    '{"input": 1}',
    '[{"input": {}}]',
    'input',
    'id,input,n\n',
    'expected.a',
    '\n',
    '\r\n',
    ',',
    ';',
    '"',
    '{',
    '}',
    '[',
    ': ',
    '- ',
    '\ufeff',
    '\0',
    'null',
    '__proto__',
    '&a',
    '*a',
  ];
  neverCrashes(textOf(pieces), (text) => readCases(fileWith(`cases.${extension}`, text), schema));
});
