import { CasewrightError } from '../base/errors.js';
import { formatPath, getAt, isObject, type Json, type JsonObject, type Path, startsWithPath } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import { suggest } from '../base/words.js';
import { type Document, readDocument } from '../files/read-document.js';
import type { Env } from '../formats/events.js';
import { checkDraft } from '../policy/drafting/check-draft.js';
import { compareDrafts } from '../policy/drafting/compare-drafts.js';
import type { Draft } from '../policy/drafting/draft.js';
import { openAsWritten } from '../policy/drafting/draft-spec.js';
import { type RuleSentence, ruleSentences } from '../policy/review/rule-sentences.js';
import { compareNumbers, madeUpNumbers } from '../rules/diagnosis/text-numbers.js';
import { isAboutDrafts, type OpenQuestion } from '../rules/language/example.js';
import { ruleFormat } from '../suite/rule-format.js';
import type { Spec, Suite } from '../suite/suite.js';
import type { WrittenRule } from '../suite/suite-file.js';
import { suiteDespiteExamples } from './broken-examples.js';
import { editSuite } from './edit-suite.js';
import { DEFAULT_SEED } from './job-options.js';
import { recordCitations } from './policy-job.js';

/** A rule that was written outside Casewright, as the suite file would have it. */
export interface RuleProposal {
  spec: string;
  rule: JsonObject;
  /** Other readings of the same text. */
  others?: JsonObject[];
  /** Either one starts a new spec, or changes what the spec restates. */
  lines?: string;
  text?: string;
  env?: Env;
  signal?: AbortSignal;
}

export interface RuleReport {
  /** What the checker doubts. None of it keeps the suite from loading. */
  findings: string[];
  sentences: RuleSentence[];
  /** The cases on which the readings differ. The first answer of each is the rule's. */
  questions: OpenQuestion[];
  /** The same, against the rule that the spec has now. Absent where it has none that loads. */
  changes?: OpenQuestion[];
}

/** Checks a rule as if it were in the suite, and saves nothing. It throws where the suite would not load with it. */
export async function checkRuleJob(file: string, proposal: RuleProposal): Promise<RuleReport> {
  const { suite, spec, saved, draft, report } = await checked(readDocument(file), proposal);
  const before = saved === undefined ? undefined : loadable(suite, spec, saved);
  const comparison = before && (await compareDrafts(suite.rulebook, [draft, before], proposal.signal));
  return { ...report, changes: comparison?.questions };
}

export interface SaveRuleOptions extends RuleProposal {
  /** Questions that the text leaves open, for its owner. */
  open?: string[];
  /** Allows it to take the place of a rule that a person has accepted, or of the spec's text. */
  replaces?: boolean;
}

/** Saves a rule that passes `checkRuleJob`. It is always a draft, since only a person can accept one. */
export async function saveRuleJob(file: string, options: SaveRuleOptions): Promise<RuleReport> {
  const { env = {} } = options;
  const document = readDocument(file);
  const { spec, index, saved, entry, isReworded, others, report } = await checked(document, options);
  if (saved && getAt(saved, ['draft']) !== true && !options.replaces) {
    const fix = 'ask them, and then save it with "replace"';
    throw new CasewrightError('option_invalid', `a person has accepted the rule of "${spec.id}"; ${fix}`);
  }
  if (isReworded && !options.replaces) {
    const fix = 'leave out "text", or ask the user and then save it with "replace"';
    throw new CasewrightError('option_invalid', `"${spec.id}" has its text already; ${fix}`);
  }
  const asked = (options.open ?? []).map((question) => ({ question }));
  const open = new Map([...spec.open, ...report.questions, ...asked].map((one) => [one.question, one]));
  editSuite({ file, env: () => env }, (content) => {
    if (JSON.stringify(content) !== JSON.stringify(document.value)) {
      throw new CasewrightError('file_unwritable', `${file} changed in the meantime, so nothing was saved; try again`);
    }
    const lists = { other_drafts: others, open: openAsWritten([...open.values()]) };
    const { other_drafts: _, open: __, ...rest } = entry;
    const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
    content.specs = withValue(content.specs ?? [], [index], {
      ...rest,
      ...JSON.parse(JSON.stringify(Object.fromEntries(filled))),
    });
  }).save();
  recordCitations(await suiteDespiteExamples(readDocument(file), env));
  return report;
}

interface CheckedProposal {
  /** With the proposal in it. */
  suite: Suite;
  spec: Spec;
  index: number;
  /** The spec as it would be written, and the rule that it has now. */
  entry: JsonObject;
  saved?: Json;
  /** The proposal's text would take the place of one that the spec has or cites. */
  isReworded: boolean;
  draft: Draft;
  /** The readings that differ from the rule, and from each other. */
  others: WrittenRule[];
  report: RuleReport;
}

async function checked(document: Document, proposal: RuleProposal): Promise<CheckedProposal> {
  const { env = {}, signal } = proposal;
  const { index, entry, saved, isReworded } = entryFor(document, proposal);
  const specs = withValue(getAt(document.value, ['specs']) ?? [], [index], entry);
  const isProposed = (path: Path): boolean =>
    ['rule', 'other_drafts', 'source'].some((key) => startsWithPath(path, ['specs', index, key]));
  const suite = await suiteDespiteExamples(
    {
      ...document,
      value: withValue(document.value, ['specs'], specs),
      placeOf: (path) => (isProposed(path) ? formatPath(path.slice(2)) : document.placeOf(path)),
    },
    env,
  );
  const spec = suite.specs[index] as Spec;
  const neighbours = suite.rulebook.rules.filter((rule) => rule.spec !== spec.id);
  const context = { suite, spec, neighbours, seed: DEFAULT_SEED, signal };
  const { draft, findings } = await checkDraft(context, spec.rule as WrittenRule);
  if (!draft) throw new CasewrightError('rule_invalid', findings.join('\n'));

  const drafts = [draft];
  for (const [number, written] of spec.otherDrafts.entries()) {
    const other = await checkDraft(context, written);
    if (other.draft) drafts.push(other.draft);
    else findings.push(`Reading ${number + 2} is left out: ${other.findings[0]}`);
  }
  const { readings = drafts, questions = [] } =
    drafts.length > 1 ? await compareDrafts(suite.rulebook, drafts, signal) : {};
  const others = readings.filter((one) => one !== draft).map(({ written }) => written);
  return {
    suite,
    spec,
    index,
    entry,
    saved,
    isReworded,
    draft,
    others,
    report: {
      findings: [...findings, ...madeUpNumbers(compareNumbers(draft.rule, spec.text))],
      questions,
      sentences: ruleSentences(draft.rule),
    },
  };
}

function entryFor(
  { value }: Document,
  proposal: RuleProposal,
): Pick<CheckedProposal, 'index' | 'entry' | 'saved' | 'isReworded'> {
  const { spec: id, rule, others = [], lines, text } = proposal;
  const listed = getAt(value, ['specs']);
  const specs = (Array.isArray(listed) ? listed : []).map(
    (spec): JsonObject => (isObject(spec) ? spec : { text: spec }),
  );
  const ids = specs.map((spec, index) => String(spec.id ?? `spec-${index + 1}`));
  if (!ids.includes(id) && lines === undefined && text === undefined) {
    const fault = `no spec has the id "${id}"${suggest(id, ids)}. To start one, give its "lines" or its "text"`;
    throw new CasewrightError('option_invalid', fault);
  }
  const index = ids.includes(id) ? ids.indexOf(id) : ids.length;
  const before = specs[index] ?? { id };
  const open = (Array.isArray(before.open) ? before.open : []).filter(
    (one) => !isObject(one) || !isAboutDrafts(one, Boolean(before.other_drafts)),
  );
  const entry = {
    ...before,
    ...(text !== undefined && { text }),
    ...(lines !== undefined && { source: { lines } }),
    rule: { draft: true, ...withoutDraft(rule) },
    other_drafts: others.map((other) => ({ draft: true, ...withoutDraft(other) })),
    open,
  };
  const hasText = typeof before.text === 'string' || before.source !== undefined;
  const isReworded = hasText && text !== undefined && text !== before.text;
  return { index, entry, saved: before.rule ?? undefined, isReworded };
}

const withoutDraft = ({ draft: _, ...rule }: JsonObject): JsonObject => rule;

function loadable(suite: Suite, { id }: Spec, saved: Json): Draft | undefined {
  const written = ruleFormat.safeParse(saved).data;
  try {
    return written && { written, rule: suite.ruleFrom(id, written) };
  } catch (error) {
    if (CasewrightError.isInstance(error)) return undefined;
    throw error;
  }
}
