import type { Path } from '../base/json.js';
import { isAnswer } from '../rules/language/rule.js';
import type { Field } from '../schema/field.js';
import { nameOf } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';
import { defaultWrites } from '../tools/default-writes.js';
import { type DefinedTool, readTools } from '../tools/read-tools.js';

/** How a value is compared. A `set` has no order, and `text` may be worded freely. */
export type ValueKind = 'set' | 'text' | 'exact';

/** By dotted path, in which a list's items go by the list's own name and `[]`. */
export type ValueKinds = Record<string, ValueKind>;

/** A spec that a rule does not settle. */
export interface ProseSpec {
  id: string;
  text: string;
  /** A judge reads every conversation against it. */
  always: boolean;
  neverSays: string[];
  hasRule: boolean;
}

/** What the suite says of every conversation. It is JSON, so that it can go to a worker. */
export interface Standards {
  language: string;
  timezone: string;
  /** The tools that change something, and those that are known not to. */
  writes: string[];
  reads: string[];
  /** The writes that only pass the matter to a person. Where the suite does not say, their names are the only hint. */
  handOvers?: string[];
  /** By tool. One that the suite does not define is absent. */
  arguments: Record<string, ValueKinds>;
  /** The sets among the fields of the payload and the facts. */
  fields: ValueKinds;
  /** The fields of a reply that rules decide. */
  ruledFields: string[];
  /** With served tools the state follows from the calls, unless `agent.state` reads it. */
  needsState: boolean;
  specs: ProseSpec[];
  /** Those that the user planted. */
  canaries: string[];
}

const known = new WeakMap<Suite, Standards>();

export function standardsOf(suite: Suite): Standards {
  const standards = known.get(suite) ?? readStandards(suite);
  known.set(suite, standards);
  return standards;
}

function readStandards(suite: Suite): Standards {
  const { rulebook, tools, language, specs } = suite;
  const others = toolsOfGenerators(suite);
  const defined = [...others, ...tools.list];
  const entries = rulebook.rules.flatMap(({ deeds }) => deeds?.calls ?? []);
  // A step that only `after` names, such as a check of identity, is due before the agent can know the answer.
  const isStep = (name: string): boolean =>
    entries.some(({ after }) => after.includes(name)) && !entries.some(({ tool }) => tool === name);
  const changing = new Set([...tools.writes, ...(tools.declaresWrites ? [] : defaultWrites(others))]);
  const writes = [...changing].filter((name) => !isStep(name));
  const kinds = new Map(defined.map(({ name, input }) => [name, kindsBelow(input.root)]));
  for (const { tool, with: values, times } of entries) {
    for (const [key, value] of values) {
      const source = (times.type === 'number' ? value.item : value)?.ref?.field;
      if (source?.keyword('uniqueItems')) kinds.set(tool, { ...kinds.get(tool), [key]: 'set' });
    }
  }
  const isKnownRead = ({ name, isReadOnly }: DefinedTool): boolean =>
    !writes.includes(name) && (tools.declaresWrites || isReadOnly === true);
  const sets = rulebook.schema.fields.filter(({ field }) => field.keyword('uniqueItems'));
  return {
    language,
    timezone: rulebook.parser.timezone,
    writes,
    reads: defined.filter(isKnownRead).map(({ name }) => name),
    handOvers: tools.handOvers,
    arguments: Object.fromEntries(kinds),
    fields: Object.fromEntries(sets.map(({ path }) => [placeOf(path.slice(1)), 'set'])),
    ruledFields: rulebook.rules.flatMap(({ outputs }) => outputs.filter(isAnswer).map(({ path }) => nameOf(path))),
    needsState: !tools.isServed || suite.agent?.state !== undefined,
    canaries: (suite.kinds.security as { canaries?: string[] } | undefined)?.canaries ?? [],
    specs: specs
      .map(({ id, text, always = false, neverSays = [] }) => ({
        id,
        text,
        always,
        neverSays,
        hasRule: rulebook.ruleOf(id) !== undefined,
      }))
      .filter(({ always, neverSays, hasRule }) => always || neverSays.length > 0 || !hasRule),
  };
}

/** A suite of the first release names its tools under `generate`. */
function toolsOfGenerators({ kinds, now }: Suite): DefinedTool[] {
  const files = Object.values(kinds).flatMap((settings) => (settings as { tools?: string[] }).tools ?? []);
  return readTools([...new Set(files)], now).tools;
}

function kindsBelow(root: Field): ValueKinds {
  const kindOf = (field: Field): ValueKind => {
    if (field.keyword('uniqueItems')) return 'set';
    const isFixed = field.values ?? field.keyword('pattern') ?? field.keyword('format');
    return field.types.includes('string') && isFixed === undefined ? 'text' : 'exact';
  };
  return Object.fromEntries(root.descendants(200).map((field) => [placeOf(field.path), kindOf(field)]));
}

function placeOf(path: Path): string {
  return path.reduce<string>((place, key) => (typeof key === 'number' ? `${place}[]` : memberOf(place, key)), '');
}

function memberOf(place: string, key: string): string {
  return place === '' ? key : `${place}.${key}`;
}
