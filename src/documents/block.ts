/** A statement of a document. */
export interface Sentence {
  /** Exactly as the document has it. */
  quote: string;
  /** Another quote that it needs, where the two don't stand together in the text: the name of a table's row. */
  lead?: string;
  /** As a person would read it: without markup, and with a table's headers. */
  text: string;
}

/** What every format is read into. A `record` is a row or an object: a passage of its own, about one thing. */
export type Block =
  | { kind: 'heading'; level: number; text: string }
  | { kind: 'body'; sentences: Sentence[] }
  | { kind: 'record'; name: string; sentences: Sentence[] };

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
/** The segmenter's cost grows with the square of its input. */
const PIECES = /[\s\S]{1,4000}(?:[.!?]\s|[。！？]|$)|[\s\S]{1,4000}/g;
const ABBREVIATION = /(?:^|[\s(])(?:\p{L}|e\.g|i\.e|vs|approx|Mrs?|Ms|Dr|St|No|Nr|z\.\s?B|bzw|ca|Sra?)\.\s*$/u;

export const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Each quote is a slice of `source`. `plain` strips a format's markup. */
export function sentencesOf(source: string, plain: (quote: string) => string = squeeze): Sentence[] {
  const quotes: string[] = [];
  for (const piece of source.match(PIECES) ?? []) {
    // A line break inside a paragraph is only wrapping.
    for (const { index, segment } of segmenter.segment(piece.replaceAll('\n', ' '))) {
      const before = ABBREVIATION.test(quotes.at(-1)?.slice(-12) ?? '') ? quotes.pop() : '';
      quotes.push(before + piece.slice(index, index + segment.length));
    }
  }
  return quotes.map((quote) => ({ quote: quote.trim(), text: plain(quote) }));
}

/** A row under "Plan | Property | Value" is one statement. Under "Category | Property | Value", it names no thing. */
export function propertyBlock(header: string[], cells: string[], quoted: Omit<Sentence, 'text'>): Block | undefined {
  const [name = '', property, value] = cells;
  if (cells.length !== 3 || !/^value$/i.test(header[2] ?? '') || !property || !value) return undefined;
  const sentences = [{ ...quoted, text: `${property}: ${value}` }];
  const isGrouping = /^(category|section|group|area|topic|)$/i.test(header[0] ?? '');
  return isGrouping ? { kind: 'body', sentences } : { kind: 'record', name, sentences };
}

/** A table's row, as one statement for each cell after the first, which names it. */
export function rowBlock(header: string[], cells: string[], quote: string): Block {
  const property = propertyBlock(header, cells, { quote });
  if (property) return property;
  const [name = '', ...rest] = cells;
  const sentences = rest.flatMap((cell, index) => {
    const label = header[index + 1];
    return cell ? [{ quote, text: label ? `${label}: ${cell}` : cell }] : [];
  });
  // Two columns are mostly a list of properties, not of things.
  if (cells.length > 2) return { kind: 'record', name, sentences };
  return { kind: 'body', sentences: [{ quote, text: cells.filter(Boolean).join(name.endsWith('?') ? ' ' : ': ') }] };
}
