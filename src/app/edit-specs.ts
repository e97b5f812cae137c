import { readFileSync } from 'node:fs';
import { CasewrightError } from '../base/errors.js';
import { getAt, isObject, type Json, jsonEqual } from '../base/json.js';
import { pairItems } from '../base/pair-items.js';
import { isJsonText, MAX_DOCUMENT_BYTES, parseDocument } from '../files/read-document.js';
import { readText } from '../files/read-text.js';
import { replaceFile } from '../files/write-file.js';
import { type SpecChanges, withSpec } from '../policy/with-spec.js';
import type { Suite } from '../suite/suite.js';
import { suiteFrom } from './load-suite.js';

/** Changes specs of a suite file. What someone else has changed in the file meanwhile stays. */
export class SpecEditor {
  private readonly original: Json[];
  private readonly changes = new Map<string, SpecChanges>();

  constructor(private readonly suite: Suite) {
    this.original = specsIn(parseDocument(readText(suite.file, MAX_DOCUMENT_BYTES), suite.file).value);
  }

  change(id: string, changes: SpecChanges): void {
    this.changes.set(id, { ...this.changes.get(id), ...changes });
  }

  /** The suite as it would be saved. It throws if that would not load. */
  load(): Promise<Suite> {
    return suiteFrom(parseDocument(this.applied().text, this.suite.file), this.suite.env());
  }

  /** Saves all that it can, and then throws if a spec has itself changed meanwhile. */
  save(): void {
    if (this.changes.size === 0) return;
    const { file } = this.suite;
    const { text, isChanged, clashes } = this.applied();
    if (isChanged) replaceFile(file, [readFileSync(file).includes('\r') ? text.replaceAll('\n', '\r\n') : text]);
    if (clashes.length === 0) return;
    const names = clashes.map((id) => `"${id}"`).join(', ');
    throw new CasewrightError(
      'file_unwritable',
      `${file}: ${names} changed meanwhile, and was left as it is; try again`,
    );
  }

  private applied(): { text: string; isChanged: boolean; clashes: string[] } {
    const { file, specs } = this.suite;
    const saved = readText(file, MAX_DOCUMENT_BYTES);
    const current = specsIn(parseDocument(saved, file).value);
    const places = pairItems(this.original, current);
    const clashes: string[] = [];
    let text = saved;
    for (const [id, changes] of this.changes) {
      const index = specs.findIndex((spec) => spec.id === id);
      const place = places[index] ?? -1;
      const isAsRead = (key: string): boolean =>
        jsonEqual(getAt(this.original[index], [key]), getAt(current[place], [key]));
      if (place < 0 || !['text', 'source', 'rule', ...Object.keys(changes)].every(isAsRead)) clashes.push(id);
      else text = withSpec(text, isJsonText(file, text), parseDocument(text, file).value, place, changes);
    }
    return { text, isChanged: text !== saved, clashes };
  }
}

function specsIn(suite: Json): Json[] {
  const specs = getAt(suite, ['specs']);
  return Array.isArray(specs) ? specs.map((spec) => (isObject(spec) ? spec : { text: spec })) : [];
}
