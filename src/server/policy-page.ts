import { join } from 'node:path';
import { specNamed } from '../app/answer-job.js';
import { wordsJob } from '../app/words-job.js';
import { groupBy } from '../base/lists.js';
import { STATE_FOLDER } from '../files/database.js';
import { answerInWords, factsInWords } from '../policy/drafting/word-question.js';
import { statusBySpec } from '../report/specs-behind.js';
import { tally, verdictText } from '../report/summary.js';
import { openPoints } from '../rules/diagnosis/decision-table.js';
import type { Spec, Suite } from '../suite/suite.js';
import type { PolicyPage, SpecPage, SpecRow } from './api.js';
import { latestResults } from './latest-results.js';
import type { Workspace } from './workspace.js';

/** The policy's statements and the suite's specs, with what the latest result of each case says of each spec. */
export async function policyPageOf(workspace: Workspace): Promise<PolicyPage> {
  const [suite, list] = [await workspace.suite(), await workspace.cases()];
  const cases = list.cases.filter(({ review }) => review !== 'rejected');
  const byId = new Map(cases.map((one) => [one.id, one]));
  const latest = workspace.hasHistory() ? latestResults(await workspace.history(), workspace.name, cases) : [];
  const counted = latest.flatMap(({ run, results }) =>
    results.flatMap((result) =>
      [...statusBySpec(result, byId.get(result.id), suite)].map(([spec, status]) => ({ spec, status, run: run.id })),
    ),
  );
  const faults = latest.flatMap(({ run, results }) => {
    const ids = new Set(results.map(({ id }) => id));
    return (run.summary?.diagnoses ?? [])
      .map((cause) => ({ ...cause, run: run.id, cases: cause.cases.filter((id) => ids.has(id)) }))
      .filter((cause) => cause.status === 'fail' && cause.cases.length > 0);
  });
  const bySpec = groupBy(counted, ({ spec }) => spec);
  const rowOf = (spec: Spec): SpecRow => {
    const own = bySpec.get(spec.id) ?? [];
    return {
      id: spec.id,
      standing: standingOf(spec),
      cases: cases.filter((one) => one.spec === spec.id).length,
      tally: tally(own),
      run: (own.find(({ status }) => status === 'fail') ?? own[0])?.run,
      faults: faults.filter((one) => one.spec === spec.id).map(({ message, cases, run }) => ({ message, cases, run })),
    };
  };
  const { policy, problems } = await list.report();
  const { id: run, summary } = latest[0]?.run ?? {};
  return {
    policy,
    specs: suite.specs.map(rowOf),
    unfit: new Set(problems.map(({ id }) => id)).size,
    run,
    verdict: summary?.isSuccess === false ? verdictText(summary) : undefined,
  };
}

function standingOf({ rule, always }: Spec): SpecRow['standing'] {
  if (rule) return rule.draft ? 'draft' : 'accepted';
  return always ? 'always' : 'no rule';
}

/** One spec, for a reader who knows no CEL. */
export async function specPageOf(suite: Suite, id: string): Promise<SpecPage> {
  const spec = specNamed(suite, id);
  const { text, hash, open, examples } = spec;
  const rule = suite.rulebook.ruleOf(id);
  return {
    text,
    version: hash,
    rule: rule && (await wordsJob(suite, spec, rule, { cache: join(suite.folder, STATE_FOLDER) })),
    questions: open.map(({ question, given, answers = [] }) => ({
      question,
      answers: given ? answers.map(answerInWords) : [],
    })),
    answered: examples.map(({ given, expect }) => ({
      facts: factsInWords(given),
      answers: factsInWords(expect),
      example: { given, expect },
    })),
    doubts: rule ? openPoints(rule, text) : [],
  };
}
