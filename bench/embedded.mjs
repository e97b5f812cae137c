// The embedded model against one fresh prompt for each request, and its tokens a second beside llama-bench's.
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { getLlama, LlamaChatSession, LlamaLogLevel, resolveChatWrapper } from 'node-llama-cpp';
import { generate, loadSuite } from '../dist/index.js';
import { describeForm } from '../dist/llm/describe-form.js';
import { openModel } from '../dist/llm/open-model.js';
import { responseSchema } from '../dist/llm/response-schema.js';
import { collect, inRepository, printTable, readArguments } from './support.mjs';

const options = { count: { type: 'string' }, 'llama-bench': { type: 'string' } };
const {
  model: id = '',
  count = '16',
  'llama-bench': llamaBench,
} = readArguments('node bench/embedded.mjs --model local:FILE.gguf [--count N] [--llama-bench PROGRAM]', options, 0);
const file = id.replace(/^local:/, '');
const suite = await loadSuite(inRepository('examples/returns'));
const secondsSince = (started) => (performance.now() - started) / 1000;

const requests = [];
const ours = await openModel({ model: id, emit() {} });
const recording = { ...ours, ask: (request) => requests.push(request) && ours.ask(request) };
let started = performance.now();
await collect(generate(suite, { count: Number(count), open: async () => recording }));
const tuned = { seconds: secondsSince(started), requests: requests.length, ...ours.usage };

// The plain way to use the same runtime: the same requests, each in a new chat, under the runtime's own JSON grammar.
const llama = await getLlama({ build: 'never', logLevel: LlamaLogLevel.disabled });
llama.maxThreads = Math.min(llama.cpuMathCores, availableParallelism());
const model = await llama.loadModel({ modelPath: file });
const sequence = (await model.createContext({ contextSize: 2048 })).getSequence();
const chatWrapper = resolveChatWrapper(model, {
  warningLogs: false,
  customWrapperSettings: { jinjaTemplate: { reasoning: false } },
});
const sample = requests.filter((_, index) => index % 2 === 0);
started = performance.now();
for (const { instructions, prompt, form, seed } of sample) {
  await sequence.clearHistory();
  const chat = new LlamaChatSession({
    contextSequence: sequence,
    chatWrapper,
    systemPrompt: `${instructions}\n${describeForm(form)}`,
  });
  await chat.prompt(prompt, {
    grammar: await llama.createGrammarForJsonSchema(responseSchema(form)),
    temperature: 0.4,
    minP: 0.1,
    seed,
    maxTokens: 400,
  });
}
const { usedInputTokens: inputTokens, usedOutputTokens: outputTokens } = sequence.tokenMeter;
const fresh = { seconds: secondsSince(started), requests: sample.length, inputTokens, outputTokens };

const rateOf = ({ requests, seconds }) => (requests / seconds) * 60;
printTable(
  [
    'way',
    'requests',
    'requests a minute',
    'ratio',
    'tokens a request, in and out',
    'tokens a second, in and out together',
  ],
  Object.entries({ Casewright: tuned, 'a fresh prompt each': fresh }).map(([name, one]) => [
    name,
    one.requests,
    rateOf(one).toFixed(1),
    (rateOf(one) / rateOf(fresh)).toFixed(2),
    [one.inputTokens, one.outputTokens].map((tokens) => Math.round(tokens / one.requests)).join(' and '),
    ((one.inputTokens + one.outputTokens) / one.seconds).toFixed(1),
  ]),
);

if (llamaBench) {
  const words = ['-m', file, '-t', String(llama.maxThreads), '-p', '256', '-n', '64', '-r', '1', '-o', 'json'];
  const results = JSON.parse(execFileSync(llamaBench, words, { stdio: ['ignore', 'pipe', 'ignore'] }));
  printTable(
    ['llama-bench', 'tokens a second'],
    results.map(({ n_prompt: prompt, avg_ts: rate }) => [prompt > 0 ? 'prompt' : 'generation', rate.toFixed(1)]),
  );
}
await llama.dispose();
