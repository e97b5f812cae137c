import { addressesAModel } from '../core/text-signs.js';
import { wordsOf } from '../core/words.js';
import type { Block, Sentence } from './block.js';

/** Some sentences of one section. */
export interface Passage {
  /** What they are about, where that has a name: "Blue Account". */
  subject?: string;
  title: string;
  /** The nearest heading, or else the document's title. */
  heading: string;
  sentences: Sentence[];
}

const MAX_SENTENCES = 6;
const MAX_SENTENCE_LENGTH = 600;

const NAME = /\p{Lu}[\p{L}\p{N}'’-]*(?: (?:\p{Lu}[\p{L}\p{N}'’-]*|\(\p{L}+\)))+/gu;
const OPENERS =
  /^(?:(?:The|A|An|Each|Every|Your|My|Our|This|Use|With|For|If|When|In|On|Is|Are|Can|Does|Do|How|What|Why|FAQs?|I|\p{L}+ing) )+/u;

/** Runs of capitalised words. A word and an acronym, as in "Foreign ATM", is mostly the start of a sentence. */
export function namesIn(text: string): string[] {
  return (text.match(NAME) ?? [])
    .map((run) => run.replace(OPENERS, '').replace(/['’]s?$/, ''))
    .filter((name) => name.includes(' ') && !/^\S+ \p{Lu}{2,}s?$/u.test(name));
}

/** Cuts a document at its headings. Sentences that speak to a model are left out, so that none can steer one. */
export function passagesOf(read: Block[], file: string): Passage[] {
  const blocks = withBareHeadings(read);
  const headings = blocks.flatMap((block) => (block.kind === 'heading' && !addressesAModel(block.text) ? [block] : []));
  const title = headings[0]?.text ?? '';
  const subject = subjectOf(title, blocks, file);
  const passages: Passage[] = [];
  let heading = title;
  let open: Passage | undefined;
  for (const block of blocks) {
    if (block.kind !== 'body') open = undefined;
    if (block.kind === 'heading') {
      heading = addressesAModel(block.text) ? title : block.text;
      continue;
    }
    const name = block.kind === 'record' && !addressesAModel(block.name) ? block.name : '';
    const about = isQuestion(name)
      ? { subject, heading: name }
      : { subject: /\p{L}/u.test(name) ? name : subject, heading };
    // What follows an order to a model, in its paragraph, is the rest of that order.
    const order = block.sentences.findIndex(({ text }) => addressesAModel(text));
    for (const sentence of order < 0 ? block.sentences : block.sentences.slice(0, order)) {
      if (isQuestion(sentence.text)) {
        heading = sentence.text.replace(/^Q[:.]\s*/, '');
        about.heading = heading;
        open = undefined;
      } else if (isStatement(sentence)) {
        if (!open || open.sentences.length >= MAX_SENTENCES) {
          open = { ...about, title, sentences: [] };
          passages.push(open);
        }
        open.sentences.push({ ...sentence, text: sentence.text.replace(/^A[:.]\s+/, '') });
      }
    }
    if (block.kind === 'record') open = undefined;
  }
  return passages;
}

/** Plain text has no headings, and many documents make theirs with bold type. Such a line is short, unfinished, and leads prose. */
function withBareHeadings(blocks: Block[]): Block[] {
  const textsAt = (index: number): string[] => {
    const block = blocks[index];
    return block?.kind === 'body' ? block.sentences.map(({ text }) => text) : [];
  };
  const isBare = (index: number): boolean => {
    const [text = '', more] = textsAt(index);
    return more === undefined && /^[\p{Lu}\p{Lo}][^.!?:;。！？：\d]{1,60}$/u.test(text) && text.split(' ').length <= 6;
  };
  const isProse = (index: number): boolean => /[.!?。！？]$/.test(textsAt(index)[0] ?? '');
  return blocks.map((block, index) => {
    const isTitle = index === 0 && (isProse(1) || (isBare(1) && isProse(2)));
    // After another such line or a colon, it is the last item of a list.
    const isItem = (index > 1 && isBare(index - 1)) || /[:：]$/.test(textsAt(index - 1).at(-1) ?? '');
    const isHeading = isBare(index) && (isTitle || (isProse(index + 1) && !isItem));
    return isHeading ? { kind: 'heading', level: isTitle ? 1 : 6, text: textsAt(index)[0] ?? '' } : block;
  });
}

export function isQuestion(text: string): boolean {
  return /[?？]$/.test(text);
}

function isStatement({ text, quote }: Sentence): boolean {
  const least = /[:：]/.test(text) ? 2 : 3;
  return quote !== '' && text.length <= MAX_SENTENCE_LENGTH && wordsOf(text).length >= least && !/[:：]$/.test(text);
}

/** A name in the title, cut back to what the body calls it; or else a name in the body that the file is named after. */
function subjectOf(title: string, blocks: Block[], file: string): string | undefined {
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
