import { CasewrightError, messageOf } from '../base/errors.js';
import { getOwn } from '../base/json.js';
import { suggest } from '../base/words.js';
import type { OpenModel } from './model.js';
import type { DownloadOptions } from './model-file.js';
import { type Connection, PROVIDERS, type SdkModel } from './providers.js';
import { DEFAULT_MODEL } from './traits.js';

export interface ModelChoice {
  model?: string | SdkModel;
  baseUrl?: string;
}

export interface ModelOptions extends ModelChoice, Connection, DownloadOptions {
  /** In seconds, for one call to a hosted model. */
  modelTimeout?: number;
}

export function modelIdOf({ model = 'local' }: ModelChoice): string {
  return typeof model === 'string' ? model : `${model.provider}:${model.modelId}`;
}

/** The model that the options name, or undefined for `none`. Only the unnamed default may fall back to `none`. */
export async function openModel(options: ModelOptions): Promise<OpenModel | undefined> {
  const { model, baseUrl } = options;
  if (baseUrl !== undefined && !(/^https?:\/\//.test(baseUrl) && URL.canParse(baseUrl))) {
    throw new CasewrightError('option_invalid', `--base-url "${baseUrl}" is no URL; write it as http://HOST:PORT/v1`);
  }
  if (model === undefined) return openDefault(options);
  if (typeof model !== 'string') return openHosted(model, options);
  if (model === 'none') return undefined;

  const [provider = '', name] = model.split(/:(.*)/s);
  if (provider === 'local') return openLocal(name || undefined, options);
  const connect = getOwn(PROVIDERS, provider);
  if (connect && name) return openHosted(await connect(name, options), options);
  const fix = connect
    ? `; add its name, as in ${provider}:NAME`
    : suggest(provider, ['local', 'none', ...Object.keys(PROVIDERS)]);
  throw new CasewrightError('option_invalid', `unknown model "${model}"${fix}`);
}

async function openDefault(options: ModelOptions): Promise<OpenModel | undefined> {
  if (options.baseUrl !== undefined) {
    throw new CasewrightError('option_invalid', '--base-url needs a hosted model; add --model compatible:NAME');
  }
  try {
    return await openLocal(undefined, options);
  } catch (error) {
    if (!CasewrightError.isInstance(error)) throw error;
    options.emit({
      type: 'warning',
      message: `Going on without a model, as with --model none. ${error.message}.`,
    });
    return undefined;
  }
}

async function openHosted(model: SdkModel, options: ModelOptions): Promise<OpenModel> {
  const { HostedModel } = await import('./hosted-model.js');
  return new HostedModel(modelIdOf(options), model, options.modelTimeout);
}

async function openLocal(source: string | undefined, options: DownloadOptions): Promise<OpenModel> {
  const [{ modelFile }, { openLocalModel }] = await Promise.all([
    import('./model-file.js'),
    import('./local-model.js'),
  ]).catch((cause: unknown) => {
    const message = `the model runtime could not be loaded (${messageOf(cause)}); install Casewright again`;
    throw new CasewrightError('model_unavailable', message, { cause });
  });
  return openLocalModel(await modelFile(source ?? DEFAULT_MODEL, options), options.emit);
}
