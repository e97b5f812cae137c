import type { Json, JsonObject, Path } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import { toDateTime, toSeconds } from '../base/time.js';
import type { Case, Move } from '../formats/case.js';
import type { RuledCall } from '../formats/deeds.js';
import { expressionsOfDeeds } from '../rules/language/deeds.js';
import { Evaluator } from '../rules/language/evaluate.js';
import { expectedDeeds } from '../rules/language/expected-deeds.js';
import { constantsIn, type Expr, pathsReadBy } from '../rules/language/expression.js';
import { expressionsOf, type Rule } from '../rules/language/rule.js';
import { Rulebook } from '../rules/language/rulebook.js';
import type { Suite } from '../suite/suite.js';
import type { KnownScene } from './known-scene.js';

/** A rule that can't be evaluated. */
export interface OpenRule {
  rule: Rule;
  /** What would have to be known, by name. */
  lacking: string[];
  /** Its `when` is known to hold. */
  applies: boolean;
}

export interface Ruling extends Pick<Case, 'expected' | 'truth' | 'spec'> {
  open: OpenRule[];
  /** Why the rules give no answer for these values. */
  fault?: string;
}

const everyExpressionOf = (rule: Rule): Expr[] => [
  ...expressionsOf(rule),
  ...(rule.deeds ? expressionsOfDeeds(rule.deeds) : []),
];

export function pathsOfRule(rule: Rule): Path[] {
  return pathsReadBy(everyExpressionOf(rule));
}

export function readsNow(rule: Rule, { now }: Suite): boolean {
  return constantsIn(everyExpressionOf(rule), 'time').includes(toSeconds(now));
}

/** What the rules whose facts are known expect of a conversation at that time, in seconds. */
export function applyRules(suite: Suite, known: KnownScene, time: number | undefined, moves: Move[]): Ruling {
  const { scene } = known;
  const { rules, schema, assumptions, doubts } = suite.rulebook;
  const evaluator = new Evaluator(scene);
  const usable: Rule[] = [];
  const open: OpenRule[] = [];
  for (const written of rules) {
    const isDated = readsNow(written, suite);
    const rule = isDated && time !== undefined ? suite.ruleAt(written.spec, toDateTime(time)) : written;
    const lacksTime = isDated && time === undefined;
    const isScopeKnown = known.lacking(pathsReadBy([rule.when])).length === 0 && !(lacksTime && readsTime(rule.when));
    if (isScopeKnown && evaluator.valueOf(rule.when) === false) continue;
    const lacking = [...known.lacking(pathsOfRule(rule)), ...(lacksTime ? ['the time'] : [])];
    if (lacking.length === 0) usable.push(rule);
    else open.push({ rule, lacking, applies: isScopeKnown });
  }
  const checkable = assumptions.filter((one) => known.lacking(pathsReadBy([one])).length === 0 && !readsTime(one));
  const rulebook = new Rulebook(schema, suite.now, usable, checkable);
  for (const [spec, doubt] of doubts) rulebook.doubts.set(spec, doubt);
  const { answers, deeds, isDraft, conflict } = rulebook.decide(scene);
  const fault = usable.length > 0 ? (rulebook.brokenAssumption(scene) ?? conflict) : undefined;
  if (fault !== undefined || (answers.length === 0 && !deeds)) return { expected: {}, truth: 'none', open, fault };

  const fields = answers.reduce<Json>((all, { path, value }) => withValue(all, path.slice(1), value), {}) as JsonObject;
  // No log has the state afterwards.
  const { state: _, ...done } = deeds ? expectedDeeds(deeds, { moves, isAsked: true }) : {};
  const calls = done.calls && [...done.calls, ...callsLeftOpen(open, done.calls)];
  return {
    expected: { ...(answers.length > 0 && { fields }), ...done, ...(calls && { calls }) },
    truth: isDraft ? 'model' : 'rule',
    spec: usable[0]?.spec,
    open,
  };
}

function readsTime(expr: Expr): boolean {
  return constantsIn([expr], 'time').length > 0;
}

/** One rule must not make a write unexpected that an open rule may ask for. */
function callsLeftOpen(open: OpenRule[], ruled: RuledCall[]): RuledCall[] {
  return open
    .flatMap(({ rule }) =>
      (rule.deeds?.calls ?? []).map(({ tool }): RuledCall => ({ tool, must: 'may', spec: rule.spec })),
    )
    .filter(({ tool }) => !ruled.some((call) => call.tool === tool));
}
