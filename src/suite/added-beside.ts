import { jsonEqual } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import type { PolicyPart } from '../documents/policy/read-policy.js';

interface Passage {
  role: string;
  state: string;
  parts: PolicyPart[];
}

/**
 * The new statements that nothing cites, by the spec's passage that they stand beside. An exception is often added after
 * the lines that it overrules, and leaves them as they were.
 */
export function addedBeside<One extends Passage>(
  passages: One[],
  policy: PolicyPart[],
  isNew: (part: PolicyPart) => boolean,
): Map<One | undefined, PolicyPart[]> {
  const cited = new Set(passages.flatMap(({ parts }) => parts));
  const recorded = passages
    .filter(({ role, state }) => role === 'spec' && state !== 'new')
    .sort((a, b) => startOf(a) - startOf(b));
  const ownerOf = ({ section, lines }: PolicyPart): One | undefined => {
    const near = recorded.filter(({ parts }) =>
      parts.some((part) => part.level === undefined && isUnder(section, part)),
    );
    return near.findLast((one) => startOf(one) <= lines.first) ?? near[0];
  };
  return groupBy(
    policy.filter((part) => part.level === undefined && !cited.has(part) && isNew(part)),
    ownerOf,
  );
}

const startOf = ({ parts }: Passage): number => parts[0]?.lines.first ?? 0;

/** A new subsection, such as "Exceptions", belongs to the section above it. */
function isUnder(section: string[], part: PolicyPart): boolean {
  return jsonEqual(part.section.length > 0 ? section.slice(0, part.section.length) : section, part.section);
}
