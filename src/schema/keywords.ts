import { messageOf } from '../base/errors.js';
import { isObject, type Json, type JsonObject, jsonEqual, uniqueValues } from '../base/json.js';
import { suggest } from '../base/words.js';
import { LIMITS } from './limits.js';
import { ANNOTATIONS, type Annotation, JSON_TYPES, type JsonType, type SchemaNode } from './node.js';
import { patternOf } from './pattern.js';
import { inside, invalidAt, type Location } from './references.js';

const BOUNDS = [
  ['minimum', 'exclusiveMinimum'],
  ['maximum', 'exclusiveMaximum'],
] as const;
const COUNTS = [
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minContains',
  'maxContains',
  'minProperties',
  'maxProperties',
] as const;

/** Reads and checks the keywords that hold no subschema. Unknown keywords are accepted, and left behind. */
export function readKeywords(raw: JsonObject, at: Location): SchemaNode {
  const node: SchemaNode = {};
  const read = <T extends Json>(keyword: string, isRight: (value: Json) => boolean, wanted: string): T | undefined => {
    const value = raw[keyword];
    if (value === undefined || isRight(value)) return value as T | undefined;
    throw invalidAt(inside(at, keyword), `must be ${wanted}, not ${JSON.stringify(value).slice(0, 60)}`);
  };
  const set = <K extends keyof SchemaNode>(keyword: K, value: SchemaNode[K]): void => {
    if (value !== undefined) node[keyword] = value;
  };
  const isNumber = (value: Json): boolean => Number.isFinite(value);
  const isText = (value: Json): boolean => typeof value === 'string';

  set('type', readTypes(raw, at));
  const values = read<Json[]>(
    'enum',
    (value) => Array.isArray(value) && value.length > 0,
    'a list of one value or more',
  );
  const constant = raw.const === undefined ? undefined : [raw.const];
  set(
    'enum',
    constant?.filter((one) => values?.some((value) => jsonEqual(value, one)) ?? true) ??
      (values && uniqueValues(values)),
  );

  for (const [inclusive, exclusive] of BOUNDS) {
    // Draft 4 and OpenAPI 3.0 make a bound exclusive with a flag beside it.
    set(raw[exclusive] === true ? exclusive : inclusive, read<number>(inclusive, isNumber, 'a number'));
    if (typeof raw[exclusive] !== 'boolean') set(exclusive, read<number>(exclusive, isNumber, 'a number'));
  }
  set(
    'multipleOf',
    read<number>('multipleOf', (value) => isNumber(value) && Number(value) > 0, 'a number above 0'),
  );
  for (const keyword of COUNTS) {
    set(
      keyword,
      read<number>(keyword, (value) => Number.isInteger(value) && Number(value) >= 0, 'a whole number, 0 or more'),
    );
  }
  set('pattern', read<string>('pattern', isText, 'a regular expression, as text'));
  if (node.pattern !== undefined) checkPattern(node.pattern, inside(at, 'pattern'));
  set('format', read<string>('format', isText, 'the name of a format'));
  set(
    'uniqueItems',
    read<boolean>('uniqueItems', (value) => typeof value === 'boolean', 'true or false'),
  );
  const nameList = 'a list of property names on the enclosing object';
  const required = read<string[]>('required', (value) => Array.isArray(value) && value.every(isText), nameList);
  set('required', required && [...new Set(required)]);

  if (typeof raw.title === 'string') node.title = raw.title;
  if (typeof raw.description === 'string') node.description = raw.description;
  set('default', raw.default);
  if (Array.isArray(raw.examples)) node.examples = raw.examples;
  else if (raw.example !== undefined) node.examples = [raw.example];
  return node;
}

const TYPE_SLIPS: Record<string, JsonType> = { float: 'number', double: 'number', dict: 'object', list: 'array' };

function readTypes(raw: JsonObject, at: Location): JsonType[] | undefined {
  if (raw.type === undefined) return undefined;
  // In YAML, an unquoted `null` among the types is the value, not the word.
  const types = [raw.type, raw.nullable === true ? ['null'] : []]
    .flat()
    .map((type) => (isObject(type) ? '{...}' : String(type)));
  const unknown = types.find((type) => !JSON_TYPES.includes(type as JsonType));
  if (unknown === undefined && types.length > 0) return [...new Set(types as JsonType[])];
  const name = unknown ?? '';
  throw invalidAt(
    inside(at, 'type'),
    `unknown type "${name}"${suggest(Object.hasOwn(TYPE_SLIPS, name) ? String(TYPE_SLIPS[name]) : name, JSON_TYPES)}`,
  );
}

export function checkPattern(source: string, at: Location): void {
  if (source.length > LIMITS.patternLength) {
    throw invalidAt(at, `the pattern is longer than the limit of ${LIMITS.patternLength} characters; simplify it`);
  }
  try {
    patternOf(source);
  } catch (error) {
    throw invalidAt(at, `${messageOf(error)}; write the pattern in JavaScript's syntax`);
  }
}

const ANNOTATION_KEYWORDS = new Map<string, Annotation>([
  ...ANNOTATIONS.map((name) => [`x-casewright-is-${name}`, name] as const),
  ['x-galtea-is-session-wide', 'session-wide'],
]);

export function readAnnotations(raw: JsonObject, at: Location, warn: (message: string) => void): Annotation[] {
  return Object.entries(raw).flatMap(([keyword, value]) => {
    if (!/^x[-_]?(case[-_]?wright|galtea[-_]is)/i.test(keyword)) return [];
    const annotation = ANNOTATION_KEYWORDS.get(keyword);
    if (annotation === undefined) {
      const fix = suggest(keyword, [...ANNOTATION_KEYWORDS.keys()]);
      warn(`${at.document.placeOf([...at.path, keyword])}: unknown annotation, ignored${fix}`);
      return [];
    }
    if (typeof value !== 'boolean') throw invalidAt(inside(at, keyword), 'must be true or false, without quotes');
    return value ? [annotation] : [];
  });
}
