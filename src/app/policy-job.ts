import { CasewrightError } from '../base/errors.js';
import { canonical, getAt, isObject, type JsonObject, jsonEqual } from '../base/json.js';
import { formatLines } from '../base/line-range.js';
import { groupBy } from '../base/lists.js';
import type { PolicyCoverage } from '../policy/policy-coverage.js';
import { type KeptPassage, readKept, seenOf, writeKept } from '../suite/cited-file.js';
import { type Citation, type CitedPolicy, changeOf, citerOf, headingsOver } from '../suite/cited-policy.js';
import { textsOf } from '../suite/passage-text.js';
import type { Suite } from '../suite/suite.js';
import { checkJob } from './check-job.js';
import { editSuite } from './edit-suite.js';

export function policyOf({ policy, file }: Suite): CitedPolicy {
  if (policy) return policy;
  throw new CasewrightError('suite_invalid', `${file}: it names no policy; add "policy: FILE"`);
}

/** Every statement of the suite's policy as tested, untested or background. It needs no cases. */
export async function policyJob(suite: Suite, casesFile?: string): Promise<PolicyCoverage> {
  policyOf(suite);
  return (await checkJob(suite, casesFile)).policy as PolicyCoverage;
}

export interface AcceptReport {
  /** How many passages had moved or changed. */
  accepted: number;
}

/** Takes the policy as it stands: gives each citation its passage's new lines, and records what the passage says. */
export function acceptPolicyJob(suite: Suite): AcceptReport {
  const { citations, file, parts } = policyOf(suite);
  const gone = citations.find(({ state }) => state === 'gone');
  if (gone) {
    const fix = `Give its new lines in ${suite.file}, or remove the citation.`;
    throw new CasewrightError('suite_invalid', `${changeOf(gone, file)} ${fix}`);
  }
  editSuite(suite, (content) => {
    for (const together of groupBy(citations, ({ at }) => canonical(at)).values()) {
      if (together.some(({ lines, written }) => !jsonEqual(lines, written))) setLines(content, together);
    }
  }).save();
  writeKept(suite.file, { passages: citations.map(asItStands), seen: seenOf(parts) });
  return { accepted: citations.filter(({ state }) => state === 'moved' || state === 'changed').length };
}

/** Records the passages that are newly cited. What an earlier one said is kept, until a person accepts its change. */
export function recordCitations({ policy, file }: Suite): void {
  if (!policy) return;
  const passages = policy.citations.map(
    (one) =>
      one.orphan ?? {
        ...asItStands(one),
        lines: formatLines(one.written),
        text: one.before ?? textsOf(one.parts),
        ...(one.wasUnder && { under: one.wasUnder }),
        ...(one.wasLedBy !== undefined && { lead: one.wasLedBy }),
      },
  );
  const kept = readKept(file);
  const seen = kept.seen ?? seenOf(policy.parts);
  if (!jsonEqual(passages, kept.passages) || seen !== kept.seen) writeKept(file, { passages, seen });
}

function asItStands(citation: Citation): KeptPassage {
  const under = headingsOver(citation);
  return {
    by: citerOf(citation),
    lines: formatLines(citation.lines),
    text: textsOf(citation.parts),
    ...(under && { under }),
    ...(citation.lead && { lead: citation.lead }),
  };
}

function setLines(content: JsonObject, citations: Citation[]): void {
  const { at } = citations[0] as Citation;
  const text = citations.map(({ lines }) => formatLines(lines)).join(', ');
  const lines = /^\d+$/.test(text) ? Number(text) : text;
  const entry = getAt(content, at);
  if (isObject(entry)) entry.lines = lines;
  else (getAt(content, at.slice(0, -1)) as JsonObject)[at.at(-1) as string] = lines;
}
