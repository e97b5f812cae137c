/** A reply stays within about 2,000 tokens. */
export const MAX_REPLY_LENGTH = 8000;
const MAX_LINE_LENGTH = 2000;
const PIECE = new RegExp(`.{1,${MAX_LINE_LENGTH}}`, 'gu');

/** One page of a reply, counted from 1. `canTurn` says whether the caller may ask for the next. */
export function pageOf(texts: string[], page: number, canTurn: boolean): string {
  const pages = [''];
  for (const line of texts.flatMap((text) => text.match(PIECE) ?? [])) {
    if ((pages.at(-1) as string).length + line.length > MAX_REPLY_LENGTH) pages.push('');
    pages[pages.length - 1] += `${line}\n`;
  }
  const text = pages[page - 1] ?? `There is no page ${page}; the last is ${pages.length}.`;
  if (page >= pages.length) return text.trimEnd();
  return (
    text + (canTurn ? `[Page ${page} of ${pages.length}. Call again with page ${page + 1}.]` : '[The rest is cut.]')
  );
}
