import { availableParallelism } from 'node:os';
import { CasewrightError, messageOf } from '../base/errors.js';
import { getLlama, getLlamaGpuTypes, getModuleVersion, type Llama, LlamaLogLevel } from './node-llama-cpp.js';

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

/** The install has no CUDA binary, so someone with an NVIDIA card is told how to get it. */
export async function gpuAdvice({ gpu }: Pick<Llama, 'gpu'>): Promise<string | undefined> {
  if (gpu !== false || process.arch !== 'x64') return undefined;
  if (!(await getLlamaGpuTypes('supported')).includes('cuda')) return undefined;
  const name = `@node-llama-cpp/${process.platform === 'win32' ? 'win' : 'linux'}-x64-cuda`;
  const version = await getModuleVersion();
  return `The model is running on the CPU. To use CUDA, run "npm install ${name}@${version} ${name}-ext@${version}".`;
}
