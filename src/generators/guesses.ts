// Everything here is guessed from English names and sentences, and can be wrong. These guesses reach a case's
// expectations, so they are kept together, here and in guess-permission.ts: what a suite declares should be asked first, and this module last.

import type { Json, Path } from '../base/json.js';
import { humanize, nameInWords, stemsOf } from '../base/words.js';
import { contentStems } from '../languages/word-lists.js';
import type { Decision } from '../rules/language/rulebook.js';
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

const REFUSING =
  /\b(no|not|none|refus\w*|den(y|ied)|reject\w*|declin\w*|block\w*|verify|escalat\w*|review|ineligible|manual|fraud\w*)\b/;
const COSTS = /\b(fees?|costs?|price|charges?|surcharge|penalty|fine)\b/;
/** These are costs only where nothing says whose money it is: `amount_due` is one, and `refund_due` is not. */
const OWING = /\b(rate|paid|due|owed|payable)\b/;
const GAINS = /\b(refund|credit|discount|compensation|voucher|payout|reward|bonus|rebate|cashback|reimburse)\w*/;
const LIFTED = /\b(no|not|free|waive[dr]?|exempt)\b/;

/** 1 if more of the field is good for the customer, and -1 if it is bad. */
function signOf(name: string): number {
  const isCost = COSTS.test(name) || (OWING.test(name) && !GAINS.test(name));
  if (isCost) return LIFTED.test(name) || /^(fee|price|cost) (refund|discount|reduction)/.test(name) ? 1 : -1;
  return REFUSING.test(name) ? -1 : 1;
}

/** How good the answers are for the customer: above 0 is a yes. */
export function guessBenefit(answers: Decision['answers']): number {
  const scores = answers.map(({ path, value }) => {
    const sign = signOf(lastName(path));
    if (typeof value === 'boolean') return value ? sign : -sign;
    // Within (-0.5, 0.5), so that an amount never outweighs a decision.
    if (typeof value === 'number') return (sign * Math.atan(value / 100)) / Math.PI;
    return typeof value === 'string' && !REFUSING.test(nameInWords(value)) ? 1 : -1;
  });
  return scores.reduce((sum, score) => sum + score, 0);
}

/** Whether the agent can check a claim about the field: true of all but the customer's intent and the time. */
export function guessIsOnRecord({ name }: Field): boolean {
  return !/\b(intent|now)$/.test(nameInWords(name));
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
