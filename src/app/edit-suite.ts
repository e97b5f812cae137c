import { readFileSync } from 'node:fs';
import { CasewrightError } from '../base/errors.js';
import type { JsonObject } from '../base/json.js';
import { isJsonText, MAX_DOCUMENT_BYTES, parseDocument } from '../files/read-document.js';
import { readText } from '../files/read-text.js';
import { replaceFile } from '../files/write-file.js';
import { withContent } from '../suite/edit-document.js';
import type { Suite } from '../suite/suite.js';
import { suiteFrom } from './load-suite.js';

/** A change to a suite file that is not saved yet. */
export interface PendingEdit {
  /** Loads the suite as it would be. */
  load(): Promise<Suite>;
  save(): void;
}

/** `change` edits a copy of the file's content in place. The file keeps its comments and its line ends. */
export function editSuite(
  { file, env }: Pick<Suite, 'file' | 'env'>,
  change: (content: JsonObject) => void,
): PendingEdit {
  const text = readText(file, MAX_DOCUMENT_BYTES);
  const original = readFileSync(file);
  const before = parseDocument(text, file).value;
  const after = JSON.parse(JSON.stringify(before)) as JsonObject;
  change(after);
  const edited = withContent(text, isJsonText(file, text), before, after);
  return {
    load: () => suiteFrom(parseDocument(edited, file), env()),
    save() {
      if (edited === text) return;
      if (!readFileSync(file).equals(original)) {
        throw new CasewrightError(
          'file_unwritable',
          `${file} changed in the meantime, so nothing was saved; try again`,
        );
      }
      replaceFile(file, [original.includes('\r') ? edited.replaceAll('\n', '\r\n') : edited]);
    },
  };
}
