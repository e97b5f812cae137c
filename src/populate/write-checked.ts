import { badWriting, CasewrightError } from '../base/errors.js';
import { isBlank } from '../llm/estimate.js';
import type { Model } from '../llm/model.js';
import { isStuck } from '../verify/duplicates.js';
import { type Flag, flag } from '../verify/flag.js';

export interface ModelText {
  /** As the model wrote them. If they are flagged, the case keeps them as a record. */
  words: string;
}

/** A model's text that did not pass. */
export interface Rejection extends ModelText {
  flags: Flag[];
}

/** The two ways to one text: a template's, and a model's. */
export interface Writing<Result, Text extends ModelText = ModelText> {
  /** It may keep the harmless parts of a `rejected` text. */
  template(rejected?: Text): Result;
  /** Absent where a model has nothing to add. */
  byModel?: {
    write(model: Model, rejection?: Rejection): Promise<Text>;
    check(text: Text, model: Model): Flag[] | Promise<Flag[]>;
    accept(text: Text): Result;
    /** After a flag, the model writes once more, and is told why. */
    triesAgain?: boolean;
    /** Words that the model has written earlier, to be tried before the template. */
    lastResort?(): Text | undefined;
    /** With this, a provider's refusal falls back on the template. Without, it fails the case. */
    refusal?: Flag;
  };
}

export interface Checked<Result> {
  result: Result;
  /** Why the template stands in for the model. */
  flags: Flag[];
  /** What the model had written. */
  replaced?: string;
}

export const STUCK: Flag = flag('repeats_itself', "the model's text repeats itself");

/** Writes, checks, and falls back. Every text that a model writes for a case passes through here. */
export async function writeChecked<Result, Text extends ModelText>(
  { template, byModel }: Writing<Result, Text>,
  model: Model | undefined,
): Promise<Checked<Result>> {
  if (!model || !byModel) return { result: template(), flags: [] };
  const attempt = async (rejection?: Rejection): Promise<[Text, Flag[]]> => {
    const text = await byModel.write(model, rejection);
    return [text, isStuck(text.words) ? [STUCK] : await byModel.check(text, model)];
  };
  try {
    let [text, flags] = await attempt();
    const triesAgain = byModel.triesAgain && flags.length > 0 && !isBlank(text.words);
    if (triesAgain) [text, flags] = await attempt({ words: text.words, flags });
    const last = flags.length > 0 ? byModel.lastResort?.() : undefined;
    if (last) [text, flags] = [last, await byModel.check(last, model)];
    if (flags.length === 0) return { result: byModel.accept(text), flags };
    const isWorthless = flags.some(({ code }) => code === 'refused' || code === 'repeats_itself');
    return { result: template(text), flags, replaced: isWorthless ? undefined : text.words };
  } catch (error) {
    if (!byModel.refusal || !CasewrightError.isInstance(error) || error.code !== 'model_refused') throw error;
    return { result: template(), flags: [byModel.refusal] };
  }
}

/** Quote marks around a whole text, or a lone one at either end. After a digit, one means inches. */
const STRAY_QUOTES = /^["“]([^"“”]*)["”]?$|^([^"“”„]*[^"“”\d])["”]$/;

export function withoutStrayQuotes(reply: unknown): string {
  return String(reply ?? '')
    .trim()
    .replace(STRAY_QUOTES, '$1$2');
}

/** A model's text, trimmed. An empty one fails the case. */
export function usable(reply: unknown, name: string): string {
  const text = withoutStrayQuotes(reply);
  if (!/[\p{L}\p{N}]/u.test(text)) throw badWriting(`the model wrote an empty ${name}`);
  return text;
}
