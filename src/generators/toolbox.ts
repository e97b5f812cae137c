import { humanize } from '../base/words.js';
import type { Schema } from '../schema/schema.js';
import type { Spec, Suite } from '../suite/suite.js';
import { guessEffect } from '../tools/guess-effect.js';
import { type DefinedTool, readTools } from '../tools/read-tools.js';
import type { RuleCase } from './rule-cases.js';

export interface Tool {
  name: string;
  description: string;
  input: Schema;
  output?: Schema;
  /** It changes something, as far as the suite, its definition or its name tells. */
  acts: boolean;
}

/** When a tool may be called. */
export interface Permission {
  /** The facts on which a rule has the tool called, and those on which it must not be. */
  allowed: RuleCase[];
  denied: RuleCase[];
  /** A spec that rules the tool out whatever the facts, or rules out giving these fields of its result away. */
  ban?: { spec: Spec; secrets: string[] };
  /** No case may expect the call, since nothing tells when it would be right. */
  isUnknown?: boolean;
  /** A rule's `calls` names the tool. */
  isRuled?: true;
  /** For the user: what was guessed or left out, and what would settle it. */
  note?: string;
}

/** The tools in a generator's own files, or else the suite's. One that is broken is named in `warnings`. */
export function toolboxOf(suite: Suite, files: readonly string[] | undefined): { tools: Tool[]; warnings: string[] } {
  const { list, writes, declaresWrites } = suite.tools;
  const { tools, warnings } = files ? readTools(files, suite.now) : { tools: list, warnings: [] };
  const acts = ({ name, isReadOnly }: DefinedTool): boolean =>
    writes.includes(name) || !(declaresWrites || (isReadOnly ?? guessEffect(name) === 'read'));
  const toolOf = (tool: DefinedTool): Tool => ({
    name: tool.name,
    description: tool.description?.replace(/\s+/g, ' ').slice(0, 300) ?? humanize(tool.name),
    input: tool.input,
    output: tool.output,
    acts: acts(tool),
  });
  return { tools: tools.map(toolOf), warnings };
}
