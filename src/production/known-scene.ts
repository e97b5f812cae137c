import { deepMerge, getAt, isObject, type Json, leavesOf, type Path, startsWithPath } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import { eventsOf } from '../formats/turns.js';
import { attemptsIn } from '../grade/attempts.js';
import { sameValue } from '../grade/same-value.js';
import { isAmong } from '../grade/tool-names.js';
import type { Expr } from '../rules/language/expression.js';
import type { Formula } from '../rules/language/formula.js';
import type { Field } from '../schema/field.js';
import { nameOf, type Scene } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';
import type { Logged } from './logged.js';
import { answerTo } from './lookups.js';

/** What is known of a logged conversation's payload and facts. Nothing in it is guessed. */
export class KnownScene {
  scene: Scene;
  /** The scene paths of the objects that were given whole, so that what one lacks is known to be absent. */
  private readonly given: Path[];
  /** The scene paths for which the log has two values. Nobody can say which the agent should go by. */
  private readonly disputed: Path[] = [];

  /** `stated` are the user's own values, by their scene paths. */
  constructor(
    private readonly suite: Suite,
    { conversation, input, facts }: Logged,
    private readonly stated: [Path, Json][] = [],
  ) {
    const { message } = suite.rulebook.schema;
    const text = eventsOf(conversation, 'customer')[0]?.text;
    const payload = message && text ? (message.place(input, text) as Json) : (input ?? {});
    this.scene = { payload, facts: facts ?? {} };
    this.given = [...(input === undefined ? [] : [['payload']]), ...(facts === undefined ? [] : [['facts']])];
    for (const [path, value] of stated) this.set(path, value);

    // After a write, a tool shows what the agent has made of the facts.
    const attempts = attemptsIn(conversation);
    const write = attempts.findIndex(({ name }) => isAmong(name, suite.tools.writes));
    for (const call of write < 0 ? attempts : attempts.slice(0, write)) {
      const { answer, isSure } = answerTo(call, suite, this.scene);
      if (answer?.returns && isSure && call.outcome === 'done') this.learn(answer.returns, call.result);
    }
  }

  /** The names of those paths whose values are not known, or are not what the schema allows. */
  lacking(paths: Path[]): string[] {
    const lacks = ([part = '', ...rest]: Path): string | undefined =>
      this.faultAt([part], this.suite.rulebook.schema.fieldAt([part]), rest);
    return [...new Set(paths.flatMap((path) => lacks(path) ?? []))];
  }

  private faultAt(path: Path, field: Field, [key, ...rest]: Path): string | undefined {
    const value = getAt(this.scene as Json, path);
    const name = nameOf(path) || 'input';
    if (value === undefined) return !field.isRequired && this.isWhole(path.slice(0, -1)) ? undefined : name;
    const misfit = `a valid ${name}`;
    const isDisputed = key === undefined && this.disputed.some((one) => startsWithPath(one, path));
    if (isDisputed) return `an undisputed ${name}`;
    if (key === undefined || value === null) return field.allows(value) ? undefined : misfit;
    if (typeof key === 'string')
      return isObject(value) ? this.faultAt([...path, key], field.member(key), rest) : misfit;
    if (!Array.isArray(value)) return misfit;
    return value.map((_, index) => this.faultAt([...path, index], field.member(index), rest)).find(Boolean);
  }

  private isWhole(path: Path): boolean {
    const field = this.suite.rulebook.schema.fieldAt(path);
    const isThere = (key: string): boolean =>
      !field.member(key).isRequired ||
      field.member(key).is('ground-truth') ||
      getAt(this.scene as Json, [...path, key]) !== undefined;
    return this.given.some((given) => startsWithPath(path, given)) && field.keys.every(isThere);
  }

  /** `tools.results` says which facts a tool returns, so its result in the log gives those facts. */
  private learn(returns: Formula, result: Json | undefined): void {
    if ('members' in returns) for (const [key, member] of returns.members) this.learn(member, getAt(result, [key]));
    const path = 'expr' in returns ? pathOf(returns.expr) : undefined;
    if (path?.[0] !== 'facts' || result === undefined) return;
    const told = leavesOf(result, true, path);
    this.disputed.push(...told.filter((leaf) => this.disagreesWith(...leaf)).map(([own]) => own));
    this.set(path, withKnown(result, getAt(this.scene as Json, path)));
    this.given.push(path);
  }

  /** A list may come in another order, and a value that the schema forbids is only the tool's way to write it. */
  private disagreesWith(path: Path, told: Json): boolean {
    const known = getAt(this.scene as Json, path);
    const isOwn = this.stated.some(([own]) => startsWithPath(path, own));
    const isComparable = typeof told !== 'object' && this.suite.rulebook.schema.fieldAt(path).allows(told);
    return known !== undefined && !isOwn && isComparable && !sameValue(known, told, true);
  }

  private set(path: Path, value: Json): void {
    this.scene = withValue(this.scene as Json, path, value) as Scene;
  }
}

function withKnown(told: Json, known: Json | undefined): Json {
  if (known === undefined) return told;
  return isObject(told) && isObject(known) ? deepMerge(told, known) : known;
}

/** The scene path that an expression is, if it is no more than that. */
function pathOf({ op, name = '', args: [owner], isImplicit }: Expr): Path | undefined {
  if (op === 'root') return [name];
  const above = owner && (op === 'member' || isImplicit) ? pathOf(owner) : undefined;
  return above && (op === 'member' ? [...above, name] : above);
}
