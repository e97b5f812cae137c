import { isObject, type Json, type JsonObject } from '../base/json.js';
import { wordsOf } from '../base/words.js';
import { hasKeys } from './pick.js';
import { SECRET_NAME } from './secrets.js';

const isSecret = (key: string, value: Json): value is string =>
  typeof value === 'string' && SECRET_NAME.test(key) && !/author(?!iz)/i.test(key);

/** The value with a variable in place of each credential. */
export function withSlots(value: Json, key = ''): Json {
  if (isSecret(key, value)) return withScheme(key, value);
  if (Array.isArray(value)) return value.map((item) => withSlots(item));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, withSlots(member, name)]));
}

/** An object's credentials as variables, at any depth, and the rest of it. A list that has one goes whole with them. */
export function splitSecrets(object: JsonObject): [JsonObject, JsonObject] {
  const [secrets, rest]: [[string, Json][], [string, Json][]] = [[], []];
  for (const [key, value] of Object.entries(object)) {
    const hidden = withSlots(value, key);
    if (!isSecret(key, value) && JSON.stringify(hidden) === JSON.stringify(value)) {
      rest.push([key, value]);
    } else if (isObject(value)) {
      const [inner, others] = splitSecrets(value);
      secrets.push([key, inner]);
      if (hasKeys(others)) rest.push([key, others]);
    } else {
      secrets.push([key, hidden]);
    }
  }
  return [Object.fromEntries(secrets), Object.fromEntries(rest)];
}

/** The variable that the command itself used, or one named after the header or key. */
export function slotFor(name: string, text: string): string {
  const words = /^authorization$/i.test(name) ? ['token'] : wordsOf(name).filter((word) => word !== 'x');
  return /\$\{\w+\}$/.exec(text)?.[0] ?? `\${AGENT_${words.join('_').toUpperCase()}}`;
}

/** The same, after the word that says how to read it, such as "Bearer". */
export function withScheme(name: string, text: string): string {
  return `${/^(bearer|basic|token) /i.exec(text)?.[0] ?? ''}${slotFor(name, text)}`;
}
