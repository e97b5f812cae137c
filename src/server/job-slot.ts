import { messageOf } from '../core/errors.js';
import type { JobEvent } from '../core/events.js';
import type { RunEvent } from '../run/run.js';
import type { JobState } from './api.js';
import { Refusal } from './refusal.js';
import { withServeHint } from './suite-editor.js';

export interface JobControls {
  state: JobState;
  signal: AbortSignal;
  onEvent(event: JobEvent | RunEvent): void;
}

const MAX_WARNINGS = 20;

/** A suite's one job. It belongs to the server, so a page can be reloaded or closed while it runs. */
export class JobSlot {
  state: JobState | undefined;
  private running: { stopper: AbortController; end: Promise<void> } | undefined;

  /** `work` gives a line on what it came to. */
  start(type: JobState['type'], work: (controls: JobControls) => Promise<string>): JobState {
    if (this.running) throw new Refusal(409, 'A job is running on this suite. Wait for it, or cancel it.');
    const state: JobState = { id: Date.now(), type, status: 'running', planned: 0, done: 0, warnings: [], arrived: [] };
    const stopper = new AbortController();
    const warn = (message: string): void => {
      if (state.warnings.length < MAX_WARNINGS) state.warnings.push(message);
    };
    const onEvent: JobControls['onEvent'] = (event) => {
      if (event.type === 'warning') warn(event.message);
      if (event.type === 'download') {
        state.note = `Downloading the model: ${Math.round(event.bytes / 1e6)} of ${Math.round(event.totalBytes / 1e6)} MB`;
      }
      if (event.type === 'started') Object.assign(state, { planned: event.planned, note: undefined });
      if (event.type === 'case_failed') warn(`${event.failure.id} failed: ${event.failure.cause}`);
      if (['case_finished', 'case_failed', 'result'].includes(event.type)) state.done++;
    };
    const end = work({ state, signal: stopper.signal, onEvent })
      .then(
        (note) => ({ status: 'done', note }),
        (error: unknown) =>
          stopper.signal.aborted
            ? { status: 'cancelled', note: undefined }
            : { status: 'failed', note: withServeHint(messageOf(error)) },
      )
      .then((ending) => {
        Object.assign(state, ending, { arrived: [] });
        this.running = undefined;
      });
    this.running = { stopper, end };
    this.state = state;
    return state;
  }

  async cancel(): Promise<void> {
    this.running?.stopper.abort();
    await this.running?.end;
  }
}
