import { isObject, type Json } from '../base/json.js';
import { nameInWords } from '../base/words.js';
import { isIdName } from './plausible-text.js';
import type { Slot } from './slot.js';

/** A flag or a listed value still varies, since its other values are worth a case. */
const SHARE_OF_EXAMPLES = 0.6;
const ENOUGH_TOKENS = 1024;

/** The default or an example of a field that nothing else settles. Strings and numbers see to their own examples. */
export function usualValue({ shape, path, random }: Slot, isBare: boolean): Json | undefined {
  if (isBare) {
    const name = nameInWords(String(path.at(-1)));
    const given = [...shape.all('default'), ...shape.examples];
    const fallbacks = [...(/tokens$/.test(name) ? [ENOUGH_TOKENS] : []), ...(/^stream/.test(name) ? [false] : [])];
    // Data that the schema leaves open, such as a framework's state, is an empty object.
    const isOpenData = !isIdName(path) && shape.types.length > 5 && shape.choices.length === 0 && !shape.values;
    return [...given, ...fallbacks, ...(isOpenData && name !== 'content' ? [{}] : [])].find((value) =>
      shape.accepts(value),
    );
  }
  const isFilled = (value: Json): boolean => (Array.isArray(value) || isObject(value)) && Object.keys(value).length > 0;
  const examples = shape.examples.filter(
    (value) =>
      value !== null && (shape.values || typeof value === 'boolean' || isFilled(value)) && shape.accepts(value),
  );
  return examples.length > 0 && random.chance(SHARE_OF_EXAMPLES) ? random.pick(examples) : undefined;
}
