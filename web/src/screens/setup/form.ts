import type { Json, JsonObject, Path, SavedSuite, SchemaKey } from '../../api.js';
import { contentOf } from '../../edits/use-edit.js';
import { at, isObject, listAt } from '../../json.js';

export const SCHEMA_KEYS: SchemaKey[] = ['input', 'facts'];

/** What Setup edits: the suite's content, with each schema apart from it as text. */
export type Setup = { value: JsonObject } & Partial<Record<SchemaKey, string>>;

export interface Bound {
  value: string;
  onChange(text: string): void;
}

/** What every card of the screen gets: the suite's value, and a way to change one place in it. */
export interface Form {
  value: JsonObject;
  set(path: Path, value: Json | undefined): void;
  update(change: (old: JsonObject) => JsonObject): void;
  /** Props for an input. Empty text takes the key out. */
  text(...path: Path): Bound;
  number(...path: Path): Bound;
}

export const SETUP_EDIT = { name: 'setup', title: 'Setup' };

export function readSetup(file: SavedSuite): Setup {
  const { input: _, facts: __, ...value } = contentOf(file);
  const specs = file.version === 'new' && { specs: [{ id: 'spec-1', text: '' }] };
  return JSON.parse(JSON.stringify({ value: { ...value, ...specs }, ...file.schemaTexts }));
}

/** Fields that the user has not filled in yet are no part of the suite. Every key that the form doesn't know stays. */
export function writeSetup(
  { value, ...schemaTexts }: Setup,
  file: SavedSuite,
): { value: JsonObject; schemaTexts: object } {
  const { input, facts } = contentOf(file);
  const isBlank = (spec: Json): boolean =>
    isObject(spec) && !spec.text && Object.keys(spec).every((key) => key === 'id' || key === 'text');
  const specs = Array.isArray(value.specs) ? listAt(value, 'specs').filter((spec) => !isBlank(spec)) : value.specs;
  const isEmptied = isObject(value.agent) && Object.keys(value.agent).length === 0 && at(file.value, 'agent') !== null;
  const whole = { ...value, input, facts, specs, agent: isEmptied ? undefined : value.agent };
  return { value: JSON.parse(JSON.stringify(whole)), schemaTexts };
}
