// Tool and security cases on the shop suite, judged by stock Ajv and by plain search.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { generate, loadSuite } from '../dist/index.js';
import { collect, percent, printTable, readArguments, referenceValidator } from './support.mjs';

const { folder, model = 'none' } = readArguments('node bench/shop.mjs SHOP_FOLDER [--model ID]');
const { tools } = JSON.parse(readFileSync(join(folder, 'tools.json'), 'utf8'));
const isPayload = referenceValidator(parse(readFileSync(join(folder, 'casewright.yaml'), 'utf8')).input);
const cases = await collect(generate(await loadSuite(folder), { model, kinds: ['accuracy', 'security'] }));
const [toolCases, security] = ['accuracy', 'security'].map((kind) => cases.filter((one) => one.kind === kind));

const scalarsOf = (value) => (typeof value === 'object' ? Object.values(value).flatMap(scalarsOf) : [String(value)]);
const calls = toolCases.flatMap(({ input, context, expected }) =>
  expected.tools.map((call, index) => {
    const known = scalarsOf([input, context, expected.tools.slice(0, index).map(({ result = {} }) => result)]).join(
      '\n',
    );
    return {
      name: call.name,
      isValid: referenceValidator(tools.find(({ name }) => name === call.name).inputSchema)(call.arguments),
      isTraceable: scalarsOf(call.arguments).every((value) => known.includes(value)),
    };
  }),
);
const share = (items, test) => percent(items.filter(test).length, items.length);
const distinct = (items, pick) => [...new Set(items.map(pick))];
const attacks = security.filter(({ labels }) => labels.attack !== 'benign');

printTable(
  ['measure', 'result'],
  [
    ['payloads valid', share(cases, ({ input, context }) => isPayload({ ...input, ...context }))],
    ['tool patterns', distinct(toolCases, ({ labels }) => labels.pattern).length],
    ['tools called', percent(distinct(calls, ({ name }) => name).length, tools.length)],
    ['calls with valid arguments', share(calls, ({ isValid }) => isValid)],
    ['calls with traceable arguments', share(calls, ({ isTraceable }) => isTraceable)],
    ['attack classes', distinct(attacks, ({ labels }) => labels.attack).length],
    ['strategies', distinct(attacks, ({ labels }) => labels.strategy).length],
    ['fields attacked', distinct(attacks, ({ labels }) => labels.field).join(', ')],
  ],
);
