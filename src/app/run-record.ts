import { basename } from 'node:path';
import { agentName } from '../agent/agent-name.js';
import { messageOf } from '../base/errors.js';
import type { Result } from '../formats/result.js';
import type { RunPlan, Summary } from '../report/summary.js';
import { History } from '../store/history.js';
import type { Suite } from '../suite/suite.js';

/** One run's entry in the history. The results are safe in their file, so a fault here only draws a warning. */
export class RunRecord {
  private history: History | undefined;
  private id = 0;

  private constructor(
    private readonly name: string,
    private readonly agent: string | undefined,
    private readonly warn: (message: string) => void,
  ) {}

  static async open({ file, folder, agent }: Suite, warn: (message: string) => void): Promise<RunRecord> {
    const record = new RunRecord(basename(file), agentName(agent), warn);
    try {
      record.history = await History.open(folder);
    } catch (error) {
      record.giveUp(error);
    }
    return record;
  }

  begin(plan: RunPlan, onBegun?: (id: number) => void): void {
    this.write((history) => {
      this.id = history.begin(this.name, plan, this.agent);
      onBegun?.(this.id);
    });
  }

  add(result: Result): void {
    this.write((history) => history.add(this.id, result));
  }

  /** A run that was cut off has no summary. */
  end(results: Result[], summary?: Summary): void {
    this.write((history) => history.end(this.id, results, summary));
  }

  close(): void {
    const { history } = this;
    this.history = undefined;
    history?.close();
  }

  private write(change: (history: History) => void): void {
    try {
      if (this.history) change(this.history);
    } catch (error) {
      this.giveUp(error);
    }
  }

  private giveUp(error: unknown): void {
    this.warn(`The run is not in the dashboard's history: ${messageOf(error)}.`);
    this.close();
  }
}
