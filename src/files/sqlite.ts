import type Libsql from 'libsql';
import retry from 'p-retry';
import { messageOf } from '../base/errors.js';

/** How long a write waits for another process's. The system frees the locks of a process that was killed. */
const BUSY_TIMEOUT_MS = 10_000;

type Columns = Record<string, unknown>;

/** A SQLite connection, through libSQL, whose binaries come from the registry and need no install script. */
export class Database {
  /** libSQL frees a statement only when it is garbage collected, so each is prepared once. */
  private readonly statements = new Map<string, Libsql.Statement>();

  private constructor(
    private readonly connection: Libsql.Database,
    readonly name: string,
  ) {}

  /** An empty name gives a temporary database. */
  static async open(name: string): Promise<Database> {
    const database = new Database(await connect(name), name);
    try {
      // libSQL's default keeps temporary databases in memory.
      database.pragma('temp_store = FILE');
      // SQLite does not wait its turn here when several processes open a new file at once.
      await retry(() => database.pragma('journal_mode = WAL'), {
        minTimeout: 10,
        randomize: true,
        maxRetryTime: BUSY_TIMEOUT_MS,
        shouldRetry: ({ error }) => (error as NodeJS.ErrnoException).code === 'SQLITE_BUSY',
      });
      database.pragma('synchronous = NORMAL');
      return database;
    } catch (error) {
      database.connection.close();
      throw error;
    }
  }

  exec(sql: string): void {
    this.connection.exec(sql);
  }

  pragma(setting: string): void {
    this.exec(`PRAGMA ${setting}`);
  }

  prepare<Values extends unknown[] = unknown[], Row = unknown>(sql: string): SqlStatement<Values, Row> {
    const prepared = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, prepared);
    return new SqlStatement(prepared);
  }

  /** A function that does all of `work` or none of it. It takes the write lock first, so it may read and then write. */
  transaction<T>(work: () => T): () => T {
    return () => {
      this.exec('BEGIN IMMEDIATE');
      try {
        const result = work();
        this.exec('COMMIT');
        return result;
      } catch (error) {
        if (this.connection.inTransaction) this.exec('ROLLBACK');
        throw error;
      }
    };
  }

  close(): void {
    if (!this.connection.open) return;
    this.statements.clear();
    try {
      // The file stays open until its statements are collected, so what closing it would do is done now.
      if (this.connection.inTransaction) this.exec('ROLLBACK');
      this.pragma('wal_checkpoint(PASSIVE)');
    } finally {
      this.connection.close();
    }
  }
}

async function connect(name: string): Promise<Libsql.Database> {
  const { default: Connection } = await import('libsql').catch((cause: unknown) => {
    const fix = 'install with optional packages, on Linux, macOS or the x64 build of Node for Windows';
    throw new Error(`SQLite could not be loaded (${messageOf(cause).split('\n')[0]}); ${fix}`, { cause });
  });
  try {
    return new Connection(name, { timeout: BUSY_TIMEOUT_MS } as Libsql.Options);
  } catch (cause) {
    // libSQL's own message gives only a number.
    throw new Error('check that it is a file that you may write', { cause });
  }
}

/** Its values are text, numbers and null, given in the order of its question marks. */
class SqlStatement<Values extends unknown[], Row> {
  constructor(
    private readonly prepared: Libsql.Statement,
    private readonly isPlucked = false,
  ) {}

  /** The same statement, giving only the first column of each row. */
  pluck(): SqlStatement<Values, Row> {
    return new SqlStatement(this.prepared, true);
  }

  run(...values: Values): { changes: number; lastInsertRowid: number | bigint } {
    return this.prepared.run(values.map(toStored));
  }

  get(...values: Values): Row | undefined {
    const found = this.prepared.get(values.map(toStored)) as Columns | undefined;
    if (found === undefined) return undefined;
    const { _metadata, ...columns } = found;
    return this.rowOf(columns);
  }

  all(...values: Values): Row[] {
    return (this.prepared.all(values.map(toStored)) as Columns[]).map((columns) => this.rowOf(columns));
  }

  private rowOf(columns: Columns): Row {
    for (const [name, value] of Object.entries(columns)) columns[name] = fromStored(value);
    return (this.isPlucked ? Object.values(columns)[0] : columns) as Row;
  }
}

/** libSQL reads text only as far as a NUL, so text that has one is stored as bytes. */
function toStored(value: unknown): unknown {
  return typeof value === 'string' && value.includes('\0') ? Buffer.from(value) : value;
}

function fromStored(value: unknown): unknown {
  return typeof value === 'object' && value !== null ? Buffer.from(value as ArrayBuffer).toString() : value;
}
