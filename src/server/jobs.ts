import type { Case } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { JobEvent } from '../core/events.js';
import { getAt, type JsonObject } from '../core/json.js';
import { withValue } from '../core/sketch.js';
import { plural } from '../core/words.js';
import type { JobOptions } from '../generate/options.js';
import { reviewRules } from '../generate/review-rules.js';
import { vary } from '../generate/vary.js';
import { diagnose } from '../run/diagnose.js';
import { casesToRun, type RunOptions, run } from '../run/run.js';
import { summarize, tallyText } from '../run/summary.js';
import { Journal } from '../store/journal.js';
import { saveCases } from '../store/save-cases.js';
import { replaceCase, rowOf, versionOf } from './case-file.js';
import type { JobControls } from './job-slot.js';
import { Refusal } from './refusal.js';
import type { Workspace } from './workspace.js';

const ARRIVALS_SHOWN = 50;
const MORE_CASES = 3;

export async function generateJob(
  workspace: Workspace,
  options: JobOptions,
  { state, signal, onEvent: report }: JobControls,
): Promise<string> {
  const suite = await workspace.suite();
  const onEvent = (event: JobEvent): void => {
    if (event.type === 'case_finished') {
      state.arrived = [rowOf(event.case, suite), ...state.arrived.slice(0, ARRIVALS_SHOWN - 1)];
    }
    report(event);
  };
  // It always resumes: a case that an earlier job left is taken only if this one would make it the same way.
  const journal = new Journal<Case>(suite.casesFile, true);
  try {
    let written = 0;
    for await (const _ of saveCases(suite, suite.casesFile, journal, { ...options, signal, onEvent })) written++;
    return `Wrote ${plural(written, 'case')}.`;
  } finally {
    journal.close();
  }
}

export async function runJob(
  workspace: Workspace,
  options: RunOptions,
  { state, signal, onEvent: report }: JobControls,
): Promise<string> {
  const suite = await workspace.suite();
  const cases = await casesToRun(suite, suite.casesFile);
  const history = await workspace.history();
  const onEvent: RunOptions['onEvent'] = (event) => {
    if (event.type === 'started') state.run = history.begin(workspace.name);
    if (event.type === 'result') history.add(state.run as number, [event.result]);
    report(event);
  };
  const results = await run(suite, cases, { ...options, signal, onEvent });
  const summary = summarize(results, diagnose(suite, cases, results));
  history.finish(state.run as number, summary);
  return `${tallyText(summary.total)}.`;
}

/** The suite's value with a rule under one spec. */
export function withSpecRule(value: JsonObject, index: number, rule: unknown): JsonObject {
  const spec = getAt(value, ['specs', index]);
  return withValue(value, ['specs', index], {
    ...(typeof spec === 'string' ? { text: spec } : (spec as JsonObject)),
    rule: rule as JsonObject,
  }) as JsonObject;
}

export async function draftJob(
  workspace: Workspace,
  spec: string,
  options: JobOptions,
  { state, signal, onEvent }: JobControls,
): Promise<string> {
  const { version, value = {} } = workspace.editor.read();
  const suite = await workspace.suite();
  state.note = `Drafting a rule for ${spec}`;
  for await (const review of reviewRules(suite, { ...options, cache: undefined, only: spec, signal, onEvent })) {
    if ('error' in review) throw new CasewrightError('model_failed', review.error);
    if (!review.draft) throw new Refusal(409, `${spec} has an accepted rule already.`);
    state.warnings.push(...review.inexpressible.map((part) => `No field can express: ${part}`));
    await workspace.editor.save(version, {
      value: withSpecRule(
        value,
        suite.specs.findIndex(({ id }) => id === spec),
        review.draft,
      ),
    });
  }
  return `Drafted a rule for ${spec}. Review it before you trust it.`;
}

/** Writes one case again, or adds some like it after it. */
export async function varyJob(
  workspace: Workspace,
  id: string,
  options: JobOptions,
  { state, signal, onEvent }: JobControls,
): Promise<string> {
  const [suite, file] = [await workspace.suite(), await workspace.cases()];
  const original = file.find(id);
  const replaces = state.type === 'regenerate';
  state.note = replaces ? `Writing ${id} again` : `Writing more cases like ${id}`;
  const made = await vary(suite, original, file.cases, replaces ? 1 : MORE_CASES, { ...options, signal, onEvent });
  const renewed = made.map((one) => ({ ...one, id, labels: { ...one.labels, twins: original.labels.twins } }));
  replaceCase(suite, id, versionOf(original), replaces ? renewed : [original, ...made]);
  return replaces ? `Wrote ${id} again.` : `Added ${plural(made.length, 'case')} like ${id}.`;
}
