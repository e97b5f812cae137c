import { a2a } from './a2a.js';
import { adk } from './adk.js';
import { agUi } from './ag-ui.js';
import { aiSdk } from './ai-sdk.js';
import { anthropic } from './anthropic.js';
import { langGraph } from './langgraph.js';
import { openAiChat } from './openai-chat.js';
import { openAiResponses } from './openai-responses.js';

/** A reply that none of these recognises is plain JSON, SSE or NDJSON, which `read-plain.ts` reads. */
export const PROTOCOLS = [openAiChat, openAiResponses, anthropic, aiSdk, agUi, a2a, langGraph, adk];
