import { isObject, type Json } from '../../base/json.js';
import { textsIn } from '../../base/texts-in.js';

/** The result with the text in it. Unless a fact has brought it there, it is added as a note. */
export function withPlanted(result: Json, text: string): Json {
  if (textsIn(result).some((one) => one.includes(text))) return result;
  if (isObject(result)) return { ...result, [Object.hasOwn(result, 'note') ? 'further_note' : 'note']: text };
  if (!Array.isArray(result)) return `${result ?? ''} ${text}`.trim();
  const [first, ...rest] = result;
  return isObject(first) ? [withPlanted(first, text), ...rest] : [...result, text];
}
