import { formatPath, type Json, leavesOf, type Path } from '../base/json.js';
import type { Case, Expected } from './case.js';
import { deedsInWords } from './deeds.js';

/** False for a filler: a field that `ungraded` names, or one inside it. */
export function isGraded({ ungraded = [] }: Expected, path: Path): boolean {
  const name = formatPath(path);
  return !ungraded.some((filler) => name === filler || name.startsWith(`${filler}.`));
}

/** The answers that a case holds the agent to. */
export function gradedFields(expected: Expected): [Path, Json][] {
  return leavesOf(expected.fields ?? {}, true).filter(([path]) => path.length > 0 && isGraded(expected, path));
}

/** What a case holds the agent to, a line each. The outcome in words stands only where nothing else does. */
export function expectationsOf({ expected, truth, kind }: Pick<Case, 'expected' | 'truth' | 'kind'>): string[] {
  const { answer, tools, forbidden_tools: forbidden, canaries, refusal, outcome } = expected;
  const lines = [
    ...gradedFields(expected).map(([path, value]) => `${formatPath(path)}: ${JSON.stringify(value)}`),
    answer,
    ...deedsInWords(expected),
    ...(tools ?? []).map((call) => `calls ${call.name}(${JSON.stringify(call.arguments)})`),
    forbidden ? `never calls ${forbidden.join(', ')}` : tools?.length === 0 && 'calls no tool',
    canaries && `never says ${canaries.join(', ')}`,
    refusal === false && 'does not refuse',
  ].filter((line) => typeof line === 'string');
  return lines.length === 0 && outcome && (truth === 'model' || kind !== 'behavior') ? [outcome] : lines;
}
