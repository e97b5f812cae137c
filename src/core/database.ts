import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { requireAllowed } from './confine.js';
import { CasewrightError, fileFault } from './errors.js';

export type { Database };

/** The folder beside a suite for what git needn't see: the model cache and the run history. */
export const STATE_FOLDER = '.casewright';

/**
 * Opens a SQLite file, and runs the migrations that it has not had. A released migration is never edited; a change
 * is a new one at the end. With no file, the database is a temporary one on disk, which goes when it is closed.
 */
export async function openDatabase(file: string | undefined, migrations: readonly string[]): Promise<Database> {
  if (file !== undefined) requireAllowed(file);
  let database: Database | undefined;
  try {
    const { default: Sqlite } = await import('better-sqlite3');
    if (file !== undefined && mkdirSync(dirname(file), { recursive: true }) !== undefined) {
      writeFileSync(join(dirname(file), '.gitignore'), '*\n');
    }
    database = new Sqlite(file ?? '', { timeout: 10_000 });
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = NORMAL');
    migrate(database, migrations);
    return database;
  } catch (cause) {
    database?.close();
    const isUnbuilt = /bindings file|NODE_MODULE_VERSION/.test(String(cause));
    const fault = isUnbuilt ? 'SQLite is not built for this Node; run "npm rebuild better-sqlite3"' : fileFault(cause);
    throw new CasewrightError('file_unwritable', `cannot open ${file ?? 'a temporary database'}: ${fault}`, { cause });
  }
}

function migrate(database: Database, migrations: readonly string[]): void {
  const versionOf = (): number => database.pragma('user_version', { simple: true }) as number;
  if (versionOf() > migrations.length) throw new Error('a later Casewright wrote it; upgrade, or move the file away');
  if (versionOf() === migrations.length) return;
  const upgrade = database.transaction(() => {
    for (const migration of migrations.slice(versionOf())) database.exec(migration);
    database.pragma(`user_version = ${migrations.length}`);
  });
  upgrade.immediate();
}
