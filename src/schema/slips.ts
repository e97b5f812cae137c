// What a schema says by accident. Each is valid JSON Schema, so each is a warning.
import { type JsonObject, startsWithPath } from '../base/json.js';
import { memoized } from '../base/memo.js';
import { oneSlipFrom } from '../base/words.js';
import { digitsWarning, losesDigits } from '../files/written-numbers.js';
import type { Location } from './references.js';

/** The keywords that have an effect here. */
const KEYWORDS = `$ref type enum const minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength
  pattern format items prefixItems additionalItems unevaluatedItems contains minContains maxContains minItems maxItems
  uniqueItems properties patternProperties additionalProperties unevaluatedProperties propertyNames required minProperties
  maxProperties dependencies dependentRequired dependentSchemas allOf anyOf oneOf then else title description default
  example examples nullable discriminator readOnly contentEncoding contentMediaType contentSchema`.split(/\s+/);

/** Words in their own right, that are one letter from a keyword. */
const OTHER_WORDS = new Set(['when', 'cost', 'num', 'href', 'rel', 'def', 'time', 'readonly']);

const meantBy = memoized((written): string | undefined => {
  if (KEYWORDS.includes(written) || OTHER_WORDS.has(written) || /^(x-|[_@])/.test(written)) return undefined;
  return oneSlipFrom(written, KEYWORDS);
});

/** Whether a key is one that a schema has, or a slip of one. */
export function isKeyword(key: string): boolean {
  return (
    KEYWORDS.includes(key) || /^(x-|\$)|^(id|definitions|if|not|deprecated)$/.test(key) || meantBy(key) !== undefined
  );
}

const VALUE_KEYWORDS = ['enum', 'const', 'default', 'example', 'examples'];

export function slipsIn(raw: JsonObject, { document, path }: Location): string[] {
  const misspelt = Object.keys(raw).flatMap((written) => {
    const meant = meantBy(written);
    // Beside the real keyword, it is somebody's own.
    if (meant === undefined || meant in raw) return [];
    return [`${document.placeOf([...path, written])}: unknown keyword "${written}", ignored; try "${meant}"`];
  });
  if (!VALUE_KEYWORDS.some((keyword) => keyword in raw)) return misspelt;
  // Where the schema asks for a number, 1.10 is 1.1.
  const isNumeric = [raw.type].flat().some((type) => type === 'number' || type === 'integer');
  const changed = (document.respelt ?? [])
    .filter((number) => VALUE_KEYWORDS.includes(String(number.path[path.length])) && startsWithPath(number.path, path))
    .filter((number) => losesDigits(number) || !(isNumeric || raw.type === 'object' || raw.type === 'array'));
  return [...misspelt, ...changed.map((number) => digitsWarning(document.placeOf(number.path), number))];
}
