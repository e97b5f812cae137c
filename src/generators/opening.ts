import { badWriting } from '../core/errors.js';
import { isObject } from '../core/json.js';
import type { Script, Sitting } from '../populate/brief.js';
import type { Suite } from '../suite/suite.js';
import { isStuck } from '../verify/duplicates.js';
import { flagsOf } from '../verify/verify-message.js';

export type Opening = Pick<Script, 'message' | 'flags' | 'replaced'>;

/** The customer's ordinary request, for an author to add to. A model's words stand only if they agree with the facts. */
export async function checkedOpening(sitting: Sitting, suite: Suite, spec: string | undefined): Promise<Opening> {
  const { template, written } = await sitting.opening();
  if (!written) return { message: template };
  const { payload, facts } = sitting.scene;
  const draft = { id: '', spec, input: payload, ...(isObject(facts) && { facts }) };
  const flags = flagsOf(draft, { ...suite, language: sitting.locale }, usable(written.words, 'message'));
  return flags.length > 0 ? { message: template, flags, replaced: written.words } : { message: written.message };
}

/** Quote marks around a whole text, or a lone one at either end. After a digit, one means inches. */
const STRAY_QUOTES = /^["“]([^"“”]*)["”]?$|^([^"“”„]*[^"“”\d])["”]$/;

/** A model's text, trimmed. An empty or a stuck one fails the case. */
export function usable(reply: unknown, name: string): string {
  const text = String(reply ?? '')
    .trim()
    .replace(STRAY_QUOTES, '$1$2');
  if (!/[\p{L}\p{N}]/u.test(text)) throw badWriting(`the model wrote an empty ${name}`);
  if (isStuck(text)) throw badWriting(`the model's ${name} repeats itself`);
  return text;
}

/** The first of the texts that the message field takes, or else the last. */
export function firstThatFits({ setting }: Sitting, texts: string[]): string {
  return texts.find((text) => fitsMessage(setting.schema, text)) ?? (texts.at(-1) as string);
}

export function fitsMessage({ message }: Sitting['setting']['schema'], text: string): boolean {
  return message?.text.allows(text) ?? true;
}
