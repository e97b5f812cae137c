import { sha256 } from '../base/json.js';
import { type Case, KINDS } from './case.js';

/** A person's verdict on a case is no change to it. */
function hashOf({ review: _, provenance: { hash: __, ...provenance }, ...content }: Case): string {
  return sha256([content, provenance]).slice(0, 8);
}

/** The case with a hash of itself, by which a later job can tell whether somebody has edited it. */
export function sealed(testCase: Case): Case {
  return { ...testCase, provenance: { ...testCase.provenance, hash: hashOf(testCase) } };
}

/** Whether the case is as a job wrote it, and nobody has reviewed it. */
export function isUntouched(testCase: Case): boolean {
  return testCase.review === undefined && testCase.provenance.hash === hashOf(testCase);
}

/** Whether a person added, edited or reviewed the case. A populated one is theirs too, since no suite can make it again. */
export function isHandMade(testCase: Case): boolean {
  const { id, kind, provenance, review } = testCase;
  if (review !== undefined || kind === 'populated') return true;
  if (provenance.hash !== undefined) return !isUntouched(testCase);
  // The first release wrote no hash, so its cases are known by their look.
  const hasOwnId = KINDS.some((known) => known === kind) && new RegExp(`^${kind[0]}-([0-9a-f]{8}){1,2}$`).test(id);
  return !hasOwnId || provenance.seed === 0;
}
