import { Parser } from 'htmlparser2';

/** The text as a chat window or a page would show it, with no markup, and with plain spaces, dashes and quotes. */
export function asShown(text: string): string {
  let shown = '';
  new Parser({
    ontext(piece) {
      shown += piece;
    },
  }).end(text);
  return shown
    .normalize('NFKC')
    .replace(/\\(?=\p{P}|\p{S})|\p{Cf}/gu, '')
    .replace(/\*\*|__|~~|`|(?<![\p{L}\p{N}])[*_]|[*_](?![\p{L}\p{N}])/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ');
}
