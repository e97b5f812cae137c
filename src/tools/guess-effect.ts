import { nameInWords } from '../base/words.js';

const READS =
  'get|find|list|search|look|lookup|read|fetch|show|check|track|query|describe|view|retrieve|calculate|convert|estimate|current|think|verify|validate|status';
const WRITES =
  'add|approve|assign|book|cancel|change|charge|clear|close|create|delete|drop|edit|issue|mark|modify|patch|pay|post|put|refund|remove|reset|save|send|set|submit|switch|toggle|transfer|update|write';

const OPENS_WITH_WRITE = new RegExp(String.raw`(^|\b(and|or|then) )(${WRITES})\b`);
const FIRST_VERB = new RegExp(String.raw`\b(?:(${READS})|${WRITES})\b`);
/** Before the last word of `jira_issue_search` or `refund_status`, these are things and no deeds. */
const THINGS_READ =
  /\b(book|charge|issue|refund|transfer)\b(?=.* (find|get|list|lookup|read|retrieve|search|status)$)|^change(?= .* lookup$)/g;
/** "Check in" is a deed, and "check in stock" a lookup. */
const CHECKS_IN = /\bcheck (in|out)\b(?! (of )?stock)/;

/** Where nothing says what a tool does, an English name is the only hint. Undefined where that leaves doubt. */
export function guessEffect(tool: string): 'read' | 'write' | undefined {
  const words = nameInWords(tool);
  const name = /\b(and|or|then)\b/.test(words) ? words : words.replace(THINGS_READ, 'thing');
  if (OPENS_WITH_WRITE.test(name)) return 'write';
  // The first verb counts: `get_refund` is a read, and `todo_add_to_list` is none.
  const [, read] = FIRST_VERB.exec(name) ?? [];
  return read === undefined || (read === 'check' && CHECKS_IN.test(name)) ? undefined : 'read';
}
