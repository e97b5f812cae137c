import type { LlamaModel, Token } from './node-llama-cpp.js';

// A small model writes far better code in a block, as it was trained to, than inside a JSON string.

/** Writes on from the tokens, under a grammar if one is given, until `isDone` or the model's own end. */
export type Continue = (tokens: Token[], isDone: (written: Token[]) => boolean, grammar?: string) => Promise<Token[]>;

/** The marks around a reasoning model's thoughts. */
export interface ThoughtMarks {
  start: Token[];
  end: Token[];
}

/** By then it has a plan. Left to go on, it doubts and repeats itself for minutes. */
export const THOUGHT_TOKENS = 550;
export const CODE_TOKENS = 450;

/** Indented lines, up to the brace that closes the function. */
const BODY = String.raw`root ::= [^\n]* "\n" (([ \t] [^\n]*)? "\n")* "}"`;

/** A function that starts with `opening`. One that is too long is cut off, and then does not parse. */
export async function writeCode(model: LlamaModel, write: Continue, tokens: Token[], opening: string): Promise<string> {
  const before = [...tokens, ...model.tokenize(`\`\`\`javascript\n${opening}`)];
  const isDone = (written: Token[]): boolean =>
    written.length >= CODE_TOKENS || model.detokenize(written.slice(-2)).endsWith('\n}');
  return opening + model.detokenize(await write(before, isDone, BODY), false, before);
}

/** The tokens of a closed thought, which ends before the code that starts with `opening`, and its words. */
export async function think(
  model: LlamaModel,
  write: Continue,
  tokens: Token[],
  { start, end }: ThoughtMarks,
  opening: string,
): Promise<{ tokens: Token[]; words: string }> {
  const stops = [model.detokenize(end, true), '```javascript', opening.split('\n')[0] ?? ''].map(plain).filter(Boolean);
  const isDone = (written: Token[]): boolean => {
    const text = plain(model.detokenize(written, true));
    return written.length >= THOUGHT_TOKENS || stops.some((stop) => text.includes(stop));
  };
  const written = await write([...tokens, ...start], isDone);
  // The line that it was stopped in is dropped.
  const lineEnd = written.slice(0, -1).findLastIndex((token) => model.detokenize([token]).includes('\n'));
  const kept = written.slice(0, lineEnd + 1);
  const closing = [
    ...model.tokenize('Now I will write the code, without comments.'),
    ...end,
    ...model.tokenize('\n\n'),
  ];
  return { tokens: [...tokens, ...start, ...kept, ...closing], words: model.detokenize(kept) };
}

const plain = (text: string): string => text.trim().toLowerCase();
