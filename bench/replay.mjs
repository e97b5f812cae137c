// A model that answers from files, for where no hosted one can be reached. Each request that it has no reply to is saved as
// NAME.prompt.md. Whoever answers writes NAME.reply.json beside it, and the benchmark is run again until none is waiting.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

function promptText({ messages, response_format: format }) {
  const parts = messages.map(({ role, content }) => `# ${role}\n\n${content}`);
  return `${[...parts, `# The reply's JSON Schema\n\n${JSON.stringify(format.json_schema.schema)}`].join('\n\n')}\n`;
}

/** `options` name the model to Casewright. `waiting` gains the file of each prompt that has no reply yet. */
export async function startReplay(folder) {
  mkdirSync(folder, { recursive: true });
  const waiting = new Set();
  const server = createServer(async (request, response) => {
    const send = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const prompt = promptText(await json(request));
    const name = join(folder, createHash('sha256').update(prompt).digest('hex').slice(0, 12));
    writeFileSync(`${name}.prompt.md`, prompt);
    if (!existsSync(`${name}.reply.json`)) {
      waiting.add(`${name}.prompt.md`);
      return send(400, { error: { message: 'this prompt has no reply yet' } });
    }
    const message = { role: 'assistant', content: readFileSync(`${name}.reply.json`, 'utf8') };
    send(200, { id: 'replay', choices: [{ index: 0, message, finish_reason: 'stop' }] });
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    options: { model: 'compatible:replay', baseUrl: `http://127.0.0.1:${server.address().port}/v1` },
    waiting,
    /** Says what is still to be answered, and then makes the exit code 3. */
    close() {
      server.close().closeAllConnections();
      if (waiting.size === 0) return;
      console.log(`No result yet. Answer each of these in NAME.reply.json, and run again:\n${[...waiting].join('\n')}`);
      process.exitCode = 3;
    },
  };
}
