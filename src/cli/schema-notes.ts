import { formatPath } from '../base/json.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import { nameOf } from '../schema/scene.js';

const MAX_NAMED = 6;

/** What was decided about the payload without the suite saying so. */
export function schemaNotes({ schema, pathsRead }: Rulebook): string[] {
  const { message, knobs } = schema;
  const notes: string[] = [];
  if (!message) {
    notes.push('No field carries the message, so it goes to story.message. Mark one with x-casewright-is-message.');
  } else if (message.chosenBy !== 'annotation') {
    const sign = message.chosenBy === 'shape' ? 'shape' : 'name';
    notes.push(`The message goes in ${formatPath(message.path) || 'input'}, going by its ${sign}.`);
  }
  const optional = knobs.filter((path) => !schema.fieldAt(path).isRequired).map(nameOf);
  if (optional.length > 0) {
    const more = optional.length > MAX_NAMED ? ` and ${optional.length - MAX_NAMED} more` : '';
    notes.push(`Left out unless a rule reads them: ${optional.slice(0, MAX_NAMED).join(', ')}${more}.`);
  }
  for (const field of knobs.map((path) => schema.fieldAt(path))) {
    const isGiven = field.values ?? field.keyword('default') ?? field.keyword('examples');
    if (/^model/.test(field.name) && field.isRequired && !isGiven) {
      notes.push(
        `The schema has no default for ${field.name}, so it is made up. Add one, or set agent.model and agent.protocol.`,
      );
    }
  }
  for (const name of new Set(pathsRead.filter((path) => schema.isReadOnly(path)).map(nameOf))) {
    notes.push(`warning: ${name} is readOnly, but a rule reads it, so it is sent; move it to "facts" to keep it back`);
  }
  return notes;
}
