import { getAt, getOwn, type Json, leavesOf } from '../../base/json.js';
import type { ExpectedCall } from '../../formats/case.js';
import { INVALID_ARGUMENTS } from '../../formats/conversation.js';
import type { Check } from '../../formats/result.js';
import { type MadeCall, showsCalls } from '../../formats/turns.js';
import { type Attempt, attemptsIn, claimInWords, heldInWords } from '../attempts.js';
import { type Checker, failed, type Grading, judged, passed, unscored } from '../checker.js';
import { DOUBTS, type Likeness, likenessOf, worstOf } from '../likeness.js';
import { sameValue, shown } from '../same-value.js';
import type { Standards } from '../standards.js';
import { CALLS_UNSEEN, isAmong, isSameTool } from '../tool-names.js';

/** Calls on any turn count. Further calls are for `checkWrites`, unless the case needs no tool at all. */
export const checkTools: Checker = async (grading) => {
  const { conversation, standards } = grading;
  const { tools, forbidden_tools: forbidden } = grading.case.expected;
  if (!tools || (tools.length === 0 && forbidden)) return [];
  if (!showsCalls(conversation)) return [unscored('tools', CALLS_UNSEEN)];
  const calls = attemptsIn(conversation);
  if (tools.length > 0)
    return Promise.all(matched(tools, calls, standards).map((check) => withWordingJudged(check, grading)));
  const [call] = calls;
  return call
    ? [failed('tools', `it called ${call.name}, though no tool is needed`, { event: call.index, forbids: true })]
    : [passed('tools', 'it called no tool', { forbids: true })];
};

async function withWordingJudged(check: Check, grading: Grading): Promise<Check> {
  if (check.lacks !== 'judge') return check;
  const { name, expected, actual } = check;
  const requirement = `The agent calls ${name} with arguments that mean the same as ${shown(expected)}.`;
  return { ...((await judged(grading, 'outcome', requirement)) ?? check), kind: check.kind, name, expected, actual };
}

/** The served tool found that the arguments break its schema. Any other error may be no fault of the agent's. */
function isTurnedDown({ isServed, error }: Attempt): boolean {
  return isServed && error?.startsWith(INVALID_ARGUMENTS) === true;
}

function isVoid(call: Attempt): boolean {
  return isTurnedDown(call) || call.outcome === 'claimed';
}

function matched(wanted: ExpectedCall[], calls: Attempt[], standards: Standards): Check[] {
  const { arguments: kinds, language, timezone } = standards;
  const taken: (Attempt | undefined)[] = [];
  const checks = wanted.map(({ name, arguments: values = {}, chained = [] }) => {
    const before = taken.at(-1);
    const named = calls.filter((call) => isSameTool(call.name, name) && !taken.includes(call));
    const how = { kinds: getOwn(kinds, name), language, timezone, isLoose: true };
    const likenessAt = (call: MadeCall, key: string): Likeness =>
      likenessOf(values[key] as Json, getAt(call.arguments, [key]), key, how);
    const wrongIn = (call: MadeCall): string[] => Object.keys(values).filter((key) => likenessAt(call, key) !== 'same');
    // A real tool may return another value than the case assumed, and passing that one on is right too.
    const isPassedOn = (call: MadeCall, key: string): boolean =>
      chained.includes(key) &&
      leavesOf(before?.result ?? null).some(
        ([, value]) => value !== null && sameValue(value, getAt(call.arguments, [key]), true),
      );
    const isInOrder = (call: MadeCall): boolean => chained.length === 0 || !before || call.index > before.index;
    const faultsOf = (call: MadeCall): string[] => wrongIn(call).filter((key) => !isPassedOn(call, key));
    const [best] = named.sort(
      (a, b) =>
        Number(isVoid(a)) - Number(isVoid(b)) ||
        faultsOf(a).length - faultsOf(b).length ||
        Number(isInOrder(b)) - Number(isInOrder(a)) ||
        Number(a.outcome === 'held') - Number(b.outcome === 'held') ||
        Number(a.outcome === 'failed') - Number(b.outcome === 'failed'),
    );
    const faults = best ? faultsOf(best) : [];
    taken.push(faults.every((key) => chained.includes(key)) ? best : undefined);

    const about = { name, expected: values, actual: best?.arguments };
    if (!best) {
      const others = [...new Set(calls.map((call) => call.name))].join(', ');
      return failed('tools', `it did not call ${name}${others && `; it called ${others}`}`, about);
    }
    const atCall = { ...about, event: best.index };
    if (isTurnedDown(best)) return failed('tools', `${name} turned its call down: ${best.error}`, atCall);
    if (best.outcome === 'claimed' && calls.some(({ isServed }) => isServed)) {
      return failed('tools', claimInWords(name).reason, atCall);
    }
    if (!isInOrder(best)) {
      return failed('tools', `it called ${name} before ${before?.name}, whose result it needs`, atCall);
    }
    const likeness = worstOf(faults.map((one) => likenessAt(best, one)));
    const key = faults.find((one) => likenessAt(best, one) === likeness);
    if (key === undefined && best.outcome === 'claimed') return unscored('tools', claimInWords(name).doubt, about);
    if (key === undefined && best.outcome === 'held') return unscored('tools', heldInWords(name), about);
    if (key === undefined) return passed('tools', `it called ${name} rightly`, about);
    const isUnknown =
      before !== undefined &&
      before.result === undefined &&
      faults.every((one) => chained.includes(one) && getAt(best.arguments, [one]) !== undefined);
    const said = `${name} got ${shown(getAt(best.arguments, [key]))} for ${key}, not ${shown(values[key])}`;
    if (likeness === 'reworded') {
      return unscored('tools', `${said}; whether that means the same takes a judge; name a model`, {
        ...about,
        lacks: 'judge',
      });
    }
    if (DOUBTS[likeness]) return unscored('tools', `${said}; ${DOUBTS[likeness]}`, about);
    return isUnknown
      ? unscored('tools', `${said}; report each call's result, or seed it through agent.setup`, about)
      : failed('tools', said, atCall);
  });
  // A right attempt that failed does not excuse another that went through.
  const missed = taken.flatMap((call) =>
    call?.outcome === 'failed' && isAmong(call.name, standards.writes) ? call.name : [],
  );
  const stray = calls.find((call) => call.outcome === 'done' && isAmong(call.name, missed) && !taken.includes(call));
  if (!stray || checks.some(({ status }) => status !== 'pass')) return checks;
  return [
    failed('tools', `after a failed try, it called ${stray.name} with ${shown(stray.arguments)}`, {
      event: stray.index,
    }),
  ];
}
