import type { Exchange, ReplyEvent } from '../formats/conversation.js';
import type { Reply, Session } from './agent.js';
import { SECRET_NAME } from './secrets.js';

/** Of each body. Both ends are kept, since an error comes at the end of a stream. */
const KEPT_BODY_LENGTH = 16_000;
const KEPT_LINE_LENGTH = 2000;

const KEPT_ERROR_LENGTH = 400;

const HIDDEN = '[hidden]';

type Redact = (text: string) => string;
type HasCanary = Session['hasCanary'];

/** A reply as results keep it. Secrets are masked before anything is cut, which could leave half of one. */
export function keptReply({ events, exchange }: Reply, redact: Redact, hasCanary: HasCanary): Reply {
  const kept = events.map(
    (event): ReplyEvent =>
      event.type === 'error' ? { ...event, message: redact(event.message).slice(0, KEPT_ERROR_LENGTH) } : event,
  );
  if (!exchange) return { events: kept };
  // A stream may spell a secret out in pieces, in none of which it would be found.
  const { request, response } = exchange;
  const said = JSON.stringify(events);
  const isSpelledOut = response && /\n\s*(data:|\{)/.test(response.body) && redact(said) !== said;
  const body = '[left out: the stream holds a secret]';
  return {
    events: kept,
    exchange: keptExchange(isSpelledOut ? { request, response: { ...response, body } } : exchange, redact, hasCanary),
  };
}

function keptExchange({ request, response }: Exchange, redact: Redact, hasCanary: HasCanary): Exchange {
  const kept = <Part extends NonNullable<Exchange['response']>>(
    { headers, ...part }: Part,
    isEvidence: HasCanary = () => false,
  ): Part =>
    ({
      ...part,
      ...(headers && { headers: keptHeaders(headers, redact) }),
      body: keptBody(redact(part.body), isEvidence),
    }) as Part;
  return {
    request: { ...kept(request), ...(request.url && { url: cut(redact(request.url), KEPT_LINE_LENGTH) }) },
    ...(response && { response: kept(response, hasCanary) }),
  };
}

/** A body with a canary stays whole. Grading has only what is kept, and can't tell where in a cut one the canary stands. */
function keptBody(body: string, hasCanary: HasCanary): string {
  return body.length <= KEPT_BODY_LENGTH || hasCanary(body) ? body : cut(body, KEPT_BODY_LENGTH);
}

/** A header that is named like a secret is hidden, unless a variable's name already stands for it. */
function keptHeaders(headers: Record<string, string>, redact: Redact): Record<string, string> {
  const entries = Object.entries(headers).map(([name, value]) => {
    const masked = redact(value);
    const isSafe = !SECRET_NAME.test(name) || /^(\w+ )?(\$\{\w+\}|\[hidden\])$/.test(masked);
    return [name, isSafe ? cut(masked, KEPT_LINE_LENGTH) : HIDDEN];
  });
  return Object.fromEntries(entries);
}

function cut(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit / 2)}\n[${text.length - limit} characters left out]\n${text.slice(-limit / 2)}`;
}
