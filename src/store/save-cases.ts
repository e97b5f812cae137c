import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Case } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import { EarlierCases } from '../generate/earlier-cases.js';
import { type GenerateOptions, generate } from '../generate/generate.js';
import { kindsOf } from '../generate/plan-suite.js';
import type { Suite } from '../suite/suite.js';
import { completeCase, readCases } from '../verify/read-cases.js';
import { defectsOf } from '../verify/verify-case.js';
import type { Output } from './journal.js';

/** What a job that writes `file` takes over from it. */
export function earlierCasesIn(
  file: string,
  suite: Suite,
  options: GenerateOptions,
  unfinished?: Case[],
): EarlierCases {
  const hasCases = existsSync(file) && statSync(file).isFile();
  const read = (): Case[] =>
    hasCases ? readCases(file, suite.rulebook.schema).map((line) => completeCase(line.case)) : [];
  const readAll = (): Case[] => {
    try {
      return read();
    } catch (error) {
      if (CasewrightError.isInstance(error)) return [];
      throw error;
    }
  };
  // Writing one kind into the suite's own file must not wipe the others.
  const written: string[] | undefined =
    options.kinds && resolve(file) === resolve(suite.casesFile) ? kindsOf(suite, options.kinds) : undefined;
  const isKept = ({ review, kind }: Case): boolean => review !== undefined || written?.includes(kind) === false;
  // A file with reviewed cases that can't be read is an error, since it is about to be replaced.
  const kept = (hasCases && mayHoldReviews(file) ? read() : written ? readAll() : []).filter(isKept);
  for (const one of kept.filter(({ review }) => review !== 'rejected')) {
    const [defect] = defectsOf(one, suite.rulebook);
    const message = defect && `${one.id} is kept, but the suite has moved on: ${defect.message}. Edit or delete it.`;
    if (message) options.onEvent?.({ type: 'warning', message });
  }
  return new EarlierCases(suite.rulebook, { kept, unfinished, readAll });
}

/** Looking at the bytes first spares parsing a large file. */
function mayHoldReviews(file: string): boolean {
  const bytes = readFileSync(file);
  return bytes.includes('"review"') || bytes.includes('"review"', 0, 'utf16le');
}

/** Generates into a file, keeping what a person reviewed there. It yields each case as it goes in. */
export async function* saveCases(
  suite: Suite,
  file: string,
  output: Output<Case>,
  options: GenerateOptions,
): AsyncGenerator<Case> {
  const earlier = file === '-' ? undefined : earlierCasesIn(file, suite, options, output.unfinished);
  for await (const testCase of generate(suite, { ...options, earlier, onMade: (made) => output.save(made) })) {
    output.add(testCase);
    yield testCase;
  }
  output.commit();
}
