import { dirname, join } from 'node:path';
import { suiteDespiteExamples } from '../app/broken-examples.js';
import { draftJob } from '../app/draft-job.js';
import { generateJob } from '../app/generate-job.js';
import { initPolicyJob } from '../app/init-policy-job.js';
import type { JobOptions } from '../app/job-options.js';
import { type RunJobOptions, runJob } from '../app/run-job.js';
import { varyJob } from '../app/vary-job.js';
import { CasewrightError } from '../base/errors.js';
import { plural } from '../base/words.js';
import { readDocument } from '../files/read-document.js';
import type { JobEvent } from '../formats/events.js';
import { totalText } from '../report/summary.js';
import { UNEXPRESSED } from '../rules/language/example.js';
import { rowOf } from './case-list.js';
import type { JobControls } from './job-slot.js';
import type { Workspace } from './workspace.js';

// Each starts a job of `app/`, keeps the page's view of it up to date, and gives a line on what it came to.

const ARRIVALS_SHOWN = 50;

export async function generateCases(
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
  state.warnings.push(...suite.findings.map(({ message }) => message));
  // It always resumes: a case that an earlier job left is taken only if this one would make it the same way.
  const { written, changes } = await generateJob(suite, { ...options, resume: true, signal, onEvent });
  const since = changes && `: ${changes.added} new, ${changes.changed} changed, ${changes.removed} gone`;
  return `Wrote ${plural(written, 'case')}${since ?? ''}.`;
}

export async function runCases(
  workspace: Workspace,
  options: RunJobOptions,
  { state, signal, onEvent }: JobControls,
): Promise<string> {
  const onRecorded = (id: number): void => {
    state.run = id;
  };
  return totalText(await runJob(await workspace.suite(), { ...options, signal, onEvent, onRecorded }));
}

/** Without `spec`, it drafts each rule that is missing. */
export async function draftRules(
  workspace: Workspace,
  spec: string | undefined,
  options: JobOptions,
  { state, signal, onEvent }: JobControls,
): Promise<string> {
  // A draft that a reviewer has corrected keeps the suite from loading, and this is how it is mended.
  const suite = await workspace.suite().catch(() => suiteDespiteExamples(readDocument(workspace.file), workspace.env));
  if (spec === undefined) state.planned = suite.specs.filter(({ rule, always }) => !rule && !always).length;
  let begun = 0;
  const onDrafting = (id: string): void => {
    Object.assign(state, { note: `Drafting a rule for ${id}`, done: begun++ });
  };
  // Asking again for one spec is meant to give another draft.
  const cache = spec === undefined ? options.cache : undefined;
  const { specs, drafts } = await draftJob(suite, {
    ...options,
    cache,
    only: spec,
    write: true,
    signal,
    onEvent,
    onDrafting,
  });
  for (const review of specs) {
    if ('error' in review && spec !== undefined) throw new CasewrightError('model_failed', review.error);
    const faults = 'error' in review ? [review.error] : review.inexpressible.map((part) => `${UNEXPRESSED}${part}`);
    state.warnings.push(...faults.map((fault) => `${review.spec}: ${fault}`));
  }
  if (begun === 0) throw new CasewrightError('option_invalid', `${spec ?? 'Every spec'} has a rule already.`);
  if (drafts === 0) return 'The model drafted no rule.';
  if (spec !== undefined) return `Drafted a rule for ${spec}. Review it before you trust it.`;
  return `Drafted ${plural(drafts, 'rule')}. No draft is trusted until you sign it off.`;
}

/** The paths are from the new suite's folder. */
export async function draftSuite(
  workspace: Workspace,
  { name, ...files }: { name?: string; policy: string; tools?: string; input?: string },
  options: JobOptions,
  controls: JobControls,
): Promise<string> {
  const { state, signal, onEvent } = controls;
  const pathOf = (path?: string): string | undefined => path && join(dirname(workspace.file), path);
  const report = await initPolicyJob({
    ...options,
    out: workspace.file,
    policy: pathOf(files.policy) as string,
    tools: pathOf(files.tools),
    file: pathOf(files.input),
    skipsRules: true,
    signal,
    onEvent,
    onStep: (note) => Object.assign(state, { note: note.replace(/\.$/, '') }),
  });
  state.warnings.push(...report.warnings);
  const { version, value } = workspace.editor.read();
  if (name) await workspace.editor.save(version, { value: { ...value, name } });
  const sorted = `Sorted ${plural(report.statements, 'statement')} into ${plural(report.specs, 'spec')}.`;
  if (report.model === 'none' || report.withoutRules.length === 0) return sorted;
  return `${sorted} ${await draftRules(workspace, undefined, options, controls)}`;
}

export async function varyCase(
  workspace: Workspace,
  id: string,
  options: JobOptions,
  { state, signal, onEvent }: JobControls,
): Promise<string> {
  const replaces = state.type === 'regenerate';
  state.note = replaces ? `Writing ${id} again` : `Writing more cases like ${id}`;
  const made = await varyJob(await workspace.suite(), { ...options, id, replaces, signal, onEvent });
  return replaces ? `Wrote ${id} again.` : `Added ${plural(made.length, 'case')} like ${id}.`;
}
