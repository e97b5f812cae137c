import { expect, test } from 'vitest';
import { fromCurl } from './from-curl.js';

test("a browser's copy gives the endpoint and the sample, and no credential", () => {
  const command = String.raw`curl 'https://shop.test/chat?api_key=s3cret&v=2' \
  -H 'accept: */*' -H 'authorization: Bearer s3cret' -H 'x-team: blue' -H 'sec-fetch-mode: cors' -b 'sid=s3cret' \
  --data-raw $'{"message":"It\'s late\\n","token":"s3cret"}' --compressed`;
  expect(fromCurl(command)).toEqual({
    agent: {
      url: 'https://shop.test/chat?api_key=${AGENT_API_KEY}&v=2',
      headers: { authorization: 'Bearer ${AGENT_TOKEN}', 'x-team': 'blue', Cookie: '${AGENT_COOKIE}' },
      body: { message: '{{payload.message}}', token: '${AGENT_TOKEN}' },
    },
    sample: { message: "It's late\n" },
  });
});

test("a chat completion is recognised, and the command's own variable is kept", () => {
  const { agent } = fromCurl(
    `curl localhost:8000/v1/chat/completions -H "Authorization: Bearer $MY_KEY" -d '{"model":"m","messages":[]}' | jq`,
  );
  expect(agent).toEqual({
    url: 'http://localhost:8000/v1/chat/completions',
    headers: { Authorization: 'Bearer ${MY_KEY}' },
    protocol: 'openai',
    model: 'm',
  });
});

test.each([
  ['wget x', /must start with "curl"/],
  ["curl -d '{}'", /has no URL/],
  ['curl http://a.test -d @body.json', /not JSON, or is in a file/],
])('%s is refused', (command, message) => {
  expect(() => fromCurl(command)).toThrow(message);
});
