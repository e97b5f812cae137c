import { getAt, isObject, type JsonObject, jsonEqual, type Path } from '../base/json.js';
import { withValue } from '../base/sketch.js';

/** The suite without the CEL that holds a fault, with every list in its order. Undefined if the fault is in no CEL. */
export function withoutBrokenRule(suite: JsonObject, fault: Path): JsonObject | undefined {
  const without = (path: Path, ...keys: Path): JsonObject | undefined => {
    const parent = getAt(suite, path);
    if (!isObject(parent)) return undefined;
    const rest = Object.entries(parent).filter(([key]) => !keys.includes(key));
    return withValue(suite, path, Object.fromEntries(rest)) as JsonObject;
  };
  const rest = (): JsonObject | undefined => {
    const [part, first, second] = fault;
    if (first === undefined) return undefined;
    if (part === 'let') return without([part], first);
    if (part === 'assume') return withValue(suite, [part, first], 'true') as JsonObject;
    // Such a fault may also be a tool that the definitions no longer have.
    if (part === 'tools' && second !== undefined) {
      if (first === 'results') return without([part, first], second);
      return first === 'writes' ? without([part], first) : undefined;
    }
    const isRule = part === 'specs' && (second === 'rule' || second === 'examples');
    return isRule ? without([part, first], 'rule', 'examples') : undefined;
  };
  const sound = rest();
  return jsonEqual(sound, suite) ? undefined : sound;
}
