import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, resolve, sep } from 'node:path';
import type { JobOptions } from '../app/job-options.js';
import { USUAL_NAMES } from '../app/load-suite.js';
import { requireAllowed } from '../files/confine.js';
import { STATE_FOLDER } from '../files/database.js';
import type { Env } from '../formats/events.js';
import { RequestError } from './request-error.js';
import { Workspace } from './workspace.js';

export interface ProjectOptions extends Pick<JobOptions, 'baseUrl' | 'apiKey' | 'modelFolder'> {
  folder: string;
  /** Only the variables that were named when the server started. */
  env: Env;
  /** The default model. */
  model?: string;
}

const MAX_DEPTH = 4;

/** The providers' SDKs read these for themselves, so a provider is on offer only if its variable was named. */
const KEYS: Record<string, string[]> = {
  openai: ['OPENAI_API_KEY'],
  anthropic: ['ANTHROPIC_API_KEY'],
  google: ['GOOGLE_GENERATIVE_AI_API_KEY'],
  azure: ['AZURE_API_KEY'],
  bedrock: ['AWS_BEARER_TOKEN_BEDROCK', 'AWS_SECRET_ACCESS_KEY'],
};

/** The folder that is served. */
export class Project {
  private readonly workspaces = new Map<string, Workspace>();

  constructor(readonly options: ProjectOptions) {}

  /** Relative paths, the nearest first. */
  suitePaths(): string[] {
    const found: string[] = [];
    const queue = [''];
    for (const folder of queue) {
      const entries = this.entriesOf(folder);
      const name = USUAL_NAMES.find((usual) => entries.some((entry) => entry.name === usual));
      if (name) found.push(posix.join(folder, name));
      const inner = entries.filter(
        (entry) => entry.isDirectory() && !/^\.|^(node_modules|venv|__pycache__)$/.test(entry.name),
      );
      if (folder.split('/').length < MAX_DEPTH) queue.push(...inner.map((entry) => posix.join(folder, entry.name)));
    }
    return found;
  }

  /** With `mayBeNew`, the suite's file need not exist yet. */
  workspace(path: string, { mayBeNew = false } = {}): Workspace {
    if (!USUAL_NAMES.includes(basename(path)) || /^[/\\]|(^|[/\\])\.|\0/.test(path)) {
      throw new RequestError(
        400,
        `a suite is a file named ${USUAL_NAMES.join(', ')} inside the project, by its relative path`,
      );
    }
    const file = join(this.options.folder, path);
    requireAllowed(file);
    if (!mayBeNew && !existsSync(file)) throw new RequestError(404, `there is no suite at ${path}`);
    const workspace = this.workspaces.get(file) ?? new Workspace(file, this.options.env);
    this.workspaces.set(file, workspace);
    return workspace;
  }

  /** Gives the folder that the suite's files were moved to. */
  async remove(path: string, version: string): Promise<string> {
    const workspace = this.workspace(path);
    workspace.editor.requireVersion(version);
    const folder = await workspace.moveAway();
    this.workspaces.delete(workspace.file);
    return folder;
  }

  /** Messages as the page should show them: with paths from the project's folder, and with fixes that fit a server. */
  plain<T>(messages: T): T {
    const { folder } = this.options;
    const root = resolve(folder) + sep;
    const relative = isAbsolute(folder) ? root : join(folder, sep);
    const shown = (text: string): string =>
      (text.startsWith(relative) ? text.slice(relative.length) : text)
        .replaceAll(root, '')
        .replace(/(environment variable (\w+) is not set); set it/, '$1 here; start "casewright serve" with --env $2');
    if (messages === undefined) return messages;
    return JSON.parse(JSON.stringify(messages), (_, value) => (typeof value === 'string' ? shown(value) : value)) as T;
  }

  /** A name that ends in a colon is a provider, and wants a model's name after it. */
  get models(): string[] {
    const { model = 'local', env } = this.options;
    const providers = Object.keys(KEYS).filter((provider) => KEYS[provider]?.some((name) => env[name] !== undefined));
    return [
      ...new Set([model, 'local', 'none', ...[...providers, 'ollama', 'compatible'].map((provider) => `${provider}:`)]),
    ];
  }

  /** A request can't send a key to an address of its choosing, nor load a model file. */
  modelOptions(
    { model, baseUrl }: { model?: string; baseUrl?: string },
    { file }: Workspace,
  ): Omit<JobOptions, 'onEvent'> {
    const { model: own, baseUrl: ownUrl, apiKey, modelFolder, env } = this.options;
    const common = { modelFolder, cache: join(dirname(file), STATE_FOLDER) };
    if (baseUrl === undefined && (model === undefined || model === (own ?? 'local'))) {
      return { ...common, model: own, baseUrl: ownUrl, apiKey };
    }
    const provider = /^\w+:/.exec(model ?? '')?.[0];
    if (!this.models.includes(provider ?? model ?? '')) {
      const variable = KEYS[provider?.slice(0, -1) ?? '']?.[0];
      throw new RequestError(
        403,
        `${model} is not on offer; start "casewright serve" with ${variable ? `--env ${variable}` : '--model'}`,
      );
    }
    if (baseUrl !== undefined && provider !== 'ollama:' && provider !== 'compatible:') {
      throw new RequestError(
        403,
        'only ollama: and compatible: take an address here; start "casewright serve" with --model and --base-url',
      );
    }
    return { ...common, model, baseUrl, apiKey: env.CASEWRIGHT_API_KEY };
  }

  async close(): Promise<void> {
    await Promise.all([...this.workspaces.values()].map((workspace) => workspace.close()));
  }

  private entriesOf(folder: string): Dirent[] {
    try {
      return readdirSync(join(this.options.folder, folder), { withFileTypes: true });
    } catch {
      return [];
    }
  }
}
