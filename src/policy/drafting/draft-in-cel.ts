import { CasewrightError } from '../../base/errors.js';
import type { OpenQuestion } from '../../rules/language/example.js';
import { compareDrafts } from './compare-drafts.js';
import { ALONE, type Draft, type Drafted, type Drafting, unusable } from './draft.js';
import { type WrittenDraft, writeRule } from './write-rule.js';

/** The same words would get the same rule from a model, and from the cache. */
const [FIRST_APPROACH, ...OTHER_APPROACHES] = [
  'In your notes, go through the policy sentence by sentence.',
  'In your notes, start from the exceptions and refusals, and say which overrides which.',
  'In your notes, go through the fields, and say what the policy makes of each value and each limit.',
] as const;

/** A capable model's way: three drafts that never see each other, and a question wherever they differ. */
export async function draftInCel(drafting: Drafting): Promise<Drafted> {
  const first = await writeRule(drafting, FIRST_APPROACH);
  const { draft: like } = first;
  if (!like && first.findings.length > 0) throw unusable(`its last draft had this fault: ${first.findings[0]}`);
  if (!like) return { ...remarksOf(first), others: [] };

  const more = await Promise.all(
    OTHER_APPROACHES.map((approach) => writeRule(drafting, approach, like.rule).catch(asLost)),
  );
  const usable = [first, ...more].flatMap((one) => (one?.draft ? [{ ...one.draft, source: one }] : []));
  const drafts = usable.toSorted(
    (a, b) => a.source.findings.length - b.source.findings.length || supportFor(b, usable) - supportFor(a, usable),
  );
  const { readings, questions, isHopeless } = await compareDrafts(drafting.suite.rulebook, drafts, drafting.signal);
  if (isHopeless) throw unusable(`its drafts agree on no case. For example: ${questions[0]?.question}`);

  const [draft, ...others] = readings as [(typeof drafts)[number], ...typeof drafts];
  const { open, ...remarks } = remarksOf(draft.source);
  const alone = drafts.length === 1 ? [ALONE] : [];
  return { ...remarks, draft, others, open: [...questions, ...alone, ...unsharedDemands(drafts), ...open] };
}

/** One failed call costs a draft, and not those beside it. */
function asLost(error: unknown): undefined {
  const codes = ['model_failed', 'model_cut_off', 'model_refused'];
  if (CasewrightError.isInstance(error) && codes.includes(error.code)) return undefined;
  throw error;
}

/** What a draft demands in every case alike, each as a question. No case can show that drafts differ in these. */
function demandsOf({ written: { calls = [] } }: Draft): string[] {
  return calls.flatMap(({ tool, after = [], optional }) => [
    `Is ${tool} ever called?`,
    ...(optional ? [`May the agent leave ${tool} out where it is allowed?`] : []),
    ...after.map((earlier) => `Must ${earlier} come before ${tool}?`),
  ]);
}

function unsharedDemands(drafts: Draft[]): OpenQuestion[] {
  const demands = drafts.map(demandsOf);
  return [...new Set(demands.flat())]
    .filter((demand) => demands.some((own) => !own.includes(demand)))
    .map((demand) => ({ question: `${demand} The drafts differ.` }));
}

/** How many of the drafts make the same demands as this one. */
function supportFor(draft: Draft, drafts: Draft[]): number {
  const sorted = (one: Draft): string => [...new Set(demandsOf(one))].sort().join();
  return drafts.filter((other) => sorted(other) === sorted(draft)).length;
}

function remarksOf({ open, inexpressible, findings }: WrittenDraft): Omit<Drafted, 'others'> {
  return { open: open.map((question) => ({ question })), inexpressible, findings };
}
