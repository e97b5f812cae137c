import type { LanguageModel } from 'ai';
import { CasewrightError } from '../core/errors.js';

export type SdkModel = Exclude<LanguageModel, string>;

export interface Connection {
  baseUrl?: string;
  /** For `compatible:`. The other providers read their own variables. */
  apiKey?: string;
}

type Connect = (name: string, connection: Connection) => Promise<SdkModel>;

async function compatible(provider: string, name: string, baseURL: string, apiKey?: string): Promise<SdkModel> {
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  // Without `supportsStructuredOutputs` the adapter drops the schema.
  return createOpenAICompatible({ name: provider, baseURL, apiKey, supportsStructuredOutputs: true })(name);
}

/** Each SDK loads only when its provider is named. */
export const PROVIDERS: Record<string, Connect> = {
  openai: async (name, { baseUrl }) => (await import('@ai-sdk/openai')).createOpenAI({ baseURL: baseUrl }).chat(name),
  anthropic: async (name, { baseUrl }) =>
    (await import('@ai-sdk/anthropic')).createAnthropic({ baseURL: baseUrl })(name),
  google: async (name, { baseUrl }) =>
    (await import('@ai-sdk/google')).createGoogleGenerativeAI({ baseURL: baseUrl })(name),
  azure: async (name, { baseUrl }) => (await import('@ai-sdk/azure')).createAzure({ baseURL: baseUrl }).chat(name),
  bedrock: async (name, { baseUrl }) =>
    (await import('@ai-sdk/amazon-bedrock')).createAmazonBedrock({ baseURL: baseUrl })(name),
  ollama: (name, { baseUrl = 'http://127.0.0.1:11434' }) =>
    compatible('ollama', name, baseUrl.replace(/(\/v1)?\/?$/, '/v1')),
  compatible: async (name, { baseUrl, apiKey }) => {
    if (baseUrl !== undefined) return compatible('compatible', name, baseUrl, apiKey);
    throw new CasewrightError(
      'option_invalid',
      `compatible:${name} needs the server's address; add --base-url http://HOST:PORT/v1`,
    );
  },
};
