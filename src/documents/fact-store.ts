import type { Database } from '../files/database.js';
import type { Passage, SentenceInContext } from './passages.js';

/** A sentence, with where it stands. */
export interface Fact extends SentenceInContext, Omit<Passage, 'sentences' | 'isInstruction'> {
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

type Optional = 'subject' | 'intro' | 'label' | 'lead';
type FactRow = Omit<Fact, Optional | 'isOpening'> & Record<Optional, string | null> & { isOpening: number };

/** Of facts, and of queries. */
const MAX_REMEMBERED = 5000;

/** Reads facts from a finished index. A search for topics meets the same ones again and again, so the last are kept. */
export class FactStore {
  private readonly facts = new Map<number, Fact>();
  private readonly answers = new Map<string, number[]>();

  constructor(private readonly database: Database) {}

  /** `query` selects their ids. */
  factsAt(query: string, ...values: unknown[]): Fact[] {
    for (const remembered of [this.facts, this.answers]) if (remembered.size > MAX_REMEMBERED) remembered.clear();
    const key = JSON.stringify([query, values]);
    const ids =
      this.answers.get(key) ??
      (this.database
        .prepare(query)
        .pluck()
        .all(...values) as number[]);
    this.answers.set(key, ids);
    const lacking = ids.filter((id) => !this.facts.has(id));
    if (lacking.length > 0) {
      const rows = this.database.prepare<[string], FactRow>(
        'SELECT * FROM facts WHERE id IN (SELECT value FROM json_each(?))',
      );
      for (const row of rows.all(JSON.stringify(lacking))) this.facts.set(row.id, factOf(row));
    }
    return ids.map((id) => this.facts.get(id) as Fact);
  }
}

function factOf(row: FactRow): Fact {
  return {
    ...row,
    subject: row.subject ?? undefined,
    intro: row.intro ?? undefined,
    label: row.label ?? undefined,
    lead: row.lead ?? undefined,
    isOpening: row.isOpening === 1,
  };
}
