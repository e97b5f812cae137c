import type { LanguageModel } from 'ai';
import { CasewrightError } from '../base/errors.js';
import { networkFetch } from '../base/network.js';
import { azureSettings } from './azure.js';
import { chatFetch } from './chat-fetch.js';
import { withToolFallback } from './forced-tool.js';

export type SdkModel = Exclude<LanguageModel, string>;

export interface Connection {
  baseUrl?: string;
  /** For `compatible:`. The other providers read their own variables. */
  apiKey?: string;
}

type Connect = (name: string, connection: Connection) => Promise<SdkModel>;

/** Each SDK loads only when its provider is named. */
export const PROVIDERS: Record<string, Connect> = {
  async openai(name, { baseUrl }) {
    const { createOpenAI } = await import('@ai-sdk/openai');
    return createOpenAI({ baseURL: baseUrl, fetch: chatFetch }).chat(name);
  },
  async anthropic(name, { baseUrl }) {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    return createAnthropic({ baseURL: baseUrl, fetch: networkFetch })(name);
  },
  async google(name, { baseUrl }) {
    const { createGoogleGenerativeAI } = await import('@ai-sdk/google');
    return createGoogleGenerativeAI({ baseURL: baseUrl, fetch: networkFetch })(name);
  },
  async azure(name, { baseUrl }) {
    const { createAzure } = await import('@ai-sdk/azure');
    return createAzure(azureSettings(baseUrl)).chat(name);
  },
  async bedrock(name, { baseUrl }) {
    const { createAmazonBedrock } = await import('@ai-sdk/amazon-bedrock');
    return createAmazonBedrock({ baseURL: baseUrl, fetch: networkFetch })(name);
  },
  async ollama(name, { baseUrl = 'http://127.0.0.1:11434' }) {
    const { ollamaFetch } = await import('./ollama.js');
    const root = baseUrl.replace(/(\/v1)?\/?$/, '');
    return (await compatible({ name: 'ollama', baseURL: `${root}/v1`, fetch: ollamaFetch(root) }))(name);
  },
  async compatible(name, { baseUrl, apiKey }) {
    if (baseUrl === undefined) {
      const message = `compatible:${name} needs the server's address; add --base-url http://HOST:PORT/v1`;
      throw new CasewrightError('option_invalid', message);
    }
    const fetch = withToolFallback(chatFetch);
    return (await compatible({ name: 'compatible', baseURL: baseUrl, apiKey, fetch }))(name);
  },
};

async function compatible(settings: {
  name: string;
  baseURL: string;
  apiKey?: string;
  fetch: typeof fetch;
}): Promise<(name: string) => SdkModel> {
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  // Without `supportsStructuredOutputs` the adapter drops the schema.
  return createOpenAICompatible({ ...settings, supportsStructuredOutputs: true });
}
