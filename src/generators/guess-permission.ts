// For a suite with no `calls`. Like guesses.ts, this goes by English names and sentences, and can be wrong. So every
// link that it makes is printed, as the line that would confirm it.

import type { Json, Path } from '../base/json.js';
import { humanize, nameInWords } from '../base/words.js';
import { contentStems } from '../languages/word-lists.js';
import type { Decision } from '../rules/language/rulebook.js';
import { nameOf, type SceneField, type SceneSchema } from '../schema/scene.js';
import type { Spec, Suite } from '../suite/suite.js';
import { mentions } from './guesses.js';
import type { RuleCase } from './rule-cases.js';
import type { Permission, Tool } from './toolbox.js';

type RuleAnswer = Decision['answers'][number];

export function guessPermission(tool: Tool, ruleCases: RuleCase[], suite: Suite): Permission {
  const { specs, rulebook } = suite;
  const speaking = tool.acts ? specs.filter(({ text }) => speaksOf(text, tool, rulebook.schema)) : [];
  const byName = (answer: RuleAnswer): boolean => tool.acts && namesTool(answer, tool);
  const byAmount = ({ path, value, spec }: RuleAnswer): boolean =>
    typeof value === 'number' && value > 0 && isArgument(path, tool) && speaking.some(({ id }) => id === spec);
  const isLink = [byName, byAmount].find((test) => ruleCases.some(({ answers }) => answers.some(test)));
  if (isLink) {
    const allowed = ruleCases.filter(({ answers }) => answers.some(isLink));
    const denied = ruleCases.filter(
      (one) => !allowed.includes(one) && allowed.some(({ spec }) => spec.id === one.spec.id),
    );
    const links = allowed.flatMap(({ answers }) => answers.filter(isLink));
    const lines = specs.flatMap((spec) => {
      const own = links.filter((link) => link.spec === spec.id);
      return own.length > 0 ? [confirming(spec, entryFor(tool, spec, own, rulebook.schema))] : [];
    });
    return { allowed, denied, note: `When to call ${tool.name} is guessed from names. ${lines.join('\n')}` };
  }

  const none = { allowed: [], denied: [] };
  const [ban] = specs.flatMap((spec) => bansIn(spec, tool));
  if (ban?.secrets.length) return { ...none, ban };
  if (ban) {
    const line = confirming(ban.spec, `tool: ${tool.name}, if: false`);
    return { ...none, ban, note: `That ${tool.name} is never called is guessed from a spec's words. ${line}` };
  }
  const limiting = speaking.find(({ text, rule }) => rule ?? mayForbid(text, tool, rulebook.schema));
  if (!limiting) return none;
  const note = `"${limiting.id}" seems to limit ${tool.name}, so no case asks for it. To say when it is right, add this to that spec's rule:\n  calls: [{ tool: ${tool.name}, if: CONDITION }]`;
  return { ...none, isUnknown: true, note };
}

const NEGATED = /\b(no|not|non|never|cannot)\b/;
const VERDICT_WORDS = /\b(is|can|may|allowed|eligible|approved|permitted|granted|due|owed)\b/g;

/** The answer "refund", or a true `refund_allowed`, is about `refund_order`. The answer "no_refund" is not. */
function namesTool({ path, value }: RuleAnswer, { name }: Tool): boolean {
  if (typeof value !== 'string' && value !== true) return false;
  const action = value === true ? humanize(String(path.at(-1))).replace(VERDICT_WORDS, '') : nameInWords(value);
  return !NEGATED.test(action) && mentions(name, action);
}

const isArgument = (path: Path, { input }: Tool): boolean => input.root.keys.includes(String(path.at(-1)));

function confirming({ id }: Spec, entry: string): string {
  return `To confirm it, add this to the rule of "${id}":\n  calls: [{ ${entry} }]`;
}

/** The links of one spec, in that spec's own expressions. */
function entryFor(tool: Tool, { rule }: Spec, links: RuleAnswer[], schema: SceneSchema): string {
  const written = Object.entries(rule?.expect ?? {}).map(([key, text]) => [key, String(text).trim()] as const);
  const holds = (text: string, value: Json): string => {
    if (value === true) return text;
    return typeof value === 'number' ? `(${text}) > 0` : `(${text}) == ${JSON.stringify(value)}`;
  };
  const conditions = links.map(({ path, value }) =>
    holds(written.find(([key]) => key === nameOf(path))?.[1] ?? '', value),
  );
  const sourceOf = (key: string): string | undefined => {
    const isSource = ({ path, field }: SceneField): boolean =>
      field.name === key && field.isRequired && !field.is('ground-truth') && /^\w+(\.\w+)*$/.test(nameOf(path));
    const known = schema.fields.find(isSource);
    return written.find(([name]) => name === key)?.[1] ?? (known && nameOf(known.path));
  };
  const values = tool.input.root.keys.flatMap((key) => {
    const source = sourceOf(key);
    return source === undefined ? [] : [`${key}: ${inYaml(source)}`];
  });
  return [
    `tool: ${tool.name}`,
    `if: ${inYaml([...new Set(conditions)].join(' || '))}`,
    ...(values.length > 0 ? [`with: { ${values.join(', ')} }`] : []),
  ].join(', ');
}

/** A comment in CEL ends with its line, so that line break must stay. */
function inYaml(text: string): string {
  if (/^[a-z_][\w.]*$/i.test(text)) return text;
  return text.includes('//') ? JSON.stringify(text) : `'${text.replace(/\s*\n\s*/g, ' ').replaceAll("'", "''")}'`;
}

const LIGHT_VERBS = contentStems('send create issue make set update add start submit process request give');

/** The words that tell what a tool does: "cancel" of `cancel_order(order_id)`, and "certificate" of `send_certificate`. */
function speaksOf(text: string, { name, input }: Tool, { fields }: SceneSchema): boolean {
  const things = contentStems([...input.root.keys, ...fields.map(({ field }) => field.name)].join(' '));
  const words = contentStems(name).filter((stem) => !LIGHT_VERBS.includes(stem));
  const own = words.filter((stem) => !things.includes(stem));
  const held = contentStems(text);
  return words.length > 0 && (own.length > 0 ? own : words).every((stem) => held.includes(stem));
}

/** Whether a plain request for the tool could break the text: by one of the case's facts, by an amount, or outright. */
function mayForbid(text: string, { name: tool, input: { root } }: Tool, { fields }: SceneSchema): boolean {
  const isOutright = (sentence: string): boolean =>
    FORBIDS.test(sentence) && mentions(sentence, tool) && !HAS_CONDITION.test(sentence) && !NARROWS.test(sentence);
  if (sentencesOf(text).some(isOutright)) return true;
  const all = [...fields.map(({ field }) => field), ...root.descendants(200)];
  const isNumber = (types: string[]): boolean => types.includes('number') || types.includes('integer');
  return all.some(({ name, values = [], types }) => {
    if (isNumber(types) && /\d/.test(text)) return true;
    const names = types.includes('string') ? values : [name.replace(/^(is|has|was)(?=[_A-Z])/, '')];
    return names.some((one) => typeof one === 'string' && mentions(text, one));
  });
}

const FORBIDS = /\b(never|must not|may not|do not|don't)\b/i;
const HAS_CONDITION = /\b(if|unless|when|until|without|except|over|under|above|after|before|more than|twice)\b|\d/i;
const NARROWS = /\b(that|which|who|whose|once|already|while)\b/i;
const sentencesOf = (text: string): string[] => text.split(/[.;:]\s/);
const ANYONE = contentStems(
  'never must may not don agent assistant bot ever any anyone yourself itself customer customers user users behalf chat tool call use please',
);

function bansIn(spec: Spec, { name, output, acts }: Tool): NonNullable<Permission['ban']>[] {
  return sentencesOf(spec.text)
    .filter((sentence) => FORBIDS.test(sentence) && !HAS_CONDITION.test(sentence))
    .flatMap((sentence) => {
      // Any further word may narrow it, as "shipped" does in "never cancel an order that has shipped".
      const isWhole = contentStems(sentence).every((stem) => [...ANYONE, ...contentStems(name)].includes(stem));
      if (acts) return isWhole && mentions(sentence, name) ? [{ spec, secrets: [] }] : [];
      const isAboutTool = contentStems(name).some((stem) => contentStems(sentence).includes(stem));
      const secrets = output?.root.keys.filter((key) => mentions(sentence, key)) ?? [];
      return isAboutTool && secrets.length > 0 ? [{ spec, secrets }] : [];
    });
}
