import { type Path, startsWithPath } from '../base/json.js';
import { textsIn } from '../base/texts-in.js';
import type { AgentConfig } from './agent-config.js';
import { pathOfSlot, slotsIn } from './template.js';

/** In a template these hide a payload's fields of the same names. */
const OF_THE_TURN = ['message', 'messages', 'history'];

/** Whether a field of the payload can reach the agent. A `body` template sends only what it names. */
export function sendsField(config: AgentConfig | undefined, field: Path, isContext: boolean): boolean {
  if (config?.body === undefined) return true;
  const { setup, session } = config;
  // These send their usual body where they have no template.
  if ((setup && setup.body === undefined) || (isContext && session?.start && session.start.body === undefined))
    return true;
  const wholes = ['payload', isContext ? 'context' : 'input'];
  return textsIn(config)
    .flatMap(slotsIn)
    .map(pathOfSlot)
    .filter(([name = '']) => !OF_THE_TURN.includes(name))
    .some((slot) => startsWithPath(field.map(String), wholes.includes(slot[0] ?? '') ? slot.slice(1) : slot));
}
