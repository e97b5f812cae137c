import { overlap, wordsOf } from '../base/words.js';

const NEAR = 0.85;
/** A model repeats what it has just written, and comparing with all would cost the square of the count. */
const WINDOW = 300;

interface Entry {
  id: string;
  pairs: Set<string>;
  text: string;
  substance: string;
}

/** Remembers messages, to tell when a new one adds nothing. */
export class RepeatFinder {
  private readonly recent: Entry[] = [];

  /**
   * The id of an earlier case that this message repeats; otherwise it is remembered. `substance` is what the message had
   * to say. With the same substance a near copy is a repeat, unless code has made the facts distinct. With other
   * substance only an exact copy is, since twins differ by one word on purpose.
   */
  repeats(id: string, message: string, substance: string, hasDistinctFacts: boolean): string | undefined {
    const words = wordsOf(withoutIds(message));
    const entry = {
      id,
      substance: withoutIds(substance),
      text: words.join(' '),
      pairs: new Set(words.map((word, index) => `${words[index - 1]} ${word}`)),
    };
    const earlier = this.recent.find((other) =>
      other.substance === entry.substance
        ? !hasDistinctFacts && overlap(other.pairs, entry.pairs) >= NEAR
        : other.text === entry.text,
    );
    if (!earlier && this.recent.push(entry) > WINDOW) this.recent.shift();
    return earlier?.id;
  }
}

function withoutIds(text: string): string {
  return text.replace(/\b[a-z]+[-_]?\d{3,}\b/gi, 'id');
}

/** A model that is stuck says the same few words again and again. */
export function isStuck(message: string): boolean {
  const words = wordsOf(message);
  const triples = words.slice(2).map((word, index) => `${words[index]} ${words[index + 1]} ${word}`);
  return triples.length >= 6 && new Set(triples).size < triples.length * 0.5;
}
