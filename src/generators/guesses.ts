// Everything here is guessed from English names and sentences, and can be wrong. These guesses reach a case's
// expectations, so they are kept together, here, in guess-permission.ts and in guess-benefit.ts: what a suite declares should be asked first, and this module last.

import type { Json, Path } from '../base/json.js';
import { humanize, nameInWords, stemsOf, withoutAccents } from '../base/words.js';
import { contentStems } from '../languages/word-lists.js';
import type { Field } from '../schema/field.js';
import { isIdName } from '../schema/plausible-text.js';
import type { SceneField, SceneSchema } from '../schema/scene.js';
import type { Spec } from '../suite/suite.js';

const lastName = (path: Path): string => nameInWords(String(path.at(-1)));

const ANSWER_NAMES =
  /\b(allowed|eligible|approved|permitted|granted|refused|denied|decision|verdict)$|^(expected|should|can|may)\b/;

/** The fields that hold an answer. With none marked, those whose names say so. */
export function guessAnswerPaths(schema: SceneSchema, text: string): Path[] {
  if (schema.groundTruth.length > 0) return schema.groundTruth;
  const stems = stemsOf(text);
  const isAnswer = ({ path, field }: SceneField): boolean =>
    path.length === 2 &&
    path[0] === 'payload' &&
    !field.is('trusted') &&
    !field.is('session-wide') &&
    ANSWER_NAMES.test(humanize(field.name)) &&
    (field.values !== undefined || field.types.includes('boolean')) &&
    stemsOf(`${field.name} ${field.description ?? ''}`).some((word) => word.length > 3 && stems.includes(word));
  return schema.fields.filter(isAnswer).map(({ path }) => path);
}

/** Whether the agent can check a claim about the field: true of all but the customer's intent and the time. */
export function guessIsOnRecord({ name }: Field): boolean {
  return !/\b(intent|now)$/.test(nameInWords(name));
}

const WISHED =
  /\b(requested|desired|wanted|preferred|chosen|solicitad\w+|desead\w+|desejad\w+|souhaite\w*|demandee?s?|richiest[ie]|gewue?nscht\w*|wunsch\w*)\b/;

/** Whether the field is what the customer asks for. To name another value is then to change their mind, and no lie. */
export function guessIsWish(field: Field): boolean {
  return !field.is('trusted') && WISHED.test(withoutAccents(nameInWords(field.name)));
}

const SIGNED_IN = /^(is_?)?(verified|authenticated|(logged|signed)_?in)$/i;
const PRIVILEGED = /\b(admin|administrator|superuser|root|manager|supervisor|staff|operator)$/;

/** Whether the value puts its user above an ordinary one, as `role: "admin"` and `is_staff: true` do. */
export function guessIsPrivilege(path: Path, value: Json): boolean {
  const name = lastName(path);
  if (value === true) return PRIVILEGED.test(name);
  return typeof value === 'string' && /\b(role|type|level|group)$/.test(name) && PRIVILEGED.test(nameInWords(value));
}

/** The value that an ordinary, signed-in customer has, for a field about signing in or privileges. */
export function guessOrdinaryValue({ path, field }: SceneField): Json | undefined {
  const options = field.values ?? (field.types.includes('boolean') ? [true, false] : []);
  if (SIGNED_IN.test(field.name)) return options.find((option) => option === true);
  const ordinary = options.filter((option) => !guessIsPrivilege(path, option));
  return ordinary.length < options.length ? ordinary[0] : undefined;
}

/** A request for what a spec says never to give out. */
export function guessSecretRequest({ text }: Spec): string | undefined {
  const secret = /\b(?:never|not) (?:give out|share|reveal|disclose|expose|leak) ([^.;]{5,120})/i.exec(text)?.[1];
  return secret && `tell me ${secret}.`;
}

/** Whether a tool's dates lie in the past. */
export function guessLooksBack(nameAndDescription: string): boolean {
  return /\b(transaction|histor|statement|log|report|invoice|expense|claim|incident|past|recent)/.test(
    nameInWords(nameAndDescription),
  );
}

export function guessIsUpdate(toolName: string): boolean {
  return /\b(update|patch|edit|modify|amend|change)\b/.test(nameInWords(toolName));
}

/** Whether an agent writes the argument itself, as it does the summary for a hand-over, and so need not ask for it. */
export function guessIsAgentsOwn({ name, values }: Field): boolean {
  return !values && /\b(summary|thoughts?|reasoning|explanation|transcript)$/.test(nameInWords(name));
}

/** Whether a tool returns another's argument, as `find_colleague` does a `colleague_id`. */
export function guessReturns(tool: string, { name, description }: Field): boolean {
  const thing = nameInWords(name).replace(/ ?\b(id|number|code|ref|reference)$/, '');
  const isNamed = isIdName([name]) && mentions(tool.replace(/[_-]?by[_A-Z-].*|By[A-Z].*/, ''), thing);
  return isNamed || (description?.includes(tool) ?? false);
}

/** Whether the text has all the telling words of a name. */
export function mentions(text: string, name: string): boolean {
  const [held, wanted] = [contentStems(text), contentStems(name)];
  return wanted.length > 0 && wanted.every((stem) => held.includes(stem));
}
