import type { z } from 'zod';
import type { JobOptions } from '../app/job-options.js';
import type { Folder } from './folder.js';

export interface ToolContext {
  folder: Folder;
  /** The suite file that the call is about. */
  file: string;
  /** The model, the cache, the signal and the progress reports of this call. */
  job: JobOptions & Required<Pick<JobOptions, 'signal' | 'onEvent'>>;
}

/** One job of `app/`, as a coding agent sees it. */
export interface McpTool<Shape extends z.ZodRawShape = z.ZodRawShape> {
  name: string;
  description: string;
  input: Shape;
  /** `reads` changes no file, and can be asked for the rest of a long reply. `plays` sends requests to the user's agent. */
  effect: 'reads' | 'writes' | 'plays';
  /** Gives the lines of the reply, the most important first. */
  call(input: z.output<z.ZodObject<Shape>>, context: ToolContext): Promise<(string | false | undefined)[]>;
}

export function mcpTool<Shape extends z.ZodRawShape>(tool: McpTool<Shape>): McpTool {
  return tool as unknown as McpTool;
}

/** A title and its items, or nothing where there are none. */
export function listing(title: string, items: readonly string[], limit = Infinity): string[] {
  const more = items.length > limit ? [`- and ${items.length - limit} more`] : [];
  return items.length > 0 ? [title, ...items.slice(0, limit).map((item) => `- ${item}`), ...more] : [];
}
