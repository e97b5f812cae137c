import { formatPath, type Json, type Path, setOwn } from '../base/json.js';
import { ABSENT, isScalar, knownPart, memberOf, type Sketch, type SketchObject } from '../base/sketch.js';
import { suggest } from '../base/words.js';
import type { Field } from '../schema/field.js';
import { NOTHING } from '../schema/node.js';
import { Misspelt, readCell, Spelling } from '../schema/read-cell.js';
import { columnsLike } from './columns.js';
import { withoutJoins } from './join-rows.js';

/** A value that its field does not allow. */
export class BadCell {
  /** The way to it, inside a whole record or list. */
  readonly path: (string | number)[] = [];

  /** `fault` is as in `is empty, but ...`. */
  constructor(
    readonly fault: string,
    readonly isEmpty = false,
  ) {}
}

const NO_VALUE = /^(#?n\/a|na|none|nan|[-–—]|\\N)$/i;

/** Reads the values of one column for one field. A record or a list has a reader for each of its members. */
export class ColumnReader {
  private readonly spelling: Spelling;
  /** Most columns repeat a few values, and many rows share a joined record. */
  private readonly known = new Map<Sketch, Sketch>();
  private readonly members = new Map<string | number, ColumnReader>();
  private declared?: string[];

  constructor(
    private readonly field: Field,
    private readonly cells: () => Sketch[],
    private readonly doubtsPoint: boolean,
    /** Whether a rule reads a field as a number. Pydantic's Decimal takes a text too, and a rule has no answer for that. */
    private readonly isReckoned: (field: Field) => boolean,
  ) {
    this.spelling = new Spelling(cells as () => Json[], doubtsPoint);
  }

  /** The cell as a value that the field allows, with `ABSENT` for what it lacks. */
  read(cell: Sketch): Sketch | BadCell {
    const known = this.known.get(cell);
    if (known !== undefined) return known;
    const value = this.convert(cell);
    if (!(value instanceof BadCell)) this.known.set(cell, value);
    return value;
  }

  private convert(cell: Sketch): Sketch | BadCell {
    const { field } = this;
    if (cell === undefined || cell === null || cell === ABSENT) return this.empty(cell);
    if (isScalar(cell)) return this.scalar(cell);
    if (!field.isDescribed) return withoutJoins(cell);
    // A rule can go through a list, so records that are kept by their ids may be read as one.
    const isList = Array.isArray(cell) || (field.types.includes('array') && !field.types.includes('object'));
    const value = isList ? this.list(Object.values(cell)) : this.record(cell as SketchObject);
    return value instanceof BadCell || field.allows(knownPart(value)) ? value : this.invalid(withoutJoins(cell));
  }

  private empty(cell: Sketch): Sketch | BadCell {
    const { field } = this;
    if (field.allows(null) && cell === null) return null;
    if (!field.isRequired) return ABSENT;
    return field.types.includes('null')
      ? null
      : new BadCell(`is empty, but ${formatPath(field.path)} is required`, true);
  }

  private scalar(cell: Json): Sketch | BadCell {
    const read = readCell(cell, this.field, this.spelling);
    const value = typeof read === 'string' && this.isReckoned(this.field) ? (this.spelling.number(read) ?? read) : read;
    if (value instanceof Misspelt) return new BadCell(`holds ${JSON.stringify(cell)}, ${value.fault}`);
    if (!isScalar(value)) return this.convert(value);
    if (this.field.allows(value)) return value;
    const empty = NO_VALUE.test(String(cell)) ? this.empty(undefined) : undefined;
    return empty === undefined || empty instanceof BadCell ? this.invalid(cell) : empty;
  }

  private list(items: Sketch[]): Sketch[] | BadCell {
    const listed = this.field.keyword('prefixItems')?.length ?? 0;
    const cells = (): Sketch[] => this.cells().flatMap((cell) => (isScalar(cell) ? [] : Object.values(cell ?? {})));
    const list: Sketch[] = [];
    for (const [index, item] of items.entries()) {
      const value = this.member(Math.min(index, listed), cells).read(item);
      if (value instanceof BadCell) return within(index, value);
      list.push(value);
    }
    return list;
  }

  /** It keeps all its own members that the schema allows. Those from a join are kept where the schema names them. */
  private record(cell: SketchObject): SketchObject | BadCell {
    this.declared ??= this.field.keys;
    const own = Object.keys(withoutJoins(cell) as SketchObject);
    const lacking = this.declared.filter((key) => !Object.hasOwn(cell, key));
    const undeclared = own.filter((name) => !this.declared?.includes(name));
    const keys = new Map<string, string>();
    for (const key of lacking) {
      const [name, other] = columnsLike(key, undeclared);
      if (other !== undefined) return new BadCell(`has both "${name}" and "${other}" for ${key}; rename one of them`);
      if (name !== undefined && !keys.has(name)) keys.set(name, key);
    }
    const names = new Map(own.map((name) => [keys.get(name) ?? name, name]));
    for (const key of this.declared) if (!names.has(key)) names.set(key, key);
    const record: SketchObject = {};
    for (const [key, name] of names) {
      const reader = this.member(key, () => this.cells().map((other) => memberOf(other, name)));
      const value = reader.field.certain.includes(NOTHING) ? ABSENT : reader.read(memberOf(cell, name));
      if (value instanceof BadCell) return within(name, value);
      setOwn(record, key, value);
    }
    return record;
  }

  private member(key: string | number, cells: () => Sketch[]): ColumnReader {
    const reader =
      this.members.get(key) ?? new ColumnReader(this.field.member(key), cells, this.doubtsPoint, this.isReckoned);
    this.members.set(key, reader);
    return reader;
  }

  private invalid(cell: Sketch): BadCell {
    const { field } = this;
    const fix = field.values ? suggest(String(cell), field.values.map(String)) : `; ${formHint(field)}`;
    const shown = JSON.stringify(knownPart(cell));
    const short = shown.length > 80 ? `${shown.slice(0, 80)}...` : shown;
    return new BadCell(`holds ${short}, which is not valid for ${formatPath(field.path)}${fix}`);
  }
}

function within(key: Path[number], bad: BadCell): BadCell {
  bad.path.unshift(key);
  return bad;
}

function formHint(field: Field): string {
  const [format, pattern] = [field.keyword('format'), field.keyword('pattern')];
  if (format?.startsWith('date')) return 'write dates as 2026-06-15 or 2026-06-15T12:00:00Z';
  if (pattern) return `it must match ${pattern}`;
  if (field.types.includes('boolean')) return 'write true or false';
  const isNumeric = field.types.includes('number') || field.types.includes('integer');
  if (isNumeric) return "write a plain number such as 1234.5, within the schema's bounds";
  return `the schema asks for ${field.types.join(' or ') || 'another value'}; correct the row or the schema`;
}
