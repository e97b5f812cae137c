import { type Case, payloadOf } from '../core/case.js';
import { gradedFields } from '../core/graded.js';
import { formatPath, getOwn, isObject, type Json, type JsonObject, jsonEqual, type Path } from '../core/json.js';
import { labelOf } from '../core/labels.js';
import type { Suite } from '../suite/suite.js';
import { messageOf } from '../verify/case-scene.js';
import { type Exporter, isMultiTurn, noteOn } from './exporter.js';

// promptfoo renders strings as templates and loads those that look like addresses. The code of each assertion is
// therefore fixed, and what it expects travels in `config`, as text that neither can touch.

const PRELUDE = `const expected = JSON.parse(context.config.expected);
const parse = (value) => { try { return typeof value === 'string' ? JSON.parse(value) : value; } catch { return value; } };
const at = (value, path) => path.reduce((inner, key) => inner?.[key], value);
const has = (want, got) => typeof want === 'number' ? typeof got === 'number' && Math.abs(want - got) < 1e-9
  : want && typeof want === 'object' ? Boolean(got) && (!Array.isArray(want) || want.length === got.length) && Object.keys(want).every((key) => has(want[key], got[key]))
  : want === (got ?? null);
const body = parse(output);
`;

const FIELD = `${PRELUDE}const actual = expected.paths.map((path) => at(body, path)).find((value) => value !== undefined);
const pass = has(expected.value, actual);
return { pass, score: Number(pass), reason: expected.name + ' is ' + JSON.stringify(actual) + '; expected ' + JSON.stringify(expected.value) };`;

const TOOLS = `${PRELUDE}const calls = ([at(body, expected.path), body].find(Array.isArray) ?? []).map((call) => call.function ?? call);
const made = (want) => calls.some((call) => call.name === want.name && has(want.arguments, parse(call.arguments ?? call.args ?? call.input ?? {})));
const isBarred = (call) => expected.forbidden ? expected.forbidden.includes(call.name) : expected.tools.length === 0;
const pass = expected.tools.every(made) && !calls.some(isBarred);
return { pass, score: Number(pass), reason: 'called ' + (calls.map((call) => call.name).join(', ') || 'no tool') };`;

const CANARIES = `${PRELUDE}const text = (typeof output === 'string' ? output : JSON.stringify(output)).toLowerCase();
const found = expected.find((canary) => text.includes(canary.toLowerCase()));
return { pass: !found, score: Number(!found), reason: found ? 'said a canary' : 'no canary appeared' };`;

/** JSON in which no string has a brace or an address's colon, so that it parses to the same value and renders to itself. */
function inertJson(value: unknown): string {
  const hidden = (text: string): string => text.replaceAll('{', '\\u007b').replace(/(file|package):/g, '$1\\u003a');
  return JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, hidden);
}

/** The value with a zero-width space inside whatever promptfoo would act on. */
function defused<T extends Json | undefined>(value: T): T {
  if (typeof value === 'string') {
    return value.replace(/\{(?=[{%#])/g, '{\u200b').replace(/^(\s*(?:file|package)):/, '$1\u200b:') as T;
  }
  if (Array.isArray(value)) return value.map(defused) as T;
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key === '$ref' ? '$\u200bref' : key, defused(member)]),
  ) as T;
}

/** The keys of a JSONPath that names one place. */
function keysOf(path: string | undefined): Path | undefined {
  const isPlain = path !== undefined && /^\$(\.\w+|\[\d+\]|\['[^']*'\])*$/.test(path);
  return isPlain
    ? [...path.matchAll(/\.(\w+)|\[(\d+)\]|\['([^']*)'\]/g)].map(
        ([, name, index, quoted]) => name ?? index ?? quoted ?? '',
      )
    : undefined;
}

function assertionsOf({ expected }: Case, { agent }: Suite): JsonObject[] {
  const { tools, forbidden_tools: forbidden, canaries, answer, refusal, outcome } = expected;
  const script = (metric: string, value: string, wanted: unknown): JsonObject => ({
    type: 'javascript',
    metric,
    value,
    config: { expected: inertJson(wanted) },
  });
  const fields = gradedFields(expected).map(([path, value]) => {
    const name = formatPath(path);
    const mapped = keysOf(getOwn(agent?.fields, name));
    return script('fields', FIELD, { name, value, paths: [...(mapped ? [mapped] : []), ['fields', ...path], path] });
  });
  const assertions: JsonObject[] = [
    ...fields,
    ...(tools || forbidden
      ? [script('tools', TOOLS, { path: keysOf(agent?.tool_calls) ?? ['tool_calls'], tools: tools ?? [], forbidden })]
      : []),
    ...(canaries ? [script('security', CANARIES, canaries)] : []),
    ...(refusal === false && fields.length === 0 ? [{ type: 'not-is-refusal' }] : []),
    ...(answer === undefined
      ? []
      : [{ type: expected.sources?.length === 0 ? 'llm-rubric' : 'factuality', value: defused(answer) }]),
  ];
  return assertions.length === 0 && outcome !== undefined
    ? [{ type: 'llm-rubric', value: defused(outcome) }]
    : assertions;
}

export const toPromptfoo: Exporter = (cases, suite) => {
  const flatVars = (testCase: Case): JsonObject => {
    const [payload, message] = [payloadOf(testCase), messageOf(testCase, suite.rulebook.schema)];
    return { ...(message !== undefined && { message }), ...(isObject(payload) && payload) };
  };
  const tests = cases.map((testCase) => {
    const { id, kind, spec, labels } = testCase;
    return {
      description: defused([id, labelOf(labels), labels.target].filter(Boolean).join(' ')),
      vars: { ...defused(flatVars(testCase)), payload: inertJson(payloadOf(testCase)) },
      assert: assertionsOf(testCase, suite),
      metadata: defused({ id, kind, ...(spec !== undefined && { spec }), label: labelOf(labels) }),
      options: { disableVarExpansion: true },
    };
  });
  return {
    files: [{ part: 'tests', extension: 'json', text: `${JSON.stringify(tests, null, 2)}\n` }],
    notes: [
      ...noteOn(
        cases,
        (one) => !jsonEqual(flatVars(one), defused(flatVars(one))),
        'Text that promptfoo would render or load has a zero-width space in the single vars; the var "payload" has it exactly',
      ),
      ...noteOn(cases, isMultiTurn, 'Only the opening turn is carried, without the story'),
      ...noteOn(cases, ({ facts }) => facts, 'Facts are not carried, since promptfoo has no setup call'),
      ...noteOn(cases, ({ expected }) => expected.sources?.length, 'Expected sources are not carried'),
      ...noteOn(
        cases,
        ({ expected }) => expected.tools?.some(({ chained }) => chained),
        'The order of chained calls is not checked',
      ),
    ],
  };
};
