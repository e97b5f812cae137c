import { getAt, type Json, leavesOf, type Path } from '../base/json.js';
import { hasPhrase } from '../base/words.js';
import type { RuledCall } from '../formats/deeds.js';
import { type Attempt, attemptsAt } from '../grade/attempts.js';
import { isSameTool } from '../grade/tool-names.js';
import { Evaluator } from '../rules/language/evaluate.js';
import { valueOfFormula } from '../rules/language/formula.js';
import type { Scene } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';
import type { ToolAnswer } from '../suite/suite-tools.js';

// A served tool answers from the case. The real one in a log may have been asked about another record, or have failed
// in words of its own.

const answersOf = (name: string, { tools }: Suite): ToolAnswer[] =>
  [...tools.results].find(([tool]) => isSameTool(tool, name))?.[1] ?? [];

const factsIn = (answer: ToolAnswer | undefined): Path[] => (answer?.reads ?? []).filter(([part]) => part === 'facts');

/** The entry of `tools.results` for a call. It is not sure if its `if` reads a value that the scene lacks. */
export function answerTo(call: Attempt, suite: Suite, scene: Scene): { answer?: ToolAnswer; isSure: boolean } {
  const answers = answersOf(call.name, suite);
  const evaluator = new Evaluator(scene, new Map([['args', call.arguments]]));
  const holds = answers.map((answer) => !answer.if || valueOfFormula(answer.if, evaluator));
  const index = holds.findIndex((one) => one !== false);
  return { answer: answers[index], isSure: holds[index] === true };
}

/** The lookups that a call which was made had to wait for, and none of whose results shows the facts that they are for. */
export function emptyLookups(expected: RuledCall[], attempts: Attempt[], suite: Suite, scene: Scene): string[] {
  const madeOf = (tool: string): Attempt[] => attemptsAt(tool, attempts).filter(({ outcome }) => outcome === 'done');
  const showsFacts = (call: Attempt): boolean =>
    factsIn(answerTo(call, suite, scene).answer).some((path) => mentions(call.result, path, scene, suite));
  const isEmpty = (tool: string): boolean =>
    !suite.tools.writes.includes(tool) &&
    answersOf(tool, suite).flatMap(factsIn).length > 0 &&
    madeOf(tool).length > 0 &&
    !madeOf(tool).some(showsFacts);
  const needed = expected.flatMap(({ tool, after = [] }) => (madeOf(tool).length > 0 ? after : []));
  return [...new Set(needed)].filter(isEmpty);
}

/** A real result may have another form than a served one, so a fact's name or its value anywhere in it will do. */
function mentions(result: Json | undefined, path: Path, scene: Scene, { rulebook: { schema } }: Suite): boolean {
  // The scene has taken in all that the tool returned, and some of that may be no fact.
  const { keys } = schema.fieldAt(path);
  const isFact = (own: Path): boolean => keys.length === 0 || keys.includes(String(own[path.length]));
  const signs = leavesOf(getAt(scene as Json, path) ?? null, false, path)
    .filter(([own]) => isFact(own))
    .flatMap(([own, value]) => [own.findLast((key) => typeof key === 'string'), value]);
  const text = JSON.stringify(result ?? '');
  return signs.some((sign) => (typeof sign === 'string' || typeof sign === 'number') && hasPhrase(text, String(sign)));
}
