import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';

const HEARTBEAT_MS = 5000;

/** Tells a client that asked for it that a job is still going, so that it does not time out. */
export class ProgressReports {
  private planned: number | undefined;
  private done = 0;
  private readonly timer: NodeJS.Timeout | undefined;

  constructor({ _meta, sendNotification }: RequestHandlerExtra<ServerRequest, ServerNotification>) {
    const progressToken = _meta?.progressToken;
    if (progressToken === undefined) return;
    let progress = 0;
    this.timer = setInterval(() => {
      const message = this.planned === undefined ? 'Working' : `${this.done} of ${this.planned} cases`;
      const params = { progressToken, progress: ++progress, message };
      // The client may have gone meanwhile.
      sendNotification({ method: 'notifications/progress', params }).catch(() => {});
    }, HEARTBEAT_MS);
  }

  note({ type, planned }: { type: string; planned?: number }): void {
    if (type === 'started') this.planned = planned;
    if (type === 'case_finished' || type === 'result') this.done++;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
