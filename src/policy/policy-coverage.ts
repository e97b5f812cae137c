import { basename } from 'node:path';
import { withPlainDigits } from '../base/digits.js';
import type { LineRange } from '../base/line-range.js';
import { plural } from '../base/words.js';
import { isStatement, type PolicyPart } from '../documents/policy/read-policy.js';
import { contentStems } from '../languages/word-lists.js';
import { compareNumbers } from '../rules/diagnosis/text-numbers.js';
import { UNEXPRESSED } from '../rules/language/example.js';
import { type Citation, type CitedPolicy, changeOf } from '../suite/cited-policy.js';
import { textsOf } from '../suite/passage-text.js';
import type { Suite } from '../suite/suite.js';

/** What gives the answers that test a statement, the surest first. A draft is a rule that nobody has reviewed. */
export const TESTERS = ['rule', 'draft', 'model'] as const;
export type Tester = (typeof TESTERS)[number];

export interface StatementCoverage {
  lines: LineRange;
  text: string;
  /** The headings above it, outermost first. */
  section: string[];
  status: 'tested' | 'untested' | 'background';
  /** The specs that cite it. */
  specs: string[];
  by?: Tester;
  /** How many cases check it. */
  cases: number;
  /** Why it is untested, or what the suite says of background. */
  reason?: string;
  /** The suite declares that no case can test it. */
  isUntestable?: true;
}

export interface PassageChange {
  kind: 'moved' | 'changed' | 'gone';
  /** Absent for a passage that is set aside. */
  spec?: string;
  message: string;
  /** The lines as the suite gives them, and where the passage is now. */
  from: LineRange;
  to?: LineRange;
  removed: string[];
  added: string[];
}

export interface PolicyCoverage {
  file: string;
  statements: StatementCoverage[];
  tested: number;
  untested: number;
  background: number;
  /** The tested statements, by what gives their answers. */
  testedBy: Record<Tester, number>;
  /** The share that is tested of the statements that aren't background, from 0 to 1. */
  share: number;
  changes: PassageChange[];
}

/** What the cases do for one spec. */
export interface SpecEvidence {
  by: Tester;
  /** The sound cases that hold the agent to it. */
  cases: number;
}

/** Accounts for every statement of the policy. */
export function policyCoverage(suite: Suite, policy: CitedPolicy, evidence: Map<string, SpecEvidence>): PolicyCoverage {
  const citing = new Map<PolicyPart, Citation[]>();
  for (const citation of policy.citations) {
    const meant = citation.parts.filter(({ text }) => text.includes(citation.quote ?? ''));
    for (const part of meant) citing.set(part, [...(citing.get(part) ?? []), citation]);
  }
  const statements = policy.parts.filter(isStatement).map((part): StatementCoverage => {
    const citations = citing.get(part) ?? [];
    const specs = [...new Set(citations.flatMap(({ spec }) => spec ?? []))];
    const { lines, text, section } = part;
    return { lines, text, section, specs, cases: 0, ...verdictOn(part, citations, suite, evidence) };
  });
  const countOf = (test: (one: StatementCoverage) => boolean): number => statements.filter(test).length;
  const tested = countOf(({ status }) => status === 'tested');
  const untested = countOf(({ status }) => status === 'untested');
  return {
    file: policy.file,
    statements,
    tested,
    untested,
    background: statements.length - tested - untested,
    testedBy: Object.fromEntries(TESTERS.map((tester) => [tester, countOf(({ by }) => by === tester)])) as Record<
      Tester,
      number
    >,
    share: tested / (tested + untested || 1),
    changes: policy.citations.flatMap((citation) => passageChange(citation, policy.file) ?? []),
  };
}

type StatementStanding = Pick<StatementCoverage, 'status' | 'by' | 'reason' | 'isUntestable'> & { cases?: number };

const untested = (reason: string): StatementStanding => ({ status: 'untested', reason });

function verdictOn(
  part: PolicyPart,
  citations: Citation[],
  suite: Suite,
  evidence: Map<string, SpecEvidence>,
): StatementStanding {
  // Whoever cited the passage never saw these words, so nothing that they declared holds for them.
  const standing = citations.filter(
    ({ state, before, wasUnder }) => state !== 'changed' || (!wasUnder && before?.includes(part.text)),
  );
  if (citations.length === 0) return untested('no spec cites it');
  if (standing.length === 0) return untested('it has changed since it was cited');

  const untestable = standing.find(({ role }) => role === 'untestable');
  if (untestable)
    return { ...untested(`not testable${untestable.why ? `: ${untestable.why}` : ''}`), isUntestable: true };
  const background = standing.find(({ role }) => role === 'background');
  if (background) return { status: 'background', reason: background.why };

  const verdicts = [...new Set(standing.map(({ spec }) => spec as string))].map((spec) =>
    verdictOfSpec(part, spec, suite, evidence.get(spec)),
  );
  const tested = verdicts.filter(({ status }) => status === 'tested');
  if (tested.length === 0) return verdicts[0] as StatementStanding;
  return {
    status: 'tested',
    by: TESTERS.find((tester) => tested.some(({ by }) => by === tester)),
    cases: tested.reduce((sum, { cases = 0 }) => sum + cases, 0),
  };
}

function verdictOfSpec(
  part: PolicyPart,
  spec: string,
  { rulebook, specs }: Suite,
  evidence?: SpecEvidence,
): StatementStanding {
  const rule = rulebook.ruleOf(spec);
  if (!evidence?.cases) return untested(rule ? 'no case checks its rule' : 'no rule, and no case with an answer');
  // A rule that lacks a statement's numbers can't be what tests it.
  const { text: whole = '', open = [] } = specs.find(({ id }) => id === spec) ?? {};
  const text = `${whole}\n${part.text}`;
  const own: string[] = withPlainDigits(part.text.normalize('NFKC')).match(/\d+(?:[.,:'’ ]\d+)*/g) ?? [];
  const isOwn = (number: string): boolean =>
    own.some((one) => [one, ...one.split(' ')].includes(number.replace(/\D$/, '')));
  const lacking = rule ? compareNumbers(rule, text, rulebook.assumptions).inText.filter(isOwn) : [];
  if (lacking.length > 0) return untested(`the rule of "${spec}" lacks ${lacking.join(', ')}`);
  // Words that are found nowhere in the spec may be about any of its statements.
  const leftOut = open
    .flatMap(({ question }) => (question.startsWith(UNEXPRESSED) ? question.slice(UNEXPRESSED.length) : []))
    .find((words) => isMostlyIn(words, part.text) || !isMostlyIn(words, whole));
  if (leftOut !== undefined) return untested(`no field can express: ${leftOut}`);
  if (rulebook.doubts.has(spec))
    return untested(`"${spec}" has an open question, and no case is graded where it matters`);
  return { status: 'tested', ...evidence };
}

function isMostlyIn(words: string, text: string): boolean {
  const [own, others] = [contentStems(words), contentStems(text)];
  return 2 * own.filter((stem) => others.includes(stem)).length > own.length;
}

function passageChange(citation: Citation, file: string): PassageChange | undefined {
  const { state: kind, spec, written, lines, before = [], parts, beside = [] } = citation;
  if (kind === 'new' || kind === 'same') return undefined;
  const now = textsOf(parts);
  return {
    kind,
    spec,
    message: changeOf(citation, file) as string,
    from: written,
    to: kind === 'gone' ? undefined : lines,
    removed: before.filter((text) => !now.includes(text)),
    added: [...now.filter((text) => !before.includes(text)), ...textsOf(beside)],
  };
}

const TESTER_NAMES = {
  rule: 'reviewed rules',
  draft: 'drafts that nobody has reviewed',
  model: "a model's word alone",
};

export function policySummary({ file, tested, untested, background, testedBy, share }: PolicyCoverage): string {
  const sources = TESTERS.filter((one) => testedBy[one] > 0).map((one) => `${testedBy[one]} by ${TESTER_NAMES[one]}`);
  return [
    `${basename(file)}: ${tested} of ${plural(tested + untested, 'statement')} tested (${Math.floor(share * 100)}%)`,
    sources.length > 0 ? `: ${sources.join(', ')}.` : '.',
    background > 0 ? ` Besides those, ${background} ${background === 1 ? 'is' : 'are'} background.` : '',
  ].join('');
}
