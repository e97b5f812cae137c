import type { PopulateContext } from '../brief.js';
import { rulesReading } from '../message-facts.js';
import { sentencesIn } from '../message-parts.js';
import type { FieldStatement } from '../statements.js';
import { keyWordsOf, shareOf } from './key-words.js';

const MAX_SENTENCE_LENGTH = 200;

/** Among the specs whose rules read the fact, the sentence that has most of its name. */
export function policyOn({ path, label }: FieldStatement, context: PopulateContext): string | undefined {
  const { specs, rulebook, language } = context;
  const share = (sentence: string): number => shareOf(keyWordsOf(label, language), sentence, language);
  const [best] = rulesReading(path, rulebook)
    .flatMap((rule) => sentencesIn(specs.find(({ id }) => id === rule.spec)?.text ?? '', language))
    .sort((a, b) => share(b) - share(a));
  return best?.slice(0, MAX_SENTENCE_LENGTH);
}
