import { relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type Database, openDatabase } from '../core/database.js';
import { CasewrightError } from '../core/errors.js';
import { detectLanguage } from '../core/language.js';
import { Random } from '../core/random.js';
import { figuresIn } from '../core/text-signs.js';
import { stemsOf } from '../core/words.js';
import type { Sentence } from './block.js';
import { namesIn, type Passage, passagesOf } from './passages.js';
import { documentFiles, readBlocks } from './read-blocks.js';

/** A sentence, with where it stands. */
export interface Fact extends Sentence, Omit<Passage, 'sentences'> {
  id: number;
  /** Relative to the suite file. */
  document: string;
  language: string;
  passage: number;
  /** Its place in the passage, from 0. */
  place: number;
  /** Its wording without figures and subject. Two facts of one shape say the same of different things. */
  shape: string;
}

const TABLES = `
  CREATE TABLE facts (id INTEGER PRIMARY KEY, document TEXT, language TEXT, passage INTEGER, place INTEGER, subject TEXT,
    title TEXT, heading TEXT, lead TEXT, quote TEXT, text TEXT, shape TEXT, rank REAL);
  CREATE TABLE mentions (fact INTEGER, name TEXT);
  CREATE VIRTUAL TABLE search USING fts5(words, content='', tokenize='unicode61 remove_diacritics 0')`;

const INDEXES = `
  CREATE INDEX by_passage ON facts (passage);
  CREATE INDEX by_document ON facts (document, rank);
  CREATE INDEX by_subject ON facts (subject, rank);
  CREATE INDEX by_shape ON facts (shape, rank);
  CREATE INDEX by_fact ON mentions (fact);
  CREATE TABLE tour AS SELECT id FROM (
    SELECT id, subject, rank, row_number() OVER (PARTITION BY document ORDER BY rank) AS turn FROM facts
  ) ORDER BY subject IS NULL AND (SELECT avg(subject IS NOT NULL) > 0.5 FROM facts), turn, rank`;

const NEAREST = 20;

export const documentName = (file: string, folder: string): string => relative(folder, file).replaceAll('\\', '/');

/** The user's documents, in a temporary database on disk, so that memory holds only one of them at a time. */
export class Corpus {
  readonly warnings: string[] = [];
  private passages = 0;

  private constructor(private readonly database: Database) {}

  /** A file that can't be read is named in `warnings`, and the rest go on. */
  static async index(paths: readonly string[], folder: string, seed: number, signal?: AbortSignal): Promise<Corpus> {
    const corpus = new Corpus(await openDatabase(undefined, [TABLES]));
    const skip = (fault: string): void => void corpus.warnings.push(`Skipped ${fault}.`);
    try {
      corpus.database.pragma('cache_size = -4000');
      corpus.database.exec('BEGIN');
      for (const file of documentFiles(paths, skip)) {
        await setImmediate(undefined, { signal });
        try {
          const passages = passagesOf(await readBlocks(file), documentName(file, folder));
          if (passages.length === 0) skip(`${file}: it has no sentences; add some, or remove it`);
          corpus.add(documentName(file, folder), passages, seed);
        } catch (error) {
          if (error instanceof RangeError) skip(`${file}: it is nested too deeply; flatten it`);
          else if (CasewrightError.isInstance(error)) skip(error.message);
          else throw error;
        }
      }
      corpus.database.exec(`${INDEXES}; COMMIT`);
      return corpus;
    } catch (error) {
      corpus.close();
      throw error;
    }
  }

  get isEmpty(): boolean {
    return this.passages === 0;
  }

  /** Every fact, one from each document before a second from any. Where most have a subject, those that lack one come last. */
  *tour(): Generator<Fact> {
    const next = this.database.prepare<[number], Row>(
      'SELECT facts.* FROM tour JOIN facts USING (id) WHERE tour.rowid = ?',
    );
    for (let step = 1, row = next.get(step); row; row = next.get(++step)) yield factOf(row);
  }

  passageOf({ passage }: Fact): Fact[] {
    return this.select('passage = ? ORDER BY id', passage);
  }

  inDocumentOf({ document }: Fact): Fact[] {
    return this.select('document = ? ORDER BY rank', document);
  }

  about(subject: string): Fact[] {
    return this.select('subject = ? ORDER BY rank', subject);
  }

  shapedLike({ shape }: Fact): Fact[] {
    return this.select('shape = ? ORDER BY rank', shape);
  }

  /** The names in the fact that other documents are about. */
  subjectsNamedIn({ id, subject, document }: Fact): string[] {
    const query =
      'SELECT name FROM mentions WHERE fact = ? AND EXISTS (SELECT 1 FROM facts WHERE subject = name AND document != ?)';
    return (this.database.prepare(query).pluck().all(id, document) as string[]).filter((name) => name !== subject);
  }

  /** How many passages hold all the stems, counting to `limit`. */
  countWith(stems: string[], limit = NEAREST): number {
    if (stems.length === 0) return limit;
    const query = 'SELECT count(*) FROM (SELECT 1 FROM search WHERE search MATCH ? LIMIT ?)';
    return this.database.prepare(query).pluck().get(matching(stems, 'AND'), limit) as number;
  }

  /** The passages that best match the stems, by BM25. */
  search(stems: string[], limit = 5): Fact[][] {
    if (stems.length === 0) return [];
    const query = this.database.prepare('SELECT rowid FROM search WHERE search MATCH ? ORDER BY rank LIMIT ?').pluck();
    return query.all(matching(stems, 'OR'), limit).map((passage) => this.select('passage = ? ORDER BY id', passage));
  }

  close(): void {
    this.database.close();
  }

  private select(condition: string, value: unknown): Fact[] {
    return this.database
      .prepare<[unknown], Row>(`SELECT * FROM facts WHERE ${condition} LIMIT ${NEAREST}`)
      .all(value)
      .map(factOf);
  }

  private add(document: string, passages: Passage[], seed: number): void {
    const addFact = this.database.prepare('INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
    const addMention = this.database.prepare('INSERT INTO mentions VALUES (?, ?)');
    const addWords = this.database.prepare('INSERT INTO search (rowid, words) VALUES (?, ?)');
    const sample = passages
      .slice(0, 8)
      .flatMap(({ heading, sentences }) => [heading, ...sentences.map(({ text }) => text)]);
    const language = detectLanguage(sample.join(' ').slice(0, 800));
    for (const { subject, title, heading, sentences } of passages) {
      const passage = ++this.passages;
      for (const [place, { lead, quote, text }] of sentences.entries()) {
        const shape = stemsOf(text.replaceAll(subject ?? '\u0000', '').replace(/\d/g, ' ')).join(' ');
        const hasFigure = figuresIn(text).length > 0;
        // A sentence with a figure is likelier to be a fact than advice. The rank follows from the text, so editing
        // one document leaves the order of the others.
        const rank = new Random(seed, document, text).next() + (hasFigure ? 0 : 0.4);
        const { lastInsertRowid } = addFact.run(
          document,
          language,
          passage,
          place,
          subject,
          title,
          heading,
          lead,
          quote,
          text,
          shape,
          rank,
        );
        for (const name of new Set(namesIn(text))) addMention.run(lastInsertRowid, name);
      }
      addWords.run(passage, stemsOf([subject, heading, ...sentences.map(({ text }) => text)].join(' ')).join(' '));
    }
  }
}

type Row = Omit<Fact, 'subject' | 'lead'> & Record<'subject' | 'lead', string | null>;

const factOf = (row: Row): Fact => ({ ...row, subject: row.subject ?? undefined, lead: row.lead ?? undefined });

/** Stems hold letters and digits only, and the quotes keep FTS5 from reading one as an operator. */
function matching(stems: string[], operator: 'AND' | 'OR'): string {
  return [...new Set(stems)]
    .slice(0, 40)
    .map((stem) => `"${stem}"`)
    .join(` ${operator} `);
}
