import type { Expected } from './case.js';
import { formatPath, type Json, leavesOf, type Path } from './json.js';

/** False for a filler: a field that `ungraded` names, or one inside it. */
export function isGraded({ ungraded = [] }: Expected, path: Path): boolean {
  const name = formatPath(path);
  return !ungraded.some((filler) => name === filler || name.startsWith(`${filler}.`));
}

/** The answers that a case holds the agent to. */
export function gradedFields(expected: Expected): [Path, Json][] {
  return leavesOf(expected.fields ?? {}, true).filter(([path]) => path.length > 0 && isGraded(expected, path));
}
