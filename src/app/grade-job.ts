import { dirname, join, parse } from 'node:path';
import { redactor } from '../agent/secrets.js';
import { inOrder } from '../base/in-order.js';
import { isObject } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import { requireWholeNumbers } from '../base/ranges.js';
import { plural } from '../base/words.js';
import { requireNoInput } from '../files/require-no-input.js';
import { completeCase } from '../formats/read-cases.js';
import { readResults } from '../formats/read-results.js';
import type { Check, Result } from '../formats/result.js';
import { conversationOf } from '../formats/turns.js';
import { answerFieldsOf } from '../grade/answer-fields.js';
import { unscored } from '../grade/checker.js';
import type { Played } from '../grade/evidence/played.js';
import { withdrawUnproven } from '../grade/evidence/withdraw.js';
import { verdictOf } from '../grade/grade.js';
import { withLabelChecked } from '../grade/stale-label.js';
import { hashOf, inputHashOf, resultOf } from '../play/result-of.js';
import { readsNow } from '../production/apply-rules.js';
import { prepare } from '../production/grade-logged.js';
import type { Logged } from '../production/logged.js';
import { readLog, readLogRecords } from '../production/read-log.js';
import { Rulebook } from '../rules/language/rulebook.js';
import { type JobOutput, Journal } from '../store/journal.js';
import type { Suite } from '../suite/suite.js';
import { casesToRun } from './choose-cases.js';
import { Grader } from './grader.js';
import { OwnChecks, withOwnChecks } from './own-checks.js';
import type { RunOptions } from './run.js';
import { Reporter, type ReportOptions, type RunReport } from './run-report.js';

export interface GradeJobOptions extends ReportOptions, Omit<RunOptions, 'agent' | 'setup' | 'state'> {
  /** Saved results, a log of messages, or OTLP JSON. */
  file: string;
  /** For saved results, in place of the suite's cases. */
  casesFile?: string;
  /** The default is NAME.graded.jsonl beside `file`. */
  out?: string;
  /** Takes the results in place of that file. */
  output?: JobOutput<Result>;
}

/** Grades one conversation on its own. `isGraded` is false where it no longer fits its case. */
type GradingTask = () => Promise<Played & { isGraded: boolean }>;

const DEFAULT_CONCURRENCY = 4;

/** Grades conversations that have already taken place, and reports on them as a run does. It calls no agent. */
export async function gradeJob(suite: Suite, options: GradeJobOptions): Promise<RunReport> {
  requireWholeNumbers(options, {});
  const { file, casesFile = suite.casesFile, signal, concurrency = DEFAULT_CONCURRENCY } = options;
  const { out = join(dirname(file), `${parse(file).name}.graded.jsonl`), onEvent: emit = () => {} } = options;
  const warn = (message: string): void => emit({ type: 'warning', message });
  const records = readLogRecords(file);
  const isSaved = records.some(({ value }) => isObject(value) && 'case_hash' in value);
  requireNoInput(out, [suite.file, suite.casesFile, casesFile, file]);
  const reporter = new Reporter(isSaved ? suite : forLogs(suite), options, [casesFile, file, out]);
  const ownChecks = new OwnChecks(suite, options.checks);
  const grader = new Grader(suite, options, warn);
  const works = isSaved
    ? await savedWork(suite, readResults(file), casesFile, grader, warn)
    : loggedWork(suite, readLog(file, records, suite.rulebook.parser.timezone, warn), grader, warn);

  const output = options.output ?? new Journal<Result>(out);
  try {
    const graded: Played[] = [];
    const own: Check[][] = [];
    const check = async (work: GradingTask, signal: AbortSignal): Promise<[Played, Check[]]> => {
      const one = await work();
      return [one, one.isGraded ? await ownChecks.on(one.case, conversationOf(one.result), signal) : []];
    };
    for await (const [one, checks] of inOrder(works, check, { concurrency, signal })) {
      graded.push(one);
      own.push(checks);
    }
    const unjudged = suite.specs.filter(({ always }) => always && grader.lackedJudge).map(({ id }) => `"${id}"`);
    if (unjudged.length > 0) warn(`With no model, the words of ${unjudged.join(', ')} were not judged.`);

    const results = withdrawUnproven(graded).map((result, index) => withOwnChecks(result, own[index]));
    for (const result of results) output.add(result);
    output.commit();
    const cases = graded.map((one) => one.case);
    const { summary, comparison } = reporter.judge(cases, results);
    reporter.write(results, summary, comparison);
    return { file: out, ...summary, comparison };
  } finally {
    output.close();
    await grader.close();
  }
}

async function savedWork(
  suite: Suite,
  saved: Result[],
  casesFile: string,
  grader: Grader,
  warn: (message: string) => void,
): Promise<GradingTask[]> {
  const cases = new Map((await casesToRun(suite, casesFile, warn)).map((one) => [one.id, one]));
  const played = new Set(saved.map(({ id }) => id));
  const unplayed = [...cases.keys()].filter((id) => !played.has(id));
  if (unplayed.length > 0)
    warn(`The results have no conversation for ${plural(unplayed.length, 'case')}, such as ${unplayed[0]}.`);
  return saved.map(({ reason: said, ...old }) => async () => {
    const testCase = cases.get(old.id);
    const isSame = testCase && (old.case_hash === hashOf(testCase) || old.input_hash === inputHashOf(testCase));
    if (!isSame) {
      const reason = `the case ${testCase ? 'has changed since this was played' : 'is gone, or rejected'}; run the cases again`;
      const blank = completeCase({ id: old.id, input: {} });
      return { case: blank, result: { ...old, ...verdictOf([unscored('case', reason)]) }, isGraded: false };
    }
    const verdict = await grader.grade(testCase, conversationOf({ ...old, reason: said }), old.exchanges);
    const result = { ...old, spec: testCase.spec, labels: testCase.labels, ...verdict, case_hash: hashOf(testCase) };
    return { case: testCase, result: withLabelChecked(result, testCase, suite), isGraded: true };
  });
}

function loggedWork(suite: Suite, log: Logged[], grader: Grader, warn: (message: string) => void): GradingTask[] {
  const answers = answerFieldsOf(suite);
  const redact = redactor(suite.agent, suite.env());
  const prepared = log.map((logged) =>
    prepare(suite, { ...logged, conversation: redact(logged.conversation) }, answers),
  );
  const unapplied = prepared.flatMap((one) => one.unapplied);
  for (const [spec, own] of groupBy(unapplied, ({ rule }) => rule.spec)) {
    const lacking = [...new Set(own.flatMap((one) => one.lacking))].slice(0, 6).join(', ');
    warn(`The rule of "${spec}" was not applied to ${plural(own.length, 'conversation')}, for lack of ${lacking}.`);
  }
  return prepared.map(({ case: testCase, conversation, weighed }) => async () => {
    const verdict = weighed(await grader.grade(testCase, conversation));
    const result = resultOf(testCase, 1, verdict, { conversation, exchanges: [], replyMs: [], ms: 0 });
    return { case: testCase, result, isGraded: true };
  });
}

/** The suite as a report on a log should see it. A log times no reply, so the suite's limits on latency are left out. */
function forLogs(suite: Suite): Suite {
  const { schema, now, rules } = suite.rulebook;
  // A diagnosis evaluates the rules at the suite's `now`, which is not when a logged conversation took place.
  const timeless = rules.filter((rule) => !readsNow(rule, suite));
  const rulebook = timeless.length === rules.length ? suite.rulebook : new Rulebook(schema, now, timeless);
  return { ...suite, rulebook, gate: { ...suite.gate, max_latency: undefined, max_p95_latency: undefined } };
}
