import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { Json, JsonObject, Path } from '../../api.js';
import { at, isObject, listAt, withAt } from '../../json.js';

/** Under these keys of a rule stands a tool's name, and no CEL. */
const NOT_CEL = ['tool', 'after', 'before'];

/** A schema's text with one property renamed where it stands, and in `required`. `path` ends in `properties` and its name. */
export function withPropertyRenamed(text: string, path: Path, name: string): string {
  const tree = parseTree(text);
  if (!tree) return text;
  const key = findNodeAtLocation(tree, [...path])?.parent?.children?.[0];
  const required = findNodeAtLocation(tree, [...path.slice(0, -2), 'required'])?.children ?? [];
  return [key, ...required.filter(({ value }) => value === path.at(-1))]
    .filter((node) => node !== undefined)
    .sort((a, b) => b.offset - a.offset)
    .reduce(
      (whole, { offset, length }) => whole.slice(0, offset) + JSON.stringify(name) + whole.slice(offset + length),
      text,
    );
}

/** The suite with a new last name for the field at a dotted path, in its rules, its examples and the agent's answers. */
export function withFieldRenamed(suite: JsonObject, field: string, name: string): JsonObject {
  const keys = field.split('.');
  const dotted = [...keys.slice(0, -1), name].join('.');
  const renamed = (chain: string): string =>
    `${chain}.`.startsWith(`${field}.`) ? dotted + chain.slice(field.length) : chain;
  const inCel = (value: Json): Json => {
    // Quoted text is matched first, so that names inside it are passed over.
    const tokens = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\.?[A-Za-z_][\w.]*\(?/g;
    if (typeof value === 'string') return value.replace(tokens, renamed);
    if (Array.isArray(value)) return value.map(inCel);
    if (!isObject(value)) return value;
    return mapped(value, (key, member) => [key, NOT_CEL.includes(key) ? member : inCel(member)]);
  };
  const inKeys = (value: Json, prefix = ''): Json =>
    isObject(value)
      ? mapped(value, (key, member) => [
          renamed(prefix + key).slice(prefix.length),
          prefix + key === field ? member : inKeys(member, `${prefix}${key}.`),
        ])
      : value;

  const specs = [...listAt(suite, 'specs').keys()];
  const celPlaces = [['let'], ['assume'], ['tools', 'results'], ...specs.map((index) => ['specs', index, 'rule'])];
  const keyPlaces = specs.flatMap((index) => [
    ...['expect', 'state'].map((key) => ['specs', index, 'rule', key]),
    ...[...listAt(suite, 'specs', index, 'examples').keys()].flatMap((place) =>
      ['given', 'expect'].map((key) => ['specs', index, 'examples', place, key]),
    ),
  ]);
  const changed = (whole: JsonObject, path: Path, change: (value: Json) => Json): JsonObject => {
    const value = at(whole, ...path);
    return value === undefined ? whole : (withAt(whole, path, change(value)) as JsonObject);
  };
  const withCel = celPlaces.reduce((whole, path) => changed(whole, path, inCel), suite);
  return [...keyPlaces, ['agent', 'fields']].reduce((whole, path) => changed(whole, path, inKeys), withCel);
}

function mapped(object: JsonObject, change: (key: string, value: Json) => [string, Json]): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => change(key, value)));
}
