import { packFor } from './packs.js';

/** What a reply wants of the customer. */
export type Asked = 'information' | 'agreement' | 'nothing';

export interface AgentQuestion {
  asked: Asked;
  /** Its wording leaves no doubt, so no model is asked. */
  isSure: boolean;
  /** The sentences that ask. */
  questions: string[];
}

/** An agent asks at the end of a reply, and a pattern is slow on a whole book. */
const READ_LENGTH = 3000;
export const QUESTION_MARK = /[?？؟]/u;

function sentencesOf(reply: string): string[] {
  return reply
    .slice(-READ_LENGTH)
    .replace(/https?:\/\/\S+|[*_`]/g, '')
    .replaceAll('’', "'")
    .split(/(?<=[.!?؟])\s+|(?<=[。！？])|\n+/u)
    .map((sentence) => sentence.replace(/^[^\p{L}]+/u, '').trim())
    .filter(Boolean);
}

/** Reads a reply by its wording, in the case's language and in English. A question of no known form gets a yes. */
export function readAsking(reply: string, locale: string): AgentQuestion {
  const packs = [packFor(locale).conversation, packFor('en').conversation];
  const read = sentencesOf(reply).map((sentence): AgentQuestion => {
    const shows = (sign: keyof (typeof packs)[number]['signs']): boolean =>
      packs.some(({ signs }) => signs[sign].test(sentence));
    const reading = (asked: Asked, isSure: boolean): AgentQuestion => ({ asked, isSure, questions: [sentence] });
    if (shows('offersMore')) return reading('nothing', false);
    if (shows('requestsFact')) return reading('information', true);
    if (shows('asksToAgree')) return reading('agreement', true);
    if (!QUESTION_MARK.test(sentence)) return reading('nothing', false);
    return shows('asksForFact') ? reading('information', true) : reading('agreement', false);
  });
  // Where both are asked, the facts come first: a yes would leave that question open.
  for (const asked of ['information', 'agreement'] as const) {
    const found = read.filter((one) => one.asked === asked);
    const questions = found.flatMap((one) => one.questions);
    if (found.length > 0) return { asked, isSure: found.some(({ isSure }) => isSure), questions };
  }
  return { asked: 'nothing', isSure: false, questions: [] };
}
