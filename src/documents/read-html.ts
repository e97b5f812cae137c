import { Parser } from 'htmlparser2';
import { type Block, propertyBlock, sentencesOf, squeeze } from './block.js';

const SKIPPED = /^(script|style|nav|footer|noscript|template|svg|button|select|pre)$/;
const INLINE = /^(a|abbr|b|code|em|i|mark|small|span|strong|sub|sup|time|u|font)$/;
const HIDING = /display\s*:\s*none|visibility\s*:\s*hidden/i;

/** What a visitor would read. Quotes are of that text, with its white space collapsed. */
export function htmlBlocks(html: string): Block[] {
  const blocks: Block[] = [];
  const hidden: boolean[] = [];
  let [text, title] = ['', ''];
  let [header, row]: [string[] | undefined, string[] | undefined] = [undefined, undefined];
  const taken = (): string => {
    const whole = squeeze(text);
    text = '';
    return whole;
  };
  const endParagraph = (): void => {
    if (row) text += ' ';
    else if (text.trim() !== '') blocks.push({ kind: 'body', sentences: sentencesOf(taken()) });
  };
  const endRow = (cells: string[]): void => {
    // A row has no text of its own, so each cell is its own quote.
    const [name = '', ...rest] = cells;
    const labelAt = (index: number): string | undefined => (cells.length > 2 ? header?.[index + 1] : name);
    const sentences = rest.map((quote, index) => ({
      quote,
      lead: name || undefined,
      text: [labelAt(index), quote].filter(Boolean).join(': '),
    }));
    const property = propertyBlock(header ?? [], cells, { quote: rest[1] ?? '', lead: rest[0] });
    if (property) blocks.push(property);
    else if (cells.length > 2 && !header) header = cells;
    else {
      blocks.push(
        cells.length > 2
          ? { kind: 'record', name, sentences }
          : { kind: 'body', sentences: rest.length > 0 ? sentences : sentencesOf(name) },
      );
    }
  };

  const parser = new Parser({
    onopentag(name, attributes) {
      hidden.push(hidden.at(-1) || SKIPPED.test(name) || 'hidden' in attributes || HIDING.test(attributes.style ?? ''));
      if (!INLINE.test(name)) endParagraph();
      if (name === 'table') header = undefined;
      if (name === 'tr') row = [];
    },
    ontext(data) {
      if (!hidden.at(-1)) text += data;
    },
    onclosetag(name) {
      hidden.pop();
      if (name === 'title') title ||= taken();
      else if (row && (name === 'td' || name === 'th')) row.push(taken());
      else if (row && name === 'tr') {
        endRow(row);
        row = undefined;
      } else if (!row && /^(h[1-6]|dt|summary)$/.test(name)) {
        blocks.push({ kind: 'heading', level: Number(name[1]) || 6, text: taken() });
      } else if (!INLINE.test(name)) endParagraph();
    },
  });
  parser.end(html);
  endParagraph();
  const hasTitle = blocks.some((block) => block.kind === 'heading' && block.level === 1);
  return title && !hasTitle ? [{ kind: 'heading', level: 0, text: title }, ...blocks] : blocks;
}
