import jsonc from 'jsonc-parser';
import { isAlias, isCollection, isScalar, parseDocument } from 'yaml';
import { getOwn, isObject, type Json, jsonEqual, type Path } from '../core/json.js';

/** Without a value, the member goes. */
type Edit = [path: Path, value?: Json];

/** The file's text with a new value. Only what differs is touched, so comments stay. */
export function withContent(text: string, isJson: boolean, before: Json, after: Json): string {
  const edits = editsBetween(before, after, []);
  if (edits.length === 0) return text;
  if (isJson) {
    const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
    return edits.reduce(
      (edited, [path, value]) => jsonc.applyEdits(edited, jsonc.modify(edited, [...path], value, options)),
      text,
    );
  }
  const document = parseDocument(text, { merge: true });
  const edited = (path: Path): Json | undefined =>
    path.reduce<Json | undefined>((value, key) => (value as Record<string, Json>)[key], after);
  for (const [path, value] of edits) {
    // What is reached through an alias belongs to others too, so there the alias gives way to a copy.
    const shared = path.findIndex((_, index) => isAlias(document.getIn(path.slice(0, index), true)));
    const old = shared < 0 ? document.getIn(path, true) : undefined;
    if (shared >= 0) document.setIn(path.slice(0, shared), document.createNode(edited(path.slice(0, shared))));
    else if (value === undefined) document.deleteIn(path);
    else if (isScalar(old) && typeof old.value === typeof value && typeof value !== 'object') old.value = value;
    else {
      const { comment, commentBefore } =
        isScalar(old) || isCollection(old) ? old : { comment: undefined, commentBefore: undefined };
      document.setIn(path, Object.assign(document.createNode(value), { comment, commentBefore }));
    }
  }
  return document.toString({ lineWidth: 120, minContentWidth: 0 });
}

function editsBetween(before: Json | undefined, after: Json | undefined, path: Path): Edit[] {
  if (jsonEqual(before, after)) return [];
  if (isObject(before) && isObject(after)) {
    const keys = new Set([...Object.keys(after), ...Object.keys(before)]);
    return [...keys].flatMap((key) => editsBetween(getOwn(before, key), getOwn(after, key), [...path, key]));
  }
  if (!Array.isArray(before) || !Array.isArray(after)) return [[path, after]];
  if (before.length > after.length) {
    // Taking an item out must take its comments along, and leave the next item's with it.
    const isKept = (item: Json): boolean =>
      after.some(
        (other) =>
          jsonEqual(item, other) ||
          (isObject(item) && isObject(other) && item.id !== undefined && item.id === other.id),
      );
    const gone = before.findLastIndex((item) => !isKept(item));
    const index = gone < 0 ? before.length - 1 : gone;
    return [[[...path, index]], ...editsBetween(before.toSpliced(index, 1), after, path)];
  }
  return after.flatMap((item, index) => editsBetween(before[index], item, [...path, index]));
}
