import type { ReasoningEvent, ReplyEvent } from '../formats/conversation.js';

const TAG = /<(\/?)think(?:ing)?>/gi;

/** Makes reasoning of what a model put between `<think>` tags in its text. */
export function splitThinking(event: ReplyEvent): ReplyEvent[] {
  if (event.type !== 'agent' || !/<\/?think/i.test(event.text)) return [event];
  const { text } = event;
  const [thoughts, said]: [ReasoningEvent[], string[]] = [[], []];
  let [from, opened] = [0, -1];
  for (const { 0: tag, 1: isClosing, index } of text.matchAll(TAG)) {
    if (!isClosing && opened < 0) opened = index;
    // Some chat templates write the opening tag themselves, so the text begins inside the block.
    if (!isClosing || (opened < 0 && from > 0)) continue;
    said.push(text.slice(from, Math.max(opened, 0)));
    // A page that hides such blocks finds none here, so the customer may see these words.
    thoughts.push({ ...thoughtOf(text.slice(Math.max(opened, 0), index)), ...(opened < 0 && { shown: true }) });
    [from, opened] = [index + tag.length, -1];
  }
  // A block that opens the text and never closes was cut short. Anywhere else, such a tag is only being talked about.
  if (opened >= 0 && text.slice(0, opened).trim() === '') thoughts.push(thoughtOf(text.slice(from)));
  else said.push(text.slice(from));
  return [...thoughts.filter((thought) => thought.text !== ''), { ...event, text: said.join('').trim() }];
}

/** What a customer may see of a text. */
export function withoutThinking(text: string): string {
  return splitThinking({ type: 'agent', text })
    .flatMap((part) => (part.type === 'agent' || (part.type === 'reasoning' && part.shown) ? part.text : []))
    .join('\n');
}

function thoughtOf(block: string): ReasoningEvent {
  return { type: 'reasoning', text: block.replace(TAG, '').trim() };
}
