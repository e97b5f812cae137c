import { groupBy } from '../../base/lists.js';
import { isStatement, type PolicyPart } from '../../documents/policy/read-policy.js';
import { MAX_ID_LENGTH, type PolicyGroup } from './outline.js';

/** A longer section seldom holds a single decision. */
const MAX_STATEMENTS = 14;

/**
 * One group for each section, cut between paragraphs where it is long. Text under no heading gives a group for each
 * paragraph, since a policy's general rules stand there. With `only`, the other statements are left out.
 */
export function groupByStructure(policy: readonly PolicyPart[], only?: ReadonlySet<PolicyPart>): PolicyGroup[] {
  const groups: PolicyPart[][] = [];
  let open: PolicyPart[] | undefined;
  for (const paragraph of paragraphsOf(policy)) {
    const [first] = paragraph as [PolicyPart];
    const wanted = paragraph.filter((part) => isStatement(part) && (only?.has(part) ?? true));
    const goesOn = first.section.length > 0 && first.section.join('\n') === open?.[0]?.section.join('\n');
    if (wanted.length === 0) open = undefined;
    else if (open && goesOn && open.length + wanted.length <= MAX_STATEMENTS) open.push(...wanted);
    else {
      open = wanted;
      groups.push(open);
    }
  }
  return groups.map((parts) => {
    const [{ section, text }] = parts as [PolicyPart];
    return { name: nameOf(section) || keywordsOf(text), role: 'decision', parts };
  });
}

/** The last heading, with the one above it where both fit in an id. */
function nameOf(section: string[]): string {
  const both = section.slice(-2).join(' ');
  return both.length > MAX_ID_LENGTH ? (section.at(-1) as string) : both;
}

/** The three longest words of its start, which in any language are likelier than the first three to say what it is about. */
function keywordsOf(text: string): string {
  const words = [...new Set(text.toLowerCase().match(/[\p{L}\p{M}]+/gu))].slice(0, 16);
  const longest = words.toSorted((a, b) => b.length - a.length).slice(0, 3);
  return words.filter((word) => longest.includes(word)).join(' ');
}

/** Each heading, and each paragraph with the list that follows it. */
function paragraphsOf(policy: readonly PolicyPart[]): PolicyPart[][] {
  const joined: PolicyPart[][] = [];
  for (const parts of groupBy(policy, ({ paragraph }) => paragraph).values()) {
    const [first] = parts as [PolicyPart];
    const before = joined.at(-1);
    const lead = before?.[0];
    // A list with no sentence to lead it, as a policy's numbered clauses are, can be cut between its items.
    const belongs = lead && isStatement(lead) && first.depth > lead.depth;
    const sharesLine = before?.at(-1)?.lines.last === first.lines.first && lead && isStatement(lead);
    if (before && isStatement(first) && (belongs || sharesLine)) before.push(...parts);
    else joined.push([...parts]);
  }
  return joined;
}
