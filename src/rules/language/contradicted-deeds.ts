import { getOwn, type Json, type JsonObject } from '../../base/json.js';
import type { Expected, Story } from '../../formats/case.js';
import { deedsInWords, type ExpectedDeeds, type RuledCall } from '../../formats/deeds.js';
import { isSameResult } from './claim.js';
import { agree, type DecidedDeeds } from './decide-deeds.js';
import { expectedDeeds } from './expected-deeds.js';

/** What a case expects an agent to do, and today's rules do not. Each line follows "the case". */
export function contradictedDeeds(
  expected: Expected,
  story: Story,
  decided: DecidedDeeds = { calls: [], says: [], state: [] },
): string[] {
  const { calls = [], says = [], state = {} } = expectedDeeds(decided, { ...story, isAsked: true });
  const instead = (stated: ExpectedDeeds, ruled: ExpectedDeeds): string =>
    `expects that the agent ${deedsInWords(stated).join()}, but by the rules it ${deedsInWords(ruled).join(' and ') || 'need not'}`;

  const asCalls = (expected.tools ?? []).map(
    ({ name, arguments: values }): RuledCall => ({ tool: name, must: 'once', with: values }),
  );
  const wrongCalls = [...(expected.calls ?? []), ...asCalls].flatMap((call) => {
    const ruled = calls.filter(({ tool }) => tool === call.tool);
    // An entry that names no spec is a person's own, and no rule need back it.
    const isBacked = ruled.length === 0 ? call.spec === undefined : ruled.some((other) => fits(call, other));
    return isBacked ? [] : [instead({ calls: [call] }, { calls: ruled })];
  });
  const wrongSayings = (expected.says ?? [])
    .filter(({ spec, value }) => spec !== undefined && !says.some((other) => isSameResult(other.value, value)))
    .map((saying) => instead({ says: [saying] }, { says: says.filter(({ spec }) => spec === saying.spec) }));
  const wrongState = Object.entries(expected.state ?? {})
    .map(([name, value]) => [name, value, getOwn(state, name)] as const)
    .filter(([, value, ruled]) => ruled !== undefined && !isSameResult(value, ruled))
    .map(([name, value, ruled]) => instead(leaving(name, value), leaving(name, ruled as Json)));
  return [...wrongCalls, ...wrongSayings, ...wrongState];
}

const leaving = (name: string, value: Json): { state: JsonObject } => ({ state: { [name]: value } });

function fits(stated: RuledCall, ruled: RuledCall): boolean {
  // In a person's own case, a fixed turn may say no, or their own tool may be set up to fail.
  const mayBeOff = stated.spec === undefined && (ruled.must === 'may' || ruled.after !== undefined);
  if (stated.must === 'never') return ruled.must === 'never' || mayBeOff;
  const isInOrder = stated.spec === undefined || String(stated.after ?? []) === String(ruled.after ?? []);
  return ruled.must !== 'never' && isInOrder && agree(stated.with, ruled.with);
}
