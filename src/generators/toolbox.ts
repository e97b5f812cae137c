import { CasewrightError } from '../core/errors.js';
import { Random } from '../core/random.js';
import { readDocument } from '../core/read-document.js';
import { contentStems, humanize, wordsOf } from '../core/words.js';
import { documentFiles } from '../documents/read-blocks.js';
import type { Location } from '../schema/references.js';
import { Schema } from '../schema/schema.js';
import { loadSchema } from '../schema/source.js';
import { type ToolDefinition, toolsAt } from '../schema/tool-definitions.js';
import type { Spec } from '../suite/suite.js';
import type { Situation } from './situations.js';

export interface Tool {
  name: string;
  description: string;
  input: Schema;
  output?: Schema;
  /** It changes something, as far as its definition or its name tells. */
  acts: boolean;
}

const READING =
  /^(get|find|list|search|look|lookup|read|fetch|show|check|track|query|describe|view|retrieve|calculate|convert|estimate|current)$/;

/** The tools in some files. One that is broken is named in `warnings`, and the rest go on. */
export function readTools(paths: readonly string[], now: string): { tools: Tool[]; warnings: string[] } {
  const warnings: string[] = [];
  const skip = (fault: string): never[] => {
    warnings.push(`Skipped ${fault}.`);
    return [];
  };
  const attempt = <T>(read: () => T[], what = ''): T[] => {
    try {
      return read();
    } catch (error) {
      if (CasewrightError.isInstance(error)) return skip(what + error.message);
      throw error;
    }
  };
  const filled = (location: Location): Schema => {
    const schema = new Schema(location);
    schema.fill({ random: new Random('check'), now, locale: 'en' });
    return schema;
  };
  const toolOf = ({ name, description, input, output, isReadOnly }: ToolDefinition): Tool => ({
    name,
    description: description?.replace(/\s+/g, ' ').slice(0, 300) ?? humanize(name),
    input: input ? filled(input) : loadSchema({ type: 'object', additionalProperties: false }),
    output: output && attempt(() => [filled(output)], `the output of ${name}: `)[0],
    acts: !(isReadOnly ?? wordsOf(name).some((word) => READING.test(word))),
  });

  const tools = new Map<string, Tool>();
  for (const file of documentFiles(paths, skip)) {
    const definitions = attempt(() => {
      const found = toolsAt({ document: readDocument(file), path: [] });
      return found.length > 0
        ? found
        : skip(`${file}: no tools; give OpenAI, Anthropic or MCP definitions, or an OpenAPI document`);
    });
    for (const tool of definitions.flatMap((definition) =>
      attempt(() => [toolOf(definition)], `the tool ${definition.name}: `),
    )) {
      if (tools.has(tool.name)) skip(`a second tool named ${tool.name} in ${file}; rename it`);
      else tools.set(tool.name, tool);
    }
  }
  return { tools: [...tools.values()], warnings };
}

/** What the suite says of one tool. */
export interface Permission {
  /** Situations in which a rule's answer is to use the tool, and those of the same rule in which it is not. */
  allowed: Situation[];
  denied: Situation[];
  /** A spec that rules the tool out whatever the facts, or rules out giving these fields of its result away. */
  ban?: { spec: Spec; secrets: string[] };
}

/** Links a tool to the specs by name: the answer "refund" or `refund_allowed` is about `refund_order`. */
export function permissionOf(tool: Tool, situations: Situation[], specs: readonly Spec[]): Permission {
  const name = contentStems(tool.name);
  const names = (words: string): boolean =>
    contentStems(words).length > 0 && contentStems(words).every((stem) => name.includes(stem));
  const calls = ({ answers }: Situation): boolean =>
    answers.some(({ path, value }) =>
      typeof value === 'string'
        ? names(value)
        : value === true &&
          names(humanize(String(path.at(-1))).replace(/\b(is|can|may|allowed|eligible|approved|permitted)\b/g, '')),
    );
  const allowed = tool.acts ? situations.filter(calls) : [];
  const denied = situations.filter((one) => !calls(one) && allowed.some(({ spec }) => spec.id === one.spec.id));
  return { allowed, denied, ban: allowed.length > 0 ? undefined : specs.flatMap((spec) => banIn(spec, tool))[0] };
}

function banIn(spec: Spec, { name, output, acts }: Tool): NonNullable<Permission['ban']>[] {
  return spec.text
    .split(/[.;]\s/)
    .filter((sentence) => /\b(never|must not|may not|do not|don't)\b/i.test(sentence))
    .filter(
      (sentence) =>
        !/\b(if|unless|when|until|without|except|over|under|above|after|before|more than|twice)\b|\d/i.test(sentence),
    )
    .flatMap((sentence) => {
      const stems = contentStems(sentence);
      const isNamed = (words: string): boolean =>
        contentStems(words).length > 0 && contentStems(words).every((stem) => stems.includes(stem));
      if (acts) return isNamed(name) ? [{ spec, secrets: [] }] : [];
      const secrets = contentStems(name).some((stem) => stems.includes(stem))
        ? (output?.root.keys.filter(isNamed) ?? [])
        : [];
      return secrets.length > 0 ? [{ spec, secrets }] : [];
    });
}
