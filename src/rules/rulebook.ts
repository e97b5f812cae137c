import type { Finding } from '../core/coverage.js';
import { type Json, jsonEqual, type Path } from '../core/json.js';
import type { Sketch } from '../core/sketch.js';
import { toDate, toDateTime } from '../core/time.js';
import { nameOf, type Scene, type SceneSchema } from '../schema/scene.js';
import { Evaluator, NO_VALUE } from './evaluate.js';
import { type Expr, pathsReadBy } from './expression.js';
import { expressionsOf, type Output, type Rule } from './rule.js';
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
  /** An unreviewed rule had a say. */
  isDraft: boolean;
  /** Why the rules give no single answer. */
  conflict?: string;
}

/** All that a suite says of its scenes, beyond their schema. */
export class Rulebook {
  /** The pairs of rules that some scene sets against each other. `auditRules` fills it. */
  readonly conflicts: { rules: [Rule, Rule]; finding: Finding }[] = [];

  constructor(
    readonly schema: SceneSchema,
    readonly now: string,
    readonly rules: Rule[] = [],
    readonly assumptions: Expr[] = [],
    readonly tables: Table[] = [],
  ) {}

  ruleOf(spec: string | undefined): Rule | undefined {
    return this.rules.find((rule) => rule.spec === spec);
  }

  /** The scene paths that any rule or assumption reads. */
  get pathsRead(): Path[] {
    return pathsReadBy([...this.rules.flatMap(expressionsOf), ...this.assumptions]).filter((path) => path.length > 1);
  }

  /** Evaluates every rule whose `when` holds. */
  decide(scene: Scene): Decision {
    const decision: Decision = { answers: [], isDraft: false };
    if (this.rules.length === 0) return decision;
    const evaluator = new Evaluator(scene);
    for (const { spec, when, outputs, isDraft } of this.rules) {
      const applies = evaluator.valueOf(when);
      if (applies === false) continue;
      decision.isDraft ||= isDraft;
      for (const output of outputs) {
        const result = evaluator.valueOf(output.expr);
        if (applies === NO_VALUE || result === NO_VALUE) {
          return { ...decision, conflict: `the rule of "${spec}" has no answer for these values` };
        }
        const { path, isInSchema } = output;
        const value = this.asJson(result, output);
        const earlier = decision.answers.find((answer) => nameOf(answer.path) === nameOf(path));
        if (!earlier) decision.answers.push({ path, value, isInSchema, spec });
        else if (!jsonEqual(earlier.value, value)) {
          const demands = `"${earlier.spec}" demands ${JSON.stringify(earlier.value)} and "${spec}" demands ${JSON.stringify(value)}`;
          return { ...decision, conflict: `for ${nameOf(path)}, ${demands}` };
        }
      }
    }
    return decision;
  }

  /** Names the first `assume` line that the scene breaks. */
  brokenAssumption(scene: Scene): string | undefined {
    if (this.assumptions.length === 0) return undefined;
    const evaluator = new Evaluator(scene);
    const broken = this.assumptions.find((assumption) => evaluator.valueOf(assumption) !== true);
    return broken && `the values break the assumption ${broken.at?.source.text.trim() ?? show(broken)}`;
  }

  private asJson(result: Json, { expr, path }: Output): Json {
    if (expr.type !== 'time' || typeof result !== 'number') return result;
    return this.schema.fieldAt(path).keyword('format') === 'date' ? toDate(result) : toDateTime(result);
  }
}
