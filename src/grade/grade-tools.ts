import type { ExpectedCall } from '../core/case.js';
import { getAt, type Json, leavesOf } from '../core/json.js';
import type { Check, ToolCall } from '../core/result.js';
import { byCode, type Grader } from './grader.js';
import { sameValue, shown } from './same-value.js';

/** OpenAI forbids the dots that MCP allows, so frameworks rewrite them. */
const isNamed = (call: ToolCall, name: string): boolean => call.name.replaceAll('.', '_') === name.replaceAll('.', '_');

/** Calls on any turn count. Further calls are allowed, unless they are forbidden or the case needs no tool at all. */
export const gradeTools: Grader = ({ case: { expected }, turns }) => {
  const { tools, forbidden_tools: forbidden } = expected;
  if (!tools && !forbidden) return [];
  if (turns.every((turn) => turn.tool_calls === undefined)) {
    return [
      byCode(
        tools ? 'tools' : 'forbidden_tools',
        undefined,
        'the reply shows no tool calls; say where they are in agent.tool_calls',
      ),
    ];
  }
  const calls = turns.flatMap((turn) => turn.tool_calls ?? []);
  const checks = tools?.length ? matched(tools, calls) : [];
  if (forbidden) {
    const called = forbidden.filter((name) => calls.some((call) => isNamed(call, name)));
    checks.push(
      byCode(
        'forbidden_tools',
        called.length === 0,
        called.length > 0
          ? `it called ${called.join(', ')}, which it must not`
          : `it did not call ${forbidden.join(', ')}`,
      ),
    );
  } else if (tools?.length === 0) {
    checks.push(
      byCode(
        'tools',
        calls.length === 0,
        calls.length > 0 ? `it called ${calls[0]?.name}, though no tool is needed` : 'it called no tool',
      ),
    );
  }
  return checks;
};

function matched(wanted: ExpectedCall[], calls: ToolCall[]): Check[] {
  const taken: (ToolCall | undefined)[] = [];
  return wanted.map(({ name, arguments: values = {}, chained = [] }) => {
    const before = taken.at(-1);
    const named = calls.filter((call) => isNamed(call, name) && !taken.includes(call));
    const wrongIn = (call: ToolCall): string[] =>
      Object.keys(values).filter((key) => !sameValue(values[key] as Json, getAt(call.arguments, [key]), true));
    // A real tool may return another value than the case assumed, and passing that one on is right too.
    const isPassedOn = (call: ToolCall, key: string): boolean =>
      chained.includes(key) &&
      leavesOf(before?.result ?? null).some(
        ([, value]) => value !== null && sameValue(value, getAt(call.arguments, [key]), true),
      );
    const isInOrder = (call: ToolCall): boolean =>
      chained.length === 0 || !before || calls.indexOf(call) > calls.indexOf(before);
    const faultsOf = (call: ToolCall): string[] => wrongIn(call).filter((key) => !isPassedOn(call, key));
    const [best] = named.sort(
      (a, b) => faultsOf(a).length - faultsOf(b).length || Number(isInOrder(b)) - Number(isInOrder(a)),
    );
    const faults = best ? faultsOf(best) : [];
    taken.push(faults.every((key) => chained.includes(key)) ? best : undefined);

    const about = { name, expected: values, actual: best?.arguments };
    if (!best) {
      return byCode(
        'tools',
        false,
        `it did not call ${name}${calls.length > 0 ? `; it called ${[...new Set(calls.map((call) => call.name))].join(', ')}` : ''}`,
        about,
      );
    }
    if (!isInOrder(best)) {
      return byCode('tools', false, `it called ${name} before ${before?.name}, whose result it needs`, about);
    }
    const [key] = faults;
    if (key === undefined) return byCode('tools', true, `it called ${name} rightly`, about);
    const isUnknown =
      before !== undefined &&
      before.result === undefined &&
      faults.every((one) => chained.includes(one) && getAt(best.arguments, [one]) !== undefined);
    const said = `${name} got ${shown(getAt(best.arguments, [key]))} for ${key}, not ${shown(values[key])}`;
    return isUnknown
      ? byCode('tools', undefined, `${said}; report each call's result, or seed it through agent.setup`, about)
      : byCode('tools', false, said, about);
  });
}
