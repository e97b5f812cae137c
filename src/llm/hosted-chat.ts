import { type generateText, jsonSchema, type ModelMessage, type ToolResultPart, type ToolSet, tool } from 'ai';
import type { Json } from '../base/json.js';
import type { ChatResult, ChatSetting, ChatStep, ToolChat } from './tool-chat.js';

export type Generate = (
  request: { system?: string; messages: ModelMessage[]; tools: ToolSet },
  signal: AbortSignal,
) => ReturnType<typeof generateText<ToolSet>>;

/** A conversation through the provider's own tool calling. */
export class HostedChat implements ToolChat {
  private readonly messages: ModelMessage[] = [];
  private readonly tools: ToolSet = {};
  /** The suite's name of each tool, by the name that the provider knows. */
  private readonly names = new Map<string, string>();
  private readonly system: string | undefined;
  private open: { toolCallId: string; toolName: string }[] = [];

  constructor(
    { instructions, session, tools }: ChatSetting,
    private readonly generate: Generate,
  ) {
    this.system = [instructions, session].filter(Boolean).join('\n\n') || undefined;
    for (const { name, description, input } of tools) {
      // Providers allow fewer characters in a name than MCP and OpenAPI do.
      let allowed = name.replace(/[^\w-]/g, '_').slice(0, 64);
      if (this.names.has(allowed)) allowed = `${allowed.slice(0, 59)}_${this.names.size}`;
      this.names.set(allowed, name);
      this.tools[allowed] = tool({
        description,
        inputSchema: jsonSchema({ properties: {}, ...input, type: 'object' }),
      });
    }
  }

  async next(given: string | ChatResult[], signal: AbortSignal): Promise<ChatStep> {
    const { messages, system, tools } = this;
    messages.push(
      typeof given === 'string' ? { role: 'user', content: given } : { role: 'tool', content: this.resultsOf(given) },
    );
    const { text, reasoningText, toolCalls, response } = await this.generate({ system, messages, tools }, signal);
    // These keep what a provider wants back, such as the signature of its reasoning.
    messages.push(...response.messages.filter(({ role }) => role === 'assistant'));
    this.open = toolCalls;
    const calls = toolCalls.map(({ toolName, input }) => ({
      name: this.names.get(toolName) ?? toolName,
      arguments: (input ?? {}) as Json,
    }));
    return { text, reasoning: reasoningText, calls };
  }

  private resultsOf(results: ChatResult[]): ToolResultPart[] {
    return this.open.map(({ toolCallId, toolName }, index) => {
      const given = results[index] as ChatResult;
      const output =
        'result' in given
          ? ({ type: 'json', value: given.result } as const)
          : ({ type: 'error-json', value: { error: given.error } } as const);
      return { type: 'tool-result', toolCallId, toolName, output };
    });
  }
}
