import { listen, pieces } from './listen.js';

function eventsOf({ reasoning, text, call, arguments: values, error }, script) {
  if (error) return [{ type: 'error', message: error }];
  if (reasoning) return pieces(reasoning).map((piece) => ({ type: 'thinking', text: piece }));
  if (!call) return pieces(text).map((piece) => ({ type: 'token', text: piece }));
  return [
    { type: 'tool_call', id: call, name: call },
    ...pieces(JSON.stringify(values)).map((piece) => ({ type: 'tool_call_delta', id: call, arguments: piece })),
    { type: 'tool_result', id: call, content: JSON.stringify(script.result(call)) },
  ];
}

function wholeOf(steps, script) {
  const all = (key) => steps.flatMap((step) => step[key] ?? []);
  const calls = steps.filter(({ call }) => call);
  return {
    reasoning: all('reasoning').join(''),
    tool_calls: calls.map(({ call, arguments: values }) => ({
      name: call,
      arguments: values,
      result: script.result(call),
    })),
    reply: all('text').join('\n'),
    error: all('error')[0] ?? null,
  };
}

/** Agents of people's own, which have no SDK: `/json`, `/sse` and `/ndjson`. Each remembers a chat by its cookie. */
export function startPlain(script) {
  const chats = [];
  return listen(({ message, ...others }, { url, headers }, response) => {
    const chat = headers.cookie?.slice('chat='.length) ?? chats.push([]) - 1;
    chats[chat].push({ user: message });
    const steps = script.steps([...chats[chat]], others);
    for (const { text, call } of steps) {
      if (text) chats[chat].push({ agent: text });
      if (call) chats[chat].push({ call }, { result: JSON.stringify(script.result(call)) });
    }
    const events = [
      { type: 'ping', message: 'ping' },
      ...steps.flatMap((step) => eventsOf(step, script)),
      { type: 'done', tool_calls: [] },
    ];
    const [type, text] = {
      '/json': ['application/json', JSON.stringify(wholeOf(steps, script))],
      '/sse': [
        'text/event-stream',
        events.map(({ type: name, ...data }) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`).join(''),
      ],
      '/ndjson': ['application/x-ndjson', events.map((event) => `${JSON.stringify(event)}\n`).join('')],
    }[url];
    response.writeHead(200, { 'content-type': type, 'set-cookie': `chat=${chat}` }).end(text);
  });
}
