import { type Path, startsWithPath } from '../base/json.js';
import { nameInWords } from '../base/words.js';
import type { Field } from './field.js';
import type { MessageField } from './message-field.js';
import { ANNOTATIONS } from './node.js';

// A knob steers the model or the transport, and says nothing of the customer. A made-up value for one breaks a request.

const KNOB =
  /^(model( name| id)?|temperature|stream(ing)?|stream (options|mode)|top [pk]|max (\w+ )?tokens|\w+ penalty|(top )?logprobs|logit bias|stop sequences|tool choice|parallel tool calls|response format|reasoning effort|system prompt|(accepted )?output modes|jsonrpc)$/;
/** Beside a plain string these may be anything. Beside a list of messages they are the model's. */
const CHAT_KNOB = /^(n|seed|stop|tools|functions|system|instructions|store|thinking|trigger|message id)$/;

/** The keys that show a payload to be a framework's own request. */
const FRAMEWORK_KEYS = [
  ['messages', 'logit_bias'],
  ['input', 'previous_response_id'],
  ['messages', 'stop_sequences'],
  ['messages', 'inferenceConfig'],
  ['contents', 'generationConfig'],
  ['threadId', 'runId'],
  ['jsonrpc', 'params'],
  ['assistant_id', 'input'],
  ['newMessage', 'sessionId'],
  ['new_message', 'app_name'],
  ['inputTranscript', 'sessionState'],
  ['botAliasId', 'localeId'],
  ['inputText', 'agentAliasId'],
  ['inputText', 'actionGroup'],
  ['queryInput', 'queryParams'],
  ['queryResult', 'responseId'],
  ['fulfillmentInfo', 'sessionInfo'],
];
/** Where such a request carries the application's own data, if the schema describes any. */
const OWN_DATA = /^(input|state|state delta|forwarded props|context|metadata|(prompt )?session attributes)$/;

/** The knobs of a payload that has a message. In a framework's own request, all but the application's data is one. */
export function knobsOf(root: Field, message: MessageField): Path[] {
  const isFramework = FRAMEWORK_KEYS.some((keys) => keys.every((key) => root.keys.includes(key)));
  const isOwnData = (field: Field): boolean =>
    OWN_DATA.test(nameInWords(field.name)) && field.path.join() !== 'metadata';
  const isKnob = (field: Field): boolean => {
    const name = nameInWords(field.name);
    if (KNOB.test(name) || (!message.isPlain && CHAT_KNOB.test(name))) return true;
    if (!isFramework || (field.parent && isOwnData(field.parent))) return false;
    return !isOwnData(field) || field.keys.length === 0;
  };
  const isMarked = (field: Field): boolean => ANNOTATIONS.some((annotation) => field.declares(annotation));
  return message.path
    .map((_, depth) => root.at(message.path.slice(0, depth)))
    .flatMap((holder) => holder.keys.map((key) => holder.member(key)))
    .filter((field) => !startsWithPath(message.path, field.path) && isKnob(field))
    .filter((field) => !isMarked(field) && !field.descendants(200).some(isMarked))
    .map(({ path }) => path);
}
