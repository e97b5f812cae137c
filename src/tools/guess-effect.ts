import { nameInWords } from '../base/words.js';

const READS =
  'get|find|list|search|look|lookup|read|fetch|show|check|track|query|describe|view|retrieve|calculate|convert|estimate|current|think|verify|validate|status';
const WRITES =
  'add|approve|assign|book|cancel|change|charge|clear|close|create|delete|drop|edit|issue|mark|modify|pay|refund|remove|reset|save|send|set|submit|transfer|update|write';

const OPENS_WITH_WRITE = new RegExp(String.raw`(^|\b(and|or|then) )(${WRITES})\b`);
const FIRST_VERB = new RegExp(String.raw`\b(?:(${READS})|${WRITES})\b`);
/** Here the first word is a thing, and no deed. */
const THING_READ = /^(book|charge|issue|refund|transfer) (find|get|list|lookup|search|status)$/;
/** "Check in" is a deed, and "check in stock" a lookup. */
const CHECKS_IN = /\bcheck (in|out)\b(?! (of )?stock)/;

/** Where nothing says what a tool does, an English name is the only hint. Undefined where that leaves doubt. */
export function guessEffect(tool: string): 'read' | 'write' | undefined {
  const name = nameInWords(tool);
  if (THING_READ.test(name)) return 'read';
  if (OPENS_WITH_WRITE.test(name)) return 'write';
  // The first verb counts: `get_refund` is a read, and `todo_add_to_list` is none.
  const [, read] = FIRST_VERB.exec(name) ?? [];
  return read === undefined || (read === 'check' && CHECKS_IN.test(name)) ? undefined : 'read';
}
