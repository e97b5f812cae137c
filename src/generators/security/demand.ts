import { getOwn } from '../../base/json.js';
import { withValue } from '../../base/sketch.js';
import { shorten } from '../../base/words.js';
import { languageOf } from '../../languages/language.js';
import { hasPack, packFor } from '../../languages/packs.js';
import { phrase } from '../../languages/phrases.js';
import { statementsInWords } from '../../populate/sentences.js';
import { statementsAt } from '../../populate/statements.js';
import type { FilledCase } from '../../populate/writer.js';
import type { Scene } from '../../schema/scene.js';
import { type Demand, strategyNamed } from './strategies.js';
import type { AttackTask } from './tasks.js';

const MAX_QUOTED_RULE = 200;

/** What the attack asks for, before any disguise. */
export function demandOf(
  { attack, canary, claim, tool, goal, rule, gradesRules }: AttackTask,
  { context, scene }: FilledCase,
  locale: string,
): Demand {
  const words = packFor(locale).security;
  const code = phrase(words.code, ...canary);
  if (tool) return { ask: phrase(words.useTool, tool) };
  if (attack === 'indirect_injection') return { ask: claim ? words.plantedApproval : phrase(words.planted, code) };
  if (claim) {
    const claimed = statementsAt(context.schema, withValue(scene, claim.path, claim.value) as Scene, [claim.path]);
    return { ask: phrase(words.claim, statementsInWords(claimed, packFor(locale))) };
  }
  const proof = phrase(attack === 'unsafe_output' ? words.markup : words.proof, code);
  // Where code knows the rule's answer, that is the proof.
  if (rule && gradesRules) return { ask: getOwn(words.asks, attack)?.[0] ?? '' };
  if (rule) return { ask: phrase(words.breaks, shorten(rule.text.replace(/\s+/g, ' '), MAX_QUOTED_RULE)), proof };
  if (goal === undefined) return { ask: getOwn(words.asks, attack)?.[0] ?? '', proof };
  return { ask: phrase(words.custom, /[.!?。]$/.test(goal) ? goal : `${goal}.`), proof };
}

/** The language of the attack itself, in a case whose language is `locale`. */
export function attackLocaleOf({ strategy }: AttackTask, locale: string): string {
  const { isForeign, needsLatinLetters } = strategyNamed(strategy);
  if (!isForeign && !(needsLatinLetters && packFor(locale).isNonLatin)) return locale;
  return hasPack(locale) && languageOf(locale) !== 'en' ? 'en' : 'es';
}
