import { type ReactNode, useState } from 'react';
import { type JobState, request } from '../api.js';
import { useAction } from '../hooks.js';
import { go } from '../route.js';
import { useSuite } from '../suite-context.js';
import { plural } from '../words.js';
import { ActionError, Lines, Notice } from './ui.js';

const DOING: Record<JobState['type'], string> = {
  init: 'Reading the policy',
  generate: 'Writing cases',
  run: 'Playing cases',
  draft: 'Drafting',
  regenerate: 'Writing',
  more: 'Writing',
};

/** The suite's job, on every screen. */
export function JobBar(): ReactNode {
  const { state } = useSuite();
  const job = state?.job;
  if (job?.status === 'running') return <Progress job={job} />;
  return (
    <>
      {job && <Outcome job={job} />}
      <Stopped />
    </>
  );
}

function Progress({ job }: { job: JobState }): ReactNode {
  const { suite, refresh } = useSuite();
  const action = useAction();
  const { note = DOING[job.type], done, planned } = job;
  return (
    <Notice tone="info">
      <div className="row spread">
        <span>
          {note}
          {planned > 0 ? `: ${done} of ${planned}` : '…'}
        </span>
        <progress aria-label="Progress" value={planned > 0 ? done : undefined} max={planned || undefined} />
        <button
          type="button"
          disabled={action.isBusy}
          onClick={() => action.run(() => request('DELETE', 'job', { suite }).then(refresh))}
        >
          Cancel
        </button>
      </div>
      <Warnings job={job} />
    </Notice>
  );
}

function Outcome({ job }: { job: JobState }): ReactNode {
  const [dismissed, setDismissed] = useState(() => Number(sessionStorage.getItem('dismissed')));
  const dismiss = (): void => {
    sessionStorage.setItem('dismissed', String(job.id));
    setDismissed(job.id);
  };
  const hasWarnings = job.warnings.length > 0;
  // A finished run shows itself on its own screen.
  const isShownElsewhere = job.type === 'run' && job.status === 'done' && !hasWarnings;
  if (job.id === dismissed || job.status === 'cancelled' || isShownElsewhere) return null;
  const tone = hasWarnings ? 'warn' : 'good';
  return (
    <Notice tone={job.status === 'failed' ? 'bad' : tone}>
      <div className="row spread">
        <span>{job.note}</span>
        <button type="button" className="quiet" onClick={dismiss}>
          Dismiss
        </button>
      </div>
      <Warnings job={job} />
    </Notice>
  );
}

function Warnings({ job: { warnings, moreWarnings = 0 } }: { job: JobState }): ReactNode {
  return (
    warnings.length > 0 && (
      <details>
        <summary>{plural(warnings.length + moreWarnings, 'warning')}</summary>
        <Lines of={warnings} limit={10} />
        {moreWarnings > 0 && <p>The command line prints the other {moreWarnings.toLocaleString('en')} too.</p>}
      </details>
    )
  );
}

/** What a cancel or a crash left half done. */
function Stopped(): ReactNode {
  const { suite, state, start } = useSuite();
  const action = useAction();
  const { unfinished = 0, stoppedRun: run } = state ?? {};
  const offer = (text: string, resume: () => Promise<void>): ReactNode => (
    <Notice tone="warn">
      <div className="row spread">
        <span>{text}</span>
        <button type="button" disabled={action.isBusy} onClick={() => action.run(resume)}>
          Resume
        </button>
      </div>
    </Notice>
  );
  return (
    <>
      {unfinished > 0 &&
        offer(
          `A job was stopped after ${plural(unfinished, 'case')}. They are kept, and go into the cases file when it finishes.`,
          () => start({ type: 'generate' }),
        )}
      {run &&
        offer(
          `Run ${run.id} was stopped after ${run.played} of ${run.planned}. Resuming plays only the rest.`,
          async () => {
            await start({ type: 'run', repeat: run.repeat, resume: true });
            go({ suite, tab: 'runs' });
          },
        )}
      <ActionError of={action} />
    </>
  );
}
