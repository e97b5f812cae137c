import { wordsOf } from '../base/words.js';
import { addressesAgent, instructsAgent } from '../languages/document-words.js';
import { givesScale } from '../languages/scales.js';
import { addressesAModel } from '../languages/text-signs.js';
import { announcesUntrue, isEnded, supposes, withdraws } from '../languages/untrue-statements.js';
import { type Block, endsASentence, isQuestion, type Sentence } from './block.js';
import { type Heading, headingTexts, subjectOf, titleOf, withBareHeadings } from './outline.js';

/** A sentence, with the words that lead up to it where it is an item of a list or a cell. */
export interface SentenceInContext extends Sentence {
  intro?: string;
  /** Its section or its paragraph says that it does not hold, or it is a figure whose scale is given elsewhere. */
  isUntrue?: boolean;
}

/** Some sentences of one section. */
export interface Passage {
  /** What they are about, where that has a name: "Blue Account". */
  subject?: string;
  /** The document's own subject, or else its title. */
  title: string;
  /** The nearest heading, or else the document's title. */
  heading: string;
  /** It is the first under its heading. */
  isOpening: boolean;
  /** It is written to the agent or the staff, and is nothing that a customer asks about. */
  isInstruction: boolean;
  sentences: SentenceInContext[];
}

/** It means nothing away from its mark. */
const FOOTNOTE = /^[⁰¹²³⁴-⁹†‡]/;
/** A figure with at most a currency beside it. */
const BARE_FIGURE = /: ([A-Z]{3} )?[^\p{L}%]*\p{Nd}[^\p{L}%]*( [A-Z]{3})?$/u;
const MAX_SENTENCES = 6;
const MAX_SENTENCE_LENGTH = 600;

/** Cuts a document at its headings. Sentences that speak to a model are left out, so that none can steer one. */
export function passagesOf(read: Block[], file: string): Passage[] {
  const blocks = withBareHeadings(read);
  const headings = blocks.filter((block): block is Heading => block.kind === 'heading' && !addressesAModel(block.text));
  const [ownTitle, texts] = [titleOf(headings), headingTexts(headings)];
  const subject = subjectOf(ownTitle, blocks, file);
  const intros = introsOf(blocks);
  const isScaled = blocks.some(scalesOthers);
  const passages: Passage[] = [];
  let heading = ownTitle;
  let isOpening = true;
  /** The levels of the headings whose sections instruct the agent, and hold what is untrue. */
  let instructing = Infinity;
  let untrue = Infinity;
  let level = 0;
  let open: Passage | undefined;
  for (const block of blocks) {
    if (block.kind !== 'body') open = undefined;
    if (block.kind === 'heading') {
      [heading, level, isOpening] = [texts.get(block) ?? ownTitle, block.level, true];
      if (block.level <= instructing) instructing = instructsAgent(block.text) ? block.level : Infinity;
      if (block.level <= untrue)
        untrue = announcesUntrue(block.text) && block.text !== ownTitle ? block.level : Infinity;
      continue;
    }
    const name = block.kind === 'record' && !addressesAModel(block.name) ? block.name : '';
    const about = isQuestion(name)
      ? { subject, heading: name }
      : { subject: /\p{L}/u.test(name) ? name : subject, heading };
    isOpening ||= isQuestion(name);
    const { intro, lead } = intros.get(block) ?? {};
    // What follows an order to a model, in its paragraph or its list, is the rest of that order.
    const order = addressesAModel(intro ?? '') ? 0 : block.sentences.findIndex(({ text }) => addressesAModel(text));
    if (block.sentences.some(({ text }) => withdraws(text))) untrue = Math.min(untrue, level);
    let isUntrue = untrue < Infinity || (block.kind === 'record' && block.sentences.some(({ text }) => isEnded(text)));
    for (const sentence of order < 0 ? block.sentences : block.sentences.slice(0, order)) {
      isUntrue ||= supposes(sentence.text);
      if (isQuestion(sentence.text) && sentence.label === undefined) {
        [heading, isOpening, open] = [sentence.text.replace(/^Q[:.]\s*/, ''), true, undefined];
        about.heading = heading;
      } else if (isStatement(sentence, intro !== undefined || (block.kind === 'body' && block.depth !== undefined))) {
        const isInstruction =
          instructing < Infinity ||
          instructsAgent(`${intro ?? ''} ${sentence.text}`.trim()) ||
          addressesAgent(sentence.text);
        if (!open || open.sentences.length >= MAX_SENTENCES || open.isInstruction !== isInstruction) {
          open = { ...about, title: subject ?? ownTitle, isOpening, isInstruction, sentences: [] };
          passages.push(open);
          isOpening = false;
        }
        open.sentences.push({
          lead,
          ...sentence,
          intro,
          text: sentence.text.replace(/^A[:.]\s+/, ''),
          ...((isUntrue || (isScaled && lacksScale(sentence))) && { isUntrue: true }),
        });
      }
    }
    if (block.kind === 'record') open = undefined;
  }
  return passages;
}

/** Such a note may stand above its table, below it or at the top of the document, and nothing says how far it reaches. */
function scalesOthers(block: Block): boolean {
  if (block.kind === 'heading') return givesScale(block.text);
  const notes = block.sentences.filter(({ label }) => label === undefined).map(({ text }) => text);
  return [block.intro ?? '', ...notes].some(givesScale);
}

const lacksScale = ({ text }: Sentence): boolean => BARE_FIGURE.test(text) && !givesScale(text);

/** For each item of a list: the sentence that ends in a colon above it, and the items that it is inside. */
function introsOf(blocks: Block[]): Map<Block, { intro?: string; lead?: string }> {
  const intros = new Map<Block, { intro?: string; lead?: string }>();
  let above: (Sentence & { depth: number })[] = [];
  for (const block of blocks) {
    if (block.kind === 'heading') {
      above = [];
      continue;
    }
    const last = block.sentences.at(-1);
    const leads = last !== undefined && /[:：]$/.test(last.text);
    // Where a list has no marks, or is a table, its items are the unfinished lines that follow the colon.
    const isItem = !leads && (block.kind === 'record' || !endsASentence(last?.text ?? ''));
    const depth = (block.kind === 'body' ? block.depth : undefined) ?? (isItem ? Infinity : 0);
    above = above.filter((outer) => outer.depth < depth && (depth < Infinity || outer.depth === 0));
    const parts = [...above.map(({ text }) => text.replace(/\s*[:：.]$/, '')), block.intro].filter(Boolean);
    if (parts.length > 0) intros.set(block, { intro: parts.join(', '), lead: above.at(-1)?.quote });
    if (last && depth < Infinity && (leads || depth > 0)) above.push({ ...last, depth });
  }
  return intros;
}

function isStatement({ text, quote }: Sentence, isItem: boolean): boolean {
  const least = isItem ? 1 : 3 - Number(/[:：]/.test(text));
  return (
    quote !== '' &&
    !FOOTNOTE.test(text) &&
    text.length <= MAX_SENTENCE_LENGTH &&
    wordsOf(text).length >= least &&
    !/[:：]$/.test(text)
  );
}
