import { extname } from 'node:path';
import { CasewrightError } from '../../base/errors.js';
import { type LineRange, spanOf } from '../../base/line-range.js';
import { wordsOf } from '../../base/words.js';
import { MEGABYTE, readText } from '../../files/read-text.js';
import { type Block, endsASentence, LOWEST_LEVEL } from '../block.js';
import { withBareHeadings } from '../outline.js';
import { readBlocks } from '../read-blocks.js';
import { htmlBlocks } from '../read-html.js';
import { placeInSource, withoutMarkup } from './place-in-source.js';
import { placeMarkdown } from './place-markdown.js';
import type { PlacedBlock } from './placed-block.js';

const MAX_BYTES = 10 * MEGABYTE;
const MAX_STATEMENTS = 5000;

/** A heading of a policy, or a statement: a sentence, an item of a list or a row of a table. */
export interface PolicyPart {
  text: string;
  lines: LineRange;
  /** Only a heading has one. It is greater further down the outline. */
  level?: number;
  /** The headings above it, outermost first, without the document's title. */
  section: string[];
  /** The sentences of one paragraph, item or row share it. */
  paragraph: number;
  /** 0 outside a list, 1 for an item or a row, and one more for each list around that. */
  depth: number;
}

export const isStatement = (part: PolicyPart): boolean => part.level === undefined;

/** Splits a document into headings and statements. A format without lines gets a line for each, in order. */
export async function readPolicy(file: string): Promise<PolicyPart[]> {
  const placed = await placedBlocksOf(file);
  const parts = withSections(partsOf(placed ?? (await blocksOf(file)).map((block) => ({ block, lines: [] }))));
  const count = parts.filter(isStatement).length;
  if (count === 0) throw new CasewrightError('file_invalid', `${file}: it holds no statement; add the policy's text`);
  if (count > MAX_STATEMENTS) {
    throw new CasewrightError(
      'limit_exceeded',
      `${file}: more statements than the limit of ${MAX_STATEMENTS}; split it, and give each part a suite`,
    );
  }
  return placed ? parts : parts.map((part, index) => ({ ...part, lines: { first: index + 1, last: index + 1 } }));
}

async function placedBlocksOf(file: string): Promise<PlacedBlock[] | undefined> {
  const extension = extname(file).toLowerCase();
  if (/^\.(mdx?|markdown|txt)$/.test(extension)) return placeMarkdown(readText(file, MAX_BYTES));
  if (!/^\.(html?|[ct]sv|json)$/.test(extension)) return undefined;
  const [blocks, text] = [await blocksOf(file), readText(file, MAX_BYTES)];
  return placeInSource(blocks, isPage(file) ? withoutMarkup(text) : text);
}

const isPage = (file: string): boolean => /\.html?$/i.test(file);

async function blocksOf(file: string): Promise<Block[]> {
  return isPage(file) ? htmlBlocks(withRulesShown(readText(file, MAX_BYTES))) : readBlocks(file);
}

/** A page to ask about has code in a `pre`, and a visitor's words in each `review`. A policy has rules there. */
function withRulesShown(html: string): string {
  const reviews = /(?:review|comment)(?=[ "'])(?<=class=["'](?:[^"']{0,200} )?(?:review|comment))/g;
  const shown = html.replace(/(?<=<\/?)pre\b/gi, 'div');
  return shown.match(reviews)?.length === 1 ? shown.replace(reviews, '') : shown;
}

type LoosePart = Omit<PolicyPart, 'section'>;

function partsOf(placed: PlacedBlock[]): LoosePart[] {
  const blocks = withBareHeadings(placed.map(({ block }) => block));
  let indents: number[] = [];
  const parts = blocks.flatMap((block, paragraph): LoosePart[] => {
    const lines = placed[paragraph]?.lines ?? [];
    const whole = spanOf(lines.map((own) => ({ lines: own })));
    const indent = block.kind === 'body' ? block.depth : undefined;
    indents = indent === undefined ? [] : [...indents.filter((outer) => outer < indent), indent];
    const part = { lines: whole, paragraph, depth: indents.length };

    if (block.kind === 'heading') return [{ ...part, text: block.text, level: block.level }];
    const level = levelOf(block, blocks[paragraph + 1]);
    if (level !== undefined) return [{ ...part, text: block.sentences.map(({ text }) => text).join(' '), level }];
    const row = rowText(block);
    if (row !== undefined) return [{ ...part, text: row, depth: 1 }];
    const name = block.kind === 'record' ? `${block.name} ` : '';
    return withWholeQuotations(
      block.sentences.map(({ text }, at) => ({ ...part, text: (at ? '' : name) + text, lines: lines[at] ?? whole })),
    );
  });
  return parts.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

const OPENS_QUOTATION = /(?:(?:^|[\s(:])['"“‘„«]|[「『])(?:[^'"“”‘’„«»「」『』]|\p{L}['’]\p{L})*$/u;
const CLOSES_QUOTATION = /\S['"“”’](?!\p{L})|[»」』]/u;

/** Words that the agent must say may be several sentences, and stay in one statement. */
function withWholeQuotations(sentences: LoosePart[]): LoosePart[] {
  const joined: LoosePart[] = [];
  for (const [index, one] of sentences.entries()) {
    const last = joined.at(-1);
    const isInside =
      last &&
      OPENS_QUOTATION.test(last.text) &&
      sentences.slice(index, index + 4).some(({ text }) => CLOSES_QUOTATION.test(text));
    if (isInside) joined[joined.length - 1] = { ...last, text: `${last.text} ${one.text}`, lines: spanOf([last, one]) };
    else joined.push(one);
  }
  return joined;
}

type TextBlock = Exclude<Block, { kind: 'heading' }>;

/** A row's cells mean nothing apart, so they are one statement. */
function rowText(block: TextBlock): string | undefined {
  if (block.whole) return block.whole.text;
  const isRow = block.kind === 'record' || block.sentences.some(({ label }) => label !== undefined);
  if (!isRow || block.sentences.every(({ text, label }) => label === undefined && endsASentence(text)))
    return undefined;
  const name = [block.intro, block.kind === 'record' && block.name].filter(Boolean).join(', ');
  return [name, block.sentences.map(({ text }) => text).join('; ')].filter(Boolean).join(' – ');
}

/** "§ 3", "4.2", "Article 5" or "第3条" */
const NUMBERING = /^(?:§\s?\d+\w?|\d+(?:\.\d+)+|\p{Lu}\p{L}+\.? \d+(?=[.:\s]+[\p{Lu}\p{Pd}]|$)|第.{1,4}[条條章节節])/u;

/** Plain text marks a heading by its number, and a list's topic by a word or two and a colon. */
function levelOf(block: TextBlock, next: Block | undefined): number | undefined {
  if (block.kind !== 'body' || block.depth !== undefined || block.whole || next === undefined) return undefined;
  const text = block.sentences.map((sentence) => sentence.text).join(' ');
  if (block.sentences.some(({ label }) => label !== undefined) || endsASentence(text)) return undefined;
  if (/[:：]$/.test(text)) return wordsOf(text).length <= 4 ? LOWEST_LEVEL + 1 : undefined;
  const isNumbered =
    NUMBERING.test(text) && text.length <= 60 && !/[,;:，；]/.test(text.replace(NUMBERING, '').slice(1));
  return isNumbered && !/\p{Nd}/u.test(text.replace(NUMBERING, '')) ? LOWEST_LEVEL : undefined;
}

function withSections(parts: LoosePart[]): PolicyPart[] {
  const [first, ...others] = parts.filter(({ level }) => level !== undefined);
  const isTitle = first === parts[0] && others.every(({ level }) => Number(level) > Number(first?.level));
  let above: LoosePart[] = [];
  return parts.map((part, index) => {
    // A list's topic ends with the list.
    const endsTopic = part.depth === 0 && Number(parts[index - 1]?.depth) > 0;
    const level = part.level ?? (endsTopic ? LOWEST_LEVEL + 1 : Infinity);
    above = above.filter((heading) => Number(heading.level) < level);
    const section = above.map(({ text }) => text.replace(/\s*[:：]$/, ''));
    if (part.level !== undefined && !(isTitle && part === first)) above.push(part);
    return { ...part, section };
  });
}
