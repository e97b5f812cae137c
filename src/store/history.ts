import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Database, openDatabase, STATE_FOLDER } from '../files/database.js';
import type { Result } from '../formats/result.js';
import type { RunPlan, Summary } from '../report/summary.js';

const MIGRATIONS = [
  `CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, suite TEXT NOT NULL, started_at TEXT NOT NULL, summary TEXT);
   CREATE TABLE results (run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, result TEXT NOT NULL);
   CREATE INDEX results_by_run ON results (run)`,
  // The plan is kept until the run finishes, so that the report of one that was cut off can name what it did not play.
  'ALTER TABLE runs ADD COLUMN repeat INTEGER; ALTER TABLE runs ADD COLUMN plan TEXT',
  'ALTER TABLE runs ADD COLUMN agent TEXT',
];

/** Of each suite, this many runs are kept. */
const KEPT_RUNS = 100;

const fileIn = (folder: string): string => join(folder, STATE_FOLDER, 'history.db');

export interface PastRun {
  id: number;
  startedAt: string;
  played: number;
  repeat?: number;
  /** What it was played against. Absent in a run of the first release. */
  agent?: string;
  /** Absent for a run that was cut off, or is still going. */
  summary?: Summary;
}

/** The runs of the suites in one folder. */
export class History {
  private constructor(private readonly database: Database) {}

  static isIn(folder: string): boolean {
    return existsSync(fileIn(folder));
  }

  static async open(folder: string): Promise<History> {
    return new History(await openDatabase(fileIn(folder), MIGRATIONS));
  }

  /** `suite` is the suite file's name in the folder. */
  begin(suite: string, { cases, repeat }: RunPlan, agent?: string): number {
    const { database } = this;
    database
      .prepare('DELETE FROM runs WHERE id IN (SELECT id FROM runs WHERE suite = ? ORDER BY id DESC LIMIT -1 OFFSET ?)')
      .run(suite, KEPT_RUNS - 1);
    const insert = database.prepare('INSERT INTO runs (suite, started_at, repeat, plan, agent) VALUES (?, ?, ?, ?, ?)');
    const row = insert.run(suite, new Date().toISOString(), repeat, JSON.stringify(cases), agent ?? null);
    return Number(row.lastInsertRowid);
  }

  add(run: number, result: Result): void {
    this.database.prepare('INSERT INTO results VALUES (?, ?)').run(run, JSON.stringify(result));
  }

  /** Puts the final results in place of those that were added. A run that was cut off has no summary. */
  end(run: number, results: Result[], summary?: Summary): void {
    const { database } = this;
    database.transaction(() => {
      database.prepare('DELETE FROM results WHERE run = ?').run(run);
      for (const result of results) this.add(run, result);
      if (summary)
        database.prepare('UPDATE runs SET summary = ?, plan = NULL WHERE id = ?').run(JSON.stringify(summary), run);
    })();
  }

  /** The latest first. */
  runsOf(suite: string): PastRun[] {
    type Row = Omit<PastRun, 'summary' | 'repeat' | 'agent'> & {
      summary: string | null;
      repeat: number | null;
      agent: string | null;
    };
    const query =
      'SELECT id, started_at AS startedAt, summary, repeat, agent, (SELECT count(*) FROM results WHERE run = id) AS played FROM runs WHERE suite = ? ORDER BY id DESC';
    return this.database
      .prepare<[string], Row>(query)
      .all(suite)
      .map(({ summary, repeat, agent, ...run }) => ({
        ...run,
        repeat: repeat ?? undefined,
        agent: agent ?? undefined,
        summary: summary === null ? undefined : (JSON.parse(summary) as Summary),
      }));
  }

  /** What an unfinished run was to play. The first release kept no plan. */
  planOf(run: number): RunPlan {
    const row = this.database
      .prepare<[number], { repeat: number | null; plan: string | null }>('SELECT repeat, plan FROM runs WHERE id = ?')
      .get(run);
    return { cases: JSON.parse(row?.plan ?? '[]') as RunPlan['cases'], repeat: row?.repeat ?? 1 };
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

  /** Of each result, only what tells whether a case is steady. */
  statusesOf(run: number): Pick<Result, 'id' | 'status' | 'case_hash'>[] {
    const columns = "result ->> 'id' AS id, result ->> 'status' AS status, result ->> 'case_hash' AS case_hash";
    return this.database
      .prepare<[number], Pick<Result, 'id' | 'status' | 'case_hash'>>(`SELECT ${columns} FROM results WHERE run = ?`)
      .all(run);
  }

  /** Files a suite's runs under another name. */
  move(suite: string, name: string): void {
    this.database.prepare('UPDATE runs SET suite = ? WHERE suite = ?').run(name, suite);
  }

  close(): void {
    this.database.close();
  }
}
