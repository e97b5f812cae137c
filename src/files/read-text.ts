import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Encoding from 'encoding-japanese';
import { CasewrightError, fileFault } from '../base/errors.js';
import { requireAllowed } from './confine.js';

export const MEGABYTE = 2 ** 20;

/**
 * The detector's names, in the order that it tries them, and the decoder's. Any bytes pass as UNICODE. It goes by what
 * is valid: detectors that go by statistics misread short files.
 */
const ENCODINGS = { UTF16LE: 'utf-16le', UTF16BE: 'utf-16be', UTF8: 'utf-8', UNICODE: 'windows-1252' };
type Name = keyof typeof ENCODINGS;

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
  const bytes = readBytes(file, maxBytes);
  // To the detector, an escape character means Japanese mail, and a stray NUL means UTF-16.
  const sample = bytes.map((byte, at) => (byte === 0x1b || (byte === 0 && at > 1) ? 0x20 : byte));
  const text = legacyHookDecode(bytes, ENCODINGS[Encoding.detect(sample, Object.keys(ENCODINGS) as Name[]) as Name]);
  if (text.includes('\u0000')) {
    const line = text.slice(0, text.indexOf('\u0000')).split('\n').length;
    const fault = `not a text file, since line ${line} holds a NUL character; remove that, or save it as UTF-8 text`;
    throw new CasewrightError('file_invalid', `${file}: ${fault}`);
  }
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}
