import { isMap, isScalar, parseDocument, visit, Document as YamlDocument } from 'yaml';
import { getAt, isObject, type Json, type JsonObject, jsonEqual } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import { withContent } from '../suite/edit-document.js';

/** Keys of a spec with their new values. One that is undefined, or an empty list, goes. */
export type SpecChanges = Record<string, unknown>;

/** The suite file's text with one spec changed. Comments stay, and the layout of all that a new key does not touch. */
export function withSpec(text: string, isJson: boolean, suite: Json, index: number, changes: SpecChanges): string {
  const written = getAt(suite, ['specs', index]) as Json;
  const before: JsonObject = isObject(written) ? written : { text: written };
  const kept = Object.entries({ ...before, ...changes }).filter(([key, value]) => !(key in changes && isEmpty(value)));
  const after = JSON.parse(JSON.stringify(Object.fromEntries(kept))) as JsonObject;
  const onlyAdds = Object.keys(before).every((key) => jsonEqual(before[key], after[key]));
  const added = Object.entries(after).filter(([key]) => !(key in before));
  if (onlyAdds && added.length === 0) return text;
  const spliced = onlyAdds && !isJson ? withKeys(text, index, Object.fromEntries(added)) : undefined;
  return spliced ?? withContent(text, isJson, suite, withValue(suite, ['specs', index], after));
}

function isEmpty(value: unknown): boolean {
  return value === undefined || (Array.isArray(value) && value.length === 0);
}

/** Printing the whole document again would refold its long lines, so new keys are spliced in where that is possible. */
function withKeys(text: string, index: number, keys: JsonObject): string | undefined {
  const spec = parseDocument(text).getIn(['specs', index], true);
  if (!isMap(spec) || spec.flow || !spec.range) return undefined;
  const [start] = spec.range;
  const last = spec.items.at(-1)?.value;
  const end = isScalar(last) && last.range ? last.range[1] : spec.range[1];
  const lineEnd = text.indexOf('\n', text.slice(0, end).trimEnd().length);
  const at = lineEnd < 0 ? text.length : lineEnd;
  const indent = ' '.repeat(start - text.lastIndexOf('\n', start) - 1);
  return `${text.slice(0, at)}\n${yamlOf(keys).replace(/^(?=.)/gm, indent)}${text.slice(at) || '\n'}`;
}

/** Keys of a spec as YAML, with an example's facts and each answer on one line. */
export function yamlOf(keys: object): string {
  const document = new YamlDocument(keys, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && ['given', 'answers', 'after'].includes(String(key.value)))
        Object.assign(value as object, { flow: true });
    },
  });
  return document.toString({ lineWidth: 0 }).trimEnd();
}
