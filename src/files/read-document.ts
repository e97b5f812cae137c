import { extname } from 'node:path';
import jsonc from 'jsonc-parser';
import { isMap, isNode, isScalar, parseDocument as parseYaml } from 'yaml';
import { CasewrightError, messageOf } from '../base/errors.js';
import { formatPath, type Json, type Path } from '../base/json.js';
import { humanize } from '../base/words.js';
import { MEGABYTE, readText } from './read-text.js';
import { longNumbersIn, respeltIn, type WrittenNumber } from './written-numbers.js';

export const MAX_DOCUMENT_BYTES = 20 * MEGABYTE;
export const MAX_NESTING = 200;

/** A JSON value that knows where its parts were written. */
export interface Document {
  value: Json;
  /** Absent for a value that a program passed in. */
  file?: string;
  /** `casewright.yaml:12:5: specs[0].rule`, to start an error message. */
  placeOf(path: Path): string;
  /** The numbers whose value is spelt otherwise than the file has it. */
  respelt?: WrittenNumber[];
}

/** Reads JSON, with or without comments and trailing commas, or YAML. */
export function readDocument(file: string, maxBytes = MAX_DOCUMENT_BYTES): Document {
  return parseDocument(readText(file, maxBytes), file);
}

export function parseDocument(text: string, file: string): Document {
  if (text.trim() === '') throw new CasewrightError('file_invalid', `${file}: the file is empty; add its content`);
  if (/^\s*```/.test(text)) {
    throw new CasewrightError('file_invalid', `${file}:1: it starts with a code fence; remove the lines with \`\`\``);
  }
  try {
    const { value, offsetOf, respelt } = isJsonText(file, text) ? fromJson(text, file) : fromYaml(text, file);
    checkNesting(value, file);
    return { value, file, respelt: respelt(), placeOf: (path) => withPath(position(file, text, offsetOf(path)), path) };
  } catch (error) {
    throw error instanceof RangeError ? tooDeep(file) : error;
  }
}

export function isJsonText(file: string, text: string): boolean {
  return /^\.json[c5]?$/i.test(extname(file)) || (!/\.ya?ml$/i.test(file) && /^\s*[{[/]/.test(text));
}

export function documentOf(value: Json, name: string): Document {
  checkNesting(value, name);
  return { value, placeOf: (path) => withPath(name, path) };
}

interface Parsed {
  value: Json;
  offsetOf(path: Path): number;
  respelt(): WrittenNumber[];
}

function fromJson(text: string, file: string): Parsed {
  let places: jsonc.Node | undefined;
  const offsetOf = (path: Path): number => {
    places ??= jsonc.parseTree(text);
    const node = places && jsonc.findNodeAtLocation(places, [...path]);
    if (node) return (node.parent?.type === 'property' ? node.parent : node).offset;
    return path.length > 0 ? offsetOf(path.slice(0, -1)) : 0;
  };
  const respelt = (): WrittenNumber[] => longNumbersIn(text);
  try {
    return { value: JSON.parse(text) as Json, offsetOf, respelt };
  } catch {
    // It has comments, trailing commas or a fault; the slower parser tells which.
  }
  const errors: jsonc.ParseError[] = [];
  const tree = jsonc.parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (tree && !error) return { value: JSON.parse(JSON.stringify(jsonc.getNodeValue(tree))) as Json, offsetOf, respelt };
  const fault = error ? humanize(jsonc.printParseErrorCode(error.error)) : 'value expected';
  const fix = 'check the quotes, commas and brackets there';
  throw new CasewrightError(
    'file_invalid',
    `${position(file, text, error?.offset ?? 0)}: invalid JSON, ${fault}; ${fix}`,
  );
}

function fromYaml(text: string, file: string): Parsed {
  const document = parseYaml(text, { merge: true, prettyErrors: false });
  // An unquoted `!damaged` parses as a tag, and would silently lose its meaning.
  const error = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (error?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(file);
  if (error) {
    const fix = /(^ *|:)\u00a0/m.test(text)
      ? 'replace the no-break spaces in it with plain ones'
      : 'check the indentation, and put quotes around a value that holds ": " or starts with ! or a quote';
    const fault =
      error.code === 'MULTIPLE_DOCS' ? 'the file holds several documents; keep one' : `${error.message}; ${fix}`;
    throw new CasewrightError('file_invalid', `${position(file, text, error.pos[0])}: invalid YAML: ${fault}`);
  }
  const offsetOf = (path: Path): number => {
    if (path.length === 0) return 0;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) && node.range ? node.range[0] : offsetOf(path.slice(0, -1));
  };
  try {
    return {
      value: document.toJS({ maxAliasCount: 1000 }) as Json,
      offsetOf,
      respelt: () => respeltIn(document.contents),
    };
  } catch (cause) {
    throw new CasewrightError('file_invalid', `${file}: invalid YAML: ${messageOf(cause)}; check its aliases`, {
      cause,
    });
  }
}

/** Also stops a value that contains itself. */
export function checkNesting(value: unknown, name: string, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= MAX_NESTING) throw tooDeep(name);
  for (const member of Object.values(value)) if (typeof member === 'object') checkNesting(member, name, depth + 1);
}

function tooDeep(name: string): CasewrightError {
  const message = `${name}: nested deeper than the limit of ${MAX_NESTING} levels; flatten it, or use $ref for recursion`;
  return new CasewrightError('limit_exceeded', message);
}

function position(file: string, text: string, offset: number): string {
  const lines = text.slice(0, offset).split('\n');
  return `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}

function withPath(place: string, path: Path): string {
  return path.length > 0 ? `${place}: ${formatPath(path)}` : place;
}
