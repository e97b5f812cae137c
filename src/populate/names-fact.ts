import { hasPhrase, stemsOf, withoutAccents } from '../base/words.js';
import type { PopulateContext } from './brief.js';
import { rulesReading } from './message-facts.js';
import { productOf } from './prompts.js';

/**
 * Whether words that many cases share name a yes-or-no fact or a listed value, beyond those that are `given`. "A move without
 * a lift" would reach the writer of every case, also of those that have a lift.
 */
export function namesFact(text: string, context: PopulateContext, given = ''): boolean {
  const { schema, rulebook } = context;
  // A schema spells `creme_brulee` what a customer calls "crème brûlée".
  const plainStems = (words: string): string[] => stemsOf(withoutAccents(words));
  const [said, allowed] = [plainStems(text), plainStems(given)];
  const names = schema.fields
    .filter(({ field }) => !field.is('ground-truth'))
    .flatMap(({ path, field }) => {
      if (field.types.includes('boolean')) return [field.name];
      const values =
        (field.values?.length ?? 0) > 1 ? (field.values ?? []).filter((one) => typeof one === 'string') : [];
      // A `subject` that decides nothing may list the agent's whole job, which every request names.
      const decides = field.is('told') || rulesReading(path, rulebook).length > 0;
      return values.filter((value) => decides || !hasPhrase(withoutAccents(productOf(context)), withoutAccents(value)));
    });
  return names.some((name) => {
    const own = plainStems(name.replace(/^(is|has)(?=[_A-Z])/, ''));
    const isIn = (stems: string[]): boolean => own.every((stem) => stems.includes(stem));
    return isIn(said) && !isIn(allowed);
  });
}
