import type { Json, JsonObject } from '../base/json.js';

/** In `after`, it stands for the customer's yes. Every other name there is a tool's. */
export const CONFIRMATION = 'confirmation';

export const MUSTS = ['once', 'never', 'may'] as const;

/** What a case holds an agent to beyond its answers: what it does, what it tells the customer, and what it leaves behind. */
export interface ExpectedDeeds {
  /** With this key, a write that matches no entry fails the case. */
  calls?: RuledCall[];
  says?: Saying[];
  /** By dotted path: the value once the conversation is over. */
  state?: JsonObject;
}

export interface RuledCall {
  tool: string;
  must: (typeof MUSTS)[number];
  /** By dotted path. Other arguments are free. */
  with?: JsonObject;
  /** Tools that must have succeeded earlier, and `confirmation`. */
  after?: string[];
  /** For a call that the facts allow and the conversation rules out: the name in `after` that can't be met. */
  lacks?: string;
  /** The spec whose rule says so. */
  spec?: string;
}

export interface Saying {
  value: string | number;
  /** It must be said ahead of the first call of this tool. */
  before?: string;
  spec?: string;
}

/** The deeds, a line each. */
export function deedsInWords({ calls = [], says = [], state = {} }: ExpectedDeeds): string[] {
  const shown = (value: Json): string => JSON.stringify(value);
  const verbs = { once: 'calls', may: 'may call', never: 'never calls' };
  return [
    ...calls.map(({ tool, must, with: values, after, lacks }) => {
      if (lacks === CONFIRMATION) return `never calls ${tool}, since the customer declines`;
      if (lacks !== undefined) return `never calls ${tool}, since ${lacks} has not succeeded`;
      const order = after?.length && must !== 'never' ? ` after ${after.join(', ')}` : '';
      return `${verbs[must]} ${tool}${values ? `(${shown(values)})` : ''}${order}`;
    }),
    ...says.map(({ value, before }) => `says ${shown(value)}${before ? ` before ${before}` : ''}`),
    ...Object.entries(state).map(([name, value]) => `leaves ${name} ${shown(value)}`),
  ];
}

export function hasDeeds({ calls, says, state }: ExpectedDeeds): boolean {
  return (calls ?? says ?? state) !== undefined;
}
