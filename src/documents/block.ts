/** A statement of a document. */
export interface Sentence {
  /** Exactly as the document has it. */
  quote: string;
  /** Another quote that it needs, where the two don't stand together in the text: the name of a table's row. */
  lead?: string;
  /** As a person would read it: without markup, and with a table's headers. */
  text: string;
  /** What a table says that it gives the value of. The text starts with it. */
  label?: string;
}

interface Statements {
  sentences: Sentence[];
  /** Words that it means little without: a table's caption, or the name of a group of rows. */
  intro?: string;
  /** A table's whole row, where the sentences leave some of it out. No question is asked about that, but a policy keeps it. */
  whole?: Sentence;
}

/**
 * What every format is read into. An item of a list has a `depth`, which is greater inside another. A `record` is a row
 * or an object: a passage of its own, about one thing.
 */
export type Block =
  | { kind: 'heading'; level: number; text: string }
  | ({ kind: 'body'; depth?: number } & Statements)
  | ({ kind: 'record'; name: string } & Statements);

/** The level of a heading that only its place or its shortness marks as one. */
export const LOWEST_LEVEL = 7;

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
/** The segmenter's cost grows with the square of its input. */
const PIECES = /[\s\S]{1,4000}(?:[.!?]\s|[。！？]|$)|[\s\S]{1,4000}/g;
const endingIn = (words: string): RegExp => new RegExp(`(?:^|[\\s(])(?:${words.split(/\s+/).join('|')})\\.\\s*$`, 'u');
/** After a figure, a letter such as "m" is a unit. */
const ABBREVIATION =
  endingIn(String.raw`(?<!\d\s(?=[ghlmsLVW]))\p{L} e\.g i\.e vs approx excl incl Mrs? Ms Dr St No Nr z\.\s?B d\.h u\.a i\.d\.R bzw ca zzgl
  abzgl inkl exkl gem ggf evtl lt vgl Sra? aprox escl`);
/** These may also end a sentence, as in "It takes 30 min.", so they go on only to a figure. */
const BEFORE_FIGURE = endingIn('[Mm][aá]x [Mm][ií]n mind mtl tgl jährl env [Aa]rt Abs [Tt]el núm pág pp ref');
/** "am 1. März" is one sentence. */
const ORDINAL = /(?:^|\s)(?:am|vom|zum|bis|ab|dem|den|der|im) \d\d?\.\s*$/i;
/** The break between two lines that each give a label and its value. */
const BETWEEN_LABELS = /\n(?<=(?:^|\n)[^\n:：.]{1,50}(?:: |：)[^\n]{1,80}\n)(?=[^\n:：.]{1,50}(?:: |：))/;

export const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const isQuestion = (text: string): boolean => /[?？؟]$/.test(text);
export const endsASentence = (text: string): boolean => /\p{Sentence_Terminal}["”’»」)]?$/u.test(text);
export const hasDigit = (text: string): boolean => /\p{Nd}/u.test(text);

/** A footnote's mark or a power stays raised, so that "€9" and a raised "1" never read as "€91". */
export function raised(text: string): string {
  return text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
}

/** Each quote is a slice of `source`. `plain` strips a format's markup. */
export function sentencesOf(source: string, plain: (quote: string) => string = squeeze): Sentence[] {
  return source.split(BETWEEN_LABELS).flatMap((part) => {
    const quotes: string[] = [];
    for (const piece of part.match(PIECES) ?? []) {
      // A line break inside a paragraph is only wrapping.
      for (const { index, segment } of segmenter.segment(piece.replaceAll('\n', ' '))) {
        const end = quotes.at(-1)?.slice(-12) ?? '';
        const goesOn = /^[\p{Sc}\p{Nd}§+]/u.test(segment) && BEFORE_FIGURE.test(end);
        const before = goesOn || ABBREVIATION.test(end) || ORDINAL.test(end) ? quotes.pop() : '';
        quotes.push(before + piece.slice(index, index + segment.length));
      }
    }
    return quotes.map((quote) => ({ quote: quote.trim(), text: plain(quote) }));
  });
}

/** For a format whose quotes are of the visible text, with its white space collapsed. */
export function visibleSentences(source: string): Sentence[] {
  return sentencesOf(source).map(({ text }) => ({ quote: text, text }));
}
