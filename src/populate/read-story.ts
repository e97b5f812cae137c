import { type Json, type Path, startsWithPath } from '../base/json.js';
import { type Sketch, withValue } from '../base/sketch.js';
import { findPhrase, stemsOf } from '../base/words.js';
import type { Field } from '../schema/field.js';
import { isIdName } from '../schema/plausible-text.js';
import type { SceneSchema } from '../schema/scene.js';

/** The values that a story spells out: an id of the right form, a listed value by name, a number beside its field's name. */
export function valuesInStory(schema: SceneSchema, story: string): Sketch {
  const stems = stemsOf(story);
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
    return field.types.includes('integer') || field.types.includes('number') ? numberBeside(field, story) : undefined;
  };

  const closed = [
    ...knobsBesides(schema, story),
    ...(schema.message?.isPlain === false ? [['payload', ...schema.message.path]] : []),
  ];
  let values: Sketch = {};
  for (const { path, field } of schema.fields) {
    if (closed.some((other) => startsWithPath(path, other)) || schema.isReadOnly(path)) continue;
    const value =
      field.is('ground-truth') || path.some((key) => typeof key === 'number') ? undefined : spelledOut(field);
    if (value !== undefined) values = withValue(values, path, value);
  }
  return values;
}

/** The knobs that a story does not speak of. */
export function knobsBesides({ knobs }: SceneSchema, story: string): Path[] {
  const stems = stemsOf(story);
  return knobs.filter((path) => findPhrase(stems, String(path.at(-1))) < 0);
}

function numberBeside(field: Field, story: string): number | undefined {
  const name = stemsOf(field.name).filter((word) => word.length > 2);
  const numbers = [...story.matchAll(/(?<![\w.,-])\d+(?:,\d{3})*(?:\.\d+)?(?![\w-])/g)].map((match) => ({
    value: Number(match[0].replaceAll(',', '')),
    after: stemsOf(story.slice(match.index + match[0].length, match.index + 60)).slice(0, 1),
    before: stemsOf(story.slice(Math.max(0, match.index - 60), match.index)).slice(-2),
  }));
  const beside = (side: 'after' | 'before'): number | undefined =>
    numbers.find((number) => number[side].some((word) => name.includes(word)) && field.allows(number.value))?.value;
  return beside('after') ?? beside('before');
}
