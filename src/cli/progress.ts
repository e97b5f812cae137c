import type { RunEvent } from '../app/run.js';
import { plural } from '../base/words.js';
import type { JobEvent } from '../formats/events.js';
import type { OnPlanning } from '../generators/generator.js';
import { say, showStatus } from './terminal.js';

/** In a log, a line this often is enough. */
const LOG_INTERVAL_MS = 10_000;
const REDRAW_INTERVAL_MS = 100;

/** Shows a job's events on standard error. */
export class Progress {
  private planned = 0;
  private done = 0;
  private startedAt = Date.now();
  private shownAt = Date.now();

  readonly showPlanning: OnPlanning = ({ what, done, total }) =>
    this.update(done / total, `${Math.floor(done)} of ${total} ${what}`);

  show(event: JobEvent | RunEvent): void {
    if (event.type === 'warning') say(`warning: ${event.message}`);
    if (event.type === 'download' && event.totalBytes > 0) {
      const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
      this.update(
        event.bytes / event.totalBytes,
        `${megabytes(event.bytes)} of ${megabytes(event.totalBytes)} MB of ${event.model}`,
      );
    }
    if (event.type === 'started') {
      const how =
        'model' in event && (event.model === 'none' ? 'from templates, with no model' : `with ${event.model}`);
      say(how ? `Writing ${plural(event.planned, 'case')} ${how}.` : `Playing ${plural(event.planned, 'case')}.`);
      this.planned = event.planned;
      this.startedAt = Date.now();
      showStatus(`${bar(0)} 0 of ${this.planned}`);
    }
    if (event.type === 'case_finished' || event.type === 'case_failed' || event.type === 'result') {
      this.done++;
      const left = (((Date.now() - this.startedAt) / this.done) * (this.planned - this.done)) / 1000;
      this.update(this.done / this.planned, `${this.done} of ${this.planned}, about ${duration(left)} left`);
    }
    if (event.type === 'finished') showStatus('');
  }

  private update(share: number, text: string): void {
    const { isTTY } = process.stderr;
    if (Date.now() - this.shownAt < (isTTY ? REDRAW_INTERVAL_MS : LOG_INTERVAL_MS)) return;
    this.shownAt = Date.now();
    (isTTY ? showStatus : say)(`${bar(share)} ${text}`);
  }
}

function bar(share: number): string {
  return `[${'#'.repeat(Math.round(share * 20)).padEnd(20, '.')}]`;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
