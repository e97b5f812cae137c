import { type Json, type Path, startsWithPath } from '../base/json.js';
import { type Sketch, withValue } from '../base/sketch.js';
import { findPhrase, stemsOf } from '../base/words.js';
import type { Field } from '../schema/field.js';
import { isIdName } from '../schema/plausible-text.js';
import type { SceneSchema } from '../schema/scene.js';
import { namedNumbersIn } from './named-numbers.js';

interface StoryValues {
  values: Sketch;
  /** The fields for which it has only numbers that the schema forbids. */
  refused: Path[];
}

const isNumeric = ({ types }: Field): boolean => types.includes('integer') || types.includes('number');
const wordsOfName = ({ name }: Field): string[] => stemsOf(name).filter((word) => word.length > 2);

/** The values that a story spells out: an id of the right form, a listed value by name, a number beside its field's name. */
export function valuesInStory(schema: SceneSchema, story: string, language: string): StoryValues {
  const stems = stemsOf(story);
  const numeric = schema.fields.filter(({ field }) => isNumeric(field));
  const numbers = namedNumbersIn(
    story,
    numeric.flatMap(({ field }) => wordsOfName(field)),
    language,
  );
  const statedFor = (field: Field): number[] =>
    numbers.filter(({ word }) => wordsOfName(field).includes(word)).map(({ value }) => value);
  const codes = new Set(
    (story.match(/[^\s"'“”(),;]+/g) ?? [])
      .map((token) => token.replace(/^#|[.:!?]+$/g, ''))
      .filter((token) => /[\d@]/.test(token)),
  );
  const codeFor = (field: Field): string | undefined => {
    const isFormed = (field.keyword('pattern') ?? field.keyword('format')) !== undefined;
    const code = [...codes].find(
      (token) => field.allows(token) && (isFormed || (isIdName(field.path) && /^[a-z]+[-_]?\d{3,}$/i.test(token))),
    );
    if (code !== undefined) codes.delete(code);
    return code;
  };
  const spelledOut = (field: Field): Json | undefined => {
    if (field.values) {
      const named = field.values.filter(
        (value) => typeof value === 'string' && value.length > 2 && findPhrase(stems, value) >= 0,
      );
      // The first one named is usually the subject: "a gift recipient, not the purchaser".
      return named.sort(
        (a, b) => findPhrase(stems, String(a)) - findPhrase(stems, String(b)) || String(b).length - String(a).length,
      )[0];
    }
    if (field.types.includes('string')) return codeFor(field);
    return isNumeric(field) ? statedFor(field).find((value) => field.allows(value)) : undefined;
  };

  const closed = [
    ...knobsBesides(schema, story),
    ...(schema.message?.isPlain === false ? [['payload', ...schema.message.path]] : []),
  ];
  let values: Sketch = {};
  const refused: Path[] = [];
  for (const { path, field } of schema.fields) {
    if (closed.some((other) => startsWithPath(path, other)) || schema.isReadOnly(path)) continue;
    if (field.is('ground-truth') || path.some((key) => typeof key === 'number')) continue;
    const value = spelledOut(field);
    if (value !== undefined) values = withValue(values, path, value);
    else if (isNumeric(field) && !field.values && statedFor(field).length > 0) refused.push(path);
  }
  return { values, refused };
}

/** The knobs that a story does not speak of. */
export function knobsBesides({ knobs }: SceneSchema, story: string): Path[] {
  const stems = stemsOf(story);
  return knobs.filter((path) => findPhrase(stems, String(path.at(-1))) < 0);
}
