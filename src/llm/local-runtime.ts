import { availableParallelism } from 'node:os';
import { getLlama, type Llama, LlamaLogLevel } from 'node-llama-cpp';
import { CasewrightError, messageOf } from '../core/errors.js';

/** llama.cpp, from the binaries that npm installs as optional packages. The caller disposes of it. */
export async function startRuntime(): Promise<Llama> {
  try {
    const llama = await getLlama({ build: 'never', logLevel: LlamaLogLevel.disabled, progressLogs: false });
    // The default is four threads at least, and threads beyond the cores slow decoding tenfold.
    llama.maxThreads = Math.min(llama.cpuMathCores, availableParallelism());
    return llama;
  } catch (cause) {
    const fix = 'run "npm install --include=optional", or name a hosted model';
    const message = `no llama.cpp binary runs on this machine (${messageOf(cause)}); ${fix}`;
    throw new CasewrightError('model_unavailable', message, { cause });
  }
}
