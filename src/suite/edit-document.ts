import jsonc from 'jsonc-parser';
import { type Document, isAlias, isCollection, isScalar, isSeq, parseDocument, type ScalarTag, visit } from 'yaml';
import { getAt, getOwn, isObject, type Json, jsonEqual, type Path } from '../base/json.js';
import { pairItems } from '../base/pair-items.js';
import { digitsOf, unmarked } from './spelt-numbers.js';

/** Without a value, the member goes. With `isInsertion`, the value goes in before the list's item at that place. */
type Edit = [path: Path, value?: Json, isInsertion?: boolean];

/** A number that is printed as it was written. */
class VerbatimNumber {
  constructor(readonly text: string) {}
}

const SPELLING_TAG: ScalarTag = {
  tag: 'tag:yaml.org,2002:spelling',
  default: true,
  identify: (value) => value instanceof VerbatimNumber,
  resolve: Number,
  stringify: ({ value }) => (value as VerbatimNumber).text,
};

/** The file's text with a new value. Only what differs is touched, so comments stay. */
export function withContent(text: string, isJson: boolean, before: Json, after: Json): string {
  const edits = editsBetween(before, after, []);
  if (edits.length === 0) return text;
  return isJson ? unmarked(edits.reduce(editedJson, text)) : editedYaml(text, edits, after);
}

function editedJson(text: string, [path, value, isArrayInsertion]: Edit): string {
  const options = { isArrayInsertion, formattingOptions: { insertSpaces: true, tabSize: 2 } };
  return jsonc.applyEdits(text, jsonc.modify(text, [...path], value, options));
}

function editedYaml(text: string, edits: Edit[], after: Json): string {
  const document = parseDocument(text, { merge: true, customTags: [SPELLING_TAG] });
  const copied: Path[] = [];
  for (const edit of edits) {
    const [path] = edit;
    if (copied.some((copy) => jsonEqual(copy, path.slice(0, copy.length)))) continue;
    // What is reached through an alias belongs to others too, so there the alias gives way to a copy.
    const shared = path.findIndex((_, index) => isAlias(document.getIn(path.slice(0, index), true)));
    if (shared < 0) applyTo(document, edit);
    else {
      const place = path.slice(0, shared);
      copied.push(place);
      document.setIn(place, document.createNode(getAt(after, place)));
    }
  }
  visit(document, {
    Scalar(_, node, ancestors) {
      // Inside braces, the library would print several lines without quotes, which it cannot read back.
      const isInFlow = ancestors.some((outer) => isCollection(outer) && outer.flow);
      if (isInFlow && typeof node.value === 'string' && node.value.includes('\n')) node.type = 'QUOTE_DOUBLE';
      const isAsRead = typeof node.value === 'number' && node.tag === undefined;
      const digits = isAsRead ? node.source : digitsOf(node.value);
      if (digits !== undefined) node.value = new VerbatimNumber(digits);
    },
  });
  return document.toString({ lineWidth: 120, minContentWidth: 0 });
}

function applyTo(document: Document, [path, value, isInsertion]: Edit): void {
  const [parent, old] = [document.getIn(path.slice(0, -1), true), document.getIn(path, true)];
  // The comment above a list's first item is held by the list, and would otherwise stay in first place.
  if (isSeq(parent) && parent.commentBefore && !parent.flow && (isInsertion || value === undefined)) {
    Object.assign(parent.items[0] ?? {}, { commentBefore: parent.commentBefore });
    parent.commentBefore = undefined;
  }
  if (value === undefined) document.deleteIn(path);
  else if (isInsertion && isSeq(parent)) parent.items.splice(path.at(-1) as number, 0, document.createNode(value));
  else if (isScalar(old) && typeof old.value === typeof value && typeof value !== 'object') {
    Object.assign(old, { value, source: undefined });
  } else {
    const { comment, commentBefore } =
      isScalar(old) || isCollection(old) ? old : { comment: undefined, commentBefore: undefined };
    document.setIn(path, Object.assign(document.createNode(value), { comment, commentBefore }));
  }
}

function editsBetween(before: Json | undefined, after: Json | undefined, path: Path): Edit[] {
  if (jsonEqual(before, after)) return [];
  if (isObject(before) && isObject(after)) {
    const keys = new Set([...Object.keys(after), ...Object.keys(before)]);
    return [...keys].flatMap((key) => editsBetween(getOwn(before, key), getOwn(after, key), [...path, key]));
  }
  return Array.isArray(before) && Array.isArray(after) ? listEdits(before, after, path) : [[path, after]];
}

/** An item that goes takes its comments along, and one that comes inherits none. */
function listEdits(before: Json[], after: Json[], path: Path): Edit[] {
  const kept = new Map<number, Json>();
  const removals: Edit[] = [];
  let last = -1;
  for (const [index, place] of pairItems(before, after).entries()) {
    // An item that has moved ahead of another is taken out and put in again.
    if (place <= last) removals.unshift([[...path, index]]);
    else {
      kept.set(place, before[index] as Json);
      last = place;
    }
  }
  const changes = after.flatMap((item, index): Edit[] =>
    kept.has(index) ? editsBetween(kept.get(index), item, [...path, index]) : [[[...path, index], item, true]],
  );
  return [...removals, ...changes];
}
