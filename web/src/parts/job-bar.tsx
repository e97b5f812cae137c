import { type ReactNode, useState } from 'react';
import { type JobState, request } from '../api.js';
import { useAction } from '../hooks.js';
import { useSuite } from '../suite-context.js';
import { plural } from '../words.js';
import { ActionError, Notice } from './ui.js';

const DOING: Record<JobState['type'], string> = {
  generate: 'Writing cases',
  run: 'Playing cases',
  draft: 'Drafting',
  regenerate: 'Writing',
  more: 'Writing',
};

/** The suite's job, on every screen. */
export function JobBar(): ReactNode {
  const { suite, state, refresh, start } = useSuite();
  const action = useAction();
  const [dismissed, setDismissed] = useState(() => Number(sessionStorage.getItem('dismissed')));
  const { job, unfinished = 0 } = state ?? {};
  const warnings = job && job.warnings.length > 0 && (
    <details>
      <summary>{plural(job.warnings.length, 'warning')}</summary>
      <ul>
        {[...new Set(job.warnings)].map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </details>
  );

  if (job?.status === 'running') {
    return (
      <Notice tone="info">
        <div className="row spread">
          <span>
            {job.note ?? DOING[job.type]}
            {job.planned > 0 ? `: ${job.done} of ${job.planned}` : '…'}
          </span>
          <progress
            aria-label="Progress"
            value={job.planned > 0 ? job.done : undefined}
            max={job.planned || undefined}
          />
          <button
            type="button"
            disabled={action.isBusy}
            onClick={() => action.run(() => request('DELETE', 'job', { suite }).then(refresh))}
          >
            Cancel
          </button>
        </div>
        {warnings}
      </Notice>
    );
  }
  const dismiss = (): void => {
    sessionStorage.setItem('dismissed', String(job?.id));
    setDismissed(job?.id ?? 0);
  };
  // A finished run shows itself on its own screen.
  const isNews =
    job &&
    job.id !== dismissed &&
    job.status !== 'cancelled' &&
    !(job.type === 'run' && job.status === 'done' && !warnings);
  return (
    <>
      {isNews && (
        <Notice tone={job.status === 'failed' ? 'bad' : job.type === 'run' ? 'info' : 'good'}>
          <div className="row spread">
            <span>{job.note}</span>
            <button type="button" className="quiet" onClick={dismiss}>
              Dismiss
            </button>
          </div>
          {warnings}
        </Notice>
      )}
      {unfinished > 0 && (
        <Notice tone="warn">
          <div className="row spread">
            <span>
              A job was stopped after {plural(unfinished, 'case')}. They are kept, and go into the cases file when it
              finishes.
            </span>
            <button type="button" onClick={() => action.run(() => start({ type: 'generate' }))}>
              Resume
            </button>
          </div>
        </Notice>
      )}
      <ActionError of={action} />
    </>
  );
}
