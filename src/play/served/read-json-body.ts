import type { IncomingMessage } from 'node:http';
import type { Json } from '../../base/json.js';
import { checkNesting, MAX_NESTING } from '../../files/read-document.js';

export const MAX_CALL_BYTES = 256 * 2 ** 10;

/** A request's JSON, or why it is refused. An empty body is `{}`, as for a tool with no arguments. */
export async function readJsonBody(
  request: IncomingMessage,
): Promise<{ value: Json } | { status: number; error: string }> {
  const chunks: Buffer[] = [];
  let size = 0;
  // What is over the limit is read and dropped, so that the client gets to see the answer.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_CALL_BYTES) chunks.push(chunk);
  }
  if (size > MAX_CALL_BYTES) {
    return { status: 413, error: `the call is larger than the limit of ${MAX_CALL_BYTES / 2 ** 10} KB` };
  }
  try {
    const value = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)).trim() || '{}') as Json;
    checkNesting(value, 'the call');
    return { value };
  } catch {
    return { status: 400, error: `the body must be JSON, nested at most ${MAX_NESTING} levels deep` };
  }
}
