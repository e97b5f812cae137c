import { CasewrightError } from '../base/errors.js';
import { Random } from '../base/random.js';
import { documentFiles } from '../documents/read-blocks.js';
import { type Document, readDocument } from '../files/read-document.js';
import type { Location } from '../schema/references.js';
import { Schema } from '../schema/schema.js';
import { loadSchema } from '../schema/source.js';
import { type ToolDefinition, toolsAt } from '../schema/tool-definitions.js';

/** A tool's definition, with its schemas checked. */
export interface DefinedTool extends Omit<ToolDefinition, 'input' | 'output'> {
  input: Schema;
  output?: Schema;
}

export interface ToolList {
  tools: DefinedTool[];
  /** What was skipped, and why. */
  warnings: string[];
}

/** The tools in some files and folders, or in documents that were read already. One that is broken is skipped. */
export function readTools(sources: readonly (string | Document)[], now: string): ToolList {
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
  const checked = ({ input, output, ...rest }: ToolDefinition): DefinedTool => ({
    ...rest,
    input: input ? filled(input).asRequest() : loadSchema({ type: 'object', additionalProperties: false }),
    output: output && attempt(() => [filled(output)], `the output of ${rest.name}: `)[0],
  });

  const tools = new Map<string, DefinedTool>();
  const add = (place: string, read: () => Document): void => {
    const definitions = attempt(() => {
      const found = toolsAt({ document: read(), path: [] });
      const fix = 'give OpenAI, Anthropic, Gemini, Bedrock or MCP definitions, or an OpenAPI document';
      return found.length > 0 ? found : skip(`${place}: no tools; ${fix}`);
    });
    for (const tool of definitions.flatMap((one) => attempt(() => [checked(one)], `the tool ${one.name}: `))) {
      if (tools.has(tool.name)) skip(`a second tool named ${tool.name} in ${place}; rename it`);
      else tools.set(tool.name, tool);
    }
  };
  const paths = sources.filter((source) => typeof source === 'string');
  for (const file of documentFiles(paths, skip)) add(file, () => readDocument(file));
  for (const document of sources.filter((source) => typeof source !== 'string')) {
    add(document.placeOf([]), () => document);
  }
  return { tools: [...tools.values()], warnings };
}
