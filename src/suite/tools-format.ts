import { z } from 'zod';
import { commandLine } from '../agent/agent-config.js';
import { expression, paths, text } from './settings-format.js';

const answer = z.strictObject({
  if: expression.optional().describe('A CEL condition, which can read args. Where it is false, nothing is found.'),
  returns: z.unknown().optional().describe('CEL, or keys and lists with CEL for their values.'),
});

const mcpServer = z
  .strictObject(
    {
      url: text.optional().describe('May hold ${VAR}.'),
      headers: z.record(z.string(), z.coerce.string()).optional(),
      command: commandLine.optional(),
    },
    'must have "url" or "command"',
  )
  .refine(
    ({ url, command }) => (url === undefined) !== (command === undefined),
    'must have "url" or "command", not both',
  );

/** The `tools` key of a suite. docs/tools.md describes it. */
export const toolsFormat = z.strictObject({
  file: paths.describe("Files of the agent's tool definitions."),
  mcp: mcpServer.optional().describe('An MCP server, whose list of tools is read when the suite loads.'),
  writes: z.array(text).optional().describe('The tools that change something.'),
  hand_overs: z.array(text).optional().describe('The writes that only pass the matter to a person.'),
  results: z
    .record(z.string(), z.union([answer, z.array(answer).min(1)], 'must have "if" and "returns", or list several such'))
    .nullish()
    .describe('What each tool answers. With this key, Casewright serves the tools.'),
  address: text
    .optional()
    .describe(
      'For an agent that can be given only one address, such as http://127.0.0.1:8765. Cases run one at a time.',
    ),
});

export type ToolsFormat = z.output<typeof toolsFormat>;
export type AnswerFormat = z.output<typeof answer>;
