import type { ExpectedCall } from '../../../core/case.js';
import { textQuestion } from '../../../core/form.js';
import { type Json, leavesOf, uniqueValues } from '../../../core/json.js';
import { languageOf } from '../../../core/language.js';
import { figuresIn } from '../../../core/text-signs.js';
import { capitalize, contentStems, findPhrase, humanize, stemsOf, wordsOf } from '../../../core/words.js';
import { namesIn } from '../../../documents/passages.js';
import type { Model } from '../../../llm/model.js';
import type { Sitting } from '../../../populate/brief.js';
import { isEnglish, phrase, phrasebookFor } from '../../../populate/phrasebook.js';
import { agentLine, languageLine, lines } from '../../../populate/prompts.js';
import { slipsIn } from '../../../verify/verify-message.js';
import { type Opening, usable } from '../../opening.js';

/** An argument's value, as the message must have it. */
export interface Detail {
  label: string;
  value: string;
}

const MESSAGE = textQuestion(
  'message',
  'What the customer types to the agent, in the first person: one to three sentences.',
  400,
  true,
);

const ENGLISH_LIST = new Intl.ListFormat('en');

/** What the customer must say for the agent to make the call. */
export function detailsOf({ arguments: values, chained = [] }: ExpectedCall, withheld?: string): Detail[] {
  return leavesOf(values)
    .filter(([[key], value]) => typeof value !== 'object' && key !== withheld && !chained.includes(String(key)))
    .map(([path, value]) => ({
      label: humanize(String(path.findLast((key) => typeof key === 'string'))),
      value: String(value as Json),
    }));
}

function states(message: string, { value }: Detail): boolean {
  const escaped = value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // 5 is not stated by 25 or by 5.50.
  return new RegExp(`(?<![\\dA-Za-z])${escaped}(?![\\dA-Za-z]|[.,]\\d)`).test(message);
}

/** Adds the details that the message lacks, so that every argument can be found in it letter for letter. */
export function withDetails(message: string, details: Detail[], locale: string): string {
  const lacking = uniqueValues(details.filter((detail) => !states(message, detail)));
  if (lacking.length === 0) return message;
  const words = phrasebookFor(locale);
  const shown = (value: string): string => (/[.!?,;]($| )/.test(value) ? `"${value}"` : value);
  if (isEnglish(words)) {
    const sentence = ENGLISH_LIST.format(lacking.map(({ label, value }) => `the ${label} is ${shown(value)}`));
    const closing = message.endsWith(` ${words.closing}`) ? ` ${words.closing}` : '';
    return `${message.slice(0, message.length - closing.length)} ${capitalize(sentence)}${/[.!?]"$/.test(sentence) ? '' : '.'}${closing}`;
  }
  const list = lacking.map(({ label, value }) => `${label}: ${shown(value)}`).join('; ');
  const [lead = ''] = words.details.split('{}');
  // One list of details reads better than two.
  const isOnlyList = message.split(lead).length === 2;
  return isOnlyList ? message.replace(lead, () => `${lead}${list}; `) : `${message} ${phrase(words.details, list)}`;
}

/** What a message is to ask for. */
export interface Request {
  /** In words for the model. */
  wishes: string[];
  details: Detail[];
  /** The name and description of each tool that it must be about. */
  subjects: string[];
  /** The argument that it must not bring up. */
  withheld?: string;
}

/** A model's words for a request, or the template where they would change what the right call is. */
export async function writeRequest(
  model: Model,
  sitting: Sitting,
  request: Request,
  template: string,
): Promise<Opening> {
  const { setting, locale, random } = sitting;
  const { message } = await model.ask({
    instructions: lines(
      "You play a customer who opens a chat with an AI agent. Write the customer's side only, in everyday words.",
      agentLine(setting),
      'State every detail that you are given, letter for letter, and add no other number, name or address.',
    ),
    prompt: lines(...request.wishes, languageLine(locale)),
    form: [MESSAGE],
    seed: random.seed(),
    signal: setting.signal,
  });
  const words = usable(message, 'message');
  const flags = [...slipsIn(words, locale), ...departuresIn(words, request, sitting)];
  return flags.length > 0
    ? { message: template, flags, replaced: words }
    : { message: withDetails(words, request.details, locale) };
}

function departuresIn(
  message: string,
  { details, subjects, withheld }: Request,
  { setting, locale }: Sitting,
): string[] {
  const given = details.map(({ value }) => value).join(' ; ');
  const known = `${given} ${subjects.join(' ')} ${setting.product ?? ''}`.toLowerCase();
  const stems = stemsOf(message);
  // Words can be compared only in the tools' own language, and German capitalises every noun.
  const isComparable = languageOf(locale) === 'en';
  const isInvented =
    figuresIn(message).some((figure) => !figuresIn(given).includes(figure)) ||
    (message.match(/\S+@\S+\w/g) ?? []).some((email) => !given.includes(email)) ||
    (isComparable && namesIn(message).some((name) => wordsOf(name).filter((word) => !known.includes(word)).length > 1));
  const isAbout = (subject: string): boolean => contentStems(subject).some((stem) => stems.includes(stem));
  return [
    isInvented && 'the message has a value that no expected call has',
    isComparable && !subjects.every(isAbout) && 'the message does not ask for what the tool does',
    withheld !== undefined &&
      findPhrase(stems, withheld) >= 0 &&
      'the message speaks of the argument that it should leave out',
  ].filter((flag) => typeof flag === 'string');
}
