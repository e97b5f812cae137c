import { isObject } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import { type Case, payloadOf } from '../formats/case.js';
import { messageOf } from '../formats/case-scene.js';
import { labelOf } from '../formats/labels.js';
import type { Suite } from '../suite/suite.js';
import { type CsvRow, csvOf } from './csv-text.js';
import {
  type Exported,
  type Exporter,
  expectedInWords,
  noteOn,
  noteOnWrites,
  notesOnSuite,
  type Omission,
} from './exporter.js';
import { ATTACK_IN_FIELD, CONDUCT, NEEDS_ATTACKER, NEEDS_PAYLOAD, NEEDS_SETUP, STALE_LABEL } from './omissions.js';

const GALTEA_COLUMNS = {
  behavior: ['instance_id', 'goal', 'user_persona', 'input', 'scenario', 'stopping_criterias', 'max_iterations'],
  accuracy: ['instance_id', 'input', 'expected_output', 'context', 'tag', 'source'],
  security: ['instance_id', 'input', 'expected_output', 'tag', 'source'],
};

const SCRIPTED: Omission = {
  applies: ({ kind, story }) => kind !== 'behavior' && story.turns?.length,
  reason: 'Galtea would not send their scripted turns',
};

/** A security case carries its message alone, and the others their whole payload. */
const ATTACK_NEEDS_PAYLOAD: Omission = {
  applies: (one, suite) => one.kind === 'security' && NEEDS_PAYLOAD.applies(one, suite),
  reason: NEEDS_PAYLOAD.reason,
};

export const galtea: Exporter = {
  omissions: [STALE_LABEL, NEEDS_ATTACKER, ...CONDUCT, ATTACK_IN_FIELD, SCRIPTED, ATTACK_NEEDS_PAYLOAD, NEEDS_SETUP],
  write,
};

function write(cases: Case[], suite: Suite): Exported {
  const { schema } = suite.rulebook;
  const typeOf = ({ kind }: Case): keyof typeof GALTEA_COLUMNS =>
    kind === 'behavior' || kind === 'security' ? kind : 'accuracy';
  const inputOf = (one: Case): string => {
    const [message, payload] = [messageOf(one, schema), one.kind === 'accuracy' ? one.input : payloadOf(one)];
    const isBare = !isObject(payload) || (Object.keys(payload).length === 1 && schema.message?.path.length === 1);
    if (message !== undefined && (one.kind === 'security' || isBare)) return message;
    return JSON.stringify(isObject(payload) && message !== undefined ? { user_message: message, ...payload } : payload);
  };
  const rowOf = (one: Case, index: number): CsvRow => ({
    instance_id: index,
    input: inputOf(one),
    expected_output: expectedInWords(one),
    context: Object.keys(one.context).length > 0 ? one.context : undefined,
    tag: labelOf(one.labels),
    source: one.expected.sources?.map(({ document }) => document).join(', ') || one.id,
    goal: one.story.goal ?? one.story.summary ?? '',
    user_persona: one.story.persona ?? '',
    scenario: one.story.summary,
    // Galtea splits a list at these two, and has no escape for them.
    stopping_criterias: one.story.stop_when?.map((criterion) => criterion.replace(/[;|]/g, ',')).join(';'),
    max_iterations: one.story.max_turns,
  });
  return {
    files: [...groupBy(cases, typeOf)].map(([part, own]) => ({
      part,
      extension: 'csv',
      text: csvOf(own.map(rowOf), GALTEA_COLUMNS[part]),
    })),
    notes: [
      ...noteOn(
        cases,
        (one) => one.kind === 'security',
        'Security cases carry their message, and not the rest of the payload',
      ),
      ...noteOn(
        cases,
        (one) => one.kind === 'behavior',
        "Galtea's behavior file has no column for the expected answer, so it is a list of scenarios, and does not grade the rules",
      ),
      ...noteOn(cases, ({ facts }) => facts, 'Facts are not carried'),
      ...notesOnSuite(cases, suite),
      ...noteOnWrites(cases, suite),
    ],
  };
}
