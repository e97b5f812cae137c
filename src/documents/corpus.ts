import { relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { withPlainDigits } from '../base/digits.js';
import { CasewrightError } from '../base/errors.js';
import { memoized } from '../base/memo.js';
import { Random } from '../base/random.js';
import { stemsOf } from '../base/words.js';
import { type Database, openDatabase } from '../files/database.js';
import { figuresIn } from '../languages/text-signs.js';
import { type Fact, FactStore } from './fact-store.js';
import { withFacts } from './facts-of.js';
import { namesIn } from './outline.js';
import { type Passage, passagesOf } from './passages.js';
import { documentFiles, readBlocks } from './read-blocks.js';

export type { Fact };

const TABLES = `
  CREATE TABLE facts (id INTEGER PRIMARY KEY, document TEXT, language TEXT, passage INTEGER, place INTEGER, subject TEXT,
    title TEXT, heading TEXT, isOpening INTEGER, intro TEXT, label TEXT, lead TEXT, quote TEXT, text TEXT, shape TEXT, rank REAL);
  CREATE TABLE mentions (fact INTEGER, name TEXT);
  CREATE VIRTUAL TABLE search USING fts5(words, content='', tokenize='unicode61 remove_diacritics 0')`;

const INDEXES = `
  CREATE INDEX by_passage ON facts (passage);
  CREATE INDEX by_document ON facts (document, rank);
  CREATE INDEX by_subject ON facts (subject, rank);
  CREATE INDEX by_shape ON facts (shape, rank);
  CREATE INDEX by_question ON facts (shape, subject, title, heading, intro);
  CREATE INDEX by_label ON facts (label, subject, title, heading, intro) WHERE label IS NOT NULL;
  CREATE INDEX by_fact ON mentions (fact);
  CREATE TABLE tour AS SELECT id FROM (
    SELECT id, subject, rank, row_number() OVER (PARTITION BY document ORDER BY rank) AS turn FROM facts
  ) ORDER BY subject IS NULL AND (SELECT avg(subject IS NOT NULL) > 0.5 FROM facts), turn, rank`;

const NEAREST = 20;
/** A search for like passages ranks at most about this many, so that its cost does not grow with the corpus. */
const MAX_RANKED = 200;
const FACTS_AT_A_TIME = 100;
const PASSAGES_AT_A_TIME = 200;

export interface IndexOptions {
  /** The suite's, for a document too short to tell its own. */
  language?: string;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

export const documentName = (file: string, folder: string): string => relative(folder, file).replaceAll('\\', '/');

/** The user's documents, in a temporary database on disk, so that memory holds only one of them at a time. */
export class Corpus {
  readonly warnings: string[] = [];
  /** Those of its facts. */
  readonly languages = new Set<string>();
  /** How many facts it has. */
  size = 0;
  private passages = 0;
  private readonly countOfStem = memoized((stem) => this.countWith([stem], MAX_RANKED));
  private readonly store: FactStore;

  private constructor(private readonly database: Database) {
    this.store = new FactStore(database);
  }

  /** A file that can't be read is named in `warnings`, and the rest go on. */
  static async index(
    paths: readonly string[],
    folder: string,
    seed: number,
    options: IndexOptions = {},
  ): Promise<Corpus> {
    const { signal, onProgress } = options;
    const corpus = new Corpus(await openDatabase(undefined, [TABLES]));
    const skip = (fault: string): void => void corpus.warnings.push(`Skipped ${fault}.`);
    try {
      corpus.database.pragma('cache_size = -4000');
      corpus.database.exec('BEGIN');
      const files = [...documentFiles(paths, skip)];
      for (const [done, file] of files.entries()) {
        onProgress?.(done, files.length);
        await setImmediate(undefined, { signal });
        try {
          const passages = passagesOf(await readBlocks(file, signal), documentName(file, folder));
          if (passages.length === 0) skip(`${file}: it has no sentences; add some, or remove it`);
          const before = corpus.size;
          await corpus.add(documentName(file, folder), passages, seed, options);
          if (passages.length > 0 && corpus.size === before) {
            skip(
              `${file}: it only instructs the agent, or none of its statements holds as written; name what the agent looks up`,
            );
          }
        } catch (error) {
          if (error instanceof RangeError) skip(`${file}: it is nested too deeply; flatten it`);
          else if (CasewrightError.isInstance(error)) skip(error.message);
          else throw error;
        }
      }
      for (const statement of [...INDEXES.split(';'), 'COMMIT']) {
        await setImmediate(undefined, { signal });
        corpus.database.exec(statement);
      }
      return corpus;
    } catch (error) {
      corpus.close();
      throw error;
    }
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** Every fact, one from each document before a second from any. Where most have a subject, those that lack one come last. */
  *tour(): Generator<Fact> {
    for (let from = 1; from <= this.size; from += FACTS_AT_A_TIME) {
      yield* this.store.factsAt('SELECT id FROM tour WHERE rowid BETWEEN ? AND ?', from, from + FACTS_AT_A_TIME - 1);
    }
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

  /** Whether the same words, of the same subject, have other figures or another value: in its section, or in any. */
  isContradicted(fact: Fact, inAnySection: boolean): boolean {
    const { shape, subject = null, title, heading, intro = null, label, text } = fact;
    const words = `${label === undefined ? 'shape' : 'label'} = ? AND subject IS ? AND title = ?`;
    const rivals = inAnySection
      ? this.select(words, label ?? shape, subject, title)
      : this.select(`${words} AND heading = ? AND intro IS ?`, label ?? shape, subject, title, heading, intro);
    const valueIn = (some: string): string => figuresIn(some).join() || (label === undefined ? '' : some);
    return rivals.some((rival) => valueIn(rival.text) !== valueIn(text));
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

  /** Whether any passage has a word that begins in one of these ways. */
  hasWordFrom(starts: string[]): boolean {
    const query = this.database.prepare('SELECT 1 FROM search WHERE search MATCH ? LIMIT 1');
    return starts.some((start) => query.get(`${matching(stemsOf(start), 'OR')}*`) !== undefined);
  }

  /** The passages that best match the stems, by BM25. */
  search(stems: string[], limit = 5): Fact[][] {
    if (stems.length === 0) return [];
    const query = this.database.prepare('SELECT rowid FROM search WHERE search MATCH ? ORDER BY rank LIMIT ?').pluck();
    return query.all(matching(stems, 'OR'), limit).map((passage) => this.select('passage = ? ORDER BY id', passage));
  }

  /** As `search`, by the rarest of the stems alone. */
  searchByRarest(stems: string[]): Fact[][] {
    const byRarity = [...new Set(stems)].sort((a, b) => this.countOfStem(a) - this.countOfStem(b));
    let ranked = 0;
    return this.search(
      byRarity.filter((stem) => {
        ranked += this.countOfStem(stem);
        return ranked < MAX_RANKED;
      }),
    );
  }

  close(): void {
    this.database.close();
  }

  private select(condition: string, ...values: unknown[]): Fact[] {
    return this.store.factsAt(`SELECT id FROM facts WHERE ${condition} LIMIT ${NEAREST}`, ...values);
  }

  /** An instruction is no fact to ask about, but a search still finds it, so that nothing on it counts as unanswerable. */
  private async add(
    document: string,
    passages: Passage[],
    seed: number,
    { language: hint = 'en', signal }: IndexOptions,
  ): Promise<void> {
    const addFact = this.database.prepare(`INSERT INTO facts VALUES (NULL${', ?'.repeat(15)})`);
    const addMention = this.database.prepare('INSERT INTO mentions VALUES (?, ?)');
    const addWords = this.database.prepare('INSERT INTO search (rowid, words) VALUES (?, ?)');
    for (const [index, { subject, title, heading, isOpening, language, sentences, facts }] of withFacts(
      passages,
      hint,
    ).entries()) {
      if (index % PASSAGES_AT_A_TIME === PASSAGES_AT_A_TIME - 1) await setImmediate(undefined, { signal });
      const passage = ++this.passages;
      for (const [place, { intro, label, lead, quote, text }] of facts.entries()) {
        const shape = stemsOf(withPlainDigits(text.replaceAll(subject ?? '\u0000', '')).replace(/\d/g, ' ')).join(' ');
        // A sentence with a figure is likelier to be a fact than advice. The rank follows from the text, so editing
        // one document leaves the order of the others.
        const rank = new Random(seed, document, text).next() + (figuresIn(text).length > 0 ? 0 : 0.4);
        const where = [document, language, passage, place, subject, title, heading, Number(isOpening)];
        const { lastInsertRowid } = addFact.run(...where, intro, label, lead, quote, text, shape, rank);
        for (const name of new Set(namesIn(text))) addMention.run(lastInsertRowid, name);
        this.languages.add(language);
        this.size++;
      }
      const texts = new Set([subject, heading, ...sentences.flatMap(({ intro, text }) => [intro, text])]);
      addWords.run(passage, stemsOf([...texts].join(' ')).join(' '));
    }
  }
}

/** Stems hold letters and digits only, and the quotes keep FTS5 from reading one as an operator. */
function matching(stems: string[], operator: 'AND' | 'OR'): string {
  return [...new Set(stems)]
    .slice(0, 40)
    .map((stem) => `"${stem}"`)
    .join(` ${operator} `);
}
