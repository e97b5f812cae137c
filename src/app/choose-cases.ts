import { CasewrightError } from '../base/errors.js';
import { addIfNew } from '../base/lists.js';
import { plural, suggest } from '../base/words.js';
import { type Case, KINDS } from '../formats/case.js';
import type { AnyCase } from '../formats/case-scene.js';
import { completeCase, readCases, toCase } from '../formats/read-cases.js';
import type { Suite } from '../suite/suite.js';
import { problemsOf } from '../verify/verify-case.js';

/** A path, or the cases themselves. One that was written elsewhere needs only `input`. */
export type Cases = string | Iterable<Partial<Case> & Pick<Case, 'input'>> | AsyncIterable<Case>;

/** @internal Whole cases, without the rejected ones. */
export async function casesToRun(suite: Suite, cases: Cases, warn?: (message: string) => void): Promise<Case[]> {
  const given: AnyCase[] = [];
  if (typeof cases === 'string')
    for (const line of readCases(cases, suite.rulebook.schema, warn)) given.push(line.case);
  else for await (const one of cases) given.push(toCase(one, `cases[${given.length}]`, `case-${given.length + 1}`));
  const ids = new Set<string>();
  const name = typeof cases === 'string' ? cases : 'cases';
  const repeated = given.find(({ id }) => !addIfNew(ids, id));
  if (repeated) {
    throw new CasewrightError('file_invalid', `${name}: two cases have the id "${repeated.id}"; give each its own`);
  }
  const kept = given.filter(({ review }) => review !== 'rejected').map(completeCase);
  if (kept.length === 0) {
    throw new CasewrightError('file_invalid', `${name}: no cases; write some with "casewright generate"`);
  }
  return kept;
}

/** @internal */
export interface CaseChoice {
  kinds?: string[];
  ids?: string[];
}

/** @internal */
export function chosenCases(cases: Case[], { kinds, ids }: CaseChoice, warn: (message: string) => void): Case[] {
  const known: string[] = [...KINDS, 'populated'];
  const oddKind = kinds?.find((kind) => !known.includes(kind));
  if (oddKind !== undefined) {
    throw new CasewrightError('option_invalid', `there is no kind "${oddKind}"${suggest(oddKind, known)}`);
  }
  const oddId = ids?.find((id) => !cases.some((one) => one.id === id));
  const kept = cases.filter(({ id, kind }) => (kinds?.includes(kind) ?? true) && (ids?.includes(id) ?? true));
  if (oddId === undefined && kept.length > 0) {
    const lostKinds = kinds?.filter((kind) => !kept.some((one) => one.kind === kind)) ?? [];
    const lostIds = ids?.filter((id) => !kept.some((one) => one.id === id)) ?? [];
    if (lostKinds.length > 0) warn(`No case of the kind ${lostKinds.join(' or ')} is played.`);
    if (lostIds.length > 0) warn(`Not played, since --kind leaves it out: ${lostIds.join(', ')}.`);
    return kept;
  }
  const fault = oddId === undefined ? `no case is of the kind ${kinds?.join(' or ')}` : `no case has the id "${oddId}"`;
  throw new CasewrightError('option_invalid', `${fault}; check the cases file`);
}

/** @internal */
export function disagreementWith({ rulebook }: Suite, cases: Case[]): string | undefined {
  const unfit = cases.flatMap((one) =>
    problemsOf(one, rulebook)
      .slice(0, 1)
      .map(({ message }) => `${one.id}: ${message}`),
  );
  if (unfit.length === 0) return undefined;
  return `The suite disagrees with ${plural(unfit.length, 'case')} (${unfit[0]}). "casewright check" lists them.`;
}
