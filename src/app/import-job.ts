import { existsSync } from 'node:fs';
import { parseJson } from '../agent/read-body.js';
import { CasewrightError } from '../base/errors.js';
import type { Json, JsonObject, Path } from '../base/json.js';
import { addIfNew } from '../base/lists.js';
import { suggest } from '../base/words.js';
import { requireNoInput } from '../files/require-no-input.js';
import type { Case, Failure } from '../formats/case.js';
import { caseOfLogged } from '../production/case-of-logged.js';
import type { Logged } from '../production/logged.js';
import type { Masked } from '../production/mask.js';
import { readLog, readLogRecords } from '../production/read-log.js';
import { nameOf } from '../schema/scene.js';
import { addCases, readCaseFile } from '../store/case-file.js';
import type { Suite } from '../suite/suite.js';
import { problemsOf } from '../verify/verify-case.js';
import { contextOf } from './generate.js';

export interface ImportJobOptions {
  /** A log of messages, or OTLP JSON. */
  file: string;
  /** The conversations to take. The default is all. */
  ids?: string[];
  /** Values that the log lacks, each as NAME=VALUE. */
  values?: string[];
  /** What the agent should have done, in words. */
  outcome?: string;
  /** The cases file to add to, in place of the suite's. With `-`, none is changed. */
  out?: string;
}

export interface ImportReport {
  file: string;
  cases: Case[];
  /** The ids of the cases that the file had already. */
  known: string[];
  failures: Failure[];
  masked: Partial<Record<Masked, number>>;
  warnings: string[];
}

/** Adds a case for each logged conversation to a cases file. Every other line stays as it is. */
export async function importJob(suite: Suite, options: ImportJobOptions): Promise<ImportReport> {
  const { file, outcome, out = suite.casesFile } = options;
  const report: ImportReport = { file: out, cases: [], known: [], failures: [], masked: {}, warnings: [] };
  if (out !== '-' && !/\.(jsonl|ndjson)$/i.test(out)) {
    throw new CasewrightError(
      'option_invalid',
      `${out}: cases are added only to JSON Lines; name a .jsonl file with --out`,
    );
  }
  requireNoInput(out, [suite.file, file]);
  const stated = (options.values ?? []).map((text) => statedValue(text, suite));
  const log = readLog(file, readLogRecords(file), suite.rulebook.parser.timezone, (message) =>
    report.warnings.push(message),
  );
  const ids = new Set(out !== '-' && existsSync(out) ? readCaseFile(suite, out).map(({ id }) => id) : []);

  for (const logged of chosen(log, options)) {
    try {
      const { case: made, masker, warnings } = await caseOfLogged(suite, contextOf(suite), logged, { stated, outcome });
      if (!addIfNew(ids, made.id)) {
        report.known.push(made.id);
        continue;
      }
      const problems = problemsOf(made, suite.rulebook).map(({ message }) => message);
      report.warnings.push(...[...warnings, ...problems].map((text) => `${made.id}, from ${logged.place}: ${text}.`));
      for (const [kind, { size }] of masker.found) report.masked[kind] = (report.masked[kind] ?? 0) + size;
      report.cases.push(made);
    } catch (error) {
      if (!CasewrightError.isInstance(error)) throw error;
      report.failures.push({ id: logged.place, code: error.code, cause: error.message });
    }
  }
  if (out !== '-' && report.cases.length > 0) {
    addCases({ ...suite, casesFile: out }, report.cases as unknown as JsonObject[]);
  }
  return report;
}

function chosen(log: Logged[], { file, ids: given }: ImportJobOptions): Logged[] {
  const known = log.map(({ id }) => id);
  // A log's own id may have a comma in it.
  const ids = given?.flatMap((id) => (known.includes(id) ? id : id.split(',')));
  const odd = ids?.find((id) => !known.includes(id));
  if (odd === undefined) return log.filter(({ id }) => ids?.includes(id) ?? true);
  throw new CasewrightError('option_invalid', `${file}: no conversation has the id "${odd}"${suggest(odd, known)}`);
}

function statedValue(text: string, { rulebook: { schema } }: Suite): [Path, Json] {
  const [, name = text, written] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const names = schema.fields.map(({ path }) => nameOf(path));
  const found = schema.fields[names.indexOf(name)];
  const invalid = (fault: string): CasewrightError => new CasewrightError('option_invalid', `--set ${name}: ${fault}`);
  if (written === undefined) throw invalid('write it as NAME=VALUE');
  if (!found) throw invalid(`the suite has no such field${suggest(name, names)}`);
  const value = [parseJson(written), written].find((one) => one !== undefined && found.field.allows(one));
  if (value !== undefined) return [found.path, value];
  const listed = found.field.values?.map(String);
  throw invalid(`the schema does not allow "${written}"${listed ? suggest(written, listed) : ''}`);
}
