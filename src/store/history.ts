import { join } from 'node:path';
import { type Database, openDatabase, STATE_FOLDER } from '../core/database.js';
import type { Result } from '../core/result.js';
import type { Summary } from '../run/summary.js';

const MIGRATIONS = [
  `CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, suite TEXT NOT NULL, started_at TEXT NOT NULL, summary TEXT);
   CREATE TABLE results (run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, result TEXT NOT NULL);
   CREATE INDEX results_by_run ON results (run)`,
];

/** Of each suite, this many runs are kept. */
const KEPT_RUNS = 100;

export interface PastRun {
  id: number;
  startedAt: string;
  played: number;
  /** Absent for a run that was cut off, or is still going. */
  summary?: Summary;
}

/** The runs of the suites in one folder. */
export class History {
  private constructor(private readonly database: Database) {}

  static async open(folder: string): Promise<History> {
    return new History(await openDatabase(join(folder, STATE_FOLDER, 'history.db'), MIGRATIONS));
  }

  /** `suite` is the suite file's name in the folder. */
  begin(suite: string, startedAt = new Date()): number {
    const { database } = this;
    database
      .prepare('DELETE FROM runs WHERE id IN (SELECT id FROM runs WHERE suite = ? ORDER BY id DESC LIMIT -1 OFFSET ?)')
      .run(suite, KEPT_RUNS - 1);
    return Number(
      database.prepare('INSERT INTO runs (suite, started_at) VALUES (?, ?)').run(suite, startedAt.toISOString())
        .lastInsertRowid,
    );
  }

  add(run: number, results: Result[]): void {
    const insert = this.database.prepare('INSERT INTO results VALUES (?, ?)');
    this.database.transaction(() => {
      for (const result of results) insert.run(run, JSON.stringify(result));
    })();
  }

  finish(run: number, summary: Summary): void {
    this.database.prepare('UPDATE runs SET summary = ? WHERE id = ?').run(JSON.stringify(summary), run);
  }

  /** The latest first. */
  runsOf(suite: string): PastRun[] {
    const query =
      'SELECT id, started_at AS startedAt, summary, (SELECT count(*) FROM results WHERE run = id) AS played FROM runs WHERE suite = ? ORDER BY id DESC';
    const rows = this.database
      .prepare<[string], Omit<PastRun, 'summary'> & { summary: string | null }>(query)
      .all(suite);
    return rows.map(({ summary, ...run }) => ({
      ...run,
      summary: summary === null ? undefined : (JSON.parse(summary) as Summary),
    }));
  }

  /** The id of the suite's latest finished run, or 0. */
  lastFinished(suite: string): number {
    return this.database
      .prepare('SELECT coalesce(max(id), 0) FROM runs WHERE suite = ? AND summary IS NOT NULL')
      .pluck()
      .get(suite) as number;
  }

  resultsOf(run: number): Result[] {
    const lines = this.database
      .prepare<[number], string>('SELECT result FROM results WHERE run = ? ORDER BY rowid')
      .pluck()
      .all(run);
    return lines.map((line) => JSON.parse(line) as Result);
  }

  close(): void {
    this.database.close();
  }
}
