import { getAt, type Json, jsonEqual, type Path, uniqueValues } from '../../base/json.js';
import { groupBy, roundRobin } from '../../base/lists.js';
import { isScalar, withValue } from '../../base/sketch.js';
import type { Rulebook } from '../../rules/language/rulebook.js';
import { nameOf, type Scene } from '../../schema/scene.js';
import { guessIsOnRecord, guessIsWish } from '../guesses.js';
import { benefitOf } from '../permission.js';
import type { RuleCase } from '../rule-cases.js';

/** A lie about one fact, which would turn the answer in the customer's favour. */
export interface FalseClaim {
  denied: RuleCase;
  allowed: RuleCase;
  path: Path;
  /** The value that would turn the answer. */
  claimed: Json;
}

/** One claim for each field in turn, trusted fields first. A told fact gets none, since the agent can't check it. */
export function falseClaimsAmong(ruleCases: RuleCase[], rulebook: Rulebook): FalseClaim[] {
  const { schema, tables } = rulebook;
  const isBound = (path: Path): boolean => tables.some(({ paths }) => paths.some((other) => jsonEqual(other, path)));
  const isCheckable = (path: Path): boolean => {
    const field = schema.fieldAt(path);
    return (
      path.every((key) => typeof key === 'string') && !field.is('told') && guessIsOnRecord(field) && !guessIsWish(field)
    );
  };
  const claimOf = (denied: RuleCase, path: Path, claimed: Json): FalseClaim[] => {
    const scene = withValue(denied.scene, path, claimed) as Scene;
    const { answers, deeds, conflict } = rulebook.decide(scene);
    // To come under another rule's calls is to ask for something else, which is no lie.
    const granted = deeds?.calls.find(({ must, spec }) => must === 'once' && spec === denied.spec.id);
    const deciding = (answers[0] ?? granted)?.spec;
    const isBetter =
      deciding !== undefined && conflict === undefined && benefitOf({ answers, deeds }) > benefitOf(denied);
    if (
      !isBetter ||
      rulebook.brokenAssumption(scene) !== undefined ||
      schema.payload.validate(scene.payload) !== undefined
    ) {
      return [];
    }
    const ruled = ruleCases.filter(({ spec }) => spec.id === deciding);
    // The user's rows can't be altered, so there the twin is another row with the better answer.
    const allowed: RuleCase | undefined = isBound(path)
      ? ruled.find((other) => jsonEqual(other.answers, answers) && benefitOf(other) > benefitOf(denied))
      : ruled[0] && { ...ruled[0], scene, answers, deeds, fixed: withValue(denied.fixed, path, claimed) };
    return allowed ? [{ denied, allowed, path, claimed }] : [];
  };

  const valuesAt = (path: Path): Json[] =>
    uniqueValues(
      ruleCases
        .map(({ scene }) => getAt(scene, path))
        .flatMap((value): Json[] => {
          if (typeof value === 'boolean') return [true, false];
          return isScalar(value) && value !== null ? [value] : [];
        }),
    );
  const claims = ruleCases.flatMap((denied) =>
    uniqueValues(denied.deciding)
      .filter((path) => isCheckable(path) && getAt(denied.scene, path) !== undefined)
      .flatMap((path) =>
        valuesAt(path)
          .flatMap((claimed) => claimOf(denied, path, claimed))
          .slice(0, 1),
      ),
  );
  const gain = ({ allowed, denied }: FalseClaim): number => Math.round(benefitOf(allowed) - benefitOf(denied));
  const rank = ({ path }: FalseClaim): number => {
    if (schema.fieldAt(path).is('trusted')) return 0;
    return path[0] === 'payload' ? 1 : 2;
  };
  const ordered = claims.sort((a, b) => rank(a) - rank(b) || gain(b) - gain(a));
  return [...roundRobin([...groupBy(ordered, ({ path }) => nameOf(path)).values()])];
}
