import { type JsonObject, leavesOf, type Path, startsWithPath } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import type { Expected } from '../formats/case.js';
import { isGraded } from '../formats/graded.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import { isVagueText } from '../schema/plausible-text.js';

const PLACEHOLDER = '(ungraded)';

/** The schema demands a value even for an answer that nobody knows. Where that is free text, it says what it is. */
export function withUngradedTexts(expected: Expected, rulebook: Rulebook): Expected {
  if (!expected.fields || !expected.ungraded) return expected;
  const ruled = [...rulebook.pathsRead, ...rulebook.rules.flatMap(({ outputs }) => outputs.map(({ path }) => path))];
  const isFiller = (path: Path): boolean => {
    const field = rulebook.schema.payload.root.at(path);
    return (
      !isGraded(expected, path) &&
      !ruled.some((other) => startsWithPath(path, other.slice(1))) &&
      !field.selectsBranch &&
      !field.parent?.keyword('uniqueItems') &&
      field.possible.every((node) => (node.enum ?? node.pattern ?? node.format) === undefined) &&
      field.allows(PLACEHOLDER) &&
      isVagueText(path, undefined, field.description)
    );
  };
  const fillers = leavesOf(expected.fields).filter(([path, value]) => typeof value === 'string' && isFiller(path));
  const fields = fillers.reduce((all, [path]) => withValue(all, path, PLACEHOLDER) as JsonObject, expected.fields);
  return { ...expected, fields };
}
