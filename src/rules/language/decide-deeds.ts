import { getAt, getOwn, type Json, type JsonObject } from '../../base/json.js';
import type { ExpectedDeeds, RuledCall, Saying } from '../../formats/deeds.js';
import type { Scene } from '../../schema/scene.js';
import { isSameResult } from './claim.js';
import type { CallEntry, Deeds } from './deeds.js';
import { type Evaluator, NO_VALUE } from './evaluate.js';
import type { Expr } from './expression.js';
import { withTimesWritten } from './formula.js';

/** What the rules that apply ask of an agent, where the customer agrees and every tool works. */
export interface DecidedDeeds {
  calls: RuledCall[];
  says: Saying[];
  state: DecidedState[];
}

export interface DecidedState {
  key: string;
  value: Json;
  spec: string;
  /** Those that the rules which state the key have entries for. */
  tools: string[];
  /** The case's own value of that name. Unless it is on record, it may as well be what the customer asks for. */
  given?: { value: Json; isOnRecord: boolean };
}

/** One rule's deeds on a scene. Undefined where an expression that counts has no value. */
export function evaluateDeeds(
  spec: string,
  deeds: Deeds,
  evaluator: Evaluator,
  scene: Scene,
): DecidedDeeds | undefined {
  let isWhole = true;
  const resultOf = (expr: Expr): Json => {
    const value = evaluator.valueOf(expr);
    isWhole &&= value !== NO_VALUE;
    return value === NO_VALUE ? null : withTimesWritten(value, expr);
  };
  const callsOf = ({ tool, times, with: values, after, isOptional }: CallEntry): RuledCall[] => {
    const count = Number(resultOf(times));
    if (count === 0) return [{ tool, must: 'never', spec }];
    const computed = values.map(([key, expr]) => [key, resultOf(expr)] as const);
    const itemOf = (value: Json, index: number): Json =>
      times.type === 'number' && Array.isArray(value) ? (value[index] as Json) : value;
    return Array.from({ length: count }, (_, index) => ({
      tool,
      must: isOptional ? 'may' : 'once',
      ...(values.length > 0 && {
        with: Object.fromEntries(computed.map(([key, value]) => [key, itemOf(value, index)])),
      }),
      ...(after.length > 0 && { after }),
      spec,
    }));
  };
  const calls = deeds.calls.flatMap(callsOf);
  // An entry that is false forbids nothing that another entry of the same rule asks for.
  const counts = (call: RuledCall): boolean =>
    call.must !== 'never' ||
    (calls.every(({ tool, must }) => tool !== call.tool || must === 'never') &&
      calls.find(({ tool }) => tool === call.tool) === call);
  const says = deeds.says
    .filter((saying) => resultOf(saying.if) === true)
    .flatMap(({ value, before }) =>
      [resultOf(value)]
        .flat()
        .filter((one) => typeof one === 'number' || typeof one === 'string')
        .map((one) => ({ value: one, ...(before !== undefined && { before }), spec })),
    );
  const tools = deeds.calls.map(({ tool }) => tool);
  const state = deeds.state.map(({ key, value, isTold }): DecidedState => {
    const [fact, sent] = [scene.facts, scene.payload].map((root) => getAt(root, key.split('.')));
    const own = fact === undefined ? sent : fact;
    const given = own === undefined ? undefined : { value: own, isOnRecord: fact !== undefined && !isTold };
    return { key, value: resultOf(value), spec, tools, given };
  });
  return isWhole ? { calls: calls.filter(counts), says, state } : undefined;
}

/** Whether the rule leaves a fact as it was. */
export function staysAsItWas({ value, given }: DecidedState): boolean {
  return given?.isOnRecord === true && isSameResult(given.value, value);
}

/** Why two rules' deeds can't both be met, if they can't. */
export function clashBetween(ours: DecidedDeeds, theirs: DecidedDeeds): string | undefined {
  for (const call of ours.calls) {
    const other = theirs.calls.find(
      ({ tool, must }) => tool === call.tool && (must === 'never') !== (call.must === 'never'),
    );
    if (!other) continue;
    const [forbidding, allowing] = call.must === 'never' ? [call, other] : [other, call];
    return `"${forbidding.spec}" forbids ${call.tool}, and "${allowing.spec}" has it called`;
  }
  for (const { key, value, spec } of ours.state) {
    const other = theirs.state.find((one) => one.key === key && !isSameResult(one.value, value));
    if (!other) continue;
    return `for ${key}, "${spec}" demands ${JSON.stringify(value)} and "${other.spec}" demands ${JSON.stringify(other.value)}`;
  }
  return undefined;
}

/** Two rules that ask for a tool, and do not differ on an argument, speak of one call. */
export function joinDeeds(ours: DecidedDeeds, theirs: DecidedDeeds): DecidedDeeds {
  const unpaired = [...theirs.calls];
  const calls = ours.calls.map((call): RuledCall => {
    const index = unpaired.findIndex((other) => other.tool === call.tool && agree(call.with, other.with));
    const [other] = index < 0 ? [] : unpaired.splice(index, 1);
    if (!other) return call;
    const after = [...new Set([...(call.after ?? []), ...(other.after ?? [])])];
    return {
      ...(call.must === 'may' ? other : call),
      ...((call.with ?? other.with) && { with: { ...call.with, ...other.with } }),
      ...(after.length > 0 && { after }),
    };
  });
  const state = ours.state.map((one) => {
    const shared = theirs.state.filter(({ key }) => key === one.key);
    return { ...one, tools: [one, ...shared].flatMap(({ tools }) => tools) };
  });
  return {
    calls: [...calls, ...unpaired],
    says: [...ours.says, ...theirs.says],
    state: [...state, ...theirs.state.filter(({ key }) => !ours.state.some((one) => one.key === key))],
  };
}

/** No argument that both have differs. */
export function agree(ours: JsonObject = {}, theirs: JsonObject = {}): boolean {
  return Object.entries(ours).every(
    ([key, value]) => !Object.hasOwn(theirs, key) || isSameResult(value, getOwn(theirs, key)),
  );
}

/** In the form that a case has them. */
export function asExpected({ calls, says, state }: DecidedDeeds): ExpectedDeeds {
  return {
    ...(calls.length > 0 && { calls }),
    ...(says.length > 0 && { says }),
    ...(state.length > 0 && { state: Object.fromEntries(state.map(({ key, value }) => [key, value])) }),
  };
}
