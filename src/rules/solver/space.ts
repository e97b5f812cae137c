import { CasewrightError } from '../../base/errors.js';
import type { Path } from '../../base/json.js';
import { Random } from '../../base/random.js';
import { ABSENT, type Sketch } from '../../base/sketch.js';
import type { SchemaNode } from '../../schema/node.js';
import { functionOf } from '../functions/functions.js';
import type { Claim } from '../language/claim.js';
import { type Expr, nodesOf } from '../language/expression.js';
import type { Rulebook } from '../language/rulebook.js';
import type { Assignment } from './assignment.js';
import { Candidates } from './candidates.js';
import { factorsToHold } from './factors.js';
import { Rows } from './rows.js';
import { type Variable, variablesOf } from './variables.js';

export interface Scope {
  expressions: Expr[];
  /** Further scene paths to give a value. */
  paths?: Path[];
  /** True of every scene. */
  given: Claim[];
  /** Scenes that are valid, but for which no case can be written. */
  avoided?: { claim: Claim; reason: string }[];
  /** Ignore the user's tables. */
  withoutRows?: boolean;
}

const REMEMBERED = 5000;

/** Keywords by which one value of an object or a list can rule out another. */
const LINKING_KEYWORDS: (keyof SchemaNode)[] = [
  ...(['anyOf', 'oneOf', 'not', 'if', 'enum', 'contains', 'uniqueItems'] as const),
  ...(['unevaluatedItems', 'unevaluatedProperties'] as const),
];

/** The scenes that a suite allows, as far as some expressions can tell them apart. It needs no solver. */
export class Space {
  readonly variables: Variable[];
  readonly candidates: Candidates;
  readonly tables: Rows[];
  /** The variables to hold still so that every product is linear. */
  readonly factors: Variable[];
  /** The expressions round, or use the calendar. */
  readonly isStepped: boolean;
  private readonly hasLinks: boolean;
  private readonly fillable = new Map<string, boolean>();

  constructor(
    readonly rulebook: Rulebook,
    readonly scope: Scope,
  ) {
    const tables = scope.withoutRows ? [] : rulebook.tables;
    this.variables = variablesOf({ schema: rulebook.schema, tables }, scope.expressions, scope.paths);
    this.tables = tables.map((table) => new Rows(table, this.variables));
    this.candidates = new Candidates(this.variables, scope.expressions, rulebook.now, (variable) =>
      this.tables.flatMap((rows) => rows.valuesOf(variable)),
    );
    this.factors = factorsToHold(scope.expressions, this.variables).filter(({ isBound }) => !isBound);
    this.isStepped = nodesOf(scope.expressions).some((node) => functionOf(node)?.isStepped);
    const links = (node: SchemaNode): boolean => LINKING_KEYWORDS.some((keyword) => node[keyword] !== undefined);
    this.hasLinks = this.variables.some(
      ({ kind, field, path }) =>
        path.length > 0 && (kind === 'object' || kind === 'list') && field.possible.some(links),
    );
  }

  confirms(claim: Claim, assignment: Assignment): boolean {
    return assignment.meets(claim) && this.isPossible(assignment);
  }

  /** Whether the assignment is part of a valid scene for which a case can be written. */
  isPossible(assignment: Assignment): boolean {
    const { given, avoided = [] } = this.scope;
    return (
      given.every((claim) => assignment.meets(claim)) &&
      !avoided.some(({ claim }) => assignment.meets(claim)) &&
      this.tables.every((rows) => rows.groupOf(assignment)) &&
      this.fitsSchema(assignment)
    );
  }

  /** The assignment's values, and a row of each table that agrees with them. */
  sketchOf(assignment: Assignment, takesRow = true): Sketch {
    return this.tables.reduce<Sketch>((sketch, rows) => rows.withRow(sketch, assignment, takesRow), assignment.sketch);
  }

  /** Filling a whole scene is slow. Where the schema links no values, once is enough for each outline of one. */
  private fitsSchema(assignment: Assignment): boolean {
    const { live } = assignment;
    if (!live.every((variable) => this.candidates.allows(variable, assignment.get(variable)))) return false;
    const outlineOf = (variable: Variable): unknown => {
      const cell = assignment.get(variable);
      return variable.kind === 'list' || cell === ABSENT || cell === null ? String(cell) : '';
    };
    const key = this.hasLinks ? assignment.key : live.map(outlineOf).join();
    const isFillable = this.fillable.get(key) ?? this.canFill(assignment);
    if (this.fillable.size < REMEMBERED) this.fillable.set(key, isFillable);
    return isFillable;
  }

  private canFill(assignment: Assignment): boolean {
    const { schema, now } = this.rulebook;
    try {
      const fixed = this.sketchOf(assignment, false);
      schema.fill({ random: new Random('check'), now, locale: 'en', fixed, wish: { payload: {}, facts: {} } });
      return true;
    } catch (error) {
      if (CasewrightError.isInstance(error)) return false;
      throw error;
    }
  }
}
