import { readFileSync, statSync } from 'node:fs';
import { CasewrightError } from '../base/errors.js';
import { jsonEqual } from '../base/json.js';
import { addIfNew } from '../base/lists.js';
import { replaceFile } from '../files/write-file.js';
import type { Case } from '../formats/case.js';
import type { AnyCase } from '../formats/case-scene.js';
import { completeCase, type ReadCase, readCases } from '../formats/read-cases.js';
import { isHandMade } from '../formats/seal.js';
import type { SceneSchema } from '../schema/scene.js';
import { lineOf } from './journal.js';

/** How a new cases file differs from the old one, in cases. */
export interface Changes {
  added: number;
  changed: number;
  unchanged: number;
  removed: number;
}

export function changesText({ added, changed, removed, unchanged }: Changes): string {
  return `Since the old file: ${added} new, ${changed} changed, ${removed} gone, ${unchanged} as before.`;
}

/** The cases file that a job is about to replace. */
export class OldFile {
  readonly cases: Case[] = [];
  readonly handMade = new Set<Case>();
  private readonly asWritten = new Map<Case, AnyCase>();
  private readonly unmatched = new Map<string, Case>();
  private readonly counts = { added: 0, unchanged: 0 };
  private readonly changed: Case[] = [];

  constructor(
    private readonly file: string,
    private readonly schema: SceneSchema,
  ) {
    const ownIds = new Set<string>();
    for (const { case: written, place } of readIfCases(file, schema)) {
      const whole = completeCase(written);
      this.cases.push(whole);
      this.unmatched.set(whole.id, whole);
      if (!isHandMade(whole)) continue;
      if (!addIfNew(ownIds, whole.id)) {
        throw new CasewrightError('file_invalid', `${place}: two cases have the id "${whole.id}"; give each its own`);
      }
      this.handMade.add(whole);
      this.asWritten.set(whole, written);
    }
  }

  /** Notes a case of the new file, and gives it as it is to be written: a hand-made one gains no default values. */
  take(testCase: Case): AnyCase {
    const old = this.unmatched.get(testCase.id);
    this.unmatched.delete(testCase.id);
    if (!old) this.counts.added++;
    else if (jsonEqual(unsealed(old), unsealed(testCase))) this.counts.unchanged++;
    else this.changed.push(old);
    return this.asWritten.get(testCase) ?? testCase;
  }

  get changes(): Changes {
    return { ...this.counts, changed: this.changed.length, removed: this.unmatched.size };
  }

  /** A case of the first release has no hash to show an edit, so one that is replaced is first saved beside the file. */
  saveUnsealed(): { file: string; count: number } | undefined {
    return this.saveAside([...this.changed, ...this.unmatched.values()].filter(({ provenance }) => !provenance.hash));
  }

  /** Adds the cases to those in `FILE.old`. */
  saveAside(lost: Case[]): { file: string; count: number } | undefined {
    if (lost.length === 0) return undefined;
    const file = `${this.file}.old`;
    const saved = readIfCases(file, this.schema).map((line) => line.case);
    replaceFile(file, [...saved, ...lost].map(lineOf));
    return { file, count: lost.length };
  }
}

function unsealed({ provenance: _, ...content }: Case): object {
  return content;
}

/** A file that seems to hold cases must be read whole, or a slip in a hand-made one would cost them all. */
function readIfCases(file: string, schema: SceneSchema): ReadCase[] {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return [];
  try {
    return readCases(file, schema);
  } catch (error) {
    if (!CasewrightError.isInstance(error)) throw error;
    if (error.code === 'file_unreadable') throw error;
    const bytes = readFileSync(file);
    if (!bytes.includes('"input"') && !bytes.includes('"input"', 0, 'utf16le')) return [];
    const message = `${error.message}. Nothing was written, since the file may hold cases made by hand; correct it, or delete it`;
    throw new CasewrightError(error.code, message, { cause: error });
  }
}
