import { CasewrightError } from '../base/errors.js';
import { getAt, getOwn, isObject, type Json, type JsonObject } from '../base/json.js';
import { textsIn } from '../base/texts-in.js';
import { suggest } from '../base/words.js';
import type { Env } from '../formats/events.js';
import { agentFault } from './agent.js';

/** `${VAR}` from the environment, or `{{path}}` from the case. With `?`, the path may be missing. */
const SLOT = /\$\{([A-Za-z_]\w*)\}|\{\{\s*([^\s{}?]+)(\?)?\s*\}\}/g;

export interface TemplateScope {
  variables: Record<string, Json | undefined>;
  env: Env;
}

/** The names of the environment variables that a part of the config uses. */
export function variablesIn(config: unknown): string[] {
  return [...new Set(textsIn(config).flatMap((text) => [...text.matchAll(SLOT)].flatMap(([, name]) => name ?? [])))];
}

/** The paths in a text's `{{slots}}`. */
export function slotsIn(text: string): string[] {
  return [...text.matchAll(SLOT)].flatMap(([, , path]) => path ?? []);
}

export function pathOfSlot(name: string): string[] {
  return name.split(/[.[\]]+/).filter(Boolean);
}

export function requireVariables(config: unknown, env: Env, key = 'agent'): void {
  const unset = variablesIn(config).find((name) => getOwn(env, name) === undefined);
  if (unset !== undefined) {
    throw new CasewrightError(
      'suite_invalid',
      `${key}: the environment variable ${unset} is not set; set it, or remove \${${unset}}`,
    );
  }
}

function lookUp(name: string, isOptional: boolean, { variables }: TemplateScope): Json | undefined {
  const path = pathOfSlot(name);
  const isOwn = Object.hasOwn(variables, path[0] ?? '');
  const value = getAt(isOwn ? (variables as JsonObject) : variables.payload, path);
  // The agent has not yet issued a session id on the first turn.
  if (value !== undefined || isOptional || (isOwn && name === 'session_id')) return value;
  const known = [...Object.keys(variables), ...Object.keys(isObject(variables.payload) ? variables.payload : {})];
  const fix = path.length === 1 ? suggest(name, known) : '';
  throw agentFault(
    `the template's {{${name}}} has no value in this case${fix}; write {{${name}?}} if it may be left out`,
  );
}

/** One pass, so that nothing in a case's text is ever read as a slot. `escape` is applied to the case's values. */
export function fillText(
  template: string,
  scope: TemplateScope,
  encode: (text: string) => string = (text) => text,
): string {
  return template.replace(SLOT, (_, variable?: string, name = '', optional?: string) => {
    if (variable !== undefined) return getOwn(scope.env, variable) ?? '';
    const value = lookUp(name, optional !== undefined, scope);
    return encode(typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
  });
}

/** A string that is one slot takes the value's own type. A member whose optional slot is missing is left out. */
export function fill(template: Json, scope: TemplateScope): Json | undefined {
  if (Array.isArray(template)) return template.map((item) => fill(item, scope)).filter((item) => item !== undefined);
  if (isObject(template)) {
    const members = Object.entries(template).map(([key, member]) => [key, fill(member, scope)]);
    return Object.fromEntries(members.filter(([, member]) => member !== undefined));
  }
  if (typeof template !== 'string') return template;
  const [slot] = template.matchAll(SLOT);
  const name = slot?.[0] === template ? slot[2] : undefined;
  return name === undefined ? fillText(template, scope) : lookUp(name, slot?.[3] !== undefined, scope);
}
