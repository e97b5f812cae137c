import { type Json, type Scalar, setOwn } from '../core/json.js';
import { ABSENT, type Sketch, type SketchObject } from '../core/sketch.js';
import { DAY_SECONDS, toDate, toDateTime, toSeconds } from '../core/time.js';
import { nameOf, type Scene } from '../schema/scene.js';
import { type Claim, isMet } from './claim.js';
import { Evaluator } from './evaluate.js';
import type { Variable } from './variables.js';

/** A variable's state. A time is in seconds, a list is its length, and an object or an unread field is `true`. */
export type Cell = Scalar | typeof ABSENT;

export function toCell(variable: Variable, value: Sketch): Cell {
  if (value === undefined || value === ABSENT) return ABSENT;
  if (value === null) return null;
  if (Array.isArray(value)) return value.length;
  if (typeof value === 'object' || variable.kind === 'unread') return true;
  return variable.kind === 'time' ? toSeconds(String(value)) : value;
}

/** The JSON value of a scalar variable. */
export function toValue(variable: Variable, cell: Scalar): Scalar {
  if (variable.kind !== 'time' || typeof cell !== 'number') return cell;
  return variable.step === DAY_SECONDS ? toDate(cell) : toDateTime(cell);
}

/** A value for every variable: the part of a scene that the rules read. */
export class World {
  private cachedEvaluator?: Evaluator;

  constructor(
    readonly variables: Variable[],
    private readonly cells: ReadonlyMap<Variable, Cell>,
  ) {}

  get(variable: Variable): Cell {
    return this.cells.get(variable) as Cell;
  }

  with(changes: Iterable<readonly [Variable, Cell]>): World {
    return new World(this.variables, new Map([...this.cells, ...changes]));
  }

  /** False for a member of an absent object, and for an item past the end of its list. */
  isLive(variable: Variable): boolean {
    const { parent, path } = variable;
    if (!parent) return true;
    const outer = this.get(parent);
    return (
      this.isLive(parent) &&
      (parent.kind === 'list' ? typeof outer === 'number' && Number(path.at(-1)) < outer : outer === true)
    );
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

  /** Equal for worlds that give the same scene. */
  get key(): string {
    return JSON.stringify(this.scene);
  }

  /** The variables in which two worlds differ. A longer list, or an object that appears, is one difference. */
  differences(other: World): Variable[] {
    return this.variables.filter(
      (variable) => this.get(variable) !== other.get(variable) && this.isLive(variable) && other.isLive(variable),
    );
  }

  /** `tier = "gold", days = 31`, for messages. */
  describe(): string {
    const shown = this.variables.filter((variable) => variable.path.length > 1 && this.isLive(variable));
    return shown
      .flatMap((variable) => {
        const cell = this.get(variable);
        if (cell === ABSENT) return [`${nameOf(variable.path)} absent`];
        if (variable.kind === 'list' && cell !== null) return [`size(${nameOf(variable.path)}) = ${cell}`];
        return (variable.kind === 'object' || variable.kind === 'unread') && cell !== null
          ? []
          : [`${nameOf(variable.path)} = ${JSON.stringify(toValue(variable, cell))}`];
      })
      .join(', ');
  }

  private build(variable: Variable, isSketch: boolean): Sketch {
    const cell = this.get(variable);
    if (cell === ABSENT || cell === null) return cell;
    const open: Json | undefined = isSketch ? undefined : true;
    if (variable.kind === 'unread') return open;
    if (variable.kind === 'list') {
      return Array.from({ length: Number(cell) }, (_, index) => {
        const item = variable.members.get(index);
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
