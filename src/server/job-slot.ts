import type { RunEvent } from '../app/run.js';
import { messageOf } from '../base/errors.js';
import type { JobEvent } from '../formats/events.js';
import type { JobState } from './api.js';
import { RequestError } from './request-error.js';

export interface JobControls {
  state: JobState;
  signal: AbortSignal;
  onEvent(event: JobEvent | RunEvent): void;
}

const MAX_WARNINGS = 500;

/** A suite's one job. It belongs to the server, so a page can be reloaded or closed while it runs. */
export class JobSlot {
  state: JobState | undefined;
  private running: { stopper: AbortController; end: Promise<void> } | undefined;

  /** `work` gives a line on what it came to. */
  start(type: JobState['type'], work: (controls: JobControls) => Promise<string>): JobState {
    if (this.running) throw new RequestError(409, 'A job is running on this suite. Wait for it, or cancel it.');
    const state: JobState = { id: Date.now(), type, status: 'running', planned: 0, done: 0, warnings: [], arrived: [] };
    const stopper = new AbortController();
    const warn = (message: string): void => {
      if (state.warnings.includes(message)) return;
      if (state.warnings.length < MAX_WARNINGS) state.warnings.push(message);
      else state.moreWarnings = (state.moreWarnings ?? 0) + 1;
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
            : { status: 'failed', note: messageOf(error) },
      )
      .then((ending) => {
        Object.assign(state, ending, { arrived: [] });
        this.running = undefined;
      });
    this.running = { stopper, end };
    this.state = state;
    return state;
  }

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  async cancel(): Promise<void> {
    this.running?.stopper.abort();
    await this.running?.end;
  }
}
