import { type Json, type Path, type Scalar, setOwn } from '../../base/json.js';
import { ABSENT, type Sketch, type SketchObject } from '../../base/sketch.js';
import { toSeconds } from '../../base/time.js';
import { nameOf, type Scene } from '../../schema/scene.js';
import { timeAsText } from '../../schema/time-spelling.js';
import { type Claim, isMet } from '../language/claim.js';
import { Evaluator } from '../language/evaluate.js';
import { placeKey } from '../language/expression.js';
import type { Variable } from './variables.js';

/** A variable's state. A time is in seconds, a list is its length, and an object or an unread field is `true`. */
export type Cell = Scalar | typeof ABSENT;

export function toCell(variable: Variable, value: Sketch): Cell {
  if (value === undefined || value === ABSENT) return ABSENT;
  if (value === null) return null;
  if (variable.kind === 'unread') return true;
  if (typeof value === 'object') return Array.isArray(value) ? value.length : true;
  return variable.kind === 'time' ? toSeconds(String(value)) : value;
}

/** The JSON value of a scalar variable. */
export function toValue(variable: Variable, cell: Scalar): Scalar {
  return variable.kind === 'time' && typeof cell === 'number' ? timeAsText(variable.field, cell) : cell;
}

/** A value for every variable: the part of a scene that the rules read. */
export class Assignment {
  private cachedEvaluator?: Evaluator;

  /** `cells` are in the order of `variables`. */
  constructor(
    readonly variables: Variable[],
    readonly cells: readonly Cell[],
  ) {}

  get(variable: Variable): Cell {
    return this.cells[variable.index] as Cell;
  }

  with(changes: Iterable<readonly [Variable, Cell]>): Assignment {
    const cells = [...this.cells];
    for (const [variable, cell] of changes) cells[variable.index] = cell;
    return new Assignment(this.variables, cells);
  }

  /** False for a member of an absent object, and for an item past the end of its list. */
  isLive({ parent, path }: Variable): boolean {
    if (!parent) return true;
    const outer = this.get(parent);
    const isInside = parent.kind === 'list' ? typeof outer === 'number' && Number(path.at(-1)) < outer : outer === true;
    return isInside && this.isLive(parent);
  }

  /** The fields that are part of the scene. */
  get live(): Variable[] {
    return this.variables.filter((variable) => variable.path.length > 1 && this.isLive(variable));
  }

  get evaluator(): Evaluator {
    this.cachedEvaluator ??= new Evaluator(this.scene);
    return this.cachedEvaluator;
  }

  meets(claim: Claim): boolean {
    return isMet(claim, this.evaluator);
  }

  /** Only what the rules read. Whatever they merely count or look for is a placeholder. */
  get scene(): Scene {
    return { payload: {}, ...(this.build(this.variables[0] as Variable, false) as Partial<Scene>) };
  }

  get sketch(): Sketch {
    return this.build(this.variables[0] as Variable, true);
  }

  /** Equal for assignments that give the same scene. */
  get key(): string {
    return JSON.stringify(this.scene);
  }

  /** The variables in which two assignments differ. A longer list, or an object that appears, is one difference. */
  differences(other: Assignment): Variable[] {
    return this.variables.filter(
      (variable) => this.get(variable) !== other.get(variable) && this.isLive(variable) && other.isLive(variable),
    );
  }

  /** `tier = "gold", days = 31`, for messages. With `paths`, only the fields at and around those. */
  describe(paths?: Path[]): string {
    const places =
      paths && new Set(paths.flatMap((path) => path.map((_, depth) => placeKey(path.slice(0, depth + 1)))));
    return this.live
      .filter(({ path }) => places?.has(placeKey(path)) ?? true)
      .flatMap((variable) => {
        const cell = this.get(variable);
        const name = nameOf(variable.path);
        if (cell === ABSENT) return [`${name} absent`];
        if (variable.kind === 'list' && cell !== null) return [`size(${name}) = ${cell}`];
        const isShown = cell === null || (variable.kind !== 'object' && variable.kind !== 'unread');
        return isShown ? [`${name} = ${JSON.stringify(toValue(variable, cell))}`] : [];
      })
      .join(', ');
  }

  private build(variable: Variable, isSketch: boolean): Sketch {
    const cell = this.get(variable);
    if (cell === ABSENT || cell === null) return cell;
    const open: Json | undefined = isSketch ? undefined : true;
    if (variable.kind === 'unread') return open;
    if (variable.kind === 'list') {
      // A list that is longer than its variables repeats the last of them.
      return Array.from({ length: Number(cell) }, (_, index) => {
        const item = variable.members.get(Math.min(index, variable.members.size - 1));
        return item ? this.build(item, isSketch) : open;
      });
    }
    if (variable.kind !== 'object') return toValue(variable, cell);
    const object: SketchObject = {};
    for (const [key, member] of variable.members) {
      const value = this.build(member, isSketch);
      if (isSketch || value !== ABSENT) setOwn(object, key, value);
    }
    return object;
  }
}
