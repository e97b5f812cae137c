// A document's headings, its title, and the name of what it is about.
import { groupBy } from '../base/lists.js';
import { wordsOf } from '../base/words.js';
import { announcesUntrue } from '../languages/untrue-statements.js';
import { type Block, endsASentence, LOWEST_LEVEL } from './block.js';

export type Heading = Extract<Block, { kind: 'heading' }>;

const NAME = /\p{Lu}[\p{L}\p{N}'’-]*(?: (?:\p{Lu}[\p{L}\p{N}'’-]*|\(\p{L}+\)))+/gu;
const OPENERS =
  /^(?:(?:The|A|An|Each|Every|Your|My|Our|This|Use|With|For|If|When|In|On|Is|Are|Can|Does|Do|How|What|Why|FAQs?|I|\p{L}+ing) )+/u;

/** Runs of capitalised words. A word and an acronym, as in "Foreign ATM", is mostly the start of a sentence. */
export function namesIn(text: string): string[] {
  return (text.match(NAME) ?? [])
    .map((run) => run.replace(OPENERS, '').replace(/['’]s?$/, ''))
    .filter((name) => name.includes(' ') && !/^\S+ \p{Lu}{2,}s?$/u.test(name));
}

/** Plain text has no headings, and many documents make theirs with bold type. Such a line is short, unfinished, and leads prose or a list. */
export function withBareHeadings(blocks: Block[]): Block[] {
  const textsAt = (index: number): string[] => {
    const block = blocks[index];
    return block?.kind === 'body' ? block.sentences.map(({ text }) => text) : [];
  };
  const isBare = (index: number): boolean => {
    const [text = '', more] = textsAt(index);
    const block = blocks[index];
    if (block?.kind === 'body' && block.depth !== undefined) return false;
    const name = announcesUntrue(text) ? text.replace(/ \([^()]*\)$/, '') : text;
    return more === undefined && /^[\p{Lu}\p{Lo}][^.!?:;。！？：\d]{1,60}$/u.test(name) && name.split(' ').length <= 6;
  };
  const isProse = (index: number): boolean => endsASentence(textsAt(index)[0] ?? '');
  const isListed = (index: number): boolean => {
    const block = blocks[index];
    return (
      block?.kind === 'record' || (block?.kind === 'body' && (block.depth ?? block.sentences[0]?.label) !== undefined)
    );
  };
  return blocks.map((block, index) => {
    const isTitle = index === 0 && (isProse(1) || (isBare(1) && isProse(2)));
    // After another such line or a colon, it is the last item of a list.
    const isItem = (index > 1 && isBare(index - 1)) || /[:：]$/.test(textsAt(index - 1).at(-1) ?? '');
    const isHeading = isBare(index) && (isTitle || ((isProse(index + 1) || isListed(index + 1)) && !isItem));
    return isHeading ? { kind: 'heading', level: isTitle ? 1 : LOWEST_LEVEL, text: textsAt(index)[0] ?? '' } : block;
  });
}

/** The first heading, unless a later one is of its rank: then it only names the first section. */
export function titleOf([first, ...rest]: Heading[]): string {
  const isOutranked = rest.some(({ level, text }) => level <= Number(first?.level) && text !== first?.text);
  return isOutranked ? '' : (first?.text ?? '');
}

/** Each heading's text. One that the document has under several others, such as "Fees", takes the one above it along. */
export function headingTexts(headings: Heading[]): Map<Heading, string> {
  const namesakes = groupBy(headings, ({ text }) => text);
  const texts = new Map<Heading, string>();
  let above: Heading[] = [];
  for (const heading of headings) {
    above = above.filter(({ level }) => level < heading.level);
    const parent = above.at(-1);
    const isRepeated = parent?.text && namesakes.get(heading.text)?.length !== 1 && parent.text !== heading.text;
    texts.set(heading, isRepeated ? `${texts.get(parent)}, ${heading.text}` : heading.text);
    above.push(heading);
  }
  return texts;
}

/** A name in the title, cut back to what the body calls it; or else a name in the body that the file is named after. */
export function subjectOf(title: string, blocks: Block[], file: string): string | undefined {
  const inBody = blocks.flatMap((block) =>
    block.kind === 'body' ? block.sentences.flatMap(({ text }) => namesIn(text)) : [],
  );
  const [inTitle] = namesIn(title);
  const shared = inBody.filter((name) => title.includes(name)).sort((a, b) => b.length - a.length)[0];
  if (shared) return inTitle?.startsWith(`${shared} (`) ? inTitle : shared;
  // In a title with every word capitalised, capitals mark no name.
  if (inTitle && inTitle !== title.replace(OPENERS, '') && /(^| )\p{Ll}{4}|[:–—]/u.test(title)) return inTitle;
  const path = wordsOf(file).join(' ');
  return inBody.filter((name) => path.includes(wordsOf(name).join(' '))).sort((a, b) => b.length - a.length)[0];
}
