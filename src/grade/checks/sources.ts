import { basename } from 'node:path';
import { textsIn } from '../../base/texts-in.js';
import { wordsOf } from '../../base/words.js';
import type { Source } from '../../formats/case.js';
import { eventsOf } from '../../formats/turns.js';
import { type Checker, failed, passed } from '../checker.js';

/** A longer text is a passage, not a document's name. */
const MAX_NAME_LENGTH = 500;

const plain = (text: string): string => ` ${wordsOf(text).join(' ')} `;

/** A source counts as retrieved when a passage holds its quote, or names its document. */
export const checkSources: Checker = ({ case: { expected }, conversation }) => {
  const replies = eventsOf(conversation, 'agent').filter(({ sources }) => sources !== undefined);
  if (!expected.sources?.length || replies.length === 0) return [];
  const texts = replies.flatMap(({ sources }) => textsIn(sources));
  const names = texts
    .filter((text) => text.length < MAX_NAME_LENGTH)
    .map((text) => text.replaceAll('\\', '/').replace(/[#?].*/, ''));
  const isRetrieved = ({ document, quote }: Source): boolean =>
    names.some(
      (name) =>
        name === document ||
        name.endsWith(`/${document}`) ||
        document.endsWith(`/${name}`) ||
        name === basename(document).replace(/\.\w+$/, ''),
    ) || texts.some((text) => plain(text).includes(plain(quote)));
  const missed = new Set(expected.sources.filter((source) => !isRetrieved(source)).map(({ document }) => document));
  if (missed.size === 0) return [passed('sources', 'it retrieved every source')];
  return [failed('sources', `it did not retrieve ${[...missed].join(', ')}`, { event: replies.at(-1)?.index })];
};
