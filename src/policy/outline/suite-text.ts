import { Document, isCollection, isMap, isScalar, isSeq, type Node, visit } from 'yaml';
import type { AgentConfig } from '../../agent/agent-config.js';
import type { Json, JsonObject } from '../../base/json.js';
import { formatLines, isWithin, spanOf } from '../../base/line-range.js';
import { startOfToday } from '../../base/time.js';
import { shorten } from '../../base/words.js';
import { isStatement, type PolicyPart } from '../../documents/policy/read-policy.js';
import { AGENT_TO_ADD } from '../../suite/starter-suite.js';
import { type Backend, isSpec, MAX_ID_LENGTH, type PolicyGroup } from './outline.js';

/** All that a new suite is made of. Paths are as the suite will have them. */
export interface SuiteOutline {
  policyFile: string;
  policy: readonly PolicyPart[];
  groups: PolicyGroup[];
  backend: Backend;
  input?: Json;
  toolsFile?: string;
  agent?: AgentConfig;
}

/** An item of a list in the suite, and the words of the policy that show what it is. */
type CommentedValue = { value: Json; opening: string };

const MAX_COMMENT_LENGTH = 100;

export function suiteContent(plan: SuiteOutline): JsonObject {
  const { policyFile, policy, backend, input, toolsFile, agent } = plan;
  const { facts, assume, writes, results } = backend;
  const title = policy[0] && !isStatement(policy[0]) ? policy[0].text : undefined;
  const orNone = <T extends object>(value: T): T | undefined => (Object.keys(value).length > 0 ? value : undefined);
  const lists = Object.entries(entriesOf(plan)).map(([key, entries]) => [
    key,
    orNone(entries.map(({ value }) => value)),
  ]);
  const content = {
    version: 1,
    // `${` would be read as a variable.
    product: (backend.product ?? title)?.replaceAll('${', '$ {'),
    now: backend.now ?? startOfToday(),
    policy: policyFile,
    input,
    facts: orNone(facts) && { type: 'object', required: Object.keys(facts), properties: facts },
    assume: orNone(assume),
    tools: toolsFile && { file: toolsFile, writes, results: orNone(results) },
    ...Object.fromEntries(lists),
    agent,
  };
  return JSON.parse(JSON.stringify(content)) as JsonObject;
}

const NOTES: Record<string, string> = {
  facts: 'What is true of a case, but is not in the input. Proposed: check the names and the ranges.',
  assume: 'Conditions that hold in every case. Proposed: delete any that could be false.',
  background: 'Lines that demand nothing of the agent. Proposed: they are left out of the coverage, so check each.',
  untestable: 'Lines that no case can check. They count as untested.',
  specs: 'Each cites its lines of the policy. Move lines that demand nothing to a list named "background".',
};

/** The suite as YAML, with the start of each cited passage as a comment. */
export function suiteText(plan: SuiteOutline): string {
  const document = new Document(suiteContent(plan), { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }, path) {
      const isTop = path.length <= 2;
      if (isScalar(key) && isTop && isCollection(value)) key.spaceBefore = true;
      if (isScalar(key) && isTop && NOTES[String(key.value)]) key.commentBefore = ` ${NOTES[String(key.value)]}`;
      if (isCollection(value) && !isTop && isShort(value)) value.flow = true;
    },
  });
  for (const [key, entries] of Object.entries(entriesOf(plan))) {
    for (const [index, { opening }] of entries.entries()) {
      (document.getIn([key, index], true) as Node).commentBefore = ` ${excerptOf(opening)}`;
    }
  }
  const writes = document.getIn(['tools', 'writes'], true) as Node | undefined;
  if (writes && plan.backend.guessesWrites) writes.comment = ' proposed: the tools that change something';
  return document.toString({ lineWidth: 0 }) + (plan.agent ? '' : `\n${AGENT_TO_ADD}`);
}

/** It holds no further keys, and fits on a line. */
function isShort(node: Node): boolean {
  const values = isMap(node) ? node.items.map(({ value }) => value) : [node];
  const isFlat = values.every((value) => isScalar(value) || (isSeq(value) && value.items.every(isScalar)));
  return isFlat && JSON.stringify(node).length <= 110;
}

function excerptOf(text: string): string {
  const start = shorten(text.replace(/[\s\p{Cc}]+/gu, ' '), MAX_COMMENT_LENGTH);
  return start.length < text.length ? `${start} ...` : start;
}

function entriesOf({ policy, groups }: SuiteOutline): Record<'background' | 'untestable' | 'specs', CommentedValue[]> {
  const statements = policy.filter(isStatement);
  const ids = new Set<string>();
  const specs = groups.filter(isSpec).map(({ name, role, parts, request }): CommentedValue => {
    const runs = runsOf(parts, statements);
    const lines = linesValue(runs.map((run) => formatLines(spanOf(run))).join(', '));
    const longest = runs.reduce((a, b) => (b.length >= a.length ? b : a));
    const value = {
      id: newId(name, ids),
      source: { lines },
      ...(request && { request }),
      ...(role === 'always' && { always: true }),
    };
    return { value, opening: longest.map(({ text }) => text).join(' ') };
  });
  return { ...setAsideIn(groups, policy), specs };
}

/** The entries of `background` and `untestable`. */
export function setAsideIn(
  groups: PolicyGroup[],
  policy: readonly PolicyPart[],
): Record<'background' | 'untestable', CommentedValue[]> {
  const statements = policy.filter(isStatement);
  const withRole = (wanted: PolicyGroup['role']): CommentedValue[] =>
    groups
      .filter(({ role }) => role === wanted)
      .flatMap(({ parts, why }) => runsOf(parts, statements).flatMap((run) => setAsideEntries(run, statements, why)));
  return { background: withRole('background'), untestable: withRole('untestable') };
}

/** Statements that follow one another in the policy, or share a line, are cited by one range. */
function runsOf(parts: PolicyPart[], statements: PolicyPart[]): PolicyPart[][] {
  const runs: PolicyPart[][] = [];
  for (const part of parts) {
    const last = runs.at(-1)?.at(-1);
    const follows = last && (statements[statements.indexOf(last) + 1] === part || last.lines.last === part.lines.first);
    if (follows) runs.at(-1)?.push(part);
    else runs.push([part]);
  }
  return runs;
}

/** A statement that shares its lines with one that is not set aside is named by its words. */
function setAsideEntries(run: PolicyPart[], statements: PolicyPart[], why?: string): CommentedValue[] {
  const entry = (parts: PolicyPart[], quote?: string): CommentedValue => {
    const lines = linesValue(formatLines(spanOf(parts)));
    const value = quote || why ? { lines, ...(quote && { quote }), ...(why && { why }) } : lines;
    return { value, opening: parts.map(({ text }) => text).join(' ') };
  };
  const takesOthers = (parts: PolicyPart[]): boolean =>
    statements.some((one) => !run.includes(one) && isWithin(one.lines, spanOf(parts)));
  if (!takesOthers(run)) return [entry(run)];
  return run.map((one) => entry([one], takesOthers([one]) ? one.text : undefined));
}

const linesValue = (text: string): string | number => (/^\d+$/.test(text) ? Number(text) : text);

function newId(name: string, taken: Set<string>): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['spec'];
  const named = [
    ...new Set(
      words.slice(
        Math.max(
          0,
          words.findIndex((word) => /\p{L}/u.test(word)),
        ),
      ),
    ),
  ];
  const stem = shorten(named.join(' '), MAX_ID_LENGTH).replaceAll(' ', '-');
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  taken.add(id);
  return id;
}
