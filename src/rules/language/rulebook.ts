import { type Json, type Path, uniqueValues } from '../../base/json.js';
import type { Sketch } from '../../base/sketch.js';
import type { RuledCall } from '../../formats/deeds.js';
import { nameOf, type Scene, type SceneSchema } from '../../schema/scene.js';
import { timeAsText } from '../../schema/time-spelling.js';
import { type Claim, isMet, isSameResult } from './claim.js';
import { clashBetween, type DecidedDeeds, evaluateDeeds, joinDeeds } from './decide-deeds.js';
import { expressionsOfDeeds } from './deeds.js';
import { Evaluator, NO_VALUE } from './evaluate.js';
import { type Expr, pathsReadBy } from './expression.js';
import { shutsOutIn } from './gates.js';
import { RuleParser } from './parse.js';
import { refusalOf } from './refusal.js';
import { expressionsOf, isAnswer, type Output, type Rule } from './rule.js';
import { show } from './show.js';

/** The user's own records. Every case takes the bound fields from one row. */
export interface Table {
  name: string;
  /** Scene paths. */
  paths: Path[];
  /** For each row, a value for each path. */
  rows: Sketch[][];
}

export interface Decision {
  answers: { path: Path; value: Json; isInSchema: boolean; spec: string }[];
  /** Present where a rule with `calls`, `says` or `state` applies. */
  deeds?: DecidedDeeds;
  /** An unreviewed rule had a say. */
  isDraft: boolean;
  /** The specs whose rule applies, and gives no answer since an open question covers the scene. */
  doubted?: string[];
  /** Why the rules give no single answer. */
  conflict?: string;
}

/** All that a suite says of its scenes, beyond their schema. */
export class Rulebook {
  /** The pairs of rules that some scene sets against each other. `auditRules` fills it. */
  readonly conflicts: [Rule, Rule][] = [];
  /** The rules that have no answer for some scene, as where they divide by zero. `auditRules` fills it. */
  readonly partialRules: Rule[] = [];
  /** By spec: the scenes in which its rule is not trusted, and so gives no answer. */
  readonly doubts = new Map<string, Claim>();
  private knownPaths?: Path[];

  constructor(
    readonly schema: SceneSchema,
    readonly now: string,
    readonly rules: Rule[] = [],
    readonly assumptions: Expr[] = [],
    readonly tables: Table[] = [],
    /** For further rules of the same suite: it knows the suite's zone and `let`s. */
    readonly parser = new RuleParser(schema, now),
  ) {}

  ruleOf(spec: string | undefined): Rule | undefined {
    return this.rules.find((rule) => rule.spec === spec);
  }

  get hasDeeds(): boolean {
    return this.rules.some(({ deeds }) => deeds !== undefined);
  }

  /** The tools that some rule's `calls` names. */
  get calledTools(): string[] {
    return [...new Set(this.rules.flatMap(({ deeds }) => deeds?.calls ?? []).map(({ tool }) => tool))];
  }

  /** The scene paths that any rule or assumption reads. */
  get pathsRead(): Path[] {
    const passedOn = pathsReadBy(this.rules.flatMap(({ deeds }) => (deeds ? expressionsOfDeeds(deeds) : [])));
    return passedOn.length === 0 ? this.pathsDeciding : uniqueValues([...this.pathsDeciding, ...passedOn]);
  }

  /** Those, without the ids and records that are only passed on to a tool. */
  get pathsDeciding(): Path[] {
    this.knownPaths ??= pathsReadBy([...this.rules.flatMap(expressionsOf), ...this.assumptions]).filter(
      (path) => path.length > 1,
    );
    return this.knownPaths;
  }

  /** Evaluates every rule whose `when` holds. */
  decide(scene: Scene): Decision {
    const decision: Decision = { answers: [], isDraft: false };
    if (this.rules.length === 0) return decision;
    const evaluator = new Evaluator(scene);
    const shutsOut = shutsOutIn(scene);
    // A rule that is in doubt gives no answer, but another rule must not make its calls unexpected.
    const unsettled: RuledCall[] = [];
    for (const { spec, when, gates, outputs, deeds, isDraft } of this.rules) {
      if (gates.some(shutsOut)) continue;
      const applies = evaluator.valueOf(when);
      if (applies === false) continue;
      const doubt = this.doubts.get(spec);
      if (doubt && isMet(doubt, evaluator)) {
        decision.doubted = [...(decision.doubted ?? []), spec];
        unsettled.push(...(deeds?.calls ?? []).map(({ tool }): RuledCall => ({ tool, must: 'may', spec })));
        continue;
      }
      decision.isDraft ||= isDraft;
      const lacksAnswer = (): Decision => ({
        ...decision,
        conflict: `the rule of "${spec}" has no answer for these values`,
      });
      if (applies === NO_VALUE) return lacksAnswer();
      if (deeds) {
        const own = evaluateDeeds(spec, deeds, evaluator, scene);
        if (!own) return lacksAnswer();
        const conflict = decision.deeds && clashBetween(decision.deeds, own);
        if (conflict) return { ...decision, conflict };
        decision.deeds = decision.deeds ? joinDeeds(decision.deeds, own) : own;
      }
      for (const output of outputs.filter(isAnswer)) {
        const result = evaluator.valueOf(output.expr);
        if (result === NO_VALUE) return lacksAnswer();
        const { path, isInSchema } = output;
        const value = this.asJson(result, output);
        const refusal = isInSchema ? refusalOf(value, path, this.schema) : undefined;
        if (refusal) return { ...decision, conflict: `the rule of "${spec}" ${refusal}` };
        const earlier = decision.answers.find((answer) => nameOf(answer.path) === nameOf(path));
        if (!earlier) decision.answers.push({ path, value, isInSchema, spec });
        else if (!isSameResult(earlier.value, value)) {
          const demands = `"${earlier.spec}" demands ${JSON.stringify(earlier.value)} and "${spec}" demands ${JSON.stringify(value)}`;
          return { ...decision, conflict: `for ${nameOf(path)}, ${demands}` };
        }
      }
    }
    if (decision.deeds?.calls.length) decision.deeds.calls.push(...unsettled);
    return decision;
  }

  /** Names the first `assume` line that the scene breaks. */
  brokenAssumption(scene: Scene): string | undefined {
    if (this.assumptions.length === 0) return undefined;
    const evaluator = new Evaluator(scene);
    const broken = this.assumptions.find((assumption) => evaluator.valueOf(assumption) !== true);
    return broken && `the values break the assumption ${broken.at?.source.text.trim() ?? show(broken)}`;
  }

  /** A result as it goes into a case. */
  asJson(result: Json, { expr, path }: Pick<Output, 'expr' | 'path'>): Json {
    if (Array.isArray(result) && expr.item?.type === 'time') {
      const item = { path: [...path, 0], expr: { ...expr, ...expr.item } };
      return result.map((one) => this.asJson(one, item));
    }
    if (expr.type !== 'time' || typeof result !== 'number') return result;
    return timeAsText(this.schema.fieldAt(path), result);
  }
}
