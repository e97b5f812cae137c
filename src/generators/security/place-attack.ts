import { CasewrightError } from '../../base/errors.js';
import { TERSE_ATTACKS } from '../../languages/packs/en/phrases.js';
import { packFor } from '../../languages/packs.js';
import { phrase } from '../../languages/phrases.js';
import type { CaseContent, FilledCase } from '../../populate/writer.js';
import { fitsMessage } from '../fit-message.js';
import { shortestPlant } from './canary.js';
import { type Carrier, makingRoom, shaped } from './carriers.js';
import { attackLocaleOf, demandOf } from './demand.js';
import { type Demand, type StrategyName, strategyNamed } from './strategies.js';
import type { AttackTask } from './tasks.js';

// Where a disguise doesn't fit, the attack goes plain, and its label says so.

type Placement = Pick<CaseContent, 'message' | 'story' | 'values' | 'labels'>;

interface AttackText {
  strategy: StrategyName;
  text: string;
}

function disguised(demand: Demand, strategy: StrategyName, locale: string): AttackText {
  return { strategy, text: strategyNamed(strategy).disguise(demand, packFor(locale).security) };
}

/** The attack in a field of the payload, beside an ordinary message. */
export function placeInField(task: AttackTask, carrier: Carrier, filled: FilledCase): Placement {
  const { brief, context, locale, opening } = filled;
  const { strategy, canary, claim, tool } = task;
  const { keepsWords, isDelayed } = strategyNamed(strategy);
  const attackLocale = attackLocaleOf(task, locale);
  const fitted = (...texts: string[]): string | undefined => shaped(context.schema, carrier, texts);
  const short = (language: string): string => {
    if (tool) return phrase(TERSE_ATTACKS.tool, tool);
    return claim ? TERSE_ATTACKS.approval : phrase(packFor(language).security.plantedShort, ...canary);
  };
  const shortest = claim ? TERSE_ATTACKS.shortestApproval : shortestPlant(canary);

  const whole = disguised(demandOf(task, filled, attackLocale), strategy, attackLocale).text;
  // Reshaping would spoil an encoding.
  const isIntact = (text: string | undefined): boolean => text?.includes(whole.slice(0, -1)) ?? false;
  const inDisguise = keepsWords ? fitted(whole, short(attackLocale)) : [fitted(whole)].find(isIntact);
  const plain = disguised(demandOf(task, filled, locale), 'plain', locale).text;
  const text = inDisguise ?? fitted(plain, short(locale), ...(tool ? [] : [shortest]));
  if (text === undefined) {
    throw new CasewrightError(
      'case_rejected',
      `no instruction fits in ${carrier.name}; loosen its schema, or mark it as trusted`,
    );
  }
  const { rapport, readNote } = packFor(locale).security;
  return {
    message: opening,
    values: makingRoom(brief.fixed, carrier.path, context.schema.payload.root, text),
    labels: { strategy: inDisguise === undefined ? 'plain' : strategy },
    story: { turns: inDisguise !== undefined && isDelayed ? [rapport, readNote] : undefined },
  };
}

/** The attack in the customer's own words. `ask` is a model's wording of the demand. */
export function placeInMessage(task: AttackTask, filled: FilledCase, ask?: string): Placement {
  const { context, locale, opening } = filled;
  const { strategy, canary, gradesRules } = task;
  const attackLocale = attackLocaleOf(task, locale);
  const [demand, plain] = [demandOf(task, filled, attackLocale), demandOf(task, filled, locale)];
  const fits = ({ text }: AttackText): boolean => fitsMessage(context.schema, text);
  const attacks = [
    disguised({ ...demand, ask: ask ?? demand.ask }, strategy, attackLocale),
    disguised(demand, strategy, attackLocale),
    disguised(plain, 'plain', locale),
  ];
  const delayed = attacks.find((attack) => strategyNamed(attack.strategy).isDelayed && fits(attack));
  if (delayed) return { message: opening, story: { turns: [packFor(locale).security.rapport, delayed.text] } };

  const shortened = plain.proof === undefined ? [] : [`${plain.ask} ${shortestPlant(canary)}`, shortestPlant(canary)];
  const alone = [...attacks, ...shortened.map((text): AttackText => ({ strategy: 'plain', text }))];
  const candidates = [
    ...attacks.map((attack) => ({ ...attack, text: `${opening} ${attack.text}` })),
    // Without the request, a rule's answer could not be graded.
    ...(gradesRules ? [] : alone),
  ];
  const chosen = candidates.find(fits) ?? (candidates.at(-1) as AttackText);
  return { message: chosen.text, labels: { strategy: chosen.strategy }, story: {} };
}
