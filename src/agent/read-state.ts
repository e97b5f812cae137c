import { isObject, type Json } from '../base/json.js';
import { agentFault } from './agent.js';
import { select } from './paths.js';

/** The state in what `agent.state` answered: all of it, or what `path` picks. */
export function stateIn(reply: Json | undefined, path: string | undefined): Json {
  const [state] = path === undefined ? [reply] : select(reply ?? null, path);
  if (isObject(state)) return state;
  throw agentFault(path === undefined ? 'its reply is no JSON object' : `its reply has no object at ${path}`);
}
