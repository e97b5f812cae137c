import shellQuote from 'shell-quote';

/** The words of a command as it was copied for bash, PowerShell or cmd. A variable in it becomes `${NAME}`. */
export function curlWords(command: string): string[] {
  const text = command.trim().replace(/^\$ /, '');
  const isBrowserCmd = /^curl(\.exe)?\s+(--url\s+)?\^"|\^\\\^"/.test(text);
  const isCmd = isBrowserCmd || (/\^\r?\n/.test(text) && !/\s'/.test(text.replace(/"(\\.|[^"\\])*"/gs, '')));
  return isCmd ? cmdWords(text, isBrowserCmd) : shellWords(text);
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

function unescaped(code: string): string {
  if (/^[0-7]{3}$/.test(code)) return String.fromCharCode(Number.parseInt(code, 8));
  return code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);
}

function shellWords(command: string): string[] {
  const plain = command
    .replace(/[\\^`]\r?\n/g, ' ')
    // Browsers write $'...' for a body with an apostrophe, and the parser doesn't know that form.
    .replace(/(?<=\s)\$'((?:[^'\\]|\\.)*)'/gs, (_, inner: string) => {
      const text = inner.replace(/\\(u[\da-f]{4}|x[\da-f]{2}|[0-7]{3}|.)/gis, (__, code: string) => unescaped(code));
      return `'${text.replaceAll("'", "'\\''")}'`;
    });
  const words: string[] = [];
  for (const word of shellQuote.parse(plain, (name) => `\${${name}}`)) {
    if (typeof word === 'string') words.push(word);
    else if ('pattern' in word) words.push(word.pattern);
    else break;
  }
  return words;
}

/** A browser's "Copy as cURL (cmd)" puts a caret before every special character, and doubles every backslash. */
function cmdWords(command: string, isFromBrowser: boolean): string[] {
  const plain = isFromBrowser
    ? command.replace(/\^(?:\r?\n)?(.)/gs, '$1')
    : command.replace(/\^\r?\n/g, '').replace(/%([A-Za-z_]\w{2,})%/g, '$${$1}');
  const words = plain.match(/(?:"(?:\\.|[^"\\])*"|[^\s"])+/gs) ?? [];
  const end = words.findIndex((word) => /^[&|>]/.test(word));
  return words.slice(0, end < 0 ? undefined : end).map((word) =>
    word.replace(/(\\*)"|\\+/g, (whole, beforeQuote?: string) => {
      if (beforeQuote === undefined) return isFromBrowser ? whole.slice(Math.floor(whole.length / 2)) : whole;
      return '\\'.repeat(Math.floor(beforeQuote.length / 2)) + (beforeQuote.length % 2 === 1 ? '"' : '');
    }),
  );
}
