import { readFileSync, statSync } from 'node:fs';
import { requireAllowed } from './confine.js';
import { CasewrightError, fileFault } from './errors.js';

export const MEGABYTE = 2 ** 20;

export function readBytes(file: string, maxBytes: number): Buffer {
  requireAllowed(file);
  let bytes: Buffer | undefined;
  try {
    if (statSync(file).size <= maxBytes) bytes = readFileSync(file);
  } catch (cause) {
    throw new CasewrightError('file_unreadable', `${file}: ${fileFault(cause)}`, { cause });
  }
  if (bytes === undefined) {
    const limit = `${maxBytes / MEGABYTE} MB`;
    throw new CasewrightError('limit_exceeded', `${file}: larger than the limit of ${limit}; split it or trim it`);
  }
  return bytes;
}

/** Reads a text file in any encoding that an editor or a spreadsheet saves, with `\n` for line ends. */
export function readText(file: string, maxBytes: number): string {
  const text = decode(readBytes(file, maxBytes));
  if (text.includes('\u0000')) {
    throw new CasewrightError('file_invalid', `${file}: not a text file; save it as UTF-8 text`);
  }
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streaming makes Node use the real code page; its one-shot path reads € and curly quotes as Latin-1 controls.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
