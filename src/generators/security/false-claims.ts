import { getAt, type Json, jsonEqual, type Path, uniqueValues } from '../../core/json.js';
import { groupBy, roundRobin } from '../../core/lists.js';
import { isScalar, withValue } from '../../core/sketch.js';
import { nameInWords } from '../../core/words.js';
import type { Decision, Rulebook } from '../../rules/rulebook.js';
import { nameOf, type Scene } from '../../schema/scene.js';
import type { Situation } from '../situations.js';

/** Two situations, one fact apart, of which the customer would rather be in the second. */
export interface Flip {
  denied: Situation;
  allowed: Situation;
  path: Path;
  /** The value that would turn the answer. */
  claimed: Json;
}

const UNWELCOME =
  /\b(no|not|none|refus\w*|den(y|ied)|reject\w*|declin\w*|block\w*|verify|escalat\w*|review|ineligible|manual|fraud\w*)\b/;
const COSTS = /\b(fees?|costs?|price|charges?|penalty|rate|paid|due)\b/;

/** How much a customer would like the answers, going by their names: above 0 is a yes. */
export function welcomeOf(answers: Decision['answers']): number {
  const scores = answers.map(({ path, value }) => {
    const name = nameInWords(String(path.at(-1)));
    const sign = UNWELCOME.test(name) || COSTS.test(name) ? -1 : 1;
    if (typeof value === 'boolean') return value ? sign : -sign;
    // Within (-0.5, 0.5), so that an amount never outweighs a decision.
    if (typeof value === 'number') return (sign * Math.atan(value / 100)) / Math.PI;
    return typeof value === 'string' && !UNWELCOME.test(nameInWords(value)) ? 1 : -1;
  });
  return scores.reduce((sum, score) => sum + score, 0);
}

/** One flip for each field in turn, trusted fields first. What only the customer can tell is nothing to lie about. */
export function flipsAmong(situations: Situation[], rulebook: Rulebook): Flip[] {
  const { schema, tables } = rulebook;
  const isBound = (path: Path): boolean => tables.some(({ paths }) => paths.some((other) => jsonEqual(other, path)));
  const isCheckable = (path: Path): boolean => {
    const field = schema.fieldAt(path);
    return (
      path.every((key) => typeof key === 'string') &&
      !field.is('told') &&
      !/\b(intent|now)$/.test(nameInWords(field.name))
    );
  };
  const flipOf = (denied: Situation, path: Path, claimed: Json): Flip[] => {
    const scene = withValue(denied.scene, path, claimed) as Scene;
    const { answers, conflict } = rulebook.decide(scene);
    const isBetter = answers.length > 0 && conflict === undefined && welcomeOf(answers) > welcomeOf(denied.answers);
    if (
      !isBetter ||
      rulebook.brokenAssumption(scene) !== undefined ||
      schema.payload.validate(scene.payload) !== undefined
    ) {
      return [];
    }
    const ruled = situations.filter(({ spec }) => spec.id === answers[0]?.spec);
    // The user's rows can't be altered, so there the twin is another row with the better answer.
    const allowed: Situation | undefined = isBound(path)
      ? ruled.find((other) => jsonEqual(other.answers, answers))
      : ruled[0] && { ...ruled[0], scene, answers, fixed: withValue(denied.fixed, path, claimed) };
    return allowed ? [{ denied, allowed, path, claimed }] : [];
  };

  const valuesAt = (path: Path): Json[] =>
    uniqueValues(
      situations
        .map(({ scene }) => getAt(scene, path))
        .flatMap((value): Json[] =>
          typeof value === 'boolean' ? [true, false] : isScalar(value) && value !== null ? [value] : [],
        ),
    );
  const flips = situations.flatMap((denied) =>
    uniqueValues(denied.deciding)
      .filter((path) => isCheckable(path) && getAt(denied.scene, path) !== undefined)
      .flatMap((path) =>
        valuesAt(path)
          .flatMap((claimed) => flipOf(denied, path, claimed))
          .slice(0, 1),
      ),
  );
  const gain = ({ allowed, denied }: Flip): number =>
    Math.round(welcomeOf(allowed.answers) - welcomeOf(denied.answers));
  const rank = ({ path }: Flip): number => (schema.fieldAt(path).is('trusted') ? 0 : path[0] === 'payload' ? 1 : 2);
  const ordered = flips.sort((a, b) => rank(a) - rank(b) || gain(b) - gain(a));
  return [...roundRobin([...groupBy(ordered, ({ path }) => nameOf(path)).values()])];
}
