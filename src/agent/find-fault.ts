import type { Json } from '../base/json.js';
import { selectIn } from './paths.js';
import { at, firstAt } from './pick.js';
import type { ParsedReply, Protocol } from './protocols/protocol.js';
import type { Body } from './read-body.js';
import { errorIn } from './read-plain.js';

interface Expecting {
  protocol?: Protocol;
  /** The top-level keys that hold answers. */
  graded: string[];
  streamEnd?: string;
}

export function describeError(error: Json): string {
  return `the agent reported an error: ${JSON.stringify(firstAt(error, 'message') ?? error)}`;
}

/** Why a reply is no whole answer: it broke off, or it reports an error, under whatever status. */
export function findFault(
  reading: ParsedReply,
  body: Body,
  { protocol, graded, streamEnd }: Expecting,
): string | undefined {
  // A gateway or a wrapper may report an error in its own way, whatever the protocol.
  const foreign = body.chunks.filter(({ event, data }) => protocol && !event && at(data, 'type') === undefined);
  const error = reading.error ?? foreign.map(({ data }) => errorIn(data, graded)).find(Boolean);
  // An HTTP status says more than its body, and an agent's own error more than the broken stream after it.
  if (body.fault !== undefined && !(error && body.isStream)) return body.fault;
  if (error) return describeError(error);
  if (streamEnd !== undefined && body.isStream) {
    const values = body.chunks.map(({ data }) => data);
    const hasEnded = selectIn(values, streamEnd).some((mark) => mark !== false && mark !== null);
    return hasEnded ? undefined : `the stream ended before any event had ${streamEnd}`;
  }
  const isCut = reading.isUnfinished && protocol?.recognises(body);
  return isCut ? `the ${body.isStream ? 'stream' : 'reply'} ended before the agent had finished` : undefined;
}
