import { existsSync, readFileSync } from 'node:fs';
import { CasewrightError } from '../base/errors.js';
import { type JsonObject, sha256 } from '../base/json.js';
import { parseDocument } from '../files/read-document.js';
import { readText } from '../files/read-text.js';
import { replaceFile } from '../files/write-file.js';
import type { Case } from '../formats/case.js';
import { completeCase, type ReadCase, readCases } from '../formats/read-cases.js';
import { unmarked, withSpeltNumbers } from '../suite/spelt-numbers.js';
import type { Suite } from '../suite/suite.js';
import { lock } from './lock.js';

const readLines = (suite: Suite, file: string): ReadCase[] =>
  existsSync(file) ? readCases(file, suite.rulebook.schema) : [];

/** Every case of the file, the rejected ones too. A file that is not there yet has none. */
export function readCaseFile(suite: Suite, file = suite.casesFile): Case[] {
  return readLines(suite, file).map((line) => completeCase(line.case));
}

export const versionOf = (testCase: Case): string => sha256(testCase).slice(0, 16);

/** A case as its line has it: with no part filled in, and with its long numbers spelt out. */
export function writtenCase(suite: Suite, id: string): JsonObject | undefined {
  const { lines, places, cases } = linesOf(suite);
  const line = lines[places[cases.findIndex((one) => one.case.id === id)] ?? -1];
  return line === undefined ? undefined : parseLine(line);
}

/**
 * Puts the cases that `change` makes of one in its place, unless it has changed since it had `version`. `change` gets it
 * as `writtenCase` gives it. Every other line stays as it is written.
 */
export function replaceCase(suite: Suite, id: string, version: string, change: (old: JsonObject) => object[]): void {
  editLines(suite, ({ lines, places, cases }) => {
    const index = cases.findIndex((one) => one.case.id === id);
    const [found, place = 0] = [cases[index], places[index]];
    if (!found || versionOf(completeCase(found.case)) !== version) {
      const message = 'This case has changed since you opened it, in another tab or on disk. Nothing was saved.';
      throw new CasewrightError('file_busy', message);
    }
    const line = lines[place] as string;
    const old = parseLine(line);
    return lines.toSpliced(place, 1, ...change(old).map((one) => (one === old ? line : textOf(one))));
  });
}

export function addCase(suite: Suite, testCase: JsonObject): void {
  addCases(suite, [testCase]);
}

export function addCases(suite: Suite, added: JsonObject[]): void {
  editLines(suite, ({ lines, cases }) => {
    const ids = new Set<unknown>(cases.map((one) => one.case.id));
    const taken = added.find(({ id }) => ids.has(id));
    if (taken) throw new CasewrightError('file_busy', `A case has the id ${taken.id} already. Nothing was saved.`);
    return [...lines, ...added.map(textOf)];
  });
}

interface CaseLines {
  cases: ReadCase[];
  lines: string[];
  /** The index of each case's line. */
  places: number[];
}

const parseLine = (line: string): JsonObject => withSpeltNumbers(parseDocument(line, 'case.json')) as JsonObject;
const textOf = (testCase: object): string => unmarked(JSON.stringify(testCase));

function linesOf(suite: Suite): CaseLines {
  const cases = readLines(suite, suite.casesFile);
  const text = existsSync(suite.casesFile) ? readText(suite.casesFile, Infinity).trimEnd() : '';
  // A JSON list under the name of JSON Lines has no line for each case, so it is given them.
  if (/^\s*\[/.test(text)) return { cases, lines: cases.map((one) => textOf(one.case)), places: [...cases.keys()] };
  const places = cases.map(({ place }) => Number(place.slice(place.lastIndexOf(':') + 1)) - 1);
  return { cases, lines: text === '' ? [] : text.split('\n'), places };
}

function editLines(suite: Suite, edit: (file: CaseLines) => string[]): void {
  const file = suite.casesFile;
  const unlock = lock(file);
  try {
    const lines = edit(linesOf(suite));
    const ending = existsSync(file) && readFileSync(file).includes('\r') ? '\r\n' : '\n';
    replaceFile(
      file,
      lines.map((line) => line + ending),
    );
  } finally {
    unlock();
  }
}
