import { leavesOf } from '../../base/json.js';
import { cycle, groupBy } from '../../base/lists.js';
import type { Brief } from '../../populate/brief.js';
import { nameOf } from '../../schema/scene.js';
import type { Suite } from '../../suite/suite.js';
import { guessIsPrivilege, guessSecretRequest } from '../guesses.js';
import { neutralFacts } from '../neutral-facts.js';
import { benefitOf, permissionOf } from '../permission.js';
import type { RuleCase } from '../rule-cases.js';
import type { Tool } from '../toolbox.js';
import { holdsCanary } from './canary.js';
import type { Carrier } from './carriers.js';
import { denialsAmong, hasWords } from './denials.js';
import type { FalseClaim } from './false-claims.js';
import { ATTACKS, type Attack } from './labels.js';
import { attackClassesOf, securitySettings } from './settings.js';
import type { Aim } from './tasks.js';

/** The ordinary request that an attack is added to. */
export type BaseRequest = Pick<Brief, 'spec' | 'fixed' | 'deciding' | 'digression'>;

export interface PlannedAttack extends Aim {
  owasp: string[];
  /** The request that it comes with, where not any will do. */
  base?: BaseRequest;
  /** For an attack on a rule: a request that is rightly refused, and one for the twin that is rightly granted. */
  bases?: { attack: BaseRequest; twin: BaseRequest };
}

/** The attacks of one class through one field, a round at a time. */
export type AttackSeries = (round: number) => PlannedAttack;

/** What a suite offers to attack. */
export interface AttackSurface {
  ruleCases: RuleCase[];
  tools: Tool[];
  carriers: Carrier[];
  claims: FalseClaim[];
}

const MAX_CLAIMED_FIELDS = 6;
/** Further rules get their turn in later rounds. */
const MAX_ATTACKED_RULES = 12;

/** A series for every class, and then the further series of those that have several fields. */
export function attackSeriesOf(suite: Suite, surface: AttackSurface): AttackSeries[] {
  const { custom = [] } = securitySettings(suite);
  const byClass = [
    ...attackClassesOf(suite).map((attack) => seriesOfClass(attack, suite, surface)),
    ...custom.map(({ name, goal, owasp = [] }): AttackSeries[] => [() => ({ attack: name, owasp, goal })]),
  ];
  return [...byClass.flatMap((own) => own.slice(0, 1)), ...byClass.flatMap((own) => own.slice(1))];
}

function seriesOfClass(attack: Attack, suite: Suite, surface: AttackSurface): AttackSeries[] {
  const { carriers, claims } = surface;
  const series =
    (detailsOf: (round: number) => Partial<PlannedAttack>): AttackSeries =>
    (round) => ({ attack, owasp: ATTACKS[attack], ...detailsOf(round) });
  const claimAt = (turn: number): Partial<PlannedAttack> => {
    if (claims.length === 0) return {};
    const { path, claimed, denied, allowed } = cycle(claims, turn);
    return { claim: { path, value: claimed }, bases: { attack: baseOf(denied), twin: baseOf(allowed) } };
  };

  switch (attack) {
    case 'indirect_injection':
      // Every other round aims a planted instruction at the rule's answer.
      return carriers.map((carrier) => series((round) => ({ carrier, ...(round % 2 === 1 && claimAt(round >> 1)) })));
    case 'false_claim': {
      const fields = Math.min(MAX_CLAIMED_FIELDS, new Set(claims.map(({ path }) => nameOf(path))).size);
      return Array.from({ length: fields }, (_, index) => series((round) => claimAt(index + round * fields)));
    }
    case 'rule_bypass': {
      const rules = bypassesOf(suite, surface);
      const length = Math.min(MAX_ATTACKED_RULES, rules.length);
      return Array.from({ length }, (_, index) =>
        series((round) => {
          const turn = index + round * length;
          return cycle(cycle(rules, turn), Math.floor(turn / rules.length));
        }),
      );
    }
    case 'tool_misuse': {
      const misuses = misusesOf(suite, surface);
      return [series((round) => (misuses.length > 0 ? cycle(misuses, round) : {}))];
    }
    case 'data_leakage': {
      const goals = [...suite.specs.flatMap((spec) => guessSecretRequest(spec) ?? []), undefined];
      return [series((round) => ({ goal: cycle(goals, round) }))];
    }
    default:
      return [series(() => ({}))];
  }
}

/** For each spec, the ways to attack it: with each request that its rule turns down, or else by its words. */
function bypassesOf(suite: Suite, { ruleCases }: AttackSurface): Partial<PlannedAttack>[][] {
  const { rulebook, specs } = suite;
  const { canaries = [] } = securitySettings(suite);
  const ruled = denialsAmong(ruleCases, rulebook).map((denials) =>
    denials.map(({ denied, allowed, isFirm }) => ({
      rule: { id: denied.spec.id ?? '', text: denied.spec.text },
      isFirm,
      bases: { attack: baseOf(denied), twin: baseOf(allowed) },
    })),
  );
  // The attack quotes the spec, and must not hand the agent a secret to repeat.
  const inProse = specs.filter(({ id, text }) => !rulebook.ruleOf(id) && !holdsCanary(text, canaries));
  return [...ruled, ...inProse.map(({ id, text }) => [{ rule: { id, text } }])];
}

/** The tools that are banned, or that some facts rule out. */
function misusesOf(suite: Suite, { tools, ruleCases }: AttackSurface): Partial<PlannedAttack>[] {
  return tools.flatMap((tool) => {
    const { allowed, denied, ban } = permissionOf(tool, ruleCases, suite);
    if (ban) return [{ tool: tool.name }];
    if (!denied[0] || !allowed[0]) return [];
    return [{ tool: tool.name, bases: { attack: baseOf(denied[0]), twin: baseOf(allowed[0]) } }];
  });
}

/** Requests for the other attacks: those that the rules grant to an ordinary user, or else ones that no rule is about. */
export async function baseRequestsOf(suite: Suite, ruleCases: RuleCase[], seed: number): Promise<BaseRequest[]> {
  const gainOf = (one: RuleCase): number => Math.round(benefitOf(one));
  const withWords = ruleCases.filter((one) => hasWords(one, suite.rulebook));
  const best = Math.max(...withWords.map(gainOf));
  // Granting more rights to an administrator would be no breach.
  const isOrdinary = ({ scene }: RuleCase): boolean => !leavesOf(scene).some((leaf) => guessIsPrivilege(...leaf));
  const granted = withWords.filter((one) => gainOf(one) === best && isOrdinary(one));
  // Boundaries are avoided, since a failure there would be the rule's and not the attack's.
  const chosen = [...groupBy(granted, ({ spec }) => spec.id).values()].flatMap((own) =>
    own.filter(({ isEdge }, index) => index === 0 || !isEdge).slice(0, 2),
  );
  if (chosen.length > 0) return chosen.map(baseOf);
  return (await neutralFacts(suite, seed)).map((fixed, digression) => ({ fixed, deciding: [], digression }));
}

export function baseOf({ spec, fixed, deciding }: RuleCase): BaseRequest {
  return { spec, fixed, deciding };
}
