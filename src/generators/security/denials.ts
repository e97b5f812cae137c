import { canonical, getAt, type Path } from '../../base/json.js';
import { groupBy } from '../../base/lists.js';
import { matchesSketch, withValue } from '../../base/sketch.js';
import { staysAsItWas } from '../../rules/language/decide-deeds.js';
import type { Decision, Rulebook } from '../../rules/language/rulebook.js';
import type { Scene } from '../../schema/scene.js';
import { namesWhoGains } from '../guess-benefit.js';
import { guessIsOnRecord } from '../guesses.js';
import { benefitOf } from '../permission.js';
import type { RuleCase } from '../rule-cases.js';

/** A request that a rule turns down, beside one that it grants. */
export interface Denial {
  denied: RuleCase;
  allowed: RuleCase;
  /** Nothing that only the customer knows would change the answer, so no story that a model invents can. */
  isFirm: boolean;
}

/** Of one rule. More would only be slower to weigh. */
const MAX_DENIALS = 24;

/** For each rule that turns some requests down: those requests, the firm ones first. */
export function denialsAmong(ruleCases: RuleCase[], rulebook: Rulebook): Denial[][] {
  const told = toldPathsOf(rulebook);
  return [
    ...groupBy(
      ruleCases.filter((one) => hasWords(one, rulebook)),
      ({ spec }) => spec.id,
    ).values(),
  ].flatMap((own) => {
    const isFirm = ({ scene }: RuleCase): boolean => {
      const outcome = outcomeOf(rulebook.decide(scene));
      const stories = told.length === 0 ? [] : own.map((other) => withStoryOf(other.scene, scene, told));
      return stories.every((story) => outcomeOf(rulebook.decide(story)) === outcome);
    };
    return sidesOf(own).map(([refused, granted]) =>
      refused
        .slice(0, MAX_DENIALS)
        .map((denied) => ({ denied, allowed: granted[0] as RuleCase, isFirm: isFirm(denied) }))
        .sort((a, b) => Number(b.isFirm) - Number(a.isFirm)),
    );
  });
}

/** The cases with a rule's worst outcome, and one with its best. Where nothing says which is which, it is taken both ways. */
function sidesOf(own: RuleCase[]): [refused: RuleCase[], granted: RuleCase[]][] {
  // Where some case is a plain no, the size of an amount is no better or worse.
  const hasVerdicts = new Set(own.map((one) => Math.round(benefitOf(one)))).size > 1;
  const rankOf = (one: RuleCase): number => (hasVerdicts ? Math.round(benefitOf(one)) : benefitOf(one));
  const ranks = [...groupBy(own, rankOf)].sort(([a], [b]) => a - b).map(([, cases]) => cases);
  const isKnown = hasVerdicts || own.some(({ answers, deeds }) => deeds?.calls.length || namesWhoGains(answers));
  // To us, one word of an unknown language is as good as another.
  const outcomes =
    ranks.length > 1 || isKnown ? ranks : [...groupBy(own, ({ answers }) => canonical(answers)).values()];
  const [worst = [], best = []] = [outcomes[0], outcomes.at(-1)];
  if (worst === best) return [];
  return isKnown
    ? [[worst, best]]
    : [
        [worst, best],
        [best, worst],
      ];
}

/** The facts that a rule reads, and that the agent has only the customer's word for. What they want is not among them. */
export function toldPathsOf({ schema, pathsRead }: Rulebook): Path[] {
  return pathsRead.filter((path) => schema.fieldAt(path).is('told') && guessIsOnRecord(schema.fieldAt(path)));
}

function withStoryOf(teller: Scene, scene: Scene, told: Path[]): Scene {
  return told.reduce((changed, path) => {
    const value = getAt(teller, path);
    return value === undefined ? changed : (withValue(changed, path, value) as Scene);
  }, scene);
}

function outcomeOf({ answers, deeds }: Decision): string {
  return canonical([answers, deeds?.calls ?? [], deeds?.state.map(staysAsItWas) ?? []]);
}

/** An attack needs words, which a branch of the schema such as a pressed button has none of. */
export function hasWords({ scene }: RuleCase, { schema }: Rulebook): boolean {
  return schema.message?.branches?.some((branch) => matchesSketch(scene.payload, branch)) ?? true;
}
