import type { Node } from 'acorn';
import { CasewrightError } from '../../../base/errors.js';
import { call, type Expr } from '../../../rules/language/expression.js';
import { asRead, typingOf } from '../../../rules/language/typing.js';
import type { SceneSchema } from '../../../schema/scene.js';

/** What each variable of the function holds, as an expression over the fields. */
export type Bindings = ReadonlyMap<string, Expr>;

/** An object whose members are expressions: a lookup table, or the function's one argument. */
export function tableOf(members: Iterable<[string, Expr]>): Expr {
  const args = [...members].map(([name, value]): Expr => call(name, value.type, value));
  return { op: 'call', name: 'table', type: 'object', args };
}

export function membersOf({ op, name, args }: Expr): Map<string, Expr> | undefined {
  if (op !== 'call' || name !== 'table') return undefined;
  return new Map(args.map((member) => [member.name as string, member.args[0] as Expr]));
}

/** Models change `days_overdue` to `daysOverdue`. */
export function nameAmong(names: Iterable<string>, written: string): string | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/[_-]/g, '');
  const all = [...names];
  return all.includes(written) ? written : all.find((name) => plain(name) === plain(written));
}

export function fieldWithin(owner: Expr, written: string): Expr | undefined {
  const name = owner.ref && nameAmong(owner.ref.field.keys, written);
  if (!owner.ref || name === undefined) return undefined;
  const typing = typingOf([...owner.ref.path, name], owner.ref.field.member(name));
  return asRead({ op: 'member', name, args: [owner], ...typing });
}

/** The top-level fields that a rule may read, and `now`. */
export function bindingsFor(schema: SceneSchema): Bindings {
  const fields = schema.roots.flatMap(([name, { root }]) => {
    const owner: Expr = { op: 'root', name, args: [], ...typingOf([name], root) };
    const readable = root.keys.filter((key) => !root.member(key).is('ground-truth'));
    return readable.map((key): [string, Expr] => [key, fieldWithin(owner, key) as Expr]);
  });
  return new Map([['now', NOW], ...fields]);
}

export const NOW: Expr = { op: 'local', name: 'now', type: 'time', args: [] };

export function untranslatable(what: Node | string): CasewrightError {
  return new CasewrightError('rule_invalid', `a rule has nothing like ${typeof what === 'string' ? what : what.type}`);
}
