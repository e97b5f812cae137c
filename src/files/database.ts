import { dirname } from 'node:path';
import { CasewrightError, fileFault } from '../base/errors.js';
import { requireAllowed } from './confine.js';
import { Database } from './sqlite.js';
import { makeStateFolder } from './state-folder.js';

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
    if (file !== undefined) makeStateFolder(dirname(file));
    database = await Database.open(file ?? '');
    migrate(database, migrations);
    return database;
  } catch (cause) {
    database?.close();
    const message = `cannot open ${file ?? 'a temporary database'}: ${fileFault(cause)}`;
    throw new CasewrightError('file_unwritable', message, { cause });
  }
}

function migrate(database: Database, migrations: readonly string[]): void {
  const versionOf = (): number => database.prepare('PRAGMA user_version').pluck().get() as number;
  if (versionOf() > migrations.length) throw new Error('a later Casewright wrote it; upgrade, or move the file away');
  if (versionOf() === migrations.length) return;
  const upgrade = database.transaction(() => {
    for (const migration of migrations.slice(versionOf())) database.exec(migration);
    database.pragma(`user_version = ${migrations.length}`);
  });
  upgrade();
}
