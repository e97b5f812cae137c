import { join } from 'node:path';
import { specNamed } from '../app/answer-job.js';
import { wordsJob } from '../app/words-job.js';
import { STATE_FOLDER } from '../files/database.js';
import type { Result } from '../formats/result.js';
import { answerInWords, factsInWords } from '../policy/drafting/word-question.js';
import { openPoints } from '../rules/diagnosis/decision-table.js';
import type { Spec, Suite } from '../suite/suite.js';
import type { PolicyPage, SpecPage, SpecRow } from './api.js';
import type { Workspace } from './workspace.js';

/** A case of one spec also holds the agent to the others, and a failure is put down to the spec whose check failed. */
export function bearsOn({ status, spec: own, checks }: Result, spec: string): boolean {
  const telling = status === 'fail' ? checks.filter((check) => check.status === 'fail') : checks;
  const specs = telling.map((check) => check.spec ?? own);
  return specs.includes(spec) || (own === spec && (status !== 'fail' || specs.length === 0));
}

/** The policy's statements and the suite's specs, with what the latest finished run made of each spec. */
export async function policyPageOf(workspace: Workspace): Promise<PolicyPage> {
  const [suite, list] = [await workspace.suite(), await workspace.cases()];
  const history = workspace.hasHistory() ? await workspace.history() : undefined;
  const run = history?.runsOf(workspace.name).find(({ summary }) => summary);
  const results = (run && history?.resultsOf(run.id)) ?? [];
  const rowOf = (spec: Spec): SpecRow => {
    const tally = { pass: 0, fail: 0, error: 0, unscored: 0 };
    for (const result of results) if (bearsOn(result, spec.id)) tally[result.status]++;
    return {
      id: spec.id,
      standing: standingOf(spec),
      cases: list.cases.filter((one) => one.spec === spec.id && one.review !== 'rejected').length,
      tally,
      faults: (run?.summary?.diagnoses ?? [])
        .filter((cause) => cause.status === 'fail' && cause.spec === spec.id)
        .map(({ message, cases }) => ({ message, cases })),
    };
  };
  const { policy, problems } = await list.report();
  return { policy, specs: suite.specs.map(rowOf), unfit: new Set(problems.map(({ id }) => id)).size, run: run?.id };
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
