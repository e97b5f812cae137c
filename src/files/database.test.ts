import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../test/support/files.js';
import { openDatabase } from './database.js';

const TABLE = ['CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT)'];
const newFile = () => join(folderWith({}), 'notes.db');
const textsIn = (database) => database.prepare('SELECT text FROM notes ORDER BY id').pluck().all();

async function open(file, migrations = TABLE) {
  const database = await openDatabase(file, migrations);
  onTestFinished(() => database.close());
  return database;
}

test.each(['plain', '', 'before\0after', '日本語 😀', null])('%j comes back as it went in', async (text) => {
  const database = await open(undefined);
  const { lastInsertRowid } = database.prepare('INSERT INTO notes (text) VALUES (?)').run(text);
  const select = database.prepare('SELECT text, id FROM notes WHERE text IS ?');
  expect([select.get(text), select.all(text), select.pluck().get(text), select.get('other')]).toEqual([
    { text, id: lastInsertRowid },
    [{ text, id: lastInsertRowid }],
    text,
    undefined,
  ]);
});

test('a transaction that fails leaves nothing', async () => {
  const database = await open(newFile());
  const insert = database.prepare('INSERT INTO notes VALUES (?, ?)');
  expect(database.transaction(() => [insert.run(1, 'a'), insert.run(1, 'b')])).toThrow(/UNIQUE/);
  database.transaction(() => insert.run(1, 'c'))();
  expect(textsIn(database)).toEqual(['c']);
});

test('once closed, the file alone holds everything', async () => {
  const [file, copy] = [newFile(), newFile()];
  const database = await open(file);
  database.prepare('INSERT INTO notes (text) VALUES (?)').run('kept');
  database.close();
  copyFileSync(file, copy);
  expect(textsIn(await open(copy))).toEqual(['kept']);
});

test('a process that is killed in mid-write loses only that write, and blocks nobody', async () => {
  const file = newFile();
  const database = await open(file);
  const writer = `
    const database = new (require('libsql'))(process.argv[1]);
    database.exec("INSERT INTO notes (text) VALUES ('done'); BEGIN IMMEDIATE; INSERT INTO notes (text) VALUES ('half')");
    console.log('writing');
    process.stdin.resume();`;
  const child = spawn(process.execPath, ['-e', writer, file]);
  await once(child.stdout, 'data');
  expect(textsIn(database)).toEqual(['done']);
  child.kill('SIGKILL');
  await once(child, 'exit');
  database.prepare('INSERT INTO notes (text) VALUES (?)').run('later');
  expect(textsIn(await open(file))).toEqual(['done', 'later']);
});

test.each([
  ['is no database', (file) => writeFileSync(file, 'x'.repeat(5000)), /notes\.db: file is not a database/],
  ['is a folder', (file) => mkdirSync(file), /notes\.db: check that it is a file that you may write/],
])('a file that %s is named', async (_, make, message) => {
  const file = newFile();
  make(file);
  await expect(openDatabase(file, TABLE)).rejects.toThrow(message);
});
