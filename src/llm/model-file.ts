import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { CasewrightError, messageOf } from '../base/errors.js';
import { withProxy } from '../base/network.js';
import type { Emit } from '../formats/events.js';
import { startRuntime } from './local-runtime.js';
import { readGgufFileInfo, resolveModelFile } from './node-llama-cpp.js';

const HEADER_TIMEOUT_MS = 90_000;

export interface DownloadOptions {
  /** Where models are cached. The default is node-llama-cpp's, which other tools share. */
  modelFolder?: string;
  emit: Emit;
  signal?: AbortSignal;
}

/** The path of a GGUF file, after downloading it if it is named by a hub URI or a URL and is not yet cached. */
export async function modelFile(source: string, { modelFolder, emit, signal }: DownloadOptions): Promise<string> {
  if (!/^(hf:|huggingface:|hf\.co\/|https?:)/.test(source)) {
    if (existsSync(source)) return resolve(source);
    const fix = 'give the path of a GGUF file, or a hub URI such as hf:USER/REPO/FILE.gguf';
    throw new CasewrightError('model_unavailable', `${source}: no such file; ${fix}`);
  }
  const cached = await resolveModelFile(source, { directory: modelFolder, cli: false, download: false }).catch(
    () => undefined,
  );
  if (cached) return cached;
  // Check that the runtime starts before downloading gigabytes for it.
  await (await startRuntime()).dispose();
  try {
    return await withProxy(() => download(source, { modelFolder, emit, signal }));
  } catch (cause) {
    signal?.throwIfAborted();
    const fix = 'check the name and the network, or download a GGUF file and pass --model local:FILE';
    const said = messageOf(cause).split('\n')[0];
    throw new CasewrightError('model_unavailable', `${source} could not be downloaded (${said}); ${fix}`, { cause });
  }
}

async function download(source: string, { modelFolder, emit, signal }: DownloadOptions): Promise<string> {
  // With no network, the downloader keeps retrying for twelve minutes. Reading the file's header first fails at once.
  const deadline = AbortSignal.timeout(HEADER_TIMEOUT_MS);
  await readGgufFileInfo(source, {
    readTensorInfo: false,
    logWarnings: false,
    fetchRetryOptions: { retries: 1, minTimeout: 200 },
    signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
  });
  return resolveModelFile(source, {
    directory: modelFolder,
    cli: false,
    signal,
    deleteTempFileOnCancel: false,
    onProgress: ({ downloadedSize, totalSize }) =>
      emit({ type: 'download', model: source, bytes: downloadedSize, totalBytes: totalSize }),
  });
}
