import { existsSync, readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { CasewrightError } from '../base/errors.js';
import type { Json } from '../base/json.js';
import { isJsonText, MAX_DOCUMENT_BYTES, parseDocument } from '../files/read-document.js';
import { readText } from '../files/read-text.js';
import { replaceFile } from '../files/write-file.js';
import { withContent } from '../suite/edit-document.js';
import { withSpeltNumbers } from '../suite/spelt-numbers.js';

/** A JSON or YAML file as it is on disk. One that is not there has no text. */
export interface EditedFile {
  file: string;
  text: string;
  value?: Json;
  /** The value, with its long numbers spelt out. */
  spelt?: Json;
  problem?: string;
}

export function fileAt(file: string): EditedFile {
  let text = '';
  try {
    if (!existsSync(file)) return { file, text };
    text = readText(file, MAX_DOCUMENT_BYTES);
    const document = parseDocument(text, file);
    return { file, text, value: document.value, spelt: withSpeltNumbers(document) };
  } catch (error) {
    if (!CasewrightError.isInstance(error)) throw error;
    return { file, text, problem: error.message };
  }
}

/** The file's text once its value has gone from `before` to `after`. */
export function textFor({ file, text }: EditedFile, before: Json | undefined, after: Json): string {
  const isJson = isJsonText(file, text);
  if (before !== undefined) return withContent(text, isJson, before, after);
  return withContent(isJson ? '{}\n' : stringify({ version: 1 }), isJson, isJson ? {} : { version: 1 }, after);
}

/** The file keeps its kind of line ends. */
export function writeText({ file, text: old }: EditedFile, text: string): void {
  if (text === old) return;
  const usesCrlf = existsSync(file) && readFileSync(file).includes('\r');
  replaceFile(file, [usesCrlf ? text.replace(/\r?\n/g, '\r\n') : text]);
}
