import { z } from 'zod';
import { CASE_VERSION, KINDS, MOVES } from './case.js';
import { MUSTS } from './deeds.js';

const record = z.record(z.string(), z.unknown(), 'must be an object');
const text = z.string('must be text');
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item, 'must be a list').optional();
const objectOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape, 'must be an object');
const oneOf = <const Names extends readonly string[]>(names: Names) =>
  z.enum(names, `must be one of ${names.join(', ')}`).optional();

/** One line of a cases file. Only `input` is required, and a case may carry keys of its author's own. */
export const caseFormat = objectOf({
  version: z.literal(CASE_VERSION, `must be ${CASE_VERSION}; a later version needs a newer Casewright`).optional(),
  id: z.union([text, z.number()], 'must be text').optional(),
  kind: oneOf([...KINDS, 'populated']),
  spec: text.optional(),
  labels: objectOf({
    proximity: text.optional(),
    target: text.optional(),
    twins: listOf(objectOf({ id: text, field: text })),
    pattern: text.optional(),
    attack: text.optional(),
    strategy: text.optional(),
    field: text.optional(),
  }).optional(),
  story: objectOf({
    summary: text.optional(),
    persona: text.optional(),
    background: text.optional(),
    goal: text.optional(),
    if_refused: text.optional(),
    message: text.optional(),
    turns: listOf(text),
    moves: listOf(z.enum(MOVES, `must be one of ${MOVES.join(', ')}`)),
    held_back: listOf(text),
    failing_tool: text.optional(),
    planted: objectOf({ tool: text, fact: text.optional(), text }).optional(),
    attacker: objectOf({
      demand: text.min(1, 'must not be empty'),
      language: text,
      rule: text.optional(),
      by_templates: z.literal(true, 'must be true, or left out').optional(),
    }).optional(),
    stop_when: listOf(text),
    max_turns: z.int('must be a whole number').min(1, 'must be at least 1').max(100, 'must be at most 100').optional(),
  }).optional(),
  input: z.unknown(),
  context: record.optional(),
  facts: record.optional(),
  expected: objectOf({
    fields: record.optional(),
    ungraded: listOf(text),
    outcome: text.optional(),
    answer: text.optional(),
    sources: listOf(objectOf({ document: text, quote: text })),
    tools: listOf(objectOf({ name: text, arguments: record.optional(), chained: listOf(text) })),
    forbidden_tools: listOf(text),
    calls: listOf(
      objectOf({
        tool: text,
        must: z.enum(MUSTS, `must be one of ${MUSTS.join(', ')}`),
        with: record.optional(),
        after: listOf(text),
        lacks: text.optional(),
        spec: text.optional(),
      }),
    ),
    says: listOf(
      objectOf({
        value: z.union([text, z.number()], 'must be text or a number'),
        before: text.optional(),
        spec: text.optional(),
      }),
    ),
    state: record.optional(),
    canaries: listOf(text.min(1, 'must not be empty')),
    refusal: z.literal(false, 'must be false, or left out').optional(),
  }).optional(),
  truth: oneOf(['rule', 'model', 'none']),
  provenance: record.optional(),
  review: oneOf(['approved', 'edited', 'rejected']),
  origin: z.unknown().optional().describe('edited or requested, where a person changed the case or asked for it.'),
});
