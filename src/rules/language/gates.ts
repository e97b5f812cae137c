import { getAt, type Json, type Path, type Scalar } from '../../base/json.js';
import { type Expr, placeKey } from './expression.js';

/** A field that a condition holds to a few constants, as `intent == "cancel"` does. Most rules of a large suite have one. */
export interface Gate {
  path: Path;
  place: string;
  values: Scalar[];
}

/** The condition is false wherever the field of one of these has another value. */
export function gatesOf({ op, args }: Expr): Gate[] {
  if (op === '&&') return args.flatMap(gatesOf);
  if (op === '||') {
    const [left = [], right = []] = args.map(gatesOf);
    return left.flatMap((gate) => {
      const other = right.find(({ place }) => place === gate.place);
      return other ? [{ ...gate, values: [...gate.values, ...other.values] }] : [];
    });
  }
  const [subject, other] = op === '==' && args[0]?.op === 'literal' ? args.toReversed() : args;
  const constants = op === 'in' && other?.op === 'list' ? other.args : [other];
  const isPlain = (op === '==' || op === 'in') && constants.every((one) => one?.op === 'literal');
  const path = subject?.ref?.path;
  if (!isPlain || !path || path.includes(0)) return [];
  return [{ path, place: placeKey(path), values: constants.map((one) => one?.value ?? null) }];
}

/** No scene passes both. */
export function areApart(a: Gate[], b: Gate[]): boolean {
  return a.some((ours) =>
    b.some(({ place, values }) => place === ours.place && values.every((value) => !ours.values.includes(value))),
  );
}

/** Tells which gates shut the scene out. Those of many rules mostly read one field, which is then looked up once. */
export function shutsOutIn(scene: Json): (gate: Gate) => boolean {
  let lastPlace: string | undefined;
  let value: Json | undefined;
  return ({ path, place, values }) => {
    if (place !== lastPlace) [lastPlace, value] = [place, getAt(scene, path)];
    return value !== undefined && !values.includes(value as Scalar);
  };
}
