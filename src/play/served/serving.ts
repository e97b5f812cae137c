import { isModelAgent } from '../../agent/agent-config.js';
import type { JsonObject } from '../../base/json.js';
import type { Schema } from '../../schema/schema.js';
import type { Suite } from '../../suite/suite.js';
import type { ToolAnswer } from '../../suite/suite-tools.js';

/** One tool, as it is served. */
export interface ServedTool {
  name: string;
  description?: string;
  input: JsonObject;
  output?: JsonObject;
  /** Absent where the suite does not say. */
  isReadOnly?: boolean;
  answers: ToolAnswer[];
}

/** All that serving needs of a suite, as JSON. */
export interface Serving {
  tools: ServedTool[];
  /** The one address of an agent that can be given no other, with `${VAR}` as it was written. */
  address?: string;
}

/** Undefined for a suite whose agent has tools of its own. */
export function servingOf({ tools, agent }: Suite): Serving | undefined {
  const { list, writes, declaresWrites, results, isServed, address } = tools;
  if (!isServed && !isModelAgent(agent)) return undefined;
  const served = list.map(({ name, description, input, output, isReadOnly }) => ({
    name,
    description,
    input: plain(input),
    output: output && plain(output),
    isReadOnly: writes.includes(name) || declaresWrites ? !writes.includes(name) : isReadOnly,
    answers: results.get(name) ?? [],
  }));
  return { tools: served, address };
}

/** As people write it, since not every provider takes a list for a type, or an empty `$defs`. */
function plain({ standalone }: Schema): JsonObject {
  const single = (key: string, value: unknown): unknown =>
    key === 'type' && Array.isArray(value) && value.length === 1 ? value[0] : value;
  const { $defs, ...root } = JSON.parse(JSON.stringify(standalone, single)) as JsonObject;
  return Object.keys($defs ?? {}).length > 0 ? { ...root, $defs: $defs ?? {} } : root;
}
