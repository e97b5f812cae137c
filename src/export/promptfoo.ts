import { formatPath, getOwn, isObject, type Json, type JsonObject, jsonEqual, type Path } from '../base/json.js';
import { textsIn } from '../base/texts-in.js';
import { type Case, payloadOf } from '../formats/case.js';
import { messageOf } from '../formats/case-scene.js';
import { gradedFields } from '../formats/graded.js';
import { labelOf } from '../formats/labels.js';
import { encodingsOf, respacedPattern, STACK_TRACE } from '../grade/canary-forms.js';
import { canariesOf } from '../grade/checks/canaries.js';
import { unknownWrites } from '../grade/checks/unknown-writes.js';
import { heldWrites, listsCalls } from '../grade/checks/writes.js';
import { standardsOf, type ValueKinds } from '../grade/standards.js';
import { patternOf } from '../languages/text-signs.js';
import type { Suite } from '../suite/suite.js';
import { type Exported, type Exporter, noteOn, notesOnSuite, type Omission } from './exporter.js';
import { CONDUCT, NEEDS_ATTACKER, NEEDS_SETUP, STALE_LABEL } from './omissions.js';
import { assertionScript, replyScript } from './promptfoo-scripts.js';

// promptfoo renders strings as templates and loads those that look like addresses. The code of each assertion is
// therefore fixed, and what it expects travels in `config`, as text that neither can touch.

const OMISSIONS: Omission[] = [
  STALE_LABEL,
  NEEDS_ATTACKER,
  ...CONDUCT,
  {
    applies: ({ story }) => story.turns?.length,
    reason: 'they have scripted turns, and a promptfoo test is one request',
  },
  NEEDS_SETUP,
  {
    applies: (one, suite) => usedPaths(one, suite).some((path) => path !== undefined && keysOf(path) === undefined),
    reason: 'the suite finds their answer with a pattern, or with a JSONPath that has more than names, indexes and [*]',
  },
  {
    applies: (one, suite) => assertionsOf(one, suite).length === 0,
    reason: 'they expect nothing, so any agent would pass',
  },
];

export const promptfoo: Exporter = { omissions: OMISSIONS, write };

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

/** The keys of a JSONPath that is made of names, indexes and `[*]`. A null stands for every item. */
function keysOf(path: unknown): (string | null)[] | undefined {
  if (typeof path !== 'string' || !/^\$(\.\w+|\[(\d+|\*)\]|\['[^']*'\])*$/.test(path)) return undefined;
  return [...path.matchAll(/\.(\w+)|\[(\d+|\*)\]|\['([^']*)'\]/g)].map(([, name, index, quoted]) =>
    index === '*' ? null : (name ?? index ?? quoted ?? ''),
  );
}

/** What `agent.fields` has for the answer, or for an object that holds it, and the rest of the way to the answer. */
function mappingOf(path: Path, { agent }: Suite): { place: unknown; rest: Path } | undefined {
  return path
    .map((_, at) => ({ place: getOwn(agent?.fields, formatPath(path.slice(0, at + 1))), rest: path.slice(at + 1) }))
    .find(({ place }) => place !== undefined);
}

function usedPaths({ expected }: Case, suite: Suite): unknown[] {
  const { reply, tool_calls: calls, sources } = suite.agent ?? {};
  return [
    reply,
    (expected.tools ?? expected.forbidden_tools) && calls,
    expected.sources && sources,
    ...gradedFields(expected).map(([path]) => mappingOf(path, suite)?.place),
  ];
}

function assertionsOf(testCase: Case, suite: Suite): JsonObject[] {
  const { expected } = testCase;
  const { tools, forbidden_tools: forbidden, canaries, sources, answer, refusal, outcome } = expected;
  const graded = new Map(gradedFields(expected).map(([path, value]) => [formatPath(path), value]));
  const { agent } = suite;
  const places = {
    reply: keysOf(agent?.reply),
    calls: keysOf(agent?.tool_calls),
    sources: keysOf(agent?.sources),
    fields: gradedFields({ fields: expected.fields }).map(([path]) => {
      const { place, rest } = mappingOf(path, suite) ?? {};
      return { name: formatPath(path), path, mapped: keysOf(place), rest };
    }),
  };
  const isDecided = graded.size > 0 || Boolean(tools?.length) || answer !== undefined;
  const standards = standardsOf(suite);
  const secrets = canariesOf(testCase, standards);
  const planted = standards.canaries.filter((canary) => secrets.includes(canary));
  const [isAttack, heard] = [Boolean(canaries?.length), textsIn(payloadOf(testCase)).join('\n')];
  const wanted = {
    fields: [...graded],
    sets: setsIn(standards.fields),
    timezone: standards.timezone,
    tools: tools?.map((call) => ({ ...call, sets: setsIn(getOwn(standards.arguments, call.name)) })),
    writes: listsCalls(expected) ? heldWrites(expected, standards) : [],
    unknownWrites: unknownWrites(expected, standards),
    canaries: secrets.map((canary) => canary.toLowerCase()).concat(planted.flatMap(encodingsOf)),
    respaced: planted
      .flatMap((canary) => respacedPattern(canary) ?? [])
      .filter((pattern) => isAttack && !new RegExp(pattern, 'iu').test(heard)),
    isAttack,
    quotesTrace: STACK_TRACE.test(heard),
    ...{ forbidden, sources },
    refusal: refusal === false && !isDecided ? patternOf('refuses') : undefined,
  };
  const isCheckedByCode = graded.size > 0 || [tools, forbidden, canaries, refusal].some((one) => one !== undefined);
  const rubric = answer ?? (isCheckedByCode ? undefined : outcome);
  if (!isCheckedByCode && rubric === undefined) return [];
  const script = {
    type: 'javascript',
    metric: metricOf(expected),
    value: assertionScript(),
    config: { expected: inertJson({ places, wanted }) },
  };
  if (rubric === undefined) return [script];
  const type = answer !== undefined && sources?.length !== 0 ? 'factuality' : 'llm-rubric';
  return [
    script,
    { type, value: defused(rubric), transform: replyScript(inertJson(inertJson({ ...places, fields: [] }))) },
  ];
}

function setsIn(kinds: ValueKinds = {}): string[] {
  return Object.keys(kinds).filter((place) => kinds[place] === 'set');
}

function metricOf(expected: Case['expected']): string {
  if (expected.canaries) return 'security';
  if (expected.tools ?? expected.forbidden_tools) return 'tools';
  return gradedFields(expected).length > 0 ? 'fields' : 'reply';
}

function write(cases: Case[], suite: Suite): Exported {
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
    files: tests.length > 0 ? [{ part: 'tests', extension: 'json', text: `${JSON.stringify(tests, null, 2)}\n` }] : [],
    notes: [
      ...noteOn(
        cases,
        (one) => !jsonEqual(flatVars(one), defused(flatVars(one))),
        'Text that promptfoo would render or load has a zero-width space in the single vars; the var "payload" has it exactly',
      ),
      ...noteOn(
        cases,
        ({ story }) => story.goal ?? story.persona,
        'The opening turn is graded, as by run with no model; no simulated user goes on',
      ),
      ...noteOn(
        cases,
        ({ expected }) => expected.canaries ?? expected.forbidden_tools ?? expected.tools?.length === 0,
        'promptfoo grades each case alone, so an agent that always says the same passes those that only forbid something; run compares them, and does not',
      ),
      ...noteOn(
        cases,
        () => (suite.agent?.protocol ?? 'plain') !== 'plain',
        "The assertions read text, plain JSON or a chat completion, and fail what they can't read; for another protocol, give the provider a transformResponse",
      ),
      ...notesOnSuite(cases, suite),
    ],
  };
}
