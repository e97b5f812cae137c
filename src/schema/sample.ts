import type { Json, Path } from '../base/json.js';
import { Random } from '../base/random.js';
import { isScalar, isSketchObject, matchesSketch, type Sketch } from '../base/sketch.js';
import { withMembersAgreed } from './agreement/agree.js';
import { decidedShapes, type Guidance } from './choose.js';
import { Conflict, listKeywords } from './conflict.js';
import { LIMITS } from './limits.js';
import { isMeantText, spellingsOfNumber } from './meant.js';
import { allowsType, impliedType, type JsonType, type SchemaNode, typeOf } from './node.js';
import { isIdName, type Occasion } from './plausible-text.js';
import { sampleList } from './sample-list.js';
import { sampleNumber } from './sample-number.js';
import { sampleObject } from './sample-object.js';
import { sampleText } from './sample-text.js';
import { Shape } from './shape.js';
import type { Slot, ValueSource } from './slot.js';
import { usualValue } from './usual-value.js';

export interface SampleSettings {
  now: string;
  /** The date at `now` in the suite's zone. The default is UTC's. */
  today?: string;
  locale: string;
  /** Ids come from this seed alone, so that two payloads can share all else. */
  idSeed?: number;
  /** Where a value is to have nothing optional, and its default if it has one. */
  isBare?: (path: Path) => boolean;
  /** Leaves out optional free text, which would be a filler. */
  omitsFreeText?: boolean;
}

const NO_TEXT: SchemaNode = { type: ['number', 'null'] };
const SHAPES_PER_ROUND = 8;
const ROUNDS = 5;

/** Builds one value. It throws a `Conflict` when it finds none. */
export class Sampler implements ValueSource {
  private made = 0;
  private readonly ancestors: Shape[] = [];

  constructor(private readonly settings: SampleSettings) {}

  /** Optional parts thin out as a payload grows, and stop where the schema has come round to itself. */
  get appetite(): number {
    const current = this.ancestors.at(-1)?.nodes.find((node) => node.properties ?? node.items);
    const visits = this.ancestors.filter(({ nodes }) => current && nodes.includes(current)).length;
    if (visits > 2 || this.ancestors.length > 10) return 0;
    return (this.made < 60 ? 1 : this.made < 200 ? 0.4 : 0.1) / Math.max(1, visits);
  }

  isBare(path: Path): boolean {
    return this.settings.isBare?.(path) ?? false;
  }

  get omitsFreeText(): boolean {
    return this.settings.omitsFreeText ?? false;
  }

  valueFor(given: Slot): Json {
    const isOpen = given.fixed === undefined && given.wish === undefined;
    const usual = isOpen ? usualValue(given, this.isBare(given.path)) : undefined;
    const slot = usual === undefined ? given : { ...given, wish: usual };
    const { shape, path, fixed, wish } = slot;
    this.checkLimits(slot);
    if (isScalar(fixed)) {
      if (shape.accepts(fixed)) return fixed;
      throw new Conflict(shape, path, `the schema does not allow ${JSON.stringify(fixed)} here`);
    }
    const spellings = shape.choices.length === 0 ? [] : spellingsOfNumber(shape);
    if (fixed === undefined && wish !== null && spellings.length > 0) {
      const number = typeof wish === 'string' ? Number.parseFloat(wish) : wish;
      const asNumber: Slot = { ...slot, shape: shape.with(NO_TEXT), wish: Number.isNaN(number) ? undefined : number };
      return this.decide(asNumber);
    }
    const isMeant = typeof wish !== 'string' || isMeantText(shape, wish);
    if (fixed === undefined && isScalar(wish) && isMeant && shape.accepts(wish)) return wish;
    return this.decide(slot);
  }

  /** Makes the shape's choices, and builds a value. */
  private decide(slot: Slot): Json {
    const { shape, path, wish } = slot;
    if (shape.choices.length === 0) return this.build(slot);

    let conflict: Conflict | undefined;
    for (let round = 0; round < ROUNDS; round++) {
      const kept: Slot = { ...slot, wish: round < 2 ? wish : undefined };
      const guidance: Guidance = { ...kept, exclusive: round % 2 === 1, minimal: this.appetite === 0 };
      let tried = 0;
      for (const decided of decidedShapes(shape, guidance)) {
        const value = this.attempt({ ...kept, shape: decided });
        if (value instanceof Conflict) conflict ??= value;
        else if (shape.accepts(value)) return value;
        if (++tried >= Math.max(SHAPES_PER_ROUND, shape.choices[0]?.ways.length ?? 0)) break;
      }
    }
    const keywords = listKeywords(shape, 'type', 'required', 'anyOf', 'oneOf', 'if', 'not');
    throw (
      conflict ??
      new Conflict(shape, path, shape.isEmpty ? 'the schema allows no value here' : `no value meets all of ${keywords}`)
    );
  }

  tryValueFor(slot: Slot): Json | Conflict {
    return this.catching(() => this.valueFor(slot));
  }

  private attempt(slot: Slot): Json | Conflict {
    return this.catching(() => this.build(slot));
  }

  private catching(make: () => Json): Json | Conflict {
    try {
      return make();
    } catch (thrown) {
      if (thrown instanceof Conflict && this.made <= LIMITS.payloadValues) return thrown;
      throw thrown;
    }
  }

  private checkLimits({ shape, path, fixed }: Slot): void {
    if (++this.made > LIMITS.payloadValues) {
      const reason = `no valid payload was found within the limit of ${LIMITS.payloadValues} values`;
      throw new Conflict(shape, path.slice(0, 2), reason, 'limit_exceeded');
    }
    const last = shape.nodes.findLast((node) => node.properties ?? node.items ?? node.anyOf ?? node.oneOf);
    if (fixed === undefined && last && this.ancestors.filter(({ nodes }) => nodes.includes(last)).length > 5) {
      throw new Conflict(shape, path.slice(0, 3), '"required" and "$ref" make it contain itself without end');
    }
    if (path.length > LIMITS.payloadDepth) {
      const reason = `a valid payload is deeper than the limit of ${LIMITS.payloadDepth} levels`;
      throw new Conflict(shape, path.slice(0, 3), reason, 'limit_exceeded');
    }
  }

  private build(slot: Slot): Json {
    if (slot.shape.values) return pickListed(slot, slot.shape.values);
    let conflict: Conflict | undefined;
    for (const type of typesToTry(slot)) {
      const value = this.catching(() => this.buildAs(type, slot));
      if (!(value instanceof Conflict)) return value;
      conflict ??= value;
    }
    throw conflict ?? new Conflict(slot.shape, slot.path, `no value meets all of ${listKeywords(slot.shape, 'type')}`);
  }

  private buildAs(type: JsonType, slot: Slot): Json {
    const { shape, path, wish, random } = slot;
    if (type === 'null') return null;
    if (type === 'boolean') {
      return pickListed(
        slot,
        [true, false].filter((value) => shape.accepts(value)),
      );
    }
    const [content] = shape.all('contentSchema');
    if (type === 'string' && content) {
      const inner = { ...slot, shape: new Shape([content]), fixed: undefined, wish: undefined };
      const text = JSON.stringify(this.valueFor(inner));
      if (shape.accepts(text)) return text;
    }
    if (type === 'string') {
      return sampleText(shape, this.occasion(path, random), typeof wish === 'string' ? wish : undefined);
    }
    if (type === 'integer' || type === 'number') {
      return sampleNumber(shape, this.occasion(path, random), typeof wish === 'number' ? wish : undefined);
    }
    this.ancestors.push(shape);
    try {
      if (type === 'array') return sampleList(slot, this);
      return withMembersAgreed(sampleObject(slot, this), slot, this.settings.now, this.settings.today);
    } finally {
      this.ancestors.pop();
    }
  }

  private occasion(path: Path, random: Random): Occasion {
    const { now, locale, idSeed } = this.settings;
    return {
      path,
      now,
      locale,
      random: idSeed !== undefined && isIdName(path) ? new Random(idSeed, random.seed()) : random,
    };
  }
}

function pickListed({ shape, path, fixed, wish, random }: Slot, values: Json[]): Json {
  const allowed = values.filter((value) => matchesSketch(value, fixed));
  if (allowed.length === 0) {
    const keywords = listKeywords(
      shape,
      'type',
      'enum',
      'minimum',
      'maximum',
      'minLength',
      'maxLength',
      'pattern',
      'format',
      'not',
      'oneOf',
    );
    throw new Conflict(shape, path, `no value meets all of ${keywords}`);
  }
  const lower = (value: unknown): unknown => (typeof value === 'string' ? value.toLowerCase() : value);
  const wished =
    wish === undefined ? [] : allowed.filter((value) => matchesSketch(value, wish) || lower(value) === lower(wish));
  return random.pick(wished.length > 0 ? wished : allowed);
}

/** The type wished for, else one that the author named or implied. Null is now and then first, and otherwise last. */
function typesToTry({ shape, fixed, wish, random }: Slot): JsonType[] {
  const typeOfSketch = (sketch: Sketch): JsonType => (isSketchObject(sketch) ? 'object' : typeOf(sketch));
  if (fixed !== undefined) return shape.types.filter((type) => type === typeOfSketch(fixed));
  const named = shape.all('type').filter((types) => types.length < 5);
  const meant = named.length > 0 ? random.shuffle(shape.types) : [impliedType(shape.nodes) ?? 'string', ...shape.types];
  const wished = wish === undefined ? [] : [typeOfSketch(wish) === 'number' ? 'integer' : typeOfSketch(wish)];
  const nullFirst = named.length > 0 && wish === undefined && random.chance(0.25) ? ['null' as const] : [];
  const order = [...wished, ...nullFirst, ...meant.filter((type) => type !== 'null'), 'null' as const];
  // Without a stated type, falling back to another would hide a contradiction behind a nonsense value.
  const allowed = [...new Set(order)].filter((type) => allowsType(shape.types, type));
  return named.length > 0 ? allowed : allowed.slice(0, 1);
}
