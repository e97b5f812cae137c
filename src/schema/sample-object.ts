import { type JsonObject, type Path, setOwn } from '../base/json.js';
import { Random } from '../base/random.js';
import { ABSENT, isSketchObject, memberOf, type Sketch } from '../base/sketch.js';
import { accepts } from './accepts.js';
import { Conflict, listKeywords } from './conflict.js';
import { META, NOTHING, type SchemaNode } from './node.js';
import { isVagueText, plausibleKey } from './plausible-text.js';
import { Shape } from './shape.js';
import type { Slot, ValueSource } from './slot.js';

export function sampleObject(slot: Slot, source: ValueSource): JsonObject {
  const { shape, path, fixed, wish, random } = slot;
  const [min, max] = [shape.least('minProperties'), shape.most('maxProperties')];
  const declared = shape.keys;
  const needed = new Set([...shape.required, ...presentKeys(fixed)]);
  const members = new Map<string, JsonObject[string]>();
  const seed = random.seed();
  // A stream for each key, so that a change in one member leaves the others as they were.
  const slotOf = (key: string): Slot => ({
    shape: shape.member(key),
    path: [...path, key],
    fixed: memberOf(fixed, key),
    wish: memberOf(wish, key),
    random: new Random(seed, key),
  });
  const mayHave = (key: string): boolean =>
    memberOf(fixed, key) !== ABSENT &&
    !shape.member(key).isEmpty &&
    shape.all('propertyNames').every((node) => accepts(node, key));
  const isReadOnly = (key: string): boolean => shape.member(key).nodes.some((node) => node.readOnly);
  const offer = (key: string): void => {
    if (members.size >= max || members.has(key) || !mayHave(key) || isReadOnly(key)) return;
    const value = source.tryValueFor(slotOf(key));
    if (!(value instanceof Conflict)) members.set(key, value);
  };

  for (const key of needed) {
    const isRuledOut = shape.member(key).roots.includes(NOTHING) || (!mayHave(key) && !shape.member(key).isEmpty);
    if (isRuledOut) {
      const keywords =
        listKeywords(shape, 'additionalProperties', 'unevaluatedProperties', 'propertyNames', 'not') || 'its schema';
      throw new Conflict(shape, [...path, key], `"required" asks for it, but ${keywords} rules it out`);
    }
    members.set(key, source.valueFor(slotOf(key)));
  }

  const valueNodes = [...shape.all('additionalProperties'), ...shape.all('unevaluatedProperties')];
  const isOpen = declared.length === 0 || valueNodes.some((node) => Object.keys(node).length > 0 && node !== NOTHING);
  const isMap = isOpen || shape.all('patternProperties').length > 0;
  const { appetite } = source;
  let size = min;
  if (isSketchObject(wish)) {
    for (const key of presentKeys(wish)) if (isMap || declared.includes(key)) offer(key);
  } else {
    const share = (path.length < 3 ? 0.6 : 0.45) * appetite;
    for (const key of declared) {
      const isBare = source.isBare([...path, key]);
      if (source.omitsFreeText && isFreeText(shape.member(key), [...path, key])) continue;
      if (isBare ? isTag(key, shape.member(key)) : new Random(seed, key, 'present').chance(share)) offer(key);
    }
    // A map that is given, such as one of the user's records, gains no keys.
    if (
      isMap &&
      fixed === undefined &&
      !source.isBare(path) &&
      random.chance(appetite * (declared.length === 0 ? 0.85 : 0.3))
    ) {
      size = members.size + random.integer(1, 3);
    }
  }

  for (const key of random.shuffle(declared)) if (members.size < min) offer(key);
  size = Math.max(size, min);
  for (let attempt = 0; members.size < size && attempt < 12 + size * 3; attempt++) {
    const key = inventKey(slot, source, attempt);
    if (key !== undefined && !declared.includes(key)) offer(key);
  }
  if (members.size < min || members.size > max) {
    const keywords = listKeywords(
      shape,
      'minProperties',
      'maxProperties',
      'required',
      'additionalProperties',
      'propertyNames',
    );
    throw new Conflict(shape, path, `no object meets all of ${keywords}`);
  }

  const object: JsonObject = {};
  for (const key of new Set([...declared, ...members.keys()])) {
    const value = members.get(key);
    if (value !== undefined) setOwn(object, key, value);
  }
  return object;
}

/** Servers go by such a member, though their schemas let it be left out. */
function isTag(key: string, { values }: Shape): boolean {
  return ['type', 'kind', 'jsonrpc', 'method', 'trigger'].includes(key) && values?.length === 1;
}

/** A text, or a list of texts, of which the schema shows nothing and code can only guess. */
function isFreeText(shape: Shape, path: Path): boolean {
  // Pydantic and Zod write an optional value as `anyOf: [X, {type: null}]`.
  const own = shape.nodes.flatMap((node) => [node, ...(node.anyOf ?? [])]);
  const nodes = own.flatMap((node) => (node.items ? [node.items] : [node]));
  const types = nodes.flatMap(({ type }) => type ?? []).filter((type) => type !== 'null');
  const isShown = nodes.some((node) => node.enum ?? node.pattern ?? node.format ?? node.examples ?? node.default);
  const [description] = shape.all('description');
  return (
    types.length > 0 &&
    types.every((type) => type === 'string') &&
    !isShown &&
    isVagueText(path, undefined, description)
  );
}

function presentKeys(sketch: Sketch): string[] {
  return isSketchObject(sketch) ? Object.keys(sketch).filter((key) => sketch[key] !== ABSENT) : [];
}

function inventKey({ shape, path, random }: Slot, source: ValueSource, attempt: number): string | undefined {
  const patterns = shape.all('patternProperties').flatMap(Object.keys);
  const nodes: SchemaNode[] = [{ type: ['string'] }, ...shape.all('propertyNames')];
  if (patterns.length > 0 && attempt % 4 !== 3) nodes.push({ pattern: random.pick(patterns) });
  else if (patterns.length > 0 && shape.least('minProperties') === 0) return undefined;
  // Keys that are numbers pass as `dict[int, ...]` and as `dict[str, ...]`.
  const isNumbered = nodes.length === 1 && shape.nodes.some((node) => node[META]?.isFromPydantic);
  if (isNumbered) return String(attempt + 1);
  const wish =
    attempt < 6 ? plausibleKey(random) : attempt % 2 === 0 ? `${plausibleKey(random)}_${attempt}` : undefined;
  const key = source.tryValueFor({ shape: new Shape(nodes), path: [...path, ''], fixed: undefined, wish, random });
  return typeof key === 'string' ? key : undefined;
}
