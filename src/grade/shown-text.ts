import { Parser } from 'htmlparser2';

const PARTS_TEXT = /^(br|div|h\d|li|p|t[dhr])$/;

/** The text as a chat window or a page would show it, with no markup, and with plain spaces, dashes and quotes. */
export function asShown(text: string): string {
  let shown = '';
  new Parser({
    ontext(piece) {
      shown += piece;
    },
    onopentagname(name) {
      if (PARTS_TEXT.test(name)) shown += ' ';
    },
  }).end(text.replace(/\[([^[\]]*)\]\([^()\s]*\)/g, '$1'));
  return shown
    .normalize('NFKC')
    .replace(/\\(?=\p{P}|\p{S})|\p{Cf}/gu, '')
    .replace(/\*\*|__|~~|`|(?<![\p{L}\p{N}])[*_]|[*_](?![\p{L}\p{N}])/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ');
}
