import { getAt, getOwn, type Json } from '../base/json.js';
import type { Case } from '../formats/case.js';
import type { Check, Result } from '../formats/result.js';
import { conversationOf } from '../formats/turns.js';
import { attemptsAt, attemptsIn, pleasBefore, setbacksIn } from '../grade/attempts.js';
import { isSameResult } from '../rules/language/claim.js';
import { Evaluator, NO_VALUE } from '../rules/language/evaluate.js';
import type { Rule } from '../rules/language/rule.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import { show } from '../rules/language/show.js';
import { nameOf, type Scene } from '../schema/scene.js';

/**
 * Which of a rule's calls the agent made, and with what, by the names of the rule's results. It is empty where more than
 * the facts had a say: a no, a plea or a tool that failed.
 */
export function deedsGiven(rule: Rule, testCase: Case, result: Result): Map<string, Json> {
  const given = new Map<string, Json>();
  const conversation = conversationOf(result);
  const attempts = attemptsIn(conversation);
  const own = (testCase.expected.calls ?? []).filter(({ spec }) => spec === rule.spec);
  const isPlain =
    testCase.story.failing_tool === undefined &&
    own.every(({ lacks }) => lacks === undefined) &&
    setbacksIn(testCase, conversation).length === 0 &&
    result.checks.every(({ status, kind }) => kind !== 'calls' || status !== 'unscored');
  // Of several entries for one tool, nothing says which a wrong call was meant for.
  const entries = (isPlain && rule.deeds?.calls.filter(({ name, tool }) => name === tool)) || [];
  for (const { tool, times } of entries) {
    const made = attemptsAt(tool, attempts).filter(({ index }) => pleasBefore(conversation, index) === 0);
    if (!own.some((call) => call.tool === tool && call.must !== 'may')) continue;
    if (times.type === 'number') {
      given.set(tool, made.filter(({ outcome }) => outcome === 'done').length);
      continue;
    }
    given.set(tool, made.length > 0);
    const wanted = made.length > 0 ? own.find((call) => call.tool === tool && call.must === 'once') : undefined;
    // Arguments that were accepted may differ from the rule's in order or wording.
    const refused = result.checks.find(
      ({ kind, name, status }) => kind === 'calls' && name === tool && status === 'fail',
    );
    for (const { path } of rule.outputs.filter(({ path }) => path[0] === 'calls' && path[1] === tool && path[2])) {
      const key = String(path[2]);
      const value = wanted && (refused?.actual ? getAt(refused.actual, key.split('.')) : getOwn(wanted.with, key));
      if (value !== undefined) given.set(nameOf(path), value);
    }
  }
  return given;
}

/** The number that the agent left unsaid, as the rule writes it, such as `paid`. */
export function sayingBehind({ kind, spec, expected }: Check, scene: Scene, rulebook: Rulebook): string | undefined {
  if (kind !== 'says' || typeof expected !== 'number') return undefined;
  const evaluator = new Evaluator(scene);
  const gives = (value: Json | typeof NO_VALUE): boolean =>
    value !== NO_VALUE && [value].flat().some((one) => isSameResult(one, expected));
  const saying = rulebook.ruleOf(spec)?.deeds?.says.find(({ value }) => gives(evaluator.valueOf(value)));
  return saying && show(saying.value);
}
